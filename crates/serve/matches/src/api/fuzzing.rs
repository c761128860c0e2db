//! The way in for `fuzz/targets/socket.rs`. Tests compile it too, so that it keeps in step.

use super::extract::parse;
use crate::error::{Code, Refused};
use crate::journal;
use crate::wire::{Hello, MoveRequest};
use serde_json::Value;

/// Reads bytes as a socket's first message and as a later one. Gives the move, or the refusal.
pub fn read_socket_message(message: &[u8]) -> Result<Value, String> {
    parse::<Hello>(message, Code::Malformed).ok();
    let request = parse::<MoveRequest>(message, Code::Malformed);
    request.map(|it| it.action).map_err(|error| journal::line(&Refused { error, id: None }))
}
