//! Watching one run. The page asks for each frame and status, so a slow page just asks less often.

use super::document::{Fault, ScenarioText};
use ridotto_compile::Sketch;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum WatchCommand {
    /// Starts a run afresh, paused, and hurries through the warm-up to `seek`. The speed, the heat
    /// map and the selection are reset too.
    Start {
        scenario: ScenarioText,
        seed: String,
        run: u32,
        seek: f64,
    },
    Play,
    Pause,
    /// Pauses, and takes one walking step.
    Step,
    /// Simulated seconds for each real one, from 1 to 100,000.
    Speed {
        factor: f64,
    },
    /// Changes one of the cast's `movement` keys in the running crowd.
    Movement {
        key: String,
        value: f64,
    },
    Select {
        selection: Option<Selection>,
    },
    Heat {
        kind: Option<HeatKind>,
    },
    /// Asks for one binary frame, little-endian: the time as an f64 and the count n as a u32; then n
    /// u32 customer numbers, n u16 x and n u16 y in 65,535ths of the floor's sides, n u8 profile
    /// indices, and n u8 that are 1 for the seated and 0 for walkers. Before a start, n is 0.
    Frame,
    /// Asks for one status. Before a start there is no answer.
    Status,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Selection {
    Customer { number: u64 },
    Unit { index: usize },
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HeatKind {
    Footfall,
    Occupancy,
    Win,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum WatchNews {
    Started { cast: Box<Cast> },
    Status { status: Box<Status> },
    Refused { faults: Vec<Fault> },
}

/// What stays the same through a run.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Cast {
    pub(crate) hash: String,
    pub(crate) currency: String,
    /// The local time at 0, as `2027-01-08T18:00`. There is no daylight saving.
    pub(crate) start: String,
    pub(crate) duration: f64,
    pub(crate) warm_up: f64,
    pub(crate) step: f64,
    pub(crate) body_radius: f64,
    pub(crate) profiles: Vec<String>,
    pub(crate) games: Vec<String>,
    /// The keys of `[movement]` that can change during a run, with the scenario's values.
    pub(crate) movement: BTreeMap<&'static str, f64>,
    pub(crate) sketch: Sketch,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Status {
    pub(crate) seconds: f64,
    #[cfg_attr(test, ts(type = r#""seeking" | "paused" | "playing" | "over""#))]
    pub(crate) state: &'static str,
    /// Whether a movement slider has made this run differ from its seed's.
    pub(crate) altered: bool,
    pub(crate) present: usize,
    pub(crate) arrivals: f64,
    pub(crate) totals: Takings,
    /// Those taken since the last status. A whole run has about 600, evenly spaced from 0.
    pub(crate) samples: Vec<Sample>,
    pub(crate) customer: Option<CustomerCard>,
    pub(crate) unit: Option<UnitCard>,
    /// Sent when first asked for, and then at most twice a second.
    pub(crate) heat: Option<Heat>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Takings {
    pub(crate) bets: f64,
    pub(crate) handle: f64,
    pub(crate) drop: f64,
    pub(crate) win: f64,
    pub(crate) theo: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sample {
    pub(crate) seconds: f64,
    pub(crate) present: usize,
    pub(crate) win: f64,
    pub(crate) theo: f64,
    /// Each game's bankroll: what it has won so far.
    pub(crate) games: Vec<f64>,
    /// What those present hold, for each profile.
    pub(crate) bankrolls: Vec<f64>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CustomerCard {
    pub(crate) number: u64,
    pub(crate) profile: usize,
    pub(crate) arrived: f64,
    /// When their time budget runs out.
    pub(crate) until: f64,
    pub(crate) brought: f64,
    pub(crate) bankroll: f64,
    /// Each from 0 to 100.
    pub(crate) boredom: f64,
    pub(crate) frustration: f64,
    pub(crate) favourite: &'static str,
    /// A phrase, such as "Playing at wheel" or "Gone home".
    pub(crate) doing: String,
    /// Their strategy, and their bet or blackjack skill, while they are seated.
    pub(crate) strategy: Option<&'static str>,
    pub(crate) bet: Option<String>,
    /// Their last decision other than to carry on, with its reason, and when they took it.
    pub(crate) decision: Option<String>,
    pub(crate) decided: Option<f64>,
    /// The latest first.
    pub(crate) recent_bets: Vec<RecentBet>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RecentBet {
    pub(crate) seconds: f64,
    pub(crate) unit: String,
    pub(crate) stake: f64,
    /// The customer's gain.
    pub(crate) net: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct UnitCard {
    pub(crate) index: usize,
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) is_open: bool,
    pub(crate) minimum: f64,
    pub(crate) seats: usize,
    pub(crate) players: Vec<Player>,
    pub(crate) rounds: f64,
    pub(crate) takings: Takings,
    pub(crate) mean_stake: Option<f64>,
    pub(crate) share_won: Option<f64>,
    pub(crate) hold: Option<f64>,
    pub(crate) occupancy: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Player {
    pub(crate) number: u64,
    pub(crate) profile: usize,
    pub(crate) bankroll: f64,
    pub(crate) strategy: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Heat {
    /// Seconds that walkers have spent in each square cell, row after row from the top-left.
    Footfall { cell: f64, columns: usize, values: Vec<u32> },
    /// For each unit, the share of its open seat-time so far that was used.
    Occupancy { values: Vec<f32> },
    /// For each unit, its win so far, which may be negative.
    Win { values: Vec<f64> },
}
