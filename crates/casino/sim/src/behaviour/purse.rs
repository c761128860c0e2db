//! A customer's money.

use ridotto_games::Cents;
use std::ops::Range;

/// Everybody takes their profit by here, which keeps a bankroll well inside 64 bits.
const MOST_CENTS: f64 = 1e17;

#[derive(Clone, Copy)]
pub(crate) struct Purse {
    brought: Cents,
    /// Everything that they hold: cash, chips and credits.
    bankroll: Cents,
    chips: Cents,
    /// What is on the meter of the slot at which they sit.
    credits: Cents,
    take_profit: Cents,
    stop_loss: Cents,
    /// How far that has been lowered.
    comps_spent: Cents,
}

impl Purse {
    pub(super) fn new(brought: Cents, take_profit: f64, stop_loss: f64) -> Self {
        // The limits are inclusive, so 0.3 of 100.00 must be 30.00 and not a hair under.
        let share = |ratio: f64| {
            let cents = (brought.0 as f64 * ratio).min(MOST_CENTS);
            if (cents - cents.round()).abs() < 1e-4 { cents.round() } else { cents }
        };
        Self {
            brought,
            bankroll: brought,
            chips: Cents::ZERO,
            credits: Cents::ZERO,
            take_profit: Cents(share(take_profit).ceil() as i64),
            stop_loss: Cents(share(stop_loss).floor() as i64),
            comps_spent: Cents::ZERO,
        }
    }

    /// They lose this before any of their own, and do not count it as profit.
    pub(super) fn with_free_play(self, gift: Cents) -> Self {
        let [brought, bankroll, take_profit] =
            [self.brought, self.bankroll, self.take_profit].map(|sum| sum + gift);
        Self { brought, bankroll, take_profit, ..self }
    }

    /// What the house has given back, they are willing to lose again.
    pub(super) fn spend_comps(&mut self, earned: Cents) {
        let earned = earned.max(self.comps_spent);
        self.stop_loss = self.stop_loss + self.comps_spent - earned;
        self.comps_spent = earned;
    }

    pub(crate) fn brought(&self) -> Cents {
        self.brought
    }

    pub(crate) fn bankroll(&self) -> Cents {
        self.bankroll
    }

    /// The present bankroll over the one that they came with.
    pub(super) fn ratio(&self) -> f64 {
        self.bankroll.0 as f64 / self.brought.0 as f64
    }

    /// The bankrolls that are at neither limit.
    pub(super) fn between_limits(&self) -> Range<Cents> {
        self.stop_loss + Cents(1)..self.take_profit
    }

    pub(super) fn has_reached_take_profit(&self) -> bool {
        self.bankroll >= self.take_profit
    }

    pub(super) fn has_reached_stop_loss(&self) -> bool {
        self.bankroll <= self.stop_loss
    }

    /// Books one bet, and returns the cash that had to be bought in for it.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        is_machine: bool,
        stake: Cents,
        net: Cents,
        buy_in: f64,
    ) -> Cents {
        let in_play = if is_machine { self.credits } else { self.chips };

        // A lost double or split takes more than the opening stake.
        let needed = stake.max(-net);
        let mut bought = Cents::ZERO;
        if in_play < needed {
            while in_play + bought < needed {
                bought += Cents((stake.0 as f64 * buy_in + 0.5) as i64);
            }
            bought = bought.min(self.bankroll - in_play);
        }
        if is_machine {
            self.credits = in_play + bought + net;
        } else {
            self.chips = in_play + bought + net;
        }
        self.bankroll += net;
        bought
    }

    /// Credits become cash on standing up. Chips are kept, unless they were cashed to feed a slot.
    pub(super) fn stand_up(&mut self) {
        self.credits = Cents::ZERO;
        self.chips = self.chips.min(self.bankroll);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_games::Kind;

    #[test]
    fn chips_are_bought_only_when_short_and_are_carried_to_the_next_table() {
        let mut purse = Purse::new(Cents(500), 9.0, 0.0);
        let mut play = |kind: Kind, net| {
            let drop = purse.settle(kind.manners().is_machine, Cents(100), Cents(net), 2.0);
            purse.stand_up();
            drop.0
        };
        assert_eq!(play(Kind::Roulette, -100), 200);
        assert_eq!(play(Kind::Baccarat, 0), 0);
        assert_eq!(play(Kind::Slot, 0), 200, "a slot takes no chips");
        assert_eq!(play(Kind::Blackjack, -300), 200, "a lost split and double");
        assert_eq!(play(Kind::Roulette, -100), 100, "the last of the cash");
        assert_eq!(purse.bankroll(), Cents::ZERO);
    }

    #[test]
    fn limits_are_inclusive_whatever_the_rounding() {
        for percent in 1..100 {
            let ratio = percent as f64 / 100.0;
            let purse = Purse::new(Cents(10_000), 1.0 + ratio, ratio);
            assert_eq!(
                (purse.stop_loss.0, purse.take_profit.0),
                (percent * 100, 10_000 + percent * 100)
            );
        }
    }
}
