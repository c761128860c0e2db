//! Tells a label for totals from the name of a machine, which may be "Total Eclipse".

use std::collections::HashSet;
use std::sync::LazyLock;

const TOTALS: &str = "total totals subtotal subtotals totaux totale totali totaal eindtotaal \
    subtotaal totalt totales totais summe zwischensumme gesamt gesamtsumme gesamtergebnis ergebnis \
    insgesamt summa totalsumma delsumma hovedtotal totalsum yhteensä suma razem ogółem celkem \
    součet spolu skupaj ukupno összesen végösszeg toplam σύνολο итого итог всего разом statewide \
    合计 总计 小计 合計 總計 総計 小計 합계 총계";
/// These could as well be a player's surname or grade, and need not be a sum.
const SUMMARIES: &str =
    "sum average avg mean median ytd fytd durchschnitt mittelwert moyenne promedio gemiddelde";
/// Under a total, these are more of its kind.
const STATISTICS: &str = "max maximum min minimum count stdev highest lowest anzahl";
const EVERYTHING: &str = "all overall combined alle tous toutes todos todas tutti";
const PLANS: &str = "budget forecast";
/// A printed list repeats its sum so far at the foot and the head of each page.
const CARRIED: &str = "forward fwd übertrag";
/// With these, a total reaches further back than the rows above it.
const WIDER: &str =
    "ytd fytd date lifetime cumulative inception prior previous last budget average";
/// Words that lead on to what was added up.
const LINKS: &str = "for of all by per across général general generale geral complessivo fy fiscal";
/// What totals are taken over, in the singular.
const SCOPES: &str = "door entrance gate machine slot egm asset unit table game player patron \
    rating session bank pit zone area section location site floor casino property hour shift day \
    daily week weekly month monthly quarter year period today row record report";

/// Every cell of every row is tried, and nearly all have none of these words.
static MARKS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    [TOTALS, SUMMARIES, EVERYTHING, PLANS, CARRIED]
        .into_iter()
        .flat_map(|list| list.split(' '))
        .collect()
});

/// What a label says that its row is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Summary {
    /// The sum of other rows.
    Total,
    /// An average, or a sum of more than the file holds.
    Unchecked,
    /// Such as "Total North", which may be a name.
    Perhaps,
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// `word` is in lower case.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_scope(word: &str) -> bool {
    is_among(word.strip_suffix('s').unwrap_or(word), SCOPES)
}

/// Whether any word speaks of totals, which is enough in a row that is no sound record.
pub(crate) fn is_mentioned(text: &str) -> bool {
    let speaks = |word| is_among(word, TOTALS) || is_among(word, SUMMARIES);
    text.len() < 40 && words(&text.to_lowercase()).any(speaks)
}

/// Whether one of the `marks` ends the text, or leads on to what it covers.
fn is_marked(text: &str, marks: &str) -> bool {
    let mut rest = words(text).skip_while(|word| !is_among(word, marks));
    let says_of_what = |next: &str| {
        is_among(next, LINKS) || is_scope(next) || next.starts_with(|c: char| c.is_ascii_digit())
    };
    rest.next().is_some() && rest.next().is_none_or(says_of_what)
        || text.split_once([':', '(']).is_some_and(|(start, _)| is_among(start.trim(), marks))
}

pub(crate) fn is_statistic(text: &str) -> bool {
    is_among(text.to_lowercase().trim_end_matches(['.', ':']), STATISTICS)
}

/// Whether it names a quarter, a half or a fiscal year, which sums the months around it.
pub(crate) fn is_long_period(text: &str) -> bool {
    words(&text.to_lowercase()).any(|word| is_among(word, "q1 q2 q3 q4 h1 h2 quarter qtr fy"))
}

pub(crate) fn is_total(text: &str) -> bool {
    Summary::of(text, Place::Elsewhere, false).is_some() && is_marked(&text.to_lowercase(), TOTALS)
}

/// Where a cell stands in its row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// In a column of dates or names.
    Key,
    /// In the first column, which is not one of those.
    First,
    Elsewhere,
}

impl Summary {
    /// `is_level` says that its row counts people present.
    pub(crate) fn of(text: &str, place: Place, is_level: bool) -> Option<Self> {
        if text.len() > 60 || !text.contains(char::is_alphabetic) {
            return None;
        }
        let text = &*text.to_lowercase();
        words(text).find(|word| MARKS.contains(word))?;
        let mut all = words(text).filter(|word| word.parse::<u32>().is_err());
        // "All doors", and not "All Aboard". A head count of "All" is of everybody inside, which
        // is more than its other rows hold.
        let is_everything = all.next().is_some_and(|word| is_among(word, EVERYTHING))
            && all.next().map_or(!is_level, is_scope);
        if is_marked(text, TOTALS) || place != Place::Elsewhere && is_everything {
            let is_wider = is_level || words(text).any(|word| is_among(word, WIDER));
            Some(if is_wider { Self::Unchecked } else { Self::Total })
        } else if text == "übertrag"
            || ["carried f", "brought f"].iter().any(|start| text.starts_with(start))
        {
            Some(Self::Unchecked)
        } else if is_everything || place == Place::Key && text.ends_with(" sum") {
            Some(Self::Perhaps)
        } else if place == Place::Key && is_marked(text, SUMMARIES)
            || is_among(text, PLANS)
            || place == Place::First && is_among(text.trim_end_matches(':'), SUMMARIES)
        {
            Some(Self::Unchecked)
        } else {
            let starts_so = words(text).next().is_some_and(|first| {
                is_among(first, TOTALS) || !is_level && is_among(first, EVERYTHING)
            });
            (place == Place::Key && starts_so).then_some(Self::Perhaps)
        }
    }
}
