//! Fits the doors to counts of people: first to the earlier ones, to be scored on the rest, and then to all.

pub(crate) mod doors;
pub(crate) mod heads;
pub(crate) mod holdout;
pub(crate) mod pool;

use crate::Backtest;
use crate::evidence::Evidence;
use crate::fitted::FittedScenario;
use crate::result::Notes;
use crate::sample::FitSimulator;
use heads::Heads;
use ridotto_import::Error;
use ridotto_import::RecordKind::{DoorCounts, HeadCounts};
use ridotto_import::calendar::Hour;

pub(crate) fn fit_doors(
    evidence: &Evidence,
    model: &mut FittedScenario,
    notes: &mut Notes,
) -> Result<Option<Backtest>, Error> {
    let (start, cut) = (model.start.scenario(), evidence.cuts.of(DoorCounts));
    if evidence.doors.is_empty() {
        return Ok(None);
    }
    let mut earlier = model.clone();
    doors::fit(start, evidence, cut, &mut earlier, &mut Notes::default());
    doors::fit(start, evidence, Hour::NEVER, model, notes);
    Ok(doors::score(start, &earlier.check()?, evidence))
}

/// Head counts only test arrivals that door counts have set.
pub(crate) fn fit_heads(
    simulator: &FitSimulator,
    evidence: &Evidence,
    model: &mut FittedScenario,
    notes: &mut Notes,
) -> Result<Option<Backtest>, Error> {
    let (start, cut) = (model.start.scenario(), evidence.cuts.of(HeadCounts));
    let Some(all) = Heads::new(start, evidence, Hour::NEVER) else { return Ok(None) };
    let earlier = Heads::new(start, evidence, cut);
    let only_tests = !evidence.doors.is_empty();
    let mut learnt =
        if only_tests { None } else { earlier.as_ref().unwrap_or(&all).learn(simulator, model)? };
    let mut score = None;
    if let Some(earlier) = earlier.filter(|_| cut != Hour::NEVER) {
        let mut tested = model.clone();
        learnt.iter().for_each(|learnt| earlier.fit(learnt, &mut tested));
        if only_tests {
            tested = FittedScenario::new(model.start);
            doors::fit(start, evidence, cut, &mut tested, &mut Notes::default());
        }
        let given = FittedScenario::new(model.start);
        score = earlier.score(simulator, [&tested, &given], learnt.as_mut(), cut)?;
    }
    learnt.iter().for_each(|learnt| all.fit(learnt, model));
    if only_tests {
        notes.extend(["arrivals come from the door counts, so the head counts only test them: if they fit badly, look at the profiles' `stay`".into()]);
    } else {
        all.notes(learnt.as_ref(), notes);
    }
    Ok(score)
}
