//! What a customer does next: one tree, for seated players and for walkers. Deciding changes nothing.

use super::Reason;
use super::customer::{Activity, Customer, Seated};
use super::mood::Urge;
use crate::scenario::{Moods, Readings};
use crate::{Profile, Time};
use ridotto_house_games::{Cents, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Decision {
    CarryOn,
    /// Follow the profile's rule with this index.
    Switch(usize),
    Stand(Reason),
    Leave(Reason),
}

/// All that a decision may depend on.
pub(super) struct Situation<'a> {
    pub(super) customer: &'a Customer,
    pub(super) profile: &'a Profile,
    pub(super) moods: &'a Moods,
    pub(super) now: Time,
    pub(super) lowest_minimum: Cents,
    /// The unit at which they sit, if they do.
    pub(super) table: Option<TableNow>,
}

#[derive(Clone, Copy)]
pub(super) struct TableNow {
    pub(super) kind: Kind,
    pub(super) is_open: bool,
    pub(super) minimum: Cents,
}

enum Node {
    If {
        holds: Fact,
        then: &'static Node,
        otherwise: &'static Node,
    },
    ByUrge {
        of: Feeling,
        none: &'static Node,
        stand: &'static Node,
        leave: &'static Node,
    },
    /// A branch for each of the profile's rules, and one for when none fires.
    ByRule {
        none: &'static Node,
    },
    Leaf(Decision),
}

#[derive(Clone, Copy)]
enum Fact {
    Broke,
    AtTakeProfit,
    AtStopLoss,
    OutOfTime,
    TableClosed,
    TableTooDear,
}

#[derive(Clone, Copy)]
enum Feeling {
    Frustration,
    Boredom,
}

use Decision::{CarryOn, Leave, Stand};
use Node::{ByRule, ByUrge, If, Leaf};

const ROOT: Node = If { holds: Fact::Broke, then: &Leaf(Leave(Reason::Broke)), otherwise: &PROFIT };
const PROFIT: Node =
    If { holds: Fact::AtTakeProfit, then: &Leaf(Leave(Reason::TakeProfit)), otherwise: &LOSS };
const LOSS: Node =
    If { holds: Fact::AtStopLoss, then: &Leaf(Leave(Reason::StopLoss)), otherwise: &TIME };
const TIME: Node =
    If { holds: Fact::OutOfTime, then: &Leaf(Leave(Reason::Time)), otherwise: &FRUSTRATION };
const FRUSTRATION: Node = ByUrge {
    of: Feeling::Frustration,
    leave: &Leaf(Leave(Reason::Frustrated)),
    stand: &Leaf(Stand(Reason::Frustrated)),
    none: &BOREDOM,
};
const BOREDOM: Node = ByUrge {
    of: Feeling::Boredom,
    leave: &Leaf(Leave(Reason::Bored)),
    stand: &Leaf(Stand(Reason::Bored)),
    none: &CLOSING,
};
const CLOSING: Node =
    If { holds: Fact::TableClosed, then: &Leaf(Stand(Reason::Closed)), otherwise: &PRICE };
const PRICE: Node = If {
    holds: Fact::TableTooDear,
    then: &Leaf(Stand(Reason::TooDear)),
    otherwise: &ByRule { none: &Leaf(CarryOn) },
};

impl Situation<'_> {
    #[inline]
    pub(super) fn decide(&self) -> Decision {
        let mut node = &ROOT;
        loop {
            node = match *node {
                If { holds, then, otherwise } => {
                    if self.holds(holds) {
                        then
                    } else {
                        otherwise
                    }
                }
                ByUrge { of, none, stand, leave } => match self.urge(of) {
                    Urge::None => none,
                    Urge::Stand => stand,
                    Urge::Leave => leave,
                },
                ByRule { none } => match self.first_rule_to_fire() {
                    Some(rule) => return Decision::Switch(rule),
                    None => none,
                },
                Leaf(decision) => return decision,
            };
        }
    }

    fn sitting(&self) -> Option<(&Seated, TableNow)> {
        match &self.customer.activity {
            Activity::Seated(seated) => Some((seated, self.table?)),
            _ => None,
        }
    }

    fn holds(&self, fact: Fact) -> bool {
        let purse = &self.customer.purse;
        match fact {
            Fact::Broke => purse.bankroll() < self.lowest_minimum,
            Fact::AtTakeProfit => purse.has_reached_take_profit(),
            Fact::AtStopLoss => purse.has_reached_stop_loss(),
            Fact::OutOfTime => self.now >= self.customer.out_of_time,
            Fact::TableClosed => self.table.is_some_and(|table| !table.is_open),
            Fact::TableTooDear => self.sitting().is_some_and(|(seated, table)| {
                // They pay the minimum that they sat down to for as long as they can.
                let has_risen = table.minimum > seated.accepted_minimum;
                purse.bankroll() < table.minimum
                    || has_risen
                        && !self.customer.can_afford(self.profile, table.kind, table.minimum)
            }),
        }
    }

    fn urge(&self, feeling: Feeling) -> Urge {
        let feelings = &self.customer.feelings;
        let urge = match feeling {
            Feeling::Frustration => feelings.frustration.urge(self.moods.frustration_marks()),
            Feeling::Boredom => feelings.boredom.urge(self.moods.boredom_marks()),
        };
        if urge == Urge::Stand && self.table.is_none() { Urge::None } else { urge }
    }

    /// Rules are tried after a round, so never before the first of a sitting.
    fn first_rule_to_fire(&self) -> Option<usize> {
        let (seated, table) = self.sitting().filter(|(seated, _)| seated.bets > 0)?;
        let readings = || Readings {
            losses: seated.betting.losses.into(),
            boredom: self.customer.feelings.boredom.level,
            frustration: self.customer.feelings.frustration.level,
            bankroll_ratio: self.customer.purse.ratio(),
            minutes: (self.now - seated.since).minutes(),
        };
        let mut rules = self.profile.keys.rules.iter();
        rules.position(|rule| {
            seated.betting.is_open_to(rule, table.kind) && rule.when.0.holds(&readings())
        })
    }
}
