//! Notices a walker that is getting nowhere, and decides what it does about it.

use crate::Movement;
use crate::motion::Gait;
use std::hint::select_unpredictable;

/// Seconds without headway before a walker tries harder.
const PATIENCE: f64 = 3.0;

/// Headway is a gain along the route of what this many seconds at full speed would cover.
const GAIN: f64 = 0.4;

/// Metres that a walker first gains by the route alone before it heeds the terms again.
const FIRST_STRETCH: f64 = 2.0;

/// A tourer that stalls tries this many other spots before it insists on one.
const MOST_SETBACKS: u32 = 3;

/// How often a walker backs out of a nook on one route. With no limit it might go in and out for ever.
const MOST_RETREATS: u32 = 4;

/// A walker relaxes only when it is nearer its goal than before it stalled, so it must arrive.
#[derive(Debug)]
pub(crate) struct Headway {
    pub(crate) gait: Gait,
    /// Metres that were left at the last headway, and the seconds since.
    mark: f64,
    waited: f64,
    /// Steering resumes with fewer metres left than this.
    resume_at: f64,
    stretch: f64,
    /// How many routes in a row it has given up without getting anywhere.
    setbacks: u32,
    retreats: u32,
}

impl Headway {
    pub(crate) fn new() -> Self {
        Self {
            gait: Gait::Steering,
            mark: f64::INFINITY,
            waited: 0.0,
            resume_at: 0.0,
            stretch: FIRST_STRETCH,
            setbacks: 0,
            retreats: 0,
        }
    }

    /// Starts on another route.
    pub(crate) fn restart(&mut self) {
        *self = Self { setbacks: self.setbacks, ..Self::new() };
    }

    /// Takes the metres left after a step, and whether the walker overlaps anyone there.
    #[inline]
    pub(crate) fn record(&mut self, left: f64, overlaps: bool, movement: &Movement) {
        if self.mark == f64::INFINITY {
            self.mark = left;
        }
        let is_wedged = (self.gait == Gait::Squeezing) & overlaps;
        let has_gained = (left < self.mark - GAIN * movement.max_speed) & !is_wedged;
        // It gains in about every other step, so a branch would guess badly.
        let kept = f64::from(u8::from(!has_gained));
        self.mark = self.mark * kept + left * (1.0 - kept);
        self.waited = (self.waited + movement.step) * kept;
        self.setbacks = select_unpredictable(has_gained, 0, self.setbacks);
        if self.gait != Gait::Steering && self.waited == 0.0 {
            self.gait = if left < self.resume_at { Gait::Steering } else { Gait::Direct };
        }
    }

    pub(crate) fn is_stalled(&self) -> bool {
        self.waited >= PATIENCE
    }

    /// Counts a setback, unless there have been too many.
    pub(crate) fn may_give_up(&mut self) -> bool {
        let may = self.setbacks < MOST_SETBACKS;
        self.setbacks += u32::from(may);
        may
    }

    /// Counts a retreat, unless there have been too many.
    pub(crate) fn may_retreat(&mut self) -> bool {
        let may = self.retreats < MOST_RETREATS;
        self.retreats += u32::from(may);
        may
    }

    /// Steps round people again, from the end of a retreat with `left` metres to go.
    pub(crate) fn try_again(&mut self, left: f64) {
        (self.gait, self.mark, self.waited) = (Gait::Direct, left, 0.0);
    }

    /// Takes up the next gait, after a stall with `left` metres to go.
    pub(crate) fn try_harder(&mut self, left: f64) {
        match self.gait {
            Gait::Steering => {
                // Each relapse doubles the stretch, so hostile weights cost little time in all.
                self.resume_at = self.mark - self.stretch;
                self.stretch *= 2.0;
                (self.gait, self.mark, self.waited) = (Gait::Direct, left, 0.0);
            }
            Gait::Direct => (self.gait, self.waited) = (Gait::Squeezing, 0.0),
            Gait::Squeezing => {}
        }
    }

    /// Whether even squeezing has brought no headway for a long while.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.gait == Gait::Squeezing && self.waited >= 3.0 * PATIENCE
    }
}
