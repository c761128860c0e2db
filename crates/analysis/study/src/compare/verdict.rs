//! A comparison in plain words.

use super::margin::Share;
use super::{Comparison, Leeway, Side};
use crate::Estimate;
use crate::words::{gap, interval, length, percent, share, signed};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use std::cmp::Ordering;

pub(crate) const ONE_RUN: &str =
    "One run cannot tell a difference from chance, so none was found. Use more runs.";

pub(crate) const LEEWAY_ASSUMES: &str = "That assumes that the play lost is of average worth, \
    that it leaves the casino rather than moving to another game, and that the units' costs stay \
    as they are. Whether customers would stay away is for you to judge: the model's arrivals do \
    not react to what is on offer.";

pub(super) fn verdict(comparison: &Comparison) -> Vec<String> {
    let Comparison { difference, runs, .. } = comparison;
    let all = [difference.win, difference.theo, difference.profit, difference.theo_profit];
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
    let mut verdict = vec![profit(comparison), win(&difference.theo, *runs)];
    verdict.extend(moved_play(comparison));
    if let Some(better) = comparison.better {
        verdict.push(luck(comparison, better));
        if let Some(leeway) = &comparison.leeway {
            let name = format!("{better:?}");
            verdict.extend([leeway_in_words(leeway, &name, "being better"), LEEWAY_ASSUMES.into()]);
        }
    }
    verdict
}

fn profit(comparison: &Comparison) -> String {
    let change = &comparison.difference.theo_profit;
    let (size, interval) = (gap(change.mean.abs()), interval(change));
    let over = length(&comparison.b.scenario);
    let found = |better: &str, more: &str| {
        format!(
            "{better} is better: B's expected profit is {size} {more} than A's over {over} \
             (95% interval {interval})."
        )
    };
    match comparison.better {
        Some(Side::B) => found("B", "more"),
        Some(Side::A) => found("A", "less"),
        None => format!(
            "No difference found in expected profit: over {over}, B less A could be anything from \
             {interval} (95% interval). Four times as many runs would halve that range."
        ),
    }
}

fn win(change: &Estimate, runs: u32) -> String {
    let (size, interval) = (gap(change.mean.abs()), interval(change));
    match change.sign(runs) {
        Ordering::Greater => format!("B's expected win is {size} more ({interval})."),
        Ordering::Less => format!("B's expected win is {size} less ({interval})."),
        Ordering::Equal => {
            format!("The change in expected win cannot be told from 0 ({interval}).")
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
    Some(format!("Some win only moves between games: it rises at {up} and falls at {down}."))
}

fn luck(comparison: &Comparison, better: Side) -> String {
    let [ours, theirs] = match better {
        Side::A => [&comparison.a, &comparison.b],
        Side::B => [&comparison.b, &comparison.a],
    };
    let ahead = ours.totals().zip(theirs.totals()).filter(|(we, they)| we.profit > they.profit);
    let share = percent(ahead.count() as f64 / f64::from(comparison.runs), 0);
    format!("With luck left in, {better:?} made the greater profit in {share} of the runs.")
}

/// "B could lose 5% of all its play before it stopped being better", and the same for its games.
pub(crate) fn leeway_in_words(leeway: &Leeway, name: &str, being_better: &str) -> String {
    const MOST_NAMED: usize = 3;
    if leeway.all_play.share >= 1.0 {
        return format!("{name} could lose all of its play and go on {being_better}.");
    }
    let shown = |part: Share| {
        format!("{} ({})", share(part.share), part.ci95.map(|end| share(end.min(1.0))).join(" to "))
    };
    let games = match leeway.changed_games.len() {
        ..=MOST_NAMED => leeway.changed_games.join(" and "),
        count => format!("the {count} games that differ"),
    };
    let or_at_games = match leeway.changed_play {
        Some(part) if part.share >= 1.0 => format!(" It could lose all of the play at {games}."),
        Some(part) => format!(" If only {games} lost play, it could lose {} of that.", shown(part)),
        None => String::new(),
    };
    let all = shown(leeway.all_play);
    format!(
        "{name} could lose {all} of all its play before it stopped {being_better}.{or_at_games}"
    )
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
