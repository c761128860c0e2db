//! Boredom and frustration.

use ridotto_floor::{greater, lesser};
use ridotto_games::Cents;
use ridotto_model::{Marks, Moods, Time};
use std::hint::select_unpredictable;
use std::ops::Range;

/// Six hundred tenths of a point must reach 60, though their sum falls a hair short.
const HAIR: f64 = 1e-9;

/// What a mood makes a customer want.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Urge {
    None,
    Stand,
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mood {
    /// From 0 to 100.
    pub(crate) level: f64,
    /// The profile's factor on growth.
    factor: f64,
    /// The lowest level in this sitting.
    calmest: f64,
}

impl Mood {
    fn grow(&mut self, points: f64) {
        self.level = lesser(self.level + points * self.factor, 100.0);
    }

    fn ease(&mut self, points: f64) {
        self.shift(-points);
    }

    #[inline(always)]
    fn shift(&mut self, points: f64) {
        self.level = lesser(greater(self.level + points, 0.0), 100.0);
        self.calmest = lesser(self.calmest, self.level);
    }

    /// Someone who sat down already past the first mark plays on, since moving did not help.
    /// Otherwise they would hop from seat to seat after every round.
    pub(super) fn urge(&self, marks: Marks) -> Urge {
        let level = self.level + HAIR;
        if level >= marks.leave {
            Urge::Leave
        } else if level >= marks.stand && self.calmest + HAIR < marks.stand {
            Urge::Stand
        } else {
            Urge::None
        }
    }

    /// The levels at which this mood is sure to give no urge, as long as it stays among them.
    ///
    /// One who sat down past the first mark has no urge to stand, but regains it by falling below.
    pub(super) fn calm_levels(&self, marks: Marks) -> Range<f64> {
        if self.calmest >= marks.stand {
            marks.stand..marks.leave - 2.0 * HAIR
        } else {
            0.0..marks.stand - 2.0 * HAIR
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Feelings {
    pub(crate) boredom: Mood,
    pub(crate) frustration: Mood,
    /// Changes of unit or strategy so far.
    changes: u32,
}

impl Feelings {
    pub(super) fn new(boredom_factor: f64, frustration_factor: f64) -> Self {
        let calm = |factor| Mood { level: 0.0, factor, calmest: 0.0 };
        Self { boredom: calm(boredom_factor), frustration: calm(frustration_factor), changes: 0 }
    }

    /// A round counts by its length, so that a minute at a slot weighs as much as one at a table.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        moods: &Moods,
        length: Time,
        stake: Cents,
        net: Cents,
        bankroll_ratio: f64,
    ) {
        let minutes = length.minutes();
        self.boredom.grow(moods.boredom_playing * minutes);
        let stakes_won = net.0 as f64 / stake.0 as f64;
        let sting = 1.0 + moods.frustration_low_bankroll * greater(1.0 - bankroll_ratio, 0.0);
        let for_a_loss = moods.frustration_losing * minutes * self.frustration.factor * sting;
        let for_a_win = moods.frustration_winning * minutes;
        // Working out both is quicker than guessing which.
        let for_a_stake = select_unpredictable(net > Cents::ZERO, for_a_win, for_a_loss);
        self.frustration.shift(-stakes_won * for_a_stake);
    }

    pub(super) fn tour(&mut self, moods: &Moods, length: Time) {
        self.boredom.grow(moods.boredom_touring * length.minutes());
        self.frustration.grow(moods.frustration_searching * length.minutes());
    }

    pub(crate) fn wait(&mut self, moods: &Moods, length: Time) {
        self.frustration.grow(moods.frustration_waiting * length.minutes());
    }

    /// A new unit or strategy eases boredom, by less each time.
    pub(super) fn change(&mut self, moods: &Moods) {
        self.boredom.ease(
            (moods.boredom_relief - moods.boredom_relief_fade * f64::from(self.changes)).max(0.0),
        );
        self.changes = self.changes.saturating_add(1);
    }

    pub(super) fn sit_down(&mut self) {
        self.boredom.calmest = self.boredom.level;
        self.frustration.calmest = self.frustration.level;
    }

    pub(super) fn stand_up(&mut self, moods: &Moods) {
        self.frustration.ease(moods.frustration_relief);
    }
}
