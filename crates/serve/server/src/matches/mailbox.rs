//! The way to a match's actor, and back.

use super::clock::Clock;
use super::error::{ApiError, Code, Outcome};
use super::frame::Frame;
use super::roll_call::HeldMove;
use super::secrets::Digest;
use super::wire::MoveRequest;
use crate::clients::Client;
use ridotto_turns::{Millis, Seat};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::{Notify, broadcast, mpsc, oneshot};
use tokio::time::Instant;

/// How long a request waits for room in a full mailbox.
const WAIT_FOR_ROOM: Duration = Duration::from_secs(5);
/// A socket that falls further behind than this many changes skips to the newest.
const BACKLOG: usize = 16;

pub(super) enum Request {
    Look(Option<Digest>),
    Join { name: Option<String>, invite: Option<Digest>, token: Digest, seat: Option<Seat> },
    Move { token: Digest, request: MoveRequest, _held: Option<Arc<HeldMove>> },
    Resign(Digest),
    Cancel(Digest),
    Rematch(Digest, Client),
    Stop,
}

/// The match after a request, and whose request it was.
pub(super) struct Sight {
    pub(super) frame: Arc<Frame>,
    pub(super) seat: Option<Seat>,
}

pub(super) struct Letter {
    pub(super) request: Request,
    pub(super) sent_at: Instant,
    /// The same by the clock that deadlines go by.
    pub(super) arrived_at: Millis,
    pub(super) reply: oneshot::Sender<Outcome<Sight>>,
}

/// A match stays in memory while anybody holds one of these.
#[derive(Clone)]
pub(super) struct Address {
    pub(super) letters: mpsc::Sender<Box<Letter>>,
    pub(super) audience: Arc<Audience>,
    clock: Arc<Clock>,
}

/// Those who follow a match, and what its server has learnt of it from the store.
pub(super) struct Audience {
    /// Each change, and then `None` when the actor has gone.
    pub(super) news: broadcast::Sender<Option<Arc<Frame>>>,
    /// Why it went.
    pub(super) farewell: OnceLock<ApiError>,
    /// Any unanswered move that arrived by this time came after its deadline.
    pub(super) late_until: AtomicU64,
    length_heard: AtomicU64,
    is_kept_here: AtomicBool,
    nudge: Notify,
}

impl Audience {
    /// Tells the actor that its journal has grown this long.
    pub(super) fn hear(&self, length: u64) {
        self.length_heard.fetch_max(length, Relaxed);
        self.nudge.notify_one();
    }

    pub(super) fn take_length_heard(&self) -> u64 {
        self.length_heard.swap(0, Relaxed)
    }

    /// Whether this server wrote the match last, or has taken it over since, as far as it knows.
    pub(super) fn is_kept_here(&self) -> bool {
        self.is_kept_here.load(Relaxed)
    }

    pub(super) fn keep_here(&self, is_kept: bool) {
        if !self.is_kept_here.swap(is_kept, Relaxed) && is_kept {
            self.nudge.notify_one();
        }
    }

    /// Waits for either kind of word.
    pub(super) async fn nudged(&self) {
        self.nudge.notified().await;
    }
}

impl Address {
    pub(super) fn new(
        capacity: usize,
        is_kept_here: bool,
        clock: Arc<Clock>,
    ) -> (Self, mpsc::Receiver<Box<Letter>>) {
        let (letters, mailbox) = mpsc::channel(capacity);
        let audience = Audience {
            news: broadcast::Sender::new(BACKLOG),
            farewell: OnceLock::new(),
            late_until: AtomicU64::new(0),
            length_heard: AtomicU64::new(0),
            is_kept_here: is_kept_here.into(),
            nudge: Notify::new(),
        };
        (Self { letters, audience: Arc::new(audience), clock }, mailbox)
    }

    pub(super) async fn ask(&self, request: Request) -> Outcome<Sight> {
        let (reply, answer) = oneshot::channel();
        let (sent_at, arrived_at) = (Instant::now(), self.clock.now());
        let letter = Box::new(Letter { request, sent_at, arrived_at, reply });
        match self.letters.send_timeout(letter, WAIT_FOR_ROOM).await {
            Err(mpsc::error::SendTimeoutError::Timeout(_)) => {
                Err(Code::Busy.because("the match has too many requests waiting"))
            }
            _ => answer.await.map_err(|_| self.farewell())?,
        }
    }

    pub(super) fn farewell(&self) -> ApiError {
        self.audience.farewell.get().cloned().unwrap_or_else(ApiError::internal)
    }
}
