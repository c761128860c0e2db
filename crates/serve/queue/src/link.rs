//! The way from plain threads to the database, which waits out any outage.

use crate::Notice;
use ridotto_store::Error;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;

const RETRY: Duration = Duration::from_millis(500);
/// Once it is stopped, it waits no longer than this for any answer.
const GRACE: Duration = Duration::from_secs(3);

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

    /// Asks once, and does not let a silent database keep it from stopping.
    pub(crate) fn attempt<T>(
        &self,
        ask: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let lose_patience = async {
            while !self.is_stopped() {
                sleep(RETRY).await;
            }
            sleep(GRACE).await;
        };
        self.once(async {
            tokio::select! {
                answer = ask => answer,
                () = lose_patience => Err(Error::Failed("it does not answer".to_owned())),
            }
        })
    }

    /// Asks until it is answered, or until it is stopped, but at least once.
    pub(crate) fn insist<T, Answer>(&self, ask: impl Fn() -> Answer) -> Option<T>
    where
        Answer: Future<Output = Result<T, Error>>,
    {
        loop {
            let answer = self.attempt(ask());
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
