//! The play itself, in small `Copy` types that allocate nothing.
//!
//! The usual way through a move is forced inline and the rest kept out, so a playout is one loop.

mod aims;
mod appraisal;
mod contract;
mod deal;
mod exact;
mod figures;
mod habit;
mod intent;
mod lookup;
mod score;
mod seatings;
mod standing;
mod trick;

use aims::Aims;
use appraisal::Appraisals;
pub(crate) use contract::{Contract, Strain};
pub(crate) use deal::{Auction, Deal, News, Opening, Sides, Step};
pub(crate) use intent::Prospects;
use ridotto_chance::{Key, Stream};
use ridotto_rules::cards::{Card, MOST_CARDS, each, member};
use ridotto_rules::{Rules, Seating, Section};
use ridotto_turns::search::MOST_SEATS;
use ridotto_turns::{Bot, Outcome, Seat, seeded_deal};
pub(crate) use score::{Entry, Reason};
pub(crate) use standing::Standing;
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
    contracts: Arc<[Contract]>,
    aims: Aims,
    appraisals: Appraisals,
    /// The bots' yardstick, which is worked out when first needed.
    usual_margin: OnceLock<f64>,
}

impl Table {
    fn new(rules: Arc<Rules>, seating: Seating, contracts: Arc<[Contract]>) -> Self {
        let (appraisals, aims) =
            (Appraisals::new(&rules, &seating, contracts.len()), Aims::default());
        let mut table =
            Self { rules, seating, contracts, aims, appraisals, usual_margin: OnceLock::new() };
        table.aims = Aims::of(&table);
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
    fn avoids_tricks(&self) -> bool {
        self.aims.ducks(0)
    }

    #[inline]
    fn strain_index(&self, Strain { terms, trump }: Strain) -> usize {
        usize::from(terms) * (self.rules.deck.suits.len() + 1) + usize::from(trump)
    }

    #[inline]
    fn contract(&self, strain: Strain) -> &Contract {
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

    /// Shuffles, plays a match's first deal with `greedy` in every seat, and gives the seats that
    /// come first by the win rule: at least one, lowest first.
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
        (0..self.players()).filter(move |&seat| places[usize::from(side_of[seat])] == 0)
    }

    /// A whole match between `random` and `greedy` bots, which need no views.
    pub(crate) fn quick_match(&self, bots: &[Bot], seed: u64, choices: Key) -> Outcome {
        let (mut standing, mut stream) = (Standing::default(), choices.stream());
        while !standing.is_final(self) {
            let mut dice = seeded_deal(seed, standing.dealt as usize);
            let layout = self.shuffled(|bound| dice.below(bound));
            let deal = self.play_deal(
                &standing,
                &layout,
                #[inline(always)]
                |deal, moves| match bots[deal.mover()] {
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
        let mut deal = Deal::new(self, layout, Opening::after(self, standing, layout));
        deal.open(self, &mut |_| {});
        while deal.step.is_before_play() {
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

    /// The typical size of a side's lead after one deal, so that no game needs its own constants.
    pub(crate) fn usual_margin(&self) -> f64 {
        const DEALS: u32 = 101;
        *self.usual_margin.get_or_init(|| {
            let mut stream = Key::new(0).name("usual margin").stream();
            let one_deal = |dealt| {
                let layout = self.shuffled(|bound| stream.below(bound));
                // Random bids would be wild ones.
                let deal = self.play_deal(
                    &Standing { dealt, ..Standing::default() },
                    &layout,
                    |deal, moves| {
                        if deal.step.is_before_play() {
                            deal.greedy(self, moves)
                        } else {
                            any_of(moves, &mut stream)
                        }
                    },
                );
                deal.lead_of(self, 0).abs()
            };
            let mut margins =
                Vec::from_iter((0..DEALS).map(one_deal).filter(|&margin| margin > 0.0));
            margins.sort_by(f64::total_cmp);
            // Two thirds of the way up is one standard deviation of a bell curve, and ignores wild values.
            margins.get(margins.len() * 2 / 3).copied().unwrap_or(1.0)
        })
    }
}

/// One of the bits, each as likely as any other.
#[inline]
pub(crate) fn any_of(choices: u64, stream: &mut Stream) -> u8 {
    member(choices, |count| stream.below(count))
}
