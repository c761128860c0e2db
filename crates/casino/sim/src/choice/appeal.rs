//! How much a customer wants a free seat in each group of units, before the walk to it.

use crate::Cause;
use crate::behaviour::{Customer, Terms};
use crate::seating::Seating;
use ridotto_compile::{CheckedScenario, Game, GroupId, ProfileId, SeatId, TiVec, UnitGroup};
use ridotto_games::{Bet, Cents};
use ridotto_model::{Profile, Time};

pub(super) struct Appeals {
    /// Of the last weighing. It is zero only where the customer would not or could not sit.
    pub(super) of_groups: TiVec<GroupId, f64>,
    /// Whether that was of games which cannot start until enough players have come.
    pub(super) need_gathering: bool,
    /// How each group's odds and prizes appeal to each profile.
    tastes: TiVec<GroupId, TiVec<ProfileId, f64>>,
}

impl Appeals {
    pub(super) fn new(scenario: &CheckedScenario) -> Self {
        let tastes = |group: &UnitGroup| {
            scenario
                .profiles
                .iter()
                .map(|profile| taste(&profile.keys, &scenario.games[group.game]))
                .collect()
        };
        Self {
            of_groups: TiVec::new(),
            need_gathering: false,
            tastes: scenario.groups.iter().map(tastes).collect(),
        }
    }

    /// Weighs the groups of the customer's favourite kind. If none has any appeal, gives the cause
    /// that came nearest to a seat.
    pub(super) fn weigh(
        &mut self,
        scenario: &CheckedScenario,
        seating: &Seating,
        customer: &Customer,
        time: Time,
    ) -> Result<(), Cause> {
        let profile = &scenario.profiles[customer.profile].keys;
        let mut nearest_miss = None;
        self.of_groups.clear();
        self.need_gathering = false;
        for (id, group) in scenario.groups.iter_enumerated() {
            let appeal = (scenario.games[group.game].kind == customer.favourite).then(|| {
                let terms = Terms::at(scenario, id, time);
                accept(customer, profile, &terms)?;
                if seating.is_full(id) {
                    return Err(Cause::Full);
                }
                self.need_gathering |= terms.game.quorum > 1;
                Ok(self.tastes[id][customer.profile] * fit(customer, profile, &terms))
            });
            nearest_miss = nearest_miss.max(appeal.and_then(Result::err));
            self.of_groups
                .push(appeal.and_then(Result::ok).map_or(0.0, |it| it.max(f64::MIN_POSITIVE)));
        }
        if self.of_groups.iter().any(|&appeal| appeal > 0.0) {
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
        let usual = stake.sizing().with(customer.gambler.purse.bankroll()).max(Cents(1));
        let allowed = usual.clamp(limits.minimum, game.max_bet);
        let fit = usual.min(allowed).0 as f64 / usual.max(allowed).0 as f64;
        if profile.limits_taste == 1.0 { fit } else { libm::pow(fit, profile.limits_taste) }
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
