//! How far a body is from the seats around it.
//!
//! It borrows the survey of a station, and measures only its own first leg. Surveys depend on the
//! geometry alone, so keeping them changes no result.

use super::survey::{NearBank, Survey};
use super::{Router, Terrain};
use crate::geometry::Point;
use crate::prefetch;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// How far a station's surveys reach, in metres. The shortest that will do is used.
const HORIZONS: [f64; 12] =
    [8.0, 13.0, 18.0, 23.0, 28.0, 33.0, 38.0, 43.0, 53.0, 83.0, 163.0, f64::INFINITY];

/// Surveys are no longer kept once they hold the ways to this many seats, which is about 300 MB.
const MOST_KEPT: usize = 25_000_000;

#[derive(Debug)]
pub(super) struct KeptSurveys {
    /// By station and horizon.
    surveys: Vec<[OnceLock<Box<Survey>>; HORIZONS.len()]>,
    ways: AtomicUsize,
}

impl KeptSurveys {
    pub(super) fn new(stations: usize) -> Self {
        Self {
            surveys: (0..stations).map(|_| Default::default()).collect(),
            ways: AtomicUsize::new(0),
        }
    }
}

/// The distances on foot from one point. On a busy floor, one round an obstacle is a close estimate.
pub struct SeatDistances<'a> {
    survey: &'a Survey,
    from: Point,
    /// Metres from there to the survey's station.
    offset: f32,
}

impl Router {
    /// The distances from a point to all seats within `radius`, and to some that are further.
    pub fn distances<'a>(
        &'a mut self,
        terrain: &'a Terrain,
        from: Point,
        radius: f64,
    ) -> SeatDistances<'a> {
        let Self { frontier, surveyor, own_survey, .. } = self;
        let Terrain { stations, kept, .. } = terrain;
        let survey = match stations.serving(&terrain.space, from) {
            None => &*own_survey.insert(surveyor.survey(terrain, frontier, from, radius + 0.01)),
            Some(station) => {
                let level =
                    HORIZONS.partition_point(|&horizon| horizon < radius + stations.reach + 0.01);
                let mut make = || {
                    surveyor.survey(terrain, frontier, stations.points[station], HORIZONS[level])
                };
                let place = &kept.surveys[station][level];
                if place.get().is_none() && kept.ways.load(Ordering::Relaxed) > MOST_KEPT {
                    own_survey.insert(make())
                } else {
                    &**place.get_or_init(|| {
                        let survey = make();
                        kept.ways.fetch_add(survey.ways.len(), Ordering::Relaxed);
                        Box::new(survey)
                    })
                }
            }
        };
        prefetch(&survey.banks[..]);
        prefetch(&survey.first_stops[..]);
        SeatDistances { survey, from, offset: from.distance(survey.from) as f32 }
    }
}

impl<'a> SeatDistances<'a> {
    /// The banks that may have a seat within the radius.
    #[inline]
    pub fn banks(&self) -> &'a [NearBank] {
        &self.survey.banks
    }

    /// No seat of the bank is nearer than this.
    #[inline]
    pub fn at_least(&self, bank: &NearBank) -> f32 {
        let metres = bank.nearest - self.offset;
        if metres > 0.0 { metres } else { 0.0 }
    }

    /// The distance to the seat with this place in a bank, or infinity if it is out of reach.
    #[inline]
    pub fn to_seat(&self, bank: &NearBank, place: usize) -> f64 {
        let way = self.survey.ways[bank.first_way as usize + place];
        let first_stop = self.survey.first_stops.get(way.first_stop as usize);
        first_stop.map_or(f64::INFINITY, |&stop| self.from.distance(stop) + f64::from(way.beyond))
    }
}
