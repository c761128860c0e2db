//! The sums behind every figure. Money is in cents: whole for what changed hands, finer for the rest.

use crate::{Played, Reason};
use serde::{Deserialize, Serialize};

/// The sums of bets.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Play {
    pub(super) rounds: u64,
    pub(super) bets: u64,
    pub(super) bets_won: u64,
    pub(super) handle: i128,
    pub(super) drop: i128,
    pub(super) win: i128,
    pub(super) theo: f64,
    pub(super) tax: f64,
    pub(super) tax_on_theo: f64,
    pub(super) comps: f64,
    pub(super) free_play: f64,
}

impl Play {
    pub(super) fn new(sums: &Played, tax_rate: f64, comps_rate: f64) -> Self {
        Self {
            rounds: sums.bets - sums.bets_alongside,
            bets: sums.bets,
            bets_won: sums.bets_won,
            handle: sums.handle.0.into(),
            drop: sums.drop.0.into(),
            win: (-sums.net.0).into(),
            theo: sums.theo,
            tax: -sums.net.0 as f64 * tax_rate,
            tax_on_theo: sums.theo * tax_rate,
            comps: sums.theo * comps_rate,
            free_play: sums.free_play.0 as f64,
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.bets += other.bets;
        self.bets_won += other.bets_won;
        self.handle += other.handle;
        self.drop += other.drop;
        self.win += other.win;
        self.theo += other.theo;
        self.tax += other.tax;
        self.tax_on_theo += other.tax_on_theo;
        self.comps += other.comps;
        self.free_play += other.free_play;
    }
}

/// The sums for one unit, profile or hour, or for several of them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Books {
    pub(super) play: Play,
    pub(super) costs: f64,
    pub(super) seat_hours: f64,
    pub(super) open_seat_hours: f64,
    /// Sittings that ended, and their whole length.
    pub(super) sittings: u64,
    pub(super) sitting_minutes: f64,
    pub(super) arrivals: u64,
    /// Visits that ended, by reason, and their whole length, win and theo.
    pub(super) departures: [u64; Reason::TO_LEAVE.len()],
    pub(super) visit_minutes: f64,
    pub(super) visit_win: i128,
    pub(super) visit_theo: f64,
    /// At an hour's end.
    pub(super) present: u64,
    pub(super) bankrolls: i128,
}

impl Books {
    pub(super) fn add(&mut self, other: &Self) {
        self.play.add(&other.play);
        self.costs += other.costs;
        self.seat_hours += other.seat_hours;
        self.open_seat_hours += other.open_seat_hours;
        self.sittings += other.sittings;
        self.sitting_minutes += other.sitting_minutes;
        self.arrivals += other.arrivals;
        self.departures.iter_mut().zip(other.departures).for_each(|(ours, theirs)| *ours += theirs);
        self.visit_minutes += other.visit_minutes;
        self.visit_win += other.visit_win;
        self.visit_theo += other.visit_theo;
        self.present += other.present;
        self.bankrolls += other.bankrolls;
    }
}

impl<B: std::borrow::Borrow<Books>> std::iter::Sum<B> for Books {
    fn sum<I: Iterator<Item = B>>(parts: I) -> Self {
        let mut sum = Self::default();
        parts.for_each(|part| sum.add(part.borrow()));
        sum
    }
}

/// The sums for searches of one kind that met one cause.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Searches {
    pub(super) count: u64,
    pub(super) given_up: u64,
    pub(super) minutes: f64,
}

impl Searches {
    pub(super) fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.given_up += other.given_up;
        self.minutes += other.minutes;
    }
}
