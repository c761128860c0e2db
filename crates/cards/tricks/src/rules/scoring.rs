//! The `[score]` table.

use super::keys::{ScoreKeys, Sweep};
use super::reading::read_set;
use super::{Dealing, Seating, TrumpRule};
use crate::cards::{Cards, MOST_CARDS, each};
use crate::deck::Deck;
use crate::set::{self, Scene, Set, Use};
use ridotto_syntax::{Fault, Faults, Path, Spot};

#[derive(Clone, Debug)]
pub(crate) struct MeldRule {
    pub(crate) cards: Set,
    pub(crate) at_least: u32,
    pub(crate) points: i64,
}

#[derive(Clone, Debug)]
pub(crate) struct Scoring {
    cards: Vec<(Set, i64)>,
    pub(crate) trick: i64,
    pub(crate) last_trick: i64,
    pub(crate) melds: Vec<MeldRule>,
    pub(crate) sweep: Option<Sweep>,
    pub(crate) divide_by: i64,
    pub(crate) last_takes_remainder: bool,
    over: Option<i64>,
    /// Each band's least score and what it gives, highest first.
    bands: Vec<(i64, i64)>,
    pub(crate) all_tricks: Option<i64>,
}

impl Scoring {
    pub(super) fn read(
        keys: ScoreKeys,
        deck: &Deck,
        dealing: &Dealing,
        seatings: &[Seating],
        faults: &mut Faults,
    ) -> Self {
        let path = |key: &str| Path::of("score").join(key);
        let mut cards = Vec::new();
        for (text, points) in &keys.cards {
            match set::parse(text, deck, Use::Score) {
                Ok(set) => cards.push((set, points.as_i64().unwrap_or_default())),
                Err(fault) => faults.add_unfiltered(
                    Fault::new(path("cards").join(text), fault.cause, fault.remedy).at(Spot::Key),
                ),
            }
        }
        let are_cards_whole = cards.len() == keys.cards.len() && !faults.is_damaged(&path("cards"));
        let melds = keys.melds.iter().enumerate().filter_map(|(index, meld)| {
            let cards = read_set(
                &meld.cards,
                deck,
                Use::Score,
                path("melds").join(index).join("cards"),
                faults,
            )?;
            Some(MeldRule { cards, at_least: meld.at_least, points: meld.points.0 })
        });
        let melds = melds.collect();
        let mut bands: Vec<(i64, i64)> = Vec::new();
        for (index, band) in keys.bands.iter().enumerate() {
            if bands.iter().any(|&(at_least, _)| at_least == band.at_least.0) {
                faults.add(
                    path("bands").join(index),
                    format!("two bands start at {}", band.at_least.0),
                    "keep one",
                );
            }
            bands.push((band.at_least.0, band.points.0));
        }
        bands.sort_by_key(|&(at_least, _)| -at_least);
        let scoring = Self {
            cards,
            trick: keys.trick.0,
            last_trick: keys.last_trick.0,
            melds,
            sweep: keys.sweep,
            divide_by: keys.divide_by.unwrap_or(1),
            last_takes_remainder: keys.remainder.is_some(),
            over: keys.over,
            bands,
            all_tricks: keys.all_tricks.map(|points| points.0),
        };
        if scoring.sweep == Some(Sweep::EveryPrize)
            && are_cards_whole
            && seatings.iter().any(|seating| !scoring.has_prize(deck, dealing, seating))
        {
            let cause = "a sweep has nothing to take: no card in play has positive points";
            faults.add(path("sweep"), cause, "give some `cards` points, or remove `sweep`");
        }
        scoring
    }

    fn has_prize(&self, deck: &Deck, dealing: &Dealing, seating: &Seating) -> bool {
        let possible_trumps = match dealing.trump {
            TrumpRule::None => &[0][..],
            TrumpRule::Suit(suit) => &deck.same_suit[usize::from(suit)..][..1],
            _ => &deck.same_suit[..deck.suits.len()],
        };
        possible_trumps.iter().any(|&trumps| {
            let points = self.card_points(deck, trumps);
            each(seating.cards).any(|card| points[usize::from(card)] > 0)
        })
    }

    /// By card, its points under these trumps.
    pub(super) fn card_points(&self, deck: &Deck, trumps: Cards) -> [i64; MOST_CARDS] {
        let mut by_card = [0; MOST_CARDS];
        for (set, points) in &self.cards {
            each(set.cards(&Scene::bare(deck, trumps)))
                .for_each(|card| by_card[usize::from(card)] += points);
        }
        by_card
    }

    /// A divided score after `over` and `bands`.
    pub(crate) fn graded(&self, score: i64) -> i64 {
        let score = self.over.map_or(score, |over| (score - over).max(0));
        if self.bands.is_empty() {
            return score;
        }
        self.bands.iter().find(|&&(at_least, _)| score >= at_least).map_or(0, |&(_, points)| points)
    }
}
