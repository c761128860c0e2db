//! The way to a match's actor, and back.

use crate::clients::Client;
use crate::clock::Clock;
use crate::error::{ApiError, Code, Outcome};
use crate::frame::Frame;
use crate::secrets::Digest;
use crate::wire::MoveRequest;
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

pub(crate) enum Request {
    Look(Option<Digest>),
    Join { name: Option<String>, invite: Option<Digest>, token: Digest, seat: Option<Seat> },
    Move { token: Digest, request: MoveRequest, _held: Option<Arc<HeldMove>> },
    Resign(Digest),
    Cancel(Digest),
    Rematch(Digest, Client),
    Stop,
}

/// A move that is unanswered until this is dropped. It outlasts a caller who hangs up.
pub(crate) struct HeldMove {
    pub(crate) arrived_at: Millis,
    pub(crate) audience: Arc<Audience>,
}

/// The match after a request, and whose request it was.
pub(crate) struct SeatedFrame {
    pub(crate) frame: Arc<Frame>,
    pub(crate) seat: Option<Seat>,
}

pub(crate) struct Envelope {
    pub(crate) request: Request,
    pub(crate) sent_at: Instant,
    /// The same by the clock that deadlines go by.
    pub(crate) arrived_at: Millis,
    pub(crate) reply: oneshot::Sender<Outcome<SeatedFrame>>,
}

/// A match stays in memory while anybody holds one of these.
#[derive(Clone)]
pub(crate) struct Address {
    pub(crate) envelopes: mpsc::Sender<Box<Envelope>>,
    pub(crate) audience: Arc<Audience>,
    clock: Arc<Clock>,
}

/// Those who follow a match, and what its server has learnt of it from the store.
pub(crate) struct Audience {
    /// Each change, and then `None` when the actor has gone.
    pub(crate) news: broadcast::Sender<Option<Arc<Frame>>>,
    /// Why it went.
    pub(crate) stop_reason: OnceLock<ApiError>,
    /// Any unanswered move that arrived by this time came after its deadline.
    pub(crate) late_until: AtomicU64,
    length_heard: AtomicU64,
    is_kept_here: AtomicBool,
    nudge: Notify,
}

impl Audience {
    /// Tells the actor that its journal has grown this long.
    pub(crate) fn hear(&self, length: u64) {
        self.length_heard.fetch_max(length, Relaxed);
        self.nudge.notify_one();
    }

    pub(crate) fn take_length_heard(&self) -> u64 {
        self.length_heard.swap(0, Relaxed)
    }

    /// Whether this server wrote the match last, or has taken it over since, as far as it knows.
    pub(crate) fn is_kept_here(&self) -> bool {
        self.is_kept_here.load(Relaxed)
    }

    pub(crate) fn keep_here(&self, is_kept: bool) {
        if !self.is_kept_here.swap(is_kept, Relaxed) && is_kept {
            self.nudge.notify_one();
        }
    }

    /// Waits for either kind of word.
    pub(crate) async fn nudged(&self) {
        self.nudge.notified().await;
    }
}

impl Address {
    pub(crate) fn new(
        capacity: usize,
        is_kept_here: bool,
        clock: Arc<Clock>,
    ) -> (Self, mpsc::Receiver<Box<Envelope>>) {
        let (envelopes, mailbox) = mpsc::channel(capacity);
        let audience = Audience {
            news: broadcast::Sender::new(BACKLOG),
            stop_reason: OnceLock::new(),
            late_until: AtomicU64::new(0),
            length_heard: AtomicU64::new(0),
            is_kept_here: is_kept_here.into(),
            nudge: Notify::new(),
        };
        (Self { envelopes, audience: Arc::new(audience), clock }, mailbox)
    }

    pub(crate) async fn ask(&self, request: Request) -> Outcome<SeatedFrame> {
        let (reply, answer) = oneshot::channel();
        let (sent_at, arrived_at) = (Instant::now(), self.clock.now());
        let envelope = Box::new(Envelope { request, sent_at, arrived_at, reply });
        match self.envelopes.send_timeout(envelope, WAIT_FOR_ROOM).await {
            Err(mpsc::error::SendTimeoutError::Timeout(_)) => {
                Err(Code::Busy.because("the match has too many requests waiting"))
            }
            _ => answer.await.map_err(|_| self.stop_reason())?,
        }
    }

    pub(crate) fn stop_reason(&self) -> ApiError {
        self.audience.stop_reason.get().cloned().unwrap_or_else(ApiError::internal)
    }
}
