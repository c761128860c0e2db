//! `lead` or `follow`: what a seat must play if it can.

use crate::cards::Cards;
use crate::set::Set;

pub struct Duty {
    pub sets: Vec<Set>,
    /// The sets as they were written, to explain a refusal.
    pub texts: Vec<String>,
    /// Whether any set uses `winning`, which is otherwise not worked out.
    pub asks_winning: bool,
    /// Whether any card may always be played.
    pub is_free: bool,
}

impl Duty {
    pub(super) fn new(sets: Vec<Set>, texts: Vec<String>, all: Cards) -> Self {
        let is_free = sets.first().is_none_or(|first| *first == Set::Fixed(all));
        Self { is_free, asks_winning: sets.iter().any(Set::asks_winning), sets, texts }
    }
}
