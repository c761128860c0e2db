//! Games being played: a round at any unit, and a lone player's sitting played ahead.

mod jackpots;
mod round;
mod sitting;

pub(crate) use jackpots::Jackpots;
pub(crate) use round::UnitState;
pub(crate) use sitting::play_ahead;
