//! A game at one of its seatings: all that stays the same from deal to deal.

use super::aims::Aims;
use super::appraisal::Appraisals;
use super::{Contract, Strain};
use ridotto_rules::cards::{Card, MOST_CARDS, each};
use ridotto_rules::{Rules, Seating, Section};
use ridotto_turns::Seat;
use ridotto_turns::search::MOST_SEATS;
use std::sync::{Arc, OnceLock};

/// The cards as dealt: hand after hand, then the talon, and then the stock in drawing order.
pub(crate) type Layout = [Card; MOST_CARDS];
/// A value for each seat, or for each side.
pub(crate) type Each<T> = [T; MOST_SEATS];

/// A game at one of its seatings.
pub struct Table {
    pub(crate) rules: Arc<Rules>,
    pub(crate) seating: Seating,
    /// By [`strain_index`](Self::strain_index). Every seating has the same.
    pub(super) contracts: Arc<[Contract]>,
    pub(super) aims: Aims,
    pub(super) appraisals: Appraisals,
    /// The bots' yardstick, which is worked out when first needed.
    pub(super) usual_margin: OnceLock<f64>,
}

impl Table {
    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many seats it has.
    pub fn players(&self) -> usize {
        self.seating.players
    }

    /// The rules at its seating.
    pub fn in_words(&self) -> Vec<Section> {
        self.rules.in_words(&self.seating)
    }

    /// Words by which to find it among other games.
    pub fn traits(&self) -> Vec<&'static str> {
        let mut traits = self.rules.traits(&self.seating);
        traits.extend(self.avoids_tricks().then_some("avoid tricks"));
        traits
    }

    /// Whether taking every trick would be worse than taking none, without a contract.
    pub(super) fn avoids_tricks(&self) -> bool {
        self.aims.ducks(0)
    }

    #[inline]
    pub(super) fn strain_index(&self, Strain { terms, trump }: Strain) -> usize {
        usize::from(terms) * (self.rules.deck.suits.len() + 1) + usize::from(trump)
    }

    #[inline]
    pub(super) fn contract(&self, strain: Strain) -> &Contract {
        &self.contracts[self.strain_index(strain)]
    }

    /// The most deals that count in a match.
    pub(crate) fn most_deals(&self) -> u32 {
        self.rules.most_deals(&self.seating)
    }

    /// How many deals of a match may be thrown in. Any more count, with no score.
    pub(crate) fn most_thrown_in(&self) -> u32 {
        self.most_deals().max(20)
    }

    /// No match has more deals and moves than this, together.
    pub fn most_inputs(&self) -> u64 {
        let (rules, players, size) = (&self.rules, self.players(), self.seating.size());
        // The deal itself, and the naming of trumps.
        let opening = 2 + rules.dealing.pass_count() as usize * players;
        let bidding = rules.rounds.iter().map(|round| round.most_moves(players)).sum::<usize>();
        // Steps deal with each card that is not played, and with a few choices.
        let steps = if rules.rounds.is_empty() { 0 } else { 6 };
        let thrown_in = if bidding == 0 { 0 } else { opening + rules.rounds.len() * players };
        (opening + bidding + steps + size) as u64 * u64::from(self.most_deals())
            + thrown_in as u64 * u64::from(self.most_thrown_in())
    }

    /// The bytes in the longest of the names of its cards, bids and contracts.
    pub fn longest_name(&self) -> usize {
        let rules = &self.rules;
        let bids = rules.rounds.iter().flat_map(|round| &round.rungs).map(|rung| rung.name.len());
        let cards = each(rules.deck.all).map(|card| rules.deck.name(card).len());
        cards.chain(bids).chain(rules.terms.iter().map(|it| it.name.len())).max().unwrap_or(0)
    }

    /// Its seating's name, if that has one.
    pub fn seating_name(&self) -> Option<&str> {
        self.seating.name.as_deref()
    }

    /// The sides that keep a score: each team, and each seat that is in none.
    pub fn teams(&self) -> &[Vec<Seat>] {
        &self.seating.sides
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

    /// Its cards in the order of their numbers, for when it does not matter who holds what.
    pub(crate) fn unshuffled(&self) -> Layout {
        self.shuffled(|bound| bound - 1)
    }

    /// The seat so many places on, up to a full round.
    #[inline]
    pub(crate) fn onward(&self, seat: Seat, places: usize) -> Seat {
        let seat = seat + places;
        if seat >= self.players() { seat - self.players() } else { seat }
    }

    /// Who deals after so many deals. Seat 0 is the first to speak in a match.
    pub(crate) fn dealer(&self, dealt: u32) -> Seat {
        let dealer_opens = self.rules.rounds.first().is_some_and(|round| round.dealer_opens);
        (dealt as usize + self.players() - usize::from(!dealer_opens)) % self.players()
    }

    /// The cards dealt to each seat, after so many deals that counted.
    pub(crate) fn hand_after(&self, deals: u32) -> usize {
        self.seating.hands[deals as usize % self.seating.hands.len()]
    }

    /// Spreads a value for each of the seating's sides over the seats.
    pub(crate) fn by_seat<T: Copy>(&self, by_side: &Each<T>) -> Vec<T> {
        let sides = self.seating.side_of[..self.players()].iter();
        sides.map(|&side| by_side[usize::from(side)]).collect()
    }
}
