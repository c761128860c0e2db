//! Brings matches into memory when their deadlines and bots need it.

use super::MatchRegistry;
use crate::error::Outcome;
use crate::mailbox::Request;
use ridotto_store::Due;
use ridotto_turns::Millis;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// A match is brought into memory this long before it needs attention.
pub(crate) const LOOKAHEAD: Millis = 1_000;
/// How often the store is asked which matches those are. Asking shows other servers that this lives.
const INTERVAL: Duration = Duration::from_millis(400);
/// How many are loaded, or taken over from a dead server, at once.
const BATCH: u32 = 128;

impl MatchRegistry {
    /// For as long as it runs, deadlines fire and bots move in matches that nobody asks for.
    pub(crate) async fn sweep_for_ever(self: &Arc<Self>) {
        while self.store().is_ok() {
            self.sweep().await.ok();
            sleep(INTERVAL).await;
        }
    }

    pub(crate) async fn sweep(self: &Arc<Self>) -> Outcome<()> {
        let mut after = Due::default();
        loop {
            self.shared().inspect(|&store| self.report_lag(store));
            let due = self.store()?.due(self.clock.now() + LOOKAHEAD, after, BATCH).await;
            let mut due = due.map_err(|error| {
                self.account_for_outage();
                self.store_error(&error)
            })?;
            self.shared().inspect(|&store| self.note_check_in(store));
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
