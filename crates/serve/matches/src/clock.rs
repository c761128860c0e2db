//! The time of day, and since when players have been able to move.

use crate::locks::lock;
use ridotto_store::Store;
use ridotto_turns::Millis;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A running server reads its clock this often.
const PULSE: Duration = Duration::from_millis(100);
/// A wider gap between two readings means that it was frozen or asleep, or that its clock was set.
const LONGEST_GAP: Millis = 400;

pub(crate) struct Clock {
    source: Box<dyn Fn() -> Millis + Send + Sync>,
    last: Mutex<Reading>,
}

#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) now: Millis,
    /// The end of the latest outage: the server's start, a failure of its store, a neighbour's
    /// silence, or a gap in time.
    pub(crate) up_since: Millis,
    /// The end of the latest that its neighbours may not know of: a failure of its store, or a gap.
    pub(crate) faltered_at: Option<Millis>,
}

impl Clock {
    pub(crate) fn new(source: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        let now = source();
        Self {
            source: Box::new(source),
            last: Mutex::new(Reading { now, up_since: now, faltered_at: None }),
        }
    }

    /// The store's own if servers share it, and otherwise this machine's.
    pub(crate) fn of(store: Option<Arc<dyn Store>>) -> Self {
        Self::new(move || match store.as_ref().and_then(|store| store.shared()) {
            Some(shared) => shared.now(),
            None => {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_millis() as _)
            }
        })
    }

    pub(crate) fn read(&self) -> Reading {
        let mut last = lock(&self.last);
        let now = (self.source)();
        if now.abs_diff(last.now) > LONGEST_GAP {
            (last.up_since, last.faltered_at) = (now, Some(now));
        }
        last.now = now;
        *last
    }

    pub(crate) fn now(&self) -> Millis {
        self.read().now
    }

    pub(crate) async fn tick_for_ever(&self) {
        loop {
            self.read();
            tokio::time::sleep(PULSE).await;
        }
    }

    pub(crate) fn note_outage(&self) {
        let (mut last, now) = (lock(&self.last), (self.source)());
        (last.up_since, last.faltered_at) = (now, Some(now));
    }

    pub(crate) fn note_neighbours_outage(&self) {
        lock(&self.last).up_since = (self.source)();
    }
}

pub(crate) fn rfc_3339(time: Millis) -> String {
    let time = i64::try_from(time).ok().and_then(|it| jiff::Timestamp::from_millisecond(it).ok());
    format!("{:.3}", time.unwrap_or(jiff::Timestamp::MAX))
}
