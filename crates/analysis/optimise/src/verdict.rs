//! Advice in plain words.

use crate::advice::{Advice, FromTo, Outcome};
use ridotto_study::words::{gap, interval, length, several, signed, whole};
use ridotto_syntax::wording::grouped;

/// The answer, a sentence or two at a time.
pub fn verdict(advice: &Advice) -> Vec<String> {
    let (over, changes) = (length(&advice.scenario), several(advice.changes.len(), "change"));
    let (gain, range) = (gap(advice.gain.mean), interval(&advice.gain));
    let mut verdict = vec![match &advice.outcome {
        Outcome::NothingFound if advice.interrupted => {
            "Stopped before any change was found to gain.".to_owned()
        }
        Outcome::NothingFound => "Change nothing: no change was found that gains.".to_owned(),
        Outcome::Doubtful => format!(
            "Change nothing: fresh runs could not confirm that the best plan gains ({} over {over}). More effort can find smaller gains.",
            interval(&advice.forgone)
        ),
        Outcome::OverCap(loss) => format!(
            "Change nothing: no plan that gains was found within the cap. In the last that was tried, a visit would lose {}.",
            grouped(*loss, 2)
        ),
        Outcome::Unconfirmed => format!(
            "The best so far makes {changes}, and seems to gain {gain} over {over}. No fresh runs have confirmed that, so expect less."
        ),
        Outcome::Confirmed(_) => format!(
            "Make {changes}: once customers have settled, expected profit is {gain} more over {over} (95% interval {range}, from fresh runs)."
        ),
    }];
    let moves = |FromTo { from, to }: FromTo, show: fn(f64) -> String| match show(from) == show(to)
    {
        true => format!("stay at {}", show(to)),
        false => format!("go from {} to {}", show(from), show(to)),
    };
    let loss = advice.loss_per_visit.map(|it| moves(it, |it| grouped(it, 2)));
    verdict.extend(loss.map(|loss| format!("Customers' losses a visit {loss}.")));
    verdict.extend(advice.wages.map(|it| format!("The rota's wages {}.", moves(it, whole))));
    if let Outcome::Confirmed(comparison) = &advice.outcome {
        if comparison.a.scenario.period.duration == advice.scenario.period.duration {
            verdict.extend(comparison.settled.why(&comparison.difference.theo_profit));
            verdict.extend(comparison.settled.doubts());
        } else {
            let mean = signed(comparison.settled.difference.theo_profit.mean);
            verdict.push(format!(
                "The gain is scaled up from {mean} in four weeks of average demand."
            ));
        }
    }
    verdict
}

/// What it takes to get the same advice again, and to check its gain.
pub fn provenance(advice: &Advice) -> String {
    let searched = format!("{} simulated.", several(advice.simulated_days as usize, "day"));
    let confirmed = advice.confirmation.as_ref().map(|it| {
        format!(
            " The gain is from {} with seed {}.",
            several(it.runs as usize, "paired run"),
            it.seed
        )
    });
    let origin = ridotto_study::words::provenance(&[&advice.scenario], advice.seed);
    format!("{origin} {searched}{}", confirmed.unwrap_or_default())
}
