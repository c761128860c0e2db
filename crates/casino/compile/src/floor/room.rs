//! What the checks of walls, doors and units share.

use ridotto_floor::Point;
use ridotto_syntax::wording::{plain, quoted};
use ridotto_syntax::{Faults, Path};
use std::collections::HashSet;

/// How far things may overlap or overhang, in metres, so that rounded coordinates still fit.
pub(super) const TOLERANCE: f64 = 0.001 + 1e-9;

/// What messages call a door or unit whose `id` is at fault.
pub(super) const UNNAMED: &str = "(no id)";

pub(super) fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

pub(super) fn spell(point: Point) -> String {
    format!("[{}, {}]", plain(point.x), plain(point.y))
}

/// The room that everything must stay inside.
#[derive(Clone, Copy)]
pub(super) struct Room(pub(super) Point);

impl Room {
    pub(super) fn holds(self, point: Point) -> bool {
        let within = |value: f64, side: f64| (-TOLERANCE..=side + TOLERANCE).contains(&value);
        within(point.x, self.0.x) && within(point.y, self.0.y)
    }

    /// Whether all of `points` are on the floor. If not, records a fault in `what`.
    pub(super) fn check(
        self,
        points: &[Point],
        what: &str,
        path: Path,
        faults: &mut Faults,
    ) -> bool {
        let outside = points.iter().find(|&&point| !self.holds(point));
        if let Some(&point) = outside {
            let cause = format!("{what} is off the floor: it reaches {}", spell(point));
            faults.add(
                path,
                cause,
                format!("keep it between [0, 0] and {}, or enlarge the floor", spell(self.0)),
            );
        }
        outside.is_none()
    }
}

/// Whether `id` is new among `taken`, which gains it. If not, records a fault.
pub(super) fn claim_id(
    taken: &mut HashSet<String>,
    id: &str,
    what: &str,
    entry: &Path,
    faults: &mut Faults,
) -> bool {
    let is_new = taken.insert(id.to_owned());
    if !is_new {
        faults.add(
            entry.join("id"),
            format!("another {what} already has the id {}", quoted(id)),
            "give each its own id",
        );
    }
    is_new
}
