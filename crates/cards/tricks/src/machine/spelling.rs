//! Between a move as it is written and its number.

use super::wire::{Bid, Move};
use crate::play::{Deal, Step, Table};
use ridotto_rules::cards::each;
use ridotto_rules::{DOUBLE, PASS, REDOUBLE, Round, Rung, Style, folded};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_turns::{Code, Refusal};
use std::fmt;

const CALLS: [(u8, &str); 3] = [(PASS, "pass"), (DOUBLE, "double"), (REDOUBLE, "redouble")];

impl fmt::Display for Bid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Words(words) => words.fmt(out),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(name) | Self::Pass(name) | Self::Discard(name) | Self::Call(name) => {
                name.fmt(out)
            }
            Self::Trump(name) | Self::Contract(name) => name.fmt(out),
            Self::Bid(bid) => bid.fmt(out),
            Self::Talon(takes) => {
                out.write_str(if *takes { "take the talon" } else { "leave the talon" })
            }
            Self::Alone(is_alone) => {
                out.write_str(if *is_alone { "go alone" } else { "keep your partner" })
            }
        }
    }
}

fn spell_bid(round: &Round, number: u8) -> Move {
    match round.rungs.get(usize::from(number)) {
        Some(Rung { suit: Some(_), name, .. }) => Move::Trump(name.clone()),
        Some(Rung { terms: 0, number, .. }) => Move::Bid(Bid::Number(*number)),
        Some(rung) => Move::Bid(Bid::Words(rung.name.clone())),
        None => Move::Bid(Bid::Words(CALLS[usize::from(number - PASS)].1.to_owned())),
    }
}

fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Refusal {
    Refusal::new(
        Code::Malformed,
        format!("there is no {kind} {}: {}", quoted(name), suggest(name, known)),
    )
}

impl Table {
    /// The move that a number stands for, at the step that a deal is at.
    pub(crate) fn spell(&self, deal: &Deal, number: u8) -> Move {
        let rules = &self.rules;
        let card = || rules.deck.name(number).to_owned();
        match deal.step {
            Step::Passing => Move::Pass(card()),
            Step::Bidding => spell_bid(deal.round(self), number),
            Step::NamingTrump => Move::Trump(rules.deck.suits[usize::from(number)].clone()),
            Step::TakingTalon => Move::Talon(number == 1),
            Step::Discarding => Move::Discard(card()),
            Step::ChoosingContract => Move::Contract(rules.terms[usize::from(number)].name.clone()),
            Step::Calling => Move::Call(card()),
            Step::GoingAlone => Move::Alone(number == 1),
            Step::Playing | Step::Done => Move::Play(card()),
        }
    }

    /// The number of a move of the kind that a deal waits for, be it legal or not.
    pub(crate) fn number(&self, deal: &Deal, action: &Move) -> Result<u8, Refusal> {
        let (rules, deck) = (&self.rules, &self.rules.deck);
        let card = |name, likely| {
            deck.card_among(name, likely).map_err(|cause| Refusal::new(Code::Malformed, cause))
        };
        match action {
            Move::Play(name) | Move::Pass(name) | Move::Discard(name) => {
                card(name, deal.hands[deal.turn()])
            }
            Move::Call(name) => card(name, deal.moves(self)),
            Move::Talon(is_so) | Move::Alone(is_so) => Ok((*is_so).into()),
            Move::Trump(_)
                if deal.step == Step::Bidding && deal.round(self).rungs[0].suit.is_none() =>
            {
                Err(Refusal::new(Code::WrongPhase, "only `bid` is accepted in this round"))
            }
            Move::Trump(name) => deck
                .suit(name)
                .ok_or_else(|| unknown("suit", name, deck.suits.iter().map(String::as_str))),
            Move::Contract(name) => {
                let names = || rules.terms[1..].iter().map(|terms| terms.name.as_str());
                let found = names().position(|known| folded(known) == folded(name));
                found.map(|place| place as u8 + 1).ok_or_else(|| unknown("contract", name, names()))
            }
            Move::Bid(bid) => {
                let round = deal.round(self);
                let rungs = (0..).zip(&round.rungs).filter(|(_, rung)| rung.suit.is_none());
                let calls = match (round.style, round.doubling) {
                    (Style::EveryoneBids, _) => &[][..],
                    (_, None) => &CALLS[..1],
                    (_, Some(_)) => &CALLS,
                };
                let named = rungs
                    .clone()
                    .map(|(number, rung)| (number, rung.name.as_str()))
                    .chain(calls.iter().copied());
                let said = folded(&bid.to_string());
                let by_number = rungs
                    .clone()
                    .find(|(_, rung)| rung.terms == 0 && rung.number.to_string() == said);
                let by_name =
                    || named.clone().find(|(_, name)| folded(name) == said).map(|it| it.0);
                by_number
                    .map(|it| it.0)
                    .or_else(by_name)
                    .ok_or_else(|| unknown("bid", &said, named.clone().map(|it| it.1)))
            }
        }
    }

    /// Every move that can be spelled, legal or not.
    pub(super) fn every_move(&self) -> Vec<Move> {
        let rules = &self.rules;
        let kinds: &[fn(String) -> Move] = if rules.rounds.is_empty() {
            &[Move::Play, Move::Pass]
        } else {
            &[Move::Play, Move::Pass, Move::Discard, Move::Call]
        };
        let cards = each(rules.deck.all)
            .flat_map(|card| kinds.iter().map(move |kind| kind(rules.deck.name(card).to_owned())));
        let bids = rules.rounds.iter().flat_map(|round| {
            (0..round.rungs.len() as u8)
                .chain(PASS..=REDOUBLE)
                .map(|number| spell_bid(round, number))
        });
        let contracts = rules.terms[1..].iter().map(|terms| Move::Contract(terms.name.clone()));
        let answers = [false, true].into_iter().flat_map(|it| [Move::Talon(it), Move::Alone(it)]);
        let suits = rules.deck.suits.iter().cloned().map(Move::Trump);
        cards.chain(suits).chain(bids).chain(contracts).chain(answers).collect()
    }
}
