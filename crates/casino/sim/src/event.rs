//! What a run tells its observers.

use ridotto_compile::{DoorId, ProfileId, SeatId, UnitId};
use ridotto_floor::Point;
use ridotto_games::{Bet, Cents, Kind};
use ridotto_model::{Strategy, Time};

/// A customer's number: their place in the order of arrival, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CustomerId(pub u64);

/// Hears a run's events in the order of their times, those of the warm-up too.
///
/// What it asks to hear changes nothing in the run.
pub trait Observer {
    /// Hears one event.
    fn observe(&mut self, time: Time, event: &Event);

    /// Whether it wants [`Event::Bet`]. There are hundreds of those to a visit.
    fn follows_bets(&self) -> bool {
        false
    }

    /// Whether it wants [`Event::Moved`], likewise.
    fn follows_walkers(&self) -> bool {
        false
    }

    /// A hint that it may soon hear of play at a unit.
    fn prefetch(&self, _: UnitId) {}
}

impl<A: Observer, B: Observer> Observer for (&mut A, &mut B) {
    #[inline]
    fn observe(&mut self, time: Time, event: &Event) {
        self.0.observe(time, event);
        self.1.observe(time, event);
    }

    fn follows_bets(&self) -> bool {
        self.0.follows_bets() || self.1.follows_bets()
    }

    fn follows_walkers(&self) -> bool {
        self.0.follows_walkers() || self.1.follows_walkers()
    }

    fn prefetch(&self, unit: UnitId) {
        self.0.prefetch(unit);
        self.1.prefetch(unit);
    }
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are their names")]
pub enum Event {
    /// Somebody came to a door. `choice` is the summed weight of the free seats at their favourite
    /// kind, or `None` if they could take no seat there even if it were free.
    Arrived {
        customer: CustomerId,
        profile: ProfileId,
        door: DoorId,
        bankroll: Cents,
        favourite: Kind,
        choice: Option<f64>,
    },
    /// A walker took a step.
    Moved { customer: CustomerId, to: Point },
    /// A search that did not find a seat at first sight is over.
    Searched(Search),
    /// Somebody sat down.
    Sat { customer: CustomerId, unit: UnitId, seat: SeatId },
    /// A bet was placed and settled, at the start of its round.
    Bet(PlacedBet),
    /// One customer's bets were added up, as they are when a sitting or an hour ends.
    Played { customer: CustomerId, profile: ProfileId, unit: UnitId, sums: Played },
    /// A sitting ended, or the run did.
    Stood(Sitting),
    /// A visit ended, or the run did.
    Left(Visit),
    /// A counted hour ended. `bankrolls` is the cents that those present hold.
    HourEnded { hour: usize, present: usize, bankrolls: i128 },
    /// An hour ended, counted or not, with so many cents on the jackpots' meters.
    Owed(f64),
}

/// One bet and how it came out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct PlacedBet {
    pub customer: CustomerId,
    pub unit: UnitId,
    /// The unit's count of its rounds, from 1.
    pub round: u64,
    pub strategy: Strategy,
    /// Its place among the game's bets.
    pub bet: Bet,
    pub stake: Cents,
    /// The customer's gain.
    pub net: Cents,
    /// What the house expected to win, in cents.
    pub theo: f64,
}

/// The sums of some bets, all in one sitting and one hour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct Played {
    /// The start of that hour, or of the sitting if that is later.
    pub since: Time,
    pub bets: u64,
    pub bets_won: u64,
    /// The bets that were not the first in their round.
    pub bets_alongside: u64,
    pub handle: Cents,
    /// Cash bought in.
    pub drop: Cents,
    /// The customer's gain.
    pub net: Cents,
    /// What the house expected to win, in cents.
    pub theo: f64,
    /// The share of each stake that they would have made, had there been no minimum.
    pub willing: f64,
    /// What they were given on arrival, if these are their first bets.
    pub free_play: Cents,
}

/// One stay in one seat.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct Sitting {
    pub customer: CustomerId,
    pub profile: ProfileId,
    pub unit: UnitId,
    pub seat: SeatId,
    pub sat: Time,
    pub bets: u64,
    /// Where wagers stand over rolls, the mean money on the layout.
    pub mean_at_risk: Option<Cents>,
    /// The customer's gain.
    pub net: Cents,
    pub reason: Reason,
}

/// One customer's stay in the casino.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct Visit {
    pub customer: CustomerId,
    pub profile: ProfileId,
    pub arrived: Time,
    pub bankroll_start: Cents,
    pub bankroll_end: Cents,
    /// What the house expected to win from all of their bets, in cents.
    pub theo: f64,
    pub sittings: u64,
    pub reason: Reason,
}

/// Demand for one kind of game that was not met at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    /// What was wanted.
    pub kind: Kind,
    /// Why there was no seat, at the last look that found none.
    pub cause: Cause,
    /// The time spent with no seat in sight.
    pub fruitless: Time,
    /// Whether the customer went on to another kind, or home, without playing this one.
    pub gave_up: bool,
}

/// Why a search found no seat. A later cause is nearer to having found one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Cause {
    /// No unit of the kind was open.
    Closed,
    /// Every open one had too high a minimum.
    TooDear,
    /// Every seat that they could afford was taken.
    Full,
    /// The floor has no such game, or the free seats were too far off to notice.
    NotFound,
}

impl Cause {
    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Closed => "closed",
            Self::TooDear => "too-dear",
            Self::Full => "full",
            Self::NotFound => "not-found",
        }
    }
}

/// Why a sitting or a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Short of the lowest minimum on the floor.
    Broke,
    /// Won as much as they hoped to.
    TakeProfit,
    /// Lost as much as they meant to risk.
    StopLoss,
    /// Out of time.
    Time,
    /// Frustrated by losses, or by finding no seat.
    Frustrated,
    /// Bored.
    Bored,
    /// The unit closed. This ends only a sitting.
    Closed,
    /// The minimum came to be more than they would or could pay. This ends only a sitting.
    TooDear,
    /// The run ended first.
    StillInside,
}

impl Reason {
    /// Those that end a visit, in the order in which they are weighed.
    pub(crate) const TO_LEAVE: [Self; 6] =
        [Self::Broke, Self::TakeProfit, Self::StopLoss, Self::Time, Self::Frustrated, Self::Bored];

    /// Its name in logs and reports, such as `take-profit`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Broke => "broke",
            Self::TakeProfit => "take-profit",
            Self::StopLoss => "stop-loss",
            Self::Time => "time",
            Self::Frustrated => "frustrated",
            Self::Bored => "bored",
            Self::Closed => "closed",
            Self::TooDear => "too-dear",
            Self::StillInside => "still-inside",
        }
    }
}
