//! Any game, as those who host its matches see it.

use crate::conformance::{self, Breach, Trial};
use crate::playout::play_out;
use crate::{Bot, Game, Machine, Match, Millis, Outcome, Refusal};
use ridotto_chance::Key;
use std::sync::Arc;

/// A game of any kind. Every `Arc<impl Game>` is one.
pub trait AnyGame: Send + Sync {
    /// How many seats it has.
    fn seat_count(&self) -> usize;
    /// A new match that begins `now`, with so long for a turn, or with no clock.
    fn begin(&self, turn_time: Option<Millis>, now: Millis) -> Box<dyn Match>;
    /// How a match between bots ends. The seed decides the deals, and the key the bots' luck.
    fn play_out(&self, bots: &[Bot], seed: u64, choices: Key) -> Result<Outcome, Refusal>;
    /// Runs the conformance suite.
    fn conform(&self, seed: u64, moves: usize) -> Result<Trial, Breach>;
}

impl<G: Game> AnyGame for Arc<G> {
    fn seat_count(&self) -> usize {
        self.seats()
    }

    fn begin(&self, turn_time: Option<Millis>, now: Millis) -> Box<dyn Match> {
        Box::new(Machine::new(self.clone(), turn_time, now))
    }

    fn play_out(&self, bots: &[Bot], seed: u64, choices: Key) -> Result<Outcome, Refusal> {
        let in_full = || play_out(&mut Machine::new(self.clone(), None, 0), bots, seed, choices);
        self.shortcut(bots, seed, choices).map_or_else(in_full, Ok)
    }

    fn conform(&self, seed: u64, moves: usize) -> Result<Trial, Breach> {
        conformance::run(self, seed, moves)
    }
}
