//! Looking into a run between steps. Only `adjust` changes anything.

use super::customer::{Activity, Customer};
use super::decision::Decision;
use super::{Casino, CustomerId, Reason};
use crate::scenario::{adjustable, is_in_range};
use crate::{Strategy, Time};
use ridotto_crowd::Point;
use ridotto_games::{Cents, Kind};

/// One of the people inside.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct Person {
    pub id: CustomerId,
    pub profile: usize,
    pub bankroll: Cents,
    /// None while they wait for room at the door.
    pub at: Option<Point>,
    pub is_seated: bool,
}

/// All that can be said of one customer.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct Portrait {
    pub id: CustomerId,
    pub profile: usize,
    pub arrived: Time,
    pub out_of_time: Time,
    pub brought: Cents,
    pub bankroll: Cents,
    pub boredom: f64,
    pub frustration: f64,
    pub favourite: Kind,
    /// A phrase, such as "Playing at wheel".
    pub doing: String,
    /// While they are seated: their strategy, and their bet or blackjack skill.
    pub play: Option<(Strategy, String)>,
    /// Their last decision other than to carry on, in words and with its reason.
    pub decided: (Time, String),
}

/// One unit at present.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct UnitNow {
    pub is_open: bool,
    pub minimum: Cents,
    pub players: Vec<CustomerId>,
    /// Seat-hours since the start: those open, and those of the sittings that have not ended.
    pub open_seat_hours: f64,
    pub running_seat_hours: f64,
}

impl Casino {
    /// Everyone who has arrived and not left.
    pub fn people(&self) -> impl Iterator<Item = Person> {
        self.customers.iter().map(|(body, customer)| Person {
            id: customer.id,
            profile: customer.profile,
            bankroll: customer.purse.bankroll(),
            at: self.crowd.find(body),
            is_seated: matches!(customer.activity, Activity::Seated(_)),
        })
    }

    /// One customer, if they are inside.
    pub fn portrait(&self, id: CustomerId) -> Option<Portrait> {
        let (_, customer) = self.customers.iter().find(|(_, customer)| customer.id == id)?;
        let play = match &customer.activity {
            Activity::Seated(seated) => {
                let rules = &self.scenario.games[self.scenario.units[seated.unit].game].rules;
                Some((seated.betting.strategy, rules.bets()[usize::from(seated.bet.0)].clone()))
            }
            _ => None,
        };
        Some(Portrait {
            id,
            profile: customer.profile,
            arrived: customer.arrived,
            out_of_time: customer.out_of_time,
            brought: customer.purse.brought(),
            bankroll: customer.purse.bankroll(),
            boredom: customer.feelings.boredom.level,
            frustration: customer.feelings.frustration.level,
            favourite: customer.favourite,
            doing: self.doing(customer),
            play,
            decided: self.last_decision(customer),
        })
    }

    /// The unit with this index in the scenario.
    pub fn unit(&self, index: usize) -> UnitNow {
        let (unit, period) = (&self.scenario.units[index], &self.scenario.period);
        let open = &self.scenario.offers[unit.offer].open;
        let open_since = |since: Time| {
            let [from, to] = [since, self.now].map(|time| period.in_week(time.max(Time::ZERO)));
            open.between(from, to).hours()
        };
        let players = || self.seating.players(unit).map(|body| &self.customers[body]);
        // The end of a run reports every sitting, so none is left running.
        let running = players().filter_map(|player| player.sitting(Reason::StillInside));
        let running = running.filter(|_| !self.is_over());
        UnitNow {
            is_open: open.contain(period.in_week(self.now)),
            minimum: self.scenario.games[unit.game].minimum(period.in_week(self.now)),
            players: players().map(|player| player.id).collect(),
            open_seat_hours: open_since(Time::ZERO) * unit.seats.len() as f64,
            running_seat_hours: running.map(|sitting| open_since(sitting.sat)).sum(),
        }
    }

    /// The keys of `[movement]` that `adjust` can change, with their present values.
    pub fn adjustable(&self) -> Vec<(&'static str, f64)> {
        adjustable(&mut self.crowd.movement()).map(|(key, value)| (key, *value)).into()
    }

    /// Changes how the crowd walks, and says whether it did. The run then differs from its seed's.
    pub fn adjust(&mut self, key: &str, value: f64) -> bool {
        let mut movement = self.crowd.movement();
        for (name, setting) in adjustable(&mut movement) {
            if name == key && is_in_range(key, value) {
                *setting = value;
            }
        }
        let is_change = movement != self.crowd.movement();
        if is_change {
            self.crowd.set_movement(movement);
        }
        is_change
    }

    fn doing(&self, customer: &Customer) -> String {
        let id = |unit: usize| &self.scenario.units[unit].id;
        match customer.activity {
            Activity::Pausing => "Waiting at the door".into(),
            Activity::Touring { .. } => format!("Looking for a {} seat", customer.favourite.name()),
            Activity::Approaching { seat } => {
                format!("Walking to {}", id(self.seating.unit_of(seat)))
            }
            Activity::Seated(ref seated) => {
                let unit = &self.scenario.units[seated.unit];
                let quorum = self.scenario.games[unit.game].quorum;
                let is_short = self.seating.players(unit).count() < quorum;
                format!(
                    "{} at {}",
                    if is_short { "Waiting for players" } else { "Playing" },
                    unit.id
                )
            }
            Activity::Leaving(_) => "Walking to the exit".into(),
        }
    }

    fn last_decision(&self, customer: &Customer) -> (Time, String) {
        let (time, decision) = customer.decided.unwrap_or((customer.arrived, Decision::CarryOn));
        let words = match decision {
            Decision::CarryOn => "Came in to play, and has had no reason to stop".into(),
            Decision::Switch(index) => {
                let rule = &self.scenario.profiles[customer.profile].keys.rules[index];
                format!("Switched to {}, by rule {} of their profile", rule.to.name(), index + 1)
            }
            Decision::Stand(reason) => format!("Left a seat for another: {}", reason.in_words()),
            Decision::Leave(reason) => format!("Chose to go home: {}", reason.in_words()),
        };
        (time, words)
    }
}

impl Reason {
    fn in_words(self) -> &'static str {
        match self {
            Self::Broke => "broke, with too little for any game",
            Self::TakeProfit => "won enough to take the profit",
            Self::StopLoss => "lost as much as they meant to risk",
            Self::Time => "out of time",
            Self::Frustrated => "frustrated",
            Self::Bored => "bored",
            Self::Closed => "the unit closed",
            Self::TooDear => "the minimum was too dear",
            Self::StillInside => "the run ended",
        }
    }
}
