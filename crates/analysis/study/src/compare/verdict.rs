//! A comparison in plain words.

use super::{Comparison, Side};
use crate::Estimate;
use crate::words::{gap, interval, length, percent, signed};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use std::cmp::Ordering;

pub(crate) const ONE_RUN: &str =
    "One run cannot tell a difference from chance, so none was found. Use more runs.";

pub(super) fn verdict(comparison: &Comparison) -> Vec<String> {
    let Comparison { difference, settled, runs, .. } = comparison;
    let all = [
        difference.win,
        difference.theo,
        difference.profit,
        difference.theo_profit,
        settled.difference.theo_profit,
    ];
    if all.iter().all(|figure| figure.mean == 0.0 && figure.ci95 == [0.0; 2]) {
        let cause = if comparison.changes.is_empty() {
            "the two scenarios are the same"
        } else {
            "what differs changed neither win nor profit in any run"
        };
        return vec![format!("No difference found: {cause}.")];
    }
    if *runs == 1 {
        return vec![ONE_RUN.to_owned()];
    }
    let mut verdict = vec![profit(comparison)];
    verdict.extend(settled.why(&difference.theo_profit));
    verdict.extend(settled.doubts());
    verdict.push(win(&settled.difference.theo, *runs));
    verdict.extend(moved_play(comparison));
    verdict.extend(comparison.better.map(|better| luck(comparison, better)));
    verdict
}

fn profit(comparison: &Comparison) -> String {
    let change = &comparison.settled.difference.theo_profit;
    let (size, interval) = (gap(change.mean.abs()), interval(change));
    let over = length(&comparison.b.scenario);
    let found = |better: &str, more: &str| {
        format!(
            "{better} is better: once customers have settled, B's expected profit is {size} {more} than A's over {over} \
             (95% interval {interval})."
        )
    };
    match comparison.better {
        Some(Side::B) => found("B", "more"),
        Some(Side::A) => found("A", "less"),
        None => format!(
            "No difference found in expected profit: once settled, over {over}, B less A could be anything from \
             {interval} (95% interval). Four times as many runs would halve that range."
        ),
    }
}

fn win(change: &Estimate, runs: u32) -> String {
    let (size, interval) = (gap(change.mean.abs()), interval(change));
    match change.sign(runs) {
        Ordering::Greater => format!("B's settled win is {size} more ({interval})."),
        Ordering::Less => format!("B's settled win is {size} less ({interval})."),
        Ordering::Equal => {
            format!("The change in settled win cannot be told from 0 ({interval}).")
        }
    }
}

/// Names the game that gains most and the one that loses most, if there are both.
fn moved_play(comparison: &Comparison) -> Option<String> {
    let most = |way: Ordering| {
        let games = comparison.by_game.iter().map(|(name, game)| (name, game.money.theo));
        let clear = games.filter(|(_, change)| change.sign(comparison.runs) == way);
        let (name, change) = clear.max_by(|a, b| a.1.mean.abs().total_cmp(&b.1.mean.abs()))?;
        Some(format!("{name} ({})", signed(change.mean)))
    };
    let (up, down) = (most(Ordering::Greater)?, most(Ordering::Less)?);
    Some(format!(
        "Some win only moves between games: at first it rises at {up} and falls at {down}."
    ))
}

fn luck(comparison: &Comparison, better: Side) -> String {
    let behind = comparison.settled.difference.profit.chance_of_loss;
    let share = percent(if better == Side::A { behind } else { 1.0 - behind }, 0);
    format!("With luck left in, {better:?} made the greater profit in {share} of the runs.")
}

pub(super) fn warnings(a: &CheckedScenario, b: &CheckedScenario) -> Vec<String> {
    let mut warnings = Vec::new();
    if a.model.currency != b.model.currency {
        warnings.push("The currencies differ, and nothing was converted.".to_owned());
    }
    if a.period.duration != b.period.duration {
        let (a, b) = (length(a), length(b));
        warnings.push(format!("A covers {a} and B covers {b}, so their sums are not alike."));
    }
    let start = |scenario: &CheckedScenario| scenario.period.local(Time::ZERO, "%A at %H:%M");
    if start(a) != start(b) {
        warnings.push(format!("A starts on {} and B on {}.", start(a), start(b)));
    }
    if a.is_timed() != b.is_timed() {
        warnings.push("Travel is timed in one and walked in the other.".to_owned());
    }
    if a.period.warm_up != b.period.warm_up {
        let advice = "The warm-ups differ, so different people may come to each, which widens the \
                      intervals. Give both the same warm-up.";
        warnings.push(advice.to_owned());
    }
    if !a.doors.iter().any(|ours| b.doors.iter().any(|theirs| ours.id == theirs.id)) {
        let advice = "No door has the same id in both, so different people come to each and the \
                      intervals are wider than they need be. Give the doors the same ids.";
        warnings.push(advice.to_owned());
    }
    warnings
}
