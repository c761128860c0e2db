//! Customers who respond, against the ranges that real casinos have shown.

use crate::support::{Folder, ROOM, number, room};
use crate::verdict;
use serde_json::{Value, json};

/// The resort at its usual demand, with its tables taken out.
fn slots() -> Folder {
    let parts = include_str!("../../bench/scenarios/resort.toml").split("\n\n");
    let is_table = |part: &str| {
        part.contains("[[units]]") && !part.contains("\"penny\"") && !part.contains("\"dollar\"")
    };
    let text = parts.filter(|part| !is_table(part)).collect::<Vec<_>>().join("\n\n");
    Folder::with(text.replace("doubt = 0.05", "doubt = 0"))
}

fn compare(folder: &Folder, runs: u32, keys: &str) -> Value {
    let keys: String = keys.split(' ').map(|key| format!(" --set-b {key}")).collect();
    folder.json(&format!("compare room.toml --set movement.travel=timed --runs {runs}{keys}"))
}

/// The change in expected win as a share: at first, and settled.
fn change_in_win(result: &Value) -> [f64; 2] {
    [&result["difference"], &result["settled"]["difference"]]
        .map(|change| number(&change["theo"]["mean"]) / number(&result["a"]["theo"]["mean"]))
}

#[test]
fn a_fifth_more_hold_wins_at_first_and_about_nothing_in_the_end() {
    let result = compare(&slots(), 4, "games.penny.rtp=0.88 games.dollar.rtp=0.9328");
    let [at_first, settled] = change_in_win(&result);
    assert!(at_first > 0.1 && (-0.05..=0.06).contains(&settled), "{at_first} {settled}");
    assert!((number(&result["settled"]["price"]) - 1.2).abs() < 0.02);
    let [low, high] = [0, 1].map(|end| number(&result["settled"]["range"][end]));
    assert!(low < 0.0 && high > 0.0 && verdict(&result).contains("spans zero"));
    assert!(verdict(&result).contains("so visits fall by"), "{}", verdict(&result));
}

#[test]
fn the_best_payback_is_at_neither_end_and_the_lowest_loses() {
    let folder = slots();
    let lowest = compare(&folder, 4, "games.*.rtp=0.76");
    assert!(change_in_win(&lowest)[1] < 0.0 && lowest["better"] == "a");
    assert!(verdict(&lowest).starts_with("A is better") && verdict(&lowest).contains("far beyond"));
    let sweep = folder.json(
        "sweep room.toml --set movement.travel=timed --vary games.*.rtp=0.76,0.91,0.99 --runs 2",
    );
    assert_eq!(sweep["best"], 1);
    assert!(verdict(&sweep).contains("At first, rtp = 0.76 would make"), "{}", verdict(&sweep));
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn one_bank_that_is_tightened_earns_more_itself() {
    let folder = slots();
    let result = compare(&folder, 8, "units.a1n.rtp=0.85");
    let visits = result["settled"]["visits"].as_object().unwrap();
    let visits: String =
        visits.iter().map(|(name, it)| format!(" --set market.visits.{name}={it}")).collect();
    let settled = folder.json(&format!(
        "forecast room.toml --set movement.travel=timed --runs 8 --set units.a1n.rtp=0.85{visits}"
    ));
    let [before, after] = [&result["a"], &settled].map(|side| {
        (1..=10)
            .map(|unit| number(&side["average"]["by_unit"][format!("a1n-{unit}")]["theo"]))
            .sum::<f64>()
    });
    assert!(after > 1.1 * before, "{before} {after}");
}

#[test]
fn losing_three_machines_in_ten_costs_a_resort_little_and_a_busy_room_much() {
    let settled = change_in_win(&compare(&slots(), 3, "units.*.repeat.count=7"))[1];
    assert!((-0.12..=-0.02).contains(&settled), "{settled}");
    let row = |row: u32| {
        format!(
            "{{ id = '{row}', game = 'penny', at = [4, {}], repeat = {{ count = 10, step = [0.8, 0] }} }}",
            2 + 3 * row
        )
    };
    let busy = Folder::with(format!(
        "format = 1\ntime.duration = '24h'\nfloor.size = [20, 20]\nunits = [{}]\n\
         doors = [{{ id = 'main', at = [0, 10], arrivals = 'gaussian(26, 19:00, 4h) + 3' }}]\n\
         games.penny = {{ kind = 'slot', rtp = 0.9, min_bet = 0.3, max_bet = 5 }}",
        (0..5).map(row).collect::<Vec<_>>().join(", ")
    ));
    let settled = change_in_win(&compare(&busy, 40, "units.*.repeat.count=7"))[1];
    assert!((-0.25..=-0.12).contains(&settled), "{settled}");
}

fn corner_room() -> Folder {
    Folder::with(ridotto_catalog::example_text("corner-room").unwrap())
}

#[test]
fn free_play_and_comps_bring_visits_and_in_the_end_cost_more_than_they_bring() {
    for values in ["free_play=0,5,20,200", "comps=0,0.1,0.3,0.9"] {
        let sweep = corner_room().json(&format!(
            "sweep room.toml --set movement.travel=timed --vary profiles.*.{values} --runs 20"
        ));
        let points = sweep["points"].as_array().unwrap();
        let visits = points.iter().map(|point| number(&point["settled"]["arrivals"]["mean"]));
        assert!(visits.is_sorted_by(|fewer, more| fewer < more), "{values}");
        assert_eq!(points[3]["rank"], 4);
    }
}

#[test]
fn offering_less_never_brings_more_visits() {
    let folder = corner_room();
    for keys in [
        "units.wheel.open=[]",
        "games.penny.min_bet=5 games.penny.max_bet=5",
        "games.penny.pace.base=15",
        "games.twenty-one.seats=2",
        "games.penny.max_bet=0.5",
    ] {
        let with_gifts = format!(
            "compare room.toml --set profiles.*.free_play=10 --set movement.travel=timed --runs 40 --set-b {}",
            keys.replace(' ', " --set-b ")
        );
        let visits = &folder.json(&with_gifts)["settled"]["difference"]["arrivals"];
        assert!(number(&visits["mean"]) < 0.0, "{keys}: {visits}");
    }
}

#[test]
fn a_quicker_game_is_a_dearer_one() {
    let result = compare(&corner_room(), 20, "games.penny.pace.base=1");
    assert!(change_in_win(&result)[0] > 0.0 && result["better"] == "a");
}

#[test]
fn the_settled_state_is_a_fixed_point_of_the_formula() {
    // With one profile, one game and no response to choice, the factor is known exactly.
    let folder = Folder::with(room(
        &[],
        "[profiles.regular]\nlikes = { slot = 1 }\nstake = 5\n[market]\nchoice_response = 0",
    ));
    let edge = 1.0 - number(&folder.json("odds room.toml penny")["edge"]);
    let result = compare(&folder, 200, &format!("games.penny.rtp={}", 1.0 - 1.5 * (1.0 - edge)));
    let factor = libm::pow(1.5, -0.85);
    assert!((number(&result["settled"]["visits"]["regular"]) - factor).abs() < 1e-3);
    let visits = number(&result["settled"]["arrivals"]["mean"])
        / number(&result["a"]["average"]["totals"]["arrivals"]);
    assert!((visits - factor).abs() < 0.02, "{visits}");
}

#[test]
fn whoever_comes_at_one_level_of_visits_also_comes_at_a_higher() {
    let folder = Folder::with(room(&[], "[profiles.regular]"));
    let [fewer, usual, more] = [0.5, 1.0, 2.5].map(|factor| {
        folder.json(&format!("run room.toml --set time.duration=40h --set time.warm_up=0s --set movement.travel=timed --set market.visits.regular={factor} --out logs"));
        let who = |row: &crate::support::Row| (row["arrived_s"].clone(), row["bankroll_start"].clone());
        folder.rows("logs/visits.csv").iter().map(who).collect::<std::collections::BTreeSet<_>>()
    });
    assert!(fewer.is_subset(&usual) && usual.is_subset(&more));
    for (visits, factor) in [(fewer, 0.5), (more, 2.5)] {
        let expected = 30.0 * 40.0 * factor;
        assert!((visits.len() as f64 - expected).abs() < 4.0 * f64::sqrt(expected));
    }
}

#[test]
fn free_play_is_booked_once_for_each_visit_that_bets() {
    let folder = Folder::with(room(&[], "[profiles.regular]\nfree_play = 12.5\nbankroll = 100"));
    let totals = &folder
        .json("run room.toml --set time.warm_up=0s --set time.duration=5h --out logs")["totals"];
    let sittings = folder.rows("logs/sittings.csv");
    let players = sittings.iter().filter(|row| row["bets"] != "0").map(|row| &row["customer"]);
    let given = 12.5 * players.collect::<std::collections::BTreeSet<_>>().len() as f64;
    assert_eq!(number(&totals["free_play"]), given);
    assert!((number(&totals["profit"]) - (number(&totals["win"]) - given)).abs() < 0.011);
    assert!(folder.rows("logs/visits.csv").iter().all(|row| row["bankroll_start"] == "112.50"));
}

#[test]
fn a_payback_under_the_legal_one_is_refused_by_name_but_an_old_file_still_opens() {
    let folder = Folder::with(ROOM);
    let refusal = "`penny` pays back 50%, and `market.least_rtp` allows no less than 75%";
    folder.run("sweep room.toml --vary games.penny.rtp=0.92,0.5").assert_fails(2, refusal);
    folder.run("check room.toml --set units.bank.rtp=0.5").assert_fails(2, "`bank` pays back 50%");
    folder.run("check room.toml --set market.least_rtp=0.99").assert_fails(2, "no less than 99%");
    folder.json("check room.toml --set games.penny.rtp=0.5 --set market.least_rtp=0.4");
    folder.json("check room.toml --set games.penny.rtp=0.75");
    let old = Folder::with(ROOM.replace("rtp = 0.9", "rtp = 0.5"));
    assert!(number(&old.json("odds room.toml penny")["edge"]) > 0.4);
    assert_eq!(old.json("check room.toml")["faults"], json!([]));
}

#[test]
fn removing_the_dearest_machines_of_a_game_is_no_cut_in_its_price() {
    let dear = "[[units]]\nid = 'dear'\ngame = 'penny'\nat = [3, 7]\nrtp = 0.8\nrepeat = { count = 4, step = [0.8, 0] }";
    let folder =
        Folder::with(room(&[], &format!("{dear}\n[profiles.regular]\nlikes = {{ slot = 1 }}")));
    let [closed, loosened] =
        ["open=[]", "rtp=0.9"].map(|key| compare(&folder, 50, &format!("units.dear.{key}")));
    assert!(
        number(&closed["settled"]["price"]) >= 1.0
            && number(&closed["settled"]["change_in_visits"]) < 0.0
    );
    assert!(
        number(&loosened["settled"]["price"]) < 0.9
            && number(&loosened["settled"]["change_in_visits"]) > 0.0
    );
}

#[test]
fn a_crowd_that_is_brought_in_is_not_taken_for_a_response_and_none_can_be_switched_off() {
    let folder = Folder::with(ROOM);
    let busier = compare(&folder, 100, "doors.main.arrivals=60");
    assert!(number(&busier["settled"]["difference"]["arrivals"]["mean"]) > 0.0);
    assert!(
        verdict(&busier).contains("less choice of seats, so visits fall by"),
        "{}",
        verdict(&busier)
    );
    let deaf = compare(
        &folder,
        20,
        "market.price_response=0 market.choice_response=0 games.penny.rtp=0.75",
    );
    let change = &deaf["difference"]["theo_profit"];
    assert_eq!(
        (&deaf["settled"]["difference"]["theo_profit"], &deaf["settled"]["range"]),
        (change, &json!([change["mean"], change["mean"]]))
    );
    assert_eq!(deaf["settled"]["beyond_evidence"], false);
}
