//! A manager's own game, such as a money wheel: one weighted outcome, and bets that pay by it.

use crate::keys::{Built, KindRules};
use crate::keys::{Prize, Weight, listed};
use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::wheel::Wheel;
use crate::{Bet, HouseGame, Odds, Table, Wager};
use crate::{Cents, Conventions, Manners, RuleFault};
use ridotto_chance::Stream;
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

    const MANNERS: Manners = Manners { is_sought_only_if_offered: true, ..Manners::ONE_OUTCOME };

    fn build(self) -> Built {
        let mut faults = self.unknown_outcomes();
        let weights = self.outcomes.values().map(|weight| weight.0);
        match Wheel::new(weights.clone().enumerate()) {
            Some(wheel) if faults.is_empty() => {
                let returns: Vec<_> =
                    self.bets.values().map(|prizes| self.returns(prizes)).collect();
                let payouts = returns.iter().map(|returns| {
                    Payouts::new(
                        &Vec::from_iter(returns.iter().copied().zip(weights.clone())),
                        Multiple::NOTHING,
                    )
                });
                return Ok(Arc::new(Custom {
                    payouts: payouts.collect(),
                    bets: self.bets.into_keys().collect(),
                    table: Arc::new(CustomTable { wheel, returns }),
                }));
            }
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
    /// What a bet gives back on each outcome.
    fn returns(&self, Prizes(prizes): &Prizes) -> Vec<Multiple> {
        let back = |outcome| Multiple::decimal(prizes.get(outcome).map_or(0.0, |prize| prize.0));
        self.outcomes.keys().map(back).collect()
    }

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

#[derive(Debug)]
struct Custom {
    bets: Vec<String>,
    payouts: Vec<Payouts>,
    table: Arc<CustomTable>,
}

impl HouseGame for Custom {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, bet: Bet) -> Odds {
        self.payouts[bet.index()].odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.payouts[wager.bet.index()].theo(wager.stake)
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(Arc::clone(&self.table))
    }
}

#[derive(Debug)]
struct CustomTable {
    wheel: Wheel<usize>,
    /// By bet, then by outcome.
    returns: Vec<Vec<Multiple>>,
}

impl Table for Arc<CustomTable> {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        let outcome = *self.wheel.at(stream.bits());
        for wager in wagers {
            wager.net = self.returns[wager.bet.index()][outcome].of(wager.stake) - wager.stake;
        }
    }
}
