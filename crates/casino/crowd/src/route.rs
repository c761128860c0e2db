//! The stops that a walker has still to pass, kept taut as it is pushed about.

use ridotto_floor::{Point, Space};

#[derive(Clone, Copy, Debug)]
struct Stop {
    at: Point,
    /// Metres from here to the end.
    beyond: f64,
}

/// Empty for a walker with nowhere to go.
#[derive(Debug, Default)]
pub(crate) struct Route {
    /// These two are read at every step, so they are kept out of the list.
    next: Option<Stop>,
    after: Option<Stop>,
    /// The stops after those, with the end first.
    later: Vec<Stop>,
    /// The shape that last hid the stop after next. It usually still does.
    hidden_by: Option<usize>,
}

impl Route {
    pub(crate) fn clear(&mut self) {
        (self.next, self.after) = (None, None);
        self.later.clear();
    }

    /// Adds stops, last first, to be passed before those already there.
    pub(crate) fn prepend(&mut self, stops: &[Point]) {
        for &at in stops {
            let stop = Stop { at, beyond: self.length_from(at).unwrap_or(0.0) };
            self.later.extend(self.after);
            self.after = self.next.replace(stop);
        }
    }

    pub(crate) fn next(&self) -> Option<Point> {
        self.next.map(|stop| stop.at)
    }

    /// The end, once no bend is left before it.
    pub(crate) fn last_leg(&self) -> Option<Point> {
        self.next().filter(|_| self.after.is_none())
    }

    pub(crate) fn length_from(&self, position: Point) -> Option<f64> {
        self.next.map(|stop| position.distance(stop.at) + stop.beyond)
    }

    /// Drops the stops that a straight walk from `position` can skip, and says if there were any.
    #[inline]
    pub(crate) fn cut_corners(&mut self, space: &Space, position: Point) -> bool {
        let mut any = false;
        while let Some(after) = self.after
            && space.is_clear_past(position, after.at, &mut self.hidden_by)
        {
            any = true;
            self.pass();
        }
        any
    }

    /// Drops the next few stops and returns the last of them, for a new route to join this one at.
    pub(crate) fn cut_back(&mut self) -> Option<Point> {
        (0..3).map_while(|_| self.pass()).last()
    }

    fn pass(&mut self) -> Option<Point> {
        let passed = self.next();
        self.next = std::mem::replace(&mut self.after, self.later.pop());
        passed
    }
}
