//! Which single days to simulate, and how much of each a day of the calendar is made of.

use ridotto_compile::CheckedScenario;
use ridotto_model::{DatedEvent, Demand, Time, Timing, Travel, WeekTime, Written};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// Days whose demand differs by more than about this ratio are simulated apart.
const WIDEST_RATIO: f64 = 1.7;
/// How far the outer levels of demand are from the middle one, in standard deviations.
const REACH: f64 = 1.5;
/// Demand that varies by less than this share needs only one level.
const STEADY: f64 = 0.03;

/// One kind of day, at one level of demand.
pub(super) struct Cell {
    pub(super) scenario: Arc<CheckedScenario>,
    pub(super) level: f64,
}

pub(super) struct Cells {
    pub(super) all: Vec<Cell>,
    /// For each day of the calendar, those of its kind, from the lowest level up. None if nobody comes.
    of_days: Vec<Range<usize>>,
}

/// What days must share for one to stand for another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    hours_of_the_week: [Time; 2],
    /// How many dated opening hours and minimums have begun or ended, by its start and by its end.
    turns: [usize; 2],
    mix: Option<usize>,
    size: i64,
    /// A stated warm-up may leave the first day emptier than the rest.
    opens_the_run: bool,
}

/// The run's hours that start on a day.
pub(super) fn span(scenario: &CheckedScenario, day: usize) -> Range<Time> {
    let next_hour = |time: Time| Time::HOUR.times((time - Time(1)).whole(Time::HOUR) + 1);
    let (from, to) = scenario.period.day(day);
    next_hour(from)..next_hour(to).min(scenario.period.duration)
}

impl Cells {
    /// `demand` holds each day's factor in each run. `None` if a level is past a limit.
    pub(super) fn plan(scenario: &CheckedScenario, demand: &[Vec<f64>]) -> Option<Self> {
        let mut cells = Self { all: Vec::new(), of_days: vec![0..0; demand.len()] };
        for days in alike_days(scenario) {
            let factors = || days.iter().flat_map(|&day| &demand[day]);
            let mean = factors().sum::<f64>() / factors().count() as f64;
            let squares = factors().map(|factor| (factor / mean - 1.0) * (factor / mean - 1.0));
            let spread = (squares.sum::<f64>() / factors().count() as f64).sqrt();
            let steps = if spread < STEADY { &[0.0][..] } else { &[-REACH, 0.0, REACH] };
            let first = cells.all.len();
            for level in steps.iter().map(|step| mean * libm::exp(step * spread.min(1.0))) {
                cells.all.push(Cell { scenario: one_day(scenario, days[0], level)?, level });
            }
            days.iter().for_each(|&day| cells.of_days[day] = first..cells.all.len());
        }
        Some(cells)
    }

    /// The cells that make up a day at some level of demand, each with its weight, nearest first.
    ///
    /// What one arrival brings is taken to move in a straight line between two levels.
    pub(super) fn blend(&self, day: usize, factor: f64) -> Option<[(usize, f64); 2]> {
        let own = self.of_days[day].clone();
        let lower =
            own.clone().rfind(|&cell| self.all[cell].level <= factor).or(own.clone().next())?;
        let upper = own.clone().find(|&cell| self.all[cell].level >= factor).unwrap_or(lower);
        let [low, high] = [lower, upper].map(|cell| self.all[cell].level);
        let along = if high > low { (factor - low) / (high - low) } else { 0.0 };
        let [below, above] =
            [(lower, (1.0 - along) * factor / low), (upper, along * factor / high)];
        Some(if along < 0.5 { [below, above] } else { [above, below] })
    }
}

fn alike_days(scenario: &CheckedScenario) -> impl Iterator<Item = Vec<usize>> {
    let CheckedScenario { period, calendar, groups, .. } = scenario;
    let hours = groups.iter().flat_map(|group| group.offer.priced_hours().chain([&group.open]));
    let turns: Vec<_> = hours.flat_map(|hours| hours.turns()).collect();
    let factor = |day: usize| calendar.day(day as i64).factor;
    let open =
        (0..period.day_count()).filter(|&day| factor(day) > 0.0 && !span(scenario, day).is_empty());
    let mut factors: Vec<_> = open.clone().map(factor).collect();
    factors.sort_by(f64::total_cmp);

    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for day in open {
        let Range { start, end } = span(scenario, day);
        let [WeekTime(start), WeekTime(end)] = [start, end].map(|time| period.in_week(time));
        let monday = Time::DAY.times(7 * start.whole(Time::DAY.times(7)));
        let size = libm::log(factor(day) / factors[factors.len() / 2]) / libm::log(WIDEST_RATIO);
        let likeness = Likeness {
            hours_of_the_week: [start - monday, end - monday],
            turns: [start, end - Time(1)]
                .map(|time| turns.iter().filter(|turn| turn.0 <= time).count()),
            mix: calendar.day(day as i64).mix,
            size: size.round() as i64,
            opens_the_run: day == 0 && scenario.model.time.warm_up.is_some(),
        };
        kinds.entry(likeness).or_default().push(day);
    }
    kinds.into_values()
}

/// One day of a scenario at a steady level of demand, without the tax that depends on a year.
fn one_day(scenario: &CheckedScenario, day: usize, level: f64) -> Option<Arc<CheckedScenario>> {
    let (Range { start, end }, period) = (span(scenario, day), &scenario.period);
    let mut model = scenario.model.clone();
    model.time = Timing {
        start: Written::new(period.local(start, "%Y-%m-%d %H:%M")).ok()?,
        duration: Written::new(format!("{}s", (end - start).seconds())).ok()?,
        warm_up: model.time.warm_up.filter(|_| day == 0),
    };
    let date = period.date(day as i64);
    let mix = scenario.calendar.day(day as i64).mix.map(|event| {
        let profiles = model.demand.events[event].profiles.clone();
        DatedEvent { id: None, from: date.into(), to: None, factor: 1.0, cost: 0.0, profiles }
    });
    model.demand = Demand { events: Vec::from_iter(mix), ..Demand::steady(level) };
    model.recorded = Default::default();
    model.staff.dismiss();
    model.movement.travel = if scenario.is_timed() { Travel::Timed } else { Travel::Walking };
    for (game, checked) in model.games.values_mut().zip(&scenario.games) {
        game.tax = ridotto_model::Tax::Flat(checked.flat_tax);
    }
    let is_allowed = level <= ridotto_model::limits::DEMAND_FACTOR;
    scenario.remade(model).filter(|_| is_allowed)
}
