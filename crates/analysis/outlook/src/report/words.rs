//! An outlook in sentences.

use crate::{Backtest, By, FuturePeriod, Outlook, Prediction, Series};
use jiff::civil::Date;
use ridotto_report::page::Highlight;
use ridotto_report::words::{percent, roughly, several};

/// A period by its first day: "Feb 2026", or "Mon 2 Feb 2026".
pub(super) fn period(by: By, from: Date) -> String {
    from.strftime(if by == By::Month { "%b %Y" } else { "%a %-d %b %Y" }).to_string()
}

/// "Feb 2026 to Jan 2027", or "4 weeks from Mon 2 Feb 2026".
pub(super) fn stretch(by: By, periods: &[FuturePeriod]) -> String {
    match (by, periods) {
        (_, []) => String::new(),
        (By::Month | By::Day, [only]) => period(by, only.from),
        (By::Month, [first, .., last]) => [first, last].map(|it| period(by, it.from)).join(" to "),
        (_, [first, ..]) => {
            format!("{} from {}", by.counted(periods.len()), period(by, first.from))
        }
    }
}

/// A change as a share, with its sign: "+3.1%".
pub(super) fn growth(share: f64) -> String {
    format!("{}{}", if share >= 0.0005 { "+" } else { "" }, percent(share, 1))
}

/// The change on last year as a share, which means nothing against a loss or nothing.
pub(super) fn change(expected: &Prediction, last_year: Option<f64>) -> Option<f64> {
    last_year.filter(|&before| before > 0.0).map(|before| expected.mean / before - 1.0)
}

/// What is forecast, and from what.
pub fn scope(outlook: &Outlook) -> String {
    let Some((_, Series { history, periods, .. })) = outlook.shown().next() else {
        return String::new();
    };
    let (by, recorded) = (outlook.by, outlook.by.counted(history.len()));
    format!("{}, if nothing changes. From {recorded} of records.", stretch(by, periods))
}

/// The figures to take away.
pub fn highlights(by: By, series: &Series) -> Vec<Highlight> {
    let likely = |name: String, it: &Prediction| {
        Highlight(
            name,
            roughly(it.mean),
            format!("likely {} to {}", roughly(it.p5), roughly(it.p95)),
        )
    };
    let (label, periods) = (&series.label, &series.periods);
    let mut highlights =
        vec![likely(format!("{label}, {}", by.counted(periods.len())), &series.total)];
    if let Some(share) = change(&series.total, series.total_last_year) {
        let before = format!("which took {}", roughly(series.total_last_year.unwrap_or_default()));
        highlights.push(Highlight("Against last year".into(), growth(share), before));
    }
    if let [first, _, ..] = &periods[..] {
        let lead = if by == By::Week { "Week from " } else { "" };
        highlights.push(likely(format!("{lead}{}", period(by, first.from)), &first.prediction));
    }
    if let Backtest { points, error: Some(error), .. } = series.backtest {
        let basis = format!("one {} ahead, over {}", by.name(), several(points, "test"));
        highlights.push(Highlight("Average miss".into(), percent(error, 1), basis));
    }
    highlights
}

/// The answer, and then how far to trust it.
pub fn verdict(by: By, series: &Series) -> Vec<String> {
    let Series { label, periods, total, backtest, .. } = series;
    let against = change(total, series.total_last_year).map_or(String::new(), |share| {
        let direction = if share < 0.0 { "less" } else { "more" };
        format!(", {} {direction} than a year earlier", percent(share.abs(), 1))
    });
    let answer = format!(
        "Expect {} of {} for {}{against}.",
        label.to_lowercase(),
        roughly(total.mean),
        stretch(by, periods),
    );
    let luck = total.luck.map_or(String::new(), |luck| {
        let share = if luck < 0.01 { "under 1%".to_owned() } else { percent(luck, 0) };
        format!(" Luck at the games makes {share} of that doubt, and demand the rest.")
    });
    let range = format!(
        "Nine times in ten it should come to between {} and {}.{luck}",
        roughly(total.p5),
        roughly(total.p95)
    );
    vec![answer, range, record(by, backtest)]
}

/// How the forecast did against the best of its rivals, be that well or badly.
fn record(by: By, backtest: &Backtest) -> String {
    let Some(error) = backtest.error else {
        return "The records are too short to test the forecast on, so treat it with care.".into();
    };
    let rivals = rivals(by, &backtest.baselines).into_iter();
    let best = rivals.filter_map(|(name, error)| Some((name, error?)));
    let best = best.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(String::new(), |(name, theirs)| {
        let lead = if theirs < error { "did better, at" } else { "missed by" };
        format!(" The best other method, “{name}”, {lead} {}.", percent(theirs, 1))
    });
    format!(
        "Tested on {} of these records, it missed by {} on average.{best}",
        by.counted(backtest.points),
        percent(error, 1)
    )
}

/// The rules that the model is held against, by name.
pub(super) fn rivals(by: By, figures: &crate::Baselines) -> [(String, Option<f64>); 3] {
    let last = if by == By::Day { "the day before".into() } else { format!("last {}", by.name()) };
    [
        (format!("Same as {last}"), figures.last_period),
        ("Same as last year".into(), figures.last_year),
        ("Exponential smoothing (ETS)".into(), figures.ets),
    ]
}
