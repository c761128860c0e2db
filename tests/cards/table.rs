//! Games to play in tests, and ways to follow them.

use ridotto_catalog::games;
use ridotto_chance::Key;
use ridotto_tricks::{Table, View};
use ridotto_turns::{Bot, Input, Match, Record, Recording, Seat};
use serde_json::Value;
use std::sync::Arc;

/// A shipped rule file with some text replaced.
pub(crate) fn changed(game: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(games::shipped(game).unwrap().to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{game} has no {old}");
        text.replacen(old, new, 1)
    })
}

/// A rule file at each of its seatings.
pub(crate) fn tables(text: &str) -> Vec<Arc<Table>> {
    let rules = games::parse("rules", text).and_then(|draft| draft.check());
    Table::all(&rules.unwrap_or_else(|report| panic!("{report}"))).map(Arc::new).collect()
}

pub(crate) fn shipped_tables() -> impl Iterator<Item = Arc<Table>> {
    games::CARD_GAMES.iter().flat_map(|(_, text)| tables(text))
}

pub(crate) fn view(table: &dyn Match, seat: Seat) -> View<'static> {
    serde_json::from_value(table.view(Some(seat))).unwrap()
}

pub(crate) fn begin(game: &Arc<Table>, seed: u64) -> Recording {
    Recording::replay("record", game, Record { seed: Some(seed), ..Record::default() }, drop)
        .unwrap()
}

/// Plays a whole match at random, showing each position and who moves from it.
pub(crate) fn play_at_random(
    game: &Arc<Table>,
    seed: u64,
    mut observe: impl FnMut(&dyn Match, Seat),
) -> Recording {
    let (mut recording, mut stream) = (begin(game, seed), Key::new(seed).stream());
    while let Some(&seat) = recording.table().to_act().first() {
        observe(recording.table(), seat);
        let action = recording.table().choose(seat, Bot::Random, &mut stream).unwrap();
        recording.apply(Input::Move { seat, action }).unwrap();
    }
    recording
}

/// The cards of some `play` moves, sorted.
pub(crate) fn cards_of(moves: &[Value]) -> Vec<String> {
    let mut cards: Vec<_> =
        moves.iter().map(|action| action["play"].as_str().unwrap().to_owned()).collect();
    cards.sort();
    cards
}

pub(crate) fn suit(card: &str) -> &str {
    card.split_once(" of ").unwrap().1
}

pub(crate) fn rank(card: &str) -> &str {
    card.split_once(" of ").unwrap().0
}

pub(crate) fn strength(view: &View, card: &str) -> usize {
    view.ranks.iter().position(|name| name == rank(card)).unwrap()
}
