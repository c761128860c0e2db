//! The `[[units]]` entries: one table or machine each, or a bank of them.

use super::group::Groups;
use super::room::{Room, UNNAMED, claim_id, point};
use super::seats::{Ends, seats};
use super::unit::{Paybacks, Unit};
use crate::{Game, GameId, Offer, SeatId};
use ridotto_floor::{Obstacle, Point, Rect};
use ridotto_games::Kind;
use ridotto_model::{self as model, Facing, Hours, Repeat, Scenario, limits};
use ridotto_syntax::wording::{plain, quoted, suggest};
use ridotto_syntax::{Fault, Faults, Path};
use std::collections::HashSet;
use std::sync::Arc;

/// A unit's place on the floor, which can be checked even if its game is at fault.
pub(super) struct Placed {
    pub(super) id: String,
    /// Its place in `[[units]]`.
    pub(super) entry: usize,
    /// Before it is turned, and after.
    pub(super) rect: Rect,
    pub(super) body: Obstacle,
    pub(super) facing: Facing,
    pub(super) seats: Vec<Point>,
    pub(super) unit: Option<Unit>,
}

impl Placed {
    pub(super) fn path(&self) -> Path {
        path_of(self.entry)
    }
}

pub(super) fn path_of(entry: usize) -> Path {
    Path::of("units").join(entry)
}

/// Every unit that is on the floor, or `None` if there are too many to go on with.
pub(super) fn place(
    scenario: &Scenario,
    built: &[Option<Game>],
    room: Room,
    groups: &mut Groups,
    faults: &mut Faults,
) -> Option<Vec<Placed>> {
    let names: Vec<&str> = scenario.games.keys().map(String::as_str).collect();
    let find = |(entry, keys): (usize, &model::Unit)| {
        let id = find_game(&keys.game, &names, &path_of(entry), faults)?;
        Some((id, game_of(scenario, keys, faults)?))
    };
    let games: Vec<_> = scenario.units.iter().enumerate().map(find).collect();
    check_counts(&scenario.units, &games, faults)?;

    let mut placed = Vec::new();
    let mut ids = HashSet::new();
    let (mut seat_count, mut paybacks) = (0, Paybacks::default());
    for (entry, (keys, game)) in scenario.units.iter().zip(games).enumerate() {
        let path = &path_of(entry);
        let is_named = !faults.is_lost(&path.join("id"));
        if is_named && !faults.is_damaged(&path.join("repeat")) {
            let _all_new = keys.ids().all(|id| claim_id(&mut ids, &id, "unit", path, faults));
        }
        if faults.is_lost(&path.join("at")) {
            continue;
        }
        let at = point(keys.at.0);
        let usual = game.filter(|_| !faults.is_any_lost(path, &["size", "facing"]));
        let usual = usual.map(|(_, game)| usual_size(game, keys.facing));
        let Some(size) = keys.size.map(|size| size.0).or(usual).map(point) else {
            room.check(&[at], "this unit", path.join("at"), faults);
            continue;
        };
        let is_seating_known = !faults.is_lost(&path.join("facing"))
            && !faults.is_lost(&Path::of("games").join(&keys.game).join("seats"));
        let seats_each = game.filter(|_| is_seating_known).map_or(0, |(_, game)| game.seats);
        let open = Hours::union(keys.open.iter().map(|hours| &**hours));
        let offered = game.and_then(|(id, game)| {
            let group = groups.find(id, Offer::of_unit(game, keys, path, faults), open);
            let rules =
                paybacks.rules((id, built[usize::from(id)].as_ref()?), keys.rtp, path, faults)?;
            Some((id, group, rules, keys.cost_per_hour.unwrap_or(game.cost_per_hour)))
        });
        for (place, id) in keys.ids().enumerate() {
            let id = if is_named { id } else { UNNAMED.to_owned() };
            let (offset, angle) = keys.repeat.unwrap_or(Repeat::ONCE).offset(place, keys.angle);
            let min = at + point(offset);
            let rect = Rect { min, max: min + size };
            let body = Obstacle::turned(rect, angle);
            let what = format!("unit {}", quoted(&id));
            if !room.check(&[body.bounds().min, body.bounds().max], &what, path.join("at"), faults)
            {
                break;
            }
            let seats =
                seats(rect, keys.facing, seats_each, Ends::BOTH, scenario.movement.body_radius);
            let seats: Vec<_> = seats.into_iter().map(|seat| body.carry(seat)).collect();
            let first = SeatId::from(seat_count);
            seat_count += seats.len();
            let unit = offered.as_ref().map(|&(game, group, ref rules, cost_per_hour)| Unit {
                id: id.clone(),
                game,
                group,
                seats: first..seat_count.into(),
                entry,
                rules: Arc::clone(rules),
                jackpot: None,
                appeal: keys.appeal,
                cost_per_hour,
            });
            unit.iter().for_each(|unit| groups.count(unit));
            placed.push(Placed { id, entry, rect, body, facing: keys.facing, seats, unit });
        }
    }
    Some(placed)
}

/// An entry's game, if there is one of that name whose kind is known.
pub(super) fn game_of<'a>(
    scenario: &'a Scenario,
    unit: &model::Unit,
    faults: &Faults,
) -> Option<&'a model::Game> {
    let kind = Path::of("games").join(&unit.game).join("kind");
    scenario.games.get(&unit.game).filter(|_| !faults.is_lost(&kind))
}

pub(super) fn usual_size(game: &model::Game, facing: Facing) -> [f64; 2] {
    let kind = if game.terminals { Kind::Slot } else { game.rules.kind() };
    facing.turn(kind.conventions().size)
}

fn find_game(name: &str, names: &[&str], path: &Path, faults: &mut Faults) -> Option<GameId> {
    let found = names.binary_search(&name).ok();
    // If the whole table of games was at fault, every unit would repeat the news.
    if found.is_none()
        && (!names.is_empty() || !faults.is_damaged(&Path::of("games")))
        && !faults.is_full()
    {
        let cause = format!("there is no game named {}", quoted(name));
        faults.add(path.join("game"), cause, suggest(name, names.iter().copied()));
    }
    found.map(GameId::from)
}

fn check_counts(
    entries: &[model::Unit],
    games: &[Option<(GameId, &model::Game)>],
    faults: &mut Faults,
) -> Option<()> {
    let (mut units, mut seats) = (0, 0);
    for (entry, (keys, game)) in entries.iter().zip(games).enumerate() {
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
                faults.add_unfiltered(Fault::new(path_of(entry).join("id"), cause, "place fewer"));
                return None;
            }
        }
    }
    Some(())
}
