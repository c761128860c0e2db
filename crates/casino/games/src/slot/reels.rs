//! The exact prize table of a machine with weighted reels and one pay line.

use super::PrizeTable;
use crate::RuleFault;
use crate::keys::{Prize, Weight, listed};
use crate::multiple::Multiple;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const MAX_LINES: usize = 256;

/// Bounds the time that a check takes. Five reels of 15 symbols stay below it whatever they pay.
const MAX_STEPS: usize = 1_000_000;

/// One reel: each symbol with its weight or number of stops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline, extend("minProperties" = 1, "maxProperties" = 64))]
pub(super) struct Reel(BTreeMap<String, Weight>);

/// One line of the pay table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub(super) struct PayLine {
    /// What each reel must show: a symbol, a choice such as "seven|bar", or "*" for anything.
    #[schemars(length(min = 1, max = 8))]
    line: Vec<String>,
    /// What comes back per unit staked, the stake included.
    pays: Prize,
}

/// Lines of the pay table, as bits.
type Lines = [u64; MAX_LINES / 64];

/// Stops the reels one by one, merging the spins that leave the same lines in play.
pub(super) fn prize_table(reels: &[Reel], pays: &[PayLine]) -> Result<PrizeTable, Vec<RuleFault>> {
    let faults = [reel_faults(reels), line_faults(reels, pays)].concat();
    if !faults.is_empty() {
        return Err(faults);
    }
    let mut spins = BTreeMap::from([([u64::MAX; MAX_LINES / 64], 1.0)]);
    let mut steps = 0;
    for (place, reel) in reels.iter().enumerate() {
        let stops = stops(reel, place, pays);
        steps += spins.len() * stops.len();
        if steps > MAX_STEPS {
            return Err(vec![RuleFault::new(
                &["pays"],
                "the reels and pay table make too many different combinations to count",
                "use fewer reels, symbols or lines, or give the machine's `rtp` in their place",
            )]);
        }
        let mut next = BTreeMap::new();
        for (in_play, chance) in &spins {
            for (matched, share) in &stops {
                let both: Lines = std::array::from_fn(|word| in_play[word] & matched[word]);
                *next.entry(both).or_default() += chance * share;
            }
        }
        spins = next;
    }
    let mut table = BTreeMap::new();
    for (won, chance) in spins {
        let won = (0..pays.len()).filter(|line| won[line / 64] >> (line % 64) & 1 == 1);
        let best = won.map(|line| pays[line].pays.0).fold(0.0, f64::max);
        *table.entry(Multiple::decimal(best)).or_default() += chance;
    }
    Ok(table.into_iter().collect())
}

/// The chance of each set of lines that this reel can match.
fn stops(Reel(symbols): &Reel, place: usize, pays: &[PayLine]) -> BTreeMap<Lines, f64> {
    let total: f64 = symbols.values().map(|weight| weight.0).sum();
    let mut stops = BTreeMap::new();
    for (symbol, weight) in symbols {
        let mut matched = Lines::default();
        for (line, pay) in pays.iter().enumerate() {
            let fits = choices(&pay.line[place]).any(|choice| choice == "*" || choice == symbol);
            matched[line / 64] |= u64::from(fits) << (line % 64);
        }
        *stops.entry(matched).or_default() += weight.0 / total;
    }
    stops
}

fn choices(place: &str) -> impl Iterator<Item = &str> {
    place.split('|').map(str::trim)
}

fn reel_faults(reels: &[Reel]) -> Vec<RuleFault> {
    let mut faults = Vec::new();
    for (index, Reel(symbols)) in reels.iter().enumerate() {
        let index = index.to_string();
        if symbols.values().all(|weight| weight.0 == 0.0) {
            let cause = "every symbol on this reel has a weight of 0";
            let remedy = "give at least one a weight above 0";
            faults.push(RuleFault::new(&["reels", &index], cause, remedy));
        }
        for name in symbols.keys().filter(|&name| name == "*" || choices(name).ne([name])) {
            let cause = format!("no pay line could name the symbol `{name}`");
            let remedy = "rename it: not `*`, without `|`, and with no space at either end";
            faults.push(RuleFault::new(&["reels", &index, name], cause, remedy));
        }
    }
    faults
}

fn line_faults(reels: &[Reel], pays: &[PayLine]) -> Vec<RuleFault> {
    let symbols: BTreeSet<&String> = reels.iter().flat_map(|reel| reel.0.keys()).collect();
    let is_known = |name: &str| name == "*" || symbols.iter().any(|&symbol| symbol == name);
    let mut faults = Vec::new();
    for (index, PayLine { line, .. }) in pays.iter().enumerate() {
        let key = ["pays", &index.to_string(), "line"];
        if line.len() != reels.len() {
            let (places, reels) = (line.len(), reels.len());
            let cause =
                format!("this line's length is {places}, but the number of reels is {reels}");
            let remedy = "give one place for each reel, with \"*\" where any symbol will do";
            faults.push(RuleFault::new(&key, cause, remedy));
        }
        let named: BTreeSet<&str> = line.iter().flat_map(|place| choices(place)).collect();
        for name in named.into_iter().filter(|name| !is_known(name)) {
            let remedy = format!("use one of: {}", listed(symbols.iter().copied()));
            faults.push(RuleFault::new(
                &key,
                format!("no reel has a symbol called `{name}`"),
                remedy,
            ));
        }
    }
    faults
}
