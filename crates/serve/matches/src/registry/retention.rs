//! Deletes matches that finished long ago, if the operator has asked for that.

use super::MatchRegistry;
use crate::error::Outcome;
use crate::journal::Entry;
use ridotto_store::{Error, Finished};
use ridotto_turns::Millis;
use std::time::Duration;
use tokio::time::sleep;

const DAY: Millis = 86_400_000;
/// Each round reads the end of every finished match, so rounds are rare.
const INTERVAL: Duration = Duration::from_secs(6 * 3_600);
const RETRY: Duration = Duration::from_secs(60);
const BATCH: u32 = 64;

impl MatchRegistry {
    pub(crate) async fn prune_for_ever(&self) {
        let Some(days) = self.limits.keep_finished_days else { return };
        loop {
            let pruned =
                self.prune(self.clock.now().saturating_sub(Millis::from(days) * DAY)).await;
            sleep(if pruned.is_ok() { INTERVAL } else { RETRY }).await;
        }
    }

    /// Deletes the finished matches that last changed before some time.
    pub(crate) async fn prune(&self, before: Millis) -> Outcome<()> {
        let (store, mut after, mut count) = (self.store()?, 0, 0_u64);
        loop {
            let found = store.finished(after, BATCH).await.map_err(|it| self.store_error(&it))?;
            let Some(last) = found.last() else { break };
            after = last.number;
            // One that cannot be read may be a later version's, and is left.
            let is_old = |it: &&Finished| {
                serde_json::from_str::<Entry>(&it.last_entry).is_ok_and(|last| last.at < before)
            };
            for Finished { id, length, .. } in found.iter().filter(is_old) {
                match store.remove(id, *length).await {
                    Ok(()) => count += 1,
                    // Another server removed it, or somebody has just asked for a rematch.
                    Err(Error::Conflict) => {}
                    Err(error) => return Err(self.store_error(&error)),
                }
            }
        }
        tracing::info!(count, "old matches deleted");
        Ok(())
    }
}
