//! A rule file on its way from text to checked.

use super::keys::{DealKeys, FORMAT, MatchKeys, PlayKeys, ScoreKeys, SetText, schema};
use super::naming::read_deck;
use super::reading::{read_keys, read_set};
use super::{Dealing, Duty, Length, Ranking, Rules, Scoring, Seating, Trumps, WinRule};
use crate::set::{Set, Use};
use ridotto_syntax::{Assignment, Diagnostic, Document, Faults, Path, Report, conform};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// Rules that can still be changed, and have not been checked.
pub struct Draft {
    document: Document,
    ranking: Option<Ranking>,
    refused_changes: Vec<Diagnostic>,
}

impl Draft {
    /// The rules that a document describes.
    pub fn new(document: Document) -> Self {
        Self { document, ranking: None, refused_changes: Vec::new() }
    }

    /// Whether a document has more of a rule file's tables than of any others.
    pub fn is_rule_file(document: &Document) -> bool {
        let pairs = document.root.as_object().into_iter().flatten();
        let tables = pairs.filter(|(_, value)| value.is_object() || value.is_array());
        let (ours, others): (Vec<_>, Vec<_>) =
            tables.partition(|(key, _)| !schema()["properties"][key].is_null());
        ours.len() > others.len()
    }

    /// Overrides one key. A fault in the override is reported by [`check`](Self::check).
    pub fn assign(&mut self, assignment: Result<Assignment, Diagnostic>) {
        let defaults = self.with_defaults(&mut Faults::default());
        let applied = assignment.and_then(|change| change.apply(&mut self.document, &defaults));
        self.refused_changes.extend(applied.err());
    }

    /// Replaces `wins` with a function.
    pub fn rank_by(&mut self, ranking: Ranking) {
        self.ranking = Some(ranking);
    }

    /// The rules, or every fault in them.
    pub fn check(&self) -> Result<Arc<Rules>, Report> {
        let mut faults = Faults::default();
        match self.read(&mut faults) {
            Some(rules) if faults.is_empty() && self.refused_changes.is_empty() => {
                Ok(Arc::new(rules))
            }
            _ => {
                let in_file = self.document.report(faults);
                Err(Report::new([in_file.diagnostics(), &self.refused_changes].concat()))
            }
        }
    }

    fn with_defaults(&self, faults: &mut Faults) -> Value {
        let mut root = self.document.root.clone();
        conform(&mut root, schema(), |_, _| Ok(()), faults);
        root
    }

    /// Reads as much as it can, so that all faults are found. With any, the result is not to be played.
    fn read(&self, faults: &mut Faults) -> Option<Rules> {
        if let Some(format) = self.document.root["format"].as_f64().filter(|&n| n > FORMAT.into()) {
            let cause = format!(
                "this rule file has format {format}, and this Ridotto reads up to {FORMAT}"
            );
            faults.add(Path::of("format"), cause, "upgrade Ridotto");
            return None;
        }
        let root = self.with_defaults(faults);
        let ending = section::<MatchKeys>(&root, "match", faults)?;
        let (wins, length) = (WinRule::read(&ending.wins, faults), Length::read(&ending, faults));
        let deck = read_deck(section(&root, "deck", faults)?, faults)?;

        let play = section::<PlayKeys>(&root, "play", faults)?;
        let mut sets = |key: &str, texts: &[SetText], place| -> Vec<Set> {
            let path = Path::of("play").join(key);
            let read = |(index, text)| read_set(text, &deck, place, path.join(index), faults);
            texts.iter().enumerate().filter_map(read).collect()
        };
        let duties = [("lead", play.lead), ("follow", play.follow)].map(|(key, texts)| {
            let sets = sets(key, &texts, Use::Legality);
            Duty::new(sets, texts.into_iter().map(|text| text.0).collect())
        });
        let winner = sets("winner", &play.winner, Use::Winner);

        let deal = section::<DealKeys>(&root, "deal", faults)?;
        let dealing = Dealing::read(&deal, &deck, faults);
        let seatings = Seating::read_all(&root["seatings"], deal.hand, &deck, &dealing, faults);
        let scoring = Scoring::read(
            section::<ScoreKeys>(&root, "score", faults)?,
            &deck,
            &dealing,
            &seatings,
            faults,
        );
        let trumps =
            (0..=deck.suits.len()).map(|suit| Trumps::new(suit, &deck, &scoring, &duties, &winner));

        Some(Rules {
            name: root["name"].as_str()?.to_owned(),
            about: root["about"].as_str().unwrap_or_default().to_owned(),
            trumps: trumps.collect(),
            wins: self.ranking.clone().map(WinRule::Custom).or(wins)?,
            deck,
            seatings,
            dealing,
            duties,
            winner,
            scoring,
            length,
        })
    }
}

fn section<'a, T: Deserialize<'a>>(root: &'a Value, key: &str, faults: &mut Faults) -> Option<T> {
    read_keys(&root[key], Path::of(key), faults)
}
