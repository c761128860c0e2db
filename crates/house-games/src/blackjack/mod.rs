//! Blackjack.
#![allow(dead_code)]

mod rules;

use crate::kind::{Built, KindRules};
use crate::{Cents, Conventions, RuleFault};
pub(crate) use rules::Rules;

impl KindRules for Rules {
    const NAME: &str = "blackjack";
    const BETS: &[&str] = &["basic", "average", "never-bust", "mimic-dealer"];
    const CONVENTIONS: Conventions = Conventions {
        seats: 7,
        chip: Cents(100),
        base_seconds: 8.6,
        seconds_per_player: 8.6,
        size: [2.2, 1.2],
    };

    fn build(self) -> Built {
        self.natural_returns().map_err(|fault| vec![fault])?;
        Err(vec![RuleFault::new(&[], "blackjack cannot be played yet", "use another kind")])
    }
}
