//! What the search may change, and how hard it tries.

use serde::{Deserialize, Serialize};

/// The effort that takes two or three minutes on a resort, with two cores.
pub const USUAL_EFFORT: u32 = 10;
/// A thousand times as long.
pub const MOST_EFFORT: u32 = 10_000;

/// One kind of change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Lever {
    /// Which tables open in each hour.
    Tables,
    /// Each table's minimum in each hour.
    Minimums,
    /// Which machines to remove or replace.
    Slots,
    /// Which banks swap places.
    Layout,
}

impl Lever {
    /// Each, with its name.
    pub const NAMED: [(&str, Self); 4] = [
        ("tables", Self::Tables),
        ("minimums", Self::Minimums),
        ("slots", Self::Slots),
        ("layout", Self::Layout),
    ];
}

/// What is asked of a search.
#[derive(Clone, Debug)]
pub struct Options {
    /// What it may change.
    pub levers: Vec<Lever>,
    /// How many changes it may advise.
    pub most_changes: Option<usize>,
    /// The most that a visit may be expected to lose.
    pub most_loss: Option<f64>,
    /// Units, banks and games to leave alone. A `*` stands for any letters.
    pub locks: Vec<String>,
    /// The runs that it may make are in proportion to this.
    pub effort: u32,
    /// Decides every run.
    pub seed: u64,
    /// How many runs at once, which changes no result.
    pub threads: usize,
}
