//! Who sits where, and how a customer chooses a seat.

use super::Cause;
use super::betting::Limits;
use super::customer::Customer;
use crate::scenario::Offer;
use crate::time::WeekTime;
use crate::{Game, Profile, Scenario, Unit};
use ridotto_crowd::{BodyId, Crowd};
use ridotto_games::{Bet, Cents, Kind};

struct Seat {
    unit: u32,
    offer: u32,
    occupant: Option<BodyId>,
}

pub(super) struct Seating {
    seats: Vec<Seat>,
    /// For each offer, its free seats.
    free: Vec<usize>,
    /// For each unit, those who are walking to one of its seats.
    approaching: Vec<Vec<BodyId>>,
    /// For each offer and then each profile, how its odds and prizes appeal.
    tastes: Vec<Vec<f64>>,
    // Kept between choices only to save allocating them.
    appeals: Vec<Option<f64>>,
    in_reach: Vec<(usize, f64)>,
}

impl Seating {
    pub(super) fn new(scenario: &Scenario) -> Self {
        let seats = scenario.units.iter().zip(0..).flat_map(|(unit, index)| {
            unit.seats.clone().map(move |_| Seat {
                unit: index,
                offer: unit.offer as u32,
                occupant: None,
            })
        });
        let tastes = |offer: &Offer| {
            scenario
                .profiles
                .iter()
                .map(|profile| taste(profile, &scenario.games[offer.game]))
                .collect()
        };
        Self {
            seats: seats.collect(),
            free: scenario.offers.iter().map(|offer| offer.seats).collect(),
            approaching: vec![Vec::new(); scenario.units.len()],
            tastes: scenario.offers.iter().map(tastes).collect(),
            appeals: Vec::new(),
            in_reach: Vec::new(),
        }
    }

    pub(super) fn unit_of(&self, seat: usize) -> usize {
        self.seats[seat].unit as usize
    }

    pub(super) fn occupant(&self, seat: usize) -> Option<BodyId> {
        self.seats[seat].occupant
    }

    /// Those seated at a unit, in the order of their seats.
    pub(super) fn players(&self, unit: &Unit) -> impl Iterator<Item = BodyId> {
        self.seats[unit.seats.clone()].iter().filter_map(|seat| seat.occupant)
    }

    pub(super) fn take(&mut self, seat: usize, body: BodyId) {
        self.seats[seat].occupant = Some(body);
        self.free[self.seats[seat].offer as usize] -= 1;
    }

    pub(super) fn vacate(&mut self, seat: usize) {
        self.seats[seat].occupant = None;
        self.free[self.seats[seat].offer as usize] += 1;
    }

    /// Those who are walking to this seat or another at its unit.
    pub(super) fn approaching(&mut self, seat: usize) -> &mut Vec<BodyId> {
        &mut self.approaching[self.seats[seat].unit as usize]
    }

    /// Whether the customer could sit here now.
    pub(super) fn suits(
        &self,
        seat: usize,
        customer: &Customer,
        scenario: &Scenario,
        time: WeekTime,
    ) -> bool {
        let Seat { offer, occupant, .. } = self.seats[seat];
        occupant.is_none() && self.appeal(offer as usize, customer, scenario, time).is_ok()
    }

    /// Draws a seat at the customer's favourite kind of game, or says why there is none.
    pub(super) fn choose(
        &mut self,
        (body, customer): (BodyId, &mut Customer),
        crowd: &mut Crowd,
        scenario: &Scenario,
        time: WeekTime,
    ) -> Result<usize, Cause> {
        self.weigh_offers(customer, scenario, time)?;
        let keys = &scenario.profiles[customer.profile].keys;
        let Self { seats, appeals, in_reach, .. } = self;
        let appeal = |seat: usize| appeals[seats[seat].offer as usize];
        let is_wanted = |seat: usize| appeal(seat).is_some() & seats[seat].occupant.is_none();
        crowd.seats_within(body, keys.search_radius, is_wanted, in_reach);

        let is_new =
            |&(seat, _): &(usize, f64)| Some(seats[seat].unit as usize) != customer.last_unit;
        if in_reach.iter().any(is_new) {
            in_reach.retain(is_new);
        }
        if customer.favourite == Kind::CardRoom {
            // Spread over several tables, they would fill none. So they join the one nearest to full.
            let wanting = |&(seat, _): &(usize, f64)| {
                let table = &seats[scenario.units[seats[seat].unit as usize].seats.clone()];
                let free = table.iter().filter(|seat| seat.occupant.is_none()).count();
                if free < table.len() { free } else { usize::MAX }
            };
            let fewest = in_reach.iter().map(wanting).min();
            in_reach.retain(|seat| Some(wanting(seat)) == fewest);
        }
        let tolerance = keys.walk_tolerance * keys.walk_tolerance;
        let weight = |&(seat, metres): &(usize, f64)| match tolerance {
            0.0 => 0.0,
            _ => appeal(seat).unwrap_or(0.0) * tolerance / (tolerance + metres * metres),
        };
        let drawn =
            customer.choices.pick(in_reach.iter().map(weight)).map(|index| &in_reach[index]);
        let nearest = || in_reach.iter().min_by(|a, b| a.1.total_cmp(&b.1));
        drawn.or_else(nearest).map(|&(seat, _)| seat).ok_or(Cause::NotFound)
    }

    /// Fills in each offer's appeal. If none has any, gives the cause that came nearest to a seat.
    fn weigh_offers(
        &mut self,
        customer: &Customer,
        scenario: &Scenario,
        time: WeekTime,
    ) -> Result<(), Cause> {
        let mut nearest_miss = None;
        self.appeals.clear();
        for (index, offer) in scenario.offers.iter().enumerate() {
            let is_wanted = scenario.games[offer.game].kind == customer.favourite;
            let appeal = is_wanted.then(|| self.appeal(index, customer, scenario, time));
            nearest_miss = nearest_miss.max(appeal.and_then(Result::err));
            self.appeals.push(appeal.and_then(Result::ok));
        }
        if self.appeals.iter().any(Option::is_some) {
            Ok(())
        } else {
            Err(nearest_miss.unwrap_or(Cause::NotFound))
        }
    }

    /// The weight of a free seat in this offer, before the walk to it.
    fn appeal(
        &self,
        index: usize,
        customer: &Customer,
        scenario: &Scenario,
        time: WeekTime,
    ) -> Result<f64, Cause> {
        let (offer, profile) = (&scenario.offers[index], &scenario.profiles[customer.profile]);
        let game = &scenario.games[offer.game];
        let limits = Limits::of(game, time);
        if !offer.open.contain(time) {
            return Err(Cause::Closed);
        } else if !customer.can_afford(profile, game.kind, limits.minimum) {
            return Err(Cause::TooDear);
        } else if self.free[index] == 0 {
            return Err(Cause::Full);
        }
        let fit = profile.keys.stake.get(game.kind).map_or(1.0, |stake| {
            let usual = stake.with(customer.purse.bankroll()).max(Cents(1));
            let allowed = usual.clamp(limits.minimum, game.max_bet);
            usual.min(allowed).0 as f64 / usual.max(allowed).0 as f64
        });
        Ok(self.tastes[index][customer.profile] * libm::pow(fit, profile.keys.limits_taste))
    }
}

/// A game is known by the edge of its plainest bet, and by the biggest prize of any.
fn taste(profile: &Profile, game: &Game) -> f64 {
    // Without this a fair game would be infinitely more appealing than any other.
    const UNNOTICED_EDGE: f64 = 0.01;
    let edge = game.rules.odds(Bet(0)).edge.max(0.0);
    let prizes = (0..game.rules.bets().len()).map(|bet| game.rules.odds(Bet(bet as u16)).top_prize);
    let top_prize = prizes.fold(1.0, f64::max);
    libm::pow(edge + UNNOTICED_EDGE, -profile.keys.odds_taste)
        * libm::pow(top_prize, profile.keys.prize_taste)
}
