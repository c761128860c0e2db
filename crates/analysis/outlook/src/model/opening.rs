//! When a casino is open, as its records have shown so far.

use crate::periods::{By, Period};

/// A closure of this many days may change who comes.
const LONG_CLOSURE_DAYS: f64 = 45.0;

#[derive(Clone)]
pub(super) struct Opening {
    by: By,
    /// For each weekday or month, how many times in a row it has been closed.
    closed_in_a_row: [usize; 12],
    /// The same, as it stood when last open, so that a long closure is not taken for a habit.
    habits: [usize; 12],
    was_open: [bool; 12],
    /// Days since it was last open, without those on which it is usually closed.
    closed_days: f64,
    /// Fading counts of the days that were open, and for each weekday of those closed now and then.
    open: f64,
    idle: [f64; 7],
}

impl Opening {
    pub(super) fn new(by: By) -> Self {
        let never = [0; 12];
        Self {
            by,
            closed_in_a_row: never,
            habits: never,
            was_open: [false; 12],
            closed_days: 0.0,
            open: 0.0,
            idle: [0.0; 7],
        }
    }

    fn place(&self, step: Period) -> usize {
        match self.by {
            By::Day => step.from.weekday().to_monday_zero_offset() as usize,
            _ => step.from.month() as usize - 1,
        }
    }

    fn is_usually_closed(&self, step: Period) -> bool {
        self.is_habit(self.place(step))
    }

    fn is_habit(&self, place: usize) -> bool {
        // Two lockdowns may fall on the same month, so one that was once open must show more.
        let least = if self.was_open[place] { [3, 12, 3] } else { [3, 8, 2] };
        self.habits[place] >= self.by.pick(least)
    }

    /// Takes in a step, and says whether it ends a long closure.
    pub(super) fn advance(&mut self, step: Period, is_open: bool) -> bool {
        let place = self.place(step);
        if !is_open {
            if self.open > 0.0 {
                self.closed_days += if self.is_usually_closed(step) { 0.0 } else { step.days() };
                self.closed_in_a_row[place] += 1;
            }
            return false;
        }
        let closed_days = std::mem::take(&mut self.closed_days);
        if closed_days >= self.by.pick([7.0, 330.0, 330.0]) {
            self.closed_in_a_row = self.habits;
        } else if self.by == By::Day {
            // The habits are as they stood at the last opening.
            for day in 0..7 {
                self.idle[day] += (self.closed_in_a_row[day] - self.habits[day]) as f64;
            }
        }
        (self.closed_in_a_row[place], self.was_open[place]) = (0, true);
        self.habits = self.closed_in_a_row;
        self.open = 0.99 * self.open + 1.0;
        // A weekday's first closures looked like chance, until they proved to be a habit.
        self.idle =
            std::array::from_fn(|day| if self.is_habit(day) { 0.0 } else { 0.99 * self.idle[day] });
        closed_days >= LONG_CLOSURE_DAYS
    }

    /// The chance that a step to come has any takings.
    pub(super) fn chance(&self, step: Period) -> f64 {
        if self.is_usually_closed(step) {
            0.0
        } else {
            self.open / (self.open + self.idle.iter().sum::<f64>())
        }
    }
}
