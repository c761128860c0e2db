//! What a view says about where the cards are.
//!
//! Places are those of a layout. Once passing is done, its hands are the hands after the exchange.

use crate::View;
use crate::cards::{Card, Cards, MOST_CARDS, each, only, set_of};
use crate::play::{Deal, Each, Layout, Standing, Step, Table};
use crate::rules::{First, TrumpRule};
use ridotto_turns::Seat;
use std::borrow::Cow;

/// A set of places in a layout, one bit each.
pub(super) type Places = u64;

pub(super) struct Evidence<'t> {
    pub(super) table: &'t Table,
    pub(super) standing: Standing,
    pub(super) seat: Seat,
    hand: Cards,
    trump: u8,
    first: Option<Seat>,
    /// While passing goes on: how far the cards go, and those that the seat has chosen.
    passing: Option<(u8, Cards)>,
    meld_points: Each<i32>,
    pub(super) plays: Vec<(Seat, Card)>,
    /// The cards at the places that are `settled`.
    pub(super) layout: Layout,
    pub(super) settled: Places,
    /// By place, whose hand it has gone to and after how many plays.
    pub(super) arrivals: [Option<(Seat, usize)>; MOST_CARDS],
    /// Cards that are known to be at one of several places, in the order played.
    pub(super) loose: Vec<(Card, Places)>,
}

impl<'t> Evidence<'t> {
    /// `None` for a watcher's view, or one of another game.
    pub(super) fn read(table: &'t Table, view: &View) -> Option<Self> {
        let (deck, seating) = (&table.rules.deck, &table.seating);
        let cards = |names: &[Cow<'_, str>]| {
            names.iter().try_fold(0, |set, name| Some(set | only(deck.card(name).ok()?)))
        };
        let by_side = |by_seat: &[i64]| {
            std::array::from_fn(|side| seating.sides.get(side).map_or(0, |seats| by_seat[seats[0]]))
        };
        let plays = view.tricks.iter().flat_map(|trick| &trick.plays).chain(&view.trick);
        let given = view.pass.as_ref().map_or(Some(0), |pass| cards(&pass.given))?;
        let mut evidence = Self {
            table,
            standing: Standing {
                deals: view.deal.checked_sub(1)?,
                points: by_side(&view.scores),
                tricks: by_side(&view.total_tricks),
                last_first: None,
            },
            seat: view.seat?,
            hand: cards(&view.hand)?,
            trump: view
                .trump
                .as_ref()
                .map_or(Some(table.rules.no_trump()), |suit| deck.suit(suit))?,
            first: view.first,
            passing: view
                .pass
                .as_ref()
                .filter(|pass| !pass.is_done)
                .map(|pass| (pass.to as u8, given)),
            meld_points: Each::default(),
            plays: plays
                .map(|play| Some((play.seat, deck.card(&play.card).ok()?)))
                .collect::<Option<_>>()?,
            layout: [0; MOST_CARDS],
            settled: 0,
            arrivals: std::array::from_fn(|place| {
                (place < seating.dealt()).then_some((place / seating.hand, 0))
            }),
            loose: Vec::new(),
        };
        evidence.note_draws(view)?;
        let shown = view.shown.as_ref().map(|name| deck.card(name)).transpose().ok()?;
        if let (Some(card), TrumpRule::TurnedUp) = (shown, table.rules.dealing.trump) {
            evidence.locate(card, 1 << (seating.size() - 1));
        }

        let pass_to = view.pass.as_ref().filter(|pass| pass.is_done).map_or(0, |pass| pass.to);
        evidence.note_dealt(evidence.seat, evidence.hand);
        evidence.note_dealt(table.onward(evidence.seat, pass_to), given);
        for meld in &view.melds {
            evidence.meld_points[meld.seat] += meld.points as i32;
            evidence.note_dealt(meld.seat, cards(&meld.cards)?);
        }
        if let (Some(first), First::Holder { card, then_in_turn }) =
            (view.first, table.rules.dealing.first)
            && (view.deal == 1 || !then_in_turn)
        {
            evidence.note_dealt(first, only(card));
        }
        // The dealer's last card was in a hand from the start, but it may have been passed on.
        let dealers_last = shown.filter(|_| table.rules.dealing.trump == TrumpRule::DealersLast);
        for (time, (seat, card)) in evidence.plays.clone().into_iter().enumerate() {
            evidence.locate(
                card,
                evidence.places_of(seat, if dealers_last == Some(card) { 0 } else { time }),
            );
        }
        if let Some(card) = dealers_last {
            let places =
                [0, pass_to].map(|places| evidence.places_of(table.onward(view.dealer, places), 0));
            evidence.locate(card, places[0] | places[1]);
        }
        Some(evidence)
    }

    fn note_draws(&mut self, view: &View) -> Option<()> {
        let (table, players) = (self.table, self.table.players());
        let rounds = (table.seating.dealt()..table.in_play()).step_by(players);
        for (count, (trick, start)) in (1..).zip(view.tricks.iter().zip(rounds)) {
            for places in 0..players {
                let seat = table.onward(trick.winner, places);
                self.arrivals[start + places] = Some((seat, count * players));
                if let Some(draw) = trick.draws.iter().find(|draw| draw.seat == seat) {
                    self.locate(table.rules.deck.card(&draw.card).ok()?, 1 << (start + places));
                }
            }
        }
        Some(())
    }

    fn note_dealt(&mut self, seat: Seat, cards: Cards) {
        each(cards).for_each(|card| self.locate(card, self.places_of(seat, 0)));
    }

    /// The places whose cards had reached a seat after so many plays.
    fn places_of(&self, seat: Seat, time: usize) -> Places {
        let had_arrived = |&place: &u8| {
            self.arrivals[usize::from(place)]
                .is_some_and(|(owner, since)| owner == seat && since <= time)
        };
        set_of((0..MOST_CARDS as u8).filter(had_arrived))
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

    /// Plays the deal so far from a layout, showing each position and the card played from it.
    pub(super) fn replay(&self, layout: &Layout, mut before: impl FnMut(&Deal, Card)) -> Deal {
        let table = self.table;
        let (pass_to, given) = self.passing.unwrap_or_default();
        let mut deal = Deal::laid_out(table, layout, self.trump, self.first, pass_to);
        if deal.step == Step::Passing {
            each(given).for_each(|card| _ = deal.set_aside(table, self.seat, card));
            deal.attend_to(self.seat);
            return deal;
        }
        deal.open(table);
        for &(_, card) in &self.plays {
            before(&deal, card);
            deal.make(table, card);
        }
        deal
    }

    /// The deal that a layout leads to, and how many things in it go against what was seen.
    pub(super) fn test(&self, layout: &Layout) -> (Deal, usize) {
        let mut clashes = 0;
        let deal = self.replay(layout, |deal, card| {
            clashes += usize::from(deal.moves(self.table) & only(card) == 0)
        });
        let wrong_melds = deal
            .meld_points
            .iter()
            .zip(self.meld_points)
            .filter(|&(&held, announced)| held != announced);
        (deal, clashes + wrong_melds.count())
    }

    /// The deal as the seat sees it. The other hands hold nonsense.
    pub(super) fn as_seen(&self) -> Deal {
        let mut deal = self.replay(&self.layout, |_, _| {});
        deal.hands[self.seat] = self.hand;
        deal
    }
}
