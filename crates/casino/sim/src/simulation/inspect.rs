//! Looking into a run between steps. Only `adjust` changes anything.

use super::Simulation;
use crate::behaviour::{Activity, Customer, Decision};
use crate::people::People;
use crate::{CustomerId, Ledger, Reason};
use ridotto_compile::{ProfileId, UnitId};
use ridotto_floor::Point;
use ridotto_games::{Cents, Kind};
use ridotto_model::{Scenario, Strategy, Time};

/// One of the people inside.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the rest are their names")]
pub struct Person {
    pub id: CustomerId,
    pub profile: ProfileId,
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
    pub profile: ProfileId,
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

impl Simulation {
    /// The books as they stand, given the ledger that has heard the run so far. It lacks the bets
    /// of those who are still in their seats, back to the top of the hour.
    pub fn books_so_far(&self, ledger: &Ledger) -> Ledger {
        let mut books = ledger.clone();
        let customers = self.house.people.customers.iter();
        customers.for_each(|(_, customer)| customer.tell_play(self.now, &mut books));
        books
    }

    /// Everyone who has arrived and not left.
    pub fn people(&mut self) -> impl Iterator<Item = Person> {
        let People { customers, travel, .. } = &mut self.house.people;
        customers.iter().map(|(who, customer)| Person {
            id: customer.id,
            profile: customer.profile,
            bankroll: customer.gambler.purse.bankroll(),
            at: travel.position(who),
            is_seated: customer.seated().is_some(),
        })
    }

    /// One customer, if they are inside.
    pub fn portrait(&self, id: CustomerId) -> Option<Portrait> {
        let (_, customer) =
            self.house.people.customers.iter().find(|(_, customer)| customer.id == id)?;
        let play = match &customer.activity {
            Activity::Seated(seated) => {
                let game = self.scenario.game_at(seated.unit);
                Some((seated.betting.strategy, game.ways[usize::from(seated.bet.0)].clone()))
            }
            _ => None,
        };
        Some(Portrait {
            id,
            profile: customer.profile,
            arrived: customer.arrived,
            out_of_time: customer.gambler.out_of_time,
            brought: customer.gambler.purse.brought(),
            bankroll: customer.gambler.purse.bankroll(),
            boredom: customer.gambler.feelings.boredom.level,
            frustration: customer.gambler.feelings.frustration.level,
            favourite: customer.favourite,
            doing: self.doing(customer),
            play,
            decided: self.last_decision(customer),
        })
    }

    /// One unit at present.
    pub fn unit(&self, id: UnitId) -> UnitNow {
        let (unit, period) = (&self.scenario.units[id], &self.scenario.period);
        let open = &self.scenario.groups[unit.group].open;
        let open_since = |since: Time| {
            let [from, to] = [since, self.now].map(|time| period.in_week(time.max(Time::ZERO)));
            open.between(from, to).hours()
        };
        let People { customers, seating, .. } = &self.house.people;
        let players = || seating.players(unit).map(|who| &customers[who]);
        // The end of a run reports every sitting, so none is left running.
        let running = players().filter_map(Customer::seated).filter(|_| !self.is_over());
        UnitNow {
            is_open: open.contain(period.in_week(self.now)),
            minimum: self.scenario.groups[unit.group].offer.minimum(period.in_week(self.now)),
            players: players().map(|player| player.id).collect(),
            open_seat_hours: open_since(Time::ZERO) * unit.seat_count() as f64,
            running_seat_hours: running.map(|seated| open_since(seated.since)).sum(),
        }
    }

    /// The keys of `[movement]` that `adjust` can change to some effect, with their present values.
    pub fn adjustable(&self) -> Vec<(&'static str, f64)> {
        let mut keys =
            Vec::from(self.movement.clone().adjustable().map(|(key, value)| (key, *value)));
        keys.retain(|&(key, _)| key == "max_speed" || !self.scenario.is_timed());
        keys
    }

    /// Changes how the crowd walks, and says whether it did. The run then differs from its seed's.
    pub fn adjust(&mut self, key: &str, value: f64) -> bool {
        let setting = self.movement.adjustable().into_iter().find(|(name, _)| *name == key);
        let setting =
            setting.filter(|(_, now)| **now != value && Scenario::allows_movement(key, value));
        let Some((_, setting)) = setting else { return false };
        *setting = value;
        self.house.people.travel.set_movement(self.movement.steering());
        true
    }

    fn doing(&self, customer: &Customer) -> String {
        let id = |unit: UnitId| &self.scenario.units[unit].id;
        match customer.activity {
            Activity::Pausing => "Waiting at the door".into(),
            Activity::Touring { .. } => format!("Looking for a {} seat", customer.favourite.name()),
            Activity::Approaching { seat, .. } => {
                format!("Walking to {}", id(self.house.people.seating.seats[seat].unit))
            }
            Activity::Seated(ref seated) => {
                let unit = &self.scenario.units[seated.unit];
                let quorum = self.scenario.games[unit.game].quorum;
                let is_short = self.house.people.seating.players(unit).count() < quorum;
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
