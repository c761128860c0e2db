//! Live matches: an actor for each, a journal behind it, and the API in front.
//!
//! Internal to Ridotto: nothing here is a stable interface, but the routes under `/api` are.

mod api;
mod clients;
mod clock;
mod error;
mod footprint;
mod frame;
mod game_info;
mod journal;
mod limits;
mod locks;
mod mailbox;
mod metrics;
mod position;
mod registry;
mod rules_cache;
mod secrets;
#[cfg(test)]
mod tests;
mod thread_pools;
mod wire;

#[cfg(any(fuzzing, test))]
pub use api::fuzzing::read_socket_message;
pub use clients::{Client, Clients, Connection, Peer};
pub use limits::Limits;

use axum::routing::MethodRouter;
use clock::Clock;
use registry::MatchRegistry;
use ridotto_store::Store;
use secrets::Secrets;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::JoinHandle;

/// The matches of one server. With no store it refuses to host any.
pub struct Matches(Arc<MatchRegistry>);

impl Matches {
    /// Starts the threads that bots think on.
    pub fn new(store: Option<Arc<dyn Store>>, limits: Limits) -> io::Result<Self> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| io::Error::other(error.to_string()))?;
        let clock = Clock::of(store.clone());
        Ok(Self(MatchRegistry::new(store, limits, clock, Secrets::new(seed))?))
    }

    /// Those under `/api`, and `/metrics` behind whatever `guard_metrics` wraps it in.
    pub fn routes(
        &self,
        clients: Arc<Clients>,
        guard_metrics: &dyn Fn(MethodRouter) -> MethodRouter,
        public_url: Option<String>,
    ) -> axum::Router {
        api::routes(self.0.clone(), clients, guard_metrics, public_url)
    }

    /// Starts a task that keeps deadlines and bots going in matches that nobody is connected to, keeps up with
    /// other servers, and deletes old matches if it was told to.
    pub fn keep_time(&self) -> JoinHandle<()> {
        let registry = self.0.clone();
        tokio::spawn(async move {
            tokio::join!(
                registry.clock.tick_for_ever(),
                registry.sweep_for_ever(),
                registry.follow_neighbours(),
                registry.prune_for_ever()
            );
        })
    }

    /// Answers the requests under way, and closes every socket.
    pub async fn stop(&self) {
        self.0.stop_matches().await;
        while self.0.metrics.sockets.get() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// Call it last, after [`stop`](Self::stop).
    pub async fn close_store(&self) {
        if let Ok(store) = self.0.store() {
            store.close().await;
        }
    }
}
