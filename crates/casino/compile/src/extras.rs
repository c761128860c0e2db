//! What a program can add to a scenario, and a file cannot.

use crate::{Door, DoorId, Period, TiVec};
use ridotto_chance::Key;
use ridotto_crowd::{Kernel, Term};
use ridotto_model::{Curve, MOST_STEERING_WEIGHT, Moment, Time};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path};
use std::rc::Rc;
use std::sync::Arc;

type ArrivalRate = Rc<dyn Fn(Moment) -> f64>;

/// A program's own functions.
#[derive(Clone, Default)]
pub struct Extras {
    /// People per hour in place of a door's curve, each under the door's id.
    pub arrivals: Vec<(String, ArrivalRate)>,
    /// More steering terms, each with its weight in m/s².
    pub steering: Vec<(f64, Arc<dyn Term>)>,
    /// Which code steers, which changes no result.
    pub kernel: Kernel,
}

impl Extras {
    /// Gives doors their rate functions, and returns the hash with all of the extras mixed in.
    pub(crate) fn apply(
        &self,
        doors: &mut TiVec<DoorId, Door>,
        period: &Period,
        mut hash: Key,
        faults: &mut Faults,
    ) -> Key {
        let minutes = period.first().whole(Time::MINUTE)..=period.duration.whole(Time::MINUTE);
        for (id, rate) in &self.arrivals {
            let Some(door) = doors.iter_mut().find(|door| door.id == *id) else {
                let remedy = suggest(id, doors.iter().map(|door| door.id.as_str()));
                faults.add(Path::of("doors"), format!("there is no door {}", quoted(id)), remedy);
                continue;
            };
            let start = period.in_week(Time::ZERO).minute();
            let Some(curve) = Curve::sample(minutes.clone(), start, &**rate) else {
                let cause = "the arrival function gave a number that is not finite";
                faults.add(door.path.join("arrivals"), cause, "return people per hour");
                continue;
            };
            hash =
                curve.rates().iter().fold(hash.name(id), |hash, rate| hash.number(rate.to_bits()));
            door.arrivals = curve;
        }
        if !self.arrivals.is_empty() && faults.is_empty() {
            Door::check_total_rate(&doors.raw, faults);
        }
        for &(weight, _) in &self.steering {
            if !(0.0..=MOST_STEERING_WEIGHT).contains(&weight) {
                let cause = format!("a steering term has the weight {weight}");
                let remedy = format!("give it one from 0 to {MOST_STEERING_WEIGHT}");
                faults.add(Path::of("movement"), cause, remedy);
            }
            hash = hash.number(weight.to_bits());
        }
        hash
    }
}
