//! A customer in a seat, from bet to bet.

use super::betting::Betting;
use super::{Gambler, Habits, Terms};
use crate::{CustomerId, Event, PlacedBet, Played};
use ridotto_compile::{SeatId, UnitId};
use ridotto_games::{Bet, Cents, Wager};
use ridotto_model::{Rule, Time};

#[derive(Clone, Copy)]
pub(crate) struct Seated {
    pub(crate) unit: UnitId,
    pub(crate) seat: SeatId,
    pub(crate) since: Time,
    /// The minimum that they accepted on sitting down.
    pub(super) accepted_minimum: Cents,
    pub(super) brought: Cents,
    pub(crate) bet: Bet,
    pub(crate) betting: Betting,

    /// The bets that are in the books, and the sums of the rest.
    pub(super) booked_bets: u64,
    pub(crate) unbooked: Played,
}

impl Seated {
    pub(super) fn bets(&self) -> u64 {
        self.booked_bets + self.unbooked.bets
    }

    /// What they put up for the next round.
    #[inline(always)]
    pub(crate) fn wager(&self, gambler: &Gambler, terms: &Terms) -> Wager {
        let bankroll = gambler.purse.bankroll();
        let stake = self.betting.stake(terms.limits, bankroll);
        Wager { bet: self.bet, stake, spare: bankroll - stake, net: Cents::ZERO }
    }

    /// Pays or collects a wager that has been played, in a round of this length.
    #[inline(always)]
    pub(crate) fn settle(
        &mut self,
        gambler: &mut Gambler,
        (habits, terms): (&Habits, &Terms),
        (Wager { stake, net, .. }, theo): (Wager, f64),
        length: Time,
    ) {
        let drop = gambler.purse.settle(terms.is_machine, stake, net, habits.profile.buy_in);
        gambler.feelings.play(habits.moods, length, stake, net, gambler.purse.ratio());
        self.betting.record(stake, net);
        let sums = &mut self.unbooked;
        sums.bets += 1;
        sums.bets_won += u64::from(net > Cents::ZERO);
        sums.handle += stake;
        sums.drop += drop;
        sums.net += net;
        sums.theo += theo;
    }

    /// What observers are told of a wager that has been played.
    pub(crate) fn placed(
        &self,
        customer: CustomerId,
        round: u64,
        wager: &Wager,
        theo: f64,
    ) -> Event {
        let (unit, strategy, Wager { stake, net, .. }) = (self.unit, self.betting.strategy, *wager);
        Event::Bet(PlacedBet { customer, unit, round, strategy, stake, net, theo })
    }

    pub(crate) fn follow(
        &mut self,
        rule: &Rule,
        gambler: &mut Gambler,
        habits: &Habits,
        terms: &Terms,
    ) {
        let before = self.betting.strategy;
        self.betting.switch(rule, terms.game.kind, terms.limits, gambler.purse.bankroll());
        if self.betting.strategy != before {
            gambler.feelings.change(habits.moods);
        }
    }
}
