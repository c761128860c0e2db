//! Keeps a server from striking a player whose move another server has, and has not yet stored.
//!
//! Each server checks in with the shared store, vouching for the time up to its oldest unanswered
//! move. A timeout waits until all have vouched for its deadline. One that lags far has an outage.

use super::MatchRegistry;
use crate::clock::Reading;
use crate::locks::lock;
use crate::mailbox::{Audience, HeldMove};
use ridotto_store::Shared;
use ridotto_turns::Millis;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

/// A server that lags by this much has an outage: its own, or the store's.
const STALL: Millis = 1_000;
/// A server that has just woken may check in before it has read its sockets.
const SETTLING: Duration = Duration::from_millis(250);
/// A store answers or fails well within this. Checking in may have stopped, though, with the server.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(crate) struct RollCall {
    /// Up to this time every server has answered its moves, or else an outage is noted.
    accounted_until: watch::Sender<Millis>,
    /// Oldest first.
    held: Mutex<Vec<Weak<HeldMove>>>,
}

impl MatchRegistry {
    pub(crate) fn hold_move(&self, audience: &Arc<Audience>) -> Option<Arc<HeldMove>> {
        self.shared()?;
        let held = Arc::new(HeldMove { arrived_at: self.clock.now(), audience: audience.clone() });
        lock(&self.roll_call.held).push(Arc::downgrade(&held));
        Some(held)
    }

    /// Tells the store, before checking in, how long this server has held its oldest move.
    pub(crate) fn report_lag(&self, store: &dyn Shared) {
        let mut held = lock(&self.roll_call.held);
        held.retain(|it| it.strong_count() > 0);
        let mut moves = held.iter().filter_map(Weak::upgrade);
        let oldest = moves.find(|it| it.arrived_at > it.audience.late_until.load(Relaxed));
        let Reading { now, faltered_at, .. } = self.clock.read();
        // It may have refused or missed a move, so the others must count this as an outage too.
        let has_faltered = faltered_at.is_some_and(|it| now.abs_diff(it) < STALL);
        let lag = oldest.map_or(0, |it| now.saturating_sub(it.arrived_at));
        store.set_lag(if has_faltered { Millis::MAX } else { lag });
    }

    pub(crate) fn note_check_in(&self, store: &dyn Shared) {
        self.note_write();
        if self.clock.now() > store.vouched_until() + STALL {
            self.account_for_outage();
        } else {
            self.roll_call.accounted_until.send_replace(store.vouched_until());
        }
    }

    pub(crate) fn account_for_outage(&self) {
        self.clock.note_neighbours_outage();
        self.roll_call.accounted_until.send_replace(self.clock.now());
    }

    /// Waits until the moves that other servers got by a deadline are stored, or an outage is noted.
    pub(crate) async fn let_neighbours_write(&self, deadline: Millis, audience: &Audience) {
        // This match's own moves are late, and wait only for this. They are no sign of an outage.
        audience.late_until.store(Millis::MAX, Relaxed);
        let mut accounted = self.roll_call.accounted_until.subscribe();
        if timeout(LONGEST_WAIT, accounted.wait_for(|&it| it >= deadline)).await.is_err() {
            self.clock.note_outage();
        }
        sleep(SETTLING).await;
        audience.late_until.store(self.clock.now(), Relaxed);
    }
}
