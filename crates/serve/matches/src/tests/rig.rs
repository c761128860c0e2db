//! A registry on a real store, with a clock that is moved by hand and a store that fails on request.

use crate::clients::Clients;
use crate::clock::Clock;
use crate::error::Outcome;
use crate::mailbox::{Request, SeatedFrame};
use crate::registry::MatchRegistry;
use crate::secrets::{Digest, Secrets};
use crate::{Limits, locks::lock};
use clap::Parser;
use ridotto_store::{Batch, Due, Error, Finished, Listing, Sqlite, Store, async_trait};
use ridotto_turns::{Millis, Seat};
use serde_json::{Value, json};
use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

pub(super) const TURN: Millis = 20_000;
/// 2027-01-15T08:00:00Z
pub(super) const START: Millis = 1_800_000_000_000;

/// What happens to the next write of a person's move.
#[derive(Clone, Copy)]
pub(super) enum Mishap {
    NotStored,
    StoredButSaidNotToBe,
}

pub(super) struct Flaky {
    store: Sqlite,
    pub(super) mishap: Mutex<Option<Mishap>>,
}

#[async_trait]
impl Store for Flaky {
    async fn append(&self, id: &str, length: u64, batch: Batch) -> Result<(), Error> {
        let is_a_persons = batch.entries[0].contains(r#""id":"#);
        let mishap = lock(&self.mishap).take_if(|_| is_a_persons);
        if !matches!(mishap, Some(Mishap::NotStored)) {
            self.store.append(id, length, batch).await?;
        }
        mishap.map_or(Ok(()), |_| Err(Error::Failed("as the test asked".into())))
    }

    async fn create(&self, id: &str, batch: Batch, most: u64) -> Result<(), Error> {
        self.store.create(id, batch, most).await
    }

    async fn remove(&self, id: &str, length: u64) -> Result<(), Error> {
        self.store.remove(id, length).await
    }

    async fn journal(&self, id: &str, skipped: u64) -> Result<Vec<String>, Error> {
        self.store.journal(id, skipped).await
    }

    async fn due(&self, by: Millis, after: Due, most: u32) -> Result<Vec<Due>, Error> {
        self.store.due(by, after, most).await
    }

    async fn finished(&self, after: u64, most: u32) -> Result<Vec<Finished>, Error> {
        self.store.finished(after, most).await
    }

    async fn listings(&self, before: Option<u64>, most: u32) -> Result<Vec<Listing>, Error> {
        self.store.listings(before, most).await
    }

    async fn close(&self) {
        self.store.close().await;
    }
}

pub(super) struct Rig {
    pub(super) registry: Arc<MatchRegistry>,
    pub(super) store: Arc<Flaky>,
    pub(super) time: Arc<AtomicU64>,
    seed: [u8; 32],
    _folder: Arc<TempDir>,
}

pub(super) fn token(seat: Seat) -> Digest {
    Digest::of(&seat.to_string())
}

pub(super) fn json_of(seen: &SeatedFrame) -> Value {
    serde_json::from_slice(&seen.frame.snapshot(seen.seat)).unwrap()
}

fn registry(store: &Arc<Flaky>, time: &Arc<AtomicU64>, seed: [u8; 32]) -> Arc<MatchRegistry> {
    let (time, limits) = (time.clone(), Limits::parse_from(["serve"]));
    let clock = Clock::new(move || time.load(SeqCst));
    MatchRegistry::new(Some(store.clone()), limits, clock, Secrets::new(seed)).unwrap()
}

impl Rig {
    pub(super) fn new(seed: u8) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        let store = Sqlite::open(&folder.path().join("store")).unwrap();
        let store = Arc::new(Flaky { store, mishap: Mutex::default() });
        let (time, seed) = (Arc::new(AtomicU64::new(START)), [seed; 32]);
        Self { registry: registry(&store, &time, seed), store, time, seed, _folder: folder }
    }

    /// Another server on the same store and clock.
    pub(super) fn twin(&self) -> Self {
        let (store, time, mut seed) = (self.store.clone(), self.time.clone(), self.seed);
        seed[0] = seed[0].wrapping_add(1);
        Self {
            registry: registry(&store, &time, seed),
            store,
            time,
            seed,
            _folder: self._folder.clone(),
        }
    }

    pub(super) async fn restart_after(&mut self, outage: Millis) {
        self.registry.stop_matches().await;
        self.time.fetch_add(outage, SeqCst);
        *self = self.twin();
    }

    /// Time passes as it does for a running server, which keeps reading its clock.
    pub(super) fn wait(&self, time: Millis) {
        for passed in (0..time).step_by(100) {
            self.time.fetch_add((time - passed).min(100), SeqCst);
            self.registry.clock.now();
        }
    }

    pub(super) async fn create(&self, request: Value) -> String {
        let creator = Clients::new(&self.registry.limits, false).at(Ipv4Addr::LOCALHOST.into());
        self.registry.create(serde_json::from_value(request).unwrap(), &creator).await.unwrap().id
    }

    /// The id of a match that people have filled.
    pub(super) async fn seat(&self, game: &str, players: usize, turn_time: Millis) -> String {
        let request = json!({
            "game": game,
            "seats": vec!["human"; players],
            "turn_seconds": turn_time / 1_000,
            "listed": true,
        });
        let id = self.create(request).await;
        for seat in 0..players {
            let join = Request::Join { name: None, invite: None, token: token(seat), seat: None };
            self.registry.address(&id).unwrap().ask(join).await.unwrap();
        }
        id
    }

    pub(super) async fn look(&self, id: &str, seat: Seat) -> Value {
        let look = Request::Look(Some(token(seat)));
        json_of(&self.registry.address(id).unwrap().ask(look).await.unwrap())
    }

    pub(super) async fn send(&self, id: &str, seat: Seat, request: &Value) -> Outcome<Value> {
        let request = serde_json::from_value(request.clone()).unwrap();
        Ok(json_of(&self.registry.play(&self.registry.address(id)?, token(seat), request).await?))
    }
}
