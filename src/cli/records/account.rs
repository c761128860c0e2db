//! A fit, told for people.

use super::inspect::headline;
use super::reading::bullets;
use crate::cli::print::table::{NONE, table, whole};
use ridotto_fit::{Backtest, Change, Fit, Match};
use ridotto_import::Inspection;
use ridotto_syntax::wording::{grouped, printable, quoted};
use serde_json::Value;

/// `name` is that of the file written.
pub(super) fn describe(fit: &Fit, name: &str) -> String {
    let mut text: String = fit.records.iter().map(records).collect();
    text += &bullets("Names (--map THEIRS=OURS ties them otherwise)", fit.matches.iter().map(tie));
    text += if fit.changes.is_empty() { "\nNothing was changed.\n" } else { "\nChanges\n" };
    for alike in fit.changes.chunk_by(|a, b| a.evidence == b.evidence) {
        text += &format!("- {}\n", printable(&alike[0].evidence));
        text.extend(alike.iter().map(change));
    }
    text += &bullets("What the records could not tell", &fit.unknowns);
    if !fit.backtest.is_empty() {
        let header =
            ["Back-test", "From", "Points", "Recorded", "Error: fitted", "unfitted", "last week"];
        text += &format!(
            "\n{}The last three are mean errors on records that the fit scored here had not seen, so lower is\n\
             better. \"Last week\" repeats the same hour or day of the week before. The file uses every record.\n",
            table(header, 2, fit.backtest.iter().map(scores))
        );
    }
    text + &format!("\nWrote {name}. Next, run: ridotto forecast {name}\n")
}

fn records(read: &Inspection) -> String {
    let column = |(ours, theirs): (&String, &Value)| {
        format!("{ours} = {}", theirs.as_str().unwrap_or_default())
    };
    let columns = read.columns.iter().map(column).collect::<Vec<_>>().join(", ");
    let lines = [&columns].into_iter().chain(&read.warnings);
    headline(read)
        + "\n"
        + &lines.map(|line| format!("- {}\n", printable(line))).collect::<String>()
}

fn tie(Match { kind, theirs, ours, by }: &Match) -> String {
    const SHOWN: usize = 6;
    let listed = |names: &[String]| {
        let shown =
            names.iter().take(SHOWN).map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
        match names.len().saturating_sub(SHOWN) {
            0 => shown,
            more => format!("{shown} and {} more", whole(more as f64)),
        }
    };
    let theirs = if theirs.is_empty() { "rows with no name".to_owned() } else { listed(theirs) };
    match ours.as_slice() {
        [] => format!("{}: {theirs} left out ({by})", kind.name()),
        [all] if all == "all" => format!("{}: {theirs} taken for everybody inside", kind.name()),
        _ => format!("{}: {theirs} taken for {} (by {by})", kind.name(), listed(ours)),
    }
}

/// A key with its old and new value. Of a table, only the entries that differ.
fn change(Change { key, from, to, .. }: &Change) -> String {
    const LONGEST: usize = 40;
    let shown = |value: &Value| {
        let text = match value {
            Value::Null => "none".to_owned(),
            Value::String(text) => text.replace("\n  ", ""),
            other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
        };
        text.char_indices()
            .nth(LONGEST)
            .map_or(text.clone(), |(cut, _)| format!("{}…", &text[..cut]))
    };
    let entries = to.as_object().into_iter().flatten().filter(|&(name, new)| from[name] != *new);
    let entry = |(name, new): (&String, &Value)| {
        format!(
            "{name} {} → {}",
            shown(if from.is_object() { &from[name] } else { from }),
            shown(new)
        )
    };
    let values = match to {
        Value::Object(_) => entries.map(entry).collect::<Vec<_>>().join(", "),
        _ => format!("{} → {}", shown(from), shown(to)),
    };
    format!("    {}\n", printable(&format!("{key}: {values}")))
}

fn scores(test: &Backtest) -> [String; 7] {
    let figure = |value: f64| match test.measure.starts_with("hold") {
        true => grouped(value * 100.0, 2) + "%",
        false => grouped(value, if test.recorded < 100.0 { 2 } else { 0 }),
    };
    [
        test.measure.clone(),
        test.from.clone(),
        whole(test.points as f64),
        figure(test.recorded),
        figure(test.fitted),
        figure(test.unfitted),
        test.same_hour_last_week.map_or(NONE.to_owned(), figure),
    ]
}
