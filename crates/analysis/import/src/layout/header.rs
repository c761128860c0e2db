//! One column's header: its words, its unit, and how like a usual name it is.

use super::lexicon::Role::{self, Arrivals, FreePlay, Hold, Time, Win};
use super::lexicon::names_an_area;
use crate::cell::number::narrowed;

/// Words that leave a header's meaning as it is.
const FILLERS: [&str; 33] = [
    "total", "session", "this", "the", "of", "amount", "amt", "dollars", "usd", "eur", "gbp",
    "number", "num", "no", "nr", "id", "name", "code", "exact", "hourly", "sum", "meter", "actual",
    "euro", "euros", "summe", "von", "somme", "suma", "de", "d", "en", "x",
];
/// Words that give the size of a figure's unit.
const SCALES: [(&[&str], f64); 3] = [
    (&["cents", "pence", "pennies"], 0.01),
    (
        &[
            "000",
            "000s",
            "thousand",
            "thousands",
            "tsd",
            "tausend",
            "teur",
            "keur",
            "kusd",
            "tchf",
            "milliers",
            "miles",
            "migliaia",
            "milhares",
            "tkr",
            "千円",
            "千元",
        ],
        1e3,
    ),
    (
        &[
            "million",
            "millions",
            "mio",
            "mn",
            "millionen",
            "millones",
            "milioni",
            "meur",
            "musd",
            "msek",
            "mkr",
        ],
        1e6,
    ),
];

fn scale_of(word: &str) -> Option<f64> {
    SCALES.iter().find(|(words, _)| words.contains(&word)).map(|&(_, scale)| scale)
}

/// Leaves a unit such as `(k)`, `x 1,000` or `in thousands` as one word of [`SCALES`].
fn spell_out_scale(words: &mut Vec<String>, text: &str) {
    let codes = ["eur", "usd", "gbp", "chf", "sek", "nok", "dkk"];
    let has_code = words.len() > 2 && words.pop_if(|last| codes.contains(&&**last)).is_some();
    let has_currency = has_code || text.contains(['$', '€', '£']);
    let is_bound = text.contains(['<', '>', '+'])
        || words.iter().any(|word| ["over", "above", "under", "below", "than"].contains(&&**word));
    let own: Vec<_> = words.iter().map(String::as_str).collect();
    // A lone letter is a unit only where it is set off as one: `Visitors (M)` may be men.
    let (length, scale) = match own[..] {
        [_, .., "k"] if has_currency || text.ends_with(')') || text.ends_with("_k") => {
            (1, "thousands")
        }
        [_, .., "t"] if has_currency => (1, "thousands"),
        [_, .., "m" | "mm"] if has_currency => (1, "millions"),
        [_, .., "1" | "x1", "000" | "000s"] if !is_bound => (2, "thousands"),
        [_, .., "1000" | "1000s" | "x1000"] if !is_bound => (1, "thousands"),
        _ => (0, ""),
    };
    if length > 0 {
        words.splice(words.len() - length.., [scale.to_owned()]);
    }
    let is_preposition = |three: &[String]| {
        let ends_a_name = ["coin", "buy", "cash", "chips", "credits", "count", "people"];
        three[1] == "in" && scale_of(&three[2]).is_some() && !ends_a_name.contains(&&*three[0])
    };
    if let Some(before) = words.windows(3).position(is_preposition) {
        words.remove(before + 1);
    }
}

/// Words that make a figure a rate or a comparison, or the opposite of what it seems.
const QUALIFIERS: [&str; 31] = [
    "per",
    "pct",
    "percent",
    "percentage",
    "rate",
    "ratio",
    "avg",
    "average",
    "mean",
    "max",
    "cumulative",
    "lifetime",
    "prior",
    "previous",
    "ytd",
    "forecast",
    "budget",
    "target",
    "plan",
    "variance",
    "change",
    "growth",
    "share",
    "last",
    "ly",
    "mtd",
    "fytd",
    "tax",
    "taxable",
    "distribution",
    "out",
];

/// A header as lower-case words, whether they were parted by spaces, signs or capitals.
pub(crate) struct Header {
    words: Vec<String>,
    /// The words run together.
    joined: String,
    /// Likewise, without fillers and scales.
    meaning: String,
    /// Likewise, without a footnote's number or words such as "slot" that say whose figure it is.
    figure: String,
    /// Each run of up to three such words, run together.
    parts: Vec<String>,
}

/// How well a header fits a role. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness {
    /// Whether the header says more than the usual name does.
    pub(super) is_part: bool,
    /// The usual name's place in its list.
    pub(super) rank: usize,
}

impl Header {
    pub(crate) fn new(text: &str) -> Self {
        let mut spaced = String::new();
        let (mut follows_lower_case, mut letters) = (false, 0);
        for letter in narrowed(text).replace("(in ", "(").replace("0's", "0s").chars() {
            // A footnote's number may be set right against a word.
            if letter.is_uppercase() && follows_lower_case || letter.is_numeric() && letters > 2 {
                spaced.push(' ');
            }
            follows_lower_case = letter.is_lowercase();
            letters = if letter.is_alphabetic() { letters + 1 } else { 0 };
            match letter {
                '%' => spaced += " pct ",
                '¢' => spaced += " cents ",
                _ if letter.is_alphabetic() || letter.is_ascii_digit() => {
                    spaced.extend(letter.to_lowercase())
                }
                _ => spaced.push(' '),
            }
        }
        // A count for each hour is what an hourly row holds anyway.
        let is_a_pace = ["bets", "hands", "decisions"].iter().any(|word| spaced.contains(word));
        let spaced = spaced.replace("per hour", if is_a_pace { "per" } else { "" });
        let mut words: Vec<_> = spaced.split_whitespace().map(str::to_owned).collect();
        spell_out_scale(&mut words, text);
        Self::of_words(words)
    }

    /// Every cell near the top is tried against every usual name, so the joining is done once.
    fn of_words(words: Vec<String>) -> Self {
        let means_something = |word: &&str| !FILLERS.contains(word) && scale_of(word).is_none();
        let kept: Vec<_> = words.iter().map(String::as_str).filter(means_something).collect();
        let parts = (1..=3).flat_map(|length| kept.windows(length)).map(<[_]>::concat).collect();
        let is_footnote = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
        let is_at_tables = kept.iter().any(|word| word.starts_with("table"));
        let says_whose =
            |word: &str| names_an_area(word) || is_at_tables && word.starts_with("game");
        let figure = kept.iter().copied().filter(|word| !is_footnote(word) && !says_whose(word));
        Self {
            joined: words.concat(),
            meaning: kept.concat(),
            figure: figure.collect(),
            parts,
            words,
        }
    }

    /// What it says that its figures are in, as in `Coin in ($000)` but not `Wins over $1,000`.
    pub(crate) fn scale(&self) -> f64 {
        let is_amount = |word: &str| word.parse::<u32>().is_ok_and(|amount| amount > 0);
        let words = self.words.iter().take_while(|word| !is_amount(word));
        words.filter_map(|word| scale_of(word)).product()
    }

    /// Whether it makes the figures under it rates or comparisons.
    pub(super) fn is_qualifying(&self) -> bool {
        self.has_any(&QUALIFIERS)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    pub(crate) fn has_any(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Its letters and digits alone.
    pub(super) fn joined(&self) -> &str {
        &self.joined
    }

    /// Whether it is this name, give or take fillers and the spaces between words.
    pub(super) fn is(&self, name: &str) -> bool {
        let is_filler = |rest: &str| rest.is_empty() || FILLERS.contains(&rest);
        after(&self.joined, name).is_some_and(is_filler)
            || before(&self.joined, name).is_some_and(is_filler)
            || after(&self.meaning, name) == Some("")
    }

    fn holds(&self, name: &str) -> bool {
        self.parts.iter().any(|part| after(part, name) == Some(""))
    }

    pub(super) fn likeness(&self, role: Role) -> Option<Likeness> {
        let fit = |(rank, usual): (usize, &str)| {
            let name = usual.trim_start_matches('*');
            if self.is(name) || role.is_figure() && after(&self.figure, name) == Some("") {
                return Some(Likeness { is_part: false, rank });
            }
            if usual == name || !self.holds(name) {
                return None;
            }
            let changes_it = |word: &&str| !name.contains(word) && self.has_any(&[word]);
            let is_changed = role.is_figure() && role != Hold && QUALIFIERS.iter().any(changes_it);
            let is_theo = role == Win && self.words.iter().any(|word| word.starts_with("theo"));
            let is_level = role == Arrivals && self.has_any(&["present", "inside", "floor"]);
            let is_net = role == FreePlay && self.has_any(&["win", "revenue", "ggr"]);
            let is_rate = role == Time && name == "hour" && !self.joined.starts_with(name);
            (!is_changed && !is_theo && !is_level && !is_net && !is_rate)
                .then_some(Likeness { is_part: true, rank })
        };
        role.headers().enumerate().take_while(|_| !self.words.is_empty()).filter_map(fit).min()
    }
}

/// What follows a name's words, run together, at the start of `letters`.
fn after<'a>(letters: &'a str, name: &str) -> Option<&'a str> {
    name.chars().filter(|&letter| letter != ' ').try_fold(letters, str::strip_prefix)
}

/// What comes before them at its end.
fn before<'a>(letters: &'a str, name: &str) -> Option<&'a str> {
    name.chars().rev().filter(|&letter| letter != ' ').try_fold(letters, str::strip_suffix)
}
