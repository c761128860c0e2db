//! Counts a finished deal into a match's totals.

use super::{Deal, Each, Standing, Table};
use ridotto_rules::{Figures, Line, Term};
use ridotto_turns::Seat;

/// One line of a score sheet.
pub(crate) struct Entry<'t> {
    /// As bits. Each of them scores it, or a team of them scores it once.
    pub(crate) seats: u8,
    pub(crate) points: i64,
    pub(crate) reason: Reason<'t>,
}

pub(crate) enum Reason<'t> {
    /// A side's points, with no formula.
    Points,
    /// A line of `result`, or of `each_player`.
    Line(&'t Line),
    /// A line of `worth`. It is no score itself.
    Part(&'t Line),
    /// A tally of this name has come round.
    Tally(&'t str),
    /// Points are kept for the next deal's winners. They are no score yet.
    Kept,
    /// Points that were kept from earlier deals.
    HeldOver,
}

impl Standing {
    #[inline]
    pub(crate) fn add(&mut self, table: &Table, deal: &Deal) {
        self.add_noting(table, deal, &mut |_| {});
    }

    /// Gives each of the seating's sides' scores, unless the deal does not count.
    pub(crate) fn add_noting<'t>(
        &mut self,
        table: &'t Table,
        deal: &Deal,
        note: &mut dyn FnMut(Entry<'t>),
    ) -> Option<Each<i64>> {
        let (scoring, teams) = (&table.rules.scoring, &table.seating.sides);
        self.dealt += 1;
        self.makers = 0;
        if deal.auction.is_thrown_in {
            let counts = self.dealt - self.deals > table.most_thrown_in();
            self.deals += u32::from(counts);
            return counts.then(Each::default);
        }
        let (points, _) = deal.points(table);
        let formulas = &deal.terms(table).formulas;
        let mut scores = Each::default();
        if !formulas.give_the_score() {
            for (team, seats) in teams.iter().enumerate() {
                scores[team] = points[deal.sides.of(seats[0])];
                note(Entry { seats: bits(seats), points: scores[team], reason: Reason::Points });
            }
        }
        let has_formulas = formulas.give_the_score() || formulas.made.is_some();
        if has_formulas || !scoring.tallies.is_empty() || scoring.hold_over.is_some() {
            let figures = deal.side_figures(table, &points);
            deal.apply_formulas(table, &figures, &mut scores, note);
            self.carry_over(table, deal, &figures, &mut scores, note);
        }
        let mut tricks = Each::<i64>::default();
        (0..table.players())
            .for_each(|seat| tricks[deal.sides.of(seat)] += i64::from(deal.tricks[seat]));
        for (team, seats) in teams.iter().enumerate() {
            self.points[team] += scores[team];
            self.tricks[team] += tricks[deal.sides.of(seats[0])];
        }
        self.deals += 1;
        self.last_first = deal.first.map(Seat::from);
        Some(scores)
    }

    /// Keeps the tallies, the points that are held over, and who made a contract.
    fn carry_over<'t>(
        &mut self,
        table: &'t Table,
        deal: &Deal,
        figures: &Each<Figures>,
        scores: &mut Each<i64>,
        note: &mut dyn FnMut(Entry<'t>),
    ) {
        let (scoring, teams) = (&table.rules.scoring, &table.seating.sides);
        for (team, seats) in teams.iter().enumerate() {
            let figures = &figures[deal.sides.of(seats[0])];
            self.makers |= u8::from(figures[Term::Made] * figures[Term::Attacking] > 0.0) << team;
            for (tally, counts) in scoring.tallies.iter().zip(&mut self.tallies) {
                let count =
                    (i64::from(counts[team]) + tally.add.amount(figures).unwrap_or(0)).max(0);
                let points = count / tally.every * tally.points;
                (counts[team], scores[team]) =
                    ((count % tally.every) as i32, scores[team] + points);
                if points != 0 {
                    note(Entry { seats: bits(seats), points, reason: Reason::Tally(&tally.name) });
                }
            }
        }
        let sides = figures[..deal.sides.count.into()].iter();
        let kept: i64 = sides.filter_map(|it| scoring.hold_over.as_ref()?.amount(it)).sum();
        if kept != 0 {
            self.held_over += kept;
            return note(Entry { seats: 0, points: kept, reason: Reason::Kept });
        }
        let best = scores[..teams.len()].iter().copied().max();
        let winners = || (0..teams.len()).filter(|&team| Some(scores[team]) == best);
        let side = |team: usize| deal.sides.of(teams[team][0]);
        if self.held_over != 0
            && winners().all(|team| Some(side(team)) == winners().map(side).next())
        {
            let points = std::mem::take(&mut self.held_over);
            for team in Vec::from_iter(winners()) {
                scores[team] += points;
                note(Entry { seats: bits(&teams[team]), points, reason: Reason::HeldOver });
            }
        }
    }
}

impl Deal {
    fn apply_formulas<'t>(
        &self,
        table: &'t Table,
        figures: &Each<Figures>,
        scores: &mut Each<i64>,
        note: &mut dyn FnMut(Entry<'t>),
    ) {
        let (formulas, teams) = (&self.terms(table).formulas, &table.seating.sides);
        for (side, figures) in figures[..self.sides.count.into()].iter().enumerate() {
            let seats = self.sides.seats(table, side);
            // Only a sheet needs the parts, and defenders' seldom mean anything.
            for line in formulas.worth.iter().filter(|_| figures[Term::Defending] == 0.0) {
                let points = line.amount(figures);
                points
                    .into_iter()
                    .for_each(|points| note(Entry { seats, points, reason: Reason::Part(line) }));
            }
            let Some((line, points)) = Line::first(&formulas.result, figures) else { continue };
            note(Entry { seats, points, reason: Reason::Line(line) });
            let own = (0..teams.len()).filter(|&team| self.sides.of(teams[team][0]) == side);
            own.for_each(|team| scores[team] += points);
        }
        for seat in (0..table.players()).filter(|_| !formulas.each_player.is_empty()) {
            let figures = self.seat_figures(table, seat, figures[self.sides.of(seat)]);
            if let Some((line, points)) = Line::first(&formulas.each_player, &figures) {
                scores[usize::from(table.seating.side_of[seat])] += points;
                note(Entry { seats: 1 << seat, points, reason: Reason::Line(line) });
            }
        }
    }

    /// Whether the declarer's side did what `made` asks, if there is such a thing.
    pub(crate) fn is_made(&self, table: &Table) -> Option<bool> {
        let side = self.terms(table).formulas.made.as_ref().and(self.sides.attack())?;
        Some(self.side_figures(table, &self.points(table).0)[side][Term::Made] > 0.0)
    }

    /// How far this finished deal alone would put a seat ahead.
    pub(super) fn lead_of(&self, table: &Table, seat: Seat) -> f64 {
        let mut standing = Standing::default();
        standing.add(table, self);
        standing.foresee_tallies(table);
        let merits = standing.merits(table);
        Standing::margin(&merits[..table.seating.sides.len()], table.seating.side_of[seat].into())
    }
}

fn bits(seats: &[Seat]) -> u8 {
    seats.iter().fold(0, |all, seat| all | 1 << seat)
}
