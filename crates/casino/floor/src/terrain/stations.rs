//! The fixed points from which distances are surveyed. Whoever stands near one borrows its survey.

use super::doorway::Doorway;
use crate::geometry::{Grid, Point, PointIndex, Space};
use std::ops::Range;

/// The furthest that a body may be from its station on a busy floor, in metres.
const REACH: f64 = 2.4;

/// On open floor, this leaves no point out of reach.
const LATTICE_SPACING: f64 = 3.3;

/// So many seats in a row share a station.
const SEATS_TO_A_STATION: usize = 5;

#[derive(Debug)]
pub(super) struct Stations {
    pub(super) points: Vec<Point>,
    pub(super) reach: f64,
    /// Most choices are made from a seat or a door, so a few stations there serve most of them.
    usual: PointIndex,
    /// The rest are on a lattice.
    elsewhere: PointIndex,
}

impl Stations {
    /// On a floor that is not busy, a station serves only those who stand exactly on it.
    pub(super) fn new(
        space: &Space,
        (seats, banks): (&[Point], &[Range<usize>]),
        doorways: &[Doorway],
        is_busy: bool,
    ) -> Self {
        let reach = if is_busy { REACH } else { 0.0 };
        let index = |points: &[Point], skipped: usize| {
            PointIndex::new(
                space.floor,
                2.0 * REACH,
                points.iter().copied().enumerate().skip(skipped),
            )
        };
        let shares = banks.iter().flat_map(|bank| {
            seats[bank.clone()].chunks(bank.len().div_ceil(bank.len().div_ceil(SEATS_TO_A_STATION)))
        });
        let rows = shares
            .chain(doorways.iter().flat_map(|doorway| doorway.spots.chunks(SEATS_TO_A_STATION)));
        let mut points: Vec<Point> =
            rows.clone().map(|row| row[row.len() / 2]).filter(|&at| space.is_free(at)).collect();
        let middles = index(&points, 0);
        let is_unserved =
            |&at: &Point| space.is_free(at) && nearest(&middles, space, at, reach).is_none();
        points.extend(rows.flatten().copied().filter(is_unserved));
        let (usual, count) = (index(&points, 0), points.len());

        let lattice = Grid::new(space.floor, Point::splat(LATTICE_SPACING));
        let cells = 0..if is_busy { lattice.cell_count() } else { 0 };
        points.extend(cells.map(|cell| lattice.centre(cell)).filter(|&at| space.is_free(at)));
        Self { reach, usual, elsewhere: index(&points, count), points }
    }

    /// The station for a body at `point`, if one is near and a straight walk away.
    pub(super) fn serving(&self, space: &Space, point: Point) -> Option<usize> {
        [&self.usual, &self.elsewhere]
            .into_iter()
            .find_map(|index| nearest(index, space, point, self.reach))
    }
}

fn nearest(index: &PointIndex, space: &Space, point: Point, reach: f64) -> Option<usize> {
    let (mut nearest, mut least) = (None, f64::INFINITY);
    index.within(point, reach).for_each(|(station, at)| {
        let squared = (at - point).squared();
        if squared < least && space.is_clear(point, at) {
            (nearest, least) = (Some(station), squared);
        }
    });
    nearest
}
