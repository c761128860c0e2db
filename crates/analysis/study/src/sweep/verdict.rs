//! A sweep in plain words.

use super::{Confirmation, Lead, Point, Sweep};
use crate::compare::ONE_RUN;
use crate::words::{gap, interval, length, percent, several, whole};
use std::cmp::Ordering;

pub(super) fn verdict(sweep: &Sweep, planned_points: usize) -> Vec<String> {
    let ranked = sweep.ranked();
    let Some(fresh) = &sweep.confirmation else {
        return vec![format!(
            "Stopped after {} of {}. The best so far is {}, which fresh runs have not confirmed.",
            whole(ranked.len() as f64),
            several(planned_points, "option"),
            sweep.label(ranked[0], None)
        )];
    };
    if sweep.runs == 1 {
        return vec![ONE_RUN.to_owned()];
    }
    let mut verdict = Vec::from(against_next(sweep, fresh, &ranked));
    let rivals =
        ranked.iter().skip(2).filter(|point| point.settled_against_best.sign(sweep.runs).is_eq());
    match rivals.count() {
        0 => {}
        count => verdict.push(format!(
            "In the ranking, {} cannot be told from the first.",
            several(count, "lower option")
        )),
    }
    // Values such as opening hours can differ and yet come to the same.
    let over_current = fresh.over_current.as_ref();
    let change = over_current.filter(|lead| lead.settled.difference.theo_profit.ci95 != [0.0; 2]);
    match change {
        Some(lead @ Lead { at_first, settled }) => {
            verdict.push(against_current(lead, sweep.runs));
            verdict.extend(settled.why(&at_first.difference.theo_profit));
            verdict.extend(settled.doubts());
        }
        None if fresh.is_current || over_current.is_some() => {
            verdict.push("The first comes to the same as the scenario as it stands.".to_owned());
        }
        None => {}
    }

    let at_first = ranked.iter().max_by(|a, b| a.theo_profit.mean.total_cmp(&b.theo_profit.mean));
    verdict.extend(at_first.filter(|it| it.against_best.sign(sweep.runs).is_gt()).map(|point| {
        let visits = point.settled.own.arrivals.mean / ranked[0].settled.own.arrivals.mean - 1.0;
        let (label, lead) = (sweep.label(point, None), gap(point.against_best.mean));
        let fewer = format!(" But it settles at {} fewer visits.", percent(-visits, 1));
        format!(
            "At first, {label} would make {lead} more than the first.{}",
            if visits < 0.0 { &fewer } else { "" }
        )
    }));
    verdict
}

/// The answer in one sentence, and then the grounds for it.
fn against_next(sweep: &Sweep, fresh: &Confirmation, ranked: &[&Point]) -> [String; 2] {
    const UNTOLD: &str = "The best cannot be told from the next.";
    let (best, over) = (sweep.label(ranked[0], None), length(&sweep.leader.scenario));
    let profit = format!(
        "Once customers have settled, its expected profit over {over} is {}",
        whole(fresh.settled.own.theo_profit.mean)
    );
    let Some(Lead { settled, .. }) = &fresh.over_next else {
        return [format!("The only option is {best}."), format!("{profit}.")];
    };
    let (next, lead) = (sweep.label(ranked[1], None), settled.difference.theo_profit);
    let (size, interval) = (gap(lead.mean.abs()), interval(&lead));
    let untold = |grounds: String| {
        [UNTOLD.to_owned(), format!("First in the ranking is {best}, and second {next}. {grounds}")]
    };
    match lead.sign(sweep.runs) {
        Ordering::Greater => [
            match settled.range[0] < 0.0 {
                true => format!(
                    "The best is {best}, and fresh runs confirm it, unless customers respond otherwise than assumed."
                ),
                false => format!("The best is {best}, and fresh runs confirm it."),
            },
            format!("{profit}, which is {size} more than with {next} (95% interval {interval})."),
        ],
        Ordering::Less => untold(format!(
            "But fresh runs put the first {size} behind (95% interval {interval}). Use more runs."
        )),
        Ordering::Equal if lead.ci95 == [0.0; 2] => {
            untold("They gave the same expected profit in every fresh run.".to_owned())
        }
        Ordering::Equal => untold(format!(
            "On fresh runs the lead could be anything from {interval} (95% interval). Four times \
             as many runs would halve that range."
        )),
    }
}

fn against_current(Lead { settled, .. }: &Lead, runs: u32) -> String {
    let lead = settled.difference.theo_profit;
    let size = gap(lead.mean.abs());
    let found = match lead.sign(runs) {
        Ordering::Greater => format!("is expected to make {size} more than"),
        Ordering::Less => format!("is expected to make {size} less than"),
        Ordering::Equal => "cannot be told from".to_owned(),
    };
    format!("The first {found} the scenario as it stands ({}).", interval(&lead))
}
