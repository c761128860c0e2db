//! Card games made or changed in code.

use crate::{Error, Side};
use ridotto_catalog::games;
use ridotto_chance::{Key, Stream};
use ridotto_rules::{Draft, Rules};
use ridotto_syntax::{Assignment, Diagnostic, Document};
use ridotto_tricks::Table;
use ridotto_turns::{Bot, Input, Record, Recording};
use serde_json::{Value, json};
use std::fmt;
use std::path::Path;
use std::sync::Arc;

const ORIGIN: &str = "the rules";

/// A card game that can still be changed. Nothing is checked until [`build`](Self::build), which
/// reports every fault at once.
///
/// ```
/// // Briscola, won by the side whose points are nearest to 50.
/// let game = ridotto::CardGameBuilder::load("briscola")?
///     .wins(|sides| sides.iter().map(|side| side.points.abs_diff(50) as usize).collect())
///     .build()?;
/// let mut table = game.start(2, 1)?;
/// while let Some(&seat) = table.to_act().first() {
///     table.play(seat, table.suggest(seat, "greedy")?)?;
/// }
/// assert_eq!(table.scores().iter().sum::<i64>(), 120);
/// # Ok::<(), ridotto::Error>(())
/// ```
#[must_use]
pub struct CardGameBuilder(Draft);

impl CardGameBuilder {
    /// A game with these suits and ranks, weakest first. It still needs `seatings` and `deal.hand`.
    pub fn new(name: &str, suits: &[&str], ranks: &[&str]) -> Self {
        let root = json!({ "format": 1, "name": name, "deck": { "suits": suits, "ranks": ranks } });
        Self(Draft::new(Document::from_values(ORIGIN, root)))
    }

    /// Starts from a shipped game's name, or a rule file's path.
    pub fn load(game: impl AsRef<Path>) -> Result<Self, Error> {
        let game = game.as_ref().to_string_lossy();
        let text = games::rules_text(&game, Path::new("")).map_err(Error::new)?;
        games::parse(&game, &text).map(Self).map_err(Error::new)
    }

    /// Starts from a rule file's text.
    pub fn parse(text: &str) -> Result<Self, Error> {
        games::parse(ORIGIN, text).map(Self).map_err(Error::new)
    }

    /// Sets any key of the rule file, such as `deal.hand`. The value is read as TOML, or else as text.
    pub fn set(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.0.assign(Assignment::new(key, key, &value.to_string()));
        self
    }

    /// Replaces the win rule with a function that gives each side its place, in the order given.
    ///
    /// Lower is better, equal is a tie, and a side left out comes last. The bots call it often to
    /// learn what to play for, also on totals that never come about, so it must be pure.
    pub fn wins(
        mut self,
        rank: impl Fn(&[Side<'_>]) -> Vec<usize> + Send + Sync + 'static,
    ) -> Self {
        self.0.rank_by(Arc::new(rank));
        self
    }

    /// The game, or every fault in it.
    pub fn build(self) -> Result<CardGame, Error> {
        let rules = self.0.check().map_err(Error::new)?;
        Ok(CardGame { tables: Table::all(&rules).map(Arc::new).collect(), rules })
    }
}

impl fmt::Debug for CardGameBuilder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("CardGameBuilder").finish_non_exhaustive()
    }
}

/// A card game that has passed every check. It is cheap to clone, and can be shared among threads.
#[derive(Clone)]
pub struct CardGame {
    rules: Arc<Rules>,
    /// By seating.
    tables: Arc<[Arc<Table>]>,
}

impl CardGame {
    /// Deals a match at the first seating for so many players. The seed decides all chance.
    pub fn start(&self, players: usize, seed: u64) -> Result<CardMatch, Error> {
        let table =
            &self.tables[self.rules.find_seating(Some(players), None).map_err(Error::new)?];
        let record = Record { seed: Some(seed), ..Record::default() };
        let recording = Recording::replay(ORIGIN, table, record, drop).map_err(Error::new)?;
        Ok(CardMatch { recording, seed })
    }
}

impl fmt::Debug for CardGame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("CardGame").field("name", &self.rules.name).finish_non_exhaustive()
    }
}

/// One match. Its moves and views are the JSON that the manual describes.
pub struct CardMatch {
    recording: Recording,
    seed: u64,
}

impl CardMatch {
    /// The seats that are due to move: several while passing, and none once the match is over.
    pub fn to_act(&self) -> Vec<usize> {
        self.recording.table().to_act()
    }

    /// A seat's legal moves, such as `{"play": "A of cups"}`.
    pub fn legal(&self, seat: usize) -> Vec<Value> {
        self.recording.table().legal(seat)
    }

    /// All that a seat may know.
    pub fn view(&self, seat: usize) -> Value {
        self.recording.table().view(Some(seat))
    }

    /// The move that `random`, `greedy`, `search` or `search:N` would make for a seat that is due.
    pub fn suggest(&self, seat: usize, bot: &str) -> Result<Value, Error> {
        let bot: Bot = bot.parse().map_err(|cause: String| fault(cause, "name one of the bots"))?;
        let chosen = self.recording.table().choose(seat, bot, &mut self.luck());
        chosen.ok_or_else(|| {
            fault(format!("it is not seat {seat}'s turn"), "ask `to_act` whose it is")
        })
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, seat: usize, action: Value) -> Result<(), Error> {
        let applied = self.recording.apply(Input::Move { seat, action });
        applied.map(drop).map_err(|refusal| fault(refusal.message, "make one of the `legal` moves"))
    }

    /// By seat, its side's total over the finished deals.
    pub fn scores(&self) -> Vec<i64> {
        self.recording.table().standings().scores
    }

    /// The seats in first place, once the match is over.
    pub fn winners(&self) -> Option<Vec<usize>> {
        self.recording.table().result().map(|outcome| outcome.winners)
    }

    fn luck(&self) -> Stream {
        Key::new(self.seed).name("bots").number(self.recording.table().version()).stream()
    }
}

impl fmt::Debug for CardMatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("CardMatch").field("to_act", &self.to_act()).finish_non_exhaustive()
    }
}

fn fault(cause: String, remedy: &str) -> Error {
    Error::new(Diagnostic::new("the match", cause, remedy))
}
