//! A match's totals between deals, and what the win rule makes of them.

use super::{Each, Strain, Table};
use ridotto_rules::{Figures, MOST_TALLIES, Side, Term, WinRule};
use ridotto_turns::{Outcome, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    /// How many deals are finished and count, and how many with those that were thrown in.
    pub(crate) deals: u32,
    pub(crate) dealt: u32,
    /// By side.
    pub(crate) points: Each<i64>,
    pub(crate) tricks: Each<i64>,
    /// By tally, and then by side.
    pub(crate) tallies: [Each<i32>; MOST_TALLIES],
    pub(crate) held_over: i64,
    /// As bits, the sides that made a contract in the last deal.
    pub(crate) makers: u8,
    /// Who led first in the last deal.
    pub(crate) last_first: Option<Seat>,
}

impl Standing {
    /// As if the first side had taken every trick of a deal, with no reward for the feat itself.
    pub(super) fn after_taking_all(table: &Table) -> Self {
        let scoring = &table.rules.scoring;
        let in_play = if table.rules.dealing.draw {
            table.seating.size() / table.players()
        } else {
            table.hand_after(0)
        };
        let (tricks, contract) = (in_play as i64, table.contract(Strain::default()));
        let cards = contract.points_of(table.seating.cards);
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
                let mut totals = Figures::default();
                for (side, slot) in merits[..sides.len()].iter_mut().enumerate() {
                    totals[Term::Points] = self.points[side] as f64;
                    totals[Term::Tricks] = self.tricks[side] as f64;
                    let merit = merit.value(&totals);
                    *slot =
                        if merit.is_nan() { -FURTHEST } else { merit.clamp(-FURTHEST, FURTHEST) };
                }
            }
            WinRule::Custom(ranking) => {
                let totals = sides.iter().zip(self.points).zip(self.tricks);
                let totals: Vec<_> = totals
                    .map(|((seats, points), tricks)| Side::new(seats, points, tricks))
                    .collect();
                merits
                    .iter_mut()
                    .zip(ranking(&totals))
                    .for_each(|(merit, place)| *merit = -(place as f64));
            }
        }
        // A side that goes out wins, even from behind.
        let best = merits.iter().copied().fold(-FURTHEST, f64::max);
        for side in (0..sides.len()).filter(|&side| self.has_gone_out(table, side)) {
            merits[side] = best + 1.0;
        }
        merits
    }

    /// Whether it has reached the target by making a contract, where nothing less will do.
    fn has_gone_out(&self, table: &Table, side: usize) -> bool {
        let length = table.rules.length;
        length.must_make && self.makers >> side & 1 == 1 && length.is_reached_by(self.points[side])
    }

    /// Gives each side its share of what its tallies will score when they come round.
    pub(crate) fn foresee_tallies(&mut self, table: &Table) {
        for (tally, counts) in table.rules.scoring.tallies.iter().zip(self.tallies) {
            let shares = self.points.iter_mut().zip(counts);
            shares.for_each(|(points, count)| {
                *points += i64::from(count) * tally.points / tally.every
            });
        }
    }

    /// How far a side is ahead of the mean of the others.
    pub(crate) fn margin(merits: &[f64], side: usize) -> f64 {
        merits.iter().map(|other| merits[side] - other).sum::<f64>() / (merits.len() - 1) as f64
    }

    /// By side, how many did better. The side of a seat that forfeited comes last.
    pub(super) fn places(&self, table: &Table, forfeited: Option<Seat>) -> Each<usize> {
        let mut merits = self.merits(table);
        if let Some(seat) = forfeited {
            merits[usize::from(table.seating.side_of[seat])] = f64::NEG_INFINITY;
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
        let has_lone_leader =
            || self.places(table, None)[..sides].iter().filter(|&&it| it == 0).count() == 1;
        let is_at_target = |side: usize| length.is_reached_by(self.points[side]);
        let has_lost = |side: usize| length.lose_at.is_some_and(|least| self.points[side] <= least);
        let is_decided = || match length.must_make && !(0..sides).any(has_lost) {
            true => (0..sides).any(|side| self.has_gone_out(table, side)),
            false => {
                (0..sides).any(|side| is_at_target(side) || has_lost(side)) && has_lone_leader()
            }
        };
        self.deals >= table.most_deals() || (self.deals > 0 && is_decided())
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
