//! The rule of thumb for a seat that must take exactly the tricks that it bid.
//!
//! When to take and when to duck is hard to put into rules, so a small network rates each card. It
//! sees only [`signs`] that any such game has, and its weights come from play against itself.

mod signs;
#[cfg(test)]
mod training;

use super::{Deal, Table};
use ridotto_rules::cards::{Card, Cards, each};
use signs::{SIGNS, Signs};
use std::hint::select_unpredictable;

/// The hidden units.
const WIDTH: usize = 16;
type Layer = [f32; WIDTH];

/// What each sign adds to the units, and last what each unit adds to a card's rating.
type Weights = [Layer; SIGNS + 1];

static LEARNED: Weights = include!("weights.txt");

#[inline(always)]
fn with_signs(
    mut units: Layer,
    weights: &Weights,
    signs: impl IntoIterator<Item = usize>,
) -> Layer {
    for sign in signs {
        units.iter_mut().zip(&weights[sign]).for_each(|(unit, weight)| *unit += weight);
    }
    units
}

#[inline(always)]
fn rating(units: &Layer, weights: &Weights) -> f32 {
    let shares: Layer = std::array::from_fn(|unit| {
        (if units[unit] > 0.0 { units[unit] } else { 0.0 }) * weights[SIGNS][unit]
    });
    // Four sums side by side can be vectorised, and one cannot.
    let sums: [f32; 4] = std::array::from_fn(|at| {
        (shares[at] + shares[at + 4]) + (shares[at + 8] + shares[at + 12])
    });
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

impl Deal {
    pub(super) fn card_for_exact_bid(&self, table: &Table, moves: Cards) -> Card {
        self.best_rated(table, moves, &LEARNED)
    }

    #[inline]
    fn best_rated(&self, table: &Table, moves: Cards, weights: &Weights) -> Card {
        let signs = Signs::new(table, self);
        let common = with_signs([0.0; WIDTH], weights, signs.of_position());
        let common = with_signs(common, weights, signs.of_hand());
        let mut best = (f32::MIN, 0);
        for card in each(moves) {
            let rating = rating(&with_signs(common, weights, signs.of_card(card)), weights);
            best = select_unpredictable(rating > best.0, (rating, card), best);
        }
        best.1
    }
}
