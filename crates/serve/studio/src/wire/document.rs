//! Opening, editing and saving a scenario. The page holds the text; the server keeps nothing.

use ridotto_compile::Sketch;
use ridotto_file::Edit;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// What the page needs before it can show anything.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setup {
    pub(crate) version: &'static str,
    /// The folder being served.
    pub(crate) folder: String,
    /// The file named on the command line, within that folder.
    pub(crate) file: Option<String>,
    /// The JSON Schema of scenario files.
    pub(crate) schema: Value,
    /// Each kind of game's usual width along its facing side, and depth.
    pub(crate) usual_sizes: std::collections::BTreeMap<&'static str, [f64; 2]>,
    pub(crate) examples: Vec<Example>,
    /// The made-up records that the Outlook page offers.
    pub(crate) example_takings: Example,
    /// The text of an empty floor.
    pub(crate) empty: &'static str,
    /// The files of records that one job may have, and their bytes in all.
    pub(crate) most_exports: usize,
    pub(crate) most_export_bytes: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

#[derive(Deserialize)]
pub(crate) struct FileRequest {
    pub(crate) path: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileText {
    pub(crate) text: String,
    /// Changes when the file's bytes do.
    pub(crate) version: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SaveRequest {
    pub(crate) path: String,
    pub(crate) text: String,
    /// The version that the file must still have, if it exists. Null if it must not.
    pub(crate) replaces: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileVersion {
    /// Null if there is no such file.
    pub(crate) version: Option<String>,
}

/// A scenario as the page has it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ScenarioText {
    pub(crate) text: String,
    /// Its file in the served folder, if it has one. The paths of its rule files start beside that.
    pub(crate) path: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EditRequest {
    pub(crate) scenario: ScenarioText,
    /// Applied in order, all or none.
    pub(crate) edits: Vec<Edit>,
}

/// A scenario's text and all that the engine makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    pub(crate) text: String,
    pub(crate) path: Option<String>,
    /// The values as the file has them, faulty ones too. Null if it is not valid TOML.
    pub(crate) written: Value,
    /// The same with defaults filled in, and with defaults in place of faulty values.
    pub(crate) filled: Value,
    pub(crate) key_orders: Vec<KeyOrder>,
    /// By formula, the terms of each arrival curve that is a sum of numbers and scaled calls.
    pub(crate) curve_terms: BTreeMap<String, Vec<CurveTerm>>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) sketch: Sketch,
    /// What each game of machines pays back, if it has no faults.
    pub(crate) paybacks: BTreeMap<String, f64>,
    /// The scenario's hash, if it has no faults.
    pub(crate) hash: Option<String>,
}

/// A number, or a number times a call.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CurveTerm {
    pub(crate) scale: f64,
    pub(crate) function: Option<String>,
    pub(crate) arguments: Vec<CurveArgument>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CurveArgument {
    pub(crate) name: Option<String>,
    /// As the formula spells it.
    pub(crate) text: String,
}

/// The file's order for a table with a key such as `21`, which JavaScript would list first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeyOrder {
    pub(crate) path: Vec<String>,
    pub(crate) keys: Vec<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fault {
    pub(crate) line: Option<usize>,
    /// The keys and positions that lead to it, such as `["units", "3", "at"]`.
    pub(crate) path: Vec<String>,
    /// The same as people write it, such as `units.wheel.at`.
    pub(crate) key: String,
    pub(crate) cause: String,
    pub(crate) remedy: String,
}

/// Why some edits would put a thing where it cannot stand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clash {
    /// Null if everything that they place fits.
    pub(crate) cause: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct OddsRequest {
    /// One `[games.NAME]` table.
    pub(crate) game: Value,
    /// The file of its scenario.
    pub(crate) path: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Odds {
    /// The plainest bet first. Empty if the rules have a fault.
    pub(crate) bets: Vec<BetOdds>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BetOdds {
    /// The bet, or at blackjack the skill.
    pub(crate) name: String,
    pub(crate) edge: f64,
    pub(crate) sd: Option<f64>,
}

#[derive(Deserialize)]
pub(crate) struct CurveRequest {
    /// A number or an expression.
    pub(crate) arrivals: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CurvePlot {
    /// People per hour, averaged over each ten minutes of the week from Monday 00:00. Empty on a fault.
    pub(crate) per_hour: Vec<f64>,
    pub(crate) fault: Option<String>,
}
