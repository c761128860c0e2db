//! Brings word of other servers' writes to the matches in memory here.

use super::MatchRegistry;
use ridotto_store::Shared;
use std::time::Duration;
use tokio::time::sleep;

/// If notifications are lost, a socket is behind by no more than this.
const POLL_INTERVAL: Duration = Duration::from_secs(2);
const POLLED_AT_ONCE: usize = 2_000;
/// The pause before listening again on a new connection.
const RELISTEN: Duration = Duration::from_millis(500);

impl MatchRegistry {
    pub(crate) async fn follow_neighbours(&self) {
        if let Some(store) = self.shared() {
            tokio::join!(self.listen(store), self.poll(store));
        }
    }

    fn hear(&self, id: &str, length: u64) {
        self.audience(id).inspect(|audience| audience.hear(length));
    }

    async fn listen(&self, store: &dyn Shared) {
        loop {
            // Nothing rests on this but speed, and an outage is logged by those whom it fails.
            store.listen(&|id, length| self.hear(id, length)).await;
            sleep(RELISTEN).await;
        }
    }

    async fn poll(&self, store: &dyn Shared) {
        loop {
            sleep(POLL_INTERVAL).await;
            for ids in self.followed().chunks(POLLED_AT_ONCE) {
                let Ok(lengths) = store.lengths(ids).await else { break };
                for id in ids {
                    // A match that has been removed finds that out by reading.
                    self.hear(id, lengths.get(id).copied().unwrap_or(u64::MAX));
                }
            }
        }
    }
}
