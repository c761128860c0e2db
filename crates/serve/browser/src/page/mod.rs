//! The page, as a session in a worker sees it. When it goes, the worker is ended.

mod crew;

use crate::worker;
use crew::Crew;
use js_sys::Uint8Array;
use ridotto_studio::{Cores, Host, Message, Spool};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;
use wasm_bindgen::JsCast;

#[derive(Default)]
pub(crate) struct Page {
    unread: RefCell<VecDeque<Message>>,
    stop: AtomicBool,
    /// How many batches of runs have been ordered.
    pub(crate) batches: Cell<u32>,
}

impl Page {
    /// Takes in the page's next message. False if none came in time.
    fn hear(&self, patience: Duration) -> bool {
        let heard = worker::listen(patience.as_secs_f64() * 1e3);
        let message = match (heard.as_string(), heard.dyn_ref::<Uint8Array>()) {
            (Some(text), _) => Message::Text(text),
            (_, Some(bytes)) => Message::Binary(bytes.to_vec()),
            _ => return false,
        };
        match message.cancels() {
            true => self.stop.store(true, Ordering::Relaxed),
            false => self.unread.borrow_mut().push_back(message),
        }
        true
    }

    /// Busy work hears of a cancel only here, since no other thread can tell it.
    pub(crate) fn catch_up(&self) {
        while self.hear(Duration::ZERO) {}
    }
}

impl Host for Page {
    fn receive(&self, patience: Duration) -> Result<Message, RecvTimeoutError> {
        while self.unread.borrow().is_empty() && self.hear(patience) {}
        self.unread.borrow_mut().pop_front().ok_or(RecvTimeoutError::Timeout)
    }

    fn send(&self, message: Message) {
        match message {
            Message::Text(text) => worker::tell_text(&text),
            Message::Binary(bytes) => worker::tell_bytes(bytes),
        }
    }

    fn try_send(&self, message: Message) {
        self.send(message);
        self.catch_up();
    }

    fn stop(&self) -> &AtomicBool {
        &self.stop
    }

    fn cores(&self) -> Box<dyn Cores + '_> {
        Box::new(Crew(self))
    }

    fn spool(&self, bytes: u64) -> io::Result<Box<dyn Spool>> {
        Ok(Box::new(Cursor::new(Vec::with_capacity(bytes as usize))))
    }
}
