//! Lines, polylines, arcs and circles as runs of points.

use dxf::entities::{EntityType, Insert};
use ridotto_floor::Point;
use std::f64::consts::TAU;

/// How far a chord may stand from its arc, in metres.
const SAG: f64 = 0.02;
const MOST_CHORDS: f64 = 128.0;

/// Where a drawing's or a block's origin and its two unit vectors lie on the floor, in metres.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) origin: Point,
    pub(crate) axes: [Point; 2],
}

fn flat(point: &dxf::Point) -> Point {
    Point::new(point.x, point.y)
}

impl Frame {
    /// A drawing's y runs up, and a floor's runs down.
    pub(crate) fn of_drawing(metres: f64) -> Self {
        Self { origin: Point::ZERO, axes: [Point::new(metres, 0.0), Point::new(0.0, -metres)] }
    }

    fn along(self, Point { x, y }: Point) -> Point {
        self.axes[0] * x + self.axes[1] * y
    }

    /// An entity that has been mirrored is seen from below, with its x reversed.
    fn seen_from(self, normal: &dxf::Vector) -> Self {
        Self { axes: [self.axes[0] * normal.z.signum(), self.axes[1]], ..self }
    }

    /// That of each copy of a block that an insert places.
    pub(crate) fn of_copies(
        self,
        insert: &Insert,
        base: &dxf::Point,
    ) -> impl Iterator<Item = Self> {
        let (outer, turn) = (
            self.seen_from(&insert.extrusion_direction),
            Point::at_angle(insert.rotation.to_radians()),
        );
        let axes = [
            outer.along(turn) * insert.x_scale_factor,
            outer.along(turn.perpendicular()) * insert.y_scale_factor,
        ];
        let first = outer.origin + outer.along(flat(&insert.location))
            - Self { axes, ..outer }.along(flat(base));
        let copy = move |column: i16, row: i16| {
            let shift = Point::new(
                insert.column_spacing * f64::from(column),
                insert.row_spacing * f64::from(row),
            );
            Self { origin: first + outer.along(shift.turned(turn)), axes }
        };
        (0..insert.row_count.max(1))
            .flat_map(move |row| (0..insert.column_count.max(1)).map(move |it| copy(it, row)))
    }

    /// The points that an entity runs through, if it is a line of any kind. A closed one ends where it began.
    pub(crate) fn path(self, entity: &EntityType) -> Option<Vec<Point>> {
        let (frame, points) = match entity {
            EntityType::Line(line) => (self, vec![flat(&line.p1), flat(&line.p2)]),
            EntityType::Circle(it) => (
                self.seen_from(&it.normal),
                self.arc(flat(&it.center), Point::new(it.radius, 0.0), TAU),
            ),
            EntityType::Arc(it) => {
                let start = Point::at_angle(it.start_angle.to_radians()) * it.radius;
                let sweep = 360.0 - (it.start_angle - it.end_angle).rem_euclid(360.0);
                (self.seen_from(&it.normal), self.arc(flat(&it.center), start, sweep.to_radians()))
            }
            EntityType::LwPolyline(it) => {
                let corners = it.vertices.iter().map(|at| (Point::new(at.x, at.y), at.bulge));
                (
                    self.seen_from(&it.extrusion_direction),
                    self.bulged(corners.collect(), it.is_closed()),
                )
            }
            EntityType::Polyline(it) => {
                let corners = it.vertices().map(|at| (flat(&at.location), at.bulge));
                (self.seen_from(&it.normal), self.bulged(corners.collect(), it.is_closed()))
            }
            _ => return None,
        };
        Some(points.into_iter().map(|point| frame.origin + frame.along(point)).collect())
    }

    /// Anticlockwise by `sweep` radians, from `centre + start`.
    fn arc(self, centre: Point, start: Point, sweep: f64) -> Vec<Point> {
        let radius = start.length() * self.axes[0].length().max(self.axes[1].length());
        let chords = (sweep.abs() * (radius / (8.0 * SAG)).sqrt()).ceil().clamp(4.0, MOST_CHORDS);
        let point =
            |chord: u32| centre + start.turned(Point::at_angle(sweep * f64::from(chord) / chords));
        (0..=chords as u32).map(point).collect()
    }

    /// A corner's bulge is the tangent of a quarter of the sweep of the arc to the next.
    fn bulged(self, mut corners: Vec<(Point, f64)>, is_closed: bool) -> Vec<Point> {
        corners.extend(corners.first().copied().filter(|_| is_closed));
        let mut points = Vec::from_iter(corners.first().map(|first| first.0));
        for (&(from, bulge), &(to, _)) in corners.iter().zip(corners.iter().skip(1)) {
            if bulge.abs() > 1e-6 {
                let centre =
                    (from + to) * 0.5 + (to - from).perpendicular() * ((1.0 / bulge - bulge) / 4.0);
                points.extend(
                    self.arc(centre, from - centre, 4.0 * libm::atan(bulge)).into_iter().skip(1),
                );
            } else {
                points.push(to);
            }
        }
        points
    }
}
