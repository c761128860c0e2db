//! Compiled games, each shared by all the matches of it that are in memory.

use super::footprint::Footprint;
use super::journal::Choice;
use super::kinds::GameKind;
use super::lock;
use ridotto_catalog::games;
use ridotto_syntax::Report;
use ridotto_turns::{AnyGame, Record};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

pub(super) struct Game {
    /// With its rules, seats and options all spelled out.
    pub(super) choice: Choice,
    pub(super) kind: GameKind,
    pub(super) footprint: Footprint,
    pub(super) rules: Box<dyn AnyGame>,
}

#[derive(Default)]
pub(super) struct Shelf(Mutex<HashMap<Choice, Weak<Game>>>);

impl Shelf {
    pub(super) fn find(&self, choice: &Choice) -> Option<Arc<Game>> {
        lock(&self.0).get(choice).and_then(Weak::upgrade)
    }

    /// No file is read, whatever the game is called.
    pub(super) fn open(&self, choice: &Choice) -> Result<Arc<Game>, Report> {
        if let Some(game) = self.find(choice) {
            return Ok(game);
        }
        let mut record = choice.record();
        let opened = games::open(&mut record)?;
        let Record { game: name, players, rules, options, .. } = record;
        let game = Arc::new(Game {
            choice: Choice { name, players, rules, options, is_pasted: choice.is_pasted },
            kind: opened.kind.into(),
            footprint: Footprint::of(&opened),
            rules: opened.game,
        });
        let mut shelf = lock(&self.0);
        shelf.retain(|_, game| game.strong_count() > 0);
        shelf.insert(choice.clone(), Arc::downgrade(&game));
        Ok(game)
    }
}
