//! What a process has used, where the system says: on Linux.

/// The most memory that it has had.
pub(crate) fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1_024.0 / 1e6)
}

/// Its processor time so far, in its own code and the system's, with that of its children.
pub(crate) fn cpu_seconds(process: u32) -> Option<f64> {
    /// `USER_HZ`, which Linux fixes for every common processor.
    const TICKS_A_SECOND: f64 = 100.0;
    let read = |file| std::fs::read_to_string(format!("/proc/{process}/{file}")).ok();
    // Past the program's name, proc(5) has utime, stime, cutime and cstime 12th to 15th.
    let times = read("stat".into())?.rsplit_once(')')?.1.to_owned();
    let ticks: f64 = times.split_whitespace().skip(11).take(4).flat_map(str::parse::<f64>).sum();
    let children = read(format!("task/{process}/children")).unwrap_or_default();
    let living: f64 =
        children.split_whitespace().flat_map(str::parse).filter_map(cpu_seconds).sum();
    Some(ticks / TICKS_A_SECOND + living)
}
