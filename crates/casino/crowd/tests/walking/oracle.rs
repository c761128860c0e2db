//! Plain geometry, written the slow way.

use ridotto_floor::{FloorGeometry, Obstacle, Point};

pub(crate) type Segment = (Point, Point);

fn to_segment(p: Point, (a, b): Segment) -> f64 {
    let (line, offset) = (b - a, p - a);
    let squared = line.x * line.x + line.y * line.y;
    let share = if squared > 0.0 { (offset.x * line.x + offset.y * line.y) / squared } else { 0.0 };
    p.distance(a + line * share.clamp(0.0, 1.0))
}

pub(crate) fn between_segments((a, b): Segment, (c, d): Segment) -> f64 {
    let turn = |p: Point, q: Point, r: Point| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    let straddles = |one: f64, other: f64| one * other < -1e-18;
    if straddles(turn(a, b, c), turn(a, b, d)) && straddles(turn(c, d, a), turn(c, d, b)) {
        return 0.0;
    }
    let ends = [to_segment(a, (c, d)), to_segment(b, (c, d)), to_segment(c, (a, b))];
    ends.into_iter().fold(to_segment(d, (a, b)), f64::min)
}

fn to_obstacle(path: Segment, obstacle: &Obstacle) -> f64 {
    match *obstacle {
        Obstacle::Line { from, to, thickness } => {
            between_segments(path, (from, to)) - thickness / 2.0
        }
        Obstacle::Turned { rect, axis } => {
            let centre = (rect.min + rect.max) * 0.5;
            let upright =
                |p: Point| centre + Point::new(axis.dot(p - centre), axis.cross(p - centre));
            to_obstacle((upright(path.0), upright(path.1)), &Obstacle::Rect(rect))
        }
        Obstacle::Rect(rect) => {
            let (a, c) = (rect.min, rect.max);
            if (a.x..=c.x).contains(&path.0.x) && (a.y..=c.y).contains(&path.0.y) {
                return 0.0;
            }
            let (b, d) = (Point::new(c.x, a.y), Point::new(a.x, c.y));
            let sides = [(a, b), (b, c), (c, d), (d, a)].map(|side| between_segments(path, side));
            sides.into_iter().fold(f64::INFINITY, f64::min)
        }
    }
}

/// The least distance from a straight path to any obstacle or to the floor's edge.
pub(crate) fn clearance(plan: &FloorGeometry, path: Segment) -> f64 {
    let to_edges = |p: Point| [p.x, p.y, plan.size.x - p.x, plan.size.y - p.y];
    let edges = to_edges(path.0).into_iter().chain(to_edges(path.1));
    plan.obstacles.iter().map(|o| to_obstacle(path, o)).chain(edges).fold(f64::INFINITY, f64::min)
}

/// Whether a body of `radius` can get from `from` to each seat by short hops on a fine lattice.
pub(crate) fn flood(plan: &FloorGeometry, from: Point, radius: f64) -> Vec<bool> {
    const PITCH: f64 = 0.1;
    let place = |(x, y): (i32, i32)| from + Point::new(x.into(), y.into()) * PITCH;
    let mut seen = std::collections::BTreeSet::from([(0, 0)]);
    let mut pending = vec![(0, 0)];
    while let Some((x, y)) = pending.pop() {
        for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if !seen.contains(&next) && clearance(plan, (place((x, y)), place(next))) >= radius {
                seen.insert(next);
                pending.push(next);
            }
        }
    }
    let is_reached = |&seat: &Point| {
        let steps = (seat - from) * (1.0 / PITCH);
        let nearest = (steps.x.round() as i32, steps.y.round() as i32);
        seen.contains(&nearest) && clearance(plan, (place(nearest), seat)) >= radius
    };
    plan.seats.iter().map(is_reached).collect()
}
