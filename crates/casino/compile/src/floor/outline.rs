//! The outline of a floor that is not a rectangle.

use super::room::{Room, point, spell};
use super::wall::Piece;
use ridotto_floor::{Obstacle, Point};
use ridotto_model::Floor;
use ridotto_syntax::{Faults, Path};

/// A door as near as this to a side is in it, in metres.
const DOOR_PULL: f64 = 0.5;

/// Its sides. There are none if the floor is a rectangle.
#[derive(Default)]
pub(super) struct Outline(Vec<[Point; 2]>);

impl Outline {
    pub(super) fn of(floor: &Floor) -> Self {
        Self(floor.sides().map(|ends| ends.map(point)).filter(|[from, to]| from != to).collect())
    }

    /// The floor's own, or none if that has a fault.
    pub(super) fn checked(floor: &Floor, room: Room, faults: &mut Faults) -> Self {
        let (outline, path) = (Self::of(floor), Path::of("floor").join("outline"));
        let corners: Vec<_> = outline.0.iter().map(|side| side[0]).collect();
        if faults.is_damaged(&path) || !room.check(&corners, "the outline", path.clone(), faults) {
            return Self::default();
        }
        let cause = match outline.crossing() {
            Some(corner) => format!("the outline's side from {} crosses another", spell(corner)),
            None if floor.area() < 1.0 => "the outline holds less than a square metre".to_owned(),
            None => return outline,
        };
        faults.add(path, cause, "list the corners in order round the floor, in metres");
        Self::default()
    }

    fn crossing(&self) -> Option<Point> {
        let parts = |[from, to]: [Point; 2], [a, b]: [Point; 2]| {
            (to - from).cross(a - from) * (to - from).cross(b - from) < -1e-12
        };
        let crosses =
            |&&side: &&[Point; 2]| self.0.iter().any(|&it| parts(side, it) && parts(it, side));
        self.0.iter().find(crosses).map(|side| side[0])
    }

    pub(super) fn walls(&self) -> impl Iterator<Item = Piece> {
        self.0
            .iter()
            .map(|&side| Piece { name: "the floor's outline".to_owned(), obstacle: line(side) })
    }

    /// By the number of sides that lie to the point's right.
    pub(super) fn holds(&self, at: Point) -> bool {
        let is_crossed = |&&[from, to]: &&[Point; 2]| {
            (from.y > at.y) != (to.y > at.y)
                && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x)
        };
        self.0.is_empty() || self.0.iter().filter(is_crossed).count() % 2 == 1
    }

    /// If a door here is in a side, its place on that and the way in.
    pub(super) fn doorway(&self, at: Point) -> Option<(Point, Point)> {
        let feet = self.0.iter().map(|&side| (line(side).nearest(at), side));
        let (foot, [from, to]) =
            feet.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)))?;
        let across = (to - from).unit().perpendicular();
        let inward = if self.holds((from + to) * 0.5 + across * 1e-4) { across } else { -across };
        (foot.distance(at) <= DOOR_PULL).then_some((foot, inward))
    }
}

fn line([from, to]: [Point; 2]) -> Obstacle {
    Obstacle::Line { from, to, thickness: 0.0 }
}
