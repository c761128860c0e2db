//! How likely a seat was to move as it did, with the hand that a world gives it.
//!
//! It may play like `greedy`, like a search, or at random. Each is weighed by how well it explains
//! the seat's moves, so nothing is read into the moves of one that plays at random.

use crate::play::{Deal, Prospects, Step, Table};
use ridotto_rules::cards::each;

/// How often each manner of player is met, and how often it strays from its rule of thumb. These
/// placed hidden cards best, by Brier's score, in searches' deals of three games.
const MANNERS: [(f64, f64); 3] = [(0.3, 0.12), (0.6, 0.6), (0.1, 1.0)];
/// The regret, as a share of a deal's usual margin, that makes a bid a quarter as likely. It best
/// foretold searches' bids at Euchre, and nearly so at Spades and Oh Hell.
const TOLERANCE: f32 = 0.2;
/// How often a search's bid has nothing to do with its prospects.
const WILDNESS: f64 = 0.02;

/// By manner, the chance of the seat's moves so far.
pub(super) struct Likelihood([f64; MANNERS.len()]);

impl Likelihood {
    pub(super) fn new() -> Self {
        Self(MANNERS.map(|(share, _)| share))
    }

    /// Counts in the mover's choice of one of its `moves`.
    pub(super) fn note(&mut self, table: &Table, deal: &Deal, moves: u64, action: u8) {
        if moves.is_power_of_two() {
            return;
        }
        let by_luck = 1.0 / f64::from(moves.count_ones());
        let by_rules_of_thumb = |usual: [u8; 3]| {
            std::array::from_fn(|manner| {
                let (_, straying) = MANNERS[manner];
                straying * by_luck + (1.0 - straying) * f64::from(usual[manner] == action)
            })
        };
        let chances = if deal.step == Step::Playing {
            let shrewd = deal.shrewd(table, moves);
            let greedy =
                if table.rules.rounds.is_empty() { deal.simple_card(table, moves) } else { shrewd };
            by_rules_of_thumb([greedy, shrewd, shrewd])
        } else if let Some(prospects) = deal.prospects(table) {
            // Of a double, or of a contract that was never tried, nothing is known.
            if !prospects[usize::from(action)].is_finite() {
                return;
            }
            by_prospects(&prospects, moves, action, TOLERANCE * table.usual_margin() as f32)
        } else if deal.step == Step::NamingTrump {
            by_rules_of_thumb([deal.usual_choice(table, moves); 3])
        } else {
            return;
        };
        self.0.iter_mut().zip(chances).for_each(|(so_far, chance)| *so_far *= chance);
    }

    pub(super) fn total(&self) -> f64 {
        self.0.iter().sum()
    }
}

/// By manner, the chance of a bid. `greedy` makes the best, and a search one that is nearly as good.
fn by_prospects(prospects: &Prospects, moves: u64, action: u8, tolerance: f32) -> [f64; 3] {
    let best = each(moves).map(|it| prospects[usize::from(it)]).fold(f32::MIN, f32::max);
    let appeal = |bid: u8| {
        let excess = (best - prospects[usize::from(bid)]) / tolerance;
        1.0 / ((1.0 + excess * excess) * (1.0 + excess * excess))
    };
    let by_luck = 1.0 / f64::from(moves.count_ones());
    let share = f64::from(appeal(action) / each(moves).map(appeal).sum::<f32>());
    let search = WILDNESS * by_luck + (1.0 - WILDNESS) * share;
    let ((_, straying), is_best) = (MANNERS[0], prospects[usize::from(action)] == best);
    [straying * search + (1.0 - straying) * f64::from(is_best), search, by_luck]
}
