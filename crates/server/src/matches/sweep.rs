//! Brings matches into memory when their deadlines and bots need it.

use super::error::Outcome;
use super::hall::Hall;
use super::mailbox::Request;
use ridotto_store::Due;
use ridotto_turns::Millis;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// A match is brought into memory this long before it needs attention.
pub(super) const LOOKAHEAD: Millis = 1_000;
/// How often the store is asked which matches those are. Asking shows other servers that this lives.
const INTERVAL: Duration = Duration::from_millis(400);
/// How many are loaded, or taken over from a dead server, at once.
const BATCH: u32 = 128;
/// A shared store that takes longer than this to answer has had an outage.
const STALL: Duration = Duration::from_secs(1);
/// Once it answers, other servers have this long to store the moves that they were given in time.
const SETTLING: Duration = Duration::from_millis(250);
/// A store answers or fails well within this. Sweeps may have stopped, though, with the server.
const LONGEST_PROBE: Duration = Duration::from_secs(15);

impl Hall {
    /// For as long as it runs, deadlines fire and bots move in matches that nobody asks for.
    pub(super) async fn sweep_for_ever(self: &Arc<Self>) {
        while self.store().is_ok() {
            self.sweep().await.ok();
            sleep(INTERVAL).await;
        }
    }

    /// In a shared store asking is a write, so it shows whether any server could store a move.
    fn note_probe(&self, began: Instant, was_answered: bool) {
        if was_answered {
            self.note_write();
        }
        if began.elapsed() > STALL {
            self.clock.note_outage();
        }
        self.last_probe.send_replace(began);
    }

    /// Waits until the moves that other servers hold now are stored, or an outage has been noted.
    pub(super) async fn let_neighbours_write(&self) {
        let (now, mut probes) = (Instant::now(), self.last_probe.subscribe());
        if timeout(LONGEST_PROBE, probes.wait_for(|&began| began >= now)).await.is_err() {
            self.clock.note_outage();
        }
        sleep(SETTLING).await;
    }

    pub(super) async fn sweep(self: &Arc<Self>) -> Outcome<()> {
        let mut after = Due::default();
        loop {
            let began = Instant::now();
            let due = self.store()?.due(self.clock.now() + LOOKAHEAD, after, BATCH).await;
            let due = due.map_err(|error| self.store_error(&error));
            self.shared().inspect(|_| self.note_probe(began, due.is_ok()));
            let mut due = due?;
            let mut loading = JoinSet::new();
            for Due { id, length, .. } in &due {
                if let Some(audience) = self.audience(id) {
                    audience.keep_here(true);
                    audience.hear(*length);
                } else {
                    let address = self.address(id)?;
                    address.audience.keep_here(true);
                    loading.spawn(async move { address.ask(Request::Look(None)).await.is_ok() });
                }
            }
            // One slow match must not keep the next batch waiting.
            timeout(INTERVAL, loading.join_all()).await.ok();
            match due.pop() {
                Some(last) if due.len() + 1 == BATCH as usize => after = last,
                _ => return Ok(()),
            }
        }
    }
}
