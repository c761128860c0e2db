//! The `[[doors]]` entries.

use super::outline::Outline;
use super::room::{Room, UNNAMED, claim_id, point};
use crate::{DoorId, TiVec};
use ridotto_model::{self as model, Arrivals, Curve, Spacing, limits};
use ridotto_syntax::wording::{plain, quoted};
use ridotto_syntax::{Faults, Path};
use std::collections::HashSet;

/// A way in and out.
#[derive(Debug)]
pub struct Door {
    /// Its id in the scenario.
    pub id: String,
    /// Whether people come at random.
    pub spacing: Spacing,
    pub(crate) arrivals: Curve,
    pub(crate) path: Path,
    pub(super) opening: ridotto_floor::Door,
}

impl Door {
    /// People per hour in a minute counted from Monday 00:00.
    pub fn rate(&self, minute_of_week: i64) -> f64 {
        self.arrivals.rate(minute_of_week)
    }

    /// The most people per hour that ever come.
    pub fn peak(&self) -> f64 {
        self.arrivals.peak()
    }

    pub(crate) fn check_total_rate(doors: &[Self], faults: &mut Faults) {
        let mut total = 0.0;
        for door in doors {
            total += door.peak();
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
pub(super) fn check_all(
    entries: &[model::Door],
    (room, outline): (Room, &Outline),
    faults: &mut Faults,
) -> TiVec<DoorId, Door> {
    if entries.is_empty() {
        let remedy = "add a `[[doors]]` table with `id`, `at` and `arrivals`";
        faults.add(Path::of("doors"), "the floor has no door", remedy);
    }
    let mut ids = HashSet::new();
    let mut doors = TiVec::new();
    for (entry, keys) in entries.iter().enumerate() {
        let path = Path::of("doors").join(entry);
        let id = if faults.is_lost(&path.join("id")) {
            UNNAMED.to_owned()
        } else {
            claim_id(&mut ids, &keys.id, "door", &path, faults);
            keys.id.clone()
        };
        if faults.is_lost(&path.join("at")) {
            continue;
        }
        let at = point(keys.at.0);
        let (at, inward) = outline.doorway(at).map_or((at, None), |(at, way)| (at, Some(way)));
        let name = format!("door {}", quoted(&id));
        if room.check(&[at], &name, path.join("at"), faults)
            && inward.is_none()
            && !outline.holds(at)
        {
            let cause = format!("{name} is outside the floor's outline");
            faults.add(path.join("at"), cause, "put it on one of the outline's sides");
        }
        let arrivals = match &keys.arrivals {
            Arrivals::Rate(rate) => Curve::constant(*rate),
            Arrivals::Curve(curve) => Curve::clone(curve),
        };
        let opening = ridotto_floor::Door { at, width: keys.width, inward };
        doors.push(Door { id, arrivals, spacing: keys.spacing, path, opening });
    }
    Door::check_total_rate(&doors.raw, faults);
    doors
}
