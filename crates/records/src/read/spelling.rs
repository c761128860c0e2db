//! A file's ways with dates and decimals, learnt from the values that can be read only one way.

use super::number::{DecimalMark, Number};
use super::stamp::{DateOrder, Day};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spelling {
    pub(crate) dates: Option<DateOrder>,
    pub(crate) decimal: Option<DecimalMark>,
}

/// Why a value that is well formed has no meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doubt {
    /// It can be read two ways, and nothing so far says which.
    Unsettled,
    /// It can be read only in the way that the file does not use.
    Contrary,
}

impl Spelling {
    pub(super) fn day(&mut self, day: Day) -> Result<i64, Doubt> {
        match (day, self.dates) {
            (Day::Plain(day), _) => Ok(day),
            (Day::Shows(order, day), _) => learn(&mut self.dates, order).map(|()| day),
            (Day::Either { day_first, .. }, Some(DateOrder::DayFirst)) => Ok(day_first),
            (Day::Either { month_first, .. }, Some(DateOrder::MonthFirst)) => Ok(month_first),
            (Day::Either { .. }, None) => Err(Doubt::Unsettled),
        }
    }

    pub(super) fn number(&mut self, number: Number) -> Result<f64, Doubt> {
        match (number, self.decimal) {
            (Number::Plain(value), _) => Ok(value),
            (Number::Shows(mark, value), _) => learn(&mut self.decimal, mark).map(|()| value),
            (Number::Either { mark, whole }, Some(decimal)) => {
                Ok(if mark == decimal { whole / 1_000.0 } else { whole })
            }
            (Number::Either { .. }, None) => Err(Doubt::Unsettled),
        }
    }
}

fn learn<T: Copy + PartialEq>(known: &mut Option<T>, shown: T) -> Result<(), Doubt> {
    if *known.get_or_insert(shown) == shown { Ok(()) } else { Err(Doubt::Contrary) }
}
