//! The outcome of a command that worked.

use super::print::json::Json;

/// What a command has to say, both for people and for programs.
pub(super) struct Answer {
    pub(super) text: String,
    /// Empty if the command has already said all that it has to.
    pub(super) json: Json,
    /// False if Ctrl-C cut the work short, or a report could not be written.
    pub(super) is_complete: bool,
}

impl Answer {
    /// That of a command which spoke as it began, and has nothing to add.
    pub(super) const NONE: Self =
        Self { text: String::new(), json: Json(String::new()), is_complete: true };
}
