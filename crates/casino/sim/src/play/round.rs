//! One round at one unit.

use crate::Observer;
use crate::behaviour::{Habits, Terms};
use crate::customers::{CustomerIndex, Customers};
use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, Unit};
use ridotto_games::{MAX_SEATS, Table, Wager};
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
    pub(crate) fn new(unit: &Unit, run: Key) -> Self {
        Self {
            table: unit.rules.open_table(),
            luck: (unit.seat_count() > 1).then(|| run.name("unit").name(&unit.id).stream()),
            rounds: 0,
            is_busy: false,
        }
    }

    /// Takes the players' wagers in the order of their seats, plays, and pays and collects.
    /// Returns how long the round takes.
    pub(crate) fn play_round(
        &mut self,
        (scenario, unit): (&CheckedScenario, &Unit),
        (customers, players): (&mut Customers, &[CustomerIndex]),
        (terms, time): (&Terms, Time),
        events: &mut dyn Observer,
    ) -> Time {
        let wagers = &mut [Wager::default(); MAX_SEATS][..players.len()];
        for (wager, &who) in wagers.iter_mut().zip(players) {
            if let Some((seated, gambler)) = customers[who].at_play() {
                *wager = seated.wager(gambler, terms);
            }
        }
        if scenario.model.luck == Luck::Own && terms.game.quorum == 1 && !terms.is_machine {
            for (wager, &who) in wagers.iter_mut().zip(players) {
                let (table, luck) = customers[who].own_table(unit);
                table.play(std::slice::from_mut(wager), luck);
            }
        } else {
            let luck = self.luck.as_mut().unwrap_or(&mut customers[players[0]].gambler.luck);
            self.table.play(wagers, luck);
        }
        self.rounds += 1;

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
}
