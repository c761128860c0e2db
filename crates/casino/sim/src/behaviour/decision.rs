//! What a customer does next: one tree, for seated players and for walkers. Deciding changes nothing.

use super::mood::Urge;
use super::{Gambler, Habits, Seated, Terms};
use crate::Reason;
use ridotto_games::Cents;
use std::ops::Range;

use ridotto_model::{Readings, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Decision {
    CarryOn,
    /// Follow the profile's rule with this index.
    Switch(usize),
    Stand(Reason),
    Leave(Reason),
}

impl Gambler {
    /// `seat` is where they sit and on what terms, if they do.
    pub(crate) fn decide(
        &self,
        habits: &Habits,
        now: Time,
        seat: Option<(&Seated, &Terms)>,
    ) -> Decision {
        use Decision::{CarryOn, Leave, Stand, Switch};
        let Self { purse, feelings, .. } = self;
        if purse.bankroll() < habits.lowest_minimum {
            return Leave(Reason::Broke);
        }
        if purse.has_reached_take_profit() {
            return Leave(Reason::TakeProfit);
        }
        if purse.has_reached_stop_loss() {
            return Leave(Reason::StopLoss);
        }
        if now >= self.out_of_time {
            return Leave(Reason::Time);
        }
        match feelings.frustration.urge(habits.moods.frustration_marks()) {
            Urge::Leave => return Leave(Reason::Frustrated),
            Urge::Stand if seat.is_some() => return Stand(Reason::Frustrated),
            _ => {}
        }
        match feelings.boredom.urge(habits.moods.boredom_marks()) {
            Urge::Leave => return Leave(Reason::Bored),
            Urge::Stand if seat.is_some() => return Stand(Reason::Bored),
            _ => {}
        }
        let Some((seated, terms)) = seat else { return CarryOn };
        if !terms.is_open {
            return Stand(Reason::Closed);
        }
        if self.finds_too_dear(habits, seated, terms) {
            return Stand(Reason::TooDear);
        }

        self.first_rule_to_fire(habits, now, seated, terms).map_or(CarryOn, Switch)
    }

    /// They pay the minimum that they sat down to for as long as they can.
    fn finds_too_dear(&self, habits: &Habits, seated: &Seated, terms: &Terms) -> bool {
        let minimum = terms.limits.minimum;
        let has_risen = minimum > seated.accepted_minimum;
        self.purse.bankroll() < minimum
            || has_risen && !self.can_afford(habits.profile, terms.game.kind, minimum)
    }

    /// Rules are tried after a round, so never before the first of a sitting.
    fn first_rule_to_fire(
        &self,
        habits: &Habits,
        now: Time,
        seated: &Seated,
        terms: &Terms,
    ) -> Option<usize> {
        if seated.bets() == 0 {
            return None;
        }
        let readings = Readings {
            losses: seated.betting.losses as f64,
            boredom: self.feelings.boredom.level,
            frustration: self.feelings.frustration.level,
            bankroll_ratio: self.purse.ratio(),
            minutes: (now - seated.since).minutes(),
        };
        habits.profile.rules.iter().position(|rule| {
            seated.betting.is_open_to(rule, terms.game.kind) && rule.when.holds(&readings)
        })
    }
}

/// Bounds within which a seated player is sure to carry on. Testing them is quicker than deciding.
pub(crate) struct Contentment {
    bankroll: Range<Cents>,
    pub(crate) until: Time,
    frustration: Range<f64>,
    /// Play never eases it, so it needs no lower bound.
    boredom: f64,
}

impl Contentment {
    /// For a player who has chosen to carry on. Make new bounds once these are crossed, or the terms change.
    pub(crate) fn of(gambler: &Gambler, habits: &Habits, seated: &Seated, terms: &Terms) -> Self {
        let Range { start, end } = gambler.purse.between_limits();
        let may_switch = habits
            .profile
            .rules
            .iter()
            .any(|rule| seated.betting.is_open_to(rule, terms.game.kind));
        let is_plain = !may_switch && terms.limits.minimum <= seated.accepted_minimum;
        Self {
            bankroll: start.max(terms.limits.minimum)..if is_plain { end } else { Cents::ZERO },
            until: gambler.out_of_time,
            frustration: gambler.feelings.frustration.calm_levels(habits.moods.frustration_marks()),
            boredom: gambler.feelings.boredom.calm_levels(habits.moods.boredom_marks()).end,
        }
    }

    /// Whether all but the time are within them.
    #[inline(always)]
    pub(crate) fn holds_for(&self, Gambler { purse, feelings, .. }: &Gambler) -> bool {
        self.bankroll.contains(&purse.bankroll())
            && self.frustration.contains(&feelings.frustration.level)
            && feelings.boredom.level < self.boredom
    }
}
