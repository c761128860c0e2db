//! Side bets on the first cards out of a shoe.
//!
//! A shoe holds only values, which keeps plain rounds quick. A side bet draws which of the copies
//! of its value each card was.

use crate::deck::{self, CARDS, Face, Trio, rate_trio};
use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::shoe::{ACE, Card, TEN, copies};
use crate::{Bet, SideBet, Wager};
use ridotto_chance::{Key, Stream};

/// A side bet with its odds, each so many to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Proposition {
    /// A hand's two cards have one rank. It pays by one suit, one colour, or neither.
    Pair([u32; 3]),
    /// With the shared card, they make a flush, a straight or three of a kind.
    PokerHand(u32),
}

impl Proposition {
    fn back(self, cards @ [_, first, second]: [Face; 3]) -> Multiple {
        let pays = match self {
            Self::Pair(_) if first.rank() != second.rank() => None,
            Self::Pair([perfect, ..]) if first == second => Some(perfect),
            Self::Pair([_, coloured, _]) if first.is_red() == second.is_red() => Some(coloured),
            Self::Pair([.., mixed]) => Some(mixed),
            Self::PokerHand(pays) => {
                // A shoe can give a pair in one suit, which counts as a flush.
                let is_flush = cards.iter().all(|card| card.suit() == first.suit());
                (is_flush || rate_trio(cards).0 > Trio::Pair).then_some(pays)
            }
        };
        pays.map_or(Multiple::NOTHING, |pays| Multiple::whole(pays + 1))
    }

    fn payouts(self, decks: u32) -> Payouts {
        let mut ways = std::collections::BTreeMap::<_, f64>::new();
        let faces = || (0..CARDS).map(Face);
        for (shared, first) in faces().flat_map(|shared| faces().map(move |first| (shared, first)))
        {
            for second in faces() {
                let left = |card, gone: &[Face]| {
                    f64::from(decks) - gone.iter().filter(|&&it| it == card).count() as f64
                };
                *ways.entry(self.back([shared, first, second])).or_default() +=
                    left(first, &[shared]) * left(second, &[shared, first]);
            }
        }
        Payouts::new(&Vec::from_iter(ways), Multiple::STAKE)
    }
}

/// Those that one game offers.
#[derive(Clone, Debug)]
pub(crate) struct SideBets {
    pub(crate) offered: Vec<SideBet>,
    propositions: Vec<(Proposition, Payouts)>,
    decks: u32,
}

impl SideBets {
    /// Adds to a game's `bets` those that some share of the players take.
    pub(crate) fn new(
        all: &[(&str, f64, Proposition)],
        [stake, seconds]: [f64; 2],
        decks: u32,
        bets: &mut Vec<String>,
    ) -> Self {
        let mut taken = Self { offered: Vec::new(), propositions: Vec::new(), decks };
        for &(name, share, proposition) in all.iter().filter(|it| it.1 > 0.0) {
            taken.offered.push(SideBet { bet: Bet(bets.len() as u16), share, stake, seconds });
            taken.propositions.push((proposition, proposition.payouts(decks)));
            bets.push(name.to_owned());
        }
        taken
    }

    #[inline]
    fn find(&self, bet: Bet) -> Option<&(Proposition, Payouts)> {
        Some(&self.propositions[self.offered.iter().position(|side| side.bet == bet)?])
    }

    /// `None` if that is not a side bet.
    #[inline]
    pub(crate) fn payouts(&self, bet: Bet) -> Option<&Payouts> {
        self.find(bet).map(|(_, payouts)| payouts)
    }

    /// `values` are the card that all hands share, and then this hand's two.
    pub(crate) fn decide(&self, wager: &mut Wager, hand: usize, values: [Card; 3], luck: &Stream) {
        let round = Key::new(luck.clone().bits());
        let mut streams = [round.stream(), round.number(hand as u64).stream()];
        let mut cards = [(0, 0); 3];
        for (place, value) in values.into_iter().enumerate() {
            let draw = || (value, streams[place.min(1)].below(copies(value, self.decks)));
            let unseen = std::iter::repeat_with(draw).find(|card| !cards.contains(card));
            cards[place] = unseen.unwrap_or_default();
        }
        if let Some((proposition, _)) = self.find(wager.bet) {
            wager.net = proposition.back(cards.map(face)).of(wager.stake) - wager.stake;
        }
    }
}

fn face((value, copy): (Card, u32)) -> Face {
    let rank = match value {
        ACE => deck::ACE,
        TEN => TEN - 2 + (copy / 4 % 4) as u8,
        _ => value - 2,
    };
    Face(4 * rank + (copy % 4) as u8)
}
