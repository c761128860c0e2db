//! Decks of cards, shuffled one card at a time as they are drawn.

use ridotto_chance::Stream;

/// A card's value: 1 for an ace, and 10 for a ten or a picture.
pub(crate) type Card = u8;

pub(crate) const ACE: Card = 1;
pub(crate) const TEN: Card = 10;

/// How many cards of one value the decks hold.
pub(crate) fn copies(card: Card, decks: u32) -> u32 {
    decks * if card == TEN { 16 } else { 4 }
}

/// The cards lie in one row: discards, then those on the table, then those yet to be dealt.
#[derive(Clone, Debug)]
pub(crate) struct Shoe {
    cards: Vec<Card>,
    discarded: usize,
    dealt: usize,
    ran_out: bool,
}

impl Shoe {
    pub(crate) fn new(decks: u32) -> Self {
        let cards = (ACE..=TEN).flat_map(|card| (0..copies(card, decks)).map(move |_| card));
        Self { cards: cards.collect(), discarded: 0, dealt: 0, ran_out: false }
    }

    /// Clears the table, and takes every card back if `cut` or more have left the shoe.
    #[inline]
    pub(crate) fn start_round(&mut self, cut: usize) {
        if self.dealt >= cut || self.ran_out {
            (self.dealt, self.ran_out) = (0, false);
        }
        self.discarded = self.dealt;
    }

    /// One step of Fisher and Yates's shuffle, so cards that are never dealt cost nothing.
    #[inline(always)]
    pub(crate) fn draw(&mut self, stream: &mut Stream) -> Card {
        if self.dealt == self.cards.len() {
            self.take_back_discards();
        }
        let pick = self.dealt + stream.below((self.cards.len() - self.dealt) as u32) as usize;
        let (dealt, cards) = (self.dealt, &mut self.cards[..]);
        let card = cards[pick];
        (cards[pick], cards[dealt]) = (cards[dealt], card);
        self.dealt = dealt + 1;
        card
    }

    /// The cards of this round, as they were dealt, unless it emptied the shoe.
    pub(crate) fn on_the_table(&self) -> &[Card] {
        &self.cards[self.discarded..self.dealt]
    }

    /// Finishes a round from the discards, as a dealer does; with none, from fresh decks.
    #[cold]
    fn take_back_discards(&mut self) {
        self.cards.rotate_left(self.discarded);
        self.dealt = if self.discarded == 0 { 0 } else { self.cards.len() - self.discarded };
        (self.discarded, self.ran_out) = (0, true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    fn sorted_draws(shoe: &mut Shoe, count: usize, stream: &mut Stream) -> Vec<Card> {
        let mut cards: Vec<Card> = (0..count).map(|_| shoe.draw(stream)).collect();
        cards.sort_unstable();
        cards
    }

    #[test]
    fn a_shoe_deals_each_card_once_and_then_opens_fresh_decks() {
        let (mut shoe, mut stream) = (Shoe::new(2), Key::new(1).stream());
        for _ in 0..2 {
            assert_eq!(sorted_draws(&mut shoe, 104, &mut stream), Shoe::new(2).cards);
        }
    }

    #[test]
    fn a_round_that_runs_out_goes_on_with_the_discards_and_ends_the_shoe() {
        let (mut shoe, mut stream) = (Shoe::new(1), Key::new(1).stream());
        let discards = sorted_draws(&mut shoe, 30, &mut stream);
        shoe.start_round(50);
        sorted_draws(&mut shoe, 22, &mut stream);
        assert_eq!(sorted_draws(&mut shoe.clone(), 30, &mut stream), discards);
        shoe.draw(&mut stream);
        shoe.start_round(50);
        assert_eq!(sorted_draws(&mut shoe, 52, &mut stream), Shoe::new(1).cards);
    }
}
