//! The `[score]` table.

use super::keys::{FormulaKeys, FormulaText, ScoreKeys, Sweep};
use super::reading::Reader;
use super::{Dealing, Seating, TrumpRule};
use crate::cards::{MOST_CARDS, each};
use crate::deck::Deck;
use crate::formula::{Formula, Line, Place};
use crate::order::CardOrder;
use crate::set::{Scene, Set, Use};
use ridotto_syntax::Path;

#[derive(Clone, Debug)]
pub struct MeldRule {
    pub cards: Set,
    pub at_least: u32,
    pub points: i64,
    /// Whether it is announced only once its cards have been played.
    pub is_hidden: bool,
}

#[derive(Clone, Debug)]
pub struct TallyRule {
    pub name: String,
    pub add: Line,
    pub every: i64,
    pub points: i64,
}

/// Those that a contract may have of its own.
#[derive(Clone, Debug, Default)]
pub struct Formulas {
    pub worth: Vec<Line>,
    pub made: Option<Formula>,
    pub result: Vec<Line>,
    pub each_player: Vec<Line>,
}

impl Formulas {
    /// These, with any that the table at `path` gives in their place.
    pub(super) fn overridden(
        &self,
        keys: &FormulaKeys,
        path: &Path,
        reader: &mut Reader<'_>,
    ) -> Self {
        let made = reader.condition(keys.made.as_ref(), Place::Made, path.join("made"));
        let mut lines =
            |key, texts: &Option<Vec<FormulaText>>, place, usual: &Vec<Line>| match texts {
                Some(texts) => reader.lines(texts, place, &path.join(key)),
                None => usual.clone(),
            };
        Self {
            made: made.or_else(|| self.made.clone()),
            worth: lines("worth", &keys.worth, Place::Worth, &self.worth),
            result: lines("result", &keys.result, Place::Result, &self.result),
            each_player: lines("each_player", &keys.each_player, Place::Result, &self.each_player),
        }
    }

    /// Whether they give the score. If not, a side scores its points.
    #[inline]
    pub fn give_the_score(&self) -> bool {
        !self.result.is_empty() || !self.each_player.is_empty()
    }
}

#[derive(Clone, Debug)]
pub struct Scoring {
    cards: Vec<(Set, i64)>,
    pub trick: i64,
    pub last_trick: i64,
    pub melds: Vec<MeldRule>,
    pub sweep: Option<Sweep>,
    pub divide_by: i64,
    pub last_takes_remainder: bool,
    over: Option<i64>,
    /// Each band's least score and what it gives, highest first.
    bands: Vec<(i64, i64)>,
    pub all_tricks: Option<i64>,
    /// Whether the talon and the discards count for the declarer.
    pub counts_talon: bool,
    /// Whether a trick counts as one even if cards are drawn after it.
    pub counts_early_tricks: bool,
    pub honours: Vec<(Set, i64)>,
    pub vulnerable: Option<Formula>,
    pub tallies: Vec<TallyRule>,
    pub hold_over: Option<Line>,
}

impl Scoring {
    pub(super) fn read(
        keys: &ScoreKeys,
        dealing: &Dealing,
        seatings: &[Seating],
        reader: &mut Reader<'_>,
    ) -> Self {
        let path = |key: &str| Path::of("score").join(key);
        let cards = reader.priced(&keys.cards, Use::Score, &path("cards"));
        let are_cards_whole = !reader.faults.is_any_within(&path("cards"));
        let melds = keys.melds.iter().enumerate().filter_map(|(index, meld)| {
            let cards =
                reader.set(&meld.cards, Use::Score, path("melds").join(index).join("cards"))?;
            let (at_least, points) = (meld.at_least, meld.points.0);
            Some(MeldRule { cards, at_least, points, is_hidden: meld.shown.is_some() })
        });
        let melds = melds.collect();
        let tallies = keys.tallies.iter().enumerate().filter_map(|(index, tally)| {
            let add =
                reader.line(&tally.add, Place::Result, path("tallies").join(index).join("add"))?;
            Some(TallyRule {
                name: tally.name.clone(),
                add,
                every: tally.every,
                points: tally.points.0,
            })
        });
        let tallies = tallies.collect();
        for (key, is_given) in
            [("talon", keys.talon.is_some()), ("made", keys.formulas.made.is_some())]
        {
            if is_given {
                reader.require("declarer", path(key));
            }
        }
        let mut bands: Vec<(i64, i64)> = Vec::new();
        for (index, band) in keys.bands.iter().enumerate() {
            if bands.iter().any(|&(at_least, _)| at_least == band.at_least.0) {
                reader.faults.add(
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
            counts_talon: keys.talon.is_some(),
            counts_early_tricks: keys.tricks_count.is_none(),
            honours: reader.priced(&keys.honours, Use::Honours, &path("honours")),
            vulnerable: reader.condition(
                keys.vulnerable.as_ref(),
                Place::Vulnerable,
                path("vulnerable"),
            ),
            tallies,
            hold_over: keys
                .hold_over
                .as_ref()
                .and_then(|it| reader.line(it, Place::Result, path("hold_over"))),
        };
        if scoring.sweep == Some(Sweep::EveryPrize)
            && are_cards_whole
            && seatings.iter().any(|seating| !scoring.has_prize(reader.deck, dealing, seating))
        {
            let cause = "a sweep has nothing to take: no card in play has positive points";
            reader.faults.add(path("sweep"), cause, "give some `cards` points, or remove `sweep`");
        }
        scoring
    }

    fn has_prize(&self, deck: &Deck, dealing: &Dealing, seating: &Seating) -> bool {
        let mut possible_trumps = match dealing.trump {
            TrumpRule::Suit(suit) => suit..=suit,
            TrumpRule::None => deck.no_suit()..=deck.no_suit(),
            _ => 0..=deck.no_suit(),
        };
        possible_trumps.any(|trump| {
            let points = self.card_points(&Scene::bare(deck, &CardOrder::plain(deck, trump, &[])));
            each(seating.cards).any(|card| points[usize::from(card)] > 0)
        })
    }

    /// By card, its points under the scene's trumps.
    #[inline]
    pub fn card_points(&self, scene: &Scene<'_>) -> [i64; MOST_CARDS] {
        let mut by_card = [0; MOST_CARDS];
        for (set, points) in &self.cards {
            each(set.cards(scene)).for_each(|card| by_card[usize::from(card)] += points);
        }
        by_card
    }

    /// A divided score after `over` and `bands`.
    #[inline]
    pub fn graded(&self, score: i64) -> i64 {
        let score = self.over.map_or(score, |over| (score - over).max(0));
        if self.bands.is_empty() {
            return score;
        }
        self.bands.iter().find(|&&(at_least, _)| score >= at_least).map_or(0, |&(_, points)| points)
    }
}
