//! The check that people can get through every door and on to every seat.

use super::Door;
use super::placing::Placed;
use super::room::{Room, TOLERANCE, spell};
use super::seats::{Ends, seats};
use super::wall::Piece;
use ridotto_floor::{FloorGeometry, Obstacle, Point, Terrain, overlaps};
use ridotto_syntax::Faults;
use ridotto_syntax::wording::quoted;
use std::collections::HashSet;

/// A geometry and its routes. They are the floor's own only if no check finds a fault.
pub(super) struct Access {
    geometry: FloorGeometry,
    walls: Vec<Obstacle>,
    pub(super) terrain: Terrain,
}

impl Access {
    pub(super) fn new(geometry: FloorGeometry, walls: &[Piece]) -> Self {
        let walls = walls.iter().map(|wall| wall.obstacle).collect();
        Self { terrain: Terrain::new(&geometry), geometry, walls }
    }

    /// Reports the blocked doors. Then it clears them, so that the seats can be judged by themselves.
    pub(super) fn check_doors(&mut self, doors: &[Door], faults: &mut Faults) {
        let room = Room(self.geometry.size);
        let mut any_cleared = false;
        for (index, door) in doors.iter().enumerate() {
            if !self.terrain.door_is_blocked(index) {
                continue;
            }
            if room.holds(door.opening.at) && !faults.is_any_lost(&door.path, &["width"]) {
                faults.add(
                    door.path.join("at"),
                    format!("door {} is blocked: nobody can get through it", quoted(&door.id)),
                    "move or widen the door, or move what stands in it",
                );
            }
            let opening = &mut self.geometry.doors[index];
            let Point { x, y } = opening.at;
            opening.at = Point::new(x.clamp(0.0, room.0.x), y.clamp(0.0, room.0.y));
            opening.width = 4.0 * self.geometry.body_radius;
            self.geometry
                .obstacles
                .retain(|obstacle| !is_near(obstacle, opening.at, opening.width));
            any_cleared = true;
        }
        if any_cleared {
            self.terrain = Terrain::new(&self.geometry);
        }
    }

    /// Moves seats away from the ends of tables that stand against a wall or each other.
    pub(super) fn reseat_hemmed_in_tables(&mut self, units: &mut [Placed]) {
        let mut tables: Vec<usize> =
            self.unusable(units).into_iter().map(|(unit, _)| unit).collect();
        tables.retain(|&unit| units[unit].seats.len() > 1);
        if tables.is_empty() {
            return;
        }
        let body_radius = self.geometry.body_radius;
        let layouts = |Placed { rect, body, facing, seats: usual, .. }: &Placed| {
            let upright =
                Ends::FEWER.map(|ends| seats(*rect, *facing, usual.len(), ends, body_radius));
            upright.map(|seats| seats.into_iter().map(|seat| body.carry(seat)).collect::<Vec<_>>())
        };
        // One terrain tries every layout of every such table.
        let seats_to_try = |&table: &usize| {
            let body = units[table].body;
            layouts(&units[table]).into_iter().flatten().map(move |seat| (body, seat))
        };
        let trial: Vec<(Obstacle, Point)> = tables.iter().flat_map(seats_to_try).collect();
        self.geometry.seats = trial.iter().map(|&(_, seat)| seat).collect();
        let usable = self.usable(&Terrain::new(&self.geometry), &trial);
        let mut rest = usable.as_slice();
        for table in tables {
            let mut best = None;
            for layout in layouts(&units[table]) {
                let own;
                (own, rest) = rest.split_at(layout.len());
                best = best.or((!own.contains(&false)).then_some(layout));
            }
            if let Some(layout) = best {
                units[table].seats = layout;
            }
        }
        self.geometry.seats = all_seats(units);
        self.terrain = Terrain::new(&self.geometry);
    }

    /// Reports the first seat out of reach in each entry of `[[units]]`.
    pub(super) fn check_seats(
        &self,
        units: &[Placed],
        overlapping: &HashSet<usize>,
        faults: &mut Faults,
    ) {
        let mut reported = HashSet::new();
        for (index, number) in self.unusable(units) {
            let (unit, at) = (&units[index], self.geometry.seats[number]);
            if overlapping.contains(&index) || !reported.insert(unit.entry) {
                continue;
            }
            let seat = format!("the seat of unit {} at {}", quoted(&unit.id), spell(at));
            let (cause, remedy) = if self.terrain.seat_is_reachable(number) {
                (format!("a wall stands between {seat} and the unit"), "move the wall or the unit")
            } else if Room(self.geometry.size).holds(at) {
                (format!("no door leads to {seat}"), "clear a way to the seat, or move the unit")
            } else {
                (format!("{seat} is off the floor"), "move the unit away from the edge")
            };
            faults.add(
                unit.path().join("at"),
                cause,
                format!("{remedy}, or turn it with `facing`"),
            );
        }
    }

    /// Each unit that has a seat which nobody can use, with the number of the first such seat.
    fn unusable(&self, units: &[Placed]) -> Vec<(usize, usize)> {
        let seats = units.iter().flat_map(|unit| unit.seats.iter().map(|&seat| (unit.body, seat)));
        let usable = self.usable(&self.terrain, &seats.collect::<Vec<_>>());
        let mut next = 0;
        let first_unusable = |(index, unit): (usize, &Placed)| {
            let mut numbers = next..next + unit.seats.len();
            next = numbers.end;
            numbers.find(|&seat| !usable[seat]).map(|seat| (index, seat))
        };
        units.iter().enumerate().filter_map(first_unusable).collect()
    }

    /// Whether a door leads to each of a terrain's seats, and no wall parts it from its unit.
    fn usable(&self, terrain: &Terrain, seats: &[(Obstacle, Point)]) -> Vec<bool> {
        let mut usable: Vec<_> = (0..seats.len()).map(|at| terrain.seat_is_reachable(at)).collect();
        let arm = |&(body, from): &(Obstacle, Point)| Obstacle::Line {
            from,
            to: body.nearest(from),
            thickness: 0.0,
        };
        let walls = self.walls.len();
        let all: Vec<Obstacle> = self.walls.iter().copied().chain(seats.iter().map(arm)).collect();
        for (crossed, arm) in overlaps(&all, walls, TOLERANCE) {
            usable[arm - walls] &= crossed >= walls;
        }
        usable
    }
}

pub(super) fn all_seats(units: &[Placed]) -> Vec<Point> {
    units.iter().flat_map(|unit| unit.seats.iter().copied()).collect()
}

/// Whether the box round an obstacle comes within `reach` of a point.
fn is_near(obstacle: &Obstacle, point: Point, reach: f64) -> bool {
    let thickness = if let Obstacle::Line { thickness, .. } = *obstacle { thickness } else { 0.0 };
    obstacle.bounds().grown(reach + thickness / 2.0).contains(point)
}
