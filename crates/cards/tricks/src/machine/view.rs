//! Builds a view up from what its seat may know. Nothing else reads the state for the outside.

use super::sheet::{seats_in, title};
use super::state::{Spoken, State, TrickLog};
use super::wire::{Contract, Meld, Move, OpenHand, Passing, Play, Said, Tally, Trick, View};
use crate::play::{Each, Step, Table};
use ridotto_rules::cards::{Card, Cards};
use ridotto_rules::{Style, TallyRule, WinRule};
use ridotto_turns::Seat;
use std::borrow::Cow;

/// A state, and who looks at it.
struct Sight<'t, 's> {
    table: &'t Table,
    state: &'s State,
    viewer: Option<Seat>,
}

pub(super) fn of<'t>(table: &'t Table, state: &State, seat: Option<Seat>) -> View<'t> {
    let (rules, deck, deal) = (&*table.rules, &table.rules.deck, &state.deal);
    let (sight, seats) = (Sight { table, state, viewer: seat }, 0..table.players());
    let (ranks, jokers) = deck.ranks.split_at(deck.suited_ranks());
    let meld = |&(seat, _, cards, points): &_| Meld { seat, cards: sight.names(cards), points };
    let open_hand = |seat| OpenHand { seat, cards: sight.names(deal.hands[seat]) };
    let rungs = rules.rounds.iter().flat_map(|round| &round.rungs);
    let named =
        rungs.filter(|it| it.terms == 0 && it.suit.is_none() && it.name.parse::<i64>().is_err());
    let does_everyone_bid = rules
        .rounds
        .get(usize::from(deal.auction.round))
        .is_some_and(|it| it.style == Style::EveryoneBids);
    let tally = |(rule, counts): (&'t TallyRule, &Each<i32>)| Tally {
        name: Cow::from(&rule.name),
        counts: table.by_seat(&counts.map(i64::from)),
    };
    View {
        name: Cow::from(&rules.name),
        about: Cow::from(&rules.about),
        suits: deck.suits.iter().map(Cow::from).collect(),
        ranks: ranks.iter().map(Cow::from).collect(),
        jokers: jokers.iter().map(Cow::from).collect(),
        bid_names: named.map(|rung| (rung.number, Cow::from(&rung.name))).collect(),
        has_card_points: deal.contract(table).counters != 0,
        teams: table.teams().to_vec(),
        wins: match &rules.wins {
            WinRule::Formula { text, .. } => Some(text.into()),
            WinRule::Custom(_) => None,
        },
        target: rules.length.target,
        max_deals: table.most_deals(),
        divide_by: rules.scoring.divide_by,
        seat,
        deal: deal.opening.number.into(),
        dealer: deal.opening.dealer.into(),
        first: deal.first.map(Seat::from),
        hand: sight.names(seat.map_or(0, |seat| deal.hands[seat])),
        hand_sizes: deal.hands[seats.clone()].iter().map(|hand| hand.count_ones()).collect(),
        pass: (deal.opening.pass_to > 0).then(|| sight.passing()),
        bidding: state.bidding.iter().map(|(seat, spoken)| sight.said(*seat, spoken)).collect(),
        bids: seats
            .clone()
            .filter(|_| does_everyone_bid)
            .map(|seat| deal.bid_of(table, seat))
            .collect(),
        contract: sight.contract(),
        to_discard: deal.owed,
        open_hands: seats.clone().filter(|&seat| deal.is_open(seat)).map(open_hand).collect(),
        top_trumps: sight.names(deal.contract(table).order.top_trumps),
        trump: deck.suits.get(usize::from(deal.strain.trump)).map(Cow::from),
        shown: deal.opening.shown.map(|card| deck.name(card).into()),
        stock: table.seating.size()
            - usize::from(deal.next_draw)
            - usize::from(deal.is_turned_card_taken),
        talon: if deal.is_talon_taken { 0 } else { rules.dealing.talon },
        face_up: deal.face_up(table).map(|card| deck.name(card).into()),
        melds: state.melds.iter().map(meld).collect(),
        trick: deal
            .seats_in_trick()
            .zip(deal.trick())
            .map(|(seat, &card)| sight.play(seat, card))
            .collect(),
        turn: (deal.step == Step::Playing).then(|| deal.turn()),
        tricks: state.tricks.iter().map(|log| sight.trick(log)).collect(),
        last_trick: state.last_trick.as_ref().map(|log| sight.trick(log)),
        deal_points: sight.deal_points(),
        deal_tricks: deal.tricks[seats].iter().map(|&count| count.into()).collect(),
        sheet: state.sheet.iter().map(|(_, reckoning)| reckoning.clone()).collect(),
        tallies: rules.scoring.tallies.iter().zip(&state.standing.tallies).map(tally).collect(),
        held_over: state.standing.held_over,
        deal_scores: state.sheet.iter().map(|(scores, _)| table.by_seat(scores)).collect(),
        scores: table.by_seat(&state.standing.points),
        total_tricks: table.by_seat(&state.standing.tricks),
    }
}

impl<'t> Sight<'t, '_> {
    fn names(&self, cards: Cards) -> Vec<Cow<'t, str>> {
        self.state.deal.contract(self.table).order.names(&self.table.rules.deck, cards)
    }

    fn play(&self, seat: Seat, card: Card) -> Play<'t> {
        Play { seat, card: self.table.rules.deck.name(card).into() }
    }

    fn said(&self, seat: Seat, spoken: &Spoken) -> Said {
        let action = match spoken {
            Spoken::Aloud(action) => Some(action.clone()),
            Spoken::Discard(card) => (self.viewer == Some(seat))
                .then(|| Move::Discard(self.table.rules.deck.name(*card).into())),
        };
        Said { seat, action }
    }

    fn contract(&self) -> Option<Contract<'t>> {
        let (table, deal) = (self.table, &self.state.deal);
        let (partners, sitting_out) = seats_in(deal.sides.partners(table))
            .into_iter()
            .partition(|&it| !deal.sides.sits_out(it));
        let is_known = !deal.are_sides_unknown(table);
        Some(Contract {
            declarer: deal.sides.declarer?.into(),
            title: title(table, deal)?,
            called: deal.called.map(|card| table.rules.deck.name(card).into()),
            partners: is_known.then_some(partners),
            sitting_out,
            dummy: deal.sides.dummy(),
        })
    }

    /// By seat. Only the melds that have been announced count.
    fn deal_points(&self) -> Vec<i64> {
        let (table, deal) = (self.table, &self.state.deal);
        let own = |seat: Seat| {
            let melds = self.state.melds.iter().filter(|meld| meld.0 == seat);
            deal.takings(table, seat) + melds.map(|&(.., points)| points).sum::<i64>()
        };
        let (seats, is_secret) = (0..table.players(), deal.are_sides_unknown(table));
        let shares = |seat: Seat, other: Seat| {
            if is_secret { seat == other } else { deal.sides.are_together(seat, other) }
        };
        seats
            .clone()
            .map(|seat| seats.clone().filter(|&other| shares(seat, other)).map(own).sum())
            .collect()
    }

    fn trick(&self, log: &TrickLog) -> Trick<'t> {
        let seen = self
            .state
            .draws(self.table, log)
            .filter(|&(seat, _, is_open)| is_open || self.viewer == Some(seat));
        Trick {
            plays: log.plays[..log.length.into()]
                .iter()
                .map(|&(seat, card)| self.play(seat.into(), card))
                .collect(),
            winner: log.winner,
            points: log.points,
            draws: seen.map(|(seat, card, _)| self.play(seat, card)).collect(),
        }
    }

    fn passing(&self) -> Passing<'t> {
        let (table, deal) = (self.table, &self.state.deal);
        let (to, is_done) = (usize::from(deal.opening.pass_to), deal.step != Step::Passing);
        let passed_by = |seat: Option<Seat>| self.names(seat.map_or(0, |seat| deal.passed[seat]));
        let giver =
            self.viewer.filter(|_| is_done).map(|seat| table.onward(seat, table.players() - to));
        Passing {
            cards: table.rules.dealing.pass_count(),
            to,
            is_done,
            given: passed_by(self.viewer),
            received: passed_by(giver),
        }
    }
}
