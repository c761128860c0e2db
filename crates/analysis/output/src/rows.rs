//! What a table is, whichever format it goes into.

use jiff::civil::Date;
use ridotto_games::Cents;
use std::io;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Words.
    Text,
    /// Whole numbers.
    Count,
    /// Numbers as they are.
    Number,
    /// Numbers to so many decimals.
    Decimal(u8),
    /// True or false.
    Flag,
    /// Days of the calendar.
    Date,
}

/// One value in a row.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are their names")]
pub enum Cell<'a> {
    Text(&'a str),
    Count(u64),
    Money(Cents),
    Number(f64),
    Flag(bool),
    Date(Date),
    Blank,
}

/// Takes a table's rows as they come.
pub trait Rows {
    /// The row has a cell for each column.
    fn write(&mut self, row: &[Cell<'_>]) -> io::Result<()>;
}
