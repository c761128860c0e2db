//! Theo is the mean of win, and no betting system changes the edge.

use crate::support::{Sample, Setup, assert_near};
use ridotto::{Event, Figures};

/// Three players at one unit, for 18,000 rounds a run.
fn long_play(kind: &str) -> Setup {
    Setup::playing(kind).hurry(kind).admit(3).lasting("30m").guest("stake", 20)
}

/// Holds win to theo over many runs, and returns theo's share of handle.
#[track_caller]
fn assert_win_meets_theo(setup: &Setup, resolution: f64) -> f64 {
    let runs: Vec<Figures> = setup.summaries(100).into_iter().map(|run| run.totals).collect();
    let handle = runs.iter().map(|run| run.handle).collect::<Sample>().mean();
    let luck: Sample = runs.iter().map(|run| (run.win - run.theo) / handle).collect();
    luck.assert_mean(0.0, resolution, "win less theo, as a share of handle");
    runs.iter().map(|run| run.theo).collect::<Sample>().mean() / handle
}

#[test]
fn win_meets_theo_at_roulette() {
    let edge = assert_win_meets_theo(&long_play("roulette"), 0.005);
    assert_near(edge, 1.0 / 37.0, 1e-6, "edge");
}

#[test]
fn win_meets_theo_at_roulette_with_la_partage() {
    let setup = long_play("roulette").set("games.roulette.la_partage", true);
    assert_near(assert_win_meets_theo(&setup, 0.005), 1.0 / 74.0, 1e-6, "edge");
}

#[test]
fn win_meets_theo_at_baccarat() {
    assert_near(assert_win_meets_theo(&long_play("baccarat"), 0.005), 0.010_579, 1e-6, "edge");
}

#[test]
fn win_meets_theo_at_blackjack() {
    // The published 0.406%, and about 0.02 point for the cut card.
    assert_near(assert_win_meets_theo(&long_play("blackjack"), 0.003), 0.004_26, 2e-4, "edge");
}

#[test]
fn win_meets_theo_at_blackjack_with_players_of_mixed_skill() {
    let skills = "{ basic = 1, average = 1, never-bust = 1, mimic-dealer = 1 }";
    let edge = assert_win_meets_theo(&long_play("blackjack").guest("skill", skills), 0.003);
    assert!(edge > 0.02, "{edge}");
}

#[test]
fn win_meets_theo_at_a_custom_game() {
    let setup = long_play("custom").guest("custom_bets", "{ double = 1 }");
    assert_near(assert_win_meets_theo(&setup, 0.005), 1.0 - 2.0 * 9.0 / 20.0, 1e-6, "edge");
}

#[test]
fn win_meets_theo_at_slots() {
    let setup = long_play("slot").row("slot", 3, 1.0);
    assert_near(assert_win_meets_theo(&setup, 0.01), 0.1, 1e-6, "edge");
}

#[test]
fn win_meets_theo_at_slots_when_prizes_end_in_half_a_cent() {
    let reels = "reels = [{ half = 2, triple = 1, blank = 2 }]\n\
                 pays = [{ line = ['half'], pays = 0.5 }, { line = ['triple'], pays = 3.5 }]";
    let setup = Setup::room()
        .game_with("slot", "slot", reels)
        .set("games.slot.min_bet", 0.01)
        .unit("slot", "slot", [3.0, 2.0])
        .hurry("slot")
        .admit(1)
        .guest("stake", 0.03);
    // The par sheet's 90% has three cents get back one and a half, and ten and a half.
    let edge = 1.0 - (2.0 * 1.5 + 10.5) / 5.0 / 3.0;
    assert_near(assert_win_meets_theo(&setup, 0.01), edge, 1e-4, "edge");
}

/// The house's win and theo on each unit staked, when every stake is this share of the bankroll.
fn blackjack_staking(share: &str) -> (Sample, f64) {
    let scenario = Setup::playing_alone("blackjack", 12)
        .hurry("blackjack")
        .set("games.blackjack.max_bet", 1e8)
        .guest("stake", share)
        .guest("take_profit", 100)
        .arrivals(600)
        .lasting("20h")
        .build();
    let (mut run, mut bets) = (scenario.run(1, 0), Vec::new());
    while run.step(|_, event| {
        if let Event::Bet { stake, net, theo, .. } = event {
            bets.push((-net / stake, theo / stake));
        }
    }) {}
    let edge = bets.iter().map(|&(_, theo)| theo).collect::<Sample>().mean();
    (bets.iter().map(|&(win, _)| win).collect(), edge)
}

#[test]
fn win_meets_theo_at_blackjack_when_nobody_can_afford_to_double_or_split() {
    const EDGE_WITH_MONEY_TO_SPARE: f64 = 0.004_26;
    let (wins, edge) = blackjack_staking("55%");
    // A margin of half the difference means that a theo which ignored the bankroll would fail.
    wins.assert_mean(edge, (edge - EDGE_WITH_MONEY_TO_SPARE) / 2.0, "win on each unit staked");
}

#[test]
fn win_meets_theo_at_blackjack_when_players_can_afford_one_more_stake() {
    let (wins, edge) = blackjack_staking("40%");
    wins.assert_mean(edge, 0.005, "win on each unit staked");
}

#[test]
fn every_system_loses_the_edge_times_its_handle() {
    const EDGE: f64 = 2.0 / 38.0;
    for strategy in ["flat", "martingale", "oscars-grind"] {
        let runs = Setup::playing_alone("roulette", 10)
            .hurry("roulette")
            .set("games.roulette.zeros", 2)
            .guest("strategy", strategy)
            .guest("bankroll", 63)
            .guest("take_profit", 1.5)
            .guest("stay", "1m")
            .arrivals(150)
            .summaries(100);
        let handle = runs.iter().map(|run| run.totals.handle).collect::<Sample>().mean();
        let excess = runs.iter().map(|run| (run.totals.win - EDGE * run.totals.handle) / handle);
        excess.collect::<Sample>().assert_mean(0.0, EDGE / 4.0, strategy);
    }
}
