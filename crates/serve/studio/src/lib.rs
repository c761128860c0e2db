//! What the studio's page asks of the engine, as messages in and out. A [`Host`] carries them:
//! the server over HTTP, or a worker in the browser.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod channel;
mod compare;
mod curve_terms;
mod document;
mod fit;
mod folder;
mod forecast;
mod host;
mod job;
mod optimise;
mod outlook;
mod plan;
mod sheet;
mod sweep;
mod uploads;
mod watch;
mod wire;

pub use host::{Cores, Files, Host, Message, Spool};
pub use wire::problem::Problem;

use channel::json;
use folder::Folder;
use ridotto_model::limits;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;

/// Bytes in a request or a message: the largest scenario, with room for JSON's escapes.
pub const MOST_BYTES: usize = 4 * limits::FILE_BYTES as usize;

/// The studio of one folder. It keeps no document: each request brings the scenario's text.
pub struct Studio {
    folder: Arc<Folder>,
}

impl Studio {
    /// `name` is what the page calls the folder, and `file` is one in it to open first.
    pub fn new(files: impl Files + 'static, name: String, file: Option<String>) -> Self {
        Self { folder: Folder::new(Box::new(files), name, file).into() }
    }
}

/// JSON, or why there is none.
pub type Answer = Result<String, Error>;

/// Why a request has no answer.
pub enum Error {
    /// Its JSON has the wrong form.
    Malformed(serde_json::Error),
    /// Something that the page expects, and explains.
    Refused(Problem),
}

/// One thing that the page can ask for, by what it must send.
#[derive(Clone, Copy)]
pub enum Handler {
    /// Nothing.
    Query(fn(&Studio) -> Answer),
    /// JSON.
    Call(fn(&Studio, &str) -> Answer),
    /// A file's bytes.
    Upload(fn(&[u8]) -> Answer),
    /// Any number of messages, while it gets any number back. It blocks until it is done.
    Session(fn(&Studio, &dyn Host)),
}

/// Each handler, and the name that the page knows it by.
pub static HANDLERS: &[(&str, Handler)] = &[
    ("setup", Handler::Query(|it| Ok(json(&document::setup(&it.folder))))),
    ("files", Handler::Query(|it| Ok(json(&it.folder.scenarios())))),
    ("read", Handler::Call(|it, body| answer(it.folder.read(parse(body)?)))),
    ("version", Handler::Call(|it, body| answer(it.folder.version(parse(body)?)))),
    ("save", Handler::Call(|it, body| answer(it.folder.save(parse(body)?)))),
    ("decode", Handler::Upload(|bytes| answer(folder::text_of(bytes)))),
    ("edit", Handler::Call(|it, body| answer(document::edit(&it.folder, parse(body)?)))),
    ("clash", Handler::Call(|it, body| answer(document::clash(&it.folder, parse(body)?)))),
    ("odds", Handler::Call(|it, body| Ok(json(&document::odds(&it.folder, parse(body)?))))),
    ("curve", Handler::Call(|_, body| Ok(json(&document::curve(parse(body)?))))),
    ("changes", Handler::Call(|it, body| Ok(json(&compare::changes(&it.folder, parse(body)?))))),
    ("watch", Handler::Session(|it, host| watch::serve(&it.folder, host))),
    ("forecast", Handler::Session(|it, host| job::serve(&it.folder, host, forecast::work))),
    ("compare", Handler::Session(|it, host| job::serve(&it.folder, host, compare::work))),
    ("sweep", Handler::Session(|it, host| job::serve(&it.folder, host, sweep::work))),
    ("optimise", Handler::Session(|it, host| job::serve(&it.folder, host, optimise::work))),
    ("inspect", Handler::Session(|it, host| job::serve(&it.folder, host, fit::read))),
    ("fit", Handler::Session(|it, host| job::serve(&it.folder, host, fit::work))),
    ("plan", Handler::Session(|it, host| job::serve(&it.folder, host, plan::work))),
    ("sheet", Handler::Session(|it, host| job::serve(&it.folder, host, sheet::work))),
    ("outlook", Handler::Session(|it, host| job::serve(&it.folder, host, outlook::work))),
];

fn parse<Request: DeserializeOwned>(body: &str) -> Result<Request, Error> {
    serde_json::from_str(body).map_err(Error::Malformed)
}

fn answer(outcome: Result<impl Serialize, Problem>) -> Answer {
    outcome.map(|value| json(&value)).map_err(Error::Refused)
}
