//! Reads, checks and explains the rule file of a trick-taking game. It plays nothing.
//!
//! A [`Draft`] is checked into [`Rules`]. No particular game is known here.
//!
//! A release build does not optimise this crate, since a file is read once. What play calls often is
//! `#[inline]`, and so is optimised with the play.
//!
//! Internal to Ridotto: nothing here is a stable interface.

#![allow(missing_docs, reason = "most is public only for the play, under names that say it all")]

pub mod cards;
mod deck;
mod explain;
mod file;
mod formula;
mod lacks;
mod order;
mod set;

pub use deck::folded;
pub use explain::Section;
pub use file::*;
pub use formula::{Figures, Formula, Line, Term, typeset};
pub use order::CardOrder;
pub use set::{Scene, Set};
