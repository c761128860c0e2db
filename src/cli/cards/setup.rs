//! From a command's arguments, or a file, to a game and its record.

use ridotto_catalog::games::{self, Opened};
use ridotto_catalog::text_file;
use ridotto_syntax::Report;
use ridotto_turns::Record;
use std::path::Path;

#[derive(clap::Args)]
pub(super) struct GameChoice {
    /// briscola, hearts, marafone, rovescino, tressette, whist, or a rule file's path
    game: String,
    /// The seating's name, where the rule file has several for as many players
    #[arg(long, value_name = "NAME")]
    seating: Option<String>,
}

impl GameChoice {
    /// The game, and the record of a match that has not begun.
    pub(super) fn open(&self, players: Option<usize>) -> Result<(Opened, Record), Report> {
        let options = self.seating.iter().map(|name| ("seating".to_owned(), name.as_str().into()));
        let mut record = Record {
            game: self.game.clone(),
            players,
            options: options.collect(),
            ..Record::default()
        };
        games::fetch_rules(&mut record, Path::new(""))?;
        Ok((games::open(&mut record)?, record))
    }

    /// Whether a record is of this game, by its name or by its rules.
    pub(super) fn is_that_of(&self, record: &Record) -> bool {
        record.game.eq_ignore_ascii_case(&self.game)
            || games::rules_text(&self.game, Path::new(""))
                .is_ok_and(|text| record.rules == Some(text))
    }
}

/// The record in a file, and its game.
pub(super) fn open_record(path: &Path) -> Result<(Opened, Record), Report> {
    let text = text_file::read(path, Record::MOST_BYTES).map_err(|mut fault| {
        "give the path of a record, such as `play --record` writes".clone_into(&mut fault.remedy);
        fault
    })?;
    let mut record = Record::parse(&path.display().to_string(), &text)?;
    // A rule file is looked for beside the record, and then from the working folder.
    let beside = path.parent().filter(|folder| folder.join(&record.game).is_file());
    games::fetch_rules(&mut record, beside.unwrap_or(Path::new("")))?;
    Ok((games::open(&mut record)?, record))
}
