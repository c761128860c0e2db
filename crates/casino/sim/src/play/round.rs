//! One round at one unit.

use crate::Observer;
use crate::behaviour::{Habits, Terms};
use crate::customers::{CustomerIndex, Customers};
use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, Game, Unit};
use ridotto_games::{Cents, MAX_SEATS, Spot, Table, Wager};
use ridotto_model::{Luck, Time};

/// What runs one unit's game: its wheel, shoe or reels.
pub(crate) struct UnitState {
    table: Box<dyn Table>,
    /// Players share one spin, since private spins would understate the table's risk. A unit with
    /// one seat has no luck of its own, and takes its player's.
    luck: Option<Stream>,
    pub(super) rounds: u64,
    /// Whether the next round is on the agenda.
    pub(crate) is_busy: bool,
}

impl UnitState {
    pub(crate) fn new(unit: &Unit, game: &Game, run: Key) -> Self {
        let mut table = unit.rules.open_table();
        let luck = if game.is_at_terminals {
            table.set_terminal(run.name(&unit.id).hash());
            Some(run.name("terminals").name(&game.name))
        } else {
            (unit.seat_count() > 1).then(|| run.name("unit").name(&unit.id))
        };
        Self { table, luck: luck.map(Key::stream), rounds: 0, is_busy: false }
    }

    /// Each terminal has a copy of its game's wheel or shoe and of its luck. This plays the rounds
    /// for which it stood idle, so that all copies agree.
    pub(crate) fn catch_up(&mut self, rounds: u64) {
        while let Some(luck) = self.luck.as_mut().filter(|_| self.rounds < rounds) {
            self.table.play(&mut [], luck);
            self.rounds += 1;
        }
    }

    /// Takes the players' wagers in the order of their seats, plays, and pays and collects.
    /// Returns how long the round takes.
    pub(crate) fn play_round(
        &mut self,
        (scenario, unit): (&CheckedScenario, &Unit),
        (customers, players): (&mut Customers, &[CustomerIndex]),
        (terms, time): (&Terms, Time),
        mut jackpot: impl FnMut(Cents) -> Cents,
        events: &mut dyn Observer,
    ) -> Time {
        let is_own =
            scenario.model.luck == Luck::Own && terms.game.quorum == 1 && !terms.is_machine;
        if terms.game.has_spots {
            let spots = self.play_spots((unit, terms), (customers, players), is_own);
            return self.settle_spots(spots, scenario, (customers, players), (terms, time), events);
        }
        let wagers = &mut [Wager::default(); MAX_SEATS][..players.len()];
        for (wager, &who) in wagers.iter_mut().zip(players) {
            if let Some((seated, gambler)) = customers[who].at_play() {
                *wager = seated.wager(gambler, terms);
            }
        }
        if is_own {
            for (wager, &who) in wagers.iter_mut().zip(players) {
                let (table, luck) = customers[who].own_table(unit);
                table.play(std::slice::from_mut(wager), luck);
            }
        } else {
            let luck = self.luck.as_mut().unwrap_or(&mut customers[players[0]].gambler.luck);
            self.table.play(wagers, luck);
        }
        self.rounds += 1;
        if unit.jackpot.is_some() {
            wagers.iter_mut().for_each(|wager| wager.net += jackpot(wager.stake));
        }

        let length = terms.offer.round_length(players.len());
        for (wager, &who) in wagers.iter().zip(players) {
            let customer = &mut customers[who];
            let (id, habits) = (customer.id, Habits::of(scenario, customer.profile));
            let theo = unit.rules.theo(wager, players.len());
            let Some((seated, gambler)) = customer.at_play() else { continue };
            seated.settle(gambler, (&habits, terms), (*wager, theo), length);
            seated.unbooked.bets_alongside += u64::from(who != players[0]);
            if events.follows_bets() {
                events.observe(time, &seated.placed(id, self.rounds, wager, theo));
            }
        }
        length
    }

    /// The same round where seats have several wagers. It gives the spots, taken from their players.
    fn play_spots(
        &mut self,
        (unit, terms): (&Unit, &Terms),
        (customers, players): (&mut Customers, &[CustomerIndex]),
        is_luck_own: bool,
    ) -> Vec<Spot> {
        let ready = |&who: &CustomerIndex| {
            let mut spot = std::mem::take(&mut customers[who].spot);
            if let Some((seated, gambler)) = customers[who].at_play() {
                seated.offer(&mut spot, gambler, terms);
            }
            spot
        };
        let mut spots: Vec<_> = players.iter().map(ready).collect();
        if is_luck_own {
            for (spot, &who) in spots.chunks_mut(1).zip(players) {
                let (table, luck) = customers[who].own_table(unit);
                Spot::play(spot, &mut **table, luck);
            }
        } else {
            let luck = self.luck.as_mut().unwrap_or(&mut customers[players[0]].gambler.luck);
            Spot::play(&mut spots, &mut *self.table, luck);
        }
        self.rounds += 1;
        spots
    }

    fn settle_spots(
        &self,
        spots: Vec<Spot>,
        scenario: &CheckedScenario,
        (customers, players): (&mut Customers, &[CustomerIndex]),
        (terms, time): (&Terms, Time),
        events: &mut dyn Observer,
    ) -> Time {
        let dealt = spots.iter().filter(|_| !terms.game.is_at_terminals);
        let delay = Time::from_seconds(dealt.map(|spot| spot.seconds).sum());
        let (length, mut is_counted) = (terms.offer.round_length(players.len()) + delay, false);
        for (spot, &who) in spots.into_iter().zip(players) {
            let customer = &mut customers[who];
            let (id, habits) = (customer.id, Habits::of(scenario, customer.profile));
            let Some((seated, gambler)) = customer.at_play() else { continue };
            for wager in &spot.decided {
                let theo = terms.game.rules.theo(wager, players.len());
                seated.book(gambler, (&habits, terms), (*wager, theo));
                seated.unbooked.bets_alongside +=
                    u64::from(std::mem::replace(&mut is_counted, true));
                if events.follows_bets() {
                    events.observe(time, &seated.placed(id, self.rounds, wager, theo));
                }
            }
            seated.reflect(gambler, (&habits, terms), &spot.decided, length);
            customer.spot = spot;
        }
        length
    }
}
