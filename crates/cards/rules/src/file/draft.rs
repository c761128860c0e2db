//! A rule file on its way from text to checked.

use super::fitness::check_fitness;
use super::idle::check_idleness;
use super::keys::{DealKeys, DeckKeys, FORMAT, MatchKeys, PlayKeys, schema};
use super::naming::read_deck;
use super::reading::{Reader, read_entries, read_keys};
use super::{Dealing, Duty, Length, Ranking, Round, Rules, Scoring, Seating, Terms, WinRule};
use crate::lacks::Lacks;
use crate::set::Use;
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
        let lacks = &Lacks::of(&self.document.root);
        let ending = section::<MatchKeys>(&root, "match", faults)?;
        let (wins, length) = (WinRule::read(&ending.wins, faults), Length::read(&ending, faults));
        let cards = section::<DeckKeys>(&root, "deck", faults)?;
        let deck = read_deck(&cards, faults)?;
        let reader = &mut Reader { deck: &deck, lacks, faults };
        if ending.must_make {
            reader.require("made", Path::of("match").join("must_make"));
        }

        let play = section::<PlayKeys>(&root, "play", reader.faults)?;
        let duties = [("lead", play.lead), ("follow", play.follow)].map(|(key, texts)| {
            let sets = reader.sets(&texts, Use::Legality, &Path::of("play").join(key));
            Duty::new(sets, texts.into_iter().map(|text| text.0).collect(), deck.all)
        });
        let winner = reader.sets(&play.winner, Use::Winner, &Path::of("play").join("winner"));
        let excuses = cards.excuses.as_ref();
        let excuses =
            excuses.and_then(|it| reader.set(it, Use::Score, Path::of("deck").join("excuses")));

        let deal = section::<DealKeys>(&root, "deal", reader.faults)?;
        let dealing = Dealing::read(&deal, reader);
        let seatings = Seating::read_all(&root, deal.hand.as_ref(), &dealing, reader);
        let score = section(&root, "score", reader.faults)?;
        let scoring = Scoring::read(&score, &dealing, &seatings, reader);
        let sides = section(&root, "sides", reader.faults)?;
        let usual = Terms::usual((&cards, &sides, &score), &dealing, reader);
        let listed = read_entries(&root, "contracts", reader.faults);
        let terms = Terms::read_all(usual, &listed, reader)?;
        let rounds = read_entries(&root, "bidding", reader.faults);
        let rounds = Round::read_all(&rounds, &listed, &seatings, reader);

        let rules = Rules {
            name: root["name"].as_str()?.to_owned(),
            about: root["about"].as_str().unwrap_or_default().to_owned(),
            wins: self.ranking.clone().map(WinRule::Custom).or(wins)?,
            written: root,
            deck,
            seatings,
            dealing,
            rounds,
            terms,
            duties,
            winner,
            excuses,
            scoring,
            length,
        };
        // With a step left out, the others would seem not to fit.
        if !["bidding", "contracts", "deal"].iter().any(|key| faults.is_any_within(&Path::of(key)))
        {
            check_fitness(&rules, faults);
            check_idleness(&rules, faults);
        }
        Some(rules)
    }
}

fn section<'a, T: Deserialize<'a>>(root: &'a Value, key: &str, faults: &mut Faults) -> Option<T> {
    read_keys(&root[key], Path::of(key), faults)
}
