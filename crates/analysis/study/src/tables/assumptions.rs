//! What a scenario takes for granted, with its defaults filled in.

use super::{Cell, Table, cells};
use crate::compare::every_value;
use crate::words::{self, pairs};
use ridotto_compile::{CheckedScenario, Game};
use ridotto_file::values;
use ridotto_games::{Bet, Rules};
use ridotto_model::{self as model, Profile, Tax};
use serde::Serialize;
use serde_json::Value;

/// Every value, by the key that would override it.
pub(crate) fn all(scenario: &CheckedScenario) -> Table {
    let values = values(&scenario.model);
    let rows = every_value("", &values)
        .into_iter()
        .map(|(key, value)| [Cell::text(key), cells::value(value)]);
    Table::new("Assumptions", &["Key", "Value"], 2, rows)
}

/// Each game's edge, limits and costs, with its rules as notes.
pub(crate) fn games(scenario: &CheckedScenario) -> Table {
    let row = |(game, keys): (&Game, &model::Game)| {
        [
            Cell::text(&game.name),
            Cell::text(game.kind.name()),
            Cell::share(game.rules.odds(Bet(0)).edge, 2),
            spelt(&keys.min_bet),
            spelt(&keys.max_bet),
            if let Tax::Flat(share) = keys.tax {
                Cell::share(share, 1)
            } else {
                Cell::text("in bands")
            },
            spelt(&keys.cost_per_hour),
        ]
    };
    let headings = ["Game", "Kind", "Edge", "Minimum", "Maximum", "Tax", "Cost an hour"];
    let table = Table::new("Rules", &headings, 2, scenario.games.iter().zip(scenario.model.games.values()).map(row))
        .note("The edge is worked out from the rules, for the plainest bet or for basic strategy. A unit may have its own payback, limits and cost.");
    scenario
        .model
        .games
        .iter()
        .fold(table, |table, (name, game)| table.note(format!("{name}: {}.", rules(game))))
}

fn rules(game: &model::Game) -> String {
    const IN_COLUMNS: [&str; 5] = ["kind", "min_bet", "max_bet", "tax", "cost_per_hour"];
    const TOO_LONG: [&str; 4] = ["reels", "pays", "outcomes", "bets"];
    /// These are filled in for any slot, but one with reels does not use them.
    const PAR_SHEET: [&str; 2] = ["sd", "hit_rate"];
    let has_reels = matches!(&game.rules, Rules::Slot(slot) if slot.has_reels());
    let is_shown = |&(key, value): &(&String, &Value)| {
        let is_unused = has_reels && PAR_SHEET.contains(&key.as_str());
        let is_empty = value.as_object().is_some_and(|table| table.is_empty());
        !is_unused && !is_empty && !IN_COLUMNS.iter().chain(&TOO_LONG).any(|left| left == key)
    };
    pairs(values(game).as_object().into_iter().flatten().filter(is_shown))
}

/// Each door's arrival curve.
pub(crate) fn doors(scenario: &CheckedScenario) -> Table {
    let rows =
        scenario.model.doors.iter().map(|door| [Cell::text(&door.id), spelt(&door.arrivals)]);
    Table::new("Doors", &["Door", "Arrivals an hour"], 2, rows)
}

/// The keys of each profile that bear most on what it loses.
pub(crate) fn profiles(scenario: &CheckedScenario) -> Table {
    let row = |(name, profile): (&String, &Profile)| {
        [
            Cell::text(name),
            spelt(&profile.share),
            spelt(&profile.bankroll),
            spelt(&profile.stay),
            spelt(&profile.stop_loss),
            spelt(&profile.take_profit),
            spelt(&profile.likes),
            spelt(&profile.stake),
        ]
    };
    let headings =
        ["Profile", "Share", "Bankroll", "Stay", "Stop loss", "Take profit", "Likes", "Stake"];
    Table::new("Profiles", &headings, headings.len(), scenario.model.profiles.iter().map(row)).note(
        "Shares and likes are weights. One in ten is above p90. Customers leave once their \
         bankroll is down to the stop loss, or up to the take profit, times what they came with.",
    )
}

/// A value much as its file would spell it.
fn spelt(value: &impl Serialize) -> Cell {
    match values(value) {
        Value::Object(table) => {
            let pairs =
                table.iter().map(|(key, part)| format!("{key}\u{a0}{}", words::value(part)));
            Cell::text(pairs.collect::<Vec<_>>().join(", "))
        }
        plain => cells::value(&plain),
    }
}
