//! One of the studio's sessions on a socket. Its work runs on a thread of its own.

use axum::extract::ws::{self, WebSocket};
use ridotto_studio::{Cores, Host, Message, Spool};
use ridotto_study::Threads;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;
use tokio::sync::mpsc;

/// Commands that may wait. A page that gets further ahead than this is cut off.
const MOST_COMMANDS: usize = 1_024;
/// Messages that may wait for the page.
const MOST_ANSWERS: usize = 8;

struct SocketHost {
    commands: Receiver<Message>,
    answers: mpsc::Sender<Message>,
    stop: Arc<AtomicBool>,
}

impl Host for SocketHost {
    fn receive(&self, patience: Duration) -> Result<Message, RecvTimeoutError> {
        self.commands.recv_timeout(patience)
    }

    fn send(&self, message: Message) {
        self.answers.blocking_send(message).ok();
    }

    fn try_send(&self, message: Message) {
        self.answers.try_send(message).ok();
    }

    fn stop(&self) -> &AtomicBool {
        &self.stop
    }

    fn cores(&self) -> Box<dyn Cores + '_> {
        Box::new(Threads(&self.stop))
    }

    fn spool(&self, _: u64) -> io::Result<Box<dyn Spool>> {
        Ok(Box::new(tempfile::tempfile()?))
    }
}

/// Returns when the work is done or the page has gone, which stops the work.
pub(crate) async fn hold(socket: WebSocket, work: impl FnOnce(&dyn Host) + Send + 'static) {
    let (to_work, commands) = sync_channel(MOST_COMMANDS);
    let (answers, from_work) = mpsc::channel(MOST_ANSWERS);
    let stop = Arc::new(AtomicBool::new(false));
    let host = SocketHost { commands, answers, stop: Arc::clone(&stop) };
    std::thread::spawn(move || work(&host));
    carry(socket, to_work, from_work, &stop).await;
    stop.store(true, Ordering::Relaxed);
}

async fn carry(
    mut socket: WebSocket,
    to_work: SyncSender<Message>,
    mut from_work: mpsc::Receiver<Message>,
    stop: &AtomicBool,
) -> Option<()> {
    loop {
        tokio::select! {
            answer = from_work.recv() => match answer {
                Some(Message::Text(text)) => socket.send(text.into()).await.ok()?,
                Some(Message::Binary(bytes)) => socket.send(bytes.into()).await.ok()?,
                None => return socket.send(ws::Message::Close(None)).await.ok(),
            },
            message = socket.recv() => {
                let message = match message?.ok()? {
                    ws::Message::Text(text) => Message::Text(text.as_str().to_owned()),
                    ws::Message::Binary(bytes) => Message::Binary(bytes.into()),
                    _ => continue,
                };
                match message.cancels() {
                    true => stop.store(true, Ordering::Relaxed),
                    false => to_work.try_send(message).ok()?,
                }
            },
        }
    }
}
