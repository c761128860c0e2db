//! Cards as numbers, and sets of them as bits.

pub use ridotto_turns::search::bits as each;
use std::hint::select_unpredictable;

/// A card's number. They go rank by rank, then copy by copy, then suit by suit, and jokers are last.
pub type Card = u8;
/// A set of cards, one bit each.
pub type Cards = u64;

pub const MOST_CARDS: usize = 64;

/// The set of one card.
#[inline]
pub fn only(card: Card) -> Cards {
    1 << card
}

#[inline]
pub fn set_of(cards: impl IntoIterator<Item = Card>) -> Cards {
    cards.into_iter().fold(0, |set, card| set | only(card))
}

/// A member of a set that has some: `pick` is told their number, and says how many lie below it.
///
/// It counts byte by byte (Vigna's broadword selection, 2008), since a loop's end is never foreseen.
#[inline]
pub fn member(cards: Cards, pick: impl FnOnce(u32) -> u32) -> Card {
    const ONES: u64 = u64::MAX / 0xff;
    const TOPS: u64 = 0x80 * ONES;
    let twos = cards - ((cards >> 1) & (0x55 * ONES));
    let fours = (twos & (0x33 * ONES)) + ((twos >> 2) & (0x33 * ONES));
    // Each byte holds the count of members in it and below it.
    let sums = ((fours + (fours >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let index = u64::from(pick((sums >> 56) as u32));
    let shift = (!(((index * ONES) | TOPS) - sums) & TOPS).trailing_zeros() & 56;
    let within = index.wrapping_sub((sums << 8) >> shift) & 7;
    shift as Card + BITS_OF_BYTE[usize::from((cards >> shift) as u8)][within as usize]
}

/// By byte, the numbers of its bits that are set, lowest first.
static BITS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        let (byte, bit): (usize, usize) = (cell / 8, cell % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        cell += 1;
    }
    table
};

/// What the first set to meet `cards` has in common with them, or else all of them.
///
/// It tries every set, which costs less than a wrong guess at where to stop.
#[inline]
pub fn first_met<'a>(sets: impl DoubleEndedIterator<Item = &'a Cards>, cards: Cards) -> Cards {
    sets.rfold(cards, |later, set| or_else(set & cards, later))
}

/// These cards, or if there are none the others.
#[inline]
pub fn or_else(cards: Cards, others: Cards) -> Cards {
    select_unpredictable(cards != 0, cards, others)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    #[test]
    fn a_member_is_found_by_its_place_in_sets_of_every_size() {
        let mut stream = Key::new(1).stream();
        let random = (0..500).flat_map(|_| {
            let [one, two, three] = [(); 3].map(|()| stream.bits());
            [one & two & three, one, one | two | three]
        });
        for cards in random.chain([1, 1 << 63, Cards::MAX]) {
            for (index, card) in (0..).zip(each(cards)) {
                let pick = |count| {
                    assert_eq!(count, cards.count_ones());
                    index
                };
                assert_eq!(member(cards, pick), card, "{cards:b}");
            }
        }
    }
}
