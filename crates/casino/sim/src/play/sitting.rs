//! A lone player's rounds, played one after another ahead of the clock.
//!
//! This is exact. They own their stream of luck and their machine remembers nothing, so only the
//! clock can touch them. Each spin goes through the same steps as a round does.

use super::UnitState;
use crate::Observer;
use crate::behaviour::{Customer, Decision, Habits, Terms};
use ridotto_games::Wheel;
use ridotto_model::Time;
use std::ops::Range;

/// Plays a round at the start of `stretch`, and then each one in it for which the customer would
/// carry on as they are. The terms must hold all through it. Returns when the last round ends.
#[inline(never)]
pub(crate) fn play_ahead(
    (customer, unit, wheel): (&mut Customer, &mut UnitState, &Wheel),
    (habits, terms): (&Habits, &Terms),
    stretch: Range<Time>,
    events: &mut dyn Observer,
) -> Time {
    let (id, length, follows_bets) =
        (customer.id, terms.game.round_length(1), events.follows_bets());
    let Some((seated, gambler)) = customer.at_play() else { return stretch.start };
    let mut time = stretch.start;
    loop {
        let mut wager = [seated.wager(gambler, terms)];
        wheel.spin(&mut wager, &mut gambler.luck);
        let theo = wheel.theo(&wager[0]);
        seated.settle(gambler, (habits, terms), (wager[0], theo), length);
        unit.rounds += 1;
        if follows_bets {
            events.observe(time, &seated.placed(id, unit.rounds, &wager[0], theo));
        }
        time += length;
        if time >= stretch.end
            || gambler.decide(habits, time, Some((seated, terms))) != Decision::CarryOn
        {
            return time;
        }
    }
}
