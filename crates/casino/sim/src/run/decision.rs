//! What a customer does next: one tree, for seated players and for walkers. Deciding changes nothing.

use super::Reason;
use super::customer::{Activity, Customer, Seated};
use super::mood::Urge;
use crate::scenario::{Moods, Readings};
use crate::{Profile, Time};
use ridotto_games::{Cents, Kind};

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

/// Each kind of node is a type, so the compiler turns the whole tree into straight code.
trait Node {
    fn decide(self, situation: &Situation) -> Decision;
}

/// A leaf.
impl Node for Decision {
    fn decide(self, _: &Situation) -> Decision {
        self
    }
}

struct If<Then, Otherwise> {
    holds: Fact,
    then: Then,
    otherwise: Otherwise,
}

impl<Then: Node, Otherwise: Node> Node for If<Then, Otherwise> {
    #[inline(always)]
    fn decide(self, situation: &Situation) -> Decision {
        if situation.holds(self.holds) {
            self.then.decide(situation)
        } else {
            self.otherwise.decide(situation)
        }
    }
}

struct ByUrge<Calm> {
    of: Feeling,
    leave: Decision,
    stand: Decision,
    none: Calm,
}

impl<Calm: Node> Node for ByUrge<Calm> {
    #[inline(always)]
    fn decide(self, situation: &Situation) -> Decision {
        match situation.urge(self.of) {
            Urge::Leave => self.leave,
            Urge::Stand => self.stand,
            Urge::None => self.none.decide(situation),
        }
    }
}

/// A branch for each of the profile's rules, and one for when none fires.
struct ByRule {
    none: Decision,
}

impl Node for ByRule {
    #[inline(always)]
    fn decide(self, situation: &Situation) -> Decision {
        situation.first_rule_to_fire().map_or(self.none, Decision::Switch)
    }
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

/// The tree, from its last node up to its root.
fn tree() -> impl Node {
    use Decision::{CarryOn, Leave, Stand};
    let rules = ByRule { none: CarryOn };
    let price = If { holds: Fact::TableTooDear, then: Stand(Reason::TooDear), otherwise: rules };
    let closing = If { holds: Fact::TableClosed, then: Stand(Reason::Closed), otherwise: price };
    let boredom = ByUrge {
        of: Feeling::Boredom,
        leave: Leave(Reason::Bored),
        stand: Stand(Reason::Bored),
        none: closing,
    };
    let frustration = ByUrge {
        of: Feeling::Frustration,
        leave: Leave(Reason::Frustrated),
        stand: Stand(Reason::Frustrated),
        none: boredom,
    };
    let time = If { holds: Fact::OutOfTime, then: Leave(Reason::Time), otherwise: frustration };
    let loss = If { holds: Fact::AtStopLoss, then: Leave(Reason::StopLoss), otherwise: time };
    let profit = If { holds: Fact::AtTakeProfit, then: Leave(Reason::TakeProfit), otherwise: loss };
    If { holds: Fact::Broke, then: Leave(Reason::Broke), otherwise: profit }
}

impl Situation<'_> {
    #[inline(always)]
    pub(super) fn decide(&self) -> Decision {
        tree().decide(self)
    }

    fn sitting(&self) -> Option<(&Seated, TableNow)> {
        match &self.customer.activity {
            Activity::Seated(seated) => Some((seated, self.table?)),
            _ => None,
        }
    }

    #[inline(always)]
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

    #[inline(always)]
    fn urge(&self, feeling: Feeling) -> Urge {
        let feelings = &self.customer.feelings;
        let urge = match feeling {
            Feeling::Frustration => feelings.frustration.urge(self.moods.frustration_marks()),
            Feeling::Boredom => feelings.boredom.urge(self.moods.boredom_marks()),
        };
        if urge == Urge::Stand && self.table.is_none() { Urge::None } else { urge }
    }

    /// Rules are tried after a round, so never before the first of a sitting.
    #[inline(always)]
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
