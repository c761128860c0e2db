//! Compiled games, each shared by all the matches of it that are in memory.

use crate::footprint::Footprint;
use crate::journal::GameChoice;
use crate::locks::lock;
use crate::wire::GameKind;
use ridotto_game_catalog::games;
use ridotto_syntax::Report;
use ridotto_turns::{AnyGame, Record};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

pub(crate) struct Game {
    /// With its rules, seats and options all spelled out.
    pub(crate) choice: GameChoice,
    pub(crate) kind: GameKind,
    pub(crate) footprint: Footprint,
    pub(crate) rules: Box<dyn AnyGame>,
    pub(crate) in_words: Vec<ridotto_rules::Section>,
}

#[derive(Default)]
pub(crate) struct RulesCache(Mutex<HashMap<GameChoice, Weak<Game>>>);

impl RulesCache {
    pub(crate) fn find(&self, choice: &GameChoice) -> Option<Arc<Game>> {
        lock(&self.0).get(choice).and_then(Weak::upgrade)
    }

    /// No file is read, whatever the game is called.
    pub(crate) fn open(&self, choice: &GameChoice) -> Result<Arc<Game>, Report> {
        if let Some(game) = self.find(choice) {
            return Ok(game);
        }
        let mut record = choice.record();
        let opened = games::open(&mut record)?;
        let Record { game: name, players, rules, options, .. } = record;
        let game = Arc::new(Game {
            choice: GameChoice { name, players, rules, options, is_pasted: choice.is_pasted },
            kind: opened.kind.into(),
            footprint: Footprint::of(&opened),
            rules: opened.game,
            in_words: opened.in_words,
        });
        let mut games = lock(&self.0);
        games.retain(|_, game| game.strong_count() > 0);
        games.insert(choice.clone(), Arc::downgrade(&game));
        Ok(game)
    }
}
