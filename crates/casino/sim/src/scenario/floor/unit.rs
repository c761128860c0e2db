//! The `[[units]]` entries: one table or machine each, or a bank of them.

use super::offer::Offers;
use super::seats::{Ends, Facing, seats};
use super::{Pair, Room, Size, UNNAMED, claim_id, point};
use crate::limits;
use crate::scenario::Named;
use crate::scenario::game::GameKeys;
use crate::scenario::notation::{Hours, Text};
use ridotto_crowd::{Point, Rect};
use ridotto_syntax::wording::{plain, quoted, suggest};
use ridotto_syntax::{Fault, Faults, Path};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::HashSet;
use std::ops::Range;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::scenario) struct UnitKeys {
    /// A name for the unit, or for the bank whose units are ID-1, ID-2 and so on.
    #[schemars(required, length(min = 1, max = limits::NAME_LENGTH))]
    id: Option<String>,
    /// The name of one of the games.
    #[schemars(required)]
    game: Option<String>,
    /// Its top-left corner.
    #[schemars(required)]
    at: Option<Pair>,
    /// Its lengths along x and y, as placed. Without this it has its kind's usual size.
    size: Option<Size>,
    /// The side on which people sit.
    #[schemars(extend("default" = "south"))]
    facing: Facing,
    /// When it is open, as in `["18:00-02:00", "fri-sat 12:00-04:00"]`. An empty list is never.
    #[schemars(length(max = 50), extend("default" = ["00:00-24:00"]))]
    open: Vec<Text<Hours>>,
    /// Makes a bank of such units.
    repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Repeat {
    /// How many units the bank has.
    #[schemars(range(min = 1, max = limits::UNITS))]
    count: usize,
    /// How far each is from the one before.
    step: Pair,
}

/// One table or machine.
#[derive(Debug)]
pub struct Unit {
    /// Its id in the scenario.
    pub id: String,
    /// The index of its game.
    pub game: usize,
    /// The numbers of its seats, among all on the floor.
    pub seats: Range<usize>,
    pub(crate) offer: usize,
}

/// A unit's place on the floor, which can be checked even if its game is at fault.
pub(super) struct Placed<'a> {
    pub(super) id: String,
    pub(super) path: &'a Path,
    pub(super) rect: Rect,
    pub(super) facing: Facing,
    pub(super) seats: Vec<Point>,
    pub(super) unit: Option<Unit>,
}

/// Every unit that is on the floor, or `None` if there are too many to go on with.
pub(super) fn place<'a>(
    entries: &'a [(Path, UnitKeys)],
    games: &[Named<GameKeys>],
    room: Room,
    body_radius: f64,
    offers: &mut Offers,
    faults: &mut Faults,
) -> Option<Vec<Placed<'a>>> {
    let games_played: Vec<_> =
        entries.iter().map(|(path, keys)| find_game(keys, games, path, faults)).collect();
    check_counts(entries, &games_played, faults)?;

    let mut placed = Vec::new();
    let mut ids = HashSet::new();
    let mut seat_count = 0;
    for ((path, keys), game) in entries.iter().zip(games_played) {
        if keys.id.is_some() && !faults.spoil(&path.join("repeat")) {
            let _all_new = keys.ids().all(|id| claim_id(&mut ids, &id, "unit", path, faults));
        }
        let Some((at, size)) = keys.footprint(game.map(|(_, game)| game), path, faults) else {
            let corner = keys.at.map(|at| point(at.0));
            room.check(corner.as_slice(), "this unit", path.join("at"), faults);
            continue;
        };
        let seats_each = match game {
            Some((index, game))
                if !faults.spoil_any(path, &["facing"])
                    && !faults.spoil_any(&games[index].path, &["seats"]) =>
            {
                game.seats
            }
            _ => 0,
        };
        let open = Hours::union(keys.open.iter().map(|Text(hours)| hours));
        let step = point(keys.repeat.map_or([0.0; 2], |repeat| repeat.step.0));
        for (place, id) in keys.ids().enumerate() {
            let min = at + step * place as f64;
            let rect = Rect { min, max: min + size };
            if !room.check(
                &[rect.min, rect.max],
                &format!("unit {}", quoted(&id)),
                path.join("at"),
                faults,
            ) {
                break;
            }
            let seats = seats(rect, keys.facing, seats_each, Ends::BOTH, body_radius);
            let numbers = seat_count..seat_count + seats.len();
            seat_count = numbers.end;
            let unit = game.map(|(game, _)| Unit {
                id: id.clone(),
                game,
                offer: offers.add_unit(game, &open, seats.len()),
                seats: numbers,
            });
            placed.push(Placed { id, path, rect, facing: keys.facing, seats, unit });
        }
    }
    Some(placed)
}

impl UnitKeys {
    fn count(&self) -> usize {
        self.repeat.map_or(1, |repeat| repeat.count)
    }

    /// The id of each unit that this entry makes.
    fn ids(&self) -> impl Iterator<Item = String> {
        (1..=self.count()).map(|number| match (&self.id, self.repeat) {
            (Some(id), Some(_)) => format!("{id}-{number}"),
            (Some(id), None) => id.clone(),
            (None, _) => UNNAMED.to_owned(),
        })
    }

    /// The first unit's corner and size, unless a fault leaves either to guesswork.
    fn footprint(
        &self,
        game: Option<&GameKeys>,
        path: &Path,
        faults: &Faults,
    ) -> Option<(Point, Point)> {
        let usual = game.filter(|_| !faults.spoil_any(path, &["size", "facing"]));
        let usual = usual.map(|game| self.facing.turn(game.kind.conventions().size));
        Some((point(self.at?.0), point(self.size.map(|size| size.0).or(usual)?)))
    }
}

fn find_game<'g>(
    keys: &UnitKeys,
    games: &'g [Named<GameKeys>],
    path: &Path,
    faults: &mut Faults,
) -> Option<(usize, &'g GameKeys)> {
    let name = keys.game.as_ref()?;
    let Ok(index) = games.binary_search_by(|game| game.name.cmp(name)) else {
        // If the whole table of games was at fault, every unit would repeat the news.
        if (!games.is_empty() || !faults.spoil(&Path::of("games"))) && !faults.is_full() {
            let remedy = suggest(name, games.iter().map(|game| game.name.as_str()));
            faults.add(
                path.join("game"),
                format!("there is no game named {}", quoted(name)),
                remedy,
            );
        }
        return None;
    };
    Some((index, games[index].keys.as_ref()?))
}

fn check_counts(
    entries: &[(Path, UnitKeys)],
    games: &[Option<(usize, &GameKeys)>],
    faults: &mut Faults,
) -> Option<()> {
    let (mut units, mut seats) = (0, 0);
    for ((path, keys), game) in entries.iter().zip(games) {
        units += keys.count();
        seats += keys.count() * game.map_or(0, |(_, game)| game.seats);
        for (count, limit, things) in
            [(units, limits::UNITS, "units"), (seats, limits::SEATS, "seats")]
        {
            if count > limit {
                let cause = format!(
                    "this takes the floor past the limit of {} {things}",
                    plain(limit as f64)
                );
                faults.insist(Fault::new(path.join("id"), cause, "place fewer"));
                return None;
            }
        }
    }
    Some(())
}
