//! `kill -9`, and a disk that takes no more.

use crate::support::{Client, Reply, Server, Table, eventually};
use ridotto_chance::Key;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

const KILLS: usize = 30;
const PLAYERS: usize = 8;
const GAMES: [&str; 2] = ["briscola", "battleship"];

/// A server that keeps dying, as its players know it.
#[derive(Default)]
struct Storm {
    /// 0 while the server is being replaced.
    port: AtomicU16,
    acknowledged: AtomicUsize,
    /// Moves whose answer was lost.
    cut_off: AtomicUsize,
    is_over: AtomicBool,
}

impl Storm {
    /// Asks until there is an answer, as a page does.
    fn insist(&self, token: Option<&str>, method: &str, path: &str, body: &Value) -> Reply {
        let mut reply = None;
        eventually("the server answers", || {
            let port @ 1.. = self.port.load(SeqCst) else { return false };
            let client = Client::new(port);
            let client = token.map_or(client.clone(), |token| client.holding(token));
            reply = client.send(method, path, body.to_string().as_bytes()).ok();
            self.cut_off
                .fetch_add(usize::from(reply.is_none() && path.ends_with("/moves")), SeqCst);
            reply.is_some()
        });
        reply.unwrap()
    }

    /// Plays a whole match, which must be in its record exactly as it was acknowledged.
    fn play(&self, game: &str) {
        let request = json!({ "game": game, "seats": ["human", "human"], "turn_seconds": 0 });
        let created = self.insist(None, "POST", "/api/matches", &request).ok();
        let path = format!("/api/matches/{}", created["id"].as_str().unwrap());
        let ask = |token, method, route, body: &Value| {
            self.insist(token, method, &format!("{path}{route}"), body).ok()
        };
        let tokens = ["the-first-seats-token", "the-second-seats-token"];
        for (seat, token) in tokens.iter().enumerate() {
            let request = json!({ "invite": created["invite"], "token": token });
            assert_eq!(ask(None, "POST", "/join", &request)["seat"], seat);
        }
        let (mut latest, mut made) = (ask(None, "GET", "", &json!({})), Vec::new());
        while let Some(seat) = latest["to_act"][0].as_u64() {
            let token = Some(tokens[seat as usize]);
            let own = ask(token, "GET", "", &json!({}));
            assert_eq!(
                own["version"], latest["version"],
                "an acknowledged move was lost or doubled"
            );
            let request = json!({ "id": made.len(), "move": own["legal"][0], "turn": own["turn"] });
            latest = ask(token, "POST", "/moves", &request);
            made.push(json!({ "seat": seat, "move": request["move"] }));
            self.acknowledged.fetch_add(1, SeqCst);
        }
        assert_eq!(ask(None, "GET", "/record", &json!({}))["moves"], json!(made));
    }
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled_however_often_the_server_is_killed() {
    let (mut server, storm) = (Server::start(""), &Storm::default());
    let mut luck = Key::new(6).stream();
    storm.port.store(server.port, SeqCst);
    thread::scope(|scope| {
        let keep_playing = |game| {
            scope.spawn(move || {
                while !storm.is_over.load(SeqCst) {
                    storm.play(game);
                }
            })
        };
        let players: Vec<_> = GAMES.into_iter().cycle().take(PLAYERS).map(keep_playing).collect();
        for _ in 0..KILLS {
            let enough = storm.acknowledged.load(SeqCst) + 5 + luck.below(40) as usize;
            while storm.acknowledged.load(SeqCst) < enough
                && !players.iter().any(|it| it.is_finished())
            {
                thread::sleep(Duration::from_micros(luck.below(3_000).into()));
            }
            // Nothing must be sent to a port that another test's server may since have taken.
            storm.port.store(0, SeqCst);
            server.restart();
            storm.port.store(server.port, SeqCst);
        }
        storm.is_over.store(true, SeqCst);
    });
    assert!(storm.cut_off.load(SeqCst) >= KILLS / 3, "the kills met too few moves under way");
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
