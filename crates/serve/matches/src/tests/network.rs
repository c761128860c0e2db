//! Matches played through dropped, repeated and late messages, failed writes, restarts and jumps
//! of the clock. A seed replays any fault.

use super::rig::{Mishap, Rig, TURN};
use crate::error::Code;
use crate::journal::{self, Change};
use crate::locks::lock;
use ridotto_chance::{Key, Stream};
use ridotto_store::Store;
use ridotto_turns::{Input, Recording, Seat};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::sync::atomic::Ordering::SeqCst;

const GAMES: [(&str, usize); 3] = [("briscola", 2), ("briscola", 3), ("hearts", 4)];
const STEPS: usize = 1_200;
const HOUR: u64 = 3_600_000;

/// A move that a player has sent. Its id is its place among all of them.
struct Sent {
    table: usize,
    seat: Seat,
    request: Value,
    is_acknowledged: bool,
    /// The server said that it could not store it, which leaves either outcome open.
    is_in_doubt: bool,
}

struct World {
    rig: Rig,
    luck: Stream,
    ids: Vec<String>,
    sent: Vec<Sent>,
    in_flight: Vec<usize>,
    refusals: HashSet<Code>,
}

impl World {
    fn pick(&mut self, count: usize) -> usize {
        self.luck.below(count as u32) as usize
    }

    async fn step(&mut self) {
        match self.pick(100) {
            0..40 => self.compose().await,
            40..90 if !self.in_flight.is_empty() => self.deliver().await,
            90..94 => self.rig.wait(self.luck.below(TURN as u32 / 4).into()),
            94 => *lock(&self.rig.store.mishap) = Some(Mishap::NotStored),
            95 => *lock(&self.rig.store.mishap) = Some(Mishap::StoredButSaidNotToBe),
            96..99 => self.lose_time().await,
            _ => {}
        }
    }

    async fn compose(&mut self) {
        let table = self.pick(GAMES.len());
        let seat = self.pick(GAMES[table].1);
        let own = self.rig.look(&self.ids[table], seat).await;
        let legal = own["legal"].as_array().unwrap();
        if let Some(action) = legal.get(self.pick(legal.len())) {
            let request = json!({ "id": self.sent.len(), "move": action, "turn": own["turn"] });
            self.in_flight.push(self.sent.len());
            self.sent.push(Sent {
                table,
                seat,
                request,
                is_acknowledged: false,
                is_in_doubt: false,
            });
        }
    }

    /// Any message may be next. It may be lost, and it may come again.
    async fn deliver(&mut self) {
        let place = self.pick(self.in_flight.len());
        let comes_again = self.luck.chance(0.6);
        let id =
            if comes_again { self.in_flight[place] } else { self.in_flight.swap_remove(place) };
        if self.luck.chance(0.15) {
            return;
        }
        let sent = &mut self.sent[id];
        match self.rig.send(&self.ids[sent.table], sent.seat, &sent.request).await {
            Ok(_) => sent.is_acknowledged = true,
            Err(error) => {
                assert!(!sent.is_acknowledged, "a repeat was refused: {error:?}");
                sent.is_in_doubt |= error.code == Code::Unavailable;
                self.refusals.insert(error.code);
            }
        }
    }

    async fn sights(&self) -> Vec<[Value; 4]> {
        let mut sights = Vec::new();
        for (id, (_, players)) in self.ids.iter().zip(GAMES) {
            for seat in 0..players {
                let mut own = self.rig.look(id, seat).await;
                sights.push(["view", "turn", "legal", "result"].map(|key| own[key].take()));
            }
        }
        sights
    }

    /// However time is lost, every seat sees afterwards just what it saw before.
    async fn lose_time(&mut self) {
        let before = self.sights().await;
        match self.pick(4) {
            0 => _ = self.rig.time.fetch_add(HOUR, SeqCst),
            1 => _ = self.rig.time.fetch_sub(HOUR, SeqCst),
            2 => self.rig.restart_after(HOUR).await,
            _ => self.rig.restart_after(0).await,
        }
        assert_eq!(self.sights().await, before);
    }

    /// Replays a journal with none of the server's code but its reader, and gives its timeouts.
    async fn audit(&self, table: usize) -> usize {
        let id = &self.ids[table];
        let (setup, entries) =
            journal::read(&self.rig.store.journal(id, 0).await.unwrap()).unwrap();
        let game = ridotto_game_catalog::games::open(&mut setup.game.record()).unwrap().game;
        let (mut replay, mut made) = (game.begin(Some(TURN), setup.at), HashSet::new());
        let mut timeouts = 0;
        for entry in entries {
            let Change::Play { input, id } = entry.change else {
                replay.restart_clock(entry.at);
                continue;
            };
            if let Input::Move { seat, action } = &input {
                let id = json!(id).as_u64().unwrap() as usize;
                let sent = &self.sent[id];
                assert!(made.insert(id), "move {id} was made twice");
                assert!(
                    sent.is_acknowledged || sent.is_in_doubt,
                    "move {id} was refused, yet made"
                );
                assert_eq!((sent.table, sent.seat), (table, *seat));
                assert_eq!(
                    sent.request,
                    json!({ "id": id, "move": action, "turn": replay.turn(*seat) })
                );
                assert!(Some(entry.at) < replay.deadline(), "move {id} came after its deadline");
            } else if matches!(input, Input::Timeout { .. }) {
                assert!(Some(entry.at) >= replay.deadline(), "a turn was cut short");
                timeouts += 1;
            }
            replay.apply(&input, entry.at).unwrap();
        }
        for (id, sent) in self.sent.iter().enumerate().filter(|(_, it)| it.table == table) {
            assert!(!sent.is_acknowledged || made.contains(&id), "move {id} was lost");
        }
        let record = self.rig.registry.record(id).await.unwrap().to_string();
        let record = ridotto_turns::Record::parse("", &record).unwrap();
        let recording = Recording::replay("", &*game, record, |_| {}).unwrap();
        assert_eq!(self.rig.look(id, 0).await["view"], replay.view(Some(0)));
        assert_eq!(recording.table().result(), replay.result());
        timeouts
    }
}

#[tokio::test]
async fn every_acknowledged_move_is_made_once_at_its_own_turn_whatever_goes_wrong() {
    let (mut refusals, mut made, mut timeouts) = (HashSet::new(), 0, 0);
    for seed in 0..6 {
        let (rig, mut ids) = (Rig::new(seed), Vec::new());
        for (game, players) in GAMES {
            ids.push(rig.seat(game, players, TURN).await);
        }
        let luck = Key::new(seed.into()).stream();
        let mut world = World { rig, luck, ids, sent: vec![], in_flight: vec![], refusals };
        for _ in 0..STEPS {
            world.step().await;
        }
        // Everybody leaves, and the clock must end whatever is left.
        for _ in 0..40 {
            world.rig.wait(TURN);
            world.sights().await;
        }
        for table in 0..GAMES.len() {
            timeouts += world.audit(table).await;
        }
        made += world.sent.iter().filter(|sent| sent.is_acknowledged).count();
        refusals = world.refusals;
    }
    assert!(made > 500 && timeouts > 20, "{made} moves and {timeouts} timeouts try too little");
    let expected = [Code::PastTurn, Code::Illegal, Code::MatchOver, Code::Unavailable];
    assert_eq!(refusals, expected.into());
}
