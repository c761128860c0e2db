//! What the titles over a table, and its sheet's name, say of it.

use super::area::Area;
use super::header::Header;
use super::label::names_a_figure;
use super::summary;
use crate::cell::{date, number};

/// The calendar years that a title names, such as "2027", "FY 25-26" or "Fiscal Year 2025/2026".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Years {
    pub(crate) first: i16,
    /// Whether it runs into the next one.
    pub(crate) is_fiscal: bool,
}

pub(crate) fn years(title: &str) -> Option<Years> {
    let runs = title.split(|letter: char| !letter.is_ascii_digit());
    let numbers: Vec<i16> =
        runs.filter(|run| matches!(run.len(), 2 | 4)).filter_map(|run| run.parse().ok()).collect();
    let is_year = |number: &i16| (1_970..2_100).contains(number);
    let is_short = |number: i16| number < 100 && !numbers.iter().any(is_year);
    let pair = numbers.windows(2).find(|pair| {
        (is_year(&pair[0]) || is_short(pair[0])) && (pair[0] + 1) % 100 == pair[1] % 100
    });
    let first = pair.map(|pair| pair[0]).or(numbers.iter().copied().find(is_year))?;
    Some(Years {
        first: if first < 100 { first + 2_000 } else { first },
        is_fiscal: pair.is_some(),
    })
}

/// The words of a title that are a day or a month, if there is just one such.
pub(crate) fn period(title: &str) -> Option<String> {
    let words: Vec<_> = title.split([' ', '_']).filter(|word| !word.is_empty()).take(40).collect();
    let is_date = |text: &String| number::parse(text).is_none() && date::parse(text).is_some();
    (1..=3).rev().find_map(|length| {
        let found: Vec<_> =
            words.windows(length).map(|run| run.join(" ")).filter(is_date).collect();
        let day = |text: &String| date::parse(text).map(|stamp| stamp.days);
        let is_one = found.iter().all(|text| day(text) == day(&found[0]));
        (!found.is_empty()).then(|| found.into_iter().next().filter(|_| is_one))
    })?
}

/// What a title such as "Win in $000s" multiplies money by.
pub(crate) fn scale(title: &str) -> Option<f64> {
    // A bare "Thousand" or "Millions" may be a part of a name.
    const THOUSANDS: &str = "in thousands|(thousands|$ thousands|$000|€000|£000|'000|(000|x 1,000|x1000|\
        in $1,000|in 1.000|in tausend|in tsd| teur|t€|k€|en milliers|en miles|in migliaia";
    const MILLIONS: &str =
        "in millions|(millions|$ millions|($m)|($mm)|in mio|in millionen|en millions|en millones";
    // Swiss numbers have an apostrophe between their thousands.
    let title = Some(title).filter(|title| {
        number::parse(title).is_none() || title.trim_matches(|c: char| !c.is_ascii_digit()) == "000"
    })?;
    let title = format!(" {}", title.to_lowercase());
    let says = |phrases: &str| phrases.split('|').any(|phrase| title.contains(phrase));
    if says(THOUSANDS) { Some(1e3) } else { says(MILLIONS).then_some(1e6) }
}

/// Whether it says that the times are in UTC, and is no offset or time of printing.
pub(crate) fn says_utc(title: &str) -> bool {
    let words = Header::new(title);
    words.has_any(&["utc", "gmt", "zulu"])
        && !words.has_any(&["not", "local", "from"])
        && !title.contains(|letter: char| letter.is_ascii_digit())
}

/// Whether it could be the name of a casino, and does not just say what the report holds.
pub(crate) fn may_be_property(title: &str) -> bool {
    let words = Header::new(title);
    let describes = words.has_any(&[
        "report", "revenue", "revenues", "win", "monthly", "weekly", "daily", "summary", "export",
    ]);
    may_be_name(title)
        && words.words().count() <= 8
        && !describes
        && !names_a_figure(&words)
        && area(title).is_none()
}

pub(super) fn area(title: &str) -> Option<Area> {
    // A longer text is a footnote.
    Some(title).filter(|title| title.len() < 80).map(Header::new).as_ref().and_then(Area::of_title)
}

/// Whether it heads figures that never happened, or that other parts hold too.
pub(super) fn is_aside(title: &str) -> bool {
    let words = Header::new(title);
    let is_planned = words.has_any(&["budget", "forecast", "target", "projected", "projection"]);
    words.words().count() <= 4
        && (is_planned && !title.to_lowercase().contains("actual") || summary::is_total(title))
}

/// Whether it could be the name of a casino or a door.
pub(crate) fn may_be_name(title: &str) -> bool {
    let is_period = period(title).is_some() || years(title).is_some();
    let is_area = title.split(' ').count() <= 2 && area(title).is_some();
    title.contains(char::is_alphabetic) && !is_period && !is_area && scale(title).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_give_their_years_and_periods() {
        for (title, first, is_fiscal) in [
            ("FY 25-26", 2025, true),
            ("Fiscal Year 2005/06", 2005, true),
            ("1999-2000", 1999, true),
            ("Slot win, 2027", 2027, false),
        ] {
            assert_eq!(years(title), Some(Years { first, is_fiscal }), "{title}");
        }
        assert_eq!(["8315 Park Road", "Sheet1"].map(years), [None; 2]);
        assert_eq!(period("Meters for March 2027").as_deref(), Some("March 2027"));
        assert_eq!(["2027-01-01 to 2027-01-31", "Bank 12"].map(period), [None, None]);
    }
}
