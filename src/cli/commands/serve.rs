//! `ridotto serve`

use crate::cli::{Answer, Failure};
use clap::Parser;
use ridotto_server::{MISSING_APP, Server};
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
    /// The port to listen on; 0 takes any free one [default: 7438, if that is free]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Print the link without opening it in a browser
    #[arg(long)]
    no_open: bool,
}

impl Default for Arguments {
    fn default() -> Self {
        Self::parse_from(["serve"])
    }
}

/// It speaks at once and then serves until it is stopped, so its answer is empty.
pub(in crate::cli) fn execute(arguments: Arguments, as_json: bool) -> Result<Answer, Failure> {
    let server = Server::bind(arguments.file.as_deref(), &arguments.host, arguments.port)?;
    let (link, folder) = (server.link(), server.folder().display().to_string());
    let greeting = if as_json {
        json!({ "link": link, "folder": folder }).to_string()
    } else {
        format!(
            "The studio is at {link}\nWhoever has that link can read and change the scenarios in {}.\n\
             Press Ctrl-C to stop.",
            printable(&folder)
        )
    };
    // Serving goes on whether or not anybody reads this.
    writeln!(stdout(), "{greeting}").ok();
    if !server.has_app() {
        writeln!(stderr(), "warning: {MISSING_APP}").ok();
    } else if !arguments.no_open && open::that_detached(&link).is_err() {
        writeln!(stderr(), "No browser could be started. Open the link yourself.").ok();
    }
    server.run().map_err(Failure::Serving)?;
    Ok(Answer { text: String::new(), json: serde_json::Value::Null, is_complete: true })
}
