//! Finds turn-based games: the shipped ones by name, and users' rule files by path.

use crate::text_file;
use ridotto_battleship::Battleship;
use ridotto_rules::{Draft, MOST_BYTES, Section};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Diagnostic, Document, Report};
use ridotto_tricks::Table;
use ridotto_turns::{AnyGame, Record};
use std::path::Path;
use std::sync::Arc;

macro_rules! shipped {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../../games/", $name, ".toml")))),*]
    };
}

/// The shipped card games: each one's name and rule file.
pub const CARD_GAMES: [(&str, &str); 27] = shipped![
    "500",
    "belote",
    "bid-whist",
    "black-maria",
    "bridge",
    "briscola",
    "briscola-chiamata",
    "callbreak",
    "coinche",
    "euchre",
    "german-whist",
    "hearts",
    "marafone",
    "nap",
    "oh-hell",
    "pitch",
    "rovescino",
    "schafkopf",
    "sheepshead",
    "skat",
    "solo-whist",
    "spades",
    "sueca",
    "tarneeb",
    "tressette",
    "whist",
    "wizard"
];

/// The kinds of game, each of which has its own moves and views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A trick-taking game from a rule file.
    Cards,
    /// Battleship, on any board and with any fleet.
    Battleship,
}

/// A game that is ready for matches.
pub struct Opened {
    /// Which kind it is.
    pub kind: Kind,
    /// The game itself.
    pub game: Box<dyn AnyGame>,
    /// No match of it has more deals, moves and timeouts than this.
    pub most_inputs: u64,
    /// The bytes in the longest name that a move can need, if the rules choose their own names.
    pub longest_name: usize,
    /// Its rules in plain words, if it is from a rule file.
    pub in_words: Vec<Section>,
}

/// Whether a game's name is Battleship's.
pub fn is_battleship(name: &str) -> bool {
    name.eq_ignore_ascii_case(Battleship::NAME)
}

/// A shipped card game's rule file.
pub fn shipped(name: &str) -> Result<&'static str, Diagnostic> {
    let found = CARD_GAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, text)| text).ok_or_else(|| {
        let names = CARD_GAMES.map(|(name, _)| name);
        if is_battleship(name) {
            return Diagnostic::new(name, "Battleship is not a card game", suggest(name, names));
        }
        let remedy = suggest(name, names.into_iter().chain([Battleship::NAME]));
        Diagnostic::new(name, format!("there is no game named {}", quoted(name)), remedy)
    })
}

/// The rule file of a shipped game, or else the one at that path from `folder`.
pub fn rules_text(game: &str, folder: &Path) -> Result<String, Diagnostic> {
    let path = folder.join(game);
    match shipped(game) {
        Ok(text) => Ok(text.to_owned()),
        Err(mut unknown) if !path.exists() && !game.contains(['.', '/', '\\']) => {
            unknown.remedy = text_file::with_ending(&path).unwrap_or(unknown.remedy);
            Err(unknown)
        }
        Err(_) => text_file::read(&path, MOST_BYTES).map_err(for_rule_file),
    }
}

/// The rules in some text, not yet checked. `origin` is what their faults will call them.
pub fn parse(origin: &str, text: &str) -> Result<Draft, Report> {
    text_file::check_size(origin, text.len(), MOST_BYTES).map_err(for_rule_file)?;
    let document = Document::parse(origin, text)?;
    if document.root["floor"].is_object() && !Draft::is_rule_file(&document) {
        let cause = "this is a casino's scenario, and not a rule file";
        let remedy = "give it to `ridotto forecast`, or name a card game, such as briscola";
        return Err(Diagnostic::new(origin, cause, remedy).into());
    }
    Ok(Draft::new(document))
}

/// The same fault, without advice that is meant for scenarios.
fn for_rule_file(mut fault: Diagnostic) -> Diagnostic {
    fault.remedy =
        "give the path of a rule file in plain text, or a shipped game's name".to_owned();
    fault
}

/// Puts into a record the rule file that it names by a path from `folder`.
pub fn fetch_rules(record: &mut Record, folder: &Path) -> Result<(), Diagnostic> {
    if record.rules.is_none() && !is_battleship(&record.game) {
        record.rules = Some(rules_text(&record.game, folder)?);
    }
    Ok(())
}

/// Opens the game that a record names or holds, and fills in the record's `rules`, `players` and
/// `options` so that it depends on nothing outside it. No file is read.
pub fn open(record: &mut Record) -> Result<Opened, Report> {
    if record.rules.is_none() && is_battleship(&record.game) {
        return Ok(open_battleship(record)?);
    }
    open_cards(record)
}

fn open_battleship(record: &mut Record) -> Result<Opened, Diagnostic> {
    let game = Arc::new(Battleship::new(&record.options)?);
    let seats = game.seat_count();
    if let Some(players) = record.players.filter(|&players| players != seats) {
        let cause = format!("Battleship is for {seats} players, not {players}");
        return Err(Diagnostic::new(Battleship::NAME, cause, format!("give {seats} seats")));
    }
    Battleship::NAME.clone_into(&mut record.game);
    (record.players, record.options) = (Some(seats), game.options());
    let most_inputs = game.most_inputs();
    Ok(Opened {
        kind: Kind::Battleship,
        game: Box::new(game),
        most_inputs,
        longest_name: 0,
        in_words: Vec::new(),
    })
}

fn open_cards(record: &mut Record) -> Result<Opened, Report> {
    const SEATING: &str = "seating";
    let origin = if record.game.is_empty() { "the rules" } else { &record.game };
    let text = match &record.rules {
        Some(text) => text,
        None => record.rules.insert(shipped(&record.game)?.to_owned()),
    };
    let rules = parse(origin, text)?.check()?;
    if let Some((key, value)) =
        record.options.iter().find(|(key, value)| *key != SEATING || !value.is_string())
    {
        let cause = format!("the option {} cannot be {}", quoted(key), quoted(&value.to_string()));
        return Err(Diagnostic::new(
            origin,
            cause,
            "a card game's one option is `seating`, a name",
        )
        .into());
    }
    let table = Table::seated(
        &rules,
        record.players,
        record.options.get(SEATING).and_then(|name| name.as_str()),
    )?;
    record.players = Some(table.players());
    record.options.extend(table.seating_name().map(|name| (SEATING.to_owned(), name.into())));
    let (most_inputs, longest_name) = (table.most_inputs(), table.longest_name());
    let in_words = table.in_words();
    Ok(Opened {
        kind: Kind::Cards,
        game: Box::new(Arc::new(table)),
        most_inputs,
        longest_name,
        in_words,
    })
}
