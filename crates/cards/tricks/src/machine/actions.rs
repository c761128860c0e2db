//! What moves, entries and exits do to the state, and whom they tell.

use super::state::{Spoken, State, TrickLog};
use super::wire::{Event, Meld, Move, OpenHand, Play};
use super::{Stage, sheet};
use crate::play::{Deal, Each, Layout, News, Opening, Step, Table};
use ridotto_rules::cards::{Card, Cards, each, only, set_of};
use ridotto_syntax::wording::quoted;
use ridotto_turns::{Code, Events, Refusal, Seat};
use std::borrow::Cow;
use std::sync::Arc;

impl State {
    fn names(&self, table: &Table, cards: Cards) -> Vec<String> {
        self.deal.contract(table).order.names(&table.rules.deck, cards)
    }

    pub(super) fn begin_deal(
        &mut self,
        table: &Table,
        layout: &Layout,
        events: &mut Events<Event>,
    ) -> Stage {
        let (deck, opening) = (&table.rules.deck, Opening::after(table, &self.standing, layout));
        self.deal = Deal::new(table, layout, opening);
        (self.bidding, self.melds, self.shown_hands, self.tricks) = Default::default();
        events.announce(Event::Deal { deal: opening.number.into(), dealer: opening.dealer.into() });
        for seat in 0..table.players() {
            events
                .tell(seat, Event::Hand { seat, cards: self.names(table, self.deal.hands[seat]) });
        }
        let shown = opening.shown.map(|card| deck.name(card).to_owned());
        match (deck.suits.get(usize::from(self.deal.strain.trump)).cloned(), shown) {
            (Some(suit), shown) => events.announce(Event::Trump { suit, shown, seat: None }),
            (None, Some(card)) => events.announce(Event::TurnUp { card }),
            (None, None) => {}
        }
        self.deal.open(table, &mut |_| {});
        if self.deal.step == Step::Passing { Stage::Passing } else { Stage::Preparing }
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
        Ok(self.deal.set_aside(table, seat, card).then_some(Stage::Preparing))
    }

    pub(super) fn exchange(&mut self, table: &Table, events: &mut Events<Event>) {
        self.deal.exchange(table);
        for giver in 0..table.players() {
            let seat = table.onward(giver, self.deal.opening.pass_to.into());
            events.tell(
                seat,
                Event::Receive { seat, cards: self.names(table, self.deal.passed[giver]) },
            );
        }
        self.deal.proceed(table, &mut |_| {});
    }

    /// The phase of the step that the deal has come to.
    pub(super) fn prepare(&mut self, table: &Table, events: &mut Events<Event>) -> Stage {
        match self.deal.step {
            Step::Passing | Step::Bidding => Stage::Bidding,
            Step::NamingTrump => Stage::NamingTrump,
            Step::TakingTalon => Stage::TakingTalon,
            Step::Discarding => Stage::Discarding,
            Step::ChoosingContract => Stage::ChoosingContract,
            Step::Calling => Stage::Calling,
            Step::GoingAlone => Stage::GoingAlone,
            Step::Done => Stage::Scoring,
            Step::Playing => {
                self.bring_to_light(table, events);
                Stage::Playing
            }
        }
    }

    /// Makes any move between the passing and the play.
    pub(super) fn choose(
        &mut self,
        table: &Table,
        action: &Move,
        events: &mut Events<Event>,
    ) -> Result<Option<Stage>, Refusal> {
        let (seat, number, legal) =
            (self.deal.turn(), table.number(&self.deal, action)?, self.deal.moves(table));
        if legal & only(number) == 0 {
            return Err(self.not_a_choice(table, action, legal));
        }
        let action = table.spell(&self.deal, number);
        match action.clone() {
            Move::Bid(bid) => events.announce(Event::Bid { seat, bid }),
            Move::Talon(takes) => events.announce(Event::Talon { seat, takes }),
            Move::Call(card) => events.announce(Event::Call { seat, card }),
            Move::Alone(is_alone) => events.announce(Event::Alone { seat, is_alone }),
            Move::Discard(card) => events.tell(seat, Event::Discard { seat, card }),
            _ => {}
        }
        let is_discard = self.deal.step == Step::Discarding;
        let goes_on = is_discard && self.deal.owed > 1;
        Arc::make_mut(&mut self.bidding)
            .push((seat, if is_discard { Spoken::Discard(number) } else { Spoken::Aloud(action) }));
        let mut news = Vec::new();
        self.deal.choose(table, number, &mut |item| news.push(item));
        self.tell(table, &news, events);
        Ok((!goes_on).then_some(Stage::Preparing))
    }

    fn not_a_choice(&self, table: &Table, action: &Move, legal: u64) -> Refusal {
        const SHOWN: usize = 6;
        let choices =
            each(legal).map(|number| quoted(&table.spell(&self.deal, number).to_string()));
        let more = if legal.count_ones() as usize > SHOWN { " and others" } else { "" };
        let choices = Vec::from_iter(choices.take(SHOWN)).join(", ");
        Refusal::new(
            Code::Illegal,
            format!(
                "{} is not allowed now: the choices are {choices}{more}",
                quoted(&action.to_string())
            ),
        )
    }

    fn tell(&self, table: &Table, news: &[News], events: &mut Events<Event>) {
        let (deal, mut received) = (&self.deal, Each::<Cards>::default());
        for &item in news {
            match item {
                News::Takes(seat, place) => received[seat] |= only(deal.layout[place]),
                News::Declared => {
                    if let Some((seat, title)) = deal.sides.declarer.zip(sheet::title(table, deal))
                    {
                        events.announce(Event::Contract { seat: seat.into(), title });
                    }
                }
                News::Trump(seat) => {
                    if let Some(suit) =
                        table.rules.deck.suits.get(usize::from(deal.strain.trump)).cloned()
                    {
                        events.announce(Event::Trump { suit, shown: None, seat });
                    }
                }
            }
        }
        for (seat, cards) in received.into_iter().enumerate().filter(|&(_, cards)| cards != 0) {
            events.tell(seat, Event::Receive { seat, cards: self.names(table, cards) });
        }
    }

    /// Announces the melds and the hands that have just come to be shown.
    fn bring_to_light(&mut self, table: &Table, events: &mut Events<Event>) {
        for seat in 0..table.players() {
            let owned = |state: &Self, cards| {
                state.names(table, cards).into_iter().map(Cow::Owned).collect()
            };
            for (place, cards, points) in self.deal.melds(table, seat, true) {
                let is_due = table.rules.scoring.melds[place].is_hidden || self.deal.played() == 0;
                if is_due && self.melds.iter().all(|meld| (meld.0, meld.1) != (seat, place)) {
                    self.melds.push((seat, place, cards, points));
                    events.announce(Event::Meld(Meld { seat, cards: owned(self, cards), points }));
                }
            }
            if self.deal.is_open(seat) && self.shown_hands >> seat & 1 == 0 {
                self.shown_hands |= 1 << seat;
                events.announce(Event::Show(OpenHand {
                    seat,
                    cards: owned(self, self.deal.hands[seat]),
                }));
            }
        }
    }

    pub(super) fn play(
        &mut self,
        table: &Table,
        name: &str,
        events: &mut Events<Event>,
    ) -> Result<Stage, Refusal> {
        let seat = self.deal.turn();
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
        let was_secret = self.deal.are_sides_unknown(table);
        let is_full = self.deal.lay(table, self.deal.contract(table), card);
        if was_secret && !self.deal.are_sides_unknown(table) {
            events.announce(Event::Partner { seat });
        }
        self.bring_to_light(table, events);
        Ok(if is_full { Stage::TakingTrick } else { Stage::Playing })
    }

    pub(super) fn take_trick(&mut self, table: &Table, events: &mut Events<Event>) -> Stage {
        let (before, scoring) = (self.deal, &table.rules.scoring);
        self.deal.gather(table);
        let is_last = self.deal.step == Step::Done;
        let mut plays = Each::default();
        for (play, (seat, &card)) in
            plays.iter_mut().zip(before.seats_in_trick().zip(before.trick()))
        {
            *play = (seat as u8, card);
        }
        let is_counted = self.deal.tricks != before.tricks;
        let in_cards = before.contract(table).points_of(set_of(before.trick().iter().copied()));
        let trick = TrickLog {
            plays,
            length: before.sides.in_play,
            winner: before.taker(),
            points: in_cards
                + i64::from(is_counted) * scoring.trick
                + i64::from(is_last) * scoring.last_trick,
            drawn_from: (self.deal.next_draw > before.next_draw).then_some(before.next_draw.into()),
        };
        events.announce(Event::Trick { winner: trick.winner, points: trick.points });
        for (seat, card, is_open) in self.draws(table, &trick) {
            let event =
                Event::Draw(Play { seat, card: table.rules.deck.name(card).to_owned().into() });
            if is_open { events.announce(event) } else { events.tell(seat, event) }
        }
        if let Some(card) = self.deal.face_up(table) {
            events.announce(Event::TurnUp { card: table.rules.deck.name(card).into() });
        }
        self.bring_to_light(table, events);
        self.tricks.push(trick);
        self.last_trick = Some(trick);
        if is_last { Stage::Scoring } else { Stage::Playing }
    }

    pub(super) fn score(&mut self, table: &Table, events: &mut Events<Event>) -> Stage {
        let (deal, mut lines) = (&self.deal, Vec::new());
        if deal.auction.is_thrown_in {
            events.announce(Event::AllPass);
        }
        if let Some(scores) =
            self.standing.add_noting(table, deal, &mut |entry| lines.extend(sheet::line(entry)))
        {
            Arc::make_mut(&mut self.sheet).push((scores, sheet::reckoning(table, deal, lines)));
            let sweeper = deal.points(table).1.filter(|_| !deal.auction.is_thrown_in);
            events.announce(Event::Score {
                deal: deal.opening.number.into(),
                deal_scores: table.by_seat(&scores),
                scores: table.by_seat(&self.standing.points),
                sweep: sheet::seats_in(sweeper.map_or(0, |side| deal.sides.seats(table, side))),
            });
        }
        if self.standing.is_final(table) { Stage::Over } else { Stage::Dealing }
    }

    fn held(&self, table: &Table, seat: Seat, name: &str) -> Result<Card, Refusal> {
        let hand = self.deal.hands[seat];
        let card = table
            .rules
            .deck
            .card_among(name, hand)
            .map_err(|cause| Refusal::new(Code::Malformed, cause))?;
        if hand & only(card) == 0 {
            let whose = if seat == self.deal.turn() && seat != self.deal.mover() {
                "dummy's"
            } else {
                "the"
            };
            return Err(Refusal::new(
                Code::Illegal,
                format!("{} is not in {whose} hand", quoted(name)),
            ));
        }
        Ok(card)
    }
}
