//! What a scenario takes for granted, with its defaults filled in.

use super::{Cell, Table, cells};
use crate::Subject;
use crate::compare::every_value;
use crate::words::{self, pairs};
use ridotto_casino::Game;
use ridotto_games::Bet;
use serde_json::Value;

/// Every value, by the key that would override it.
pub(crate) fn all(subject: &Subject) -> Table {
    let values = every_value("", &subject.values).into_iter();
    let rows = values.map(|(key, value)| [Cell::text(key), cells::value(value)]);
    Table::new("Assumptions", &["Key", "Value"], 2, rows)
}

/// Each game's edge, limits and costs, with its rules as notes.
pub(crate) fn games(subject: &Subject) -> Table {
    let keys_of = |game: &Game| &subject.values["games"][&game.name];
    let row = |game: &Game| {
        let keys = keys_of(game);
        [
            Cell::text(&game.name),
            Cell::text(game.kind.name()),
            Cell::share(game.rules.odds(Bet(0)).edge, 2),
            cells::value(&keys["min_bet"]),
            cells::value(&keys["max_bet"]),
            Cell::share(keys["tax"].as_f64(), 1),
            cells::value(&keys["cost_per_hour"]),
        ]
    };
    let games = subject.scenario.games.iter();
    let headings = ["Game", "Kind", "Edge", "Minimum", "Maximum", "Tax", "Cost an hour"];
    let table = Table::new("Rules", &headings, 2, games.clone().map(row))
        .note("The edge is worked out from the rules, for the plainest bet or for basic strategy.");
    games.fold(table, |table, game| table.note(format!("{}: {}.", game.name, rules(keys_of(game)))))
}

fn rules(game: &Value) -> String {
    const IN_COLUMNS: [&str; 5] = ["kind", "min_bet", "max_bet", "tax", "cost_per_hour"];
    const TOO_LONG: [&str; 4] = ["reels", "pays", "outcomes", "bets"];
    /// These are filled in for any slot, but one with reels does not use them.
    const PAR_SHEET: [&str; 2] = ["sd", "hit_rate"];
    let is_shown = |&(key, value): &(&String, &Value)| {
        let is_unused = !game["reels"].is_null() && PAR_SHEET.contains(&key.as_str());
        let is_empty = value.as_object().is_some_and(|table| table.is_empty());
        !is_unused && !is_empty && !IN_COLUMNS.iter().chain(&TOO_LONG).any(|left| left == key)
    };
    pairs(game.as_object().into_iter().flatten().filter(is_shown))
}

/// Each door's arrival curve.
pub(crate) fn doors(subject: &Subject) -> Table {
    let doors = subject.values["doors"].as_array().into_iter().flatten();
    let rows = doors.map(|door| [cells::value(&door["id"]), cells::value(&door["arrivals"])]);
    Table::new("Doors", &["Door", "Arrivals an hour"], 2, rows)
}

/// The keys of each profile that bear most on what it loses.
pub(crate) fn profiles(subject: &Subject) -> Table {
    const KEYS: [&str; 7] =
        ["share", "bankroll", "stay", "stop_loss", "take_profit", "likes", "stake"];
    let cell = |value: &Value| match value.as_object() {
        Some(table) => {
            let pairs =
                table.iter().map(|(key, part)| format!("{key}\u{a0}{}", words::value(part)));
            Cell::text(pairs.collect::<Vec<_>>().join(", "))
        }
        None => cells::value(value),
    };
    let rows = subject.scenario.profiles.iter().map(|profile| {
        let keys = &subject.values["profiles"][&profile.name];
        let cells = KEYS.iter().map(|&key| cell(&keys[key]));
        [Cell::text(&profile.name)].into_iter().chain(cells).collect::<Vec<_>>()
    });
    let headings =
        ["Profile", "Share", "Bankroll", "Stay", "Stop loss", "Take profit", "Likes", "Stake"];
    Table::new("Profiles", &headings, headings.len(), rows).note(
        "Shares and likes are weights. One in ten is above p90. Customers leave once their \
         bankroll is down to the stop loss, or up to the take profit, times what they came with.",
    )
}
