//! A match's totals between deals, and what the win rule makes of them.

use super::{Each, Table};
use crate::rules::{Side, WinRule};
use ridotto_turns::{Outcome, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    /// How many deals are finished.
    pub(crate) deals: u32,
    /// By side.
    pub(crate) points: Each<i64>,
    pub(crate) tricks: Each<i64>,
    /// Who led first in the last deal.
    pub(crate) last_first: Option<Seat>,
}

impl Standing {
    /// As if the first side had taken every trick of a deal, with no reward for the feat itself.
    pub(super) fn after_taking_all(table: &Table) -> Self {
        let scoring = &table.rules.scoring;
        let tricks = (table.in_play() / table.players()) as i64;
        let cards = table.rules.trumps[0].points_of(table.seating.cards);
        let sum = cards + tricks * scoring.trick + scoring.last_trick;
        let mut standing =
            Self { points: Each::default().map(|none| scoring.graded(none)), ..Self::default() };
        (standing.points[0], standing.tricks[0]) =
            (scoring.graded(sum.div_euclid(scoring.divide_by)), tricks);
        standing
    }

    /// By side, a finite number that is higher the better it is placed.
    pub(crate) fn merits(&self, table: &Table) -> Each<f64> {
        /// Where a division by zero lands.
        const FURTHEST: f64 = 1e30;
        let sides = &table.seating.sides;
        let mut merits = [-FURTHEST; _];
        match &table.rules.wins {
            WinRule::Formula { merit, .. } => {
                for (side, slot) in merits[..sides.len()].iter_mut().enumerate() {
                    let merit = merit.value(self.points[side] as f64, self.tricks[side] as f64);
                    *slot =
                        if merit.is_nan() { -FURTHEST } else { merit.clamp(-FURTHEST, FURTHEST) };
                }
            }
            WinRule::Custom(ranking) => {
                let totals = sides.iter().zip(self.points).zip(self.tricks);
                let totals: Vec<_> = totals
                    .map(|((seats, points), tricks)| Side { seats, points, tricks })
                    .collect();
                merits
                    .iter_mut()
                    .zip(ranking(&totals))
                    .for_each(|(merit, place)| *merit = -(place as f64));
            }
        }
        merits
    }

    /// By side, how many did better. The side of a seat that forfeited comes last.
    pub(super) fn places(&self, table: &Table, forfeited: Option<Seat>) -> Each<usize> {
        let mut merits = self.merits(table);
        if let Some(seat) = forfeited {
            merits[table.seating.side_of[seat]] = f64::NEG_INFINITY;
        }
        let (merits, mut places) = (&merits[..table.seating.sides.len()], Each::default());
        for (place, own) in places.iter_mut().zip(merits) {
            *place = merits.iter().filter(|&other| other > own).count();
        }
        places
    }

    /// Whether the match is over.
    pub(crate) fn is_final(&self, table: &Table) -> bool {
        let (length, sides) = (table.rules.length, table.seating.sides.len());
        let has_one_leader = || {
            let merits = self.merits(table);
            let best = merits[..sides].iter().copied().fold(f64::MIN, f64::max);
            merits[..sides].iter().filter(|&&merit| merit == best).count() == 1
        };
        let is_at_target = self.points[..sides].iter().any(|&points| length.is_reached_by(points));
        self.deals >= length.most_deals || (self.deals > 0 && is_at_target && has_one_leader())
    }

    pub(crate) fn outcome(&self, table: &Table, forfeited: Option<Seat>) -> Outcome {
        let by_side = self.places(table, forfeited);
        let places = table.by_seat(&by_side);
        Outcome {
            winners: (0..table.players()).filter(|&seat| places[seat] == 0).collect(),
            scores: table.by_seat(&self.points),
            is_draw: by_side[..table.seating.sides.len()]
                .iter()
                .filter(|&&place| place == 0)
                .count()
                > 1,
            places,
            forfeited,
        }
    }
}
