//! Fits a scenario to records, or builds one from them.
//!
//! Internal to Ridotto: nothing here is a stable interface. [`gather`] ties the records to the
//! floor. [`play`] fits machines, tables and players to meters, ratings and reports, and [`counts`]
//! fits the doors to counts of people. [`draft`] draws a floor where there is none.

mod backtest;
mod counts;
mod draft;
mod evidence;
mod fitted;
mod gather;
mod mean;
mod meter;
mod names;
mod play;
pub mod report;
mod response;
mod result;
mod sample;
mod weekly;
mod writing;

pub use backtest::Backtest;
pub use fitted::Start;
pub use result::{Check, Fit, Match};
pub use sample::FitOptions;
pub use writing::Change;

use evidence::Evidence;
use fitted::FittedScenario;
use result::Notes;
use ridotto_compile::Unit;
use ridotto_games::Bet;
use ridotto_import::RecordKind::{self, DoorCounts, HeadCounts, SlotMeters, TableRatings, Takings};
use ridotto_import::{Error, Inspection, JobControl, Records};
use ridotto_model::USUAL_LEAST_RTP;
use ridotto_study::Threads;
use sample::FitSimulator;

/// Builds a whole scenario from records. `name` is for one whose records do not name their casino.
pub fn build(
    name: &str,
    records: Records,
    options: &FitOptions,
    control: JobControl,
) -> Result<Fit, Error> {
    let draft = draft::of(name, &records)?;
    let options = FitOptions { map: [options.map.clone(), draft.ties].concat(), ..options.clone() };
    let mut fit = fit(&draft.start, records, &options, control)?;
    fit.unknowns.splice(0..0, draft.notes);
    Ok(fit)
}

/// Fits a scenario to records. The same options give the same fit on any number of threads.
pub fn fit(
    start: &Start,
    records: Records,
    options: &FitOptions,
    control: JobControl,
) -> Result<Fit, Error> {
    let inspections = records.inspections.clone();
    let evidence = Evidence::gather(start.scenario(), records, &options.map)?;
    let simulator = FitSimulator { options, control, rounds: 0.into() };
    let (mut model, mut notes) = (FittedScenario::new(start), Notes::default());
    notes.extend(evidence.notes.clone());

    // Counts go first, so that the play of their held-out days cannot shape what they are tested on.
    let mut backtest = Vec::from_iter(counts::fit_doors(&evidence, &mut model, &mut notes)?);
    backtest.extend(counts::fit_heads(&simulator, &evidence, &mut model, &mut notes)?);
    let play = play::fit(&simulator, &evidence, &mut model, &mut notes)?;
    if play.sets_arrivals && evidence.doors.is_empty() && !evidence.heads.is_empty() {
        notes.extend(["arrivals come from the play, in place of those that the head counts gave and were back-tested on".into()]);
    }
    backtest.extend(play.backtest);
    notes.extend([untold(&inspections)]);

    if model.scenario != FittedScenario::new(start).scenario {
        note_the_usual(&mut model, options, control)?;
    }
    let (text, changes) = model.written()?;
    let misses = play.checks.iter().filter_map(Check::miss).chain(notes.misses).collect();
    Ok(Fit {
        text,
        name: model.scenario.name,
        misses,
        basis: play.basis,
        checks: play.checks,
        records: inspections,
        matches: evidence.matches,
        changes,
        unknowns: notes.all,
        backtest,
    })
}

/// Notes what customers are used to, so that forecasts of later edits can allow for their response.
fn note_the_usual(
    model: &mut FittedScenario,
    options: &FitOptions,
    control: JobControl,
) -> Result<(), Error> {
    let checked = model.check()?;
    let usual = ridotto_study::usual(&checked, options.threads, &mut Threads(control.stop));
    model.scenario.recorded.usual = Some(usual.ok_or(Error::Stopped)?);
    model.explain(&["recorded", "usual"], "what customers are used to, as simulated");
    let is_lawful = |unit: &Unit| unit.rules.odds(Bet(0)).edge <= 1.0 - USUAL_LEAST_RTP;
    if model.start.is_draft() && checked.units.iter().all(is_lawful) {
        model.scenario.market.least_rtp = Some(USUAL_LEAST_RTP);
    }
    Ok(())
}

/// What no record of these kinds speaks of.
fn untold(records: &[Inspection]) -> String {
    let has = |kinds: &[RecordKind]| records.iter().any(|file| kinds.contains(&file.kind));
    let topics: [(&[RecordKind], &str); 5] = [
        (&[DoorCounts, HeadCounts], "how many people make up the play (door or head counts would)"),
        (&[SlotMeters], "each machine's hold, stakes and appeal (slot meters would)"),
        (&[TableRatings], "table stakes, buy-ins and sittings (table ratings would)"),
        (&[SlotMeters, Takings], "seasons and growth (slot meters or a monthly report would)"),
        (&[], "tax, staff costs or how people choose a seat"),
    ];
    let untold: Vec<_> =
        topics.iter().filter(|(kinds, _)| !has(kinds)).map(|topic| topic.1).collect();
    format!("these records tell nothing of {}", untold.join("; "))
}
