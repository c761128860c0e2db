//! Any game and any match, as those who host them see them: JSON in, JSON out.

use crate::conformance::{self, Breach, Trial};
use crate::{Bot, Dice, Game, Input, Machine, Millis, Notice, Outcome, Refusal, Seat, duel};
use ridotto_chance::{Key, Stream};
use serde_json::Value;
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
        let in_full =
            || duel::play_out(&mut Machine::new(self.clone(), None, 0), bots, seed, choices);
        self.shortcut(bots, seed, choices).map_or_else(in_full, Ok)
    }

    fn conform(&self, seed: u64, moves: usize) -> Result<Trial, Breach> {
        conformance::run(self, seed, moves)
    }
}

/// A match in progress. Only [`apply`](Self::apply) and the clock change it.
pub trait Match: Send + Sync {
    /// Takes an input and returns its events, or refuses it and changes nothing.
    fn apply(&mut self, input: &Input, now: Millis) -> Result<Vec<Notice>, Refusal>;
    /// How many inputs it has accepted.
    fn version(&self) -> u64;
    /// How many chances to move a seat has had. Other seats' moves do not change it.
    fn turn(&self, seat: Seat) -> u64;
    /// The phase's name.
    fn phase(&self) -> &'static str;
    /// The seats that are due to act.
    fn to_act(&self) -> Vec<Seat>;
    /// A seat's moves; none unless it is due.
    fn legal(&self, seat: Seat) -> Vec<Value>;
    /// What a seat knows, or with `None` what anyone does.
    fn view(&self, seat: Option<Seat>) -> Value;
    /// Appends [`legal`](Self::legal) as JSON text, several times quicker than by way of values.
    fn write_legal(&self, seat: Option<Seat>, out: &mut Vec<u8>);
    /// Appends [`view`](Self::view) likewise.
    fn write_view(&self, seat: Option<Seat>, out: &mut Vec<u8>);
    /// The standings so far.
    fn standings(&self) -> Outcome;
    /// The outcome, once the match is over.
    fn result(&self) -> Option<Outcome>;
    /// Whether it waits for a deal, which the host must supply before anyone can move.
    fn awaits_deal(&self) -> bool;
    /// A random deal, for an [`Input::Deal`].
    fn shuffle(&self, dice: Dice<'_>) -> Value;
    /// A bot's move for a seat, if that seat is due.
    fn choose(&self, seat: Seat, bot: Bot, stream: &mut Stream) -> Option<Value>;
    /// When the seats that are due run out of time.
    fn deadline(&self) -> Option<Millis>;
    /// Gives the seats that are due their whole time again, without a strike.
    fn restart_clock(&mut self, now: Millis);
    /// The timeout to apply if a seat is overdue. Ask again afterwards, since several may be.
    fn expiry(&self, now: Millis, stream: &mut Stream) -> Option<Input>;
    /// A copy, to try an input on or to let a bot think on another thread.
    fn fork(&self) -> Box<dyn Match>;
}
