//! The stops that a walker has still to pass, kept taut as it is pushed about.

use crate::geometry::{Point, Space};

#[derive(Clone, Copy, Debug)]
struct Stop {
    at: Point,
    /// Metres from here to the end.
    beyond: f64,
}

/// Empty for a walker with nowhere to go.
#[derive(Debug, Default)]
pub(super) struct Route {
    /// The end comes first and the next stop last.
    stops: Vec<Stop>,
    /// The shape that last hid the stop after next. It usually still does.
    hidden_by: Option<usize>,
}

impl Route {
    pub(super) fn clear(&mut self) {
        self.stops.clear();
    }

    /// Adds stops, last first, to be passed before those already there.
    pub(super) fn prepend(&mut self, stops: &[Point]) {
        for &at in stops {
            self.stops.push(Stop { at, beyond: self.length_from(at) });
        }
    }

    pub(super) fn next(&self) -> Option<Point> {
        self.stops.last().map(|stop| stop.at)
    }

    /// The end, once no bend is left before it.
    pub(super) fn last_leg(&self) -> Option<Point> {
        self.next().filter(|_| self.stops.len() == 1)
    }

    pub(super) fn length_from(&self, position: Point) -> f64 {
        self.stops.last().map_or(0.0, |stop| position.distance(stop.at) + stop.beyond)
    }

    /// Drops the stops that a straight walk from `position` can skip, and says if there were any.
    pub(super) fn cut_corners(&mut self, space: &Space, position: Point) -> bool {
        let before = self.stops.len();
        while let [.., after, _] = self.stops[..]
            && space.is_clear_past(position, after.at, &mut self.hidden_by)
        {
            self.stops.pop();
        }
        self.stops.len() < before
    }

    /// Drops the next few stops and returns the last of them, for a new route to join this one at.
    pub(super) fn cut_back(&mut self) -> Option<Point> {
        self.stops.truncate(self.stops.len().saturating_sub(2).max(1));
        self.stops.pop().map(|stop| stop.at)
    }
}
