//! `kill -9`, and a disk that takes no more.

use crate::support::{Server, Table, eventually, play_through_kills};
use serde_json::json;
use std::thread;
use std::time::{Duration, Instant};

#[test]
fn no_acknowledged_move_is_lost_or_doubled_however_often_the_server_is_killed() {
    play_through_kills(&mut [Server::start("")], 30);
}

#[test]
fn deadlines_and_bots_carry_on_after_a_crash_with_nobody_connected() {
    let mut server = Server::start("");
    let mut slow = Table::new(&server, json!({ "game": "briscola", "turn_seconds": 3_600 }));
    let deadline = slow.look(None)["deadline"].clone();
    let seats = ["human", "greedy"];
    let mut quick =
        Table::new(&server, json!({ "game": "briscola", "seats": seats, "turn_seconds": 1 }));
    server.kill();
    thread::sleep(Duration::from_millis(1_100));
    let back_at = Instant::now();
    server.restart();
    eventually("a turn runs out", || server.metric("timeouts_total") > 0.0);
    assert!(back_at.elapsed() >= Duration::from_secs(1), "the outage cost a strike");
    eventually("the match is forfeited", || server.metric("matches_finished_total") == 1.0);

    (slow.client, quick.client) = (server.clone(), server.clone());
    assert!(deadline.is_string() && slow.look(Some(0))["deadline"] == deadline);
    assert_eq!(quick.look(Some(0))["result"]["winners"], json!([1]));
    let moves = quick.get(None, "/record").ok()["moves"].as_array().unwrap().clone();
    assert_eq!(moves.iter().filter(|it| it["seat"] == 0 && it["timeout"].is_array()).count(), 3);
}

/// Past a limit on the size of its files, a process's writes fail as they do on a full disk.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_move_and_corrupts_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let allow = |server: &Server, bytes| {
        let limit = Rlimit { current: bytes, maximum: None };
        prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, limit).unwrap();
    };
    let mut server = Server::start("--store sqlite:store");
    let (mut table, mut made) = (Table::briscola(&server), Vec::new());
    for then_crashes in [false, true] {
        // Room for a few commits and part of another.
        let used = server.home.path().join("store-wal").metadata().unwrap().len();
        allow(&server, Some(used + 40_000));
        let (seat, request, before) = loop {
            let ((seat, request), before) = (table.next_move().unwrap(), table.look(None));
            let reply = table.send(seat, &request);
            made.push(json!({ "seat": seat, "move": request["move"] }));
            if reply.status != 200 {
                assert_eq!(reply.refusal(), "503 unavailable");
                break (seat, request, before);
            }
        };
        assert_eq!(server.get("/api/health").ok()["matches"], false);
        if then_crashes {
            server.restart();
            table.client = server.clone();
        }
        let after = table.look(None);
        assert_eq!((&after["version"], &after["view"]), (&before["version"], &before["view"]));
        allow(&server, None);
        table.send(seat, &request).ok();
        assert_eq!(server.get("/api/health").ok()["matches"], true);
    }
    made.extend(table.finish());
    assert_eq!(table.get(None, "/record").ok()["moves"], json!(made));
}
