//! The house's books, kept by listening to a run's events.

mod bands;
mod books;
mod bytes;
mod composed;
mod crowding;
mod impressions;
mod money;
mod outcome;
mod pits;
mod summary;

pub use money::Money;
pub use outcome::{Outcome, Sums, add_money};
pub use pits::PitHour;
pub use summary::{Figures, LostDemand, Summary};

use crate::{Cause, Event, Observer, Played, Reason, Search, Sitting, Visit};
use books::{Books, Play, Searches};
use crowding::Crowding;
use impressions::Impressions;
use pits::Pits;
use ridotto_compile::{CheckedScenario, GroupId, ProfileId, TiVec, UnitId};
use ridotto_floor::prefetch;
use ridotto_games::Kind;
use ridotto_model::Time;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Sums over one run or several, from the start on. Its size does not depend on the number of bets.
#[derive(Clone)]
pub struct Ledger {
    scenario: Arc<CheckedScenario>,
    runs: u32,
    units: TiVec<UnitId, Books>,
    profiles: TiVec<ProfileId, Books>,
    hours: Vec<Books>,
    /// By the date on which an hour starts, and then by [`Kind::index`].
    days: Vec<[Money; Kind::ALL.len()]>,
    pits: Pits,
    /// Events and wages, in cents. They belong to no unit.
    overheads: f64,
    /// The cents on the jackpots' meters at the start and at the end.
    owed: [f64; 2],
    has_band_tax: bool,
    searches: BTreeMap<(Kind, Cause), Searches>,
    crowding: Crowding,
    impressions: TiVec<ProfileId, Impressions>,
}

impl Ledger {
    /// The books for one run, holding so far only its opening hours and their costs.
    pub fn new(scenario: Arc<CheckedScenario>) -> Self {
        let period = &scenario.period;
        let open_books =
            |group: GroupId, cost_per_hour: f64, seats: usize, (from, to): (Time, Time)| {
                let group = &scenario.groups[group];
                let hours = group.open.between(period.in_week(from), period.in_week(to)).hours();
                let costs = cost_per_hour * 100.0 * hours;
                Books { open_seat_hours: hours * seats as f64, costs, ..Books::default() }
            };
        let whole_run = (Time::ZERO, period.duration);
        let units = scenario
            .units
            .iter()
            .map(|unit| open_books(unit.group, unit.cost_per_hour, unit.seat_count(), whole_run));
        let hours = (0..period.hour_count()).map(|hour| {
            let groups = scenario.groups.iter_enumerated();
            groups
                .map(|(index, group)| {
                    open_books(index, group.cost_per_hour, group.seats, period.hour(hour))
                })
                .sum()
        });
        let (mut hours, mut overheads): (Vec<Books>, _) = (hours.collect(), 0.0);
        let wages = scenario.staffing.as_ref().map(|it| it.wages_by_hour(period));
        for (hour, books) in hours.iter_mut().enumerate() {
            let (from, to) = period.hour(hour);
            // A run that covers part of a day bears that part of its events' costs.
            let cost =
                scenario.calendar.day(period.day_at(from)).cost * 100.0 * (to - from).hours()
                    / 24.0
                    + wages.as_ref().map_or(0.0, |wages| 100.0 * wages[hour]);
            books.costs += cost;
            overheads += cost;
        }
        Self {
            runs: 1,
            units: units.collect(),
            profiles: vec![Books::default(); scenario.profiles.len()].into(),
            hours,
            days: vec![Default::default(); period.day_count()],
            overheads,
            owed: [scenario.model.jackpots.values().map(|it| 100.0 * it.average).sum(); 2],
            pits: Pits::new(&scenario),
            has_band_tax: false,
            searches: BTreeMap::new(),
            crowding: Crowding::default(),
            impressions: Impressions::of_each(&scenario),
            scenario,
        }
    }

    /// Adds another run of the same scenario. The order of adding shows in the last digits of theo.
    pub fn add(&mut self, other: &Self) {
        self.runs += other.runs;
        self.overheads += other.overheads;
        self.owed = [0, 1].map(|end| self.owed[end] + other.owed[end]);
        self.crowding.add(&other.crowding);
        self.pits.add(&other.pits);
        self.impressions
            .iter_mut()
            .zip(&other.impressions)
            .for_each(|(ours, theirs)| ours.add(theirs));
        let days = self.days.iter_mut().flatten().zip(other.days.iter().flatten());
        days.for_each(|(ours, theirs)| ours.add(theirs, 1.0));
        for (ours, theirs) in [
            (&mut self.units.raw, &other.units.raw),
            (&mut self.profiles.raw, &other.profiles.raw),
            (&mut self.hours, &other.hours),
        ] {
            ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| ours.add(theirs));
        }
        for (&cause, searches) in &other.searches {
            self.searches.entry(cause).or_default().add(searches);
        }
    }

    /// What was run.
    pub fn scenario(&self) -> &CheckedScenario {
        &self.scenario
    }

    /// Why walking would matter, if its travel was timed and it would.
    pub fn caution(&self) -> Option<String> {
        self.crowding.caution(&self.scenario)
    }

    /// The sums of all its runs on each date, by [`Kind::index`].
    pub fn days(&self) -> &[[Money; Kind::ALL.len()]] {
        &self.days
    }

    /// The index of the hour that holds `time`. The run's last moment belongs to its last hour.
    fn hour_of(&self, time: Time) -> usize {
        (time.whole(Time::HOUR) as usize).min(self.hours.len() - 1)
    }

    fn record_play(&mut self, unit: UnitId, profile: ProfileId, sums: &Played) {
        let (game, comps) =
            (self.scenario.game_at(unit), self.scenario.profiles[profile].keys.comps);
        let (hour, play) = (self.hour_of(sums.since), Play::new(sums, game.flat_tax, comps));
        self.impressions[profile]
            .note_play(&self.scenario.groups[self.scenario.units[unit].group], sums);
        let theo = PitHour { theo: sums.theo / 100.0, players: 0.0 };
        self.pits.note(self.scenario.units[unit].game, hour, theo);
        let day = self.scenario.period.day_at(Time::HOUR.times(hour as i64));
        self.days[day as usize][game.kind.index()].add(&Money::of(sums), 1.0);
        for books in [&mut self.units[unit], &mut self.profiles[profile], &mut self.hours[hour]] {
            books.play.add(&play);
        }
    }

    fn record_sitting(&mut self, stood: Time, sitting: &Sitting) {
        let (period, last_hour) = (self.scenario.period, self.hour_of(stood));
        let open = &self.scenario.groups[self.scenario.units[sitting.unit].group].open;
        for hour in self.hour_of(sitting.sat.max(Time::ZERO))..=last_hour {
            let (start, end) = period.hour(hour);
            // Finishing a round after closing is not counted, or occupancy could pass 100%.
            let used = open
                .between(period.in_week(start.max(sitting.sat)), period.in_week(end.min(stood)));
            let players = PitHour { theo: 0.0, players: used.hours() };
            self.pits.note(self.scenario.units[sitting.unit].game, hour, players);
            for books in [
                &mut self.units[sitting.unit],
                &mut self.profiles[sitting.profile],
                &mut self.hours[hour],
            ] {
                books.seat_hours += used.hours();
            }
        }
        if sitting.reason != Reason::StillInside {
            for books in [
                &mut self.units[sitting.unit],
                &mut self.profiles[sitting.profile],
                &mut self.hours[last_hour],
            ] {
                books.sittings += 1;
                books.sitting_minutes += (stood - sitting.sat).minutes();
            }
        }
    }

    fn record_visit(&mut self, left: Time, visit: &Visit) {
        let Some(reason) = Reason::TO_LEAVE.iter().position(|&reason| reason == visit.reason)
        else {
            return;
        };
        let hour = self.hour_of(left);
        for books in [&mut self.profiles[visit.profile], &mut self.hours[hour]] {
            books.departures[reason] += 1;
            books.visit_minutes += (left - visit.arrived).minutes();
            books.visit_win += i128::from((visit.bankroll_start - visit.bankroll_end).0);
            books.visit_theo += visit.theo;
        }
    }

    fn record_search(&mut self, &Search { kind, cause, fruitless, gave_up }: &Search) {
        let search = Searches { count: 1, given_up: gave_up.into(), minutes: fruitless.minutes() };
        self.searches.entry((kind, cause)).or_default().add(&search);
    }
}

impl Observer for Ledger {
    fn prefetch(&self, unit: UnitId) {
        prefetch(&self.units[unit]);
    }

    fn observe(&mut self, time: Time, event: &Event) {
        self.crowding.observe(time, event);
        if time < Time::ZERO {
            return;
        }
        match event {
            Event::Played { sums, .. } if sums.since < Time::ZERO => {}
            Event::Played { unit, profile, sums, .. } => self.record_play(*unit, *profile, sums),
            Event::Stood(sitting) => self.record_sitting(time, sitting),
            Event::Left(visit) => self.record_visit(time, visit),
            Event::Searched(search) => self.record_search(search),
            &Event::Arrived { profile, favourite, choice, .. } => {
                self.impressions[profile].note_arrival(favourite, choice);
                let hour = self.hour_of(time);
                self.profiles[profile].arrivals += 1;
                self.hours[hour].arrivals += 1;
            }
            &Event::HourEnded { hour, present, bankrolls } => {
                self.hours[hour].present = present as u64;
                self.hours[hour].bankrolls = bankrolls;
            }
            &Event::Owed(cents) if time == Time::ZERO => self.owed = [cents; 2],
            &Event::Owed(cents) => self.owed[1] = cents,
            Event::Bet(_) | Event::Moved { .. } | Event::Sat { .. } => {}
        }
    }
}
