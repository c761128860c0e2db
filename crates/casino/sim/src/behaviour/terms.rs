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
        let most = wanted.min(bankroll).min(self.maximum);
        // Most spins are in single cents, and a division is slow.
        let odd =
            if self.chip <= Cents(1) { 0 } else { (most.0 as u64 % self.chip.0 as u64) as i64 };
        Cents(most.0 - odd).max(self.minimum)
    }
}
