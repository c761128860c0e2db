//! Tells a label for totals from the name of a machine, which may be "Total Eclipse".

use super::entry::Entry;
use super::layout::Layout;
use super::lexicon::{RecordKind, Role};
use super::row::Row;

const TOTALS: [&str; 8] =
    ["total", "totals", "subtotal", "subtotals", "summe", "gesamt", "totaal", "totale"];
/// These could as well be a player's surname or grade.
const SUMMARIES: [&str; 3] = ["sum", "average", "avg"];
/// Words that lead on to what was added up.
const LINKS: [&str; 7] = ["for", "of", "all", "by", "per", "across", "général"];
/// What totals are taken over, in the singular.
const SCOPES: &str = "door entrance gate machine slot egm asset unit table game player patron \
    rating session bank pit zone area section location site floor casino property hour shift day \
    daily week weekly month monthly year period today row record report";

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_scope(word: &str) -> bool {
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    SCOPES.split(' ').any(|scope| scope.eq_ignore_ascii_case(singular))
}

/// Whether any word speaks of totals, which is enough in a row that is no sound record.
pub(super) fn is_mentioned(row: &Row) -> bool {
    let mut all = row.texts().filter(|text| text.len() < 40).flat_map(words);
    all.any(|word| is_among(word, &TOTALS) || is_among(word, &SUMMARIES))
}

/// Whether one of the `marks` ends the text, or leads on to what it covers.
fn is_marked(text: &str, marks: &[&str]) -> bool {
    let mut rest = words(text).skip_while(|word| !is_among(word, marks));
    let says_of_what = |next: &str| {
        is_among(next, &LINKS) || is_scope(next) || next.starts_with(|c: char| c.is_ascii_digit())
    };
    rest.next().is_some() && rest.next().is_none_or(says_of_what)
        || text.split_once([':', '(']).is_some_and(|(start, _)| is_among(start.trim(), marks))
}

/// Such as "All doors", and not "All Aboard".
fn is_everything(text: &str, kind: RecordKind) -> bool {
    let mut rest = words(text).filter(|word| word.parse::<u32>().is_err());
    rest.next().is_some_and(|first| is_among(first, &["all", "overall", "combined"]))
        // A head count of "All" is of everybody inside, which is more than its other rows hold.
        && rest.next().map_or(kind != RecordKind::HeadCounts, is_scope)
}

/// The cell that marks a row as totals.
pub(super) fn label<'r>(layout: &Layout, row: &'r Row) -> Option<&'r str> {
    let is_label = |&(column, text): &(usize, &str)| {
        if text.len() > 60 || !text.contains(char::is_alphabetic) {
            return false;
        }
        let is_name = [Role::Date, Role::Time, Role::Name, Role::Game]
            .into_iter()
            .any(|role| layout.column(role) == Some(column));
        let is_foremost = is_name || column == 0;
        layout.sole_label.as_deref().is_none_or(|sole| !sole.eq_ignore_ascii_case(text))
            && (is_marked(text, &TOTALS)
                || is_foremost && is_everything(text, layout.kind)
                || is_name && is_marked(text, &SUMMARIES)
                || is_foremost && is_among(text.trim_end_matches(':'), &SUMMARIES))
    };
    row.texts().enumerate().find(is_label).map(|(_, text)| text)
}

/// Watches for totals whose label, such as "Total North", could be a name.
#[derive(Default)]
pub(super) struct RunningSum(f64);

impl RunningSum {
    /// Whether a record has such a name, and the sum of the records since the last one that had.
    pub(super) fn is_met_by(&mut self, entry: &Entry, kind: RecordKind) -> bool {
        let figure = entry.figure(kind.essential().unwrap_or(Role::Minutes)).unwrap_or(0.0);
        if words(entry.name).next().is_some_and(|first| is_among(first, &TOTALS)) {
            return (std::mem::take(&mut self.0) - figure).abs() < 0.005 && figure > 0.0;
        }
        self.0 += figure;
        false
    }
}
