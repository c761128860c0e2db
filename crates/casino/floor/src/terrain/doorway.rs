//! The spots in a door where a body can appear and vanish.

use crate::geometry::{Point, Space};
use ridotto_chance::Stream;
use std::f64::consts::FRAC_PI_4;

/// A way in and out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    /// Its centre: on the floor's edge, or inside for a lift.
    pub at: Point,
    /// Its length along the edge, or a lift's diameter.
    pub width: f64,
    /// The unit vector into the room, if the door is in a wall that is not the floor's edge.
    pub inward: Option<Point>,
}

/// Metres between the points at which a door is tried for room.
const PROBE: f64 = 0.02;

/// The most spots on each side of the middle of an opening, and of a lift.
const MOST_ABREAST: f64 = 16.0;
const MOST_ABREAST_IN_A_LIFT: f64 = 3.0;

#[derive(Debug)]
pub(crate) struct Doorway {
    pub(crate) spots: Vec<Point>,
}

impl Doorway {
    pub(super) fn new(door: Door, space: &Space) -> Self {
        let play = door.width.min(space.floor.size().length()) / 2.0 - space.body_radius;
        let threshold = space.inner.grown(-1e-3).nearest(door.at);
        let inset = threshold - door.at;
        let spots = if !(play >= 0.0 && space.floor.grown(space.body_radius).contains(door.at)) {
            Vec::new()
        } else if let Some(inward) = door.inward {
            edge_spots(door.at + inward * (space.body_radius + 1e-3), inward, play, space)
        } else if inset == Point::ZERO {
            lift_spots(door.at, play, space)
        } else if inset.x.abs() > inset.y.abs() {
            edge_spots(threshold, Point::new(inset.x.signum(), 0.0), play, space)
        } else {
            edge_spots(threshold, Point::new(0.0, inset.y.signum()), play, space)
        };
        Self { spots }
    }

    /// Every spot once, from a random one on.
    pub(crate) fn spots_in_turn(
        &self,
        stream: &mut Stream,
    ) -> impl Iterator<Item = Point> + use<'_> {
        let (before, after) = self.spots.split_at(stream.below(self.spots.len() as u32) as usize);
        let backwards = stream.chance(0.5);
        let mut spots = after.iter().chain(before).copied();
        std::iter::from_fn(move || if backwards { spots.next_back() } else { spots.next() })
    }
}

/// Spots spread over each open stretch within `play` of the door's middle.
fn edge_spots(middle: Point, inward: Point, play: f64, space: &Space) -> Vec<Point> {
    let count = (play / PROBE) as i32;
    let probe = |index: i32| {
        let at = middle + inward.perpendicular() * (f64::from(index) * PROBE);
        (at, opens(at, inward, -1..=1, space))
    };
    let probes: Vec<(Point, bool)> = (-count..=count).map(probe).collect();
    let mut spots = Vec::new();
    for stretch in probes.split(|&(_, is_open)| !is_open).filter(|stretch| !stretch.is_empty()) {
        let (first, last) = (stretch[0].0, stretch[stretch.len() - 1].0);
        let (centre, along) = ((first + last) * 0.5, (last - first).unit());
        let places = abreast(first.distance(last) / 2.0, MOST_ABREAST, space);
        spots.extend(places.map(|place| centre + along * place).filter(|&at| space.is_free(at)));
    }
    spots
}

fn lift_spots(centre: Point, play: f64, space: &Space) -> Vec<Point> {
    if !opens(centre, Point::new(1.0, 0.0), 0..=7, space) {
        return Vec::new();
    }
    let places = || abreast(play, MOST_ABREAST_IN_A_LIFT, space);
    places()
        .flat_map(|y| places().map(move |x| Point::new(x, y)))
        .filter(|offset| offset.length() <= play + 1e-9)
        .map(|offset| centre + offset)
        .filter(|&at| space.inner.contains(at) && space.is_clear(centre, at))
        .collect()
}

/// Even places from `-play` to `play`, far enough apart for a body in each.
fn abreast(play: f64, most: f64, space: &Space) -> impl Iterator<Item = f64> + use<> {
    let gaps = (play / (1.05 * space.body_radius)).min(2.0 * most) as u32;
    let pitch = 2.0 * play / f64::from(gaps.max(1));
    (0..=gaps).map(move |index| (f64::from(index) - f64::from(gaps) / 2.0) * pitch)
}

/// Whether a body fits and can move its own radius, at one of these eighths of a turn from `ahead`.
fn opens(at: Point, ahead: Point, mut eighths: impl Iterator<Item = i32>, space: &Space) -> bool {
    space.is_free(at)
        && eighths.any(|eighth| {
            let heading = ahead.turned(Point::at_angle(f64::from(eighth) * FRAC_PI_4));
            let to = at + heading * space.body_radius;
            space.inner.contains(to) && space.is_clear(at, to)
        })
}
