//! Customers in their seats: sitting down, betting round after round, and standing up.

use super::agenda::Task;
use super::betting::{Betting, Limits};
use super::customer::{Activity, Seated};
use super::decision::{Decision, TableNow};
use super::{Casino, Event, Observer, PlacedBet, Reason};
use crate::scenario::Stake;
use crate::{Scenario, Time, Unit};
use ridotto_chance::{Key, Stream};
use ridotto_crowd::BodyId;
use ridotto_games::{Bet, Cents, Kind, Table, Wager};
use std::hint::black_box;

/// How many rounds' players are fetched from memory together.
const FETCHED_AT_ONCE: usize = 32;

/// What runs one unit's game: its wheel, shoe or reels.
#[repr(align(64))]
pub(super) struct Dealer {
    table: Box<dyn Table>,
    luck: Stream,
    rounds: u64,
    /// Whether the next round is on the agenda.
    is_busy: bool,
}

impl Dealer {
    pub(super) fn new(scenario: &Scenario, unit: &Unit, run: Key) -> Self {
        let table = scenario.games[unit.game].rules.open_table();
        Self { table, luck: run.name("unit").name(&unit.id).stream(), rounds: 0, is_busy: false }
    }
}

impl Casino {
    /// Seats a walker, who joins the next round.
    pub(super) fn sit_down(&mut self, body: BodyId, seat: usize, events: &mut dyn Observer) {
        let (now, unit) = (self.now, self.seating.unit_of(seat));
        let customer = &mut self.customers[body];
        let profile = &self.scenario.profiles[customer.profile];
        let game = &self.scenario.games[self.scenario.units[unit].game];
        let limits = Limits::of(game, self.scenario.period.in_week(now));

        customer.end_search(false, now, events);
        if customer.last_unit.replace(unit).is_some_and(|last| last != unit) {
            customer.feelings.change(&self.scenario.moods);
        }
        customer.feelings.sit_down();
        customer.sittings += 1;
        // Skill is the customer's for good; a bet is chosen afresh for each sitting.
        let bets = if game.kind == Kind::Blackjack {
            &mut customer.key.name("skill").stream()
        } else {
            &mut customer.choices
        };
        let bet = Bet(bets.pick(profile.bet_weights(game).into_iter()).unwrap_or(0) as u16);
        let usual = profile.keys.stake.get(game.kind).copied().unwrap_or(Stake::LEAST);
        let betting = Betting::new(
            customer.strategy(profile, game.kind),
            usual,
            limits,
            customer.purse.bankroll(),
        );
        events.observe(now, &Event::Sat { customer: customer.id, unit, seat });

        let seated = Seated {
            unit,
            seat,
            since: now,
            accepted_minimum: limits.minimum,
            bet,
            betting,
            bets: 0,
            net: Cents::ZERO,
        };
        self.take_up(body, Activity::Seated(seated));
        self.seating.take(seat, body);
        if !std::mem::replace(&mut self.dealers[unit].is_busy, true) {
            self.agenda.add(now, Task::Round { unit });
        }
    }

    /// A large floor's players do not fit the processor's cache. Reading a batch of them before their
    /// rounds lets it wait for them all at once, and not for one after another.
    #[inline]
    pub(super) fn fetch_next_rounds(&self, events: &dyn Observer) {
        for task in self.agenda.next_batch(FETCHED_AT_ONCE) {
            if let Task::Round { unit } = task {
                events.fetch(unit);
                black_box(self.dealers[unit].rounds);
                let players = self.seating.players(&self.scenario.units[unit]);
                players.for_each(|body| self.customers[body].fetch());
            }
        }
    }

    /// Ends a unit's round, if one is under way, and starts the next for those who stay.
    pub(super) fn turn_round(&mut self, unit: usize, time: Time, events: &mut dyn Observer) {
        let Unit { game, offer, ref seats, .. } = self.scenario.units[unit];
        let (game, in_week) = (&self.scenario.games[game], self.scenario.period.in_week(time));
        let (limits, quorum) = (Limits::of(game, in_week), game.quorum);
        let table = TableNow {
            kind: game.kind,
            is_open: self.scenario.offers[offer].open.contain(in_week),
            minimum: limits.minimum,
        };

        for seat in seats.clone() {
            let Some(body) = self.seating.occupant(seat) else { continue };
            let decision = self.decide(body, time, Some(table));
            if decision != Decision::CarryOn {
                self.customers[body].decided = Some((time, decision));
            }
            match decision {
                Decision::CarryOn => {}
                Decision::Switch(rule) => self.switch_strategy(body, rule, table.kind, limits),
                Decision::Stand(reason) => {
                    self.stand_up(body, reason, time, events);
                    self.look(body, time, events);
                }
                Decision::Leave(reason) => {
                    self.stand_up(body, reason, time, events);
                    self.leave(body, reason, time, events);
                }
            }
        }
        self.take_wagers(unit, limits);
        self.dealers[unit].is_busy = !self.wagers.is_empty();
        if self.dealers[unit].is_busy {
            let length = if self.wagers.len() < quorum {
                self.wait_for_players(unit)
            } else {
                self.play(unit);
                self.settle(unit, time, events)
            };
            self.agenda.add(time + length, Task::Round { unit });
        }
    }

    fn switch_strategy(&mut self, body: BodyId, rule: usize, kind: Kind, limits: Limits) {
        let customer = &mut self.customers[body];
        let Activity::Seated(Seated { betting, .. }) = &mut customer.activity else { return };
        let before = betting.strategy;
        betting.switch(
            &self.scenario.profiles[customer.profile].keys.rules[rule],
            kind,
            limits,
            customer.purse.bankroll(),
        );
        if betting.strategy != before {
            customer.feelings.change(&self.scenario.moods);
        }
    }

    fn stand_up(&mut self, body: BodyId, reason: Reason, time: Time, events: &mut dyn Observer) {
        let customer = &mut self.customers[body];
        let Some(sitting) = customer.sitting(reason) else { return };
        events.observe(time, &Event::Stood(sitting));
        self.seating.vacate(sitting.seat);
        customer.activity = Activity::Pausing;
        customer.purse.stand_up();
        customer.feelings.stand_up(&self.scenario.moods);
        if !customer.choices.chance(self.scenario.profiles[customer.profile].keys.loyalty) {
            customer.change_favourite(&self.scenario);
        }
    }

    /// One wager for each player, in the order of their seats.
    fn take_wagers(&mut self, unit: usize, limits: Limits) {
        self.wagers.clear();
        for body in self.seating.players(&self.scenario.units[unit]) {
            let customer = &self.customers[body];
            let Activity::Seated(Seated { bet, betting, .. }) = &customer.activity else {
                continue;
            };
            let bankroll = customer.purse.bankroll();
            let stake = betting.stake(limits, bankroll);
            self.wagers.push(Wager { bet: *bet, stake, spare: bankroll - stake, net: Cents::ZERO });
        }
    }

    /// Returns how long until the table is looked at again.
    fn wait_for_players(&mut self, unit: usize) -> Time {
        let scenario = &*self.scenario;
        for body in self.seating.players(&scenario.units[unit]) {
            self.customers[body].feelings.wait(&scenario.moods, scenario.look_interval);
        }
        scenario.look_interval
    }

    fn play(&mut self, unit: usize) {
        let (seats, dealer) = (&self.scenario.units[unit].seats, &mut self.dealers[unit]);
        // Players share one spin; private spins would understate the table's risk.
        let luck = match self.seating.occupant(seats.start) {
            Some(body) if seats.len() == 1 => &mut self.customers[body].luck,
            _ => &mut dealer.luck,
        };
        dealer.table.play(&mut self.wagers, luck);
        dealer.rounds += 1;
    }

    /// Pays and collects, and returns how long the round takes.
    fn settle(&mut self, unit: usize, time: Time, events: &mut dyn Observer) -> Time {
        let scenario = &*self.scenario;
        let game = &scenario.games[scenario.units[unit].game];
        let length = game.round_length(self.wagers.len());
        events.observe(time, &Event::Dealt { unit });
        for (body, wager) in self.seating.players(&scenario.units[unit]).zip(&self.wagers) {
            let customer = &mut self.customers[body];
            let Activity::Seated(seated) = &mut customer.activity else { continue };
            let Wager { stake, net, .. } = *wager;
            let drop = customer.purse.settle(
                game.kind,
                stake,
                net,
                scenario.profiles[customer.profile].keys.buy_in,
            );
            customer.feelings.play(&scenario.moods, length, stake, net, customer.purse.ratio());
            seated.betting.record(stake, net);
            seated.bets += 1;
            seated.net += net;
            let bet = PlacedBet {
                customer: customer.id,
                profile: customer.profile,
                unit,
                round: self.dealers[unit].rounds,
                strategy: seated.betting.strategy,
                stake,
                net,
                drop,
                theo: game.rules.theo(wager, self.wagers.len()),
            };
            customer.theo += bet.theo;
            events.observe(time, &Event::Bet(bet));
        }
        length
    }
}
