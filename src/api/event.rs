//! A run's events, with names in place of the engine's indices.

use crate::Reason;
use ridotto_compile::{CheckedScenario, UnitId};
use ridotto_sim::Event as Inner;

/// Something that happened in a run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Somebody came to a door.
    #[non_exhaustive]
    Arrived {
        /// Their number, from 1 in the order of arrival.
        customer: u64,
        /// The name of their profile.
        profile: &'a str,
        /// The door's id.
        door: &'a str,
        /// What they brought.
        bankroll: f64,
    },
    /// A walker took a step.
    #[non_exhaustive]
    Moved {
        /// Who.
        customer: u64,
        /// Where they now are.
        to: [f64; 2],
    },
    /// Somebody sat down.
    #[non_exhaustive]
    Sat {
        /// Who.
        customer: u64,
        /// The unit's id.
        unit: &'a str,
        /// Which of its seats, from 0.
        seat: usize,
    },
    /// A bet was placed and settled, at the start of its round.
    #[non_exhaustive]
    Bet {
        /// Whose.
        customer: u64,
        /// The unit's id.
        unit: &'a str,
        /// The unit's count of its rounds, from 1.
        round: u64,
        /// `flat`, `martingale` or `oscars-grind`.
        strategy: &'a str,
        /// The opening stake.
        stake: f64,
        /// The customer's gain.
        net: f64,
        /// What the house expected to win.
        theo: f64,
    },
    /// A sitting ended. Those under way when the run ends do so with [`Reason::StillInside`].
    #[non_exhaustive]
    Stood {
        /// Whose.
        customer: u64,
        /// The unit's id.
        unit: &'a str,
        /// Why.
        reason: Reason,
    },
    /// A visit ended. Those under way when the run ends do so with [`Reason::StillInside`].
    #[non_exhaustive]
    Left {
        /// Whose.
        customer: u64,
        /// What they took with them.
        bankroll: f64,
        /// Why.
        reason: Reason,
    },
}

impl<'a> Event<'a> {
    /// `None` for the events that only the ledger needs.
    pub(crate) fn named(event: &Inner, scenario: &'a CheckedScenario) -> Option<Self> {
        let unit_id = |unit: UnitId| scenario.units[unit].id.as_str();
        Some(match *event {
            Inner::Arrived { customer, profile, door, bankroll, .. } => Self::Arrived {
                customer: customer.0,
                profile: &scenario.profiles[profile].name,
                door: &scenario.doors[door].id,
                bankroll: bankroll.amount(),
            },
            Inner::Moved { customer, to } => Self::Moved { customer: customer.0, to: [to.x, to.y] },
            Inner::Sat { customer, unit, seat } => Self::Sat {
                customer: customer.0,
                unit: unit_id(unit),
                seat: (seat.0 - scenario.units[unit].seats.start.0) as usize,
            },
            Inner::Bet(bet) => Self::Bet {
                customer: bet.customer.0,
                unit: unit_id(bet.unit),
                round: bet.round,
                strategy: bet.strategy.name(),
                stake: bet.stake.amount(),
                net: bet.net.amount(),
                theo: bet.theo / 100.0,
            },
            Inner::Stood(sitting) => Self::Stood {
                customer: sitting.customer.0,
                unit: unit_id(sitting.unit),
                reason: sitting.reason,
            },
            Inner::Left(visit) => Self::Left {
                customer: visit.customer.0,
                bankroll: visit.bankroll_end.amount(),
                reason: visit.reason,
            },
            Inner::Searched(_)
            | Inner::Played { .. }
            | Inner::HourEnded { .. }
            | Inner::Owed(_) => return None,
        })
    }
}
