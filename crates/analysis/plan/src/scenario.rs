//! Writes what was traced as a scenario, with plain games and arrivals to start from.

use crate::outline::{self, inner_walls};
use crate::room::{box_round, chained, doors, facings};
use crate::tracing::{Path, Traced, Unit};
use crate::{DrawnFloor, Snag};
use ridotto_file::{Edit, edit};
use ridotto_floor::{Point, Polygon, Rect};
use ridotto_games::Kind;
use ridotto_model::{FORMAT, Facing, limits};
use ridotto_syntax::wording::plain;
use serde_json::{Map, Value, json};

/// Arrivals an hour for each seat, which keeps about a quarter of them taken.
const ARRIVALS_A_SEAT: f64 = 0.12;
/// A drawn line is one face of a wall, and a unit may stand against it.
const WALL_THICKNESS: f64 = 0.002;

pub(crate) fn write(traced: Traced) -> Result<DrawnFloor, Snag> {
    let pieces: usize = traced.outlines.iter().chain(&traced.walls).map(|it| it.len() - 1).sum();
    let symbols = traced.doors.iter().map(Vec::len).sum();
    for (count, limit, things) in [
        (pieces, limits::WALL_PIECES, "straight pieces of wall"),
        (symbols, 4 * limits::WALL_PIECES, "points in its doors"),
        (traced.units.len(), limits::UNITS, "units"),
        (traced.chairs.len(), 20 * limits::UNITS, "lines in its loose chairs"),
    ] {
        if count > limit {
            let cause = format!(
                "the drawing has {} {things}, past the limit of {}",
                plain(count as f64),
                plain(limit as f64)
            );
            return Err(Snag(cause, "leave some layers out with --layer NAME=none"));
        }
    }
    let mut notes = left_out(&traced);
    let plain_box = box_round(&traced).ok_or_else(|| {
        let layers: Vec<_> = traced.layers.keys().map(|it| it.0.as_str()).take(20).collect();
        let layers = if layers.is_empty() { "none".to_owned() } else { layers.join(", ") };
        Snag(
            format!(
                "no walls or units were found; its layers are {layers}{}",
                notes
                    .iter()
                    .map(|it| format!(". {}", it.trim_end_matches('.')))
                    .collect::<String>()
            ),
            "say what each is with --layer NAME=ROLE",
        )
    })?;
    let Traced { outlines, walls, doors: symbols, mut units, chairs, .. } = traced;
    let outline = outline::find(&outlines, &symbols, &units)
        .or_else(|| outline::find(&walls, &symbols, &units));
    let outline = outline.unwrap_or_else(|| {
        notes.push(
            "No closed line holds all the units, so the floor is a rectangle round the drawing."
                .to_owned(),
        );
        plain_box
    });
    let bounds = outline.bounds();
    let size = bounds.size();
    if !(size.x.min(size.y) >= 2.0 && size.x.max(size.y) <= limits::FLOOR_SIDE) {
        let cause = format!("the floor would be {:.3} by {:.3} m", size.x, size.y);
        return Err(Snag(
            cause,
            "give the drawing's true unit with --plan-unit, or take out what lies far off",
        ));
    }
    let walls = chained(inner_walls(&[walls, outlines].concat(), &outline, &symbols));
    let strays = units.extract_if(.., |unit| !outline.holds(unit.rect.centre())).count();
    notes.extend(
        (strays > 0).then(|| format!("Units outside the outline were left out: {strays}.")),
    );
    let mut doors = doors(&symbols, &outline);
    if doors.is_empty() {
        notes.push(
            "No door was found in the outline, so one was put in its longest side.".to_owned(),
        );
        let longest =
            outline.sides().max_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])));
        doors.extend(longest.map(|[from, to]| ((from + to) * 0.5, 2.0)));
    }
    let text = text(Parts { outline, walls, doors, units, chairs }, bounds)?;
    Ok(DrawnFloor { text, size: metres(size), notes })
}

fn left_out(traced: &Traced) -> Vec<String> {
    let counts = [
        (traced.unread_curves, "Splines and ellipses in the walls", "Convert them to polylines."),
        (
            traced.loose_lines,
            "Lines on units' layers that are in no block",
            "Only blocks become units, so make a block of each.",
        ),
        (
            traced.shapeless_units,
            "Units drawn with no lines, arcs or circles",
            "Draw their blocks with polylines.",
        ),
        (
            traced.references.len(),
            "References to other drawings",
            "Bind them, and export the drawing again.",
        ),
    ];
    let found = counts.into_iter().filter(|&(count, ..)| count > 0);
    found.map(|(count, what, remedy)| format!("{what} were left out: {count}. {remedy}")).collect()
}

struct Parts {
    outline: Polygon,
    walls: Vec<Path>,
    doors: Vec<(Point, f64)>,
    units: Vec<Unit>,
    chairs: Vec<Point>,
}

/// To a tenth of a millimetre, so that units which touch do not come to overlap.
fn metres(Point { x, y }: Point) -> [f64; 2] {
    [x, y].map(|length| (length * 1e4).round() / 1e4 + 0.0)
}

fn text(
    Parts { outline, walls, doors, units, chairs }: Parts,
    bounds: Rect,
) -> Result<String, Snag> {
    let place = |point: Point| metres(point.max(bounds.min).min(bounds.max) - bounds.min);
    let mut floor = json!({ "size": metres(bounds.size()) });
    if outline.area() < bounds.size().x * bounds.size().y - 0.01 {
        floor["outline"] = outline.sides().map(|side| json!(place(side[0]))).collect();
    }
    let seats: u32 = units.iter().map(|unit| unit.kind.conventions().seats).sum();
    let arrivals = (ARRIVALS_A_SEAT * f64::from(seats) / doors.len() as f64).ceil();
    let door = |(&(at, width), number): (&(Point, f64), usize)| json!({ "id": format!("door-{number}"), "at": place(at), "width": (width * 100.0).round() / 100.0, "arrivals": arrivals });
    let wall = |wall: &Path| json!({ "points": Vec::from_iter(wall.iter().copied().map(place)), "thickness": WALL_THICKNESS });
    let unit = |((unit, facing), number): ((&Unit, Facing), usize)| {
        let (name, Rect { min, .. }) = (unit.kind.name(), unit.rect);
        // Two millimetres smaller, so that it clears a wall against which it is drawn.
        let (at, size) =
            (min - bounds.min + Point::splat(0.001), unit.rect.size() - Point::splat(0.002));
        let mut keys = json!({ "id": format!("{name}-{number}"), "game": name, "at": metres(at), "size": metres(size), "facing": facing });
        let angle = (unit.degrees * 1e3).round() / 1e3;
        if angle != 0.0 {
            keys["angle"] = angle.into();
        }
        keys
    };
    let solid = [&walls[..], &Vec::from_iter(outline.sides().map(Vec::from))].concat();
    let games: Map<_, _> =
        units.iter().map(|it| (it.kind.name().to_owned(), plain_game(it.kind))).collect();
    let lists: [(_, Value); 3] = [
        ("doors", doors.iter().zip(1..).map(door).collect()),
        ("walls", walls.iter().map(wall).collect()),
        ("units", units.iter().zip(facings(&units, &solid, &chairs)).zip(1..).map(unit).collect()),
    ];
    let set = |path: &[&str], value| Edit::Set {
        path: path.iter().map(|&key| key.into()).collect(),
        value,
    };
    let edits = [set(&["floor"], floor)].into_iter();
    let edits = edits.chain(games.into_iter().map(|(name, game)| set(&["games", &name], game)));
    let edits = edits.chain(
        lists.into_iter().filter(|it| it.1 != json!([])).map(|(key, list)| set(&[key], list)),
    );
    let head = format!(
        "# The floor is from a drawing. The games and the arrivals are made up, so give your own or run `ridotto fit`.\nformat = {FORMAT}\n\n[time]\nduration = \"24h\"\n"
    );
    edit(&head, &edits.collect::<Vec<_>>()).map_err(|cause| Snag(cause, "export the drawing again"))
}

fn plain_game(kind: Kind) -> Value {
    let [least, most] = if kind.manners().is_machine { [0.5, 5.0] } else { [10.0, 500.0] };
    let mut game = json!({ "kind": kind.name(), "min_bet": least, "max_bet": most });
    match kind {
        Kind::Slot => game["rtp"] = 0.91.into(),
        Kind::OtherTable => game["edge"] = 0.03.into(),
        _ => {}
    }
    game
}
