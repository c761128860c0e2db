//! Who wins a match: the formula of `wins`, or a function in its place.

use super::reading::within;
use crate::formula::{Formula, Parser, Place};
use crate::lacks::Lacks;
use ridotto_syntax::{Faults, Path, TextFault};
use ridotto_turns::Seat;
use std::sync::Arc;

/// A team, or a seat that plays alone, with its totals for the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Side<'a> {
    /// Its seats.
    pub seats: &'a [Seat],
    /// The sum of its deal scores.
    pub points: i64,
    /// How many tricks it has taken.
    pub tricks: i64,
}

impl<'a> Side<'a> {
    #[doc(hidden)]
    pub fn new(seats: &'a [Seat], points: i64, tricks: i64) -> Self {
        Self { seats, points, tricks }
    }
}

/// Gives each side its place: lower is better, and equal is a tie.
pub type Ranking = Arc<dyn Fn(&[Side<'_>]) -> Vec<usize> + Send + Sync>;

pub enum WinRule {
    /// The side with the highest value of the formula wins. `lowest` has been turned into a sign.
    Formula {
        text: String,
        merit: Formula,
    },
    Custom(Ranking),
}

impl WinRule {
    pub(super) fn read(text: &str, faults: &mut Faults) -> Option<Self> {
        let path = Path::of("match").join("wins");
        let merit =
            Self::merit(text).map_err(|fault| faults.add_unfiltered(within(path, fault))).ok()?;
        Some(Self::Formula { text: text.trim().to_owned(), merit })
    }

    fn merit(text: &str) -> Result<Formula, TextFault> {
        let start = text.len() - text.trim_start().len();
        let word =
            text[start..].split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let end = start + word.len();
        let is_lowest = word.eq_ignore_ascii_case("lowest");
        if !is_lowest && !word.eq_ignore_ascii_case("highest") {
            return Err(TextFault::new(
                start..end,
                "`wins` must start with `highest` or `lowest`",
                "write one such as `highest points`",
            ));
        }
        let formula =
            Parser { place: Place::Match, lacks: &Lacks::default() }.number_from(text, end)?;
        Ok(if is_lowest { Formula::Apply(|it| -it, Box::new(formula)) } else { formula })
    }
}
