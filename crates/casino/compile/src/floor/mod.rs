//! The floor and what stands on it, with the check that people can use it.

mod access;
mod clash;
mod door;
mod group;
mod outline;
mod placing;
mod room;
mod seats;
mod sketch;
mod unit;
mod wall;

pub use door::Door;
pub use group::UnitGroup;
pub use sketch::{BankSketch, DoorSketch, Sketch, WallSketch};
pub use unit::Unit;

use crate::cache::Cache;
use crate::{DoorId, Game, GroupId, TiVec, UnitId};
use access::Access;
use group::Groups;
use outline::Outline;
use placing::Placed;
use ridotto_floor::{FloorGeometry, Obstacle, Point, Rect, Terrain, overlaps};
use ridotto_model::{Facing, Scenario, limits};
use ridotto_syntax::wording::{plain, quoted};
use ridotto_syntax::{Faults, Path};
use room::{Room, TOLERANCE, point, spell};
use std::collections::HashSet;
use std::sync::Arc;
use wall::Piece;

/// Floors that were found sound, by their geometry and by each unit's facing and count of seats.
static TERRAINS: Cache<(FloorGeometry, Vec<(Facing, usize)>), Terrain> = Cache::new();

pub(crate) struct Floor {
    pub(crate) doors: TiVec<DoorId, Door>,
    pub(crate) units: TiVec<UnitId, Unit>,
    pub(crate) groups: TiVec<GroupId, UnitGroup>,
    pub(crate) terrain: Arc<Terrain>,
    pub(crate) sketch: Sketch,
}

impl Floor {
    pub(crate) fn check(
        scenario: &Scenario,
        games: &[Option<Game>],
        faults: &mut Faults,
    ) -> Option<Self> {
        let room = check_room(scenario, faults);
        // With no size to go by, the other faults can still be found on the largest floor.
        let bounds = room.unwrap_or(Room(Point::splat(limits::FLOOR_SIDE)));
        let walls = wall::pieces(&scenario.walls, bounds, faults);
        let outline = Outline::checked(&scenario.floor, bounds, faults);
        let doors = door::check_all(&scenario.doors, (bounds, &outline), faults);
        let mut groups = Groups::default();
        let units = placing::place(scenario, games, bounds, &mut groups, faults);
        let (mut walls, mut units) = (walls?, units?);
        walls.extend(outline.walls());

        let obstacles: Vec<Obstacle> = walls
            .iter()
            .map(|wall| wall.obstacle)
            .chain(units.iter().map(|unit| unit.body))
            .collect();
        let mut overlapping = check_overlaps(&obstacles, &walls, &units, faults);
        check_inside(&outline, &units, &mut overlapping, faults);
        if faults.is_full() || faults.is_damaged(&Path::of("movement").join("body_radius")) {
            return None;
        }
        let geometry = FloorGeometry {
            size: room?.0,
            obstacles,
            doors: doors.iter().map(|door| door.opening).collect(),
            seats: access::all_seats(&units),
            body_radius: scenario.movement.body_radius,
        };
        let content =
            (geometry, units.iter().map(|unit| (unit.facing, unit.seats.len())).collect());
        let terrain = TERRAINS.find(&content).unwrap_or_else(|| {
            let mut access = Access::new(content.0.clone(), &walls);
            access.check_doors(&doors.raw, faults);
            // With a door's place unknown, a seat's being out of reach might only echo that fault.
            if !doors.is_empty() && doors.len() == scenario.doors.len() {
                access.reseat_hemmed_in_tables(&mut units);
                access.check_seats(&units, &overlapping, faults);
            }
            let terrain = Arc::new(access.terrain);
            if faults.is_empty() {
                TERRAINS.keep(content, &terrain);
            }
            terrain
        });
        let sketch = Sketch::of(scenario, faults).with_seats_of(&units, &terrain);
        let units = units.into_iter().map(|placed| placed.unit).collect::<Option<_>>()?;
        Some(Self { doors, units, groups: groups.all, terrain, sketch })
    }
}

/// A floor's square metres.
pub fn floor_area(floor: &ridotto_model::Floor) -> f64 {
    Outline::of(floor).area().unwrap_or(floor.size[0] * floor.size[1])
}

fn check_room(scenario: &Scenario, faults: &mut Faults) -> Option<Room> {
    let (size, path) = (point(scenario.floor.size), Path::of("floor").join("size"));
    if size.x * size.y > limits::FLOOR_AREA {
        let cause = format!(
            "the floor has {} m², past the limit of {}",
            plain(size.x * size.y),
            plain(limits::FLOOR_AREA)
        );
        faults.add(path, cause, "make it smaller; sizes are in metres");
        return None;
    }
    (!faults.is_lost(&path)).then_some(Room(size))
}

/// Reports the first unit beyond the outline in each entry, and adds all to the `misplaced`.
fn check_inside(
    outline: &Outline,
    units: &[Placed],
    misplaced: &mut HashSet<usize>,
    faults: &mut Faults,
) {
    let mut reported = HashSet::new();
    for (index, unit) in units.iter().enumerate() {
        let is_outside = !outline.holds(unit.rect.centre());
        if is_outside && misplaced.insert(index) && reported.insert(unit.entry) {
            let cause = format!("unit {} is outside the floor's outline", quoted(&unit.id));
            faults.add(unit.path().join("at"), cause, "move it, or change `floor.outline`");
        }
    }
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
        if reported.insert(unit.entry) {
            let other = earlier.map_or_else(
                || walls[first].name.clone(),
                |other| format!("unit {}", quoted(&units[other].id)),
            );
            let Rect { min, max } = unit.body.bounds();
            let cause = format!(
                "unit {}, from {} to {}, overlaps {other}",
                quoted(&unit.id),
                spell(min),
                spell(max)
            );
            let remedy = match earlier {
                Some(other) if units[other].entry == unit.entry => {
                    "make `repeat.step` at least as long as the unit"
                }
                _ => "move one of them, or make it smaller",
            };
            faults.add(unit.path().join("at"), cause, remedy);
        }
    }
    overlapping
}
