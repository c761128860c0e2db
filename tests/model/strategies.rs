//! Betting systems and switch rules, replayed from a whole run's logs. Money is in cents.

use crate::support::{Row, Setup, assert_share};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const UNIT: i64 = 500;
const MAXIMUM: i64 = 10_000;
const BROUGHT: i64 = 40_000;

/// Two American wheels, between which people move as they grow bored.
fn wheels(strategy: &str) -> Setup {
    Setup::playing("roulette")
        .row("roulette", 2, 8.0)
        .set("games.roulette.zeros", 2)
        .set("games.roulette.max_bet", MAXIMUM / 100)
        .set("games.roulette.pace", "{ base = 10, per_player = 0 }")
        .guest("strategy", strategy)
        .guest("stake", UNIT / 100)
        .guest("bankroll", BROUGHT / 100)
        .guest("boredom", 4)
        .arrivals(12)
        .lasting("12h")
}

#[derive(Debug)]
struct Bet {
    strategy: String,
    stake: i64,
    net: i64,
    /// Before the bet.
    bankroll: i64,
}

/// The bets of each sitting.
fn sittings(setup: &Setup) -> Vec<Vec<Bet>> {
    let logs = setup.logs(&["--log", "bets"]);
    let mut by_customer: BTreeMap<String, VecDeque<Bet>> = BTreeMap::new();
    for row in logs.rows("bets.csv") {
        let bets = by_customer.entry(row.text("customer").to_owned()).or_default();
        bets.push_back(Bet {
            strategy: row.text("strategy").to_owned(),
            stake: row.cents("stake"),
            net: row.cents("net"),
            bankroll: bets.back().map_or(BROUGHT, |last| last.bankroll + last.net),
        });
    }
    let take = |row: &Row| {
        let bets = by_customer.get_mut(row.text("customer"))?;
        Some(bets.drain(..row.number("bets") as usize).collect())
    };
    logs.rows("sittings.csv").iter().filter_map(take).collect()
}

/// A stake rounded down to the chip, and held within the limits and the bankroll.
fn placed(wanted: i64, bankroll: i64) -> i64 {
    (wanted.min(bankroll).min(MAXIMUM) / 100 * 100).max(100)
}

#[test]
fn martingale_doubles_after_a_loss_and_returns_to_its_unit_after_a_win() {
    let mut stakes = BTreeSet::new();
    for bets in sittings(&wheels("martingale")) {
        let unit = bets.first().map_or(UNIT, |first| placed(UNIT, first.bankroll));
        let mut wanted = unit;
        for bet in bets {
            assert_eq!(bet.stake, placed(wanted, bet.bankroll), "{bet:?}");
            wanted = if bet.net < 0 { 2 * bet.stake } else { unit };
            stakes.insert(bet.stake);
        }
    }
    assert!(stakes.is_superset(&[UNIT, 2 * UNIT, 4 * UNIT, 8 * UNIT, 16 * UNIT, MAXIMUM].into()));
}

#[test]
fn oscars_grind_climbs_after_a_win_and_stops_one_unit_ahead() {
    let (mut cycles, mut held_back, mut highest) = (0, 0, 0);
    for bets in sittings(&wheels("oscars-grind")) {
        let (mut wanted, mut gain) = (UNIT, 0);
        for bet in bets {
            assert_eq!(bet.stake, placed(wanted, bet.bankroll), "{bet:?}");
            (wanted, gain, highest) = (bet.stake, gain + bet.net, highest.max(bet.stake));
            assert!(gain <= UNIT, "a cycle ended {gain} ahead");
            if gain == UNIT {
                (wanted, gain, cycles) = (UNIT, 0, cycles + 1);
            } else if bet.net > 0 {
                wanted = (bet.stake + UNIT).min(UNIT - gain);
                held_back += usize::from(wanted <= bet.stake);
            }
        }
    }
    assert!(cycles > 500 && held_back > 100 && highest >= 8 * UNIT);
}

#[test]
fn a_flat_share_follows_the_bankroll_and_a_progressions_unit_does_not() {
    let flat = sittings(&wheels("flat").guest("stake", "5%"));
    assert!(flat.iter().flatten().all(|bet| bet.stake == placed(bet.bankroll / 20, bet.bankroll)));
    let doubling = sittings(&wheels("martingale").guest("stake", "2%"));
    for bets in &doubling {
        for pair in bets.windows(2).filter(|pair| pair[0].net > 0) {
            assert_eq!(pair[1].stake, placed(bets[0].bankroll / 50, pair[1].bankroll));
        }
    }
    assert!(flat.len() > 100 && doubling.len() > 100);
}

#[test]
fn slots_are_played_flat_whatever_the_strategy() {
    let rule = "[{ when = 'losses >= 2', to = 'oscars-grind' }]";
    let setup = Setup::playing("slot").guest("strategy", "martingale").guest("rules", rule);
    let bets = setup.admit(1).logs(&["--log", "bets"]).rows("bets.csv");
    assert!(bets.len() > 400);
    assert!(bets.iter().all(|bet| (bet.text("strategy"), bet.cents("stake")) == ("flat", 100)));
}

#[test]
fn rules_fire_in_order_reset_losses_and_hold_for_one_sitting() {
    let rules = "[
        { game = 'blackjack', when = 'always', to = 'oscars-grind' },
        { from = 'martingale', when = 'always', to = 'martingale' },
        { from = 'flat', when = 'losses >= 2', to = 'martingale', stake = 3 },
        { from = 'flat', when = 'losses >= 2', to = 'oscars-grind' },
        { from = 'martingale', when = 'losses >= 3', to = 'oscars-grind', stake = '2%' },
        { from = 'oscars-grind', when = 'losses >= 4 or not bankroll_ratio > 0.8', to = 'flat', stake = 7 },
    ]";
    let mut fired = BTreeMap::new();
    for bets in sittings(&wheels("flat").guest("rules", rules)) {
        let (mut strategy, mut opening_stake, mut losses) = ("flat", Some(UNIT), 0);
        for bet in bets {
            assert_eq!(bet.strategy, strategy, "{bet:?}");
            if let Some(stake) = opening_stake.take() {
                assert_eq!(bet.stake, placed(stake, bet.bankroll), "{bet:?}");
            }
            let bankroll = bet.bankroll + bet.net;
            losses = if bet.net < 0 { losses + 1 } else { 0 };
            let (to, stake) = match strategy {
                "flat" if losses >= 2 => ("martingale", 300),
                "martingale" if losses >= 3 => ("oscars-grind", bankroll / 50),
                "oscars-grind" if losses >= 4 || 5 * bankroll <= 4 * BROUGHT => ("flat", 700),
                _ => continue,
            };
            (strategy, opening_stake, losses) = (to, Some(stake), 0);
            *fired.entry(to).or_insert(0) += 1;
        }
    }
    assert!(fired.len() == 3 && fired.values().all(|&count| count > 50), "{fired:?}");
}

#[test]
fn a_trigger_reads_minutes_seated_and_both_moods() {
    // Every round of this game is lost and takes a minute, so each reading is known.
    let setup = Setup::room()
        .game_with("toll", "custom", "outcomes = { a = 1 }\nbets = { any = { a = 0 } }")
        .set("games.toll.pace", "{ base = 60, per_player = 0 }")
        .unit("toll", "toll", [3.0, 2.0])
        .set(
            "moods",
            "{ boredom_playing = 2, frustration_losing = 3, frustration_low_bankroll = 0 }",
        )
        .guest("likes", "{ custom = 1 }")
        .guest("boredom", 1)
        .guest("frustration", 1)
        .admit(1);
    for (trigger, rounds) in [
        ("minutes >= 7", 7),
        ("boredom >= 9", 5),
        ("frustration >= 11", 4),
        ("boredom >= 9 and minutes > 7", 8),
        ("always", 1),
    ] {
        let rule = format!("[{{ when = '{trigger}', to = 'flat', stake = 2 }}]");
        let record = setup.clone().guest("rules", rule).record();
        assert_eq!(record.bets().position(|bet| bet.stake == 200), Some(rounds), "{trigger}");
    }
}

#[test]
fn flat_bettors_take_their_profit_as_often_as_gamblers_ruin_says() {
    let visits = Setup::playing_alone("roulette", 12)
        .hurry("roulette")
        .set("games.roulette.zeros", 2)
        .guest("bankroll", 10)
        .guest("take_profit", 1.5)
        .guest("stop_loss", 0.3)
        .arrivals("step(low = 0, high = 1000, from = 18:00, to = 14:00)")
        .lasting("21h")
        .logs(&[])
        .rows("visits.csv");
    let ending = |reason, bankroll| {
        let ends_so = |visit: &&Row| visit.text("reason") == reason;
        visits.iter().filter(ends_so).filter(|it| it.cents("bankroll_end") == bankroll).count()
    };
    let (winners, losers) = (ending("take-profit", 1500), ending("stop-loss", 300));
    assert!(visits.len() > 19_000 && winners + losers == visits.len());
    // They start 7 stakes above the stop-loss, and the take-profit is 12 above it.
    let odds_against = |stakes| libm::pow(20.0 / 18.0, stakes) - 1.0;
    assert_share(winners, visits.len(), odds_against(7.0) / odds_against(12.0), "winners");
}

#[test]
fn players_at_one_wheel_share_a_spin_and_two_wheels_do_not() {
    let setup = Setup::playing("roulette").row("roulette", 2, 8.0).admit(12).lasting("3h");
    let setup = setup.set("games.roulette.pace", "{ base = 10, per_player = 0 }");
    let mut spins: BTreeMap<_, Vec<bool>> = BTreeMap::new();
    for bet in setup.logs(&["--log", "bets"]).rows("bets.csv") {
        let spin = (bet.number("round") as u64, bet.text("unit").to_owned());
        spins.entry(spin).or_default().push(bet.cents("net") > 0);
    }
    assert!(spins.values().filter(|wins| wins.len() == 6).count() > 2000);
    assert!(spins.values().all(|wins| wins.iter().all(|&won| won == wins[0])), "all are on red");
    let red = |round, unit: &str| spins[&(round, unit.to_owned())][0];
    let alike = (1..=1000).filter(|&n| red(n, "roulette-1") == red(n, "roulette-2")).count();
    assert_share(alike, 1000, (18.0 * 18.0 + 19.0 * 19.0) / (37.0 * 37.0), "spins alike");
}
