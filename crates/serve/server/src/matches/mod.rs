//! Live matches: an actor for each, a journal behind it, and the API in front.

mod actor;
mod clock;
mod creation;
mod error;
mod footprint;
mod frame;
mod hall;
mod history;
mod http;
mod journal;
mod kinds;
mod lanes;
mod limits;
mod mailbox;
mod metrics;
mod neighbours;
mod position;
mod retention;
mod roll_call;
mod secrets;
mod shelf;
mod sweep;
#[cfg(test)]
mod tests;
mod wire;

#[cfg(any(fuzzing, test))]
pub use http::fuzzing::read_socket_message;
pub use limits::Limits;

use crate::clients::Clients;
use crate::guard::PublicUrl;
use crate::owner::Owner;
use clock::Clock;
use hall::Hall;
use ridotto_store::Store;
use secrets::Secrets;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The matches of one server. With no store it refuses to host any.
pub(crate) struct Matches(Arc<Hall>);

impl Matches {
    pub(crate) fn new(store: Option<Arc<dyn Store>>, limits: Limits) -> io::Result<Self> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| io::Error::other(error.to_string()))?;
        let clock = Clock::of(store.clone());
        Ok(Self(Hall::new(store, limits, clock, Secrets::new(seed))?))
    }

    pub(crate) fn routes(
        &self,
        clients: Arc<Clients>,
        owner: Arc<Owner>,
        public_url: Option<PublicUrl>,
    ) -> axum::Router {
        http::routes(self.0.clone(), clients, owner, public_url)
    }

    /// Keeps deadlines and bots going in matches that nobody is connected to, keeps up with
    /// other servers, and deletes old matches if it was told to.
    pub(crate) fn keep_time(&self) -> impl Future<Output = ()> + use<> {
        let hall = self.0.clone();
        async move {
            tokio::join!(
                hall.clock.tick_for_ever(),
                hall.sweep_for_ever(),
                hall.follow_neighbours(),
                hall.prune_for_ever()
            );
        }
    }

    /// Answers the requests under way, and closes every socket.
    pub(crate) async fn stop(&self) {
        self.0.stop_matches().await;
        while self.0.metrics.sockets.get() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    pub(crate) async fn close_store(&self) {
        if let Ok(store) = self.0.store() {
            store.close().await;
        }
    }
}

/// No panic can leave what these locks guard half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
