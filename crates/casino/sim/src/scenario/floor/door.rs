//! The `[[doors]]` entries.

use super::{Pair, Room, UNNAMED, claim_id, point};
use crate::limits;
use crate::scenario::notation::{Curve, Text};
use crate::scenario::read_list;
use ridotto_syntax::wording::{plain, quoted};
use ridotto_syntax::{Faults, Path};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use std::collections::HashSet;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::scenario) struct DoorKeys {
    /// A name for the door. Its arrivals follow the name, so renaming it redraws them.
    #[schemars(required, length(min = 1, max = limits::NAME_LENGTH))]
    id: Option<String>,
    /// The door's centre: on the floor's edge, or inside for a lift.
    #[schemars(required)]
    at: Option<Pair>,
    /// How wide it is. A door near a corner stops there.
    #[schemars(range(min = 0.1, max = 200), extend("default" = 2, "x-unit" = "m"))]
    width: f64,
    /// People per hour: a number, or a curve through the day and week.
    #[schemars(required)]
    arrivals: Option<Arrivals>,
    /// Whether people come at random (Poisson) or evenly spaced.
    #[schemars(extend("default" = "random"))]
    spacing: Spacing,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Arrivals {
    Rate(
        #[schemars(range(min = 0, max = limits::ARRIVAL_RATE), extend("x-unit" = "people an hour"))]
         f64,
    ),
    Curve(Text<Curve>),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Spacing {
    Random,
    Even,
}

/// A way in and out.
#[derive(Debug)]
pub struct Door {
    /// Its id in the scenario.
    pub id: String,
    pub(crate) arrivals: Curve,
    pub(crate) spacing: Spacing,
    pub(in crate::scenario) path: Path,
    pub(super) opening: ridotto_crowd::Door,
}

impl Door {
    /// People per hour in a minute counted from Monday 00:00.
    pub fn rate(&self, minute_of_week: i64) -> f64 {
        self.arrivals.rate(minute_of_week)
    }

    pub(in crate::scenario) fn check_total_rate(doors: &[Self], faults: &mut Faults) {
        let mut total = 0.0;
        for door in doors {
            total += door.arrivals.peak();
            if total > limits::ARRIVAL_RATE {
                let cause = format!(
                    "the doors' peaks add up to {} people an hour, past the limit of {}",
                    plain(total.round()),
                    plain(limits::ARRIVAL_RATE)
                );
                return faults.add(
                    door.path.join("arrivals"),
                    cause,
                    "lower the rate; it is in people per hour",
                );
            }
        }
    }
}

/// The doors that have a place, even one off the floor.
pub(super) fn read_all(root: &Value, room: Room, faults: &mut Faults) -> Vec<Door> {
    if root["doors"].as_array().is_some_and(Vec::is_empty) {
        let remedy = "add a `[[doors]]` table with `id`, `at` and `arrivals`";
        faults.add(Path::of("doors"), "the floor has no door", remedy);
    }
    let mut ids = HashSet::new();
    let mut doors = Vec::new();
    for (path, keys) in read_list::<DoorKeys>(root, "doors", faults) {
        if let Some(id) = &keys.id {
            claim_id(&mut ids, id, "door", &path, faults);
        }
        let id = keys.id.unwrap_or_else(|| UNNAMED.to_owned());
        let Some(at) = keys.at.map(|at| point(at.0)) else { continue };
        room.check(&[at], &format!("door {}", quoted(&id)), path.join("at"), faults);
        let arrivals = match keys.arrivals {
            Some(Arrivals::Rate(rate)) => Curve::constant(rate),
            Some(Arrivals::Curve(Text(curve))) => curve,
            None => Curve::constant(0.0),
        };
        let opening = ridotto_crowd::Door { at, width: keys.width };
        doors.push(Door { id, arrivals, spacing: keys.spacing, path, opening });
    }
    Door::check_total_rate(&doors, faults);
    doors
}
