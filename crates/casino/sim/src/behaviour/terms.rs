//! What a unit offers at one moment.

use ridotto_compile::{CheckedScenario, Game, GroupId, Offer};
use ridotto_games::Cents;
use ridotto_model::Time;

/// A group of units as a customer finds them.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) game: &'a Game,
    pub(crate) offer: &'a Offer,
    pub(crate) is_open: bool,
    pub(crate) is_machine: bool,
    pub(crate) limits: Limits,
}

impl<'a> Terms<'a> {
    #[inline]
    pub(crate) fn at(scenario: &'a CheckedScenario, group: GroupId, time: Time) -> Self {
        let (group, time) = (&scenario.groups[group], scenario.period.in_week(time));
        let (game, offer) = (&scenario.games[group.game], &group.offer);
        let limits =
            Limits { minimum: offer.minimum(time), maximum: offer.max_bet, chip: game.chip };
        Self {
            game,
            offer,
            is_open: group.open.contain(time),
            is_machine: game.manners.is_machine,
            limits,
        }
    }

    /// The first moment after `time` at which a group's terms may be other than they are then.
    pub(crate) fn next_change(scenario: &CheckedScenario, group: GroupId, time: Time) -> Time {
        let (group, in_week) = (&scenario.groups[group], scenario.period.in_week(time));
        let prices = group.offer.priced_hours().map(|hours| hours.unchanged_for(in_week));
        time + prices.fold(group.open.unchanged_for(in_week), Time::min)
    }
}

/// The least and the most that may be staked. Both are multiples of the chip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) minimum: Cents,
    pub(super) maximum: Cents,
    pub(super) chip: Cents,
}

impl Limits {
    /// The stake placed by someone who wants to place `wanted`, and who has at least the minimum.
    #[inline]
    pub(super) fn hold(self, wanted: Cents, bankroll: Cents) -> Cents {
        // These two are shortcuts. A spin nearly always takes the same one as the last, so the
        // processor guesses it and need not wait for the limits.
        if wanted < self.minimum + self.chip {
            return self.minimum;
        }
        if self.chip <= Cents(1) && wanted <= bankroll && wanted <= self.maximum {
            return wanted;
        }
        let most = wanted.min(bankroll).min(self.maximum);
        let odd = most.0 as u64 % self.chip.0.max(1) as u64;
        Cents(most.0 - odd as i64).max(self.minimum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stake_is_the_most_whole_chips_within_every_bound_or_else_the_minimum() {
        for (chip, minimum, maximum) in [(1, 1, 1), (1, 4, 30), (5, 5, 30), (5, 10, 10)] {
            let limits =
                Limits { minimum: Cents(minimum), maximum: Cents(maximum), chip: Cents(chip) };
            for wanted in 0..40 {
                for bankroll in minimum..40 {
                    let allowed = (minimum..=maximum).step_by(chip as usize);
                    let most = allowed.filter(|&stake| stake <= wanted.min(bankroll)).max();
                    let held = limits.hold(Cents(wanted), Cents(bankroll));
                    assert_eq!(held, Cents(most.unwrap_or(minimum)));
                }
            }
        }
    }
}
