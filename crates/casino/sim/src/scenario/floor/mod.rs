//! The floor and what stands on it, with the check that people can use it.

mod access;
mod clash;
mod door;
mod offer;
mod seats;
mod sketch;
mod unit;
mod wall;

pub use door::Door;
pub use seats::Facing;
pub use sketch::{BankSketch, DoorSketch, Sketch, WallSketch};
pub use unit::Unit;

pub(super) use door::DoorKeys;
pub(crate) use door::Spacing;
pub(crate) use offer::Offer;
pub(super) use unit::UnitKeys;
pub(super) use wall::WallKeys;

use super::game::GameKeys;
use super::{Named, limits, read_keys, read_list};
use access::Access;
use offer::Offers;
use ridotto_crowd::{Obstacle, Plan, Point, Rect, Terrain, overlaps};
use ridotto_syntax::wording::{plain, quoted};
use ridotto_syntax::{Faults, Path};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use std::collections::HashSet;
use unit::Placed;
use wall::Piece;

/// How far things may overlap or overhang, in metres, so that rounded coordinates still fit.
const TOLERANCE: f64 = 0.001 + 1e-9;

/// What messages call a door or unit whose `id` is at fault.
const UNNAMED: &str = "(no id)";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FloorKeys {
    /// The floor's width and height. Its edge is a wall.
    #[schemars(inner(range(min = 1, max = limits::FLOOR_SIDE)), extend("x-unit" = "m"))]
    size: [f64; 2],
    /// The grid that an editor snaps to. It changes no result.
    #[schemars(range(min = 0.01, max = 10), extend("default" = 0.2, "x-unit" = "m"))]
    #[expect(dead_code, reason = "only the sketch reads it, from the plain values")]
    tile: f64,
}

/// A pair of coordinates or offsets.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[schemars(extend("x-unit" = "m"))]
struct Pair(
    #[schemars(inner(range(min = -limits::FLOOR_SIDE, max = limits::FLOOR_SIDE)))] [f64; 2],
);

/// A pair of lengths.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[schemars(extend("x-unit" = "m"))]
struct Size(#[schemars(inner(range(min = 0.001, max = limits::FLOOR_SIDE)))] [f64; 2]);

fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

fn spell(point: Point) -> String {
    format!("[{}, {}]", plain(point.x), plain(point.y))
}

/// The room that everything must stay inside.
#[derive(Clone, Copy)]
struct Room(Point);

impl Room {
    fn holds(self, point: Point) -> bool {
        let within = |value: f64, side: f64| (-TOLERANCE..=side + TOLERANCE).contains(&value);
        within(point.x, self.0.x) && within(point.y, self.0.y)
    }

    /// Whether all of `points` are on the floor. If not, records a fault in `what`.
    fn check(self, points: &[Point], what: &str, path: Path, faults: &mut Faults) -> bool {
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

pub(super) struct Floor {
    pub(super) doors: Vec<Door>,
    pub(super) units: Vec<Unit>,
    pub(super) offers: Vec<Offer>,
    pub(super) terrain: Terrain,
    pub(super) sketch: Sketch,
}

impl Floor {
    pub(super) fn read(
        root: &Value,
        games: &[Named<GameKeys>],
        body_radius: f64,
        faults: &mut Faults,
    ) -> Option<Self> {
        let room = read_room(root, faults);
        // With no size to go by, the other faults can still be found on the largest floor.
        let bounds = room.unwrap_or(Room(Point::new(limits::FLOOR_SIDE, limits::FLOOR_SIDE)));
        let walls = wall::pieces(&read_list(root, "walls", faults), bounds, faults);
        let doors = door::read_all(root, bounds, faults);
        let unit_keys = read_list(root, "units", faults);
        let mut offers = Offers::default();
        let units = unit::place(&unit_keys, games, bounds, body_radius, &mut offers, faults);
        let (walls, mut units) = (walls?, units?);

        let obstacles: Vec<Obstacle> = walls
            .iter()
            .map(|wall| wall.obstacle)
            .chain(units.iter().map(|unit| Obstacle::Rect(unit.rect)))
            .collect();
        let overlapping = check_overlaps(&obstacles, &walls, &units, faults);
        if faults.is_full() || faults.spoil_any(&Path::of("movement"), &["body_radius"]) {
            return None;
        }
        let plan = Plan {
            size: room?.0,
            obstacles,
            doors: doors.iter().map(|door| door.opening).collect(),
            seats: Vec::new(),
            body_radius,
        };
        let has_every_door = !doors.is_empty() && doors.len() == root["doors"].as_array()?.len();
        let mut access = Access::new(plan, &walls, &units);
        access.check_doors(&doors, faults);
        // With a door's place unknown, a seat's being out of reach might only echo that fault.
        if has_every_door {
            access.reseat_hemmed_in_tables(&mut units);
            access.check_seats(&units, &overlapping, faults);
        }
        let (terrain, sketch) = (access.terrain, Sketch::of(root).with_seats_of(&units));
        let units = units.into_iter().map(|placed| placed.unit).collect::<Option<_>>()?;
        Some(Self { doors, units, offers: offers.all, terrain, sketch })
    }
}

fn read_room(root: &Value, faults: &mut Faults) -> Option<Room> {
    let size = point(read_keys::<FloorKeys>(&root["floor"], &Path::of("floor"), faults)?.size);
    if size.x * size.y > limits::FLOOR_AREA {
        let cause = format!(
            "the floor has {} m², past the limit of {}",
            plain(size.x * size.y),
            plain(limits::FLOOR_AREA)
        );
        faults.add(Path::of("floor").join("size"), cause, "make it smaller; sizes are in metres");
        return None;
    }
    Some(Room(size))
}

/// Reports the first overlap in each entry of `[[units]]`, and returns the units that have any.
fn check_overlaps(
    obstacles: &[Obstacle],
    walls: &[Piece],
    units: &[Placed],
    faults: &mut Faults,
) -> HashSet<usize> {
    let mut overlapping = HashSet::new();
    let mut reported = HashSet::new();
    for (first, second) in overlaps(obstacles, walls.len(), TOLERANCE) {
        let (earlier, index) = (first.checked_sub(walls.len()), second - walls.len());
        overlapping.extend(earlier.into_iter().chain([index]));
        let unit = &units[index];
        if reported.insert(unit.path) {
            let other = earlier.map_or_else(
                || walls[first].name.clone(),
                |other| format!("unit {}", quoted(&units[other].id)),
            );
            let Rect { min, max } = unit.rect;
            let cause = format!(
                "unit {}, from {} to {}, overlaps {other}",
                quoted(&unit.id),
                spell(min),
                spell(max)
            );
            let remedy = match earlier {
                Some(other) if units[other].path == unit.path => {
                    "make `repeat.step` at least as long as the unit"
                }
                _ => "move one of them, or make it smaller",
            };
            faults.add(unit.path.join("at"), cause, remedy);
        }
    }
    overlapping
}

/// Whether `id` is new among `taken`, which gains it. If not, records a fault.
fn claim_id(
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
