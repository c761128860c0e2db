//! What moves, entries and exits do to the state, and whom they tell.

use super::state::{State, TrickLog};
use super::{Event, Meld, Play, Stage};
use crate::cards::{Card, only, set_of};
use crate::play::{Deal, Each, Layout, Step, Table};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_turns::{Code, Events, Refusal, Seat};
use std::borrow::Cow;
use std::sync::Arc;

impl State {
    pub(super) fn begin_deal(
        &mut self,
        table: &Table,
        layout: &Layout,
        events: &mut Events<Event>,
    ) -> Stage {
        let deck = &table.rules.deck;
        self.deal = Deal::new(table, &self.standing, layout);
        self.shown = table.shown_card(&self.standing, layout);
        self.number += 1;
        self.melds.clear();
        self.tricks.clear();
        events
            .announce(Event::Deal { deal: self.number, dealer: table.dealer(self.standing.deals) });
        for seat in 0..table.players() {
            events.tell(seat, Event::Hand { seat, cards: deck.names(self.deal.hands[seat]) });
        }
        if let Some(suit) = deck.suits.get(usize::from(self.deal.trump)).cloned() {
            events.announce(Event::Trump {
                suit,
                shown: self.shown.map(|card| deck.name(card).into()),
                seat: None,
            });
        }
        if self.deal.step == Step::Passing { Stage::Passing } else { Stage::FindingFirst }
    }

    pub(super) fn pass(
        &mut self,
        table: &Table,
        seat: Seat,
        name: &str,
        events: &mut Events<Event>,
    ) -> Result<Option<Stage>, Refusal> {
        let card = self.held(table, seat, name)?;
        events.tell(seat, Event::Pass { seat, card: table.rules.deck.name(card).into() });
        Ok(self.deal.set_aside(table, seat, card).then_some(Stage::FindingFirst))
    }

    pub(super) fn exchange(&mut self, table: &Table, events: &mut Events<Event>) {
        self.deal.exchange(table);
        for giver in 0..table.players() {
            let seat = table.onward(giver, self.deal.pass_to.into());
            events.tell(
                seat,
                Event::Receive { seat, cards: table.rules.deck.names(self.deal.passed[giver]) },
            );
        }
    }

    pub(super) fn find_first(&mut self, table: &Table) -> Stage {
        self.deal.find_first(table);
        if self.deal.step == Step::NamingTrump { Stage::NamingTrump } else { Stage::CountingMelds }
    }

    pub(super) fn name_trump(
        &mut self,
        table: &Table,
        seat: Seat,
        name: &str,
        events: &mut Events<Event>,
    ) -> Result<Stage, Refusal> {
        let deck = &table.rules.deck;
        let suit = deck.suit(name).ok_or_else(|| {
            let remedy = suggest(name, deck.suits.iter().map(String::as_str));
            Refusal::new(Code::Malformed, format!("there is no suit {}: {remedy}", quoted(name)))
        })?;
        self.deal.name_trump(suit);
        events.announce(Event::Trump {
            suit: deck.suits[usize::from(suit)].clone(),
            shown: None,
            seat: Some(seat),
        });
        Ok(Stage::CountingMelds)
    }

    pub(super) fn count_melds(&mut self, table: &Table, events: &mut Events<Event>) -> Stage {
        self.deal.count_melds(table);
        for seat in 0..table.players() {
            for (cards, points) in self.deal.melds(table, seat) {
                self.melds.push((seat, cards, points));
                events.announce(Event::Meld(Meld {
                    seat,
                    cards: table.rules.deck.names(cards).into_iter().map(Cow::Owned).collect(),
                    points,
                }));
            }
        }
        Stage::Playing
    }

    pub(super) fn play(
        &mut self,
        table: &Table,
        seat: Seat,
        name: &str,
        events: &mut Events<Event>,
    ) -> Result<Stage, Refusal> {
        let card = self.held(table, seat, name)?;
        let (name, legal) = (table.rules.deck.name(card), self.deal.moves(table));
        if legal & only(card) == 0 {
            let verb = if self.deal.trick().is_empty() { "lead" } else { "follow with" };
            let rule = self.deal.binding_rule(table).unwrap_or_default();
            let message = format!(
                "{} cannot be played: the rules say to {verb} {}",
                quoted(name),
                quoted(rule)
            );
            return Err(Refusal::new(Code::Illegal, message));
        }
        events.announce(Event::Play(Play { seat, card: name.to_owned().into() }));
        let is_full = self.deal.lay(table, self.deal.trumps(table), card);
        Ok(if is_full { Stage::TakingTrick } else { Stage::Playing })
    }

    pub(super) fn take_trick(&mut self, table: &Table, events: &mut Events<Event>) -> Stage {
        let (before, scoring) = (self.deal, &table.rules.scoring);
        self.deal.gather(table);
        let is_last = self.deal.step == Step::Done;
        let mut cards = Each::default();
        cards[..table.players()].copy_from_slice(before.trick());
        let in_cards = before.trumps(table).points_of(set_of(before.trick().iter().copied()));
        let trick = TrickLog {
            leader: before.leader(table),
            cards,
            winner: before.taker(),
            points: in_cards + scoring.trick + if is_last { scoring.last_trick } else { 0 },
            drawn_from: (self.deal.next_draw > before.next_draw).then_some(before.next_draw.into()),
        };
        events.announce(Event::Trick { winner: trick.winner, points: trick.points });
        for (seat, card, is_open) in self.draws(table, &trick) {
            let event =
                Event::Draw(Play { seat, card: table.rules.deck.name(card).to_owned().into() });
            if is_open { events.announce(event) } else { events.tell(seat, event) }
        }
        self.tricks.push(trick);
        self.last_trick = Some(trick);
        if is_last { Stage::Scoring } else { Stage::Playing }
    }

    pub(super) fn score(&mut self, table: &Table, events: &mut Events<Event>) -> Stage {
        let scores = self.deal.scores(table);
        Arc::make_mut(&mut self.deal_scores).push(scores);
        self.standing.add(table, &self.deal);
        events.announce(Event::Score {
            deal: self.number,
            deal_scores: table.by_seat(&scores),
            scores: table.by_seat(&self.standing.points),
            sweep: self
                .deal
                .sweeper(table)
                .map(|side| table.seating.sides[side].clone())
                .unwrap_or_default(),
        });
        if self.standing.is_final(table) { Stage::Over } else { Stage::Dealing }
    }

    fn held(&self, table: &Table, seat: Seat, name: &str) -> Result<Card, Refusal> {
        let card =
            table.rules.deck.card(name).map_err(|cause| Refusal::new(Code::Malformed, cause))?;
        if self.deal.hands[seat] & only(card) == 0 {
            return Err(Refusal::new(
                Code::Illegal,
                format!("{} is not in the hand", quoted(name)),
            ));
        }
        Ok(card)
    }
}
