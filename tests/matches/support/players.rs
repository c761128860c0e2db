//! People who play whole matches through servers that keep failing, and check what was stored.

use super::{Client, Reply, Server, eventually};
use ridotto_chance::Stream;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, SystemTime};

pub(crate) const GAMES: [&str; 2] = ["briscola", "battleship"];
const TOKENS: [&str; 2] = ["the-first-seats-token", "the-second-seats-token"];
/// A request that has had no answer for this long is sent again, to the next server.
const RESEND_AFTER: Duration = Duration::from_secs(1);
/// A move is in time if it is first sent this long before its deadline. A server takes a shorter
/// halt for a delay on the way, such as any network has.
const IN_TIME: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub(crate) enum Pace {
    /// Each move follows the last at once.
    FlatOut,
    /// Each follows within a tenth of a second.
    Brisk,
    /// Each is only just in time.
    LastMoment,
}

#[derive(Default)]
pub(crate) struct Players {
    /// Of the servers in a load balancer's rotation; 0 for one that is out of it.
    ports: Vec<AtomicU16>,
    turn_seconds: u32,
    requests: AtomicUsize,
    pub(crate) acknowledged: AtomicUsize,
    /// Attempts at a move that got no answer, or a 503.
    pub(crate) cut_off: AtomicUsize,
    /// Moves that were sent in time, and stored only once their deadline had passed.
    pub(crate) rescued: AtomicUsize,
    /// Moves that were sent in time, and refused since the turn had run out.
    pub(crate) wrong_strikes: AtomicUsize,
    /// Strikes against those who never move.
    pub(crate) right_strikes: AtomicUsize,
    /// Once it is set, they finish their matches as fast as they can.
    pub(crate) is_over: AtomicBool,
}

impl Players {
    pub(crate) fn new(servers: &[Server], turn_seconds: u32) -> Self {
        let ports = servers.iter().map(|server| server.port.into()).collect();
        Self { ports, turn_seconds, ..Self::default() }
    }

    /// Takes a server out of the rotation while something is done to it. Nothing must be sent to a
    /// port that another test's server may since have taken.
    pub(crate) fn without(
        &self,
        place: usize,
        server: &mut Server,
        work: impl FnOnce(&mut Server),
    ) {
        self.ports[place].store(0, SeqCst);
        work(server);
        self.ports[place].store(server.port, SeqCst);
    }

    /// Asks each server in turn, from any one, until there is an answer.
    fn insist(&self, token: Option<&str>, method: &str, path: &str, body: &Value) -> Reply {
        let (mut reply, mut turn) = (None, self.requests.fetch_add(1, SeqCst));
        eventually("a server answers", || {
            let ports = self.ports.iter().map(|port| port.load(SeqCst));
            let ports: Vec<_> = ports.filter(|&port| port != 0).collect();
            let Some(place) = turn.checked_rem(ports.len()) else { return false };
            turn += 1;
            let client = Client::new(ports[place]).waiting(RESEND_AFTER);
            let client = token.map_or(client.clone(), |token| client.holding(token));
            let answer = client.send(method, path, body.to_string().as_bytes());
            reply = answer.ok().filter(|reply| reply.status != 503);
            let is_cut_off = reply.is_none() && path.ends_with("/moves");
            self.cut_off.fetch_add(is_cut_off.into(), SeqCst);
            reply.is_some()
        });
        reply.unwrap()
    }

    fn get(&self, seat: Option<usize>, path: &str) -> Value {
        self.insist(seat.map(|seat| TOKENS[seat]), "GET", path, &json!({})).ok()
    }

    /// The path of a new match, with both seats taken.
    fn sit_down(&self, game: &str) -> String {
        let request =
            json!({ "game": game, "seats": ["human", "human"], "turn_seconds": self.turn_seconds });
        let created = self.insist(None, "POST", "/api/matches", &request).ok();
        let path = format!("/api/matches/{}", created["id"].as_str().unwrap());
        for (seat, token) in TOKENS.iter().enumerate() {
            let request = json!({ "invite": created["invite"], "token": token });
            let joined = self.insist(None, "POST", &format!("{path}/join"), &request).ok();
            assert_eq!(joined["seat"], seat);
        }
        path
    }

    pub(crate) fn keep_playing(&self, game: &str, pace: Pace, mut luck: Stream) {
        while !self.is_over.load(SeqCst) {
            self.play(game, pace, &mut luck);
        }
    }

    /// Plays a whole match, which must be in its record exactly as it was acknowledged.
    fn play(&self, game: &str, pace: Pace, luck: &mut Stream) {
        let path = self.sit_down(game);
        let (mut latest, mut made) = (self.get(None, &path), Vec::new());
        while let Some(seat) = latest["to_act"][0].as_u64().map(|seat| seat as usize) {
            let own = self.get(Some(seat), &path);
            assert!(own["version"].as_u64() >= latest["version"].as_u64(), "a move was lost");
            let (action, deadline) = (&own["legal"][0], time(&own["deadline"]));
            if action.is_null() {
                latest = own;
                continue;
            }
            self.think(pace, deadline, luck);
            let is_in_time = deadline.is_none_or(|it| SystemTime::now() + IN_TIME <= it);
            let request = json!({ "id": made.len(), "move": action, "turn": own["turn"] });
            let reply = self.insist(Some(TOKENS[seat]), "POST", &format!("{path}/moves"), &request);
            if reply.status == 409 {
                if is_in_time {
                    eprintln!(
                        "{} a move due by {} got {}",
                        jiff::Timestamp::now(),
                        own["deadline"],
                        reply.text
                    );
                    self.wrong_strikes.fetch_add(1, SeqCst);
                }
                latest = self.get(None, &path);
                continue;
            }
            latest = reply.ok();
            made.push(json!({ "seat": seat, "move": action }));
            self.acknowledged.fetch_add(1, SeqCst);
            self.rescued.fetch_add((is_in_time && time(&latest["now"]) > deadline).into(), SeqCst);
        }
        let record = self.get(None, &format!("{path}/record"));
        let moves = record["moves"].as_array().unwrap().iter();
        let stored: Vec<_> = moves.filter(|it| it["timeout"].is_null()).cloned().collect();
        assert_eq!(stored, made, "an acknowledged move was lost or doubled");
    }

    fn think(&self, pace: Pace, deadline: Option<SystemTime>, luck: &mut Stream) {
        let mut up_to = |millis: u32| Duration::from_millis(luck.below(millis).into());
        let left = deadline.and_then(|it| it.duration_since(SystemTime::now()).ok());
        thread::sleep(match pace {
            _ if self.is_over.load(SeqCst) => Duration::ZERO,
            Pace::FlatOut => Duration::ZERO,
            Pace::Brisk => up_to(100),
            Pace::LastMoment => left.unwrap_or_default().saturating_sub(IN_TIME + up_to(500)),
        });
    }

    /// Lets turn after turn run out, which shows that deadlines are being kept at all.
    pub(crate) fn keep_dozing(&self) {
        while !self.is_over.load(SeqCst) {
            let path = self.sit_down(GAMES[0]);
            let mut seconds_after_the_last_fault = 0;
            while self.get(Some(0), &path)["turn"] == 0 {
                seconds_after_the_last_fault += u32::from(self.is_over.load(SeqCst));
                assert!(seconds_after_the_last_fault < 90, "a turn never ran out");
                thread::sleep(Duration::from_secs(1));
            }
            self.right_strikes.fetch_add(1, SeqCst);
        }
    }
}

/// The servers run on this machine, so their clock is ours.
fn time(text: &Value) -> Option<SystemTime> {
    let time: jiff::Timestamp = text.as_str()?.parse().unwrap();
    Some(SystemTime::UNIX_EPOCH + time.as_duration().unsigned_abs())
}
