//! Draws layouts that fit the evidence, each as often as it makes the others' moves likely.
//!
//! A guess keeps each card out of the hands that would have made a past play illegal, which is
//! enough for rules such as following suit. Since rules can be stranger, each seat's moves are then
//! judged against its cards. Fresh guesses, and trades between two hands, are the steps of a
//! Metropolis walk.

use super::conduct::{Conduct, Verdict};
use super::evidence::{Evidence, Places};
use crate::play::{Deal, Each, Layout, Step, any_of};
use ridotto_chance::Stream;
use ridotto_rules::cards::{Card, Cards, MOST_CARDS, each, only, set_of};
use ridotto_turns::Seat;

/// Trades tried between one world and the next.
const STRIDE: usize = 6;
/// The most cards that a trade moves each way.
const LARGEST_TRADE: u32 = 6;
/// The most steps that only forget where the walk began.
const WARM_UP: usize = 10;
/// Trades tried, in all, in search of a first layout that fits. Then the nearest has to do.
const PATIENCE: usize = 20_000;

#[derive(Clone, Copy)]
struct Judged {
    layout: Layout,
    by_seat: Each<Verdict>,
}

impl Judged {
    fn clashes(&self) -> usize {
        self.by_seat.iter().map(|verdict| verdict.clashes).sum()
    }

    fn likelihood(&self) -> f64 {
        self.by_seat.iter().map(|verdict| verdict.likelihood).product()
    }

    /// Becomes another if that fits better, or by chance if it fits as well.
    fn consider(&mut self, new: &Self, stream: &mut Stream) {
        let (clashes, own) = (new.clashes(), self.clashes());
        if clashes < own
            || (clashes == own && stream.uniform() * self.likelihood() <= new.likelihood())
        {
            *self = *new;
        }
    }
}

pub(super) struct Worlds<'a> {
    evidence: &'a Evidence<'a>,
    listens: bool,
    /// By seat.
    conducts: Vec<Conduct<'a>>,
    /// The cards of which nothing is known.
    unseen: Cards,
    /// By seat, the cards that it cannot have held in the play.
    unwanted: Each<Cards>,
    /// The places that are not settled, each with the cards that suit it, the fussiest first.
    open: Vec<(u8, Cards)>,
    /// For each loose card, those of its places that suit it.
    likely: Vec<Places>,
    /// By place, the unseen cards that suit it and the loose ones that may be there.
    fitting: [Cards; MOST_CARDS],
    /// By place, the open ones whose cards went to another hand, or at another time.
    apart: [Places; MOST_CARDS],
    /// By seat, its open places.
    held: Each<Places>,
    /// The open places whose cards have reached nobody, and so can be in any order.
    undealt: Places,
    /// Where the walk stands.
    present: Option<Judged>,
    patience: usize,
    /// The worlds so far. Once there are `wanted`, they are used again in turn.
    found: Vec<Deal>,
    wanted: usize,
    drawn: usize,
}

impl<'a> Worlds<'a> {
    pub(super) fn new(evidence: &'a Evidence<'a>, wanted: usize, listens: bool) -> Self {
        let barred = barred_at_each_move(evidence);
        let barred_between = |owner, since, until| {
            let moves = evidence.moves.iter().zip(&barred).take(until).skip(since);
            moves.filter(|((seat, _), _)| *seat == owner).fold(0, |all, (_, barred)| all | barred)
        };
        let barred_from = |place: u8, until: usize| {
            evidence.arrivals[usize::from(place)]
                .map_or(0, |(owner, since)| barred_between(owner, since, until))
        };
        let (unseen, places) =
            (evidence.table.seating.cards & !evidence.located(), evidence.open_places());
        let mut open =
            Vec::from_iter(each(places).map(|it| (it, unseen & !barred_from(it, usize::MAX))));
        open.sort_by_key(|(_, suited)| suited.count_ones());
        let likely = evidence.loose.iter().map(|&(card, places)| {
            let is_its_play = |&time: &usize| evidence.moves[time].1 == Some(card);
            let until =
                (evidence.first_lead..evidence.moves.len()).find(is_its_play).unwrap_or(usize::MAX);
            set_of(each(places).filter(|&place| barred_from(place, until) & only(card) == 0))
        });
        let mut fitting = [0; MOST_CARDS];
        for &(place, suited) in &open {
            let loose = evidence.loose.iter().filter(|(_, places)| places & only(place) != 0);
            fitting[usize::from(place)] = suited | set_of(loose.map(|&(card, _)| card));
        }
        let unwanted: Each<Cards> = std::array::from_fn(|seat| barred_between(seat, 0, usize::MAX));
        let conduct = |seat| Conduct::new(evidence, seat, unwanted[seat], listens);
        Self {
            evidence,
            listens: listens && evidence.moves.iter().any(|&(seat, _)| seat != evidence.seat),
            conducts: (0..evidence.table.players()).map(conduct).collect(),
            fitting,
            apart: evidence.arrivals.map(|own| {
                set_of(each(places).filter(|&it| evidence.arrivals[usize::from(it)] != own))
            }),
            held: std::array::from_fn(|seat| places & evidence.places_of(seat, usize::MAX)),
            unseen,
            unwanted,
            open,
            likely: likely.collect(),
            undealt: set_of(
                each(places).filter(|&place| evidence.arrivals[usize::from(place)].is_none()),
            ),
            present: None,
            patience: PATIENCE,
            found: Vec::new(),
            wanted,
            drawn: 0,
        }
    }

    /// The deal as it stands in the next world.
    pub(super) fn draw(&mut self, stream: &mut Stream) -> Deal {
        if self.found.len() < self.wanted {
            if self.found.is_empty() && self.listens {
                (0..WARM_UP.min(self.wanted / 8)).for_each(|_| _ = self.step(stream));
            }
            let layout = self.step(stream);
            self.found.push(self.evidence.replay(&layout, &self.unwanted, |_, _| {}));
        }
        let mut deal = self.found[self.drawn % self.wanted];
        self.drawn += 1;
        let mut cards = set_of(each(self.undealt).map(|place| deal.layout[usize::from(place)]));
        for place in each(self.undealt) {
            deal.layout[usize::from(place)] = any_of(cards, stream);
            cards &= !only(deal.layout[usize::from(place)]);
        }
        deal
    }

    fn judge(&mut self, layout: Layout) -> Judged {
        let mut by_seat = [Verdict { clashes: 0, likelihood: 1.0 }; _];
        for (verdict, conduct) in by_seat.iter_mut().zip(&mut self.conducts) {
            *verdict = conduct.judge(&layout);
        }
        Judged { layout, by_seat }
    }

    /// Walks on to the next world.
    fn step(&mut self, stream: &mut Stream) -> Layout {
        let fresh = self.judge(self.guess(stream));
        let mut present = self.present.unwrap_or(fresh);
        present.consider(&fresh, stream);
        let stride = if self.listens || fresh.clashes() > 0 { STRIDE } else { 0 };
        let (is_any_hidden, mut trades) = (self.evidence.open_places() != self.undealt, 0);
        while is_any_hidden
            && (trades < stride || (present.clashes() > 0 && trades < self.patience))
        {
            self.trade(&mut present, stream);
            trades += 1;
        }
        self.patience = self.patience.saturating_sub(trades.saturating_sub(stride));
        self.present.insert(present).layout
    }

    /// Tries exchanging some cards between a hand and another, or the cards that nobody holds.
    /// Any trade is as likely to be tried as the one that undoes it.
    fn trade(&mut self, present: &mut Judged, stream: &mut Stream) {
        let (open, arrivals) = (self.evidence.open_places(), &self.evidence.arrivals);
        let owner = |place: u8| arrivals[usize::from(place)].map(|(seat, _)| seat);
        let first = any_of(open & !self.undealt, stream);
        let others = self.apart[usize::from(first)];
        if others == 0 {
            return;
        }
        let owners = [first, any_of(others, stream)].map(owner);
        let places = owners.map(|it: Option<Seat>| it.map_or(self.undealt, |seat| self.held[seat]));
        // Until a layout fits, what seems to suit a place is not to be trusted.
        let (size, also_fitting) = match present.clashes() {
            0 => (1 + stream.below(LARGEST_TRADE), 0),
            _ => (1, self.unseen),
        };
        let mut new = *present;
        for _ in 0..size {
            let [one, other] = places.map(|places| usize::from(any_of(places, stream)));
            let fits = |from: usize, to: usize| {
                (self.fitting[to] | also_fitting) & only(new.layout[from]) != 0
            };
            if fits(one, other) && fits(other, one) {
                new.layout.swap(one, other);
            }
        }
        if new.layout != present.layout {
            for seat in owners.into_iter().flatten() {
                new.by_seat[seat] = self.conducts[seat].judge(&new.layout);
            }
            present.consider(&new, stream);
        }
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
}

/// For each move, the cards that would have forbidden it had they been in the hand too.
fn barred_at_each_move(evidence: &Evidence<'_>) -> Vec<Cards> {
    let table = evidence.table;
    let mut barred = Vec::with_capacity(evidence.moves.len());
    evidence.replay(&evidence.any_layout(), &Each::default(), |deal, card| {
        if deal.step != Step::Playing || deal.mover() == evidence.seat {
            return barred.push(0);
        }
        let known = each(evidence.settled & evidence.places_of(deal.turn(), barred.len()));
        let held = set_of(known.map(|place| evidence.layout[usize::from(place)])) & !deal.played()
            | only(card);
        let forbids =
            |hand: Cards| deal.legal_from(table, deal.contract(table), hand) & only(card) == 0;
        let suspects = if forbids(held) { 0 } else { table.seating.cards & !deal.played() };
        barred.push(set_of(each(suspects).filter(|&other: &Card| forbids(held | only(other)))));
    });
    barred
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Table, View};
    use ridotto_chance::Key;
    use ridotto_rules::Draft;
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
            let table = Arc::new(Table::seated(&rules, None, None).unwrap());
            for seed in 0..10 {
                let record = Record { seed: Some(seed), ..Record::default() };
                let mut live = Recording::replay("record", &table, record, drop).unwrap();
                let stream = &mut Key::new(seed).stream();
                while let Some(&seat) = live.table().to_act().first() {
                    let view: View = serde_json::from_value(live.table().view(Some(seat))).unwrap();
                    let evidence = Evidence::read(&table, &view).unwrap();
                    let mut worlds = Worlds::new(&evidence, 10, true);
                    for _ in 0..10 {
                        let world = worlds.draw(stream);
                        evidence.replay(&world.layout, &Each::default(), |deal, action| {
                            let is_legal = deal.moves(&table) & only(action) != 0;
                            assert!(is_legal || deal.mover() == seat, "{play}, seed {seed}");
                        });
                        assert!((0..3).all(|seat| evidence.are_melds_as_announced(&world, seat)));
                        let order = &world.contract(&table).order;
                        assert_eq!(view.hand, order.names::<&str>(&rules.deck, world.hands[seat]));
                        assert_eq!(set_of(world.layout[..24].iter().copied()), rules.deck.all);
                    }
                    let action = live.table().choose(seat, Bot::Random, stream).unwrap();
                    live.apply(Input::Move { seat, action }).unwrap();
                }
            }
        }
    }
}
