//! What a deal is worth to each side.

use super::{Deal, Each, Standing, Step, Table};
use crate::rules::Sweep;
use ridotto_turns::Seat;

impl Standing {
    /// Counts a finished deal in.
    pub(crate) fn add(&mut self, table: &Table, deal: &Deal) {
        for (side, score) in deal.scores(table).into_iter().enumerate() {
            self.points[side] += score;
            self.tricks[side] += i64::from(deal.tricks[side]);
        }
        self.deals += 1;
        self.last_first = deal.first.map(Seat::from);
    }
}

impl Deal {
    /// By side, the sum so far of its cards, tricks, last trick and melds.
    pub(crate) fn sums(&self, table: &Table) -> Each<i64> {
        let (scoring, seating, trumps) = (&table.rules.scoring, &table.seating, self.trumps(table));
        let mut sums = Each::default();
        for (side, sum) in sums[..seating.sides.len()].iter_mut().enumerate() {
            *sum =
                trumps.points_of(self.taken[side]) + scoring.trick * i64::from(self.tricks[side]);
        }
        for seat in 0..seating.players {
            sums[seating.side_of[seat]] += i64::from(self.meld_points[seat]);
        }
        if self.step == Step::Done {
            sums[seating.side_of[self.taker()]] += scoring.last_trick;
        }
        sums
    }

    /// By side, its score for a finished deal.
    pub(crate) fn scores(&self, table: &Table) -> Each<i64> {
        let scoring = &table.rules.scoring;
        let (mut all, _) = self.ungraded_scores(table);
        for (score, &taken) in all[..table.seating.sides.len()].iter_mut().zip(&self.taken) {
            *score = scoring
                .all_tricks
                .filter(|_| taken == self.gathered)
                .unwrap_or_else(|| scoring.graded(*score));
        }
        all
    }

    /// The side that swept a finished deal.
    pub(crate) fn sweeper(&self, table: &Table) -> Option<usize> {
        self.ungraded_scores(table).1
    }

    /// By side, its sum once swept and divided; and the side that swept.
    #[inline]
    fn ungraded_scores(&self, table: &Table) -> (Each<i64>, Option<usize>) {
        let scoring = &table.rules.scoring;
        let mut all = self.sums(table);
        let scores = &mut all[..table.seating.sides.len()];
        let mut sweeper = self.taker_of_every_prize(table).map(|sweep| hand_over(scores, sweep));
        if scoring.divide_by > 1 {
            let total = scores.iter().sum::<i64>().div_euclid(scoring.divide_by);
            scores.iter_mut().for_each(|score| *score = score.div_euclid(scoring.divide_by));
            if scoring.last_takes_remainder && sweeper.is_none() {
                scores[table.seating.side_of[self.taker()]] += total - scores.iter().sum::<i64>();
            }
        }
        if scoring.sweep == Some(Sweep::LoneScore) {
            sweeper = lone_score(scores).map(|sweep| hand_over(scores, sweep));
        }
        (all, sweeper)
    }

    /// That side and those prizes' points, where the rules make it a sweep.
    fn taker_of_every_prize(&self, table: &Table) -> Option<(usize, i64)> {
        let (scoring, trumps) = (&table.rules.scoring, self.trumps(table));
        let prizes = trumps.prizes & self.gathered;
        if scoring.sweep != Some(Sweep::EveryPrize) || prizes == 0 {
            return None;
        }
        let side = self.taken.iter().position(|taken| taken & prizes == prizes)?;
        let last_trick = scoring.last_trick.max(0);
        let is_whole = last_trick == 0 || table.seating.side_of[self.taker()] == side;
        is_whole.then(|| (side, trumps.points_of(prizes) + last_trick))
    }
}

/// The only side with a score above zero, and that score.
fn lone_score(scores: &[i64]) -> Option<(usize, i64)> {
    let mut scorers = scores.iter().copied().enumerate().filter(|&(_, score)| score > 0);
    scorers.next().filter(|_| scorers.next().is_none())
}

/// Moves a side's points to each of the others, and returns that side.
fn hand_over(scores: &mut [i64], (sweeper, points): (usize, i64)) -> usize {
    for (side, score) in scores.iter_mut().enumerate() {
        *score += if side == sweeper { -points } else { points };
    }
    sweeper
}
