//! Fits a scenario to records: first to the earlier ones, to be scored on the rest, and then to all.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod backtest;

mod doors;
mod evidence;
mod fitted;
mod gather;
mod goal;
mod habits;
mod heads;
mod hold;
mod holdout;
mod names;
mod pool;
mod response;
mod sample;
mod secant;
mod tally;
mod tuning;
mod weekly;

pub use backtest::Backtest;
pub use fitted::{Change, Start};

use evidence::Evidence;
use fitted::FittedScenario;
use heads::{Heads, Learnt};
use holdout::HoldoutDates;
use ridotto_compile::CheckedScenario;
use ridotto_import::RecordKind::{self, DoorCounts, HeadCounts, SlotMeters, TableRatings};
use ridotto_import::calendar::Hour;
use ridotto_import::{Error, Inspection, JobControl, Records};
use ridotto_syntax::wording::{grouped, quoted};
use sample::{Counted, FitSimulator, Sample};
use serde::Serialize;
use tally::Measure;
use ts_rs::TS;
use tuning::Tuning;

/// How to fit.
#[derive(Clone, Debug)]
pub struct FitOptions {
    /// Ties the records' names to the scenario's, each as `THEIRS=OURS`.
    pub map: Vec<String>,
    /// Decides the simulations.
    pub seed: u64,
    /// Changes nothing but the speed.
    pub threads: usize,
}

/// A fitted scenario, and how far to trust it.
#[derive(Clone, Debug, Serialize)]
pub struct Fit {
    /// The new scenario.
    #[serde(skip)]
    pub text: String,
    /// How each export was read.
    pub records: Vec<Inspection>,
    /// What their names were taken for.
    pub matches: Vec<Match>,
    /// Every key that differs from the scenario given.
    pub changes: Vec<Change>,
    /// What the records could not tell, and where the scenario could not follow them.
    pub unknowns: Vec<String>,
    /// The errors on the held-out records.
    pub backtest: Vec<Backtest>,
}

/// Some names in the records, and what they were taken for.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Match {
    /// The kind of records.
    pub kind: RecordKind,
    /// The names, in lower case. None if the rows have no names.
    pub theirs: Vec<String>,
    /// Doors, games, or `all` for everybody inside. None if the rows were left out.
    pub ours: Vec<String>,
    /// `--map`, `name`, `kind`, `pooling`, `seats` or `no match`.
    pub by: &'static str,
}

/// A fit under way.
struct Fitting<'a> {
    simulator: FitSimulator<'a>,
    start: &'a CheckedScenario,
    evidence: &'a Evidence,
    model: FittedScenario<'a>,
    tuning: Tuning,
    learnt: Option<Learnt>,
}

/// Fits a scenario to records. The same options give the same fit on any number of threads.
pub fn fit(
    start: &Start,
    records: Records,
    options: &FitOptions,
    control: JobControl,
) -> Result<Fit, Error> {
    let given = FittedScenario::new(start);
    let inspections = records.inspections.clone();
    let evidence = Evidence::gather(start.scenario(), records, &options.map)?;
    let mut fitting = Fitting {
        simulator: FitSimulator { options, control, rounds: 0.into() },
        start: start.scenario(),
        evidence: &evidence,
        model: given.clone(),
        tuning: Tuning::default(),
        learnt: None,
    };
    let mut backtest = Vec::new();
    if evidence.cuts.any() {
        fitting.fit_before(evidence.cuts)?;
        backtest = fitting.score(&given)?;
    }
    let mut unknowns = evidence.notes.clone();
    for note in fitting.fit_before(HoldoutDates::default())? {
        if !unknowns.contains(&note) {
            unknowns.push(note);
        }
    }
    unknowns.push(untold(&inspections));
    fitting.model.check()?;
    let (text, changes) = fitting.model.written()?;
    Ok(Fit { text, records: inspections, matches: evidence.matches, changes, unknowns, backtest })
}

impl Fitting<'_> {
    /// Fits to the records before the cuts, and returns what they leave open.
    ///
    /// Head counts come last, since how long people stay depends on all the rest.
    fn fit_before(&mut self, cuts: HoldoutDates) -> Result<Vec<String>, Error> {
        let (start, evidence) = (self.start, self.evidence);
        let mut notes = Vec::new();
        if !evidence.doors.is_empty() {
            notes = doors::fit(start, evidence, cuts.of(DoorCounts), &mut self.model);
        }
        self.fit_holds(cuts);
        notes.extend(self.tuning.fit(
            &self.simulator,
            start,
            (&evidence.goals, cuts),
            &mut self.model,
        )?);
        // Pooled games weigh by their handle, which only a simulation can tell.
        if self.tuning.sample.is_none() && evidence.goals.iter().any(|goal| goal.games.len() > 1) {
            self.tuning.sample = Some(self.rough_sample(&self.model)?);
        }
        notes.extend(self.fit_holds(cuts));

        match Heads::new(start, evidence, cuts.of(HeadCounts)) {
            Some(_) if !evidence.doors.is_empty() => notes.push(
                "arrivals come from the door counts, so the head counts only test them: if they \
                 fit badly, look at the profiles' `stay`"
                    .into(),
            ),
            Some(heads) => {
                if self.learnt.is_none() {
                    self.learnt = heads.learn(&self.simulator, &self.model)?;
                }
                self.learnt.iter().for_each(|learnt| heads.fit(learnt, &mut self.model));
                notes.extend(heads.notes(self.learnt.as_ref()));
            }
            None => {}
        }
        Ok(notes)
    }

    fn fit_holds(&mut self, cuts: HoldoutDates) -> Vec<String> {
        let holds = self.evidence.goals.iter().filter(|goal| goal.measure == Measure::Hold);
        let sample = self.tuning.sample.as_ref();
        let fit = |goal| hold::fit(self.start, goal, &goal.recorded(cuts), sample, &mut self.model);
        holds.map(fit).filter_map(Result::err).collect()
    }

    fn rough_sample(&self, model: &FittedScenario) -> Result<Sample, Error> {
        self.simulator.sample(model, &Counted::Everybody, tuning::ROUGH)
    }

    /// Scores the fit so far, and the scenario as it was given, on the records after the cuts.
    fn score(&mut self, given: &FittedScenario) -> Result<Vec<Backtest>, Error> {
        let (start, evidence, fitted) = (self.start, self.evidence, self.model.check()?);
        let mut scores = Vec::from_iter(doors::score(start, &fitted, evidence));
        let cut = evidence.cuts.of(HeadCounts);
        if let Some(heads) = Heads::new(start, evidence, cut).filter(|_| cut != Hour::NEVER) {
            scores.extend(heads.score(
                &self.simulator,
                [&self.model, given],
                self.learnt.as_mut(),
                cut,
            )?);
        }
        let after = self.tuning.sample.as_ref();
        let before = after.map(|_| self.rough_sample(given)).transpose()?;
        for goal in &evidence.goals {
            let predict = |scenario, sample: Option<&Sample>| match goal.measure {
                Measure::Hold => hold::predicted(scenario, goal, sample),
                measure => sample?.play_at(&goal.games).measure(measure).value(),
            };
            if let (Some(fitted), Some(unfitted)) =
                (predict(&fitted, after), predict(start, before.as_ref()))
            {
                let cut = evidence.cuts.of(goal.records);
                let days = backtest::days(goal, cut, fitted, unfitted);
                scores.extend(Backtest::of(goal.records, goal.title(start), cut, days));
            }
        }
        Ok(scores)
    }
}

/// What no record of these kinds speaks of.
fn untold(records: &[Inspection]) -> String {
    let has = |kinds: &[RecordKind]| records.iter().any(|file| kinds.contains(&file.kind));
    let topics: [(&[RecordKind], &str); 4] = [
        (&[DoorCounts, HeadCounts], "arrivals (door or head counts would)"),
        (&[SlotMeters], "slot hold and stakes (slot meters would)"),
        (&[TableRatings], "table stakes, buy-ins and sittings (table ratings would)"),
        (&[], "the mix of profiles, what they like and how they choose a seat"),
    ];
    let untold: Vec<_> =
        topics.iter().filter(|(kinds, _)| !has(kinds)).map(|topic| topic.1).collect();
    format!("these records tell nothing of {}", untold.join("; "))
}

/// The first few of some names.
fn listed<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 4;
    let more = names.len().saturating_sub(SHOWN);
    let shown = names.take(SHOWN).map(quoted).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {} more", grouped(more as f64, 0)) }
}
