//! The floor as far as it can be drawn, faults and all.

use super::seats::{Ends, Facing, seats};
use super::unit::Placed;
use super::{limits, point};
use ridotto_crowd::{Point, Rect};
use ridotto_games::Kind;
use ridotto_syntax::Path;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;
use ts_rs::TS;

/// What stands in for a size that is at fault.
const SOME_FLOOR: [f64; 2] = [30.0, 20.0];
const SOME_UNIT: [f64; 2] = [1.0, 1.0];

/// A floor's picture, in metres. Each `index` is a position in the scenario's list.
#[derive(Clone, Debug, Serialize, TS)]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub struct Sketch {
    pub size: [f64; 2],
    pub tile: f64,
    pub walls: Vec<WallSketch>,
    pub doors: Vec<DoorSketch>,
    pub banks: Vec<BankSketch>,
}

/// One entry of `[[walls]]`.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "shape", rename_all = "kebab-case")]
#[ts(rename = "Wall")]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub enum WallSketch {
    Rectangle { index: usize, id: Option<String>, at: [f64; 2], size: [f64; 2] },
    Line { index: usize, id: Option<String>, points: Vec<[f64; 2]>, thickness: f64 },
}

/// One entry of `[[doors]]`.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "Door")]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub struct DoorSketch {
    pub index: usize,
    pub id: String,
    /// Its centre.
    pub at: [f64; 2],
    pub width: f64,
}

/// One entry of `[[units]]`. A run numbers its units from 0, bank after bank.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "Bank")]
#[expect(missing_docs, reason = "the fields are named as in the file")]
pub struct BankSketch {
    pub index: usize,
    pub id: String,
    pub game: String,
    /// None if the game is unknown.
    pub kind: Option<&'static str>,
    #[ts(inline)]
    pub facing: Facing,
    /// The first unit's top-left corner, and each unit's size as placed.
    pub at: [f64; 2],
    pub size: [f64; 2],
    /// None for a single unit.
    pub step: Option<[f64; 2]>,
    pub count: usize,
    /// Each seat's offset from the first unit's top-left corner.
    pub seats: Vec<[f64; 2]>,
}

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn each<T>(list: &Value, draw: impl Fn(usize, &Value) -> Option<T>) -> Vec<T> {
    let entries = list.as_array().into_iter().flatten().enumerate();
    entries.filter_map(|(index, entry)| draw(index, entry)).collect()
}

impl Sketch {
    /// Draws values that have their defaults filled in and their faulty parts taken out.
    pub(in crate::scenario) fn of(root: &Value) -> Self {
        let mut banks = each(&root["units"], |index, unit| BankSketch::of(index, unit, root));
        // Past the limit there is a fault to show, and no use in drawing millions.
        let mut room = limits::UNITS;
        for bank in &mut banks {
            bank.count = bank.count.min(room).max(1);
            room = room.saturating_sub(bank.count);
        }
        Self {
            size: read(&root["floor"]["size"]).unwrap_or(SOME_FLOOR),
            tile: read(&root["floor"]["tile"]).unwrap_or(1.0),
            walls: each(&root["walls"], WallSketch::of),
            doors: each(&root["doors"], DoorSketch::of),
            banks,
        }
    }

    /// The same with seats where the check put them, which may be away from a blocked end.
    pub(super) fn with_seats_of(mut self, units: &[Placed]) -> Self {
        let firsts: HashMap<_, _> = units.iter().rev().map(|unit| (unit.path, unit)).collect();
        for bank in &mut self.banks {
            if let Some(unit) = firsts.get(&Path::of("units").join(bank.index)) {
                bank.seats = offsets(&unit.seats, unit.rect.min);
            }
        }
        self
    }
}

impl WallSketch {
    fn of(index: usize, wall: &Value) -> Option<Self> {
        let id = read(&wall["id"]);
        Some(match read(&wall["points"]) {
            Some(points) => Self::Line { index, id, points, thickness: read(&wall["thickness"])? },
            None => {
                Self::Rectangle { index, id, at: read(&wall["at"])?, size: read(&wall["size"])? }
            }
        })
    }
}

impl DoorSketch {
    fn of(index: usize, door: &Value) -> Option<Self> {
        let id = read(&door["id"]).unwrap_or_default();
        Some(Self { index, id, at: read(&door["at"])?, width: read(&door["width"])? })
    }
}

impl BankSketch {
    fn of(index: usize, unit: &Value, root: &Value) -> Option<Self> {
        let name: String = read(&unit["game"]).unwrap_or_default();
        let game = &root["games"][&name];
        let (kind, facing) = (read::<Kind>(&game["kind"]), read::<Facing>(&unit["facing"])?);
        let usual = kind.map_or(SOME_UNIT, |kind| facing.turn(kind.conventions().size));
        let size = read(&unit["size"]).unwrap_or(usual);
        let seat_count = kind.and(read(&game["seats"])).unwrap_or(0);
        let body_radius = read(&root["movement"]["body_radius"]).unwrap_or_default();
        let rect = Rect { min: Point::ZERO, max: point(size) };
        Some(Self {
            index,
            id: read(&unit["id"]).unwrap_or_default(),
            game: name,
            kind: kind.map(Kind::name),
            facing,
            at: read(&unit["at"])?,
            size,
            step: read(&unit["repeat"]["step"]),
            count: read(&unit["repeat"]["count"]).unwrap_or(1),
            seats: offsets(&seats(rect, facing, seat_count, Ends::BOTH, body_radius), Point::ZERO),
        })
    }

    /// The top-left corner of each of its units.
    pub fn corners(&self) -> impl Iterator<Item = [f64; 2]> {
        let ([x, y], [dx, dy]) = (self.at, self.step.unwrap_or_default());
        (0..self.count).map(move |place| [x + dx * place as f64, y + dy * place as f64])
    }
}

fn offsets(seats: &[Point], corner: Point) -> Vec<[f64; 2]> {
    seats.iter().map(|seat| [seat.x - corner.x, seat.y - corner.y]).collect()
}
