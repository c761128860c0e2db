//! What all matches share, and which of them are in memory.

mod actor;
mod creation;
mod history;
mod neighbours;
mod retention;
mod roll_call;
mod sweep;

use crate::clock::Clock;
use crate::error::{ApiError, Code, Outcome};
use crate::journal::{self, Entry, Setup};
use crate::limits::Limits;
use crate::locks::lock;
use crate::mailbox::{Address, Audience, Request, SeatedFrame};
use crate::metrics::Metrics;
use crate::position::{Position, Receipts};
use crate::rules_cache::RulesCache;
use crate::secrets::{Digest, Secrets, could_be_id};
use crate::thread_pools::ThreadPools;
use crate::wire::{MoveId, MoveRequest};
use actor::Actor;
use ridotto_store::{Shared, Store};
use roll_call::RollCall;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::task::JoinSet;
use tokio::time::sleep;

/// A match that cannot be read is not tried again for this long.
const DAMAGED_REST: Duration = Duration::from_secs(60);
const LONGEST_MOVE_ID: usize = 128;

pub(crate) struct MatchRegistry {
    store: Option<Arc<dyn Store>>,
    is_store_failing: AtomicBool,
    /// Those of the present outage, each of which is logged once. The first may be the vaguest.
    logged_causes: Mutex<HashSet<String>>,
    pub(crate) limits: Limits,
    pub(crate) clock: Arc<Clock>,
    roll_call: RollCall,
    pub(crate) secrets: Secrets,
    pub(crate) rules_cache: RulesCache,
    pub(crate) pools: ThreadPools,
    pub(crate) metrics: Metrics,
    /// `None` once the server is stopping.
    actors: Mutex<Option<HashMap<String, Address>>>,
}

impl MatchRegistry {
    pub(crate) fn new(
        store: Option<Arc<dyn Store>>,
        limits: Limits,
        clock: Clock,
        secrets: Secrets,
    ) -> std::io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            store,
            is_store_failing: AtomicBool::new(false),
            logged_causes: Mutex::default(),
            limits,
            clock: clock.into(),
            roll_call: RollCall::default(),
            secrets,
            rules_cache: RulesCache::default(),
            pools: ThreadPools::start()?,
            metrics: Metrics::new(),
            actors: Mutex::new(Some(HashMap::new())),
        }))
    }

    pub(crate) fn store(&self) -> Outcome<&dyn Store> {
        let message = "this server hosts no matches, since it could not open its store";
        self.store.as_deref().ok_or_else(|| Code::Unavailable.because(message))
    }

    pub(crate) fn shared(&self) -> Option<&dyn Shared> {
        self.store.as_ref()?.shared()
    }

    pub(crate) fn is_healthy(&self) -> bool {
        self.store.is_some() && !self.is_store_failing.load(Ordering::Relaxed)
    }

    /// A write's outcome, for a guest. The cause of a failure is for the log alone.
    pub(crate) fn checked(&self, written: Result<(), ridotto_store::Error>) -> Outcome<()> {
        written.map(|()| self.note_write()).map_err(|error| self.store_error(&error))
    }

    pub(crate) fn note_write(&self) {
        if self.is_store_failing.swap(false, Ordering::Relaxed) {
            self.clock.note_outage();
            lock(&self.logged_causes).clear();
            tracing::warn!("the store works again");
        }
    }

    pub(crate) fn store_error(&self, error: &ridotto_store::Error) -> ApiError {
        use ridotto_store::Error;
        match error {
            Error::Conflict => ApiError::overtaken(),
            Error::Crowded => Code::Busy.because("this server has as many matches as it allows"),
            Error::InUse | Error::Failed(_) => {
                self.clock.note_outage();
                self.metrics.store_failures.inc();
                self.is_store_failing.store(true, Ordering::Relaxed);
                if lock(&self.logged_causes).insert(error.to_string()) {
                    tracing::error!(cause = %error, "the store is failing");
                }
                ApiError::store_failing()
            }
        }
    }

    /// The match's actor, which is started if it has none.
    pub(crate) fn address(self: &Arc<Self>, id: &str) -> Outcome<Address> {
        self.store()?;
        if !could_be_id(id) {
            return Err(ApiError::no_match());
        }
        self.host(id, None)
    }

    /// Starts an actor unless there is one, from a position or else from the journal.
    pub(crate) fn host(self: &Arc<Self>, id: &str, fresh: Option<Position>) -> Outcome<Address> {
        let mut actors = lock(&self.actors);
        let actors = actors.as_mut().ok_or_else(ApiError::stopping)?;
        if let Some(address) = actors.get(id) {
            return Ok(address.clone());
        }
        let is_kept_here = fresh.is_some() || self.shared().is_none();
        let (address, mut mailbox) =
            Address::new(self.limits.max_mailbox as usize, is_kept_here, self.clock.clone());
        actors.insert(id.to_owned(), address.clone());
        let (registry, id, audience) = (self.clone(), id.to_owned(), address.audience.clone());
        tokio::spawn(async move {
            let life = async {
                let state = match fresh {
                    Some(position) => (position, Receipts::default()),
                    None => Box::pin(registry.load(&id)).await?,
                };
                Actor::new(registry.clone(), audience.clone(), state).run(&mut mailbox).await
            };
            let life = futures_util::FutureExt::catch_unwind(std::panic::AssertUnwindSafe(life));
            let Err(stop_reason) = life.await.unwrap_or_else(|_| Err(ApiError::internal())) else {
                return;
            };
            let is_damaged = stop_reason.code == Code::Internal;
            audience.stop_reason.set(stop_reason).ok();
            audience.news.send(None).ok();
            drop(mailbox);
            if is_damaged {
                sleep(DAMAGED_REST).await;
            }
            lock(&registry.actors).as_mut().and_then(|actors| actors.remove(&id));
        });
        Ok(address)
    }

    /// Forgets a match's actor, unless somebody holds its address or has written to it.
    pub(crate) fn release(&self, id: &str) -> bool {
        // Addresses are handed out under this lock, so none can appear meanwhile.
        let is_unused = |Address { envelopes, .. }: &Address| {
            envelopes.strong_count() == 1 && envelopes.capacity() == envelopes.max_capacity()
        };
        lock(&self.actors).as_mut().is_some_and(|actors| {
            actors.get(id).is_some_and(is_unused) && actors.remove(id).is_some()
        })
    }

    /// That of a match in memory. Unlike its address, this does not hold it there.
    pub(crate) fn audience(&self, id: &str) -> Option<Arc<Audience>> {
        Some(lock(&self.actors).as_ref()?.get(id)?.audience.clone())
    }

    /// The matches that have a socket on this server.
    pub(crate) fn followed(&self) -> Vec<String> {
        let actors = lock(&self.actors);
        let followed =
            actors.iter().flatten().filter(|(_, it)| it.audience.news.receiver_count() > 0);
        followed.map(|(id, _)| id.clone()).collect()
    }

    pub(crate) fn in_memory(&self) -> usize {
        lock(&self.actors).as_ref().map_or(0, HashMap::len)
    }

    pub(crate) async fn play(
        &self,
        address: &Address,
        token: Digest,
        request: MoveRequest,
    ) -> Outcome<SeatedFrame> {
        if matches!(&request.id, MoveId::Text(id) if id.len() > LONGEST_MOVE_ID) {
            return Err(Code::Malformed.because(format!("`id` is over {LONGEST_MOVE_ID} bytes")));
        }
        let (began, _held) = (Instant::now(), self.hold_move(&address.audience));
        let seen = address.ask(Request::Move { token, request, _held }).await?;
        self.metrics.move_seconds.observe(began.elapsed().as_secs_f64());
        Ok(seen)
    }

    /// A match's journal less its first lines. At least one must be left.
    pub(crate) async fn journal(&self, id: &str, skipped: u64) -> Outcome<Vec<String>> {
        let lines = self.store()?.journal(id, skipped).await;
        let lines = lines.map_err(|error| self.store_error(&error))?;
        if lines.is_empty() { Err(ApiError::no_match()) } else { Ok(lines) }
    }

    /// Reads a match's journal, and hands it to `work` on a thread.
    pub(crate) async fn with_journal<T: Send + 'static>(
        self: &Arc<Self>,
        id: &str,
        work: impl FnOnce(Position, Vec<Entry>) -> Result<T, String> + Send + 'static,
    ) -> Outcome<T> {
        let lines = self.journal(id, 0).await?;
        let is_pasted = serde_json::from_str::<Setup>(&lines[0]).is_ok_and(|it| it.game.is_pasted);
        let (registry, id) = (self.clone(), id.to_owned());
        let job = move || {
            let done = journal::read(&lines).and_then(|(setup, entries)| {
                let game =
                    registry.rules_cache.open(&setup.game).map_err(|report| report.to_string())?;
                work(Position::new(id.clone(), setup, game), entries)
            });
            done.map_err(|cause| ApiError::damaged(&id, cause))
        };
        self.pools.for_chore(is_pasted).run(job).await
    }

    async fn load(self: &Arc<Self>, id: &str) -> Outcome<(Position, Receipts)> {
        let replay = |mut position: Position, entries: Vec<Entry>| {
            let mut receipts = Receipts::default();
            for entry in &entries {
                position.replay(entry)?;
                receipts.note(entry);
            }
            Ok((position, receipts))
        };
        self.with_journal(id, replay).await
    }

    /// Lets each match answer the requests that it has, and then tell its audience to leave.
    pub(crate) async fn stop_matches(&self) {
        let mut stopping = JoinSet::new();
        for address in lock(&self.actors).take().into_iter().flat_map(HashMap::into_values) {
            stopping.spawn(async move { address.ask(Request::Stop).await.is_ok() });
        }
        stopping.join_all().await;
    }
}
