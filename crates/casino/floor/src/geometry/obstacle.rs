//! Walls and units, as a plan gives them.

use super::{Point, Rect, Shape};
use std::collections::BTreeMap;

/// Something that nobody can walk through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A unit, or a block of wall.
    Rect(Rect),
    /// A unit that has been turned about its centre.
    Turned {
        /// Where it would be if it were not.
        rect: Rect,
        /// The unit vector along what was its x axis.
        axis: Point,
    },
    /// A wall at any angle. Walkers treat its ends as round.
    Line {
        /// One end of the centre line.
        from: Point,
        /// The other end.
        to: Point,
        /// From face to face.
        thickness: f64,
    },
}

impl Obstacle {
    /// A rectangle, turned about its centre by so many degrees clockwise.
    pub fn turned(rect: Rect, degrees: f64) -> Self {
        match degrees % 360.0 {
            0.0 => Self::Rect(rect),
            degrees => Self::Turned { rect, axis: Point::at_angle(degrees.to_radians()) },
        }
    }

    /// Where a point that moved with it has gone by its being turned.
    pub fn carry(self, point: Point) -> Point {
        let Self::Turned { rect, axis } = self else { return point };
        rect.centre() + (point - rect.centre()).turned(axis)
    }

    /// Where such a point was before.
    pub fn carry_back(self, point: Point) -> Point {
        let Self::Turned { rect, axis } = self else { return point };
        rect.centre() + (point - rect.centre()).turned(Point::new(axis.x, -axis.y))
    }

    /// The region that the centre of a body of this radius may not enter.
    pub(super) fn grown(self, radius: f64) -> Shape {
        let level = Point::new(1.0, 0.0);
        match self {
            Self::Rect(rect) => {
                Shape { centre: rect.centre(), axis: level, half: rect.size() * 0.5, reach: radius }
            }
            Self::Turned { rect, axis } => Shape { axis, ..Self::Rect(rect).grown(radius) },
            Self::Line { from, to, thickness } => {
                let axis = (to - from).unit();
                Shape {
                    centre: (from + to) * 0.5,
                    axis: if axis == Point::ZERO { level } else { axis },
                    half: Point::new(from.distance(to) / 2.0, 0.0),
                    reach: radius + thickness.max(0.0) / 2.0,
                }
            }
        }
    }

    /// The upright box round a rectangle, or round a line's ends.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Rect(rect) => rect,
            Self::Turned { .. } => self.grown(0.0).bounds(),
            Self::Line { from, to, .. } => Rect::spanning(from, to),
        }
    }

    /// The nearest point of a rectangle, or of a line's middle.
    pub fn nearest(self, point: Point) -> Point {
        match self {
            Self::Rect(rect) => rect.nearest(point),
            _ => point - self.grown(0.0).offset(point),
        }
    }
}

/// Joins rectangles that line up and stand at most `gap` apart, so a bank of slots has four corners.
pub(super) fn merged(obstacles: &[Obstacle], gap: f64) -> Vec<Obstacle> {
    let (mut upright, mut lines) = (Vec::new(), Vec::new());
    // Those that are turned alike, as they lie when the floor is turned to suit them.
    let mut by_axis = BTreeMap::<_, Vec<Rect>>::new();
    let swung = |rect: Rect, by: Point| {
        let (centre, half) = (rect.centre().turned(by), rect.size() * 0.5);
        Rect { min: centre - half, max: centre + half }
    };
    for &obstacle in obstacles {
        match obstacle {
            Obstacle::Rect(rect) => upright.push(Rect::spanning(rect.min, rect.max)),
            Obstacle::Turned { rect, axis: Point { x, y } } => {
                by_axis
                    .entry([x, y].map(f64::to_bits))
                    .or_default()
                    .push(swung(rect, Point::new(x, -y)));
            }
            Obstacle::Line { .. } => lines.push(obstacle),
        }
    }
    let turned = by_axis.into_iter().flat_map(|([x, y], rects)| {
        let axis = Point::new(f64::from_bits(x), f64::from_bits(y));
        joined(rects, gap)
            .into_iter()
            .map(move |it| Obstacle::Turned { rect: swung(it, axis), axis })
    });
    joined(upright, gap).into_iter().map(Obstacle::Rect).chain(turned).chain(lines).collect()
}

fn joined(mut rects: Vec<Rect>, gap: f64) -> Vec<Rect> {
    // Rows, then columns; twice, since joined columns can line up as a row.
    for _ in 0..4 {
        merge_rows(&mut rects, gap);
        rects.iter_mut().for_each(|rect| *rect = rect.transposed());
    }
    rects
}

fn merge_rows(rects: &mut Vec<Rect>, gap: f64) {
    /// Edges that round to the same multiple of this many metres are in line.
    const IN_LINE: f64 = 0.004;
    let row = |rect: &Rect| [rect.min.y, rect.max.y].map(|y| (y / IN_LINE + 0.5) as i64);
    rects.sort_by(|a, b| row(a).cmp(&row(b)).then(a.min.x.total_cmp(&b.min.x)));
    rects.dedup_by(|next, run| {
        let joins = row(next) == row(run) && next.min.x <= run.max.x + gap;
        if joins {
            *run = run.union(*next);
        }
        joins
    });
}
