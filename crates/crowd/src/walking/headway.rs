//! Notices a walker that is getting nowhere, and decides what it does about it.

use super::Movement;

/// Seconds without headway before a walker tries harder.
const PATIENCE: f64 = 3.0;

/// Headway is a gain along the route of what this many seconds at full speed would cover.
const GAIN: f64 = 0.4;

/// Metres that a walker first gains by the route alone before it heeds the terms again.
const FIRST_STRETCH: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// Moved by the weighted terms.
    Steering,
    /// Follows the route alone, stepping round others.
    Intent,
    /// Follows the route alone, through others.
    Squeezing,
}

pub(super) enum Progress {
    Gained,
    Waiting,
    Stalled,
}

/// A walker relaxes only when it is nearer its goal than before it stalled, so it must arrive.
#[derive(Debug)]
pub(super) struct Headway {
    pub(super) manner: Manner,
    /// Metres that were left at the last headway, and the seconds since.
    mark: f64,
    waited: f64,
    /// Steering resumes with fewer metres left than this.
    resume_at: f64,
    stretch: f64,
}

impl Headway {
    pub(super) fn new() -> Self {
        Self {
            manner: Manner::Steering,
            mark: f64::INFINITY,
            waited: 0.0,
            resume_at: 0.0,
            stretch: FIRST_STRETCH,
        }
    }

    /// Takes the metres left after a step, and whether the walker overlaps anyone there.
    pub(super) fn record(&mut self, left: f64, overlaps: bool, movement: &Movement) -> Progress {
        if self.mark == f64::INFINITY {
            self.mark = left;
        }
        let is_wedged = self.manner == Manner::Squeezing && overlaps;
        if left < self.mark - GAIN * movement.max_speed && !is_wedged {
            (self.mark, self.waited) = (left, 0.0);
            if self.manner != Manner::Steering {
                self.manner = if left < self.resume_at { Manner::Steering } else { Manner::Intent };
            }
            return Progress::Gained;
        }
        self.waited += movement.step;
        if self.waited < PATIENCE { Progress::Waiting } else { Progress::Stalled }
    }

    /// Takes up the next manner, after a stall with `left` metres to go.
    pub(super) fn try_harder(&mut self, left: f64) {
        match self.manner {
            Manner::Steering => {
                // Each relapse doubles the stretch, so hostile weights cost little time in all.
                self.resume_at = self.mark - self.stretch;
                self.stretch *= 2.0;
                (self.manner, self.mark, self.waited) = (Manner::Intent, left, 0.0);
            }
            Manner::Intent => (self.manner, self.waited) = (Manner::Squeezing, 0.0),
            Manner::Squeezing => {}
        }
    }

    /// Whether even squeezing has brought no headway for a long while.
    pub(super) fn is_exhausted(&self) -> bool {
        self.manner == Manner::Squeezing && self.waited >= 3.0 * PATIENCE
    }
}
