//! What a search has come to.

mod drawing_up;

use crate::changes::Change;
use crate::plan::{Aspect, Plan};
use ridotto_compile::CheckedScenario;
use ridotto_study::{Comparison, Estimate, Settled};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A plan that was the best in its turn, as trials measured it.
pub(crate) struct Find {
    pub(crate) plan: Plan,
    /// What each of its changes gains.
    pub(crate) shares: BTreeMap<Aspect, f64>,
    pub(crate) gain: Estimate,
    /// The usual floor's, and its own.
    pub(crate) loss_per_visit: [f64; 2],
}

/// What became of the last find.
pub(crate) enum Outcome {
    NothingFound,
    /// Fresh runs could not tell its gain from none.
    Doubtful,
    /// A visit would lose this much.
    OverCap(f64),
    /// The search is under way, or was stopped.
    Unconfirmed,
    Confirmed(Box<Comparison>),
}

/// What to change, and what that gains.
#[derive(Serialize)]
pub struct Advice {
    /// Of the search.
    pub seed: u64,
    /// Whether it was stopped, so that `gain` is only the search's own estimate.
    pub interrupted: bool,
    /// What the search could not look at.
    pub warnings: Vec<String>,
    /// The change in expected profit over the scenario's time, once customers have settled.
    pub gain: Estimate,
    /// From the greatest gain to the least.
    pub changes: Vec<Change>,
    /// The mean theo of a visit. It is unknown if nothing is advised.
    pub loss_per_visit: Option<FromTo>,
    /// The comparison that measured the gain.
    pub confirmation: Option<Confirmation>,
    /// The hours that `spread` is of.
    pub hours: Vec<String>,
    /// Each table game.
    pub spread: Vec<PitSpread>,
    /// The new scenario's, if it has staff.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rota: Option<Vec<RotaShift>>,
    /// What the rota costs, as things stand and as advised.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wages: Option<FromTo>,
    /// All that it took.
    pub simulated_days: f64,
    /// As it stands.
    #[serde(skip)]
    pub scenario: Arc<CheckedScenario>,
    /// With the changes.
    #[serde(skip)]
    pub better: Arc<CheckedScenario>,
    #[serde(skip)]
    pub(crate) outcome: Outcome,
    /// The gain of a plan that is not advised.
    #[serde(skip)]
    pub(crate) forgone: Estimate,
}

/// One figure as things stand, and as advised.
#[derive(Clone, Copy, Serialize)]
#[expect(missing_docs, reason = "they are their names")]
pub struct FromTo {
    pub from: f64,
    pub to: f64,
}

/// `compare` with this seed and so many runs gives `settled` again.
#[derive(Serialize)]
pub struct Confirmation {
    pub(crate) seed: u64,
    pub(crate) runs: u32,
    /// It is less than the scenario's if that is very long.
    pub(crate) hours: f64,
    pub(crate) settled: Settled,
}

/// One game's tables in each of the advice's hours.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct PitSpread {
    /// Its name.
    pub game: String,
    /// How many would be playing, if every table were open.
    pub players: Vec<f64>,
    /// In the file's order.
    pub tables: Vec<TableSpread>,
}

/// One table. Its figures are its minimum in each hour, or 0 while it is closed.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct TableSpread {
    /// Its id.
    pub id: String,
    /// As things stand.
    pub from: Vec<f64>,
    /// As advised.
    pub to: Vec<f64>,
    /// Its advised hours in words.
    pub open: String,
    /// Its advised minimums in words.
    pub minimums: String,
}

/// Some people of one skill who work the same hours.
#[derive(Clone, Serialize)]
pub struct RotaShift {
    /// The local date and time, in the scenario's first week.
    pub start: String,
    /// For how long.
    pub hours: u8,
    /// What the scenario calls them.
    pub skill: String,
    /// How many they are.
    pub count: u32,
}
