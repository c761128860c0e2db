//! A lone player's rounds, played one after another ahead of the clock.
//!
//! This is exact. They own their stream of luck and their machine remembers nothing, so only the
//! clock can touch them. Each spin goes through the same steps as a round does.

use super::UnitState;
use crate::Observer;
use crate::behaviour::{Contentment, Customer, Decision, Gambler, Habits, Seated, Terms};
use fearless_simd::{Level, dispatch};
use ridotto_games::{Machine, Wager};
use ridotto_model::{Strategy, Time};
use std::ops::Range;

/// Plays a round at the start of `stretch`, and then each one in it for which the customer would
/// carry on as they are. The terms must hold all through it. Returns when the last round ends.
pub(crate) fn play_ahead(
    (customer, unit, machine): (&mut Customer, &mut UnitState, &Machine),
    (habits, terms): (&Habits, &Terms),
    level: Level,
    Range { start: mut time, end }: Range<Time>,
    events: &mut dyn Observer,
) -> Time {
    let (id, length) = (customer.id, terms.offer.round_length(1));
    let Some((seated, gambler)) = customer.at_play() else { return time };
    loop {
        let mut contentment = Contentment::of(gambler, habits, seated, terms);
        contentment.until = contentment.until.min(end);
        let (player, ways, start) =
            ((&mut *seated, &mut *gambler), (habits, terms, &contentment), time);
        time = if events.follows_bets() {
            let mut round = unit.rounds;
            spin_while_content(player, machine, ways, time, |time, seated, wager, theo| {
                round += 1;
                events.observe(time, &seated.placed(id, round, wager, theo));
            })
        } else {
            // Newer instructions give the same results in much less time.
            dispatch!(level, _ => spin_while_content(player, machine, ways, time, |_, _, _, _| {}))
        };
        unit.rounds += (time - start).whole(length) as u64;
        if time >= end || gambler.decide(habits, time, Some((seated, terms))) != Decision::CarryOn {
            return time;
        }
    }
}

/// Nineteen bets in twenty are placed here.
#[inline(always)]
fn spin_while_content(
    player: (&mut Seated, &mut Gambler),
    machine: &Machine,
    (habits, terms, contentment): (&Habits, &Terms, &Contentment),
    mut time: Time,
    mut on_bet: impl FnMut(Time, &Seated, &Wager, f64),
) -> Time {
    // The compiler keeps copies in registers, and drops the tests of what is restated here.
    let (mut seated, mut gambler) = (*player.0, player.1.clone());
    seated.betting.strategy = Strategy::Flat;
    let (terms, length) = (&Terms { is_machine: true, ..*terms }, terms.offer.round_length(1));
    let habits = &Habits { moods: &habits.moods.clone(), ..*habits };
    loop {
        let mut wager = seated.wager(&gambler, terms);
        wager.net = machine.spin(wager.stake, &mut gambler.luck);
        let theo = machine.theo(wager.stake);
        seated.settle(&mut gambler, (habits, terms), (wager, theo), length);
        on_bet(time, &seated, &wager, theo);
        time += length;
        if time >= contentment.until || !contentment.holds_for(&gambler) {
            (*player.0, *player.1) = (seated, gambler);
            return time;
        }
    }
}
