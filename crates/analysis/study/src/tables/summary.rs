//! The tables that one run and the average of many share.

use super::{Cell, Table, cells};
use crate::words::NONE;
use ridotto_compile::{CheckedScenario, GameId, TiVec};
use ridotto_model::Time;
use ridotto_sim::{Figures, Summary};
use ridotto_syntax::wording::quoted;

/// What [`Figures::share_lost_all`] means.
pub(crate) const HIT_LIMIT: &str =
    "Hit limit: left at their stop-loss, or with too little for any bet.";

/// Which figures stand for win and profit.
#[derive(Clone, Copy)]
pub enum Basis {
    /// What happened, as for one run.
    Actual,
    /// What to expect, as for a forecast.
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

/// The games that have units, biggest earner first, each with its number of units.
pub fn games_on_the_floor<'a>(
    scenario: &'a CheckedScenario,
    summary: &'a Summary,
) -> Vec<(&'a str, usize, &'a Figures)> {
    let games = scenario.games.iter();
    let mut games: TiVec<GameId, _> =
        games.map(|game| (game.name.as_str(), 0, &summary.by_game[&game.name])).collect();
    scenario.units.iter().for_each(|unit| games[unit.game].1 += 1);
    games.retain(|&(_, units, _)| units > 0);
    games.sort_by(|a, b| b.2.theo.total_cmp(&a.2.theo));
    games.raw
}

/// What belongs under a table of those games.
pub fn notes_on_games(scenario: &CheckedScenario, summary: &Summary) -> Vec<String> {
    let idle = games_on_the_floor(scenario, summary).into_iter().filter(|game| game.2.bets == 0.0);
    let notes = idle.map(|(name, ..)| {
        let name = quoted(name);
        format!("Nobody played {name}: see its hours and limits, and the profiles' `likes`.")
    });
    ["Hold is of handle at slots, and of drop at tables.".to_owned()]
        .into_iter()
        .chain(notes)
        .chain(summary.caution.clone())
        .collect()
}

/// Every hour of a short run, and the average day of a long one.
pub fn hours(scenario: &CheckedScenario, summary: &Summary, basis: Basis) -> Table {
    match summary.by_hour.len() {
        ..=48 => every_hour(scenario, summary, basis),
        _ => folded_hours(scenario, summary, basis, ("Average day", "%H:%M", 24)),
    }
}

pub(crate) fn every_hour(scenario: &CheckedScenario, summary: &Summary, basis: Basis) -> Table {
    folded_hours(scenario, summary, basis, ("Hour", "%a %H:%M", summary.by_hour.len()))
}

/// So many rows, each the mean of the hours that lie that many apart.
fn folded_hours(
    scenario: &CheckedScenario,
    summary: &Summary,
    basis: Basis,
    (heading, pattern, rows): (&str, &str, usize),
) -> Table {
    let row = |first: usize| {
        let alike = || summary.by_hour[first..].iter().step_by(rows);
        let mean = |figure: &dyn Fn(&Figures) -> Option<f64>| {
            let known = alike().filter_map(figure).count();
            (known > 0).then(|| alike().filter_map(figure).sum::<f64>() / known as f64)
        };
        [
            cells::moment(&scenario.period, Time::HOUR.times(first as i64), pattern),
            Cell::rounded(mean(&|hour| hour.arrivals)),
            Cell::rounded(mean(&|hour| hour.present)),
            Cell::share(mean(&|hour| hour.occupancy), 0),
            Cell::money(mean(&|hour| Some(hour.handle))),
            Cell::money(mean(&|hour| Some(basis.pick(hour.win, hour.theo)))),
            Cell::money(mean(&|hour| Some(basis.pick(hour.profit, hour.theo_profit)))),
        ]
    };
    let [win, profit] = basis.pick(["Win", "Profit"], ["Expected win", "Expected profit"]);
    let headings = [heading, "Arrivals", "Inside at its end", "Seats used", "Handle", win, profit];
    Table::new("Hours", &headings, 1, (0..rows).map(row))
}

/// Each kind of customer, and all of them.
pub fn profiles(summary: &Summary, basis: Basis) -> Table {
    let row = |(name, figures): (&str, &Figures)| {
        let departures = figures.departures.iter().filter(|(_, count)| **count > 0.0);
        let commonest = departures.max_by(|a, b| a.1.total_cmp(b.1));
        [
            Cell::text(name),
            Cell::count(figures.arrivals),
            Cell::money(basis.pick(figures.win, figures.theo)),
            Cell::money(basis.pick(figures.loss_per_visit, figures.theo_per_visit)),
            Cell::rounded(figures.minutes_per_visit),
            Cell::share(figures.share_lost_all, 0),
            Cell::text(commonest.map_or(NONE, |(reason, _)| in_words(reason))),
        ]
    };
    let mut profiles: Vec<_> =
        summary.by_profile.iter().map(|(name, figures)| (name.as_str(), figures)).collect();
    profiles.sort_by(|a, b| b.1.theo.total_cmp(&a.1.theo));
    let headings = [
        "Profile",
        "Visits",
        basis.pick("Win", "Expected win"),
        "Loss a visit",
        "Minutes a visit",
        "Hit limit",
        "Most leave for",
    ];
    let rows = profiles.into_iter().chain([("all", &summary.totals)]).map(row);
    Table::new("Customers", &headings, 1, rows).note(HIT_LIMIT)
}

/// Why a visit ended or a search failed, given the name that JSON and the logs have for it.
fn in_words(name: &str) -> &str {
    match name {
        "broke" => "lack of money",
        "take-profit" => "a good win",
        "stop-loss" => "their loss limit",
        "time" => "lack of time",
        "frustrated" => "frustration",
        "bored" => "boredom",
        "full" => "every seat was taken",
        "closed" => "none was open",
        "too-dear" => "the minimum was too high",
        "not-found" => "none was found",
        other => other,
    }
}

/// The searches that found no seat at first sight.
pub fn lost_demand(summary: &Summary) -> Table {
    let mut lost: Vec<_> =
        summary.lost_demand.iter().filter(|lost| lost.searches >= 0.05).collect();
    lost.sort_by(|a, b| b.gave_up.total_cmp(&a.gave_up));
    let rows = lost.iter().map(|lost| {
        [
            Cell::text(&lost.kind),
            Cell::text(in_words(&lost.cause)),
            Cell::count(lost.searches),
            Cell::count(lost.gave_up),
            Cell::count(lost.minutes),
        ]
    });
    let headings = ["Lost demand", "Cause", "Found no seat", "Gave up", "Minutes looking"];
    let table = Table::new("Lost demand", &headings, 2, rows);
    if lost.is_empty() { table.note("Lost demand: none to speak of.") } else { table }
}
