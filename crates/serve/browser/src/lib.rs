//! Carries the studio in a browser's workers. `web/src/site` is the other half.
//!
//! The studio's work blocks, as it does on the server's threads. The browser suspends it wherever it
//! waits, by JavaScript Promise Integration. So no memory is shared, and no special header needed.
//!
//! Internal to Ridotto: nothing here is a stable interface.

#![allow(deprecated, reason = "this is how wasm-bindgen marks its support for suspending as new")]

mod files;
mod page;
mod worker;

use files::BrowserFiles;
use page::Page;
use ridotto_studio::{Error, HANDLERS, Handler, Problem, Studio};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| worker::panicked(&panic.to_string())));
}

fn studio() -> Studio {
    Studio::new(BrowserFiles, String::new(), None)
}

fn handler(name: &str) -> Option<Handler> {
    HANDLERS.iter().find(|(known, _)| *known == name).map(|&(_, handler)| handler)
}

/// Answers one request with the JSON that the server would.
#[wasm_bindgen(jspi)]
pub fn call(name: String, body: Vec<u8>) -> String {
    let answer = match handler(&name) {
        Some(Handler::Query(work)) => work(&studio()),
        Some(Handler::Call(work)) => work(&studio(), &String::from_utf8_lossy(&body)),
        Some(Handler::Upload(work)) => work(&body),
        _ => Err(Error::Refused(Problem::new("request", "There is no such request."))),
    };
    answer.unwrap_or_else(|error| {
        let problem = match error {
            Error::Refused(problem) => problem,
            Error::Malformed(cause) => Problem::new("request", cause.to_string()),
        };
        json!({ "error": problem }).to_string()
    })
}

/// Holds one session to its end.
#[wasm_bindgen(jspi)]
pub fn hold(name: String) {
    if let Some(Handler::Session(work)) = handler(&name) {
        work(&studio(), &Page::default());
    }
}
