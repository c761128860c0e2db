//! `ridotto check`, for a rule file or a shipped game.

use super::{Answer, FORMAT, Failure};
use crate::cli::print::table::several;
use ridotto_catalog::{games, text_file};
use ridotto_rules::Draft;
use ridotto_syntax::wording::printable;
use ridotto_syntax::{Diagnostic, Document};
use ridotto_tricks::Table;
use ridotto_turns::{AnyGame, Record};
use serde_json::json;
use std::path::Path;
use std::sync::Arc;

/// How many positions the conformance suite examines, shared among the seatings.
const POSITIONS: usize = 400;

/// Whether a path is a shipped game's name, or a file that holds rules rather than a scenario.
pub(in crate::cli) fn is_for_cards(path: &Path) -> bool {
    // Anything but a plain file may be a pipe, which can be read only once.
    if !path.is_file() {
        return path
            .to_str()
            .is_some_and(|name| games::shipped(name).is_ok() || games::is_battleship(name));
    }
    let text = text_file::read(path, ridotto_model::limits::FILE_BYTES).ok();
    text.and_then(|text| Document::parse("", &text).ok())
        .is_some_and(|file| Draft::is_rule_file(&file))
}

pub(in crate::cli) fn execute(path: &Path) -> Result<Answer, Failure> {
    let origin = path.display().to_string();
    let text = if path.is_file() {
        text_file::read(path, ridotto_model::limits::FILE_BYTES)?
    } else if games::is_battleship(&origin) {
        let game = games::open(&mut Record { game: origin.clone(), ..Record::default() })?.game;
        return conform(&origin, "Battleship", vec![(None, game)]);
    } else {
        games::shipped(&origin)?.to_owned()
    };
    let rules = games::parse(&origin, &text)?.check()?;
    let seating = |table: Table| -> Seating {
        (table.seating_name().map(str::to_owned), Box::new(Arc::new(table)))
    };
    conform(&origin, &rules.name, Table::all(&rules).map(seating).collect())
}

/// A seating's name, if it has one, and the game as it is played there.
type Seating = (Option<String>, Box<dyn AnyGame>);

fn conform(origin: &str, game: &str, tables: Vec<Seating>) -> Result<Answer, Failure> {
    let count = tables.len();
    let (mut seatings, mut matches) = (Vec::new(), 0);
    for (name, table) in tables {
        let trial = table.conform(1, POSITIONS / count).map_err(|breach| {
            let cause = format!("with {} players, {breach}", table.seat_count());
            Diagnostic::new(
                origin,
                cause,
                "this is a fault in Ridotto: please report it with the file",
            )
        })?;
        matches += trial.matches;
        seatings.push(json!({
            "players": table.seat_count(),
            "name": name,
            "matches": trial.matches,
            "positions": trial.positions,
        }));
    }
    let played = if matches == 1 {
        "1 random match".to_owned()
    } else {
        format!("{matches} random matches")
    };
    Ok(Answer {
        text: format!(
            "No faults in {}: {}. In {played}, play ended, replayed and kept its secrets.\n",
            printable(game),
            several(count, "seating"),
        ),
        json: json!({ "format": FORMAT, "game": game, "seatings": seatings, "faults": [] }).into(),
        is_complete: true,
    })
}
