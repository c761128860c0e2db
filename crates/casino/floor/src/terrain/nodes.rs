//! The points at which a route may bend.

use crate::geometry::{Grid, Point, Rect, Shape, Space};
use std::f64::consts::FRAC_PI_2;

/// Metres between a shape and the polygon of nodes round it.
const MARGIN: f64 = 2e-5;

/// How far, in metres, that polygon may stand out from a rounded corner: in the open, where the
/// corner runs into another shape, and at the least, beside a narrow gap.
const BULGE_IN_THE_OPEN: f64 = 0.12;
const BULGE_AT_A_JOINT: f64 = 0.02;
const LEAST_BULGE: f64 = 1e-4;

/// No square metre holds more corner nodes than this, however many obstacles are heaped there.
const MOST_IN_A_SQUARE_METRE: u8 = 128;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) at: Point,
    /// The vector to the corner that routes bend round here, and the clearance that they keep.
    to_corner: Point,
    clearance: f64,
}

impl Node {
    fn relay(at: Point) -> Self {
        Self { at, to_corner: Point::ZERO, clearance: 0.0 }
    }

    /// Whether a shortest route could run between here and `other`: it must pass the corner by.
    #[inline]
    pub(super) fn faces(&self, other: Point) -> bool {
        let line = other - self.at;
        let across = line.cross(self.to_corner);
        (across * across >= self.clearance * self.clearance * line.squared())
            | (line.squared() <= self.to_corner.squared())
    }
}

/// The free vertices of a polygon round each shape: one to a corner, or more where room is tight.
pub(super) fn corners(space: &Space) -> Vec<Node> {
    let squares = Grid::new(space.floor, Point::splat(1.0));
    let mut counts = vec![0; squares.cell_count()];
    let mut nodes = Vec::new();
    for (index, shape) in space.shapes.iter().enumerate() {
        let Point { x, y } = shape.half;
        let mut outward = shape.axis;
        for (x, y) in [(x, y), (-x, y), (-x, -y), (x, -y)] {
            let corner = shape.placed(Point::new(x, y));
            if let Some(bulge) = bulge(space, index, corner) {
                for node in round(corner, outward, shape.reach, bulge) {
                    let count = &mut counts[squares.cell_of(node.at)];
                    if *count < MOST_IN_A_SQUARE_METRE && space.is_free(node.at) {
                        *count += 1;
                        nodes.push(node);
                    }
                }
            }
            outward = outward.perpendicular();
        }
    }
    nodes
}

/// How far nodes may stand out from a corner without closing a gap, or `None` if it is buried.
fn bulge(space: &Space, owner: usize, corner: Point) -> Option<f64> {
    /// Only a heap of obstacles has more neighbours than this.
    const MOST_NEIGHBOURS: usize = 256;
    let reach = space.shapes[owner].reach;
    let allowed = |gap: f64| {
        if gap < reach { BULGE_AT_A_JOINT } else { ((gap - reach) / 2.0).max(LEAST_BULGE) }
    };
    let (low, high) = (corner - space.inner.min, space.inner.max - corner);
    let edges = [low.x, low.y, high.x, high.y];
    let mut bulge = edges.into_iter().map(allowed).fold(BULGE_IN_THE_OPEN, f64::min);
    let area = Rect::around(corner, reach + 2.0 * BULGE_IN_THE_OPEN);
    for other in space.shapes_near(area).filter(|&other| other != owner).take(MOST_NEIGHBOURS) {
        let gap = space.shapes[other].gap(corner);
        if gap < -reach - MARGIN {
            return None;
        }
        bulge = bulge.min(allowed(gap));
    }
    Some(bulge)
}

/// Nodes round the quarter circle that starts in the direction `outward` from `corner`.
fn round(corner: Point, outward: Point, reach: f64, bulge: f64) -> impl Iterator<Item = Node> {
    let angle = |count: u32| FRAC_PI_2 / f64::from(count);
    let radius = |count: u32| (reach + MARGIN) / libm::cos(angle(count) / 2.0);
    let count = (1..32).find(|&count| radius(count) <= reach + MARGIN + bulge).unwrap_or(32);
    let (angle, radius) = (angle(count), radius(count));
    (0..count).map(move |index| {
        let offset = outward.turned(Point::at_angle((f64::from(index) + 0.5) * angle)) * radius;
        Node { at: corner + offset, to_corner: -offset, clearance: reach }
    })
}

/// Nodes at most `spacing` apart over open floor and along long sides, to join up short links.
pub(super) fn relays(space: &Space, spacing: f64) -> Vec<Node> {
    let lattice = Grid::new(space.floor, Point::splat(spacing));
    let open_floor = (0..lattice.cell_count()).map(|cell| lattice.centre(cell));
    let sides = space.shapes.iter().flat_map(|shape| along_sides(shape, spacing));
    open_floor.chain(sides).filter(|&at| space.is_free(at)).map(Node::relay).collect()
}

fn along_sides(shape: &Shape, spacing: f64) -> impl Iterator<Item = Point> {
    /// Only a side that runs far off the floor could need more.
    const MOST_ON_A_SIDE: u32 = 4096;
    let places = move |half: f64| {
        let gaps = ((2.0 * half / spacing) as u32).min(MOST_ON_A_SIDE) + 1;
        (1..gaps).map(move |index| half * (2.0 * f64::from(index) / f64::from(gaps) - 1.0))
    };
    let out = shape.half + Point::splat(shape.reach + MARGIN);
    let long = places(shape.half.x).flat_map(move |x| [(x, out.y), (x, -out.y)]);
    let short = places(shape.half.y).flat_map(move |y| [(out.x, y), (-out.x, y)]);
    long.chain(short).map(|(x, y)| shape.placed(Point::new(x, y)))
}
