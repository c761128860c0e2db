//! What `[demand]` says of each day of a run.

use crate::{Door, Period};
use jiff::civil::Date;
use ridotto_chance::Key;
use ridotto_model::{DatedEvent, Demand, Month, Notation, Scenario, limits};
use ridotto_syntax::wording::{plain, quoted, suggest};
use ridotto_syntax::{Faults, Path};
use std::collections::BTreeMap;

const DAYS_A_YEAR: f64 = 365.25;

/// Each day from the start of the warm-up to the end.
#[derive(Debug)]
pub struct Calendar {
    /// The number of the first, which is 0 or less.
    first: i64,
    days: Vec<CalendarDay>,
    /// Standard deviations of the logarithm: of the first day's level, and of a day about the level.
    level_doubt: f64,
    day_doubt: f64,
    /// The same of the level's move from one day to the next.
    step_doubt: f64,
}

/// One day of a [`Calendar`].
#[derive(Debug)]
pub struct CalendarDay {
    /// What arrivals are multiplied by, on average.
    pub factor: f64,
    /// Its part of the costs of events.
    pub cost: f64,
    /// The last event on it that has its own mix of profiles, by its place in `demand.events`.
    pub mix: Option<usize>,
    /// Whether it is later than `as_of`, so that the level may drift.
    drifts: bool,
}

impl Calendar {
    pub(crate) fn new(
        scenario: &Scenario,
        period: &Period,
        doors: &[Door],
        faults: &mut Faults,
    ) -> Self {
        let demand = &scenario.demand;
        check_events(scenario, faults);
        let as_of = demand.as_of.as_ref().map_or(period.date(0), |day| day.0);
        let level = |(month, &level): (&String, &f64)| Some((Month::parse(month).ok()?.0, level));
        let levels = demand.levels.iter().filter_map(level).collect();
        let first = period.day_at(period.first());
        let days = (first..period.day_count() as i64).map(|day| period.date(day));
        let days = days.map(|date| CalendarDay::on(date, demand, &levels, as_of)).collect();
        let step_doubt = demand.drift / DAYS_A_YEAR.sqrt();
        let days_drifted = f64::from((period.date(first) - as_of).get_days().max(1) - 1);
        let level_doubt = libm::hypot(demand.doubt, step_doubt * days_drifted.sqrt());
        let calendar =
            Self { first, days, level_doubt, day_doubt: demand.doubt_of_a_day(), step_doubt };
        calendar.check_rate(period, doors, faults);
        calendar
    }

    /// A day, counting from 0 for the date of the start. One past the end is taken for the last.
    #[inline]
    pub fn day(&self, day: i64) -> &CalendarDay {
        &self.days[self.place(day).min(self.days.len() - 1)]
    }

    /// Where a day is among those that [`draw`](Self::draw) gives.
    #[inline]
    pub fn place(&self, day: i64) -> usize {
        (day - self.first) as usize
    }

    /// One run's factor on each day. Their mean over runs is the calendar's.
    pub fn draw(&self, run: Key) -> Vec<f64> {
        let key = run.name("demand");
        let mut level = self.level_doubt * key.name("level").stream().normal();
        let mut variance = self.level_doubt * self.level_doubt + self.day_doubt * self.day_doubt;
        let factor = |(number, day): (i64, &CalendarDay)| {
            // Each day has its own stream, so that a longer warm-up redraws no other.
            let stream = &mut key.number(number as u64).stream();
            if day.drifts {
                level += self.step_doubt * stream.normal();
                variance += self.step_doubt * self.step_doubt;
            }
            day.factor * libm::exp(level + self.day_doubt * stream.normal() - variance / 2.0)
        };
        (self.first..).zip(&self.days).map(factor).collect()
    }

    fn check_rate(&self, period: &Period, doors: &[Door], faults: &mut Faults) {
        let peak: f64 = doors.iter().map(Door::peak).sum();
        let mut days = (self.first..).zip(&self.days);
        let past_it = days.find(|(_, day)| day.factor * peak > limits::ARRIVAL_RATE);
        if let Some((number, day)) = past_it.filter(|_| peak <= limits::ARRIVAL_RATE) {
            let cause = format!(
                "on {}, demand takes the doors' peaks to {} people an hour, past the limit of {}",
                period.date(number),
                plain((day.factor * peak).round()),
                plain(limits::ARRIVAL_RATE)
            );
            faults.add(Path::of("demand"), cause, "lower `growth`, or the factors for that day");
        }
    }
}

impl CalendarDay {
    fn on(date: Date, demand: &Demand, levels: &BTreeMap<Date, f64>, as_of: Date) -> Self {
        let years = f64::from((date - as_of).get_days()) / DAYS_A_YEAR;
        let usual =
            demand.months[date.month() as usize - 1] * libm::pow(1.0 + demand.growth, years);
        let factor = levels.get(&date.first_of_month()).copied().unwrap_or(usual);
        let mut day = Self { factor, cost: 0.0, mix: None, drifts: date > as_of };
        for (place, event) in demand.events.iter().enumerate() {
            let (from, to) = dates_of(event);
            if (from..=to).contains(&date) {
                day.factor *= event.factor;
                day.cost += event.cost / f64::from((to - from).get_days() + 1);
                day.mix = (!event.profiles.is_empty()).then_some(place).or(day.mix);
            }
        }
        day
    }
}

fn dates_of(event: &DatedEvent) -> (Date, Date) {
    (event.from.0, event.to.as_ref().unwrap_or(&event.from).0)
}

fn check_events(scenario: &Scenario, faults: &mut Faults) {
    let profiles = &scenario.profiles;
    for (place, event) in scenario.demand.events.iter().enumerate() {
        let (path, (from, to)) = (Path::of("demand").join("events").join(place), dates_of(event));
        if to < from {
            let cause = format!("this event ends on {to}, before it starts on {from}");
            faults.add(path.join("to"), cause, "give its last day, or leave `to` out");
        }
        if faults.is_damaged(&Path::of("profiles")) {
            continue;
        }
        for name in event.profiles.keys().filter(|&name| !profiles.contains_key(name)) {
            let cause = format!("there is no profile named {}", quoted(name));
            let remedy = suggest(name, profiles.keys().map(String::as_str));
            faults.add(path.join("profiles").join(name), cause, remedy);
        }
        let mut shares =
            profiles.iter().map(|(name, keys)| event.profiles.get(name).unwrap_or(&keys.share));
        if !event.profiles.is_empty() && shares.all(|share| share.0 == 0.0) {
            let remedy = "give one a weight above zero, or set `factor = 0`";
            faults.add(path.join("profiles"), "this leaves no profile to come", remedy);
        }
    }
}
