//! Builds a view up from what its seat may know. Nothing else reads the state for the outside.

use super::state::{State, TrickLog};
use super::{Meld, Passing, Play, Trick, View};
use crate::cards::Card;
use crate::play::{Step, Table};
use crate::rules::WinRule;
use ridotto_turns::Seat;
use std::borrow::Cow;

pub(super) fn of<'t>(table: &'t Table, state: &State, seat: Option<Seat>) -> View<'t> {
    let (rules, deck, deal) = (&*table.rules, &table.rules.deck, &state.deal);
    let trick = |log: &TrickLog| trick(table, state, log, seat);
    let meld = |&(seat, cards, points): &_| Meld { seat, cards: deck.names(cards), points };
    View {
        name: Cow::from(&rules.name),
        about: Cow::from(&rules.about),
        suits: deck.suits.iter().map(Cow::from).collect(),
        ranks: deck.ranks.iter().map(Cow::from).collect(),
        teams: table.teams().to_vec(),
        wins: match &rules.wins {
            WinRule::Formula { text, .. } => Some(text.into()),
            WinRule::Custom(_) => None,
        },
        target: rules.length.target,
        max_deals: rules.length.most_deals,
        divide_by: rules.scoring.divide_by,
        seat,
        deal: state.number,
        dealer: table.dealer(state.number.saturating_sub(1)),
        first: deal.first.map(Seat::from),
        hand: deck.names(seat.map_or(0, |seat| deal.hands[seat])),
        hand_sizes: deal.hands[..table.players()].iter().map(|hand| hand.count_ones()).collect(),
        pass: (deal.pass_to > 0).then(|| passing(table, state, seat)),
        trump: deck.suits.get(usize::from(deal.trump)).map(Cow::from),
        shown: state.shown.map(|card| deck.name(card).into()),
        stock: table.seating.size() - usize::from(deal.next_draw),
        melds: state.melds.iter().map(meld).collect(),
        trick: plays(table, deal.leader(table), deal.trick()),
        tricks: state.tricks.iter().map(trick).collect(),
        last_trick: state.last_trick.as_ref().map(trick),
        deal_points: table.by_seat(&deal.sums(table)),
        deal_scores: state.deal_scores.iter().map(|scores| table.by_seat(scores)).collect(),
        scores: table.by_seat(&state.standing.points),
        total_tricks: table.by_seat(&state.standing.tricks),
    }
}

fn plays<'t>(table: &'t Table, leader: Seat, cards: &[Card]) -> Vec<Play<'t>> {
    let play = |(places, &card)| Play {
        seat: table.onward(leader, places),
        card: table.rules.deck.name(card).into(),
    };
    cards.iter().enumerate().map(play).collect()
}

fn trick<'t>(table: &'t Table, state: &State, log: &TrickLog, viewer: Option<Seat>) -> Trick<'t> {
    let seen =
        state.draws(table, log).filter(|&(seat, _, is_open)| is_open || viewer == Some(seat));
    Trick {
        plays: plays(table, log.leader, &log.cards[..table.players()]),
        winner: log.winner,
        points: log.points,
        draws: seen
            .map(|(seat, card, _)| Play { seat, card: table.rules.deck.name(card).into() })
            .collect(),
    }
}

fn passing<'t>(table: &'t Table, state: &State, viewer: Option<Seat>) -> Passing<'t> {
    let (to, is_done) = (usize::from(state.deal.pass_to), state.deal.step != Step::Passing);
    let passed_by =
        |seat: Option<Seat>| table.rules.deck.names(seat.map_or(0, |seat| state.deal.passed[seat]));
    let giver = viewer.filter(|_| is_done).map(|seat| table.onward(seat, table.players() - to));
    Passing {
        cards: table.rules.dealing.pass_count(),
        to,
        is_done,
        given: passed_by(viewer),
        received: passed_by(giver),
    }
}
