//! `ridotto replay`

use super::picture::{self, describe, standings};
use super::setup::open_record;
use super::{Answer, FORMAT, Failure};
use ridotto_syntax::wording::printable;
use ridotto_turns::{Input, Match, Recording, Step};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A match's record, such as `play --record` writes
    record: PathBuf,
}

pub(super) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let (opened, record) = open_record(&arguments.record)?;
    let picture = picture::of(opened.kind);
    let (mut lines, mut steps) = (Vec::new(), Vec::new());
    let origin = arguments.record.display().to_string();
    let recording = Recording::replay(&origin, &*opened.game, record, |step| {
        let mut number = String::new();
        if let Some(entry) = entry(&step) {
            steps.push(entry);
            number = format!("{}.", steps.len());
        }
        for line in step.notices.iter().filter_map(|notice| describe(picture, &notice.event)) {
            lines.push(format!("{:>5} {}\n", std::mem::take(&mut number), printable(&line)));
        }
    })?;
    let mut json = summary(&recording.record().game, recording.table());
    json["steps"] = steps.into();
    Ok(Answer {
        text: format!("{}\n{}\n", lines.concat(), standings(recording.table())),
        json: json.into(),
        is_complete: true,
    })
}

/// How a match stands, for programs.
pub(super) fn summary(game: &str, table: &dyn Match) -> Value {
    let result = table.result();
    json!({
        "format": FORMAT,
        "game": game,
        "finished": result.is_some(),
        "scores": table.standings().scores,
        "winners": result.map(|outcome| outcome.winners).unwrap_or_default(),
        "to_act": table.to_act(),
    })
}

fn entry(Step { input, legal, .. }: &Step) -> Option<Value> {
    let mut entry = json!({ "seat": input.seat()?, "legal": legal, "move": null });
    match input {
        Input::Move { action, .. } => entry["move"] = action.clone(),
        Input::Timeout { moves, .. } => entry["timeout"] = moves.clone().into(),
        Input::Forfeit { .. } | Input::Deal { .. } => entry["forfeit"] = true.into(),
    }
    Some(entry)
}
