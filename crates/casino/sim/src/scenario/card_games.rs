//! The card games that a scenario's card rooms name.

use ridotto_chance::{Key, Stream};
use ridotto_games::{CardGame, Kind};
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Diagnostic, Document, Fault, Faults, Path, Report};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

/// Gives the text of the rule file that a card room's `rules` names.
pub type RuleFinder = Rc<dyn Fn(&str) -> Result<String, Diagnostic>>;

/// A rule file at its first seating, played by the `greedy` bot.
struct Greedy {
    table: ridotto_tricks::Table,
    /// The file's values, which a scenario's hash must cover.
    values: String,
}

impl fmt::Debug for Greedy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.table.rules().name)
    }
}

impl CardGame for Greedy {
    fn players(&self) -> usize {
        self.table.players()
    }

    fn deal(&self, stream: &mut Stream) -> u32 {
        self.table.greedy_deal(stream).map(|seat| 1 << seat).sum()
    }
}

/// By the name of the card room's game.
#[derive(Default)]
pub(super) struct CardGames(BTreeMap<String, Result<Arc<Greedy>, Report>>);

impl CardGames {
    /// Reads the rule files that `root` names, and gives each room that has no `seats` its game's.
    pub(super) fn read(root: &mut Value, find: Option<&RuleFinder>) -> Self {
        let games = root.get_mut("games").and_then(Value::as_object_mut).into_iter().flatten();
        let rooms = games.filter(|(_, game)| game["kind"] == Kind::CardRoom.name());
        let mut found = BTreeMap::new();
        for (name, room) in rooms.take(super::limits::GAMES) {
            let Some(rules) = room["rules"].as_str() else { continue };
            let game = open(rules, find);
            if let (Ok(game), Value::Null) = (&game, &room["seats"]) {
                room["seats"] = game.players().into();
            }
            found.insert(name.clone(), game);
        }
        Self(found)
    }

    /// The game of the room at `path`, unless it has a fault.
    pub(super) fn get(
        &self,
        (name, path): (&str, &Path),
        seats: usize,
        faults: &mut Faults,
    ) -> Option<Arc<dyn CardGame>> {
        match self.0.get(name)? {
            Ok(game) if game.players() == seats => return Some(Arc::clone(game) as _),
            Ok(game) => faults.add(
                path.join("seats"),
                format!("this card game's first seating has {} seats, not {seats}", game.players()),
                "leave `seats` out, or put the seating that you want first in the rule file",
            ),
            Err(_) if faults.spoil(&path.join("rules")) => {}
            Err(report) => {
                for fault in report.diagnostics() {
                    let line =
                        fault.line().map(|line| format!(", line {line}")).unwrap_or_default();
                    let cause = format!("in {}{line}: {}", quoted(&fault.origin), fault.cause);
                    faults.insist(Fault::new(path.join("rules"), cause, &fault.remedy));
                }
            }
        }
        None
    }

    pub(super) fn mix_into(&self, hash: Key) -> Key {
        self.0.values().flatten().fold(hash, |hash, game| hash.name(&game.values))
    }
}

fn open(rules: &str, find: Option<&RuleFinder>) -> Result<Arc<Greedy>, Report> {
    let nowhere =
        || Diagnostic::new(rules, "rule files cannot be found here", "load it from a file");
    let document = Document::parse(rules, &find.ok_or_else(nowhere)?(rules)?)?;
    let mut values = document.root.clone();
    values.sort_all_objects();
    let table = ridotto_tricks::Draft::new(document).check()?.table(None, None)?;
    Ok(Arc::new(Greedy { table, values: values.to_string() }))
}
