//! A match as it is stored: its setup, and then an entry for each change, all in JSON.

use crate::secrets::Digest;
use crate::wire::{Invitation, MoveId};
use ridotto_turns::{Input, Millis, Record, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(crate) const FORMAT: u32 = 1;

/// A journal's first line. Nothing outside it is needed to play the match on.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) format: u32,
    pub(crate) at: Millis,
    pub(crate) game: GameChoice,
    /// `human` or a bot's name, by seat.
    pub(crate) seats: Vec<String>,
    pub(crate) turn_time: Option<Millis>,
    pub(crate) lobby_time: Millis,
    /// With none, the match is listed and open to all.
    pub(crate) invite: Option<Digest>,
}

/// Which game, for how many.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameChoice {
    pub(crate) name: String,
    pub(crate) players: Option<usize>,
    pub(crate) rules: Option<String>,
    pub(crate) options: Map<String, Value>,
    /// Whether a guest wrote the rules, so that nothing is known of what they cost to play.
    pub(crate) is_pasted: bool,
}

impl GameChoice {
    /// The record of a match that has not begun.
    pub(crate) fn record(&self) -> Record {
        let Self { name, players, rules, options, .. } = self.clone();
        Record { game: name, players, rules, options, ..Record::default() }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) at: Millis,
    #[serde(flatten)]
    pub(crate) change: Change,
}

impl Entry {
    pub(crate) fn is_deal(&self) -> bool {
        matches!(self.change, Change::Play { input: Input::Deal { .. }, .. })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Change {
    Join {
        seat: Seat,
        name: Option<String>,
        token: Digest,
    },
    /// A deal, a move, a timeout or a forfeit. Only a person's move has an id.
    Play {
        input: Input,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<MoveId>,
    },
    /// Whoever the match waits for gets their whole time again.
    Restart,
    Rematch(Invitation),
}

pub(crate) fn line(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) fn read(lines: &[String]) -> Result<(Setup, Vec<Entry>), String> {
    let (first, rest) = lines.split_first().ok_or("the journal is empty")?;
    let setup: Setup = serde_json::from_str(first).map_err(|error| unreadable(0, &error))?;
    if setup.format != FORMAT {
        return Err(format!("it has format {}, and this Ridotto reads {FORMAT}", setup.format));
    }
    Ok((setup, entries(rest, 1)?))
}

/// Some lines from past the setup. The first has this place in its journal.
pub(crate) fn entries(lines: &[String], place: u64) -> Result<Vec<Entry>, String> {
    let entry = |(place, line): (_, &String)| {
        serde_json::from_str(line).map_err(|error| unreadable(place, &error))
    };
    (place..).zip(lines).map(entry).collect()
}

/// The error's own text could quote a hidden card.
fn unreadable(place: u64, error: &serde_json::Error) -> String {
    format!("entry {place} is unreadable at column {}", error.column())
}
