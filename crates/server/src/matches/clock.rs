//! The time of day, and since when players have been able to move.

use super::lock;
use ridotto_store::Store;
use ridotto_turns::Millis;
use std::sync::{Arc, Mutex};
use std::time::{SystemTime, UNIX_EPOCH};

/// A running server reads its clock several times a second. A wider gap between two readings means
/// that the machine slept or that its clock was set.
pub(super) const JUMP: Millis = 10_000;

pub(super) struct Clock {
    source: Box<dyn Fn() -> Millis + Send + Sync>,
    last: Mutex<Reading>,
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) now: Millis,
    /// The end of the latest outage: the server's start, a failure of its store, or a jump in time.
    pub(super) up_since: Millis,
}

impl Clock {
    pub(super) fn new(source: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        let now = source();
        Self { source: Box::new(source), last: Mutex::new(Reading { now, up_since: now }) }
    }

    /// The store's own if servers share it, and otherwise this machine's.
    pub(super) fn of(store: Option<Arc<dyn Store>>) -> Self {
        Self::new(move || match store.as_ref().and_then(|store| store.shared()) {
            Some(shared) => shared.now(),
            None => {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_millis() as _)
            }
        })
    }

    pub(super) fn read(&self) -> Reading {
        let mut last = lock(&self.last);
        let now = (self.source)();
        let up_since = if now.abs_diff(last.now) > JUMP { now } else { last.up_since };
        *last = Reading { now, up_since };
        *last
    }

    pub(super) fn now(&self) -> Millis {
        self.read().now
    }

    pub(super) fn note_outage(&self) {
        lock(&self.last).up_since = (self.source)();
    }
}

pub(super) fn rfc_3339(time: Millis) -> String {
    let time = i64::try_from(time).ok().and_then(|it| jiff::Timestamp::from_millisecond(it).ok());
    format!("{:.3}", time.unwrap_or(jiff::Timestamp::MAX))
}
