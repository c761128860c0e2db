//! The next stake, by each strategy.

use super::terms::Limits;
use ridotto_games::{Cents, Kind};
use ridotto_model::{Rule, Sizing, Stake, Strategy};
use std::hint::select_unpredictable;

/// One customer's strategy, part of the way through a sitting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Betting {
    pub(crate) strategy: Strategy,
    /// Losses in a row.
    pub(super) losses: u64,
    usual: Sizing,
    /// A progression's unit, and the stake that it calls for next.
    unit: Cents,
    next: Cents,
    /// The gain so far in this cycle of Oscar's Grind.
    cycle: Cents,
}

impl Betting {
    pub(super) fn new(strategy: Strategy, usual: Sizing, limits: Limits, bankroll: Cents) -> Self {
        let unit = limits.hold(usual.with(bankroll), bankroll);
        Self { strategy, losses: 0, usual, unit, next: unit, cycle: Cents::ZERO }
    }

    #[inline(always)]
    pub(super) fn stake(&self, limits: Limits, bankroll: Cents) -> Cents {
        let wanted =
            if self.strategy == Strategy::Flat { self.usual.with(bankroll) } else { self.next };
        limits.hold(wanted, bankroll)
    }

    #[inline(always)]
    pub(super) fn record(&mut self, stake: Cents, net: Cents) {
        let has_won = net > Cents::ZERO;
        let losses = self.losses + u64::from(net < Cents::ZERO);
        self.losses = select_unpredictable(has_won, 0, losses);
        self.next = match self.strategy {
            Strategy::Flat => return,
            _ if net == Cents::ZERO => return,
            Strategy::Martingale if has_won => self.unit,
            Strategy::Martingale => stake * 2,
            Strategy::OscarsGrind => {
                self.cycle += net;
                if self.cycle >= self.unit {
                    self.cycle = Cents::ZERO;
                    self.unit
                } else if has_won {
                    (stake + self.unit).min(self.unit - self.cycle)
                } else {
                    stake
                }
            }
        };
    }

    /// Whether the rule is for this game and strategy, and would change anything.
    pub(super) fn is_open_to(&self, rule: &Rule, kind: Kind) -> bool {
        rule.game.is_none_or(|game| game == kind)
            && rule.from.is_none_or(|from| from == self.strategy)
            && (rule.to.at(kind) != self.strategy
                || rule.stake.is_some_and(|stake| stake.sizing() != self.usual))
    }

    pub(super) fn switch(&mut self, rule: &Rule, kind: Kind, limits: Limits, bankroll: Cents) {
        *self = Self::new(
            rule.to.at(kind),
            rule.stake.map_or(self.usual, Stake::sizing),
            limits,
            bankroll,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    const NO_LIMITS: Limits =
        Limits { minimum: Cents(1), maximum: Cents(1_000_000), chip: Cents(1) };

    fn unit_of_one(strategy: Strategy) -> Betting {
        Betting::new(strategy, Stake::LEAST.sizing(), NO_LIMITS, Cents(1))
    }

    fn stakes(strategy: Strategy, limits: Limits, results: &str) -> (Vec<i64>, i64) {
        let (mut betting, mut bankroll) = (unit_of_one(strategy), Cents(1_000));
        let mut play = |result| {
            let stake = betting.stake(limits, bankroll);
            let net = stake
                * [('W', 1), ('L', -1), ('P', 0)].iter().find(|pair| pair.0 == result).unwrap().1;
            betting.record(stake, net);
            bankroll += net;
            stake.0
        };
        (results.chars().map(&mut play).collect(), bankroll.0 - 1_000)
    }

    /// The chance that one cycle on two zeros ends a unit ahead, and its mean gain, by enumeration.
    fn one_cycle(strategy: Strategy, start: i64) -> (f64, f64) {
        let mut live = BTreeMap::from([((start, 1), (unit_of_one(strategy), 1.0))]);
        let (mut success, mut gain) = (0.0, 0.0);
        while live.values().map(|state| state.1).sum::<f64>() > 1e-12 {
            for ((bankroll, _), (betting, chance)) in std::mem::take(&mut live) {
                let stake = betting.stake(NO_LIMITS, Cents(bankroll));
                for (net, chance) in [(stake, chance * 18.0 / 38.0), (-stake, chance * 20.0 / 38.0)]
                {
                    let (mut betting, bankroll) = (betting, bankroll + net.0);
                    betting.record(stake, net);
                    if bankroll > start || bankroll == 0 {
                        success += chance * f64::from(bankroll > start);
                        gain += chance * (bankroll - start) as f64;
                    } else {
                        live.entry((bankroll, betting.next.0)).or_insert((betting, 0.0)).1 +=
                            chance;
                    }
                }
            }
        }
        (success, gain)
    }

    #[test]
    fn oscars_grind_places_the_textbook_stakes_and_ends_one_unit_ahead() {
        let expected = vec![1, 1, 1, 2, 2, 2, 2, 2, 3, 1, 1, 1, 2];
        assert_eq!(stakes(Strategy::OscarsGrind, NO_LIMITS, "LLWLWLLWWLLWW"), (expected, 1));
    }

    #[test]
    fn martingale_doubles_the_stake_placed_and_a_push_changes_nothing() {
        let limits = Limits { maximum: Cents(6), ..NO_LIMITS };
        assert_eq!(stakes(Strategy::Martingale, limits, "LPLLLWL").0, [1, 2, 2, 4, 6, 6, 1]);
    }

    #[test]
    fn martingale_with_63_units_meets_its_exact_figures() {
        let (success, gain) = one_cycle(Strategy::Martingale, 63);
        assert!((1.0 - success - 0.021_256).abs() < 5e-7, "{success}");
        assert!((gain + 0.360_374).abs() < 5e-7, "{gain}");
    }

    #[test]
    fn oscars_grind_with_100_units_meets_its_exact_figures() {
        let (success, gain) = one_cycle(Strategy::OscarsGrind, 100);
        assert!((success - 0.978_101).abs() < 5e-7, "{success}");
        assert!((gain + 1.211_838).abs() < 5e-7, "{gain}");
    }

    #[test]
    fn stakes_round_down_to_the_chip_within_the_limits_and_the_bankroll() {
        let limits = Limits { minimum: Cents(10), maximum: Cents(50), chip: Cents(5) };
        let held = [(24, 99), (3, 99), (80, 99), (80, 33)]
            .map(|(wanted, has)| limits.hold(Cents(wanted), Cents(has)).0);
        assert_eq!(held, [20, 10, 50, 30]);
    }
}
