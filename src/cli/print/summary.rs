//! The parts of the report that a run and a forecast share.

use super::table::{NONE, count, percent, table, whole};
use ridotto_casino::{Figures, MODEL_REVISION, Scenario, Summary, Time};
use ridotto_syntax::wording::{plain, printable, quoted};

/// Which figures stand for win and profit: a run shows what happened, and a forecast what to expect.
#[derive(Clone, Copy)]
pub(in crate::cli) enum Basis {
    Actual,
    Expected,
}

impl Basis {
    fn pick<T>(self, actual: T, expected: T) -> T {
        match self {
            Self::Actual => actual,
            Self::Expected => expected,
        }
    }
}

/// The first line: what was simulated.
pub(in crate::cli) fn title(scenario: &Scenario, runs: &str) -> String {
    let hours = scenario.period.duration.hours();
    let (length, unit) = match hours {
        ..1.0 => (hours * 60.0, "minute"),
        ..=72.0 => (hours, "hour"),
        _ => (hours / 24.0, "day"),
    };
    let length = format!(
        "{} {unit}{}",
        plain((length * 100.0).round() / 100.0),
        if length == 1.0 { "" } else { "s" }
    );
    let start = scenario.period.local(Time::ZERO, "%a %-d %b %Y %H:%M");
    let currency = if scenario.currency.is_empty() {
        String::new()
    } else {
        format!(", in {}", scenario.currency)
    };
    printable(&format!("{}: {length} from {start}, {runs}{currency}", scenario.name)) + "\n"
}

/// What it takes to get the same result again.
pub(in crate::cli) fn provenance(scenario: &Scenario, seed: u64) -> String {
    format!("Seed {seed}, scenario {:016x}, model revision {MODEL_REVISION}.\n", scenario.hash)
}

/// The games that have units, biggest earner first, each with its number of units.
pub(in crate::cli) fn games_on_the_floor<'a>(
    scenario: &'a Scenario,
    summary: &'a Summary,
) -> Vec<(&'a str, usize, &'a Figures)> {
    let mut games: Vec<_> = scenario
        .games
        .iter()
        .map(|game| (game.name.as_str(), 0, &summary.by_game[&game.name]))
        .collect();
    scenario.units.iter().for_each(|unit| games[unit.game].1 += 1);
    games.retain(|&(_, units, _)| units > 0);
    games.sort_by(|a, b| b.2.theo.total_cmp(&a.2.theo));
    games
}

/// What follows the table of games: notes on them, then hours, profiles and lost demand.
pub(in crate::cli) fn details(scenario: &Scenario, summary: &Summary, basis: Basis) -> String {
    let mut text = String::from("Hold is of handle at slots, and of drop at tables.\n");
    for (name, _, _) in
        games_on_the_floor(scenario, summary).iter().filter(|game| game.2.bets == 0.0)
    {
        text += &format!(
            "Nobody played {}: see its hours and limits, and the profiles' `likes`.\n",
            quoted(name)
        );
    }
    [text, hours(scenario, &summary.by_hour, basis), profiles(summary, basis), lost_demand(summary)]
        .join("\n")
}

/// Every hour of a short run, and the average day of a long one.
fn hours(scenario: &Scenario, hours: &[Figures], basis: Basis) -> String {
    let (heading, pattern, rows) = if hours.len() <= 48 {
        ("Hour", "%a %H:%M", hours.len())
    } else {
        ("Average day", "%H:%M", 24)
    };
    let row = |first: usize| {
        let alike = || hours[first..].iter().step_by(rows);
        let mean = |figure: &dyn Fn(&Figures) -> Option<f64>| {
            let known = alike().filter_map(figure).count();
            (known > 0).then(|| alike().filter_map(figure).sum::<f64>() / known as f64)
        };
        [
            scenario.period.local(Time::HOUR.times(first as i64), pattern),
            whole(mean(&|hour| hour.arrivals)),
            whole(mean(&|hour| hour.present)),
            percent(mean(&|hour| hour.occupancy), 0),
            whole(mean(&|hour| Some(hour.handle))),
            whole(mean(&|hour| Some(basis.pick(hour.win, hour.theo)))),
            whole(mean(&|hour| Some(basis.pick(hour.profit, hour.theo_profit)))),
        ]
    };
    let [win, profit] = basis.pick(["Win", "Profit"], ["Expected win", "Expected profit"]);
    table(
        [heading, "Arrivals", "Inside at its end", "Seats used", "Handle", win, profit],
        1,
        (0..rows).map(row),
    )
}

fn profiles(summary: &Summary, basis: Basis) -> String {
    let row = |(name, figures): (&str, &Figures)| {
        let commonest = figures
            .departures
            .iter()
            .filter(|(_, count)| **count > 0.0)
            .max_by(|a, b| a.1.total_cmp(b.1));
        [
            name.to_owned(),
            figures.arrivals.map_or(NONE.to_owned(), count),
            whole(basis.pick(figures.win, figures.theo)),
            whole(basis.pick(figures.loss_per_visit, figures.theo_per_visit)),
            whole(figures.minutes_per_visit),
            percent(figures.share_lost_all, 0),
            commonest.map_or(NONE, |(reason, _)| reason).to_owned(),
        ]
    };
    let mut profiles: Vec<_> =
        summary.by_profile.iter().map(|(name, figures)| (name.as_str(), figures)).collect();
    profiles.sort_by(|a, b| b.1.theo.total_cmp(&a.1.theo));
    let header = [
        "Profile",
        "Visits",
        basis.pick("Win", "Expected win"),
        "Loss a visit",
        "Minutes a visit",
        "Lost all",
        "Most leave for",
    ];
    table(header, 1, profiles.into_iter().chain([("all", &summary.totals)]).map(row))
        + "Lost all: left broke, or having lost all that they meant to risk.\n"
}

fn lost_demand(summary: &Summary) -> String {
    let mut lost: Vec<_> =
        summary.lost_demand.iter().filter(|lost| lost.searches >= 0.05).collect();
    if lost.is_empty() {
        return "Lost demand: none to speak of.\n".to_owned();
    }
    lost.sort_by(|a, b| b.gave_up.total_cmp(&a.gave_up));
    let rows = lost.iter().map(|lost| {
        [
            lost.kind.clone(),
            lost.cause.clone(),
            count(lost.searches),
            count(lost.gave_up),
            count(lost.minutes),
        ]
    });
    table(["Lost demand", "Cause", "Found no seat", "Gave up", "Minutes looking"], 2, rows)
}
