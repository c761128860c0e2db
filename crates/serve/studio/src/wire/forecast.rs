//! A forecast as it firms up.

use super::document::ScenarioText;
use super::job::Runs;
use super::options::Table;
use ridotto_sim::LostDemand;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ForecastRequest {
    pub(crate) scenario: ScenarioText,
    pub(crate) runs: Runs,
}

/// The same figures as the command gives. Expected win and profit are the means of `theo` and `theoProfit`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ForecastResult {
    pub(crate) seed: String,
    pub(crate) runs: u32,
    /// More than `runs` while it is under way, or if it was stopped short.
    pub(crate) planned_runs: u32,
    /// How many single days the runs were composed from, unless they were played whole.
    pub(crate) sampled_days: Option<u32>,
    /// Whether those were stopped short.
    pub(crate) lacks_days: bool,
    pub(crate) hash: String,
    pub(crate) model_revision: u32,
    pub(crate) currency: String,
    /// The local time at 0, as `2027-01-08T18:00`.
    pub(crate) start: String,
    pub(crate) duration: f64,
    pub(crate) win: Estimate,
    pub(crate) theo: Estimate,
    pub(crate) profit: Estimate,
    pub(crate) theo_profit: Estimate,
    pub(crate) what_ranges_hold: String,
    /// The highest chance, at 95%, of something that none of these runs showed.
    pub(crate) unseen_chance: f64,
    /// By run number.
    pub(crate) wins: Vec<f64>,
    pub(crate) profits: Vec<f64>,
    pub(crate) fan: Fan,
    /// From the date of the start.
    pub(crate) days: Vec<DayRow>,
    pub(crate) kinds: Table,
    /// By day or month, by maker and by title, as far as it has those. Each goes with that noun.
    pub(crate) parts: Vec<(String, Table)>,
    pub(crate) games: Vec<GameRow>,
    pub(crate) units: Vec<UnitRow>,
    pub(crate) profiles: Vec<ProfileRow>,
    pub(crate) lost_demand: Vec<LostRow>,
    /// Such as why walking would matter.
    pub(crate) notices: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// Simulation error. With one run, both ends are the mean.
    pub(crate) ci95: [f64; 2],
    /// Luck, and any doubt about demand.
    pub(crate) p5: f64,
    pub(crate) p50: f64,
    pub(crate) p95: f64,
    pub(crate) chance_of_loss: f64,
}

/// The win so far at each of `seconds`: its percentiles over the runs, and its expected value.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fan {
    pub(crate) seconds: Vec<f64>,
    pub(crate) p5: Vec<f64>,
    pub(crate) p25: Vec<f64>,
    pub(crate) p50: Vec<f64>,
    pub(crate) p75: Vec<f64>,
    pub(crate) p95: Vec<f64>,
    pub(crate) expected: Vec<f64>,
}

/// Here and in the other rows, win and profit are expected values for one run.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameRow {
    pub(crate) name: String,
    pub(crate) kind: &'static str,
    pub(crate) units: usize,
    pub(crate) win: f64,
    /// The 5th and 95th percentiles of the actual win.
    pub(crate) likely: [f64; 2],
    pub(crate) win_per_unit_day: Option<f64>,
    pub(crate) handle: f64,
    /// Of handle at slots, and of drop at tables.
    pub(crate) hold: Option<f64>,
    pub(crate) occupancy: Option<f64>,
    pub(crate) profit: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DayRow {
    pub(crate) win: f64,
    pub(crate) likely: [f64; 2],
    /// The win in the records on that date, or 52 weeks before it.
    pub(crate) recorded: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UnitRow {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) win: f64,
    pub(crate) handle: f64,
    pub(crate) occupancy: Option<f64>,
    pub(crate) profit: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProfileRow {
    pub(crate) name: String,
    pub(crate) visits: f64,
    pub(crate) win: f64,
    pub(crate) loss_per_visit: Option<f64>,
    pub(crate) minutes_per_visit: Option<f64>,
    /// Those who left broke or at their stop-loss.
    pub(crate) share_lost_all: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LostRow {
    pub(crate) kind: String,
    #[cfg_attr(test, ts(type = r#""full" | "closed" | "too-dear" | "not-found""#))]
    pub(crate) cause: String,
    pub(crate) searches: f64,
    pub(crate) gave_up: f64,
    pub(crate) minutes: f64,
}

impl From<&ridotto_study::Estimate> for Estimate {
    fn from(estimate: &ridotto_study::Estimate) -> Self {
        let ridotto_study::Estimate { mean, ci95, p5, p50, p95, chance_of_loss, .. } = *estimate;
        Self { mean, ci95, p5, p50, p95, chance_of_loss }
    }
}

impl From<LostDemand> for LostRow {
    fn from(LostDemand { kind, cause, searches, gave_up, minutes, .. }: LostDemand) -> Self {
        Self { kind, cause, searches, gave_up, minutes }
    }
}
