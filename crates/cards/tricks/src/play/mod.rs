//! The play itself, in small `Copy` types that allocate nothing.
//!
//! The usual way through a move is forced inline and the rest kept out, so a playout is one loop.

mod deal;
mod greedy;
mod score;
mod seatings;
mod standing;
mod trick;

use crate::cards::{Card, MOST_CARDS, each, member};
use crate::rules::{Rules, Seating};
pub(crate) use deal::{Deal, Step};
use ridotto_chance::{Key, Stream};
use ridotto_turns::search::MOST_SEATS;
use ridotto_turns::{Bot, Outcome, Seat, seeded_deal};
pub(crate) use standing::Standing;
use std::sync::{Arc, OnceLock};

/// The cards as dealt: hand after hand, and then the stock in drawing order.
pub(crate) type Layout = [Card; MOST_CARDS];
/// A value for each seat, or for each side.
pub(crate) type Each<T> = [T; MOST_SEATS];

/// A game at one of its seatings.
pub struct Table {
    pub(crate) rules: Arc<Rules>,
    pub(crate) seating: Seating,
    /// Whether taking everything is worse than taking nothing.
    avoids_tricks: bool,
    /// The search's yardstick, which is worked out when first needed.
    pub(crate) usual_margin: OnceLock<f64>,
}

impl Table {
    pub(crate) fn new(rules: Arc<Rules>, seating: Seating) -> Self {
        let mut table =
            Self { rules, seating, avoids_tricks: false, usual_margin: OnceLock::new() };
        let merits = Standing::after_taking_all(&table).merits(&table);
        table.avoids_tricks = merits[0] < merits[1];
        table
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many seats it has.
    pub fn players(&self) -> usize {
        self.seating.players
    }

    /// No match has more deals and moves than this, together.
    pub fn most_inputs(&self) -> u64 {
        let passes = self.rules.dealing.pass.as_ref().map_or(0, |pass| pass.cards as usize);
        // The deal itself, and the naming of trumps.
        let in_a_deal = 2 + passes * self.players() + self.seating.size();
        in_a_deal as u64 * u64::from(self.rules.length.most_deals)
    }

    /// The bytes in the longest of its cards' names.
    pub fn longest_name(&self) -> usize {
        let deck = &self.rules.deck;
        crate::cards::each(deck.all).map(|card| deck.name(card).len()).max().unwrap_or(0)
    }

    /// Its seating's name, if that has one.
    pub fn seating_name(&self) -> Option<&str> {
        self.seating.name.as_deref()
    }

    /// The sides: each team, and each seat that plays alone.
    pub fn teams(&self) -> &[Vec<Seat>] {
        &self.seating.sides
    }

    /// Shuffles, plays a match's first deal with `greedy` in every seat, and gives the seats that
    /// come first by the win rule: at least one, lowest first. It allocates nothing.
    pub fn greedy_deal(&self, stream: &mut Stream) -> impl Iterator<Item = Seat> + Clone + use<> {
        let mut standing = Standing::default();
        let layout = self.shuffled(|bound| stream.below(bound));
        let deal = self.play_deal(
            &standing,
            &layout,
            #[inline(always)]
            |deal, moves| deal.greedy(self, moves),
        );
        standing.add(self, &deal);
        let (places, side_of) = (standing.places(self, None), self.seating.side_of);
        (0..self.players()).filter(move |&seat| places[side_of[seat]] == 0)
    }

    /// A whole match between `random` and `greedy` bots, which need no views.
    pub(crate) fn quick_match(&self, bots: &[Bot], seed: u64, choices: Key) -> Outcome {
        let (mut standing, mut stream) = (Standing::default(), choices.stream());
        while !standing.is_final(self) {
            let mut dice = seeded_deal(seed, standing.deals as usize);
            let layout = self.shuffled(|bound| dice.below(bound));
            let deal = self.play_deal(
                &standing,
                &layout,
                #[inline(always)]
                |deal, moves| match bots[deal.turn()] {
                    Bot::Random => any_of(moves, &mut stream),
                    _ => deal.greedy(self, moves),
                },
            );
            standing.add(self, &deal);
        }
        standing.outcome(self, None)
    }

    /// Plays a whole deal. `choose` is given the deal and the mover's moves.
    #[inline]
    pub(crate) fn play_deal(
        &self,
        standing: &Standing,
        layout: &Layout,
        mut choose: impl FnMut(&Deal, u64) -> u8,
    ) -> Deal {
        let mut deal = Deal::new(self, standing, layout);
        if deal.step != Step::Passing {
            deal.open(self);
        }
        while deal.step != Step::Playing {
            deal.make(self, choose(&deal, deal.moves(self)));
        }
        deal.play_tricks(self, choose);
        deal
    }

    /// Fisher and Yates's shuffle, inside out.
    pub(crate) fn shuffled(&self, mut below: impl FnMut(u32) -> u32) -> Layout {
        let mut layout = [0; MOST_CARDS];
        for (count, card) in each(self.seating.cards).enumerate() {
            layout[count] = card;
            layout.swap(count, below(count as u32 + 1) as usize);
        }
        layout
    }

    /// The seat so many places on, up to a full round.
    #[inline]
    pub(crate) fn onward(&self, seat: Seat, places: usize) -> Seat {
        let seat = seat + places;
        if seat >= self.players() { seat - self.players() } else { seat }
    }

    /// Who deals after so many deals.
    pub(crate) fn dealer(&self, deals: u32) -> Seat {
        (deals as usize + self.players() - 1) % self.players()
    }

    /// How many places of a layout are ever played from.
    pub(crate) fn in_play(&self) -> usize {
        if self.rules.dealing.draw { self.seating.size() } else { self.seating.dealt() }
    }

    /// Spreads a value for each side over the seats.
    pub(crate) fn by_seat<T: Copy>(&self, by_side: &Each<T>) -> Vec<T> {
        self.seating.side_of[..self.players()].iter().map(|&side| by_side[side]).collect()
    }
}

/// One of the bits, each as likely as any other.
#[inline]
pub(crate) fn any_of(choices: u64, stream: &mut Stream) -> u8 {
    member(choices, |count| stream.below(count))
}
