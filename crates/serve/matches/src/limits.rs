//! What the owner of a server can allow guests.

use clap::value_parser;

/// The limits on matches, each with its flag.
#[derive(Clone, Debug, clap::Parser)]
#[command(next_help_heading = "Limits on matches", about = None, long_about = None)]
pub struct Limits {
    /// Unfinished matches
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub(crate) max_matches: u64,
    /// Open WebSockets, and as many other connections
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub max_sockets: u32,
    /// Bytes in a request or a message, besides any rule file in it
    #[arg(long, value_name = "N", default_value_t = 16 << 10, value_parser = value_parser!(u32).range(256..=1 << 24))]
    pub(crate) max_message_bytes: u32,
    /// Bytes in a pasted rule file, up to 65536; 0 allows none
    #[arg(long, value_name = "N", default_value_t = 16 << 10, value_parser = value_parser!(u32).range(..=ridotto_rules::MOST_BYTES as i64))]
    pub(crate) max_rules_bytes: u32,
    /// Requests waiting in one match's mailbox
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = value_parser!(u32).range(1..=1 << 20))]
    pub(crate) max_mailbox: u32,
    /// The N that a `search:N` bot may have
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub(crate) max_bot_iterations: u32,
    /// Requests and messages a minute from one remote client
    #[arg(long, value_name = "N", default_value_t = 1_200, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_client_requests: u32,
    /// Open connections from one remote client
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub(crate) max_client_sockets: u32,
    /// Bytes that a new match may be able to store, were it played to its greatest length
    #[arg(long, value_name = "N", default_value_t = 5_000_000)]
    pub(crate) max_match_bytes: u64,
    /// Bytes a day that one remote client's new matches may be able to store
    #[arg(long, value_name = "N", default_value_t = 500_000_000, value_parser = value_parser!(u64).range(1..))]
    pub(crate) max_client_bytes: u64,
    /// Delete each match this many days after it has finished [default: never]
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(1..))]
    pub(crate) keep_finished_days: Option<u32>,
    /// How long a match waits for its next player before it is removed
    #[arg(long, value_name = "S", default_value_t = 86_400, value_parser = value_parser!(u32).range(1..))]
    pub(crate) lobby_seconds: u32,
    /// How long a match that nobody is connected to stays in memory. It is for tests
    #[arg(long, hide = true, value_name = "S", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    pub(crate) idle_seconds: u32,
}
