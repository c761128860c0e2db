//! What a view says about where the cards are.
//!
//! Places are those of a layout. Once passing is done, its hands are the hands after the exchange.
//! Time is counted in moves, from the first after any passing.

use crate::View;
use crate::play::{Deal, Each, Layout, News, Opening, Standing, Step, Table};
use ridotto_rules::cards::{Card, Cards, MOST_CARDS, each, only, or_else, set_of};
use ridotto_rules::{First, TrumpRule};
use ridotto_turns::Seat;
use std::borrow::Cow;

/// A set of places in a layout, one bit each.
pub(super) type Places = u64;

pub(super) struct Evidence<'t> {
    pub(super) table: &'t Table,
    pub(super) standing: Standing,
    pub(super) seat: Seat,
    opening: Opening,
    /// The cards that the seat has chosen, while passing goes on.
    passing: Cards,
    /// By seat, the points of the melds that it has announced.
    meld_points: Each<i64>,
    /// Every move with its seat, and its number unless it was another's discard.
    pub(super) moves: Vec<(Seat, Option<u8>)>,
    /// When the play started, or will.
    pub(super) first_lead: usize,
    /// By seat, the cards that it is known not to have discarded.
    kept: Each<Cards>,
    /// The cards at the places that are `settled`.
    pub(super) layout: Layout,
    pub(super) settled: Places,
    /// By place, whose hand it has gone to and when.
    pub(super) arrivals: [Option<(Seat, usize)>; MOST_CARDS],
    /// Cards that are known to be at one of several places, those with fewest places first.
    pub(super) loose: Vec<(Card, Places)>,
}

fn standing_in(table: &Table, view: &View) -> Option<Standing> {
    let by_side = |by_seat: &[i64]| -> Each<i64> {
        std::array::from_fn(|side| {
            table.seating.sides.get(side).map_or(0, |seats| by_seat[seats[0]])
        })
    };
    let deals = view.deal.checked_sub(1)?;
    let tally = |place| {
        view.tallies
            .get(place)
            .map(|it: &crate::Tally| by_side(&it.counts).map(|count| count as i32))
    };
    Some(Standing {
        deals,
        dealt: deals,
        points: by_side(&view.scores),
        tricks: by_side(&view.total_tricks),
        tallies: std::array::from_fn(|place| tally(place).unwrap_or_default()),
        held_over: view.held_over,
        ..Standing::default()
    })
}

impl<'t> Evidence<'t> {
    /// `None` for a watcher's view, or one of another game.
    pub(super) fn read(table: &'t Table, view: &View) -> Option<Self> {
        let standing = standing_in(table, view)?;
        let (hand, pass) = (table.hand_after(standing.deals), view.pass.as_ref());
        let opening = Opening {
            number: view.deal as u16,
            dealer: view.dealer as u8,
            hand: hand as u8,
            shown: view.shown.as_ref().map(|name| table.rules.deck.card(name)).transpose().ok()?,
            first: view.first.map(|seat| seat as u8),
            pass_to: pass.filter(|pass| !pass.is_done).map_or(0, |pass| pass.to as u8),
        };
        let mut evidence = Self {
            table,
            standing,
            seat: view.seat?,
            opening,
            passing: 0,
            meld_points: Each::default(),
            moves: Vec::new(),
            first_lead: 0,
            kept: Each::default(),
            layout: [0; MOST_CARDS],
            settled: 0,
            arrivals: std::array::from_fn(|place| {
                (place < table.players() * hand).then_some((place / hand, 0))
            }),
            loose: Vec::new(),
        };
        let rehearsal = evidence.note_bidding(view)?;
        evidence.note_tricks(view, rehearsal.next_draw.into())?;
        evidence.note_hands(view, &rehearsal)?;
        evidence.loose.sort_by_key(|(_, places)| places.count_ones());
        Some(evidence)
    }

    fn cards(&self, names: &[Cow<'_, str>]) -> Option<Cards> {
        names
            .iter()
            .try_fold(0, |set, name| Some(set | only(self.table.rules.deck.card(name).ok()?)))
    }

    /// Goes through all that came before the play with any cards, to see which places went where.
    fn note_bidding(&mut self, view: &View) -> Option<Deal> {
        let table = self.table;
        let mut deal = Deal::new(table, &table.unshuffled(), self.opening);
        deal.open(table, &mut |_| {});
        for said in &view.bidding {
            let number =
                said.action.as_ref().map(|action| table.number(&deal, action)).transpose().ok()?;
            self.moves.push((said.seat, number));
            let any_card = deal.hands[said.seat].trailing_zeros() as Card;
            let action = number.filter(|_| deal.step != Step::Discarding).unwrap_or(any_card);
            deal.choose(table, action, &mut |news| {
                if let News::Takes(seat, place) = news {
                    self.arrivals[place] = Some((seat, self.moves.len()));
                }
            });
        }
        self.first_lead = self.moves.len();
        Some(deal)
    }

    /// Notes the plays, and the cards of the stock that were seen. It is drawn from `next_draw` on.
    fn note_tricks(&mut self, view: &View, mut next_draw: usize) -> Option<()> {
        let (table, deck) = (self.table, &self.table.rules.deck);
        let place = table.place_of_shown(view.dealer, self.opening.hand.into());
        if let Some((card, place)) =
            self.opening.shown.zip(place).filter(|_| table.rules.dealing.turns_up)
        {
            self.locate(card, 1 << place);
        }
        let finished = view.tricks.iter().map(|trick| (&trick.plays, Some(trick)));
        for (plays, trick) in finished.chain([(&view.trick, None)]) {
            for play in plays {
                let card = deck.card(&play.card).ok()?;
                self.moves.push((play.seat, Some(card)));
                self.kept[play.seat] |= only(card);
            }
            let is_drawn = table.rules.dealing.draw && next_draw < table.seating.size();
            let Some(trick) = trick.filter(|_| is_drawn) else { continue };
            for seat in (0..table.players()).map(|places| table.onward(trick.winner, places)) {
                self.arrivals[next_draw] = Some((seat, self.moves.len()));
                if let Some(draw) = trick.draws.iter().find(|draw| draw.seat == seat) {
                    self.locate(deck.card(&draw.card).ok()?, 1 << next_draw);
                }
                next_draw += 1;
            }
        }
        if let Some(name) = &view.face_up {
            self.locate(deck.card(name).ok()?, 1 << next_draw);
        }
        Some(())
    }

    fn note_hands(&mut self, view: &View, rehearsal: &Deal) -> Option<()> {
        let (table, seat, now) = (self.table, self.seat, self.moves.len());
        let given = view.pass.as_ref().map_or(Some(0), |pass| self.cards(&pass.given))?;
        let pass_to = view.pass.as_ref().filter(|pass| pass.is_done).map_or(0, |pass| pass.to);
        self.passing = if pass_to == 0 { given } else { 0 };

        // It does not matter which of its places held which of the seat's own cards, so long as
        // each had come by the time that it was used.
        let own = self.moves.iter().enumerate().filter(|&(time, &(by, _))| {
            by == seat
                && (time >= self.first_lead
                    || matches!(view.bidding[time].action, Some(crate::Move::Discard(_))))
        });
        let used = Vec::from_iter(own.filter_map(|(_, &(_, card))| card));
        for card in used.into_iter().chain(each(self.cards(&view.hand)? | self.passing)) {
            let vacant = each(self.places_of(seat, now) & !self.settled);
            let earliest = vacant.min_by_key(|&place| self.arrivals[usize::from(place)]);
            self.locate(card, earliest.map_or(0, only));
        }
        self.note_held(table.onward(seat, pass_to), given, 0);
        for meld in &view.melds {
            let cards = self.cards(&meld.cards)?;
            self.meld_points[meld.seat] += meld.points;
            self.kept[meld.seat] |= cards;
            self.note_held(meld.seat, cards, self.first_lead);
        }
        if let (Some(first), First::Holder { card, then_in_turn }) =
            (view.first, rehearsal.terms(table).first)
            && (view.deal == 1 || !then_in_turn)
            && table.rules.rounds.is_empty()
        {
            self.note_held(first, only(card), 0);
        }
        // The dealer's last card was in a hand from the start, but it may have been passed on.
        let dealers_last =
            self.opening.shown.filter(|_| table.rules.dealing.trump == TrumpRule::DealersLast);
        for time in self.first_lead..now {
            let (seat, card) = self.moves[time];
            self.note_held(seat, card.map_or(0, only), if dealers_last == card { 0 } else { time });
        }
        for open in &view.open_hands {
            let cards = self.cards(&open.cards)?;
            self.kept[open.seat] |= cards;
            self.note_held(open.seat, cards, now);
        }
        if let Some(card) = dealers_last {
            let places =
                [0, pass_to].map(|places| self.places_of(table.onward(view.dealer, places), 0));
            self.locate(card, places[0] | places[1]);
        }
        Some(())
    }

    /// Notes that a seat had come by some cards at a time.
    fn note_held(&mut self, seat: Seat, cards: Cards, time: usize) {
        let places = self.places_of(seat, time);
        each(cards).for_each(|card| self.locate(card, places));
    }

    /// The places whose cards had reached a seat by a time.
    pub(super) fn places_of(&self, seat: Seat, time: usize) -> Places {
        let had_arrived = |&place: &u8| {
            self.arrivals[usize::from(place)]
                .is_some_and(|(owner, since)| owner == seat && since <= time)
        };
        set_of((0..self.table.seating.size() as u8).filter(had_arrived))
    }

    /// Notes that a card is at one of these places, unless more is known of it already.
    fn locate(&mut self, card: Card, places: Places) {
        let places = places & !self.settled;
        let Some(first) =
            each(places).next().map(usize::from).filter(|_| self.located() & only(card) == 0)
        else {
            return;
        };
        // The order within a hand means nothing, so any one of its places will do.
        if each(places).all(|place| self.arrivals[usize::from(place)] == self.arrivals[first]) {
            self.layout[first] = card;
            self.settled |= 1 << first;
        } else {
            self.loose.push((card, places));
        }
    }

    /// The cards that are settled or loose.
    pub(super) fn located(&self) -> Cards {
        let settled = each(self.settled).map(|place| self.layout[usize::from(place)]);
        set_of(settled.chain(self.loose.iter().map(|&(card, _)| card)))
    }

    /// The places that are not settled.
    pub(super) fn open_places(&self) -> Places {
        Places::MAX >> (MOST_CARDS - self.table.seating.size()) & !self.settled
    }

    /// Plays the deal so far from a layout, showing each position and the move made from it.
    pub(super) fn replay(
        &self,
        layout: &Layout,
        unwanted: &Each<Cards>,
        mut before: impl FnMut(&Deal, u8),
    ) -> Deal {
        let table = self.table;
        let mut deal = Deal::new(table, layout, self.opening);
        if deal.step == Step::Passing {
            each(self.passing).for_each(|card| _ = deal.set_aside(table, self.seat, card));
            deal.attend_to(self.seat);
            return deal;
        }
        deal.open(table, &mut |_| {});
        for &(seat, action) in &self.moves {
            let action = action.unwrap_or_else(|| self.likely_discard(&deal, unwanted[seat]));
            before(&deal, action);
            deal.make(table, action);
        }
        deal
    }

    /// What the mover would discard by habit: an `unwanted` card, if it has one.
    pub(super) fn likely_discard(&self, deal: &Deal, unwanted: Cards) -> Card {
        let (moves, kept) = (deal.moves(self.table), self.kept[deal.turn()]);
        let spare = or_else(moves & !kept, or_else(deal.hands[deal.turn()] & !kept, moves));
        deal.usual_choice(self.table, or_else(spare & unwanted, spare))
    }

    pub(super) fn are_melds_as_announced(&self, deal: &Deal, seat: Seat) -> bool {
        let melds = deal.melds(self.table, seat, true);
        melds.map(|(.., points)| points).sum::<i64>() == self.meld_points[seat]
    }

    /// One layout that holds every card that was seen. The rest are put anywhere.
    pub(super) fn any_layout(&self) -> Layout {
        let (mut layout, mut vacant) = (self.layout, self.open_places());
        let unseen =
            each(self.table.seating.cards & !self.located()).map(|card| (card, Places::MAX));
        for (card, places) in self.loose.iter().copied().chain(unseen) {
            let place = or_else(places & vacant, vacant).trailing_zeros() as u8;
            (layout[usize::from(place)], vacant) = (card, vacant & !only(place));
        }
        layout
    }

    /// The deal as the seat sees it. What it cannot see is nonsense.
    pub(super) fn as_seen(&self) -> Deal {
        self.replay(&self.any_layout(), &Each::default(), |_, _| {})
    }
}
