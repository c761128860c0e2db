//! How a customer chooses a seat: a free one within reach, drawn by its appeal and the walk to it.

mod appeal;
mod taste;

pub(crate) use appeal::suits;

use crate::Cause;
use crate::behaviour::Customer;
use crate::seating::{Bank, Seat, Seating};
use appeal::Appeals;
use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, JackpotId, ProfileId, SeatId, TiVec, UnitId};
use ridotto_floor::{NearBank, Point, Router, SeatDistances};
use ridotto_model::{Profile, Time};
use taste::Tastes;

/// After so many seats have been drawn and put back, looking at them all is the quicker way.
const MOST_DRAWS: usize = 40;

pub(crate) struct SeatChooser {
    router: Router,
    appeals: Appeals,
    tastes: TiVec<ProfileId, Tastes>,
    /// Kept between choices only to save allocating it.
    running_totals: Vec<f64>,
}

/// One customer's choice, among the seats around them.
struct Choice<'a> {
    seating: &'a Seating,
    appeals: &'a Appeals,
    tastes: &'a Tastes,
    distances: SeatDistances<'a>,
    profile: &'a Profile,
    last_unit: Option<UnitId>,
}

impl SeatChooser {
    pub(crate) fn new(scenario: &CheckedScenario, seating: &Seating) -> Self {
        let (router, pulls) =
            (Router::new(&scenario.terrain), vec![1.0; scenario.model.jackpots.len()]);
        let tastes = Tastes::of_each(scenario, seating, &pulls.into());
        Self { router, tastes, appeals: Appeals::default(), running_totals: Vec::new() }
    }

    pub(crate) fn weigh_afresh(
        &mut self,
        scenario: &CheckedScenario,
        seating: &Seating,
        pulls: &TiVec<JackpotId, f64>,
    ) {
        self.tastes = Tastes::of_each(scenario, seating, pulls);
    }

    /// Keeps count of the free seats, when one has just been taken or left.
    pub(crate) fn note_change(&mut self, seat: &Seat) {
        let sign = if seat.occupant.is_some() { -1.0 } else { 1.0 };
        for tastes in &mut self.tastes {
            tastes.free_in_groups[seat.group] += sign * tastes.of_units[seat.unit];
        }
    }

    /// The summed weight of all the seats that a customer could choose from, however far off.
    /// `None` if their favourite kind is closed, too dear, or not there.
    pub(crate) fn breadth(
        &mut self,
        (scenario, seating): (&CheckedScenario, &Seating),
        customer: &Customer,
        time: Time,
    ) -> Option<f64> {
        if let Err(cause) = self.appeals.weigh(scenario, seating, customer, time) {
            return (cause == Cause::Full).then_some(0.0);
        }
        let free = &self.tastes[customer.profile].free_in_groups;
        Some(self.appeals.of_groups.iter().zip(free).map(|(fit, free)| fit * free.max(0.0)).sum())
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
        self.appeals.weigh(scenario, seating, customer, time)?;
        let (profile, from) =
            (&scenario.profiles[customer.profile].keys, position().ok_or(Cause::NotFound)?);
        let distances = self.router.distances(&scenario.terrain, from, profile.search_radius);
        let choice = Choice {
            seating,
            appeals: &self.appeals,
            tastes: &self.tastes[customer.profile],
            distances,
            profile,
            last_unit: customer.last_unit,
        };
        // However many draws it takes, a choice takes one from the customer, so paired runs stay in step.
        let draws = &mut Key::new(customer.choices.bits()).stream();
        let by_bank = choice.draw_by_bank(&mut self.running_totals, draws);
        by_bank.or_else(|| choice.draw_among_all(scenario, draws)).ok_or(Cause::NotFound)
    }
}

impl Choice<'_> {
    /// Draws a bank as if each of its free seats were its best and nearest, and then one of them.
    /// That seat is kept with the chance of its true weight over the supposed one, so the odds of
    /// each seat are just those of [`draw_among_all`](Self::draw_among_all).
    fn draw_by_bank(&self, totals: &mut Vec<f64>, draws: &mut Stream) -> Option<(SeatId, f64)> {
        if self.appeals.need_gathering || self.profile.walk_tolerance == 0.0 {
            return None;
        }
        let (banks, mut total) = (self.distances.banks(), 0.0);
        totals.resize(banks.len(), 0.0);
        for (near, so_far) in banks.iter().zip(&mut *totals) {
            let (bank, weight) = self.supposed_in(near);
            total += weight * f64::from(bank.free_count);
            *so_far = total;
        }
        (0..MOST_DRAWS).take_while(|_| total > 0.0).find_map(|_| {
            let point = draws.uniform() * total;
            let near = banks.get(totals.partition_point(|&sum| sum <= point))?;
            let (bank, supposed) = self.supposed_in(near);
            let (place, id) = bank.free_seats().nth(draws.below(bank.free_count.into()) as usize)?;
            let (seat, metres) = (&self.seating.seats[id], self.distances.to_seat(near, place));
            let is_kept = draws.chance(self.appeal(id) * self.ease_of_walk(metres) / supposed);
            (is_kept && Some(seat.unit) != self.last_unit).then_some((id, metres))
        })
    }

    fn draw_among_all(
        &self,
        scenario: &CheckedScenario,
        draws: &mut Stream,
    ) -> Option<(SeatId, f64)> {
        let seats = &self.seating.seats;
        let appeal = |id| self.appeal(id);
        let mut found = Vec::new();
        for near in self.distances.banks() {
            let (bank, best) = self.best_in(near);
            if best > 0.0 && f64::from(self.distances.at_least(near)) <= self.profile.search_radius
            {
                found.extend(
                    bank.free_seats().map(|(place, id)| (id, self.distances.to_seat(near, place))),
                );
            }
        }
        found.retain(|&(id, metres)| appeal(id) > 0.0 && metres <= self.profile.search_radius);

        let is_new = |&(id, _): &(SeatId, f64)| Some(seats[id].unit) != self.last_unit;
        if found.iter().any(is_new) {
            found.retain(is_new);
        }
        if self.appeals.need_gathering {
            // Spread over several tables, they would fill none. So they join the one nearest to full.
            let wanting = |&(id, _): &(SeatId, f64)| {
                let table = &scenario.units[seats[id].unit];
                let players = self.seating.players(table).count();
                if players > 0 { table.seat_count() - players } else { usize::MAX }
            };
            let fewest = found.iter().map(wanting).min();
            found.retain(|seat| Some(wanting(seat)) == fewest);
        }
        let weight = |&(id, metres): &(SeatId, f64)| match self.profile.walk_tolerance {
            0.0 => 0.0,
            _ => appeal(id) * self.ease_of_walk(metres),
        };
        let drawn = draws.pick(found.iter().map(weight)).map(|index| found[index]);
        drawn.or_else(|| found.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)))
    }

    #[inline]
    fn appeal(&self, seat: SeatId) -> f64 {
        let seat = &self.seating.seats[seat];
        self.appeals.of_groups[seat.group] * self.tastes.of_units[seat.unit]
    }

    /// A bank, and the supposed weight of its seats: an upper bound on the true ones.
    #[inline(always)]
    fn supposed_in(&self, near: &NearBank) -> (&Bank, f64) {
        let (bank, appeal) = self.best_in(near);
        (bank, appeal * self.ease_of_walk(self.distances.at_least(near).into()))
    }

    /// A bank, and an appeal that no seat in it has more of.
    #[inline(always)]
    fn best_in(&self, near: &NearBank) -> (&Bank, f64) {
        let (bank, appeals) = (&self.seating.banks[near.bank as usize], &self.appeals.of_groups);
        let others = bank.other_groups.iter();
        let best = others.fold(appeals[bank.group], |most, &group| appeals[group].max(most));
        (bank, best * self.tastes.best_of_banks[near.bank as usize])
    }

    /// From 1 for no walk at all, to 0 for one beyond the search radius.
    #[inline]
    fn ease_of_walk(&self, metres: f64) -> f64 {
        let tolerance = self.profile.walk_tolerance * self.profile.walk_tolerance;
        let ease = tolerance / (tolerance + metres * metres);
        if metres <= self.profile.search_radius { ease } else { 0.0 }
    }
}
