//! Walls and units, as a plan gives them.

use super::{Point, Shape, lesser};
use std::collections::BTreeMap;

/// A rectangle with its sides along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The top-left corner.
    pub min: Point,
    /// The bottom-right corner.
    pub max: Point,
}

impl Rect {
    /// The square that reaches `radius` from its centre.
    #[inline]
    pub fn around(centre: Point, radius: f64) -> Self {
        Self { min: centre, max: centre }.grown(radius)
    }

    #[inline]
    pub(crate) fn spanning(a: Point, b: Point) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The least rectangle round some points.
    #[inline(always)]
    pub fn holding(first: Point, others: impl IntoIterator<Item = Point>) -> Self {
        let spot = |at: Point| Self { min: at, max: at };
        others.into_iter().map(spot).fold(spot(first), Self::union)
    }

    /// Wider by so much on every side.
    #[inline]
    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - Point::splat(by), max: self.max + Point::splat(by) }
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        let spare = (other.max - self.min).min(self.max - other.min);
        lesser(spare.x, spare.y) > 0.0
    }

    /// Whether the point is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x <= point.x)
            & (point.x <= self.max.x)
            & (self.min.y <= point.y)
            & (point.y <= self.max.y)
    }

    /// The point of the rectangle that is nearest to `point`.
    #[inline]
    pub(crate) fn nearest(self, point: Point) -> Point {
        point.max(self.min).min(self.max)
    }

    fn transposed(self) -> Self {
        let swap = |point: Point| Point::new(point.y, point.x);
        Self { min: swap(self.min), max: swap(self.max) }
    }
}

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

    /// The upright box round a rectangle, or round a line's ends.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Rect(rect) => rect,
            Self::Turned { .. } => Shape::new(self, 0.0).bounds(),
            Self::Line { from, to, .. } => Rect::spanning(from, to),
        }
    }

    /// The nearest point of a rectangle, or of a line's middle.
    pub fn nearest(self, point: Point) -> Point {
        match self {
            Self::Rect(rect) => rect.nearest(point),
            _ => point - Shape::new(self, 0.0).offset(point),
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
