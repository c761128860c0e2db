//! A socket joined to a thread that does its work. When the socket closes, the work stops.

use super::folder::Folder;
use super::{MOST_BYTES, Route, Shared};
use crate::problem::Problem;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use tokio::sync::mpsc::{Receiver, Sender, channel};

/// Commands that may wait, and answers. A page that gets further ahead than this is cut off.
const MOST_COMMANDS: usize = 1_024;
const MOST_ANSWERS: usize = 8;

pub(super) trait Command: DeserializeOwned + Send + 'static {
    /// Whether it must reach work that is too busy to read its commands.
    fn stops(&self) -> bool {
        false
    }

    /// The command that a binary message is, if it takes those.
    fn of_bytes(_: Bytes) -> Option<Self> {
        None
    }
}

/// The thread's end.
pub(super) struct Line<C> {
    pub(super) commands: mpsc::Receiver<C>,
    /// Raised by a command that stops, and when the socket closes.
    pub(super) stop: Arc<AtomicBool>,
    pub(super) folder: Arc<Folder>,
    answers: Sender<Message>,
}

impl<C> Line<C> {
    /// Sends news that must arrive, if the page is still there.
    pub(super) fn tell(&self, news: &impl Serialize) {
        self.answers.blocking_send(text(news)).ok();
    }

    pub(super) fn tell_bytes(&self, bytes: Vec<u8>) {
        self.answers.blocking_send(Message::binary(bytes)).ok();
    }

    /// Sends news that later news will replace, unless the page is behind.
    pub(super) fn mention(&self, news: &impl Serialize) {
        self.answers.try_send(text(news)).ok();
    }
}

fn text(news: &impl Serialize) -> Message {
    Message::text(serde_json::to_string(news).unwrap_or_default())
}

fn accept(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.protocols(["ridotto"]).max_message_size(MOST_BYTES)
}

/// Carries nothing. Its closing is how the page learns that the server has gone.
pub(super) async fn presence(upgrade: WebSocketUpgrade) -> Response {
    accept(upgrade).on_upgrade(async |mut socket| while let Some(Ok(_)) = socket.recv().await {})
}

pub(super) fn route<C: Command>(work: fn(&Line<C>)) -> Route {
    get(move |State(studio): Shared, upgrade: WebSocketUpgrade| async move {
        let place = Arc::clone(&studio.lines).try_acquire_owned().map_err(|_| {
            Problem::new(StatusCode::TOO_MANY_REQUESTS, "busy", "Close some of the studio's pages.")
        })?;
        Ok::<_, Problem>(accept(upgrade).on_upgrade(move |socket| async move {
            let (to_thread, commands) = mpsc::sync_channel(MOST_COMMANDS);
            let (answers, from_thread) = channel(MOST_ANSWERS);
            let stop = Arc::new(AtomicBool::new(false));
            let line = Line {
                commands,
                stop: Arc::clone(&stop),
                folder: Arc::clone(&studio.folder),
                answers,
            };
            std::thread::spawn(move || {
                work(&line);
                drop(place);
            });
            carry(socket, &to_thread, from_thread, &stop).await;
            stop.store(true, Ordering::Relaxed);
        }))
    })
}

/// Passes messages both ways, until either end stops or the page sends something senseless.
async fn carry<C: Command>(
    mut socket: WebSocket,
    to_thread: &mpsc::SyncSender<C>,
    mut from_thread: Receiver<Message>,
    stop: &AtomicBool,
) -> Option<()> {
    loop {
        tokio::select! {
            answer = from_thread.recv() => match answer {
                Some(answer) => socket.send(answer).await.ok()?,
                None => return socket.send(Message::Close(None)).await.ok(),
            },
            message = socket.recv() => {
                let command: C = match message?.ok()? {
                    Message::Text(text) => serde_json::from_str(&text).ok()?,
                    Message::Binary(bytes) => C::of_bytes(bytes)?,
                    _ => continue,
                };
                if command.stops() {
                    stop.store(true, Ordering::Relaxed);
                } else {
                    to_thread.try_send(command).ok()?;
                }
            },
        }
    }
}
