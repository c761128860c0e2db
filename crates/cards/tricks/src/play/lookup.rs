//! A `lead` or `follow` list, worked out in advance for every state of play that it can tell apart.

use ridotto_rules::cards::{Cards, first_met};
use ridotto_rules::{Scene, Set};

/// A list is not looked up if more of its sets than this can matter at once.
const WIDTH: usize = 4;
/// Bounds the time and memory that checking a file takes.
const MOST_ROWS: usize = 256;

type Row = [Cards; WIDTH];

/// All that the choice of a row depends on.
#[derive(Clone, Copy)]
pub(crate) struct Facts {
    /// 0 while the trick is empty.
    pub(crate) led_suit: u8,
    pub(crate) played: Cards,
    pub(crate) is_first_trick: bool,
    pub(crate) is_stock_empty: bool,
}

pub(crate) struct Lookup {
    /// The `S` of each `played(S)`.
    watched: Vec<Cards>,
    /// The sets as masks, by the suit led, and then a bit for each condition.
    rows: Vec<Row>,
    /// The same for cards that are `winning`; empty if the list never asks.
    winning_rows: Vec<Row>,
}

impl Lookup {
    /// `None` if the list depends on more than [`Facts`] and trumps, or is too long.
    pub(crate) fn new(sets: &[Set], bare: Scene<'_>, is_lead: bool) -> Option<Self> {
        let (deck, mut watched) = (bare.deck, Vec::new());
        sets.iter().try_for_each(|set| watch(set, &bare, &mut watched))?;
        let suits = if is_lead { 1 } else { bare.order.suits.len() };
        let count = (0..watched.len())
            .try_fold(4 * suits, |count, _| Some(2 * count).filter(|&count| count <= MOST_ROWS))?;

        let asks_winning = sets.iter().any(Set::asks_winning);
        let (mut rows, mut winning_rows) = (Vec::new(), Vec::new());
        for index in 0..count {
            let (mut rest, mut played) = (index >> 2, deck.all);
            for cards in watched.iter().rev() {
                played &= if rest & 1 == 1 { deck.all } else { !cards };
                rest >>= 1;
            }
            let scene = Scene {
                led: if is_lead { 0 } else { bare.order.suits[rest] },
                played,
                is_first_trick: index & 2 != 0,
                is_stock_empty: index & 1 != 0,
                ..bare
            };
            let if_winning = Scene { winning: deck.all, ..scene };
            let masks = sets.iter().map(|set| (set.cards(&scene), set.cards(&if_winning)));
            let mut masks = masks.filter(|&masks| masks != (0, 0));
            let row: [_; WIDTH] = std::array::from_fn(|_| masks.next().unwrap_or_default());
            if masks.next().is_some() {
                return None;
            }
            rows.push(row.map(|masks| masks.0));
            winning_rows.extend(asks_winning.then(|| row.map(|masks| masks.1)));
        }
        Some(Self { watched, rows, winning_rows })
    }

    /// The cards that may be played from a hand. `winning` is called only if the list asks.
    #[inline(always)]
    pub(crate) fn legal(
        &self,
        hand: Cards,
        facts: Facts,
        winning: impl FnOnce() -> Cards,
    ) -> Cards {
        let push = |index: usize, holds: bool| 2 * index + usize::from(holds);
        let mut index = usize::from(facts.led_suit);
        for cards in &self.watched {
            index = push(index, cards & facts.played != 0);
        }
        let index = push(push(index, facts.is_first_trick), facts.is_stock_empty);
        let mut row = self.rows[index];
        if let Some(if_winning) = self.winning_rows.get(index) {
            let winning = winning();
            row = std::array::from_fn(|at| row[at] & !winning | if_winning[at] & winning);
        }
        first_met(row.iter(), hand)
    }
}

/// Gathers what a set's `played(S)` ask about, or gives `None` if it cannot be looked up.
fn watch(set: &Set, bare: &Scene<'_>, watched: &mut Vec<Cards>) -> Option<()> {
    match set {
        Set::Fixed(_) | Set::Trump | Set::TrumpSuit | Set::TrumpColour => Some(()),
        Set::LedSuit | Set::Winning | Set::FirstTrick | Set::StockEmpty => Some(()),
        Set::Not(set) => watch(set, bare, watched),
        Set::Both(pair) | Set::Either(pair) => {
            pair.iter().try_for_each(|set| watch(set, bare, watched))
        }
        Set::Played(set) => set.is_settled_by(&[]).then(|| {
            let cards = set.cards(bare);
            if !watched.contains(&cards) {
                watched.push(cards);
            }
        }),
        _ => None,
    }
}
