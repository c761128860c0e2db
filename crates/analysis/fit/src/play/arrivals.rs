//! Writes the arrivals of each kind's players as the doors' curves and the profiles' shares.

use crate::counts::doors::{Curves, expression};
use crate::fitted::{FittedScenario, door_rates, rounded};
use ridotto_compile::CheckedScenario;
use ridotto_import::calendar::{WEEK, Weekly};
use ridotto_model::{Time, WeekTime, Weight, Written};
use std::array::from_fn;

/// Some profiles, and how many of them come in each hour.
#[derive(Clone)]
pub(super) struct Crowd {
    pub(super) profiles: Vec<String>,
    pub(super) arrivals: Weekly,
}

impl Crowd {
    /// As a scenario has them.
    pub(super) fn in_scenario(profiles: Vec<String>, scenario: &CheckedScenario) -> Self {
        let doors = door_rates(scenario, scenario.doors.keys());
        let arrivals = from_fn(|hour| {
            let time = WeekTime(Time::MINUTE.times(hour as i64 * 60 + 30));
            let share = |is_counted: &dyn Fn(&String) -> bool| -> f64 {
                scenario
                    .profiles
                    .iter()
                    .filter(|it| is_counted(&it.name))
                    .map(|it| it.share_at(time, None))
                    .sum()
            };
            doors[hour] * share(&|name| profiles.contains(name)) / share(&|_| true)
        });
        Self { profiles, arrivals }
    }

    pub(super) fn a_day(&self) -> f64 {
        self.arrivals.iter().sum::<f64>() / 7.0
    }

    /// Gives them this shape through the week, and so many visits a day.
    pub(super) fn set(&mut self, shape: Weekly, a_day: f64) {
        let whole = shape.iter().sum::<f64>();
        self.arrivals = if whole > 0.0 {
            shape.map(|rate| rate * 7.0 * a_day / whole)
        } else {
            [a_day / 24.0; WEEK]
        };
    }
}

/// Makes each profile's `share` its visits a day. All but those of the largest crowd get a
/// `share_by_hour`, if they come at other times than it does.
pub(super) fn write_shares(crowds: &[&Crowd], model: &mut FittedScenario) {
    let Some(largest) = crowds.iter().max_by(|a, b| a.a_day().total_cmp(&b.a_day())) else {
        return;
    };
    for crowd in crowds.iter().filter(|crowd| crowd.a_day() > 0.0) {
        let against_the_largest: Weekly = from_fn(|hour| {
            let theirs = (largest.arrivals[hour] / largest.a_day()).max(1e-4);
            rounded(crowd.arrivals[hour] / crowd.a_day() / theirs, 2)
        });
        let differs = (0..WEEK).any(|hour| {
            largest.arrivals[hour] > 0.01 * largest.a_day()
                && (against_the_largest[hour] - 1.0).abs() > 0.05
        });
        let curve = Written::new(expression(&against_the_largest)).ok().filter(|_| differs);
        let whole: f64 =
            crowd.profiles.iter().map(|name| model.scenario.profiles[name].share.0).sum();
        for name in &crowd.profiles {
            model.scenario.profiles.entry(name.clone()).and_modify(|profile| {
                profile.share =
                    Weight(rounded((crowd.a_day() * profile.share.0 / whole).max(1e-3), 3));
                profile.share_by_hour.clone_from(&curve);
            });
        }
    }
}

/// Has the doors bring all of the crowds.
pub(super) fn write_doors(crowds: &[&Crowd], model: &mut FittedScenario) {
    let (start, mut curves) = (model.start.scenario(), Curves::default());
    let all = from_fn(|hour| Some(crowds.iter().map(|crowd| crowd.arrivals[hour]).sum()));
    curves.add(start, &start.doors.keys().collect(), &all);
    curves.write(start, model, "as many as it takes to play what the records show");
}
