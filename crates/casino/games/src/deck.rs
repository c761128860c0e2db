//! Cards with ranks and suits, for the games and the side bets in which those matter.

/// From 0 to 51: four times its rank, from the two as 0 to the ace as 12, plus its suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Face(pub(crate) u8);

pub(crate) const CARDS: u8 = 52;
pub(crate) const JACK: u8 = 9;
pub(crate) const QUEEN: u8 = 10;
pub(crate) const ACE: u8 = 12;

impl Face {
    pub(crate) fn rank(self) -> u8 {
        self.0 / 4
    }

    pub(crate) fn suit(self) -> u8 {
        self.0 % 4
    }

    pub(crate) fn is_red(self) -> bool {
        self.suit() < 2
    }
}

/// The kinds of three-card hand, from the commonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trio {
    HighCard,
    Pair,
    Flush,
    Straight,
    ThreeOfAKind,
    StraightFlush,
}

/// A hand's kind, and the ranks that decide between two of that kind.
pub(crate) fn rate_trio(cards: [Face; 3]) -> (Trio, [u8; 3]) {
    let mut ranks = cards.map(Face::rank);
    ranks.sort_unstable();
    let [low, middle, high] = ranks;
    let is_flush = cards.iter().all(|card| card.suit() == cards[0].suit());
    let straight = if is_flush { Trio::StraightFlush } else { Trio::Straight };
    match ranks {
        _ if low == high => (Trio::ThreeOfAKind, ranks),
        _ if low == middle => (Trio::Pair, [middle, high, 0]),
        _ if middle == high => (Trio::Pair, [middle, low, 0]),
        [0, 1, ACE] => (straight, [middle, 0, 0]),
        _ if low + 2 == high => (straight, [high, 0, 0]),
        _ => (if is_flush { Trio::Flush } else { Trio::HighCard }, [high, middle, low]),
    }
}

/// Visits every set of `size` cards of one deck, each from its lowest card.
pub(crate) fn each_set(size: usize, visit: &mut impl FnMut(&[Face])) {
    fn extend(set: &mut Vec<Face>, size: usize, visit: &mut impl FnMut(&[Face])) {
        if set.len() == size {
            return visit(set);
        }
        for card in set.last().map_or(0, |last| last.0 + 1)..CARDS {
            set.push(Face(card));
            extend(set, size, visit);
            set.pop();
        }
    }
    extend(&mut Vec::new(), size, visit);
}

/// A set's place among those of its size. Its cards must rise.
pub(crate) fn place_of(set: impl Iterator<Item = Face>) -> usize {
    set.zip(1..).map(|(card, size)| SETS[size][usize::from(card.0)]).sum()
}

/// `SETS[k][n]` is the number of ways to take k of n cards.
pub(crate) const SETS: [[usize; CARDS as usize + 1]; 6] = {
    let (mut sets, mut cards) = ([[0; CARDS as usize + 1]; 6], 1);
    sets[0] = [1; CARDS as usize + 1];
    while cards <= CARDS as usize {
        let mut size = 1;
        while size < sets.len() {
            sets[size][cards] = sets[size][cards - 1] + sets[size - 1][cards - 1];
            size += 1;
        }
        cards += 1;
    }
    sets
};
