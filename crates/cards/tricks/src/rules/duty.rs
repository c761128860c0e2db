//! `lead` or `follow`: what a seat must play if it can.

use crate::set::Set;

pub(crate) struct Duty {
    pub(crate) sets: Vec<Set>,
    /// The sets as they were written, to explain a refusal.
    pub(crate) texts: Vec<String>,
    /// Whether any set uses `winning`, which is otherwise not worked out.
    pub(crate) asks_winning: bool,
}

impl Duty {
    pub(super) fn new(sets: Vec<Set>, texts: Vec<String>) -> Self {
        Self { asks_winning: sets.iter().any(Set::asks_winning), sets, texts }
    }
}
