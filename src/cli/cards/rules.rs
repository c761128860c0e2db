//! `ridotto rules`

use super::{Answer, FORMAT, Failure};
use crate::cli::print::table::table;
use ridotto_catalog::games::{self, CARD_GAMES};
use ridotto_rules::Section;
use ridotto_syntax::Report;
use ridotto_syntax::wording::printable;
use ridotto_tricks::Table;
use serde_json::json;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A shipped card game, or a rule file's path [default: list the shipped ones]
    game: Option<String>,
    /// How many play [default: the first seating's]
    #[arg(long, value_name = "N", requires = "game")]
    players: Option<usize>,
    /// The seating's name, where the rule file has several for as many players
    #[arg(long, value_name = "NAME", requires = "game")]
    seating: Option<String>,
}

pub(super) fn execute(Arguments { game, players, seating }: Arguments) -> Result<Answer, Failure> {
    let Some(game) = game else { return Ok(list()?) };
    let rules = games::parse(&game, &games::rules_text(&game, Path::new(""))?)?.check()?;
    let sections = Table::seated(&rules, players, seating.as_deref())?.in_words();
    let lines = [rules.name.clone()].into_iter().chain(lines(&sections));
    let json = json!({ "format": FORMAT, "game": rules.name, "rules": sections });
    Ok(Answer {
        text: lines.map(|line| printable(&line) + "\n").collect(),
        json: json.into(),
        is_complete: true,
    })
}

pub(super) fn lines(sections: &[Section]) -> Vec<String> {
    let lines = |Section { title, paragraphs }: &Section| {
        [
            vec![String::new(), (*title).to_owned()],
            paragraphs.iter().map(|it| format!("  {it}")).collect(),
        ]
        .concat()
    };
    sections.iter().flat_map(lines).collect()
}

fn list() -> Result<Answer, Report> {
    let (mut rows, mut all) = (Vec::new(), Vec::new());
    for (name, text) in CARD_GAMES {
        let rules = games::parse(name, text)?.check()?;
        let players = BTreeSet::from_iter(rules.seatings().map(|(players, _)| players));
        let traits = Table::seated(&rules, None, None)?.traits();
        rows.push([
            name.to_owned(),
            Vec::from_iter(players.iter().map(usize::to_string)).join(", "),
            traits.join(", "),
        ]);
        all.push(json!({ "name": name, "title": rules.name, "about": rules.about, "players": players, "traits": traits }));
    }
    let text = table(["Game", "Players", "Kind"], 3, rows)
        + "\nRead one with `ridotto rules GAME`, and play it with `ridotto play GAME`.\n";
    Ok(Answer { text, json: json!({ "format": FORMAT, "games": all }).into(), is_complete: true })
}
