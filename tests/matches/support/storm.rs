//! Whole matches, played while their servers keep being killed.

use super::{Client, Reply, Server, eventually};
use ridotto_chance::Key;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

const PLAYERS: usize = 8;
const GAMES: [&str; 2] = ["briscola", "battleship"];

/// The servers as their players know them.
#[derive(Default)]
struct Storm {
    /// 0 while a server is being replaced.
    ports: Vec<AtomicU16>,
    requests: AtomicUsize,
    acknowledged: AtomicUsize,
    /// Moves whose answer was lost.
    cut_off: AtomicUsize,
    is_over: AtomicBool,
}

impl Storm {
    /// Asks each server in turn until there is an answer.
    fn insist(&self, token: Option<&str>, method: &str, path: &str, body: &Value) -> Reply {
        let mut reply = None;
        eventually("the server answers", || {
            let first = self.requests.fetch_add(1, SeqCst);
            let ports =
                self.ports.iter().cycle().skip(first % self.ports.len()).take(self.ports.len());
            let Some(port) = ports.map(|port| port.load(SeqCst)).find(|&port| port != 0) else {
                return false;
            };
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

/// Kills and restarts each server in turn, and holds that no acknowledged move is lost or doubled.
pub(crate) fn play_through_kills(servers: &mut [Server], kills: usize) {
    let ports = servers.iter().map(|server| server.port.into()).collect();
    let (storm, mut luck) = (&Storm { ports, ..Storm::default() }, Key::new(6).stream());
    thread::scope(|scope| {
        let keep_playing = |game| {
            scope.spawn(move || {
                while !storm.is_over.load(SeqCst) {
                    storm.play(game);
                }
            })
        };
        let players: Vec<_> = GAMES.into_iter().cycle().take(PLAYERS).map(keep_playing).collect();
        for victim in (0..servers.len()).cycle().take(kills) {
            let enough = storm.acknowledged.load(SeqCst) + 5 + luck.below(40) as usize;
            while storm.acknowledged.load(SeqCst) < enough
                && !players.iter().any(|it| it.is_finished())
            {
                thread::sleep(Duration::from_micros(luck.below(3_000).into()));
            }
            // Nothing must be sent to a port that another test's server may since have taken.
            storm.ports[victim].store(0, SeqCst);
            servers[victim].restart();
            storm.ports[victim].store(servers[victim].port, SeqCst);
        }
        storm.is_over.store(true, SeqCst);
    });
    assert!(storm.cut_off.load(SeqCst) >= kills / 3, "the kills met too few moves under way");
}
