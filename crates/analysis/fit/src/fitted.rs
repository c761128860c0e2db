//! The scenario as given, and as the fit has changed it so far.

use crate::writing::{Change, ORIGIN, Reason, changed_file, edited, whole_file};
use ridotto_compile::{CheckedScenario, DoorId, UnitId};
use ridotto_file::RuleFinder;
use ridotto_import::calendar::Weekly;
use ridotto_model::{Demand, Scenario, Time, Timing, Travel, Unit, Written};
use ridotto_syntax::{Assignment, Diagnostic, Report};

/// A sound scenario to fit.
pub struct Start {
    /// None if it is a draft made from the records.
    text: Option<String>,
    scenario: CheckedScenario,
}

impl Start {
    /// Checks a scenario's text. The overrides are written into it, and so into the fitted one.
    ///
    /// `rules` finds its card rooms' rule files.
    pub fn new(
        origin: &str,
        text: &str,
        overrides: impl IntoIterator<Item = Result<Assignment, Diagnostic>>,
        rules: RuleFinder,
    ) -> Result<Self, Report> {
        let mut draft = ridotto_catalog::parse(origin, text)?.finding_rules(rules);
        let edits = draft.assign_as_edits(overrides);
        Ok(Self { scenario: draft.check()?, text: Some(edited(text, &edits)?) })
    }

    pub(crate) fn drafted(scenario: CheckedScenario) -> Self {
        Self { text: None, scenario }
    }

    /// Whether its values are only first guesses, which nobody has chosen.
    pub(crate) fn is_draft(&self) -> bool {
        self.text.is_none()
    }

    /// The scenario, before any fit.
    pub fn scenario(&self) -> &CheckedScenario {
        &self.scenario
    }
}

#[derive(Clone)]
pub(crate) struct FittedScenario<'a> {
    pub(crate) start: &'a Start,
    /// Each of its units is an entry of its own, so a unit's id is its place in `units`.
    pub(crate) scenario: Scenario,
    evidence: Vec<Reason>,
}

impl<'a> FittedScenario<'a> {
    pub(crate) fn new(start: &'a Start) -> Self {
        let mut scenario = start.scenario.model.clone();
        scenario.market.visits.clear();
        scenario.units = scenario.units.iter().flat_map(Unit::singles).collect();
        Self { start, scenario, evidence: Vec::new() }
    }

    pub(crate) fn unit(&mut self, id: UnitId) -> &mut Unit {
        &mut self.scenario.units[usize::from(id)]
    }

    /// Says what in the records calls for some keys' values.
    pub(crate) fn explain(&mut self, keys: &[&str], evidence: impl Into<String>) {
        self.evidence.push((keys.iter().map(|&key| key.to_owned()).collect(), evidence.into()));
    }

    /// The fitted scenario's text, with the given one's comments, and what differs between them.
    pub(crate) fn written(&self) -> Result<(String, Vec<Change>), Diagnostic> {
        let fitted = Scenario { units: self.banks_kept(), ..self.scenario.clone() };
        let Some(text) = &self.start.text else { return Ok((whole_file(&fitted)?, Vec::new())) };
        changed_file(text, [&self.start.scenario.model, &fitted], &self.evidence)
    }

    /// The units, in their banks wherever those are still alike. A bank that is not keeps its entry
    /// for its first unit, and the rest go to the end.
    fn banks_kept(&self) -> Vec<Unit> {
        let (mut entries, mut moved, mut rest) = (Vec::new(), Vec::new(), &self.scenario.units[..]);
        for bank in &self.start.scenario.model.units {
            let (own, later) = rest.split_at(bank.count());
            let is_alike = bank.singles().eq(own.iter().cloned());
            entries.push(if is_alike { bank } else { &own[0] }.clone());
            moved.extend_from_slice(if is_alike { &[] } else { &own[1..] });
            rest = later;
        }
        [entries, moved].concat()
    }

    pub(crate) fn check(&self) -> Result<CheckedScenario, Report> {
        ridotto_file::check(ORIGIN, &self.scenario)
    }

    /// The same at its usual demand, run for so many hours from the top of the hour in which it starts.
    pub(crate) fn check_lasting(
        &self,
        hours: usize,
        warm_up: usize,
        travel: Travel,
    ) -> Result<CheckedScenario, Report> {
        let [duration, warm_up] = [hours, warm_up].map(|hours| Written::minutes(60 * hours as u32));
        let start = Written::new(self.start.scenario.period.local(Time::ZERO, "%Y-%m-%d %H:00"));
        let start = start.unwrap_or_else(|_| self.scenario.time.start.clone());
        let time = Timing { start, duration, warm_up: Some(warm_up) };
        let mut scenario = Scenario { time, demand: Demand::steady(1.0), ..self.scenario.clone() };
        scenario.movement.travel = travel;
        scenario.staff.dismiss();
        ridotto_file::check(ORIGIN, &scenario)
    }
}

/// People in each hour of the week, at some doors together.
pub(crate) fn door_rates(
    scenario: &CheckedScenario,
    doors: impl IntoIterator<Item = DoorId>,
) -> Weekly {
    let doors: Vec<_> = doors.into_iter().map(|door| &scenario.doors[door]).collect();
    std::array::from_fn(|hour| {
        let minutes = (0..60).map(|minute| hour as i64 * 60 + minute);
        minutes.flat_map(|minute| doors.iter().map(move |door| door.rate(minute))).sum::<f64>()
            / 60.0
    })
}

/// To three significant digits, or fewer if that would take more than so many decimals.
pub(crate) fn rounded(value: f64, most_decimals: u32) -> f64 {
    let mut scales = (0..=most_decimals).map(|decimals| f64::from(10_u32.pow(decimals)));
    let scale = scales.clone().find(|scale| value * scale >= 100.0).or(scales.next_back());
    scale.map_or(value, |scale| (value * scale).round() / scale)
}
