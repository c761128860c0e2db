//! Ctrl-C, and a reader that goes away.

use crate::support::{Folder, Outcome, PATIENCE, ROOM};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

fn start(mut command: Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends `signals` once `is_under_way`, and waits for the end.
fn stop(mut child: Child, signals: &[&str], is_under_way: impl Fn() -> bool) -> Outcome {
    let started = Instant::now();
    while !is_under_way() {
        if started.elapsed() > PATIENCE || child.try_wait().unwrap().is_some() {
            child.kill().unwrap();
            panic!("the work never got under way: {:?}", child.wait_with_output());
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    let kills = signals.iter().map(|signal| format!("kill -{signal} {};", child.id()));
    assert!(
        Command::new("sh").arg("-c").arg(kills.collect::<String>()).status().unwrap().success()
    );
    child.wait_with_output().unwrap().into()
}

#[test]
fn ctrl_c_stops_a_run_and_leaves_no_file_behind() {
    for signals in [&["INT"][..], &["TERM"], &["INT", "TERM"]] {
        let folder = Folder::with(ROOM);
        let run =
            start(folder.command("run room.toml --set time.duration=1000d --out logs --json"));
        let outcome = stop(run, signals, || !folder.list("logs").is_empty());
        outcome.assert_fails(1, "stopped");
        assert!(outcome.json()["error"].is_string());
        assert_eq!(folder.list("logs"), [""; 0], "{signals:?}");
    }
}

#[test]
fn the_next_run_clears_what_a_killed_one_left_but_not_what_a_living_one_writes() {
    let folder = Folder::with(ROOM);
    let partial = || folder.list("logs").iter().filter(|name| name.ends_with(".partial")).count();
    let long = start(folder.command("run room.toml --set time.duration=1000d --out logs"));
    stop(long, &["KILL"], || {
        partial() == 2 && folder.run("run room.toml --out logs").status == Some(0)
    });
    assert_eq!(partial(), 2);
    folder.json("run room.toml --out logs");
    assert_eq!(folder.list("logs"), ["hours.csv", "sittings.csv", "units.csv", "visits.csv"]);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_a_forecast_with_the_runs_that_it_has() {
    let folder = Folder::with(ROOM);
    let command = "forecast room.toml --set time.duration=5m --threads 1 --json --runs";
    let child = start(folder.command(&format!("{command} 1000000")));
    let statistics = format!("/proc/{}/stat", child.id());
    // The 14th field is the processor time used, in hundredths of a second: enough for many runs.
    let time_used = || std::fs::read_to_string(&statistics).ok()?.split(' ').nth(13)?.parse().ok();
    let outcome = stop(child, &["INT"], || time_used() > Some(30));

    let partial = outcome.json();
    assert_eq!((outcome.status, partial["interrupted"].as_bool()), (Some(1), Some(true)));
    assert_eq!(partial["win"], folder.run(&format!("{command} {}", partial["runs"])).json()["win"]);
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let folder = Folder::with(ROOM);
    for arguments in ["schema", "run room.toml", "forecast room.toml --runs 2 --json", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::from(folder.command(arguments).stdout(writer).output().unwrap());
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""), "{arguments}");
    }
}
