//! A match of any game, as its host sees it: JSON in, JSON out.

use crate::{Bot, Dice, Input, Millis, Notice, Outcome, Refusal, Seat};
use ridotto_chance::Stream;
use serde_json::Value;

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
