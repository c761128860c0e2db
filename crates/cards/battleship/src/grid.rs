//! Squares, sets of them, and the places where a ship can lie.

use ridotto_chance::Stream;
use std::ops::{BitAnd, BitOr, Sub};

/// The side of the largest board. An [`Area`] has a bit for each of its squares.
pub(crate) const MOST_SIZE: u8 = 16;

/// What a row is called, counting from 0 at the top.
pub fn row_letter(row: u8) -> char {
    char::from(b'A'.saturating_add(row))
}

/// Any one of some items, each as likely as another.
pub(crate) fn any_of<T: Copy>(items: &[T], stream: &mut Stream) -> Option<T> {
    (!items.is_empty()).then(|| items[stream.below(items.len() as u32) as usize])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

impl Square {
    /// Reads `B7` or `b7`, if a board of this size has it.
    pub(crate) fn parse(text: &str, size: u8) -> Option<Self> {
        let (letter, digits) = text.trim().split_at_checked(1)?;
        let row = letter.as_bytes()[0].to_ascii_uppercase().checked_sub(b'A')?;
        let column = digits.parse::<u8>().ok()?.checked_sub(1)?;
        let is_plain = !digits.starts_with(['+', '0']);
        (is_plain && row < size && column < size).then_some(Self { row, column })
    }

    /// Such as `B7`. A snapshot spells hundreds, for which `format!` is too slow.
    pub(crate) fn name(self) -> String {
        let number = self.column + 1;
        let mut name = String::with_capacity(3);
        name.push(row_letter(self.row));
        name.extend((number >= 10).then_some('1'));
        name.push(char::from(b'0' + number % 10));
        name
    }

    /// Every square of a board, in reading order.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    /// The square so many rows down and columns right, unless no board has it.
    pub(crate) fn offset(self, (down, right): (i8, i8)) -> Option<Self> {
        let (row, column) =
            (self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        (row < MOST_SIZE && column < MOST_SIZE).then_some(Self { row, column })
    }

    /// Its place among the squares of the largest board.
    pub(crate) fn index(self) -> usize {
        usize::from(self.row * MOST_SIZE + self.column)
    }
}

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area([u64; 4]);

impl Area {
    pub(crate) fn has(self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Its squares, in reading order.
    pub(crate) fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
            let index = word as u8 * 64 + bits.trailing_zeros() as u8;
            *bits &= *bits - 1;
            Some(Square { row: index / MOST_SIZE, column: index % MOST_SIZE })
        })
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| words(self.0[word], other.0[word])))
    }
}

impl FromIterator<Square> for Area {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut area = Self::default();
        for square in squares {
            area.0[square.index() / 64] |= 1 << (square.index() % 64);
        }
        area
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

/// A place where a ship can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Berth {
    pub(crate) at: Square,
    pub(crate) is_vertical: bool,
    pub(crate) area: Area,
}

impl Berth {
    /// `None` if a ship of that length would run off the board.
    pub(crate) fn new(at: Square, is_vertical: bool, length: u8, size: u8) -> Option<Self> {
        let Square { row, column } = at;
        let along = |step| match is_vertical {
            true => Square { row: row + step, column },
            false => Square { row, column: column + step },
        };
        let stern = along(length - 1);
        (stern.row < size && stern.column < size).then(|| Self {
            at,
            is_vertical,
            area: (0..length).map(along).collect(),
        })
    }

    /// Every berth on an empty board: the level ones in reading order, and then the upright ones.
    pub(crate) fn all(length: u8, size: u8) -> Vec<Self> {
        let facing = |is_vertical| {
            Square::all(size).filter_map(move |at| Self::new(at, is_vertical, length, size))
        };
        facing(false).chain(facing(true)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_is_named_by_letter_and_number_and_read_back() {
        for square in Square::all(MOST_SIZE) {
            assert_eq!(square.name(), format!("{}{}", row_letter(square.row), square.column + 1));
            assert_eq!(Square::parse(&square.name(), MOST_SIZE), Some(square));
        }
    }
}
