//! Games being played: a round at any unit, and a lone player's sitting played ahead.

mod round;
mod sitting;

pub(crate) use round::UnitState;
pub(crate) use sitting::play_ahead;
