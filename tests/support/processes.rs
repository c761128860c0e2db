//! Waiting on other processes, and signalling them.

use std::time::{Duration, Instant};

#[cfg(unix)]
pub(crate) use rustix::process::Signal;

/// Waits for something that must happen.
#[track_caller]
pub(crate) fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    const PATIENCE: Duration = Duration::from_secs(90);
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[cfg(unix)]
pub(crate) fn signal(process: &std::process::Child, signal: Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_child(process), signal).unwrap();
}
