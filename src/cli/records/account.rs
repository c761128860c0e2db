//! A fit, told for people in one screen.

use super::inspect::headline;
use super::reading::bullets;
use crate::cli::print::table::{paragraphs, with_notes};
use ridotto_fit::report::shown;
use ridotto_fit::{Change, Fit, Match};
use ridotto_report::words::several;
use ridotto_syntax::wording::printable;

/// More changes than this are left to the report.
const MOST_CHANGES: usize = 12;

/// `name` is that of the file written.
pub(super) fn describe(fit: &Fit, name: &str) -> String {
    let mut text = paragraphs(&[fit.headline()]) + &bullets("What it missed", &fit.misses);
    for table in
        [fit.checks_table(), fit.backtest_table()].into_iter().filter(|it| !it.rows.is_empty())
    {
        text += &format!("\n{}", with_notes(table));
    }
    let files = fit
        .records
        .iter()
        .flat_map(|file| [headline(file)].into_iter().chain(file.warnings.clone()));
    let guesses = fit.matches.iter().filter(|found| !["name", "--map"].contains(&found.by));
    text += &bullets(
        "Read (--map THEIRS=OURS ties names otherwise)",
        files.chain(guesses.map(Match::in_words)),
    );
    let more = fit.changes.len().saturating_sub(MOST_CHANGES);
    let rest = (more > 0).then(|| {
        format!("{}, which --report lists with the evidence for each", several(more, "more change"))
    });
    text += &bullets("Changes", fit.changes.iter().take(MOST_CHANGES).map(change).chain(rest));
    let unknowns = fit.unknowns.iter().filter(|note| !fit.misses.contains(note));
    text += &bullets("What the records could not tell", unknowns);
    let name = printable(name);
    match fit.misses.is_empty() {
        true => text + &format!("\nWrote {name}. Next, run: ridotto forecast {name}\n"),
        false => {
            text + &format!(
                "\nWrote {name}, with those misses. Mend them there, and fit it again.\n"
            )
        }
    }
}

fn change(Change { key, from, to, .. }: &Change) -> String {
    if from.is_null() && to.is_object() {
        format!("{key} is new")
    } else {
        format!("{key}: {} → {}", shown(from), shown(to))
    }
}
