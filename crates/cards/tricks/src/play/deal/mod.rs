//! One deal, from the hands being dealt to the last trick.

mod auction;
mod preparation;
mod sides;

pub(crate) use auction::Auction;
pub(super) use preparation::Agenda;
pub(crate) use preparation::News;
pub(crate) use sides::Sides;

use super::{Contract, Each, Layout, Standing, Strain, Table};
use ridotto_rules::cards::{Card, Cards, only, set_of};
use ridotto_rules::{First, Scene, Terms, TrumpRule};
use ridotto_turns::Seat;

/// What a deal waits for. At each step, a move is a number under 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A card.
    Passing,
    /// A rung of the round's ladder, a pass or a double.
    Bidding,
    /// A suit.
    NamingTrump,
    /// 1 to take it, or 0.
    TakingTalon,
    /// A card.
    Discarding,
    /// The number of its terms.
    ChoosingContract,
    /// A card.
    Calling,
    /// 1 to do so, or 0.
    GoingAlone,
    /// A card.
    Playing,
    Done,
}

impl Step {
    #[inline]
    pub(crate) fn is_before_play(self) -> bool {
        !matches!(self, Self::Playing | Self::Done)
    }
}

/// What all can see of a deal when it begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opening {
    /// From 1, not counting deals that were thrown in.
    pub(crate) number: u16,
    pub(crate) dealer: u8,
    /// The cards dealt to each seat.
    pub(crate) hand: u8,
    /// The turned card, or the dealer's last.
    pub(crate) shown: Option<Card>,
    /// Who leads first, if that is known already.
    pub(crate) first: Option<u8>,
    /// How many seats onward cards are passed; 0 if they are not.
    pub(crate) pass_to: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub(crate) step: Step,
    pub(crate) opening: Opening,
    pub(super) agenda: Agenda,
    pub(crate) auction: Auction,
    pub(crate) strain: Strain,
    /// Whether a bid or a choice has settled trumps.
    pub(super) is_trump_named: bool,
    pub(crate) called: Option<Card>,
    pub(crate) sides: Sides,

    pub(crate) layout: Layout,
    /// The place in the layout that is drawn next, and the end of those that are drawn.
    pub(crate) next_draw: u8,
    pub(crate) end_of_draws: u8,
    pub(crate) is_talon_taken: bool,
    pub(crate) is_turned_card_taken: bool,
    pub(crate) hands: Each<Cards>,
    /// By seat, what it has chosen to pass, and what it has discarded.
    pub(crate) passed: Each<Cards>,
    pub(crate) discarded: Each<Cards>,
    /// How many more the mover must discard.
    pub(crate) owed: u8,
    /// By seat, its hand when the play started. It is empty before then, and for one who sits out.
    pub(crate) held: Each<Cards>,
    /// By seat, the count of its tricks after which it wants no more.
    pub(super) enough: Each<u8>,

    /// Who leads first, once that is known.
    pub(crate) first: Option<u8>,
    pub(super) turn: u8,
    pub(super) leader: u8,
    pub(super) trick: Each<Card>,
    pub(super) trick_length: u8,
    pub(super) trick_cards: Cards,
    /// 0 while the trick is empty.
    pub(super) led_suit: u8,
    /// The card that takes the trick as it stands, and who played it.
    pub(super) best: (Card, u8),
    /// The cards of the finished tricks.
    pub(super) gathered: Cards,
    pub(crate) tricks_left: u8,
    /// By seat.
    pub(super) taken: Each<Cards>,
    pub(crate) tricks: Each<u8>,
}

impl Opening {
    /// That of a match's next deal.
    pub(crate) fn after(table: &Table, standing: &Standing, layout: &Layout) -> Self {
        let (dealing, dealer) = (&table.rules.dealing, table.dealer(standing.dealt));
        let hand = table.hand_after(standing.deals);
        let before_first = match dealing.first {
            First::AfterDealer if table.rules.rounds.is_empty() => Some(dealer),
            First::Holder { then_in_turn: true, .. } => standing.last_first,
            _ => None,
        };
        let pass_to = dealing
            .pass
            .as_ref()
            .map_or(0, |pass| pass.to[standing.deals as usize % pass.to.len()]);
        Self {
            number: standing.deals as u16 + 1,
            dealer: dealer as u8,
            hand: hand as u8,
            shown: table.place_of_shown(dealer, hand).map(|place| layout[place]),
            first: before_first.map(|before| table.onward(before, 1) as u8),
            pass_to: pass_to % table.players() as u8,
        }
    }
}

impl Deal {
    /// It is still to be [opened](Self::open).
    pub(crate) fn new(table: &Table, layout: &Layout, opening: Opening) -> Self {
        let (deck, dealing) = (&table.rules.deck, &table.rules.dealing);
        let trump = match (dealing.trump, opening.shown) {
            (TrumpRule::Suit(suit), _) => suit,
            (TrumpRule::TurnedUp | TrumpRule::DealersLast, Some(card))
                if dealing.dealer_chooses & only(card) == 0 =>
            {
                deck.suit_of[usize::from(card)]
            }
            _ => deck.no_suit(),
        };
        let dealt = table.players() * usize::from(opening.hand);
        let next_draw = (dealt + dealing.talon) as u8;
        let mut hands = Each::default();
        for (hand, cards) in hands.iter_mut().zip(layout[..dealt].chunks(opening.hand.into())) {
            *hand = set_of(cards.iter().copied());
        }
        Self {
            step: if opening.pass_to == 0 { Step::Bidding } else { Step::Passing },
            opening,
            agenda: Agenda::ShownCard,
            auction: Auction::default(),
            strain: Strain { terms: 0, trump },
            is_trump_named: false,
            called: None,
            sides: Sides::seated(table),
            layout: *layout,
            next_draw,
            end_of_draws: if dealing.draw { table.seating.size() as u8 } else { next_draw },
            is_talon_taken: false,
            is_turned_card_taken: false,
            hands,
            passed: Each::default(),
            discarded: Each::default(),
            owed: 0,
            held: Each::default(),
            enough: Each::default(),
            first: opening.first,
            turn: 0,
            leader: 0,
            trick: Each::default(),
            trick_length: 0,
            trick_cards: 0,
            led_suit: 0,
            best: (0, 0),
            gathered: 0,
            tricks_left: 0,
            taken: Each::default(),
            tricks: Each::default(),
        }
    }

    /// Goes on to its first choice.
    pub(crate) fn open(&mut self, table: &Table, news: &mut dyn FnMut(News)) {
        if self.step != Step::Passing {
            self.proceed(table, news);
        }
    }

    /// Whose card or word is due. While all are passing it is one of those who have yet to finish.
    #[inline]
    pub(crate) fn turn(&self) -> Seat {
        self.turn.into()
    }

    /// Who chooses it: that seat, or for a dummy the declarer.
    #[inline]
    pub(crate) fn mover(&self) -> Seat {
        self.sides.played_by[self.turn()].into()
    }

    #[inline]
    pub(crate) fn contract<'t>(&self, table: &'t Table) -> &'t Contract {
        table.contract(self.strain)
    }

    #[inline]
    pub(crate) fn terms<'t>(&self, table: &'t Table) -> &'t Terms {
        &table.rules.terms[usize::from(self.strain.terms)]
    }

    /// All that a set can ask about, but for the trick.
    pub(super) fn scene_under<'t>(
        &self,
        table: &'t Table,
        strain: Strain,
        among: Cards,
    ) -> Scene<'t> {
        let bare = Scene::bare(&table.rules.deck, &table.contract(strain).order);
        Scene { turned: self.opening.shown, called: self.called, among, ..bare }
    }

    /// The mover's moves, as bits.
    #[inline(always)]
    pub(crate) fn moves(&self, table: &Table) -> u64 {
        match self.step {
            Step::Playing => self.legal_from(table, self.contract(table), self.hands[self.turn()]),
            Step::Passing => self.hands[self.turn()],
            _ => self.choices(table),
        }
    }

    /// Makes one of the [`moves`](Self::moves), and does all that follows from it.
    #[inline(always)]
    pub(crate) fn make(&mut self, table: &Table, action: u8) {
        match self.step {
            Step::Playing => {
                if self.lay(table, self.contract(table), action) {
                    self.gather(table);
                }
            }
            Step::Passing => {
                if self.set_aside(table, self.turn(), action) {
                    self.exchange(table);
                    self.proceed(table, &mut |_| {});
                }
            }
            _ => self.choose(table, action, &mut |_| {}),
        }
    }

    /// Gives the seat whose turn it is other cards. The rest of what is hidden becomes nonsense.
    #[inline]
    pub(crate) fn suppose(&mut self, table: &Table, hand: Cards, discarded: Cards) {
        let seat = self.turn();
        (self.hands[seat], self.discarded[seat]) = (hand, discarded);
        if self.sides.secret.is_some() {
            self.held = Each::default();
            self.held[seat] = hand;
            self.take_sides(table);
        }
    }

    pub(crate) fn must_pass(&self, table: &Table, seat: Seat) -> bool {
        self.passed[seat].count_ones() < table.rules.dealing.pass_count()
    }

    /// Lets a seat that has yet to finish passing choose next.
    pub(crate) fn attend_to(&mut self, seat: Seat) {
        self.turn = seat as u8;
    }

    /// Sets a card aside to be passed, and says whether everyone has now chosen.
    pub(crate) fn set_aside(&mut self, table: &Table, seat: Seat, card: Card) -> bool {
        self.hands[seat] &= !only(card);
        self.passed[seat] |= only(card);
        let mut round = (0..table.players()).map(|places| table.onward(seat, places));
        let next = round.find(|&seat| self.must_pass(table, seat));
        self.attend_to(next.unwrap_or_default());
        next.is_none()
    }

    pub(crate) fn exchange(&mut self, table: &Table) {
        for seat in 0..table.players() {
            self.hands[table.onward(seat, self.opening.pass_to.into())] |= self.passed[seat];
        }
    }

    /// The places of the talon's cards in the layout.
    pub(crate) fn talon(&self, table: &Table) -> std::ops::Range<usize> {
        let dealt = table.players() * usize::from(self.opening.hand);
        dealt..dealt + table.rules.dealing.talon
    }

    /// The card that is next to be drawn, if it lies face up.
    pub(crate) fn face_up(&self, table: &Table) -> Option<Card> {
        let is_there = table.rules.dealing.face_up && self.next_draw < self.end_of_draws;
        is_there.then(|| self.layout[usize::from(self.next_draw)])
    }

    /// A seat's melds: the place of each in the rules, its cards, and its points. With `is_public`,
    /// it gives only those that have been announced by now.
    pub(crate) fn melds<'t>(
        &self,
        table: &'t Table,
        seat: Seat,
        is_public: bool,
    ) -> impl Iterator<Item = (usize, Cards, i64)> + use<'t> {
        let (held, played) = (self.held[seat], self.played());
        let melds = table.rules.scoring.melds.iter().zip(&self.contract(table).melds).enumerate();
        melds.filter_map(move |(place, (meld, cards))| {
            let cards = cards & if is_public && meld.is_hidden { held & played } else { held };
            (cards.count_ones() >= meld.at_least).then_some((place, cards, meld.points))
        })
    }
}

impl Table {
    /// Where in a layout the card lies that is shown, if one is.
    pub(crate) fn place_of_shown(&self, dealer: Seat, hand: usize) -> Option<usize> {
        let (dealing, size) = (&self.rules.dealing, self.seating.size());
        let stock = self.players() * hand + dealing.talon;
        if dealing.trump == TrumpRule::DealersLast {
            return Some((dealer + 1) * hand - 1);
        }
        (dealing.turns_up && stock < size).then_some(if dealing.face_up { stock } else { size - 1 })
    }
}
