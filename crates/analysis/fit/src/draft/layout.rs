//! Where the units of a drafted floor stand.

use super::games::Piece;
use ridotto_games::Kind;
use serde_json::{Value, json};

/// Lengths are in metres. A bank is two rows of machines, back to back.
const MACHINE: f64 = 0.8;
const ROW: usize = 8;
const AISLE: f64 = 3.0;
/// The room that a table takes, with its seats and the aisles round it.
const TABLE_PLOT: f64 = 6.0;
/// The depth of a seat, and of the room to get to it.
const SEAT: f64 = 1.2;

pub(super) struct Floor {
    pub(super) size: [f64; 2],
    pub(super) door: [f64; 2],
    pub(super) door_width: f64,
    pub(super) units: Vec<Value>,
    /// How far people will go for a seat. On a made-up floor, its distances must not matter.
    pub(super) walk_tolerance: f64,
}

fn centimetres(metres: f64) -> f64 {
    (metres * 100.0).round() / 100.0
}

fn entry(piece: &Piece, id: &str, at: [f64; 2], facing: &str) -> Value {
    json!({ "id": id, "game": piece.game, "at": at.map(centimetres), "facing": facing, "appeal": piece.appeal })
}

/// Plain banks in rows, with the tables below them.
pub(super) fn in_banks(pieces: &[Piece]) -> Floor {
    let slots = || pieces.iter().filter(|piece| piece.kind == Kind::Slot);
    let plot = [ROW as f64 * MACHINE + AISLE, 2.0 * MACHINE + AISLE];
    let banks = slots().map(|piece| piece.count.unwrap_or(1)).sum::<usize>().div_ceil(2 * ROW);
    let across = ((banks as f64 * plot[1] / plot[0]).sqrt().ceil() as usize).max(2);
    let (mut units, mut place) = (Vec::new(), 0);
    for piece in slots() {
        let mut left = piece.count.unwrap_or(1);
        while left > 0 {
            let (bank, row, count) =
                (place / (2 * ROW), place / ROW % 2, left.min(ROW - place % ROW));
            let x = AISLE + (bank % across) as f64 * plot[0] + (place % ROW) as f64 * MACHINE;
            let y = AISLE + (bank / across) as f64 * plot[1] + row as f64 * MACHINE;
            let id = if piece.count.is_some() {
                format!("row-{}", place / ROW + 1)
            } else {
                piece.id.clone()
            };
            let mut unit = entry(piece, &id, [x, y], ["north", "south"][row]);
            if piece.count.is_some() {
                unit["repeat"] = json!({ "count": count, "step": [MACHINE, 0] });
            }
            units.push(unit);
            (place, left) = (place + count, left - count);
        }
    }
    let size = [across as f64 * plot[0] + AISLE, banks.div_ceil(across) as f64 * plot[1] + AISLE];
    Floor { walk_tolerance: 10_000.0, ..with_tables(units, size, pieces) }
}

/// The machines where their asset list has them, each facing its most open side. `None` unless all have a place.
pub(super) fn as_listed(pieces: &[Piece]) -> Option<Floor> {
    let slots: Vec<_> = pieces.iter().filter(|piece| piece.kind == Kind::Slot).collect();
    let places: Vec<_> = slots.iter().map(|piece| piece.position).collect::<Option<_>>()?;
    let ends =
        |axis: usize, pick: fn(f64, f64) -> f64| places.iter().map(|at| at[axis]).reduce(pick);
    let (least, most) =
        ([ends(0, f64::min)?, ends(1, f64::min)?], [ends(0, f64::max)?, ends(1, f64::max)?]);
    // A list that already leaves room at the walls keeps its figures.
    let shift = least.map(|least| if (SEAT..=20.0).contains(&least) { 0.0 } else { AISLE - least });
    let mut by_x = places.clone();
    by_x.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let unit = |(piece, &[x, y]): (&&Piece, &[f64; 2])| {
        let reach = MACHINE + AISLE;
        let strip = by_x[by_x.partition_point(|at| at[0] < x - reach)..]
            .iter()
            .take_while(|at| at[0] < x + reach);
        let near: Vec<_> = strip
            .map(|at| [at[0] - x, at[1] - y])
            .filter(|&gap| gap != [0.0; 2] && gap[1].abs() < reach)
            .collect();
        let side = near.iter().map(|gap| gap[0].abs().max(gap[1].abs())).fold(MACHINE, f64::min);
        let room = |&(_, [dx, dy]): &(&str, [f64; 2])| {
            let ahead = near.iter().filter(|gap| (gap[0] * dy + gap[1] * dx).abs() < side - 0.01);
            ahead
                .map(|gap| gap[0] * dx + gap[1] * dy)
                .filter(|&out| out > 0.0)
                .fold(reach, f64::min)
        };
        let sides = [
            ("west", [-1.0, 0.0]),
            ("east", [1.0, 0.0]),
            ("north", [0.0, -1.0]),
            ("south", [0.0, 1.0]),
        ];
        // The end of a row is open too, so a side with a machine right behind it comes first.
        let merit = |side: &(&str, [f64; 2])| {
            room(side).min(MACHINE + SEAT) - 0.01 * room(&(side.0, side.1.map(|step| -step)))
        };
        let facing = sides
            .iter()
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .map_or("south", |side| side.0);
        let mut unit = entry(piece, &piece.id, [x + shift[0], y + shift[1]], facing);
        if side < MACHINE - 0.005 {
            unit["size"] = vec![((side - 0.01) * 100.0).floor().max(10.0) / 100.0; 2].into();
        }
        unit
    };
    let size = [0, 1].map(|axis| most[axis] + shift[axis] + MACHINE + AISLE);
    Some(with_tables(slots.iter().zip(&places).map(unit).collect(), size, pieces))
}

/// Adds the tables in rows below the machines, and a door at the foot.
fn with_tables(mut units: Vec<Value>, [width, depth]: [f64; 2], pieces: &[Piece]) -> Floor {
    let width = width.max(3.0 * TABLE_PLOT + AISLE);
    let across = ((width - AISLE) / TABLE_PLOT) as usize;
    let ids = |piece: &Piece| match piece.count {
        Some(count) => (1..=count).map(|number| format!("{} {number}", piece.id)).collect(),
        None => vec![piece.id.clone()],
    };
    let tables = pieces.iter().filter(|piece| piece.kind != Kind::Slot);
    let tables: Vec<_> =
        tables.flat_map(|piece| ids(piece).into_iter().map(move |id| (piece, id))).collect();
    for (place, (piece, id)) in tables.iter().enumerate() {
        let at = [
            AISLE + (place % across) as f64 * TABLE_PLOT,
            depth + 1.0 + (place / across) as f64 * TABLE_PLOT,
        ];
        units.push(entry(piece, id, at, "south"));
    }
    let size =
        [width, depth + tables.len().div_ceil(across) as f64 * TABLE_PLOT + 1.0].map(f64::ceil);
    let door_width = (width / 6.0).round().max(3.0);
    Floor {
        size,
        door: [(size[0] / 2.0).round(), size[1]],
        door_width,
        units,
        walk_tolerance: (size[0].max(size[1]) / 2.0).round(),
    }
}
