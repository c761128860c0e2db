//! The file that holds a match.

use crate::Input;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The version of the format that this build writes and reads.
const FORMAT: u64 = 1;
const KEYS: [&str; 8] = ["format", "game", "players", "seed", "rules", "options", "deals", "moves"];

/// A match, or the start of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Record {
    /// A shipped game's name or a rule file's path. With `rules` it is only a label.
    pub game: String,
    /// How many seats there are, or `None` for the game's usual number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    /// Decides the deals that `deals` lacks.
    #[serde(skip)]
    pub seed: Option<u64>,
    /// The rule file's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// The game's own options.
    pub options: Map<String, Value>,
    /// The deals, in the game's own form.
    pub deals: Vec<Value>,
    /// The moves, timeouts and forfeits.
    pub moves: Vec<Input>,
}

impl Record {
    /// The largest record that is read, in bytes.
    pub const MOST_BYTES: u64 = 32 << 20;

    /// Adds an accepted input, so that a journal becomes a record.
    pub fn push(&mut self, input: Input) {
        match input {
            Input::Deal { deal } => self.deals.push(deal),
            action => self.moves.push(action),
        }
    }

    /// The record as JSON.
    pub fn to_json(&self) -> Value {
        let mut file = Map::from_iter([("format".to_owned(), FORMAT.into())]);
        // As text, because JavaScript rounds large numbers.
        file.extend(self.seed.map(|seed| ("seed".to_owned(), seed.to_string().into())));
        if let Value::Object(rest) = crate::game::to_json(self) {
            file.extend(rest);
        }
        file.into()
    }

    /// Reads a record's form. Whether its moves are legal is for [`Recording`](crate::Recording).
    pub fn parse(origin: &str, text: &str) -> Result<Self, Diagnostic> {
        let fault = |cause: String, remedy: &str| Diagnostic::new(origin, cause, remedy);
        let file: Map<String, Value> =
            serde_json::from_str(text).map_err(|error| malformed(origin, text, &error))?;
        let reader = Reader { origin, file: &file };
        let format: u64 = reader.required("format", "1")?;
        if format != FORMAT {
            let cause = format!("this record has format {format}, and this Ridotto reads {FORMAT}");
            return Err(fault(cause, "upgrade Ridotto if the record is newer"));
        }
        if let Some(key) = file.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(fault(format!("unknown key {}", quoted(key)), &suggest(key, KEYS)));
        }
        let rules = reader.optional("rules", "a rule file's text")?;
        let moves: Vec<Value> = reader.optional("moves", "a list")?.unwrap_or_default();
        let game = "a game's name, in quotes";
        Ok(Self {
            game: match rules {
                Some(_) => reader.optional("game", game)?.unwrap_or_default(),
                None => reader.required("game", game)?,
            },
            players: reader.optional("players", "a whole number")?,
            seed: reader.seed()?,
            rules,
            options: reader.optional("options", "an object")?.unwrap_or_default(),
            deals: reader.optional("deals", "a list")?.unwrap_or_default(),
            moves: (1..)
                .zip(moves)
                .map(|(number, entry)| read_entry(origin, number, entry))
                .collect::<Result<_, _>>()?,
        })
    }
}

fn malformed(origin: &str, text: &str, error: &serde_json::Error) -> Diagnostic {
    let remedy = "give a JSON file such as `play --record` writes";
    let fault = Diagnostic::new(origin, format!("this is not a record: {error}"), remedy);
    // A file that is cut short is faulted past its end, so its last line of text stands in.
    let lines = (1..).zip(text.trim_end().lines()).take(error.line().max(1));
    let (number, line) = lines.last().unwrap_or((1, ""));
    fault.on_line(number, line)
}

fn read_entry(origin: &str, number: usize, entry: Value) -> Result<Input, Diagnostic> {
    let input = serde_json::from_value::<Input>(entry.clone()).ok();
    input.filter(|input| input.seat().is_some()).ok_or_else(|| {
        let cause = format!("move {number} cannot be {}", quoted(&entry.to_string()));
        Diagnostic::new(
            origin,
            cause,
            "give a `seat` from 0, and one of `move`, `timeout` or `forfeit`",
        )
    })
}

struct Reader<'a> {
    origin: &'a str,
    file: &'a Map<String, Value>,
}

impl Reader<'_> {
    fn optional<T: DeserializeOwned>(
        &self,
        key: &str,
        wanted: &str,
    ) -> Result<Option<T>, Diagnostic> {
        let Some(value) = self.file.get(key) else { return Ok(None) };
        serde_json::from_value(value.clone()).map_err(|_| self.misfit(key, wanted))
    }

    fn required<T: DeserializeOwned>(&self, key: &str, wanted: &str) -> Result<T, Diagnostic> {
        let missing = || {
            Diagnostic::new(
                self.origin,
                format!("`{key}` is missing"),
                format!("add it as {wanted}"),
            )
        };
        self.optional(key, wanted)?.ok_or_else(missing)
    }

    fn seed(&self) -> Result<Option<u64>, Diagnostic> {
        const WANTED: &str = "a whole number from 0, such as \"7\"";
        match self.file.get("seed") {
            Some(Value::String(text)) => {
                text.trim().parse().map(Some).map_err(|_| self.misfit("seed", WANTED))
            }
            _ => self.optional("seed", WANTED),
        }
    }

    fn misfit(&self, key: &str, wanted: &str) -> Diagnostic {
        let cause = format!("`{key}` cannot be {}", quoted(&self.file[key].to_string()));
        Diagnostic::new(self.origin, cause, format!("write {wanted}"))
    }
}
