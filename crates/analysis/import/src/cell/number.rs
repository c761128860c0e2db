//! Numbers as people write them: `$1,234.56`, `1.234,56 €`, `(12.00)`, `12-`, `5%`.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::iter::once;
use unicode_normalization::UnicodeNormalization;

/// What parts a number's whole from its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DecimalMark {
    /// `1,234.56`
    Point,
    /// `1.234,56`
    Comma,
}

impl DecimalMark {
    /// Both marks, with their names in flags.
    pub const NAMED: [(&str, Self); 2] = [("point", Self::Point), ("comma", Self::Comma)];
}

/// What a number's text can mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Number {
    /// It has neither a point nor a comma.
    Plain(f64),
    /// It makes sense with only this decimal mark.
    Shows(DecimalMark, f64),
    /// Such as `1,234`, which is `whole` unless its `mark` is the decimal one.
    Either { mark: DecimalMark, whole: f64 },
}

impl Number {
    /// Its value, unless it needs another decimal mark, or one is needed and none is known.
    pub(crate) fn value(self, decimal: Option<DecimalMark>) -> Option<f64> {
        match self {
            Self::Plain(value) => Some(value),
            Self::Shows(mark, value) => decimal.is_none_or(|known| known == mark).then_some(value),
            Self::Either { mark, whole } => {
                Some(if mark == decimal? { whole / 1_000.0 } else { whole })
            }
        }
    }
}

impl DecimalMark {
    pub(crate) fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }

    fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// Words that may stand beside a number without changing it.
const UNITS: [&str; 34] = [
    "usd", "eur", "gbp", "cad", "aud", "nzd", "chf", "hkd", "mop", "sgd", "php", "jpy", "krw",
    "cny", "zar", "mxn", "brl", "sek", "nok", "dkk", "pln", "czk", "inr", "nio", "kr", "kr.", "zł",
    "kč", "fr.", "r", "min", "mins", "minutes", "%",
];

/// Stands for a workbook's formula that has no result.
pub(crate) const UNCALCULATED: &str = "#CALC";

/// Whether a cell says that there is no figure.
pub(crate) fn is_missing(text: &str) -> bool {
    const MARKS: [&str; 11] = ["", "-", "–", "—", "--", "na", "n/a", "#n/a", "nan", "null", "none"];
    text == UNCALCULATED
        || text.len() <= 4 && MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

/// Whether a cell is the dash with which accountants write a sum of zero.
pub(crate) fn is_dash(text: &str) -> bool {
    matches!(text.trim_matches(|c: char| c.is_whitespace() || is_currency(c)), "-" | "–" | "—")
}

fn is_currency(letter: char) -> bool {
    matches!(letter, '$' | '£' | '¥' | '\u{20a0}'..='\u{20cf}')
}

/// The text without a footnote's mark, and with full-width digits and signs as plain ones.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    let is_wide = |letter| matches!(letter, '\u{ff01}'..='\u{ff5e}' | '￥' | '￡');
    let text = text.trim_end_matches(|letter| {
        matches!(letter, '*' | '†' | '‡' | '¹' | '²' | '³' | '⁴'..='⁹' | ' ')
    });
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |letter| if is_wide(letter) { once(letter).nfkc().next() } else { Some(letter) };
    text.chars().filter_map(narrow).collect()
}

pub(crate) fn parse(text: &str) -> Option<Number> {
    let mut text = narrowed(text);
    // In Windows-1252, a fixed space before `€` has the bytes of this Russian syllable in DOS, and
    // a file full of them is decoded so.
    if text.ends_with("аА") {
        text = text.replace('а', " ").replace('А', "€").into();
    }
    // German writes a sum with no cents as `12,-`.
    if let Some(whole) = text.strip_suffix(",-") {
        text = format!("{whole},0").into();
    }
    let text = &*text;
    let first = text.find(|letter: char| letter.is_ascii_digit())?;
    let end = text.rfind(|letter: char| letter.is_ascii_digit())? + 1;
    let before = &text[..first];
    let is_bare_fraction =
        before.strip_suffix(['.', ',']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    let start = first - usize::from(is_bare_fraction);
    let sign = sign_of(&text[..start], text[end..].strip_prefix('.').unwrap_or(&text[end..]))?;
    Some(match unsigned(&text[start..end])? {
        Number::Plain(value) => Number::Plain(sign * value),
        Number::Shows(mark, value) => Number::Shows(mark, sign * value),
        Number::Either { mark, whole } => Number::Either { mark, whole: sign * whole },
    })
}

/// 1 or -1, if what surrounds the digits is only a sign, a currency or a unit.
fn sign_of(before: &str, after: &str) -> Option<f64> {
    if before.is_empty() && after.is_empty() {
        return Some(1.0);
    }
    let is_minus = |letter| matches!(letter, '-' | '−' | '–');
    let is_sign = |c: char| is_minus(c) || c.is_whitespace() || matches!(c, '+' | '(' | ')' | '\'');
    let is_unit = |side: &str| {
        let word = side.trim_matches(is_sign);
        let country = word.strip_suffix(is_currency);
        word.is_empty()
            || country.is_some_and(|code| code.len() <= 3 && code.chars().all(char::is_alphabetic))
            || UNITS.contains(&word.to_lowercase().as_str())
    };
    let is_bracketed = before.contains('(');
    let minuses = before.matches(is_minus).chain(after.matches(is_minus)).count();
    (is_unit(before) && is_unit(after) && is_bracketed == after.contains(')') && minuses <= 1)
        .then_some(if is_bracketed || minuses == 1 { -1.0 } else { 1.0 })
}

fn unsigned(digits: &str) -> Option<Number> {
    if digits.contains(['e', 'E']) {
        return digits.replace(',', ".").parse().ok().map(Number::Plain);
    }
    let Some(place) = digits.rfind(['.', ',']) else {
        return whole(digits, ' ').map(Number::Plain);
    };
    let (head, tail) = (&digits[..place], &digits[place + 1..]);
    let mark =
        if digits[place..].starts_with('.') { DecimalMark::Point } else { DecimalMark::Comma };
    if head.contains(mark.sign()) {
        return Some(Number::Shows(mark.other(), whole(digits, mark.sign())?));
    }
    if tail.len() == 3 && (1..=3).contains(&head.len()) && !head.starts_with('0') {
        return Some(Number::Either { mark, whole: whole(digits, mark.sign())? });
    }
    let head = if head.is_empty() { 0.0 } else { whole(head, mark.other().sign())? };
    // Parsing it as one text rounds once, so every spelling gives the very same float.
    let value = match digits.parse() {
        Ok(value) => value,
        Err(_) => format!("{head}.{tail}").parse().ok()?,
    };
    Some(Number::Shows(mark, value))
}

/// Digits in groups of three, or of two as in India, parted by `gap`, a space or an apostrophe.
fn whole(digits: &str, gap: char) -> Option<f64> {
    let is_gap = |c: char| c == gap || c.is_whitespace() || matches!(c, '\'' | '’');
    let (mut value, mut last) = (0.0, 3);
    for (place, group) in digits.split(is_gap).enumerate() {
        if group.is_empty() || !group.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        if place > 0 {
            last = Some(group.len()).filter(|length| (2..=3).contains(length))?;
        }
        value = group.bytes().fold(value, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
    }
    (last == 3).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::DecimalMark::{Comma, Point};
    use super::Number::{Either, Plain, Shows};
    use super::*;

    #[test]
    fn the_usual_spellings_are_read() {
        for (text, number) in [
            ("12", Plain(12.0)),
            ("1\u{202f}234", Plain(1234.0)),
            ("１２．５", Shows(Point, 12.5)),
            ("12 *", Plain(12.0)),
            ("1.850,-", Shows(Comma, 1850.0)),
            ("12-", Plain(-12.0)),
            ("1.5E+03", Plain(1500.0)),
            ("$1,234.56", Shows(Point, 1234.56)),
            ("(12.00)", Shows(Point, -12.0)),
            ("$ (1,200.50)", Shows(Point, -1200.5)),
            ("−C$0.125", Shows(Point, -0.125)),
            ("1.234,56 €", Shows(Comma, 1234.56)),
            ("CHF 1'234.500", Shows(Point, 1234.5)),
            ("12,34,567", Shows(Point, 1_234_567.0)),
            (".5", Shows(Point, 0.5)),
            ("8,5 %", Shows(Comma, 8.5)),
            ("-1,234", Either { mark: Comma, whole: -1234.0 }),
        ] {
            assert_eq!(parse(text), Some(number), "{text}");
        }
    }

    #[test]
    fn what_only_resembles_a_number_is_refused() {
        for text in ["1.2k", "12 34", "1,2,3", "(12", "3-4", "1/2", "about 5", "--5", "5 CR", "inf"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
