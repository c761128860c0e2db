//! The part of a customer that bets change, and the habits that steer it.

use super::mood::Feelings;
use super::purse::Purse;
use ridotto_chance::Stream;
use ridotto_compile::{CheckedScenario, ProfileId};
use ridotto_games::{Cents, Kind};
use ridotto_model::{Moods, Profile, Stake, Time};

/// What all who share a profile go by.
#[derive(Clone, Copy)]
pub(crate) struct Habits<'a> {
    pub(crate) profile: &'a Profile,
    pub(crate) moods: &'a Moods,
    /// Whoever has less is broke. Zero on a floor without games.
    pub(crate) lowest_minimum: Cents,
}

impl<'a> Habits<'a> {
    pub(crate) fn of(scenario: &'a CheckedScenario, profile: ProfileId) -> Self {
        let (profile, moods) = (&scenario.profiles[profile].keys, &scenario.model.moods);
        Self { profile, moods, lowest_minimum: scenario.lowest_minimum }
    }
}

#[derive(Clone)]
pub(crate) struct Gambler {
    pub(crate) purse: Purse,
    pub(crate) feelings: Feelings,
    pub(crate) out_of_time: Time,
    /// Decides games that they play alone, so that their luck follows them from machine to machine.
    pub(crate) luck: Stream,
}

impl Gambler {
    /// Multiplies what is left of their stay.
    pub(super) fn stretch_stay(&mut self, factor: f64, now: Time) {
        self.out_of_time = now + Time(((self.out_of_time - now).0 as f64 * factor) as i64);
    }

    /// Whether they would sit down to this minimum at this kind of game.
    #[inline(always)]
    pub(crate) fn can_afford(&self, profile: &Profile, kind: Kind, minimum: Cents) -> bool {
        let bankroll = self.purse.bankroll();
        let is_within_stretch = |stake: &Stake| {
            minimum.0 as f64 <= profile.stretch * stake.sizing().with(bankroll).0 as f64 + 1e-6
        };
        minimum <= bankroll && profile.stake.get(kind).is_none_or(is_within_stretch)
    }
}
