//! A session's messages as commands and news.

use crate::folder::Folder;
use crate::host::{Host, Message};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

pub(crate) trait Command: DeserializeOwned {
    /// The command that a binary message is, if it takes those.
    fn of_bytes(_: Vec<u8>) -> Option<Self> {
        None
    }
}

pub(crate) struct Channel<'a, C> {
    pub(crate) folder: &'a Arc<Folder>,
    pub(crate) host: &'a dyn Host,
    commands: PhantomData<C>,
}

impl<'a, C: Command> Channel<'a, C> {
    pub(crate) fn new(folder: &'a Arc<Folder>, host: &'a dyn Host) -> Self {
        Self { folder, host, commands: PhantomData }
    }

    /// A page that sends something senseless counts as gone.
    pub(crate) fn receive(&self, patience: Duration) -> Result<C, RecvTimeoutError> {
        let command = match self.host.receive(patience)? {
            Message::Text(text) => serde_json::from_str(&text).ok(),
            Message::Binary(bytes) => C::of_bytes(bytes),
        };
        command.ok_or(RecvTimeoutError::Disconnected)
    }
}

impl<C> Channel<'_, C> {
    /// Sends news that must arrive, if the page is still there.
    pub(crate) fn send(&self, news: &impl Serialize) {
        self.host.send(Message::Text(json(news)));
    }

    pub(crate) fn send_bytes(&self, bytes: Vec<u8>) {
        self.host.send(Message::Binary(bytes));
    }

    /// For news that later news will replace.
    pub(crate) fn send_unless_behind(&self, news: &impl Serialize) {
        self.host.try_send(Message::Text(json(news)));
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
