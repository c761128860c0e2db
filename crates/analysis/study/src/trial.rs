//! One seat played for many rounds, to check a computed edge.

use crate::threads::in_order;
use ridotto_chance::{Key, Stream};
use ridotto_games::{Bet, Cents, HouseGame, SideBet, Spot, Table, Wager};
use serde::Serialize;
use std::sync::atomic::{AtomicBool, Ordering};

/// Rounds on one stream and one table. A fixed size keeps the result apart from the thread count.
const BATCH: u64 = 1 << 19;
/// So large that rounding a payout to the cent does not show.
const STAKE: Cents = Cents(100_000_000);

/// What the house made of each unit staked.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Trial {
    /// Rounds played or, where wagers stand, wagers decided.
    pub rounds: u64,
    /// The mean.
    pub edge: f64,
    /// The standard error of that mean.
    pub standard_error: f64,
    /// The standard deviation of one round.
    pub sd: f64,
}

/// Plays flat stakes with money to spare, telling `progress` the rounds so far. `None` if stopped.
pub fn trial(
    (game, bet): (&dyn HouseGame, Bet),
    (seed, rounds): (u64, u64),
    threads: usize,
    stop: &AtomicBool,
    mut progress: impl FnMut(u64),
) -> Option<Trial> {
    let play_batch = |batch: u64| {
        let size = BATCH.min(rounds - batch * BATCH);
        let (mut table, mut luck) =
            (game.open_table(), Key::new(seed).name("trial").number(batch).stream());
        let (mut sum, mut squares) = (0.0, 0.0);
        let mut count = |Wager { stake, net, .. }: &Wager| {
            let win = -net.0 as f64 * (STAKE.0 as f64 / stake.0 as f64);
            (sum, squares) = (sum + win, squares + win * win);
        };
        if game.has_spots() {
            play_spot((game, bet), (&mut *table, &mut luck), size, &mut count);
        } else {
            let mut wagers = [Wager::new(bet, STAKE, STAKE * 1_000)];
            for _ in 0..size {
                table.play(&mut wagers, &mut luck);
                count(&wagers[0]);
            }
        }
        (!stop.load(Ordering::Relaxed)).then_some((size, sum, squares))
    };
    let (mut played, mut sum, mut squares) = (0, 0.0, 0.0);
    in_order(threads, rounds.div_ceil(BATCH), play_batch, |batch| {
        (played, sum, squares) = (played + batch.0, sum + batch.1, squares + batch.2);
        progress(played);
    });
    let (count, stake) = (rounds as f64, STAKE.0 as f64);
    let sd = ((squares - sum * sum / count).max(0.0) / (count - 1.0).max(1.0)).sqrt() / stake;
    (played == rounds).then(|| Trial {
        rounds,
        edge: sum / count / stake,
        standard_error: sd / count.sqrt(),
        sd,
    })
}

/// Plays until so many wagers on a bet are decided, with any others that it must go with.
fn play_spot(
    (game, bet): (&dyn HouseGame, Bet),
    (table, luck): (&mut dyn Table, &mut Stream),
    mut left: u64,
    count: &mut dyn FnMut(&Wager),
) {
    let side = game.side_bets().iter().find(|side| side.bet == bet);
    let whole = side.map(|&side| SideBet { stake: 1.0, ..side });
    let mut spots = [Spot::new(side.map_or(bet, |_| Bet(0)), Vec::from_iter(whole), Cents(1))];
    while left > 0 {
        spots[0].offer(STAKE, STAKE * 1_000);
        Spot::play(&mut spots, table, luck);
        for wager in spots[0].decided.iter().filter(|it| it.bet == bet).take(left as usize) {
            count(wager);
            left -= 1;
        }
    }
}
