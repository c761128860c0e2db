//! How well the bots shoot.

use crate::sea::{begin, game, make, ready, shoot};
use ridotto_battleship::{Stage, View};
use ridotto_chance::Key;
use ridotto_turns::{Bot, Input, Machine, Match};
use serde_json::json;
use std::collections::BTreeMap;

const FLEETS: u64 = 300;

/// The shots that a bot needs to sink a random fleet, against an opponent that never shoots.
fn shots_to_win(bot: Bot, seed: u64) -> f64 {
    let game = game(json!({}));
    let (mut sea, mut stream) = (begin(json!({})), Key::new(seed).stream());
    while sea.phase() == "placing" {
        let seat = sea.to_act()[0];
        let action = sea.choose(seat, Bot::Greedy, &mut stream).unwrap();
        make(&mut sea, seat, action).unwrap();
    }
    let mut shots = 0.0;
    while sea.result().is_none() {
        let action = sea.choose(0, bot, &mut stream).unwrap();
        make(&mut sea, 0, action).unwrap();
        shots += 1.0;
        if sea.result().is_none() {
            sea.apply(&Input::Timeout { seat: 1, moves: vec![] }, 0).unwrap();
            // A machine put in the same state has no strikes.
            sea = Machine::at(game.clone(), Stage::Shooting, sea.state().clone(), None, 0);
        }
    }
    shots
}

/// The mean number of shots, and its standard error.
fn measure(bot: Bot) -> (f64, f64) {
    let shots: Vec<f64> = (0..FLEETS).map(|seed| shots_to_win(bot, seed)).collect();
    let count = FLEETS as f64;
    let mean = shots.iter().sum::<f64>() / count;
    let variance =
        shots.iter().map(|shots| (shots - mean) * (shots - mean)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

#[test]
fn each_bot_needs_fewer_shots_than_the_last_as_the_manual_says() {
    let bots = [Bot::Random, Bot::Greedy, Bot::Search(None)];
    let figures = bots.map(measure);
    let [random, greedy, search] = figures;
    // In a random order of n squares, the last of k marked ones comes at k(n + 1)/(k + 1) on average.
    assert!((random.0 - 17.0 * 101.0 / 18.0).abs() < 3.0 * random.1, "{random:?}");
    for (worse, better) in [(random, greedy), (greedy, search)] {
        assert!(worse.0 - better.0 > 3.0 * libm::hypot(worse.1, better.1), "{figures:?}");
    }
    let page = include_str!("../../bench/results/cards.md");
    for (mean, error) in figures {
        assert!(page.contains(&format!("| {mean:.1} ± {error:.1} |")), "{figures:.3?}");
    }
}

#[test]
fn greedy_extends_a_line_of_hits() {
    let mut sea = ready();
    for (seat, at) in [(0, "B2"), (1, "J1"), (0, "B3"), (1, "J2")] {
        shoot(&mut sea, seat, at);
    }
    for seed in 0..20 {
        let action = sea.choose(0, Bot::Greedy, &mut Key::new(seed).stream()).unwrap();
        assert!(action["shoot"] == "B1" || action["shoot"] == "B4", "{action}");
    }
}

/// By untried square of a 5 × 5 board, how many fleets cover it and fit what the view shows.
fn count_fleets(view: &View) -> BTreeMap<String, u32> {
    let board = &view.boards[1];
    let name = |(row, column): (u8, u8)| format!("{}{}", char::from(b'A' + row), column + 1);
    let shot = |at: &String| board.shots.iter().find(|shot| shot.at == *at);
    let mut fleets = vec![Vec::new()];
    for ship in &view.fleet {
        let mut berths: Vec<Vec<String>> = Vec::new();
        for (line, start) in (0..5).flat_map(|line| (0..=5 - ship.length).map(move |at| (line, at)))
        {
            let along = start..start + ship.length;
            berths.push(along.clone().map(|step| name((line, step))).collect());
            berths.push(along.map(|step| name((step, line))).collect());
        }
        match board.ships.iter().find(|sunk| sunk.ship == ship.name) {
            Some(sunk) => berths = vec![sunk.squares.clone()],
            None => berths.retain(|berth| berth.iter().any(|at| shot(at).is_none())),
        }
        let extend = |fleet: &Vec<String>| -> Vec<Vec<String>> {
            let free = berths.iter().filter(|berth| berth.iter().all(|at| !fleet.contains(at)));
            free.map(|berth| [&fleet[..], berth].concat()).collect()
        };
        fleets = fleets.iter().flat_map(extend).collect();
    }
    fleets.retain(|fleet| board.shots.iter().all(|shot| shot.is_hit == fleet.contains(&shot.at)));
    let mut counts = BTreeMap::new();
    for at in fleets.into_iter().flatten().filter(|at| shot(at).is_none()) {
        *counts.entry(at).or_default() += 1;
    }
    counts
}

#[test]
fn search_shoots_where_a_full_count_of_the_fleets_is_densest() {
    let options = json!({ "size": 5, "fleet": { "a": 4, "b": 3, "c": 2 } });
    let mut positions = 0;
    for seed in 0..4 {
        let (mut sea, mut stream) = (begin(options.clone()), Key::new(seed).stream());
        while let Some(&seat) = sea.to_act().first() {
            if (sea.phase(), seat) == ("shooting", 0) {
                let counts = count_fleets(&serde_json::from_value(sea.view(Some(0))).unwrap());
                let action = sea.choose(0, Bot::Search(Some(100_000)), &mut stream).unwrap();
                let chosen = counts[action["shoot"].as_str().unwrap()];
                let best = *counts.values().max().unwrap();
                assert!(f64::from(chosen) >= 0.97 * f64::from(best), "{action}: {counts:?}");
                positions += 1;
            }
            let action = sea.choose(seat, Bot::Random, &mut stream).unwrap();
            make(&mut sea, seat, action).unwrap();
        }
    }
    assert!(positions > 60);
}
