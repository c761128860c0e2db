//! The books of a long run, put together from those of single days.

use super::Ledger;
use super::books::{Books, Play, Searches};
use ridotto_compile::CheckedScenario;
use std::sync::Arc;

/// Books count in whole numbers, so an average is held as the sum of this many runs.
const RUNS: u32 = 100_000;

impl Ledger {
    /// The books of an average run, with the luck taken out, so that its win is its theo.
    ///
    /// Each of `days` holds runs of one day on the same floor. With it go the hours at which such a
    /// day starts, each with how much of one it stands for. The sums by day are left empty.
    pub fn composed<'a>(
        scenario: Arc<CheckedScenario>,
        days: impl Iterator<Item = (&'a Self, Vec<(usize, f64)>)>,
    ) -> Self {
        let mut whole = Self { runs: RUNS, ..Self::new(scenario) };
        whole.overheads *= f64::from(RUNS);
        whole.owed = whole.owed.map(|cents| cents * f64::from(RUNS));
        for books in whole.units.iter_mut().chain(&mut whole.hours) {
            books.costs *= f64::from(RUNS);
            books.open_seat_hours *= f64::from(RUNS);
        }
        for (day, uses) in days {
            let scale = f64::from(RUNS) / f64::from(day.runs);
            let add = |ours: &mut [Books], theirs: &[Books], weight: f64| {
                ours.iter_mut()
                    .zip(theirs)
                    .for_each(|(ours, theirs)| ours.add(&theirs.expected(weight * scale)));
            };
            uses.iter()
                .for_each(|&(hour, weight)| add(&mut whole.hours[hour..], &day.hours, weight));
            let weight: f64 = uses.iter().map(|(_, weight)| weight).sum();
            add(&mut whole.units.raw, &day.units.raw, weight);
            add(&mut whole.profiles.raw, &day.profiles.raw, weight);
            for (&cause, searches) in &day.searches {
                whole.searches.entry(cause).or_default().add(&searches.times(weight * scale));
            }
            whole.crowding.add(&day.crowding);
        }
        whole
    }
}

impl Books {
    /// A multiple of their play and their visits, with theo in place of win.
    fn expected(&self, weight: f64) -> Self {
        let count = |count: u64| (count as f64 * weight).round() as u64;
        let cents = |cents: f64| (cents * weight).round() as i128;
        let play = &self.play;
        Self {
            play: Play {
                rounds: count(play.rounds),
                bets: count(play.bets),
                bets_won: count(play.bets_won),
                handle: cents(play.handle as f64),
                drop: cents(play.drop as f64),
                win: cents(play.theo),
                theo: play.theo * weight,
                tax: play.tax_on_theo * weight,
                tax_on_theo: play.tax_on_theo * weight,
                comps: play.comps * weight,
                free_play: play.free_play * weight,
            },
            costs: 0.0,
            seat_hours: self.seat_hours * weight,
            open_seat_hours: 0.0,
            sittings: count(self.sittings),
            sitting_minutes: self.sitting_minutes * weight,
            arrivals: count(self.arrivals),
            departures: self.departures.map(count),
            visit_minutes: self.visit_minutes * weight,
            visit_win: cents(self.visit_theo),
            visit_theo: self.visit_theo * weight,
            present: count(self.present),
            bankrolls: cents(self.bankrolls as f64),
        }
    }
}

impl Searches {
    fn times(&self, weight: f64) -> Self {
        let [count, given_up] =
            [self.count, self.given_up].map(|it| (it as f64 * weight).round() as u64);
        Self { count, given_up, minutes: self.minutes * weight }
    }
}
