//! What a deal comes to for each side: its points, and the figures that formulas ask about.

use super::{Deal, Each, Step, Table};
use ridotto_rules::cards::{Cards, each, set_of};
use ridotto_rules::{Figures, Sweep, Term};
use ridotto_turns::Seat;

impl Deal {
    /// The untaken talon and the discards, where they count for the declarer.
    fn laid_away(&self, table: &Table) -> Cards {
        if !table.rules.scoring.counts_talon {
            return 0;
        }
        let talon = if self.is_talon_taken {
            0
        } else {
            set_of(self.layout[self.talon(table)].iter().copied())
        };
        self.discarded.iter().fold(talon, |all, cards| all | cards)
    }

    /// The cards that count for a seat so far.
    #[inline]
    fn won(&self, table: &Table, seat: Seat) -> Cards {
        let is_due = self.step == Step::Done && self.sides.declarer == Some(seat as u8);
        self.taken[seat] | if is_due { self.laid_away(table) } else { 0 }
    }

    #[inline]
    fn meld_points(&self, table: &Table, seat: Seat) -> i64 {
        self.melds(table, seat, false).map(|(.., points)| points).sum()
    }

    /// A seat's sum so far of its cards, tricks and last trick.
    #[inline]
    pub(crate) fn takings(&self, table: &Table, seat: Seat) -> i64 {
        let scoring = &table.rules.scoring;
        let has_last = self.step == Step::Done && self.gathered != 0 && self.taker() == seat;
        self.contract(table).points_of(self.won(table, seat))
            + scoring.trick * i64::from(self.tricks[seat])
            + if has_last { scoring.last_trick } else { 0 }
    }

    /// By side, its points in a finished deal; and the side that swept it.
    #[inline]
    pub(crate) fn points(&self, table: &Table) -> (Each<i64>, Option<usize>) {
        let scoring = &table.rules.scoring;
        let (mut all, mut taken) = (Each::<i64>::default(), Each::<Cards>::default());
        for seat in 0..table.players() {
            all[self.sides.of(seat)] += self.takings(table, seat) + self.meld_points(table, seat);
            taken[self.sides.of(seat)] |= self.taken[seat];
        }
        let points = &mut all[..self.sides.count.into()];
        let mut sweeper =
            self.taker_of_every_prize(table, &taken).map(|sweep| hand_over(points, sweep));
        if scoring.divide_by > 1 {
            let total = points.iter().sum::<i64>().div_euclid(scoring.divide_by);
            points.iter_mut().for_each(|score| *score = score.div_euclid(scoring.divide_by));
            if scoring.last_takes_remainder && sweeper.is_none() {
                points[self.sides.of(self.taker())] += total - points.iter().sum::<i64>();
            }
        }
        if scoring.sweep == Some(Sweep::LoneScore) {
            sweeper = lone_score(points).map(|sweep| hand_over(points, sweep));
        }
        for (score, taken) in points.iter_mut().zip(taken) {
            *score = scoring
                .all_tricks
                .filter(|_| taken == self.gathered)
                .unwrap_or_else(|| scoring.graded(*score));
        }
        (all, sweeper)
    }

    /// That side and those prizes' points, where the rules make it a sweep.
    fn taker_of_every_prize(&self, table: &Table, taken: &Each<Cards>) -> Option<(usize, i64)> {
        let (scoring, contract) = (&table.rules.scoring, self.contract(table));
        let prizes = contract.prizes & self.gathered;
        if scoring.sweep != Some(Sweep::EveryPrize) || prizes == 0 {
            return None;
        }
        let side = taken.iter().position(|taken| taken & prizes == prizes)?;
        let last_trick = scoring.last_trick.max(0);
        let is_whole = last_trick == 0 || self.sides.of(self.taker()) == side;
        is_whole.then(|| (side, contract.points_of(prizes) + last_trick))
    }

    /// Those that are the same for everyone.
    fn common_figures(&self, table: &Table) -> Figures {
        let (mut figures, seats) = (Figures::default(), 0..table.players());
        let held = self.held[usize::from(self.leader)].count_ones();
        let bids = || seats.clone().filter_map(|seat| self.bid_of(table, seat));
        let top = self.top_rung(table).map(|rung| rung.number);
        figures[Term::Hand] = if held == 0 { self.opening.hand.into() } else { held.into() };
        figures[Term::Bid] = top.unwrap_or(0) as f64;
        figures[Term::AllBids] = bids().sum::<i64>() as f64;
        figures[Term::HighestBid] = top.or_else(|| bids().max()).unwrap_or(0) as f64;
        figures[Term::Players] = table.players() as f64;
        figures[Term::Deal] = self.opening.number.into();
        figures[Term::Value] = self.terms(table).value as f64;
        figures[Term::Doubling] = (1 << self.auction.doubles).into();
        figures.set(Term::NoTrumps, self.strain.trump == table.rules.deck.no_suit());
        figures.set(Term::TookTalon, self.is_talon_taken);
        figures
    }

    /// The mover's, while bidding or choosing a contract.
    pub(super) fn bidder_figures(&self, table: &Table) -> Figures {
        let mut figures = self.common_figures(table);
        let opponents =
            (0..table.players()).filter(|&seat| !self.sides.are_together(seat, self.turn()));
        figures.theirs[Term::Bid as usize] = figures[Term::Bid]
            + opponents.filter_map(|seat| self.bid_of(table, seat)).sum::<i64>() as f64;
        figures.set(Term::Dealer, self.turn == self.opening.dealer);
        figures
    }

    /// Adds one seat's own share of a finished deal to some figures.
    fn add_share(&self, table: &Table, seat: Seat, figures: &mut Figures) {
        let scene = self.scene_under(table, self.strain, self.gathered);
        let honours = table.rules.scoring.honours.iter();
        let honours = honours.map(|(set, points)| {
            points * i64::from((set.cards(&scene) & self.won(table, seat)).count_ones())
        });
        let melds = self.meld_points(table, seat);
        figures[Term::Points] += (self.takings(table, seat) + melds) as f64;
        figures[Term::Tricks] += f64::from(self.tricks[seat]);
        figures[Term::Melds] += melds as f64;
        figures[Term::Honours] += honours.sum::<i64>() as f64;
        figures[Term::Bid] += self.bid_of(table, seat).unwrap_or(0) as f64;
        figures[Term::Dealer] += f64::from(usize::from(self.opening.dealer) == seat);
        figures[Term::Declarer] += f64::from(self.sides.declarer == Some(seat as u8));
    }

    /// By side, those of a finished deal in which the sides have these points.
    pub(super) fn side_figures(&self, table: &Table, points: &Each<i64>) -> Each<Figures> {
        let (formulas, attack) = (&self.terms(table).formulas, self.sides.attack());
        let mut common = self.common_figures(table);
        common.set(Term::Alone, self.sides.is_alone(table));
        if let Some(side) = attack {
            let seats = self.sides.seats(table, side);
            let cards = each(seats.into())
                .fold(self.laid_away(table), |all, it| all | self.held[usize::from(it)]);
            common[Term::Matadors] =
                self.contract(table).order.matadors(cards, table.seating.cards) as f64;
        }
        let mut all = [common; _];
        (0..table.players())
            .for_each(|seat| self.add_share(table, seat, &mut all[self.sides.of(seat)]));
        let sides = &mut all[..self.sides.count.into()];
        for (side, figures) in sides.iter_mut().enumerate() {
            figures[Term::Points] = points[side] as f64;
            figures.set(Term::Attacking, attack == Some(side));
            figures.set(Term::Defending, attack.is_some_and(|attack| attack != side));
        }
        for term in Term::OF_SIDES {
            // `worth` comes last, and may ask about all the others.
            for figures in sides.iter_mut().filter(|_| term == Term::Worth) {
                let is_vulnerable =
                    table.rules.scoring.vulnerable.as_ref().is_some_and(|it| it.holds(figures));
                figures.set(Term::Vulnerable, is_vulnerable);
                figures[term] =
                    formulas.worth.iter().filter_map(|line| line.amount(figures)).sum::<i64>()
                        as f64;
            }
            let total: f64 = sides.iter().map(|figures| figures[term] - common[term]).sum();
            sides
                .iter_mut()
                .for_each(|it| it.theirs[term as usize] = total - it[term] + 2.0 * common[term]);
        }
        let is_made =
            formulas.made.as_ref().zip(attack).is_some_and(|(made, side)| made.holds(&sides[side]));
        sides.iter_mut().for_each(|figures| figures.set(Term::Made, is_made));
        all
    }

    /// One seat's: those of its side, but for what it took, bid and was itself.
    pub(super) fn seat_figures(&self, table: &Table, seat: Seat, mut figures: Figures) -> Figures {
        for term in
            [Term::Points, Term::Tricks, Term::Melds, Term::Honours, Term::Dealer, Term::Declarer]
        {
            figures[term] = 0.0;
        }
        figures[Term::Bid] = self.top_rung(table).map_or(0.0, |rung| rung.number as f64);
        self.add_share(table, seat, &mut figures);
        figures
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
