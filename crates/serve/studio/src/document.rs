//! What the engine makes of a scenario's text, and of changes to it.

use crate::curve_terms;
use crate::folder::Folder;
use crate::wire::document::*;
use crate::wire::fit::{MOST_EXPORT_BYTES, MOST_EXPORTS};
use crate::wire::problem::Problem;
use ridotto_compile::CheckedScenario;
use ridotto_file::{Draft, Outline, RuleFinder};
use ridotto_games::{Bet, Kind};
use ridotto_model::{schema, weekly_arrivals};
use ridotto_outlook::{EXAMPLE_CSV, EXAMPLE_NAME};
use ridotto_study::words::hash;
use ridotto_syntax::{Diagnostic, Document, Report};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// What faults call the open scenario.
pub(crate) const ORIGIN: &str = "the scenario";
/// Minutes that one point of a plotted curve stands for.
const PLOT_MINUTES: usize = 10;

pub(crate) fn setup(folder: &Folder) -> Setup {
    Setup {
        version: env!("CARGO_PKG_VERSION"),
        folder: folder.name.clone(),
        file: folder.file.clone(),
        schema: schema().clone(),
        usual_sizes: Kind::ALL.map(|kind| (kind.name(), kind.conventions().size)).into(),
        examples: ridotto_catalog::EXAMPLES.map(|(name, text)| Example { name, text }).into(),
        example_takings: Example { name: EXAMPLE_NAME, text: EXAMPLE_CSV },
        empty: include_str!("empty.toml"),
        most_exports: MOST_EXPORTS,
        most_export_bytes: MOST_EXPORT_BYTES,
    }
}

pub(crate) fn draft(folder: &Arc<Folder>, scenario: &ScenarioText) -> Result<Draft, Report> {
    let finder = rule_finder(folder, scenario.path.clone());
    Ok(ridotto_catalog::parse(ORIGIN, &scenario.text)?.finding_rules(finder))
}

/// Unlike a command, the studio finds rule files only within its folder.
pub(crate) fn rule_finder(folder: &Arc<Folder>, scenario_path: Option<String>) -> RuleFinder {
    let folder = Arc::clone(folder);
    Rc::new(move |name| folder.rule_file(name, scenario_path.as_deref()))
}

/// The scenario to run, or why it cannot be.
pub(crate) fn checked(
    folder: &Arc<Folder>,
    scenario: &ScenarioText,
) -> Result<Arc<CheckedScenario>, Report> {
    draft(folder, scenario)?.check().map(Arc::new)
}

pub(crate) fn faults(report: &Report) -> Vec<Fault> {
    let fault = |fault: &Diagnostic| Fault {
        line: fault.line(),
        path: fault.steps.to_vec(),
        key: fault.key.clone(),
        cause: fault.cause.clone(),
        remedy: fault.remedy.clone(),
    };
    report.diagnostics().iter().map(fault).collect()
}

fn edited(EditRequest { scenario, edits }: &EditRequest) -> Result<ScenarioText, Problem> {
    let text = ridotto_file::edit(&scenario.text, edits)
        .map_err(|cause| Problem::new("edit", format!("That cannot be done: {cause}.")))?;
    Ok(ScenarioText { text, path: scenario.path.clone() })
}

/// Text that is not TOML is drawn as a bare floor.
fn outline(draft: Option<&Draft>) -> Outline {
    draft.map(Draft::outline).unwrap_or_else(|| Outline {
        written: Value::Null,
        ..Draft::new(Document::from_values("", json!({}))).outline()
    })
}

pub(crate) fn edit(folder: &Arc<Folder>, request: EditRequest) -> Result<View, Problem> {
    let edited = edited(&request)?;
    let draft = draft(folder, &edited);
    let Outline { written, filled, sketch } = outline(draft.as_ref().ok());
    let (faults, sketch, paybacks, hash) = match draft.and_then(|draft| draft.check()) {
        Ok(it) => (Vec::new(), it.sketch.clone(), paybacks(&it), Some(hash(&it))),
        Err(report) => (faults(&report), sketch, BTreeMap::new(), None),
    };
    let (ScenarioText { text, path }, mut key_orders) = (edited, Vec::new());
    note_key_orders(&written, &mut Vec::new(), &mut key_orders);
    let curve_terms = curve_terms::of_doors(&written);
    Ok(View {
        text,
        path,
        written,
        filled,
        key_orders,
        curve_terms,
        faults,
        sketch,
        paybacks,
        hash,
    })
}

fn paybacks(scenario: &CheckedScenario) -> BTreeMap<String, f64> {
    let machines = scenario.games.iter().filter(|game| game.manners.is_machine);
    machines.map(|game| (game.name.clone(), 1.0 - game.rules.odds(Bet(0)).edge)).collect()
}

fn note_key_orders(value: &Value, path: &mut Vec<String>, orders: &mut Vec<KeyOrder>) {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(table) => table.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(list) => (0..).map(|place: usize| place.to_string()).zip(list).collect(),
        _ => return,
    };
    if value.is_object() && inner.iter().any(|(key, _)| key.parse::<u32>().is_ok()) {
        orders.push(KeyOrder {
            path: path.clone(),
            keys: inner.iter().map(|(key, _)| key.clone()).collect(),
        });
    }
    for (step, value) in inner {
        path.push(step);
        note_key_orders(value, path, orders);
        path.pop();
    }
}

pub(crate) fn clash(folder: &Arc<Folder>, request: EditRequest) -> Result<Clash, Problem> {
    let sketch = |scenario: &ScenarioText| outline(draft(folder, scenario).ok().as_ref()).sketch;
    let cause = sketch(&edited(&request)?).clash(&sketch(&request.scenario));
    Ok(Clash { cause: cause.map(|cause| format!("It does not fit: {cause}.")) })
}

pub(crate) fn odds(folder: &Arc<Folder>, request: OddsRequest) -> Odds {
    let alone = Document::from_values("", json!({ "games": { "it": request.game } }));
    let rules = Draft::new(alone).finding_rules(rule_finder(folder, request.path)).rules_of("it");
    let Some(rules) = rules else { return Odds { bets: Vec::new() } };
    let bet = |(index, name): (u16, &String)| {
        let odds = rules.odds(Bet(index));
        BetOdds { name: name.clone(), edge: odds.edge, sd: odds.sd }
    };
    Odds { bets: (0..).zip(rules.bets()).map(bet).collect() }
}

pub(crate) fn curve(CurveRequest { arrivals }: CurveRequest) -> CurvePlot {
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
