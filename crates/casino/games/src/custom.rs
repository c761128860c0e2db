//! A manager's own game, such as a money wheel: one weighted outcome, and bets that pay by it.

use crate::keys::{Built, KindRules};
use crate::keys::{Prize, Weight, listed};
use crate::multiple::Multiple;
use crate::one_draw::OneDraw;
use crate::wheel::Rounding;
use crate::{Cents, Conventions, Manners, RuleFault};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The rules of a game of your own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CustomRules")]
pub struct Rules {
    /// Each way that a round can end, with a weight for how often it does.
    #[schemars(extend("minProperties" = 1, "maxProperties" = 1000))]
    outcomes: BTreeMap<String, Weight>,
    /// Each bet, with what comes back per unit staked on the outcomes that it does not lose.
    #[schemars(extend("minProperties" = 1, "maxProperties" = 200))]
    pub(crate) bets: BTreeMap<String, Prizes>,
}

/// What comes back per unit staked, by outcome; an outcome that is left out loses the stake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline, extend("minProperties" = 1, "maxProperties" = 1000))]
pub(crate) struct Prizes(BTreeMap<String, Prize>);

impl KindRules for Rules {
    const NAME: &str = "custom";
    const BETS: &[&str] = &[];
    const CONVENTIONS: Conventions = Conventions {
        seats: 6,
        chip: Cents(100),
        base_seconds: 45.0,
        seconds_per_player: 3.0,
        size: [2.4, 1.2],
    };

    const MANNERS: Manners = Manners { is_sought_only_if_offered: true, ..Manners::TABLE };

    fn build(self) -> Built {
        let mut faults = self.unknown_outcomes();
        let weights: Vec<f64> = self.outcomes.values().map(|weight| weight.0).collect();
        let returns = self.bets.iter().map(|(bet, Prizes(prizes))| {
            let back =
                |outcome| Multiple::decimal(prizes.get(outcome).map_or(0.0, |prize| prize.0));
            (bet.clone(), self.outcomes.keys().map(back).collect())
        });
        match OneDraw::new(&weights, returns, Rounding::Down) {
            Some(game) if faults.is_empty() => return Ok(Arc::new(game)),
            Some(_) => {}
            None => faults.push(RuleFault::new(
                &["outcomes"],
                "every outcome has a weight of 0",
                "give at least one a weight above 0",
            )),
        }
        Err(faults)
    }
}

impl Rules {
    fn unknown_outcomes(&self) -> Vec<RuleFault> {
        let remedy = format!("use one of: {}", listed(self.outcomes.keys()));
        let mut faults = Vec::new();
        for (bet, Prizes(prizes)) in &self.bets {
            for name in prizes.keys().filter(|&name| !self.outcomes.contains_key(name)) {
                let cause = format!("there is no outcome called `{name}`");
                faults.push(RuleFault::new(&["bets", bet, name], cause, &remedy));
            }
        }
        faults
    }
}
