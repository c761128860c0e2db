//! One customer, and all who are in the casino.

use super::betting::Betting;
use super::decision::Decision;
use super::mood::Feelings;
use super::purse::Purse;
use super::{CustomerId, Event, Observer, Reason, Search, Sitting, Visit};
use crate::scenario::Stake;
use crate::{Profile, Scenario, Strategy, Time, limits};
use ridotto_chance::{Key, Stream};
use ridotto_crowd::BodyId;
use ridotto_games::{Bet, Cents, Kind};
use std::hint::black_box;
use std::ops::{Index, IndexMut};

/// What every round reads comes first, and fills four cache lines.
#[repr(C, align(64))]
pub(super) struct Customer {
    pub(super) id: CustomerId,
    pub(super) activity: Activity,
    pub(super) profile: usize,
    /// Decides games that they play alone, so that their luck follows them from machine to machine.
    pub(super) luck: Stream,
    pub(super) out_of_time: Time,
    pub(super) purse: Purse,
    /// Of all their bets so far, in cents.
    pub(super) theo: f64,
    pub(super) feelings: Feelings,

    /// The root of this customer's own streams.
    pub(super) key: Key,
    pub(super) arrived: Time,
    pub(super) favourite: Kind,
    /// The search under way, once a look has found no seat.
    pub(super) search: Option<Search>,
    pub(super) next_look: Time,
    /// Their last decision other than to carry on. Only an inspector reads it.
    pub(super) decided: Option<(Time, Decision)>,
    pub(super) last_unit: Option<usize>,
    pub(super) sittings: u64,
    pub(super) choices: Stream,
}

pub(super) enum Activity {
    /// At the door, or just stood up.
    Pausing,
    /// Walking with no seat in sight, as of the last look.
    Touring {
        since: Time,
    },
    Approaching {
        seat: usize,
    },
    Seated(Seated),
    Leaving(Reason),
}

pub(super) struct Seated {
    pub(super) unit: usize,
    pub(super) seat: usize,
    pub(super) since: Time,
    /// The minimum that they accepted on sitting down.
    pub(super) accepted_minimum: Cents,
    pub(super) bet: Bet,
    pub(super) betting: Betting,
    pub(super) bets: u64,
    pub(super) net: Cents,
}

impl Customer {
    pub(super) fn new(id: CustomerId, key: Key, arrived: Time, scenario: &Scenario) -> Self {
        // A stream for each trait, so that changing one key of a profile redraws no other.
        let stream = |purpose| key.name(purpose).stream();
        let shares = scenario.profiles.iter().map(|profile| profile.keys.share.0);
        let profile = stream("profile").pick(shares).unwrap_or(0);
        let keys = &scenario.profiles[profile].keys;
        let bankroll = keys.bankroll.draw(&mut stream("bankroll")).clamp(0.01, limits::BANKROLL);
        let longest_stay = Time::DAY.times(2 * limits::DAYS).seconds();
        let mut choices = stream("choices");
        Self {
            id,
            profile,
            key,
            arrived,
            out_of_time: arrived
                + Time::from_seconds(keys.stay.draw(&mut stream("stay")).min(longest_stay)),
            purse: Purse::new(Cents::from_amount(bankroll), keys.take_profit, keys.stop_loss),
            theo: 0.0,
            feelings: Feelings::new(keys.boredom, keys.frustration),
            activity: Activity::Pausing,
            favourite: draw_kind(scenario, profile, None, &mut choices).unwrap_or(Kind::Custom),
            search: None,
            next_look: arrived,
            decided: None,
            last_unit: None,
            sittings: 0,
            choices,
            luck: stream("luck"),
        }
    }

    /// Reads a little of each cache line that a round needs.
    pub(super) fn fetch(&self) {
        black_box((self.id, self.profile, self.out_of_time, self.feelings.boredom.level));
    }

    /// Takes up another kind that they like. Returns false if there is none.
    pub(super) fn change_favourite(&mut self, scenario: &Scenario) -> bool {
        let other = draw_kind(scenario, self.profile, Some(self.favourite), &mut self.choices);
        self.favourite = other.unwrap_or(self.favourite);
        other.is_some()
    }

    /// The strategy with which they start every sitting at this kind of game.
    pub(super) fn strategy(&self, profile: &Profile, kind: Kind) -> Strategy {
        let mix = profile.keys.strategy.get(kind);
        let weights =
            Strategy::ALL.iter().map(|strategy| mix.map_or(0.0, |mix| mix.weight(strategy)));
        let drawn = self.key.name("strategy").stream().pick(weights);
        drawn.map_or(Strategy::Flat, |index| Strategy::ALL[index]).at(kind)
    }

    /// Whether they would sit down to this minimum at this kind of game.
    pub(super) fn can_afford(&self, profile: &Profile, kind: Kind, minimum: Cents) -> bool {
        let bankroll = self.purse.bankroll();
        let is_within_stretch = |stake: &Stake| {
            minimum.0 as f64 <= profile.keys.stretch * stake.with(bankroll).0 as f64 + 1e-6
        };
        minimum <= bankroll && profile.keys.stake.get(kind).is_none_or(is_within_stretch)
    }

    pub(super) fn end_search(&mut self, gave_up: bool, time: Time, events: &mut dyn Observer) {
        if let Some(search) = self.search.take() {
            events.observe(time, &Event::Searched(Search { gave_up, ..search }));
        }
    }

    /// The record of their present sitting, if they are seated.
    pub(super) fn sitting(&self, reason: Reason) -> Option<Sitting> {
        let Activity::Seated(Seated { unit, seat, since, bets, net, .. }) = self.activity else {
            return None;
        };
        Some(Sitting {
            customer: self.id,
            profile: self.profile,
            unit,
            seat,
            sat: since,
            bets,
            net,
            reason,
        })
    }

    pub(super) fn visit(&self, reason: Reason) -> Visit {
        Visit {
            customer: self.id,
            profile: self.profile,
            arrived: self.arrived,
            bankroll_start: self.purse.brought(),
            bankroll_end: self.purse.bankroll(),
            theo: self.theo,
            sittings: self.sittings,
            reason,
        }
    }
}

fn draw_kind(
    scenario: &Scenario,
    profile: usize,
    except: Option<Kind>,
    choices: &mut Stream,
) -> Option<Kind> {
    let likes = Kind::ALL.iter().zip(&scenario.profiles[profile].likes);
    let weights = likes.map(|(&kind, &weight)| if Some(kind) == except { 0.0 } else { weight });
    choices.pick(weights).map(|index| Kind::ALL[index])
}

/// Those who have arrived and not left, each under the id of their body in the crowd.
#[derive(Default)]
pub(super) struct Customers {
    places: Vec<Option<Customer>>,
    vacant: Vec<BodyId>,
    arrivals: u64,
}

impl Customers {
    pub(super) fn next_id(&mut self) -> CustomerId {
        self.arrivals += 1;
        CustomerId(self.arrivals)
    }

    pub(super) fn add(&mut self, customer: Customer) -> BodyId {
        let body = self.vacant.pop().unwrap_or_else(|| {
            self.places.push(None);
            BodyId(self.places.len() as u32 - 1)
        });
        self.places[body.0 as usize] = Some(customer);
        body
    }

    pub(super) fn remove(&mut self, body: BodyId) {
        self.places[body.0 as usize] = None;
        self.vacant.push(body);
    }

    pub(super) fn get(&self, body: BodyId) -> Option<&Customer> {
        self.places[body.0 as usize].as_ref()
    }

    pub(super) fn count(&self) -> usize {
        self.places.len() - self.vacant.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (BodyId, &Customer)> {
        (0..)
            .map(BodyId)
            .zip(&self.places)
            .filter_map(|(body, place)| Some((body, place.as_ref()?)))
    }
}

impl Index<BodyId> for Customers {
    type Output = Customer;

    fn index(&self, body: BodyId) -> &Customer {
        self.get(body).expect("seats and the crowd hold only those who are present")
    }
}

impl IndexMut<BodyId> for Customers {
    fn index_mut(&mut self, body: BodyId) -> &mut Customer {
        self.places[body.0 as usize]
            .as_mut()
            .expect("seats and the crowd hold only those who are present")
    }
}
