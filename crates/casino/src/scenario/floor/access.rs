//! The check that people can get through every door and on to every seat.

use super::seats::{Ends, seats};
use super::unit::Placed;
use super::{Door, Room, spell};
use ridotto_crowd::{Obstacle, Plan, Point, Rect, Terrain};
use ridotto_syntax::Faults;
use ridotto_syntax::wording::quoted;
use std::collections::HashSet;

/// A plan and its routes. They are the floor's own only if no check finds a fault.
pub(super) struct Access {
    plan: Plan,
    pub(super) terrain: Terrain,
}

impl Access {
    pub(super) fn new(plan: Plan, units: &[Placed]) -> Self {
        let plan = Plan { seats: all_seats(units), ..plan };
        Self { terrain: Terrain::new(&plan), plan }
    }

    /// Reports the blocked doors. Then it clears them, so that the seats can be judged by themselves.
    pub(super) fn check_doors(&mut self, doors: &[Door], faults: &mut Faults) {
        let room = Room(self.plan.size);
        let mut any_cleared = false;
        for (index, door) in doors.iter().enumerate() {
            if !self.terrain.door_is_blocked(index) {
                continue;
            }
            if room.holds(door.opening.at) && !faults.spoil_any(&door.path, &["width"]) {
                faults.add(
                    door.path.join("at"),
                    format!("door {} is blocked: nobody can get through it", quoted(&door.id)),
                    "move or widen the door, or move what stands in it",
                );
            }
            let opening = &mut self.plan.doors[index];
            let Point { x, y } = opening.at;
            opening.at = Point::new(x.clamp(0.0, room.0.x), y.clamp(0.0, room.0.y));
            opening.width = 4.0 * self.plan.body_radius;
            self.plan.obstacles.retain(|obstacle| !is_near(obstacle, opening.at, opening.width));
            any_cleared = true;
        }
        if any_cleared {
            self.terrain = Terrain::new(&self.plan);
        }
    }

    /// Moves seats away from the ends of tables that stand against a wall or each other.
    pub(super) fn reseat_hemmed_in_tables(&mut self, units: &mut [Placed]) {
        let mut tables: Vec<usize> = self.out_of_reach(units).map(|(unit, _)| unit).collect();
        tables.retain(|&unit| units[unit].seats.len() > 1);
        if tables.is_empty() {
            return;
        }
        let body_radius = self.plan.body_radius;
        let layouts = |Placed { rect, facing, seats: usual, .. }: &Placed| {
            Ends::FEWER.map(|ends| seats(*rect, *facing, usual.len(), ends, body_radius))
        };
        // One terrain tries every layout of every such table.
        self.plan.seats =
            tables.iter().flat_map(|&table| layouts(&units[table])).flatten().collect();
        let trial = Terrain::new(&self.plan);
        let mut tried = 0;
        for table in tables {
            let mut best = None;
            for layout in layouts(&units[table]) {
                let mut numbers = tried..tried + layout.len();
                tried = numbers.end;
                best = best.or(numbers.all(|seat| trial.seat_is_reachable(seat)).then_some(layout));
            }
            if let Some(layout) = best {
                units[table].seats = layout;
            }
        }
        self.plan.seats = all_seats(units);
        self.terrain = Terrain::new(&self.plan);
    }

    /// Reports the first seat out of reach in each entry of `[[units]]`.
    pub(super) fn check_seats(
        &self,
        units: &[Placed],
        overlapping: &HashSet<usize>,
        faults: &mut Faults,
    ) {
        let mut reported = HashSet::new();
        for (index, at) in self.out_of_reach(units) {
            let unit = &units[index];
            if overlapping.contains(&index) || !reported.insert(unit.path) {
                continue;
            }
            let seat = format!("the seat of unit {} at {}", quoted(&unit.id), spell(at));
            let (cause, remedy) = if Room(self.plan.size).holds(at) {
                (format!("no door leads to {seat}"), "clear a way to the seat, or move the unit")
            } else {
                (format!("{seat} is off the floor"), "move the unit away from the edge")
            };
            faults.add(unit.path.join("at"), cause, format!("{remedy}, or turn it with `facing`"));
        }
    }

    /// Each unit that has a seat out of reach, with the first such seat.
    fn out_of_reach(&self, units: &[Placed]) -> impl Iterator<Item = (usize, Point)> {
        let mut next = 0;
        units.iter().enumerate().filter_map(move |(index, unit)| {
            let mut numbered = (next..).zip(&unit.seats);
            next += unit.seats.len();
            numbered
                .find(|&(seat, _)| !self.terrain.seat_is_reachable(seat))
                .map(|(_, &at)| (index, at))
        })
    }
}

fn all_seats(units: &[Placed]) -> Vec<Point> {
    units.iter().flat_map(|unit| unit.seats.iter().copied()).collect()
}

/// Whether the box round an obstacle comes within `reach` of a point.
fn is_near(obstacle: &Obstacle, point: Point, reach: f64) -> bool {
    let (a, b, reach) = match *obstacle {
        Obstacle::Rect(Rect { min, max }) => (min, max, reach),
        Obstacle::Line { from, to, thickness } => (from, to, reach + thickness / 2.0),
    };
    let spans = |a: f64, b: f64, value: f64| (a.min(b) - reach..=a.max(b) + reach).contains(&value);
    spans(a.x, b.x, point.x) && spans(a.y, b.y, point.y)
}
