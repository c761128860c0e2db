//! Draws layouts that fit the evidence: the cards seen are where they were, and every play was legal.
//!
//! A guess keeps each card out of the hands that would have made a past play illegal, which is
//! enough for rules such as following suit. Since rules can be stranger, every guess is then tested
//! by playing it through, and when guesses fail, a layout that fits is shuffled a swap at a time.

use super::evidence::{Evidence, Places};
use crate::cards::{Card, Cards, MOST_CARDS, each, only, set_of};
use crate::play::{Deal, Layout, any_of};
use ridotto_chance::Stream;

const GUESSES: usize = 6;
/// Swaps tried between one world and the next.
const STRIDE: usize = 24;
/// Swaps tried, in all, in search of a first layout that fits. Then the nearest has to do.
const PATIENCE: usize = 20_000;

pub(super) struct Worlds<'a> {
    evidence: &'a Evidence<'a>,
    /// The cards of which nothing is known.
    unseen: Cards,
    /// The places that are not settled, each with the cards that suit it, the fussiest first.
    open: Vec<(u8, Cards)>,
    /// For each loose card, those of its places that suit it.
    likely: Vec<Places>,
    /// The best layout so far, and its clashes.
    anchor: Option<(Layout, Deal, usize)>,
    patience: usize,
}

impl<'a> Worlds<'a> {
    pub(super) fn new(evidence: &'a Evidence<'a>) -> Self {
        let seating = &evidence.table.seating;
        let barred = barred_at_each_play(evidence);
        let barred_from = |place: u8, until: usize| {
            let Some((owner, since)) = evidence.arrivals[usize::from(place)] else { return 0 };
            let plays = evidence.plays.iter().zip(&barred).take(until).skip(since);
            plays.filter(|((seat, _), _)| *seat == owner).fold(0, |all, (_, barred)| all | barred)
        };
        let unseen = seating.cards & !evidence.located();
        let places = each(set_of(0..seating.size() as u8) & !evidence.settled);
        let mut open: Vec<_> =
            places.map(|place| (place, unseen & !barred_from(place, usize::MAX))).collect();
        open.sort_by_key(|(_, suited)| suited.count_ones());
        let likely = evidence.loose.iter().map(|&(card, places)| {
            let until =
                evidence.plays.iter().position(|&(_, played)| played == card).unwrap_or(usize::MAX);
            set_of(each(places).filter(|&place| barred_from(place, until) & only(card) == 0))
        });
        Self { evidence, unseen, open, likely: likely.collect(), anchor: None, patience: PATIENCE }
    }

    /// The deal as it stands in a new world.
    pub(super) fn draw(&mut self, stream: &mut Stream) -> Deal {
        let mut tries = 0;
        let anchor = loop {
            let layout = self.guess(stream);
            let (deal, clashes) = self.evidence.test(&layout);
            let best =
                self.anchor.filter(|best| best.2 < clashes).unwrap_or((layout, deal, clashes));
            self.anchor = Some(best);
            tries += 1;
            if clashes == 0 {
                return deal;
            } else if tries == GUESSES {
                break best;
            }
        };
        let walked = self.walk_from(anchor, stream);
        self.anchor.insert(walked).1
    }

    fn guess(&self, stream: &mut Stream) -> Layout {
        let (mut layout, mut filled) = (self.evidence.layout, self.evidence.settled);
        for (&(card, places), likely) in self.evidence.loose.iter().zip(&self.likely) {
            let vacant = [*likely, places]
                .into_iter()
                .map(|places| places & !filled)
                .find(|&places| places != 0);
            let anywhere = || set_of(self.open.iter().map(|&(place, _)| place)) & !filled;
            let place = any_of(vacant.unwrap_or_else(anywhere), stream);
            layout[usize::from(place)] = card;
            filled |= 1 << place;
        }
        let mut pool = self.unseen;
        for (index, &(place, suited)) in self.open.iter().enumerate() {
            if filled & 1 << place != 0 {
                continue;
            }
            let card = any_of(if pool & suited == 0 { pool } else { pool & suited }, stream);
            pool &= !only(card);
            layout[usize::from(place)] = card;
            if suited & only(card) == 0 {
                let trades = |&&(other, suits_other): &&(u8, Cards)| {
                    suits_other & only(card) != 0 && suited & only(layout[usize::from(other)]) != 0
                };
                if let Some(&(other, _)) = self.open[..index].iter().find(trades) {
                    layout.swap(place.into(), other.into());
                }
            }
        }
        layout
    }

    /// Swaps cards at random, keeping each swap that adds no clash.
    fn walk_from(
        &mut self,
        mut at: (Layout, Deal, usize),
        stream: &mut Stream,
    ) -> (Layout, Deal, usize) {
        let may_hold = |place: u8, card: Card| {
            self.evidence
                .loose
                .iter()
                .all(|&(loose, places)| loose != card || places & 1 << place != 0)
        };
        let mut swaps = 0;
        while !self.open.is_empty() && (swaps < STRIDE || (at.2 > 0 && swaps < self.patience)) {
            swaps += 1;
            let [one, other] =
                [(); 2].map(|()| self.open[stream.below(self.open.len() as u32) as usize].0);
            let mut layout = at.0;
            layout.swap(one.into(), other.into());
            if [one, other].iter().all(|&place| may_hold(place, layout[usize::from(place)])) {
                let (deal, clashes) = self.evidence.test(&layout);
                if clashes <= at.2 {
                    at = (layout, deal, clashes);
                }
            }
        }
        self.patience = self.patience.saturating_sub(swaps.saturating_sub(STRIDE));
        at
    }
}

/// For each play, the cards that would have forbidden it had they been in the hand too.
fn barred_at_each_play(evidence: &Evidence<'_>) -> Vec<Cards> {
    let table = evidence.table;
    let mut barred = Vec::with_capacity(MOST_CARDS);
    evidence.replay(&evidence.layout, |deal, card| {
        let had_arrived = |&place: &u8| {
            evidence.arrivals[usize::from(place)]
                .is_some_and(|(seat, since)| seat == deal.turn() && since <= barred.len())
        };
        let known = each(evidence.settled)
            .filter(had_arrived)
            .map(|place| evidence.layout[usize::from(place)]);
        let held = set_of(known) & !deal.played() | only(card);
        let trumps = deal.trumps(table);
        let forbids = |hand: Cards| deal.legal_from(table, trumps, hand) & only(card) == 0;
        let suspects = if deal.turn() == evidence.seat || forbids(held) {
            0
        } else {
            table.seating.cards & !deal.played()
        };
        barred.push(set_of(each(suspects).filter(|&other| forbids(held | only(other)))));
    });
    barred
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Draft, View};
    use ridotto_chance::Key;
    use ridotto_syntax::Document;
    use ridotto_turns::{Bot, Input, Record, Recording};
    use std::sync::Arc;

    #[test]
    fn every_world_holds_the_cards_seen_and_makes_every_past_play_legal() {
        for (deal, play) in [
            (
                "hand = 8, trump = \"dealer's last\", pass = { cards = 2, to = [1] }",
                "follow = ['led suit', 'trump']",
            ),
            (
                "hand = 4, draw = true, trump = 'turned up'",
                "follow = ['led suit and winning', 'led suit']",
            ),
            (
                "hand = 8, first = 'holder of 1 of a'",
                "lead = ['not highest any'], follow = ['lowest last suit']",
            ),
        ] {
            let text = format!(
                "format = 1\nname = 'Test'\nseatings = [{{ players = 3 }}]\n\
                 deck = {{ suits = ['a', 'b', 'c', 'd'], ranks = ['1', '2', '3', '4', '5', '6'] }}\n\
                 score.melds = [{{ cards = '6', at_least = 2, points = 1 }}]\n\
                 deal = {{ {deal} }}\nplay = {{ {play} }}"
            );
            let rules = Draft::new(Document::parse("rules", &text).unwrap()).check().unwrap();
            let table = Arc::new(rules.table(None, None).unwrap());
            for seed in 0..10 {
                let record = Record { seed: Some(seed), ..Record::default() };
                let mut live = Recording::replay("record", &table, record, drop).unwrap();
                let stream = &mut Key::new(seed).stream();
                while let Some(&seat) = live.table().to_act().first() {
                    let view: View = serde_json::from_value(live.table().view(Some(seat))).unwrap();
                    let evidence = Evidence::read(&table, &view).unwrap();
                    let mut worlds = Worlds::new(&evidence);
                    for _ in 0..10 {
                        let world = worlds.draw(stream);
                        assert_eq!(evidence.test(&world.layout).1, 0, "{play}, seed {seed}");
                        assert_eq!(view.hand, rules.deck.names::<&str>(world.hands[seat]));
                        assert_eq!(set_of(world.layout[..24].iter().copied()), rules.deck.all);
                    }
                    let action = live.table().choose(seat, Bot::Random, stream).unwrap();
                    live.apply(Input::Move { seat, action }).unwrap();
                }
            }
        }
    }
}
