//! How well the terms of each group of units suit a customer.

use crate::Cause;
use crate::behaviour::{Customer, Terms};
use crate::seating::Seating;
use ridotto_compile::{CheckedScenario, GroupId, SeatId, TiVec};
use ridotto_games::Cents;
use ridotto_model::{Profile, Time};

/// Next to nothing, yet not so little that a taste for odds could round it to zero.
const LEAST: f64 = 1e-100;

#[derive(Default)]
pub(super) struct Appeals {
    /// Of the last weighing. It is zero only where the customer would not or could not sit.
    pub(super) of_groups: TiVec<GroupId, f64>,
    /// Whether that was of games which cannot start until enough players have come.
    pub(super) need_gathering: bool,
}

impl Appeals {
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
                Ok(fit(customer, profile, &terms))
            });
            nearest_miss = nearest_miss.max(appeal.and_then(Result::err));
            self.of_groups.push(appeal.and_then(Result::ok).map_or(0.0, |it| it.max(LEAST)));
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
fn fit(customer: &Customer, profile: &Profile, Terms { game, offer, limits, .. }: &Terms) -> f64 {
    profile.stake.get(game.kind).map_or(1.0, |stake| {
        let usual = stake.sizing().with(customer.gambler.purse.bankroll()).max(Cents(1));
        let allowed = usual.clamp(limits.minimum, offer.max_bet);
        let fit = usual.min(allowed).0 as f64 / usual.max(allowed).0 as f64;
        if profile.limits_taste == 1.0 { fit } else { libm::pow(fit, profile.limits_taste) }
    })
}
