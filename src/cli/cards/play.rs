//! `ridotto play`

use super::console::Console;
use super::picture::standings;
use super::setup::{GameChoice, open_record};
use super::sitting::{Player, Sitting};
use super::{Answer, Failure, replay};
use ridotto_catalog::games::Opened;
use ridotto_syntax::Diagnostic;
use ridotto_turns::{Bot, Record, Recording};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    game: GameChoice,
    /// Who sits where: human, random, greedy, search or search:N [default: human, then search]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', value_parser = player)]
    seats: Vec<Player>,
    /// Decides the deals and the bots' luck [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the match here as it goes, or resume the unfinished one that is here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[arg(from_global)]
    json: bool,
}

fn player(name: &str) -> Result<Player, String> {
    if name.trim().eq_ignore_ascii_case("human") {
        return Ok(Player::Human);
    }
    name.parse().map(Player::Bot).map_err(|fault| fault + " (a person is `human`)")
}

pub(super) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let (opened, mut record) = open(&arguments)?;
    let fresh = || arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let seed = *record.seed.get_or_insert_with(fresh);
    let mut players = arguments.seats;
    if players.is_empty() {
        players.push(Player::Human);
        players.resize(opened.game.seat_count(), Player::Bot(Bot::Search(None)));
    }

    let origin = arguments.record.as_deref().unwrap_or(Path::new("")).display().to_string();
    let (is_new, mut steps) = (record.moves.is_empty(), Vec::new());
    let recording = Recording::replay(&origin, &*opened.game, record, |step| {
        steps.extend(is_new.then_some(step))
    })?;
    if recording.table().result().is_some() {
        let remedy = "see it with `ridotto replay`, and give a new match another file";
        return Err(Diagnostic::new(&origin, "this match is finished", remedy).into());
    }
    let console = Console::new(arguments.json);
    let sitting = Sitting::new(opened, recording, players, seed, console, arguments.record);
    let recording = sitting.play(&steps)?;

    let (table, record) = (recording.table(), recording.record());
    let mut json = replay::summary(&record.game, table);
    json["seed"] = seed.to_string().into();
    Ok(Answer {
        text: format!("{} The seed was {seed}.\n", standings(table)),
        json: json.into(),
        is_complete: true,
    })
}

/// A new match, or the saved one if it is the match that was asked for.
fn open(arguments: &Arguments) -> Result<(Opened, Record), Failure> {
    let players = Some(arguments.seats.len()).filter(|&count| count > 0);
    let is_saved = |path: &&Path| path.metadata().is_ok_and(|file| file.len() > 0);
    let Some(path) = arguments.record.as_deref().filter(is_saved) else {
        return Ok(arguments.game.open(players)?);
    };
    let (opened, saved) = open_record(path)?;
    let difference = if !arguments.game.is_that_of(&saved) {
        "another game"
    } else if !arguments.game.has_options_of(&saved)? {
        "other options"
    } else if players.is_some() && players != saved.players {
        "another number of seats"
    } else if arguments.seed.zip(saved.seed).is_some_and(|(asked, saved)| asked != saved) {
        "another seed"
    } else {
        return Ok((opened, saved));
    };
    let (cause, remedy) = (
        format!("this record is of a match with {difference}"),
        "resume it as it began, or give a new match another file",
    );
    Err(Diagnostic::new(&path.display().to_string(), cause, remedy).into())
}
