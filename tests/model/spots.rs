//! Floors on which a seat has several wagers, or wagers that stand.

use crate::support::{Sample, Setup, assert_near, cents};
use ridotto::Event;
use std::collections::BTreeMap;

const GAMES: [(&str, &str); 6] = [
    ("craps", ""),
    ("three-card-poker", ""),
    ("video-poker", ""),
    ("blackjack", "perfect_pairs = 0.6\ntwenty_one_plus_three = 0.6\nearly_surrender = true"),
    ("baccarat", "pair = 0.7"),
    ("roulette", "en_prison = true"),
];

/// One of each, which all close at 19:00, and people with little money.
fn floor() -> Setup {
    let room = Setup::public_room().set("floor.size", "[24, 16]").arrivals(60).lasting("100m");
    let add = |setup: Setup, (place, (kind, keys)): (usize, (&str, &str))| {
        let at = [2.0 + 7.0 * (place % 3) as f64, 2.0 + 6.0 * (place / 3) as f64];
        setup.game_with(kind, kind, keys).unit(kind, kind, at).with("open = ['18:00-19:00']")
    };
    let likes = GAMES.map(|(kind, _)| format!("{kind} = 1")).join(", ");
    GAMES.into_iter().enumerate().fold(room, add).set("movement.travel", "timed").with(&format!(
        "[profiles.poor]\nbankroll = {{ min = 1, max = 150 }}\nstop_loss = 0\nstake = 7\n\
         stay = {{ min = '5m', max = '90m' }}\nlikes = {{ {likes} }}"
    ))
}

#[test]
fn books_balance_and_line_bets_are_decided_though_the_table_has_closed() {
    let mut late_bets = 0;
    for (seed, luck) in (0..40).zip(["shared", "own"].into_iter().cycle()) {
        let mut run = floor().set("luck", luck).build().run(seed, 0);
        let (mut bankrolls, mut win) = (BTreeMap::new(), 0);
        while run.step(|seconds, event| match event {
            Event::Arrived { customer, bankroll, .. } => {
                bankrolls.insert(customer, cents(bankroll));
            }
            Event::Bet { customer, unit, net, .. } => {
                let bankroll = bankrolls.get_mut(&customer).unwrap();
                (*bankroll, win) = (*bankroll + cents(net), win - cents(net));
                assert!(*bankroll >= 0);
                assert!(seconds < 3_600.0 || ["craps", "roulette"].contains(&unit), "{unit}");
                late_bets += u32::from(seconds >= 3_600.0);
            }
            Event::Left { customer, bankroll, .. } => {
                assert_eq!(bankrolls.remove(&customer), Some(cents(bankroll)));
            }
            _ => {}
        }) {}
        let summary = run.finish();
        assert_eq!((cents(summary.totals.win), bankrolls.len()), (win, 0));
        assert!(summary.by_game.values().all(|game| game.bets > 0.0));
    }
    assert!(late_bets > 20, "{late_bets}");
}

#[test]
fn theo_is_the_mean_of_win_though_people_leave_and_tables_close() {
    let runs = floor().summaries(1_500);
    for (kind, _) in GAMES {
        let games = || runs.iter().map(|run| &run.by_game[kind]);
        let handle = games().map(|game| game.handle).collect::<Sample>().mean();
        let luck: Sample = games().map(|game| (game.win - game.theo) / handle).collect();
        luck.assert_mean(0.0, 0.03, kind);
    }
}

#[test]
fn a_profile_weighs_the_ways_of_playing() {
    let edge = |kind: &str, ways: &str| {
        let setup = Setup::playing(kind).admit(1).lasting("1h").guest("ways", ways);
        let totals = setup.summaries(1).remove(0).totals;
        totals.theo / totals.handle
    };
    assert_near(edge("craps", "{ craps = { any-seven = 1 } }"), 1.0 / 6.0, 1e-3, "any seven");
    assert_near(edge("video-poker", "{ video-poker = { best = 1 } }"), 0.004_561, 1e-4, "best");
}

#[test]
fn side_bets_slow_the_game_by_their_seconds() {
    let bets = |share: u32| {
        let table = Setup::playing("baccarat").admit(1).lasting("10h").guest("stay", "20h");
        let table = table.set("games.baccarat.pair", share).set("games.baccarat.side_seconds", 48);
        table.summaries(1)[0].totals.bets
    };
    // Twice the wagers, in rounds that take twice their 48 seconds.
    assert_near(bets(1), bets(0), 2.0, "bets");
}

#[test]
fn a_preset_gives_the_figures_that_are_left_out() {
    let table = |keys: &str| {
        let game = Setup::room().game_with("it", "other-table", keys).unit("it", "it", [3.0, 2.0]);
        let totals =
            game.admit(1).guest("likes", "{ other-table = 1 }").summaries(1).remove(0).totals;
        totals.theo / totals.handle
    };
    assert_near(table("preset = 'caribbean-stud'"), 0.053, 0.005, "its own");
    assert_near(table("preset = 'caribbean-stud'\nedge = 0.2"), 0.2, 0.005, "given");
}
