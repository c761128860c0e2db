//! `ridotto serve`

use crate::cli::{Answer, Failure};
use clap::Parser;
use ridotto_http::{Limits, LogLevel, MISSING_APP, PublicUrl, Server, Settings, StoreName};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::printable;
use serde_json::json;
use std::io::{Write, stderr, stdout};
use std::path::PathBuf;

#[derive(Parser)]
pub(in crate::cli) struct Arguments {
    /// A scenario to open. The studio is kept to its folder, or else to the present one
    file: Option<PathBuf>,
    /// The address to listen on. The default lets in only this computer
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one [default: 7438, or if that is taken and there is
    /// no --public-url, any free one]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Print the link without opening it in a browser
    #[arg(long)]
    no_open: bool,
    /// The address that guests use, if the server is behind a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Where matches are kept: sqlite:PATH, or postgres://… to share them with other servers
    /// [default: matches.db in your data folder]
    #[arg(long, value_name = "STORE")]
    store: Option<String>,
    /// How much to log on standard error
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LogLevel,
    #[command(flatten)]
    limits: Limits,
}

impl Default for Arguments {
    fn default() -> Self {
        Self::parse_from(["serve"])
    }
}

/// It speaks at once and then serves until it is stopped, so its answer is empty.
pub(in crate::cli) fn execute(arguments: Arguments, as_json: bool) -> Result<Answer, Failure> {
    let Arguments { file, host, port, no_open, public_url, store, log, limits } = arguments;
    let store = store.map(|name| StoreName::parse("--store", &name)).transpose()?;
    let server = Server::bind(Settings { file, host, port, public_url, store, limits, log })?;
    server.run(&|server| greet(server, as_json, no_open)).map_err(Failure::Serving)?;
    Ok(Answer::NONE)
}

/// Serving goes on whether or not anybody reads this.
fn greet(server: &Server, as_json: bool, no_open: bool) {
    let (link, folder, lobby) =
        (server.link(), server.folder().display().to_string(), server.lobby());
    let greeting = if as_json {
        json!({ "link": link, "folder": folder, "lobby": lobby.as_ref().ok() }).to_string()
    } else {
        let matches = lobby.as_ref().map(|lobby| format!("Anyone can play matches at {lobby}\n"));
        format!(
            "The studio is at {link}\nThat link works once, within 15 minutes. Whoever uses it can read and change the \
             scenarios in {}.\n\
             {}Press Ctrl-C to stop.",
            printable(&folder),
            matches.unwrap_or_default(),
        )
    };
    writeln!(stdout(), "{greeting}").ok();
    if let Err(Diagnostic { origin, cause, remedy, .. }) = lobby {
        let why = printable(&format!("{origin}: {cause}; {remedy}"));
        writeln!(stderr(), "warning: The studio works, but this server hosts no matches. {why}")
            .ok();
    }
    if !server.has_app() {
        writeln!(stderr(), "warning: {MISSING_APP}").ok();
    } else if !no_open && open::that_detached(&link).is_err() {
        writeln!(stderr(), "No browser could be started. Open the link yourself.").ok();
    }
}
