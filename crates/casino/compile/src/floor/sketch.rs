//! The floor as far as it can be drawn, faults and all.

use super::outline::Outline;
use super::placing::{Placed, game_of, path_of, usual_size};
use super::room::point;
use super::seats::{Ends, seats};
use ridotto_floor::{Point, Rect, Terrain};
use ridotto_model::{self as model, Facing, Pair, Repeat, Scenario, limits};
use ridotto_syntax::{Faults, Path};
use serde::Serialize;
use std::collections::HashMap;

/// What stands in for a size that is at fault.
const SOME_FLOOR: [f64; 2] = [30.0, 20.0];
const SOME_UNIT: [f64; 2] = [1.0, 1.0];

/// A floor's picture, in metres. Each `index` is a position in the scenario's list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub struct Sketch {
    pub size: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub outline: Option<Vec<[f64; 2]>>,
    pub tile: f64,
    pub walls: Vec<WallSketch>,
    pub doors: Vec<DoorSketch>,
    pub banks: Vec<BankSketch>,
}

/// One entry of `[[walls]]`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(tag = "shape", rename_all = "kebab-case")]
#[cfg_attr(feature = "describe", ts(rename = "Wall"))]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub enum WallSketch {
    Rectangle { index: usize, id: Option<String>, at: [f64; 2], size: [f64; 2] },
    Line { index: usize, id: Option<String>, points: Vec<[f64; 2]>, thickness: f64 },
}

/// One entry of `[[doors]]`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "Door"))]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub struct DoorSketch {
    pub index: usize,
    pub id: String,
    /// Its centre.
    pub at: [f64; 2],
    pub width: f64,
    /// The way in, if it is in a side of the outline.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub inward: Option<[f64; 2]>,
}

/// One entry of `[[units]]`. A run numbers its units from 0, bank after bank.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "Bank"))]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub struct BankSketch {
    pub index: usize,
    pub id: String,
    pub game: String,
    /// None if the game is unknown.
    pub kind: Option<&'static str>,
    #[cfg_attr(feature = "describe", ts(inline))]
    pub facing: Facing,
    /// The first unit's top-left corner, and each unit's size as placed.
    pub at: [f64; 2],
    pub size: [f64; 2],
    /// None for a single unit.
    pub step: Option<[f64; 2]>,
    pub count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub angle: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub turn: Option<f64>,
    /// Each seat's offset from the first unit's top-left corner, before that is turned.
    pub seats: Vec<[f64; 2]>,
}

impl Default for Sketch {
    fn default() -> Self {
        Self {
            size: SOME_FLOOR,
            outline: None,
            tile: 1.0,
            walls: Vec::new(),
            doors: Vec::new(),
            banks: Vec::new(),
        }
    }
}

impl Sketch {
    /// Draws all that has a place. `faults` tells which of the scenario's values are stand-ins.
    pub fn of(scenario: &Scenario, faults: &Faults) -> Self {
        let has_place = |path: Path| !faults.is_lost(&path.join("at"));
        let doors = scenario.doors.iter().enumerate();
        let doors = doors.filter(|&(index, _)| has_place(Path::of("doors").join(index)));
        let units =
            scenario.units.iter().enumerate().filter(|&(index, _)| has_place(path_of(index)));
        let mut banks: Vec<_> = units.map(|unit| BankSketch::of(unit, scenario, faults)).collect();
        // Past the limit there is a fault to show, and no use in drawing millions.
        let mut room = limits::UNITS;
        for bank in &mut banks {
            bank.count = bank.count.min(room).max(1);
            room = room.saturating_sub(bank.count);
        }
        let has_size = !faults.is_lost(&Path::of("floor").join("size"));
        let outline = Outline::of(&scenario.floor);
        Self {
            size: if has_size { scenario.floor.size } else { SOME_FLOOR },
            outline: scenario.floor.outline.as_ref().map(|all| all.iter().map(|it| it.0).collect()),
            tile: scenario.floor.tile,
            walls: scenario.walls.iter().enumerate().filter_map(WallSketch::of).collect(),
            doors: doors.map(|door| DoorSketch::of(door, &outline)).collect(),
            banks,
        }
    }

    /// The same with seats where the check put them, which may be away from a blocked end.
    pub(super) fn with_seats_of(mut self, units: &[Placed], terrain: &Terrain) -> Self {
        let firsts: HashMap<_, _> = units.iter().rev().map(|unit| (unit.entry, unit)).collect();
        for bank in &mut self.banks {
            if let Some(Placed { unit: Some(unit), rect, body, .. }) = firsts.get(&bank.index) {
                let seats = unit.seats.start.into()..usize::from(unit.seats.end);
                let upright = terrain.seats[seats].iter().map(|&seat| body.carry_back(seat));
                bank.seats = offsets(&upright.collect::<Vec<_>>(), rect.min);
            }
        }
        self
    }
}

impl WallSketch {
    fn of((index, wall): (usize, &model::Wall)) -> Option<Self> {
        let (id, thickness) = (wall.id.clone(), wall.thickness);
        Some(match &wall.points {
            Some(points) => Self::Line {
                index,
                id,
                points: points.iter().map(|pair| pair.0).collect(),
                thickness,
            },
            None => Self::Rectangle { index, id, at: wall.at?.0, size: wall.size?.0 },
        })
    }
}

impl DoorSketch {
    fn of((index, door): (usize, &model::Door), outline: &Outline) -> Self {
        let inward = outline.doorway(point(door.at.0)).map(|(_, way)| [way.x, way.y]);
        Self { index, id: door.id.clone(), at: door.at.0, width: door.width, inward }
    }
}

impl BankSketch {
    fn of((index, unit): (usize, &model::Unit), scenario: &Scenario, faults: &Faults) -> Self {
        let (game, facing) = (game_of(scenario, unit, faults), unit.facing);
        let usual = game.map_or(SOME_UNIT, |game| usual_size(game, facing));
        let size = unit.size.map_or(usual, |size| size.0);
        let rect = Rect { min: Point::ZERO, max: point(size) };
        let seat_count = game.map_or(0, |game| game.seats);
        let seats = seats(rect, facing, seat_count, Ends::BOTH, scenario.movement.body_radius);
        Self {
            index,
            id: unit.id.clone(),
            game: unit.game.clone(),
            kind: game.map(|game| game.rules.kind().name()),
            facing,
            at: unit.at.0,
            size,
            step: unit.repeat.map(|repeat| repeat.step.0),
            count: unit.count(),
            angle: unit.angle,
            turn: unit.repeat.and_then(|repeat| repeat.turn),
            seats: offsets(&seats, Point::ZERO),
        }
    }

    /// The top-left corner of each of its units before it is turned, and the degrees by which it is.
    pub fn places(&self) -> impl Iterator<Item = ([f64; 2], f64)> {
        let repeat = Repeat {
            count: self.count,
            step: Pair(self.step.unwrap_or_default()),
            turn: self.turn,
        };
        let offsets = (0..self.count).map(move |place| repeat.offset(place, self.angle));
        offsets.map(|([x, y], angle)| ([self.at[0] + x, self.at[1] + y], angle))
    }
}

fn offsets(seats: &[Point], corner: Point) -> Vec<[f64; 2]> {
    seats.iter().map(|seat| [seat.x - corner.x, seat.y - corner.y]).collect()
}
