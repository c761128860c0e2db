//! How a customer chooses a seat.

use crate::Cause;
use crate::behaviour::{Customer, Terms};
use crate::seating::Seating;
use ridotto_compile::{CheckedScenario, Game, GroupId, ProfileId, SeatId, TiVec, UnitGroup};
use ridotto_floor::{Point, Router};
use ridotto_games::{Bet, Cents};
use ridotto_model::{Profile, Time};

pub(crate) struct SeatChooser {
    router: Router,
    /// How each group's odds and prizes appeal to each profile.
    tastes: TiVec<GroupId, TiVec<ProfileId, f64>>,
    // Kept between choices only to save allocating them.
    appeals: TiVec<GroupId, Option<f64>>,
    in_reach: Vec<(usize, f64)>,
}

impl SeatChooser {
    pub(crate) fn new(scenario: &CheckedScenario) -> Self {
        let tastes = |group: &UnitGroup| {
            scenario
                .profiles
                .iter()
                .map(|profile| taste(&profile.keys, &scenario.games[group.game]))
                .collect()
        };
        Self {
            router: Router::new(&scenario.terrain),
            tastes: scenario.groups.iter().map(tastes).collect(),
            appeals: TiVec::new(),
            in_reach: Vec::new(),
        }
    }

    /// Draws a seat at the customer's favourite kind of game and gives its distance, or says why
    /// there is none.
    pub(crate) fn choose(
        &mut self,
        (scenario, seating): (&CheckedScenario, &Seating),
        customer: &mut Customer,
        position: impl FnOnce() -> Option<Point>,
        time: Time,
    ) -> Result<(SeatId, f64), Cause> {
        self.weigh_groups(scenario, seating, customer, time)?;
        let keys = &scenario.profiles[customer.profile].keys;
        let Self { router, appeals, in_reach, .. } = self;
        let seats = &seating.seats.raw;
        let appeal = |seat: usize| appeals[seats[seat].group];
        let is_wanted = |seat: usize| appeal(seat).is_some() & seats[seat].occupant.is_none();
        router.seats_within(
            &scenario.terrain,
            position().ok_or(Cause::NotFound)?,
            keys.search_radius,
            is_wanted,
            in_reach,
        );

        let is_new = |&(seat, _): &(usize, f64)| Some(seats[seat].unit) != customer.last_unit;
        if in_reach.iter().any(is_new) {
            in_reach.retain(is_new);
        }
        if customer.favourite == ridotto_games::Kind::CardRoom {
            let wanting = |&(seat, _): &(usize, f64)| {
                let table = &scenario.units[seats[seat].unit];
                let players = seating.players(table).count();
                if players > 0 { table.seat_count() - players } else { usize::MAX }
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
        drawn.or_else(nearest).map(|&(seat, metres)| (seat.into(), metres)).ok_or(Cause::NotFound)
    }

    /// Fills in the weight of a free seat in each group, before the walk to it. If none has any,
    /// gives the cause that came nearest to a seat.
    fn weigh_groups(
        &mut self,
        scenario: &CheckedScenario,
        seating: &Seating,
        customer: &Customer,
        time: Time,
    ) -> Result<(), Cause> {
        let profile = &scenario.profiles[customer.profile].keys;
        let mut nearest_miss = None;
        self.appeals.clear();
        for (id, group) in scenario.groups.iter_enumerated() {
            let appeal = (scenario.games[group.game].kind == customer.favourite).then(|| {
                let terms = Terms::at(scenario, id, time);
                accept(customer, profile, &terms)?;
                if seating.is_full(id) {
                    return Err(Cause::Full);
                }
                Ok(self.tastes[id][customer.profile] * fit(customer, profile, &terms))
            });
            nearest_miss = nearest_miss.max(appeal.and_then(Result::err));
            self.appeals.push(appeal.and_then(Result::ok));
        }
        if self.appeals.iter().any(Option::is_some) {
            Ok(())
        } else {
            Err(nearest_miss.unwrap_or(Cause::NotFound))
        }
    }
}

/// Whether the customer could sit here now.
pub(crate) fn suits(
    scenario: &CheckedScenario,
    seating: &Seating,
    (customer, seat): (&Customer, SeatId),
    time: Time,
) -> bool {
    let (seat, profile) = (&seating.seats[seat], &scenario.profiles[customer.profile].keys);
    seat.occupant.is_none()
        && accept(customer, profile, &Terms::at(scenario, seat.group, time)).is_ok()
}

fn accept(customer: &Customer, profile: &Profile, terms: &Terms) -> Result<(), Cause> {
    if !terms.is_open {
        Err(Cause::Closed)
    } else if !customer.gambler.can_afford(profile, terms.game.kind, terms.limits.minimum) {
        Err(Cause::TooDear)
    } else {
        Ok(())
    }
}

/// How well a game's limits hold the customer's usual stake, from 0 to 1.
fn fit(customer: &Customer, profile: &Profile, Terms { game, limits, .. }: &Terms) -> f64 {
    profile.stake.get(game.kind).map_or(1.0, |stake| {
        let usual = stake.with(customer.gambler.purse.bankroll()).max(Cents(1));
        let allowed = usual.clamp(limits.minimum, game.max_bet);
        libm::pow(usual.min(allowed).0 as f64 / usual.max(allowed).0 as f64, profile.limits_taste)
    })
}

/// A game is known by the edge of its plainest bet, and by the biggest prize of any.
fn taste(profile: &Profile, game: &Game) -> f64 {
    // Without this a fair game would be infinitely more appealing than any other.
    const UNNOTICED_EDGE: f64 = 0.01;
    let edge = game.rules.odds(Bet(0)).edge.max(0.0);
    let prizes = (0..game.rules.bets().len()).map(|bet| game.rules.odds(Bet(bet as u16)).top_prize);
    let top_prize = prizes.fold(1.0, f64::max);
    libm::pow(edge + UNNOTICED_EDGE, -profile.odds_taste)
        * libm::pow(top_prize, profile.prize_taste)
}
