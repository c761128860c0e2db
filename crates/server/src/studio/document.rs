//! What the engine makes of a scenario's text, and of changes to it.

use super::fit::{MOST_EXPORT_BYTES, MOST_EXPORTS};
use super::folder::Folder;
use super::wire::document::*;
use crate::problem::Problem;
use ridotto_casino::{Draft, Outline, RuleFinder, Scenario, Sketch, schema, weekly_arrivals};
use ridotto_house_games::{Bet, Kind};
use ridotto_study::Subject;
use ridotto_syntax::{Diagnostic, Document, Report};
use serde_json::{Value, json};
use std::rc::Rc;
use std::sync::Arc;

/// What faults call the open scenario.
pub(super) const ORIGIN: &str = "the scenario";
/// Minutes that one point of a plotted curve stands for.
const PLOT_MINUTES: usize = 10;

pub(super) fn setup(folder: &Folder) -> Setup {
    Setup {
        version: env!("CARGO_PKG_VERSION"),
        folder: folder.path().display().to_string(),
        file: folder.file.clone(),
        schema: schema().clone(),
        usual_sizes: Kind::ALL.map(|kind| (kind.name(), kind.conventions().size)).into(),
        examples: ridotto_catalog::EXAMPLES.map(|(name, text)| Example { name, text }).into(),
        empty: include_str!("empty.toml"),
        most_exports: MOST_EXPORTS,
        most_export_bytes: MOST_EXPORT_BYTES,
    }
}

pub(super) fn draft(folder: &Arc<Folder>, text: &str) -> Result<Draft, Report> {
    Ok(ridotto_catalog::parse(ORIGIN, text)?.finding_rules(rule_finder(folder)))
}

/// Unlike a command, the studio finds rule files only within its folder.
pub(super) fn rule_finder(folder: &Arc<Folder>) -> RuleFinder {
    let folder = Arc::clone(folder);
    Rc::new(move |name| folder.rule_file(name))
}

/// The scenario to run, or why it cannot be.
pub(super) fn scenario(folder: &Arc<Folder>, text: &str) -> Result<Arc<Scenario>, Vec<Fault>> {
    draft(folder, text)
        .and_then(|draft| draft.check())
        .map(Arc::new)
        .map_err(|report| faults(&report))
}

pub(super) fn subject(folder: &Arc<Folder>, text: &str) -> Result<Subject, Report> {
    Subject::new(&draft(folder, text)?)
}

pub(super) fn hash(scenario: &Scenario) -> String {
    format!("{:016x}", scenario.hash)
}

pub(super) fn faults(report: &Report) -> Vec<Fault> {
    let fault = |fault: &Diagnostic| Fault {
        line: fault.line(),
        path: fault.steps.to_vec(),
        key: fault.key.clone(),
        cause: fault.cause.clone(),
        remedy: fault.remedy.clone(),
    };
    report.diagnostics().iter().map(fault).collect()
}

fn edited(request: &EditRequest) -> Result<String, Problem> {
    ridotto_casino::edit(&request.text, &request.edits)
        .map_err(|cause| Problem::expected("edit", format!("That cannot be done: {cause}.")))
}

/// Text that is not TOML is drawn as a bare floor.
fn outline(draft: Option<&Draft>) -> Outline {
    draft.map(Draft::outline).unwrap_or_else(|| Outline {
        written: Value::Null,
        ..Draft::new(Document::from_values("", json!({}))).outline()
    })
}

pub(super) fn edit(folder: &Arc<Folder>, request: EditRequest) -> Result<View, Problem> {
    let text = edited(&request)?;
    let draft = draft(folder, &text);
    let Outline { written, filled, sketch } = outline(draft.as_ref().ok());
    let (faults, sketch, hash) = match draft.and_then(|draft| draft.check()) {
        Ok(scenario) => (Vec::new(), scenario.sketch.clone(), Some(hash(&scenario))),
        Err(report) => (faults(&report), sketch, None),
    };
    Ok(View { text, written, filled, faults, sketch, hash })
}

pub(super) fn clash(folder: &Arc<Folder>, request: EditRequest) -> Result<Clash, Problem> {
    let sketch = |text: &str| -> Sketch { outline(draft(folder, text).ok().as_ref()).sketch };
    let cause = sketch(&edited(&request)?).clash(&sketch(&request.text));
    Ok(Clash { cause: cause.map(|cause| format!("It does not fit: {cause}.")) })
}

pub(super) fn odds(folder: &Arc<Folder>, request: OddsRequest) -> Odds {
    let alone = Document::from_values("", json!({ "games": { "it": request.game } }));
    let rules = Draft::new(alone).finding_rules(rule_finder(folder)).rules_of("it");
    let Some(rules) = rules else { return Odds { bets: Vec::new() } };
    let bet = |(index, name): (u16, &String)| {
        let odds = rules.odds(Bet(index));
        BetOdds { name: name.clone(), edge: odds.edge, sd: odds.sd }
    };
    Odds { bets: (0..).zip(rules.bets()).map(bet).collect() }
}

pub(super) fn curve(CurveRequest { arrivals }: CurveRequest) -> CurvePlot {
    let expression = arrivals.as_str().map_or_else(|| arrivals.to_string(), str::to_owned);
    match weekly_arrivals(&expression) {
        Ok(rates) => {
            let mean = |rates: &[f64]| rates.iter().sum::<f64>() / PLOT_MINUTES as f64;
            CurvePlot { per_hour: rates.chunks(PLOT_MINUTES).map(mean).collect(), fault: None }
        }
        Err(fault) => CurvePlot {
            per_hour: Vec::new(),
            fault: Some(format!("{}; {}", fault.cause, fault.remedy)),
        },
    }
}
