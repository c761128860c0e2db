//! The way from plain threads to the database, which waits out any outage.

use crate::Notice;
use ridotto_store::Error;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use tokio::runtime::{Builder, Runtime};

const RETRY: Duration = Duration::from_millis(500);

pub(crate) struct Link<'a> {
    runtime: Runtime,
    pub(crate) stop: &'a AtomicBool,
    pub(crate) tell: &'a (dyn Fn(Notice) + Sync),
    is_down: AtomicBool,
}

impl<'a> Link<'a> {
    pub(crate) fn new(stop: &'a AtomicBool, tell: &'a (dyn Fn(Notice) + Sync)) -> io::Result<Self> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Self { runtime, stop, tell, is_down: AtomicBool::new(false) })
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub(crate) fn once<T>(&self, ask: impl Future<Output = T>) -> T {
        self.runtime.block_on(ask)
    }

    /// Asks until it is answered, or until it is stopped, but at least once.
    pub(crate) fn insist<T, Answer>(&self, ask: impl Fn() -> Answer) -> Option<T>
    where
        Answer: Future<Output = Result<T, Error>>,
    {
        loop {
            let answer = self.once(ask());
            match (&answer, self.is_down.swap(answer.is_err(), Relaxed)) {
                (Ok(_), true) => (self.tell)(Notice::Recovered),
                (Err(cause), false) => (self.tell)(Notice::Outage(cause.to_string())),
                _ => {}
            }
            if answer.is_ok() || self.is_stopped() {
                return answer.ok();
            }
            std::thread::sleep(RETRY);
        }
    }
}
