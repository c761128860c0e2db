//! Floors to walk on.

use ridotto_floor::{Door, FloorGeometry, Obstacle, Point, Rect, Router, Terrain};

pub(crate) fn point(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

pub(crate) fn block(x: f64, y: f64, width: f64, height: f64) -> Obstacle {
    Obstacle::Rect(Rect { min: point(x, y), max: point(x + width, y + height) })
}

/// A wall 5 cm thick through these points.
pub(crate) fn thin_wall(points: &[(f64, f64)]) -> Vec<Obstacle> {
    let line = |pair: &[(f64, f64)]| Obstacle::Line {
        from: point(pair[0].0, pair[0].1),
        to: point(pair[1].0, pair[1].1),
        thickness: 0.05,
    };
    points.windows(2).map(line).collect()
}

pub(crate) fn door(x: f64, y: f64, width: f64) -> Door {
    Door { at: point(x, y), width, inward: None }
}

pub(crate) fn room(width: f64, height: f64, doors: &[Door]) -> FloorGeometry {
    FloorGeometry {
        size: point(width, height),
        obstacles: Vec::new(),
        doors: doors.to_vec(),
        seats: Vec::new(),
        body_radius: 0.2,
    }
}

/// Twenty slots back to back, 8 m by 1.6 m.
pub(crate) fn add_bank(plan: &mut FloorGeometry, x: f64, y: f64) {
    for (row, seat_y) in [(y, y - 0.45), (y + 0.8, y + 2.05)] {
        for left in (0..10).map(|slot| x + 0.8 * f64::from(slot)) {
            plan.obstacles.push(block(left, row, 0.8, 0.8));
            plan.seats.push(point(left + 0.4, seat_y));
        }
    }
}

/// A table with five seats along its front and one at each end.
pub(crate) fn add_table(plan: &mut FloorGeometry, x: f64, y: f64) {
    plan.obstacles.push(block(x, y, 2.2, 1.2));
    plan.seats.extend((0..5).map(|seat| point(x + 0.55 * f64::from(seat), y + 1.65)));
    plan.seats.extend([point(x - 0.45, y + 0.95), point(x + 2.65, y + 0.95)]);
}

/// Halls of 112 m by 70 m side by side, each with 1,200 slots, 48 tables and three doors.
pub(crate) fn resort(halls: u32) -> FloorGeometry {
    let mut plan = room(112.0 * f64::from(halls), 70.0, &[]);
    for left in (0..halls).map(|hall| 112.0 * f64::from(hall)) {
        plan.obstacles.extend([block(left + 46.0, 0.0, 20.0, 5.0), block(left, 64.0, 16.0, 6.0)]);
        let salon = [(52., 14.), (38.5, 14.), (38.5, 8.), (73.5, 8.), (73.5, 14.), (60., 14.)];
        plan.obstacles.extend(thin_wall(&salon.map(|(x, y)| (left + x, y))));
        for x in [4.0, 15.0, 26.0, 78.0, 89.0, 100.0] {
            (0..10).for_each(|row| add_bank(&mut plan, left + x, 6.0 + 5.5 * f64::from(row)));
        }
        for y in [9.2, 19.0, 25.0, 31.0, 37.0, 43.0, 49.0, 55.0] {
            (0..6).for_each(|table| add_table(&mut plan, left + 40.5 + 5.6 * f64::from(table), y));
        }
        let doors = [(56.0, 70.0, 6.0), (0.0, 35.0, 3.0), (112.0, 35.0, 3.0)];
        plan.doors.extend(doors.map(|(x, y, width)| door(left + x, y, width)));
    }
    plan
}

/// 60 m by 40 m, with six islands and ten doors.
pub(crate) fn hall() -> FloorGeometry {
    let mut plan = room(60.0, 40.0, &[door(0.0, 20.0, 4.0), door(60.0, 20.0, 4.0)]);
    for x in [7.0, 22.0, 37.0, 52.0] {
        plan.doors.extend([door(x, 0.0, 4.0), door(x, 40.0, 4.0)]);
    }
    for x in [12.0, 27.0, 42.0] {
        plan.obstacles.extend([block(x, 11.0, 6.0, 3.0), block(x, 26.0, 6.0, 3.0)]);
    }
    plan
}

/// Each seat within `radius` on foot, and its distance.
pub(crate) fn seats_within(terrain: &Terrain, from: Point, radius: f64) -> Vec<(usize, f64)> {
    let mut router = Router::new(terrain);
    let distances = router.distances(terrain, from, radius);
    let mut found = Vec::new();
    for bank in distances.banks() {
        for (place, seat) in terrain.banks[bank.bank as usize].clone().enumerate() {
            let metres = distances.to_seat(bank, place);
            assert!(f64::from(distances.at_least(bank)) <= metres * 1.000_001 + 1e-6);
            found.extend((metres <= radius && metres.is_finite()).then_some((seat, metres)));
        }
    }
    found
}
