//! Joins the page to long work, which runs on a thread of the caller's.

use crate::folder::Folder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

/// Commands that may wait. A page that gets further ahead than this is cut off.
const MOST_COMMANDS: usize = 1_024;

/// What passes either way.
pub enum Message {
    /// JSON.
    Text(String),
    /// A piece of an upload, a frame or a report.
    Binary(Vec<u8>),
}

/// Takes messages to the page.
pub trait Outbox: Send {
    /// Waits for room, if the page is still there.
    fn send(&self, message: Message);
    /// Drops the message if there is no room.
    fn try_send(&self, message: Message);
}

/// Takes messages from the page. Dropping it stops the work.
pub struct Inbox {
    deliver: Box<dyn Fn(Message) -> Option<()> + Send + Sync>,
    stop: Arc<AtomicBool>,
}

impl Inbox {
    /// Whether the message was taken. If not, the page is senseless or too far ahead.
    #[must_use]
    pub fn deliver(&self, message: Message) -> bool {
        (self.deliver)(message).is_some()
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// A watched run or a job, ready to start.
pub struct Session {
    /// Where the page's messages go.
    pub inbox: Inbox,
    /// Blocks until it is done or stopped, and then drops the outbox.
    pub work: Box<dyn FnOnce() + Send>,
}

pub(crate) trait Command: DeserializeOwned + Send + 'static {
    /// Whether it must reach work that is too busy to read its commands.
    fn stops(&self) -> bool {
        false
    }

    /// The command that a binary message is, if it takes those.
    fn of_bytes(_: Vec<u8>) -> Option<Self> {
        None
    }
}

/// The work's end.
pub(crate) struct Channel<C> {
    pub(crate) commands: mpsc::Receiver<C>,
    /// Raised by a command that stops, and when the page goes.
    pub(crate) stop: Arc<AtomicBool>,
    pub(crate) folder: Arc<Folder>,
    outbox: Box<dyn Outbox>,
}

impl<C> Channel<C> {
    /// Sends news that must arrive, if the page is still there.
    pub(crate) fn send(&self, news: &impl Serialize) {
        self.outbox.send(Message::Text(json(news)));
    }

    pub(crate) fn send_bytes(&self, bytes: Vec<u8>) {
        self.outbox.send(Message::Binary(bytes));
    }

    /// For news that later news will replace.
    pub(crate) fn send_unless_behind(&self, news: &impl Serialize) {
        self.outbox.try_send(Message::Text(json(news)));
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) fn open<C: Command>(
    folder: &Arc<Folder>,
    outbox: Box<dyn Outbox>,
    work: impl FnOnce(&Channel<C>) + Send + 'static,
) -> Session {
    let (to_work, commands) = mpsc::sync_channel(MOST_COMMANDS);
    let stop = Arc::new(AtomicBool::new(false));
    let channel = Channel { commands, stop: Arc::clone(&stop), folder: Arc::clone(folder), outbox };
    let raised = Arc::clone(&stop);
    let deliver = move |message| {
        let command: C = match message {
            Message::Text(text) => serde_json::from_str(&text).ok()?,
            Message::Binary(bytes) => C::of_bytes(bytes)?,
        };
        if command.stops() {
            raised.store(true, Ordering::Relaxed);
            return Some(());
        }
        to_work.try_send(command).ok()
    };
    Session {
        inbox: Inbox { deliver: Box::new(deliver), stop },
        work: Box::new(move || work(&channel)),
    }
}
