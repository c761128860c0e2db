//! `ridotto sweep`

use crate::support::{Folder, ROOM, number};
use crate::verdict;
use serde_json::{Value, json};

fn column(result: &Value, pointer: &str) -> Value {
    let points = result["points"].as_array().unwrap().iter();
    points.map(|point| point.pointer(pointer).unwrap().clone()).collect()
}

#[test]
fn every_combination_is_the_forecast_of_its_values_on_the_same_seed() {
    let folder = Folder::with(ROOM);
    let command = "sweep room.toml --vary games.wheel.zeros=1,2 --vary units.wheel.at=[10,4],[12,6] \
                   --set doors.main.arrivals=20 --runs 6 --seed 3";
    let result = folder.json(&format!("{command} --threads 3"));
    assert_eq!(result, folder.json(&format!("{command} --threads 1")));
    assert_eq!(column(&result, "/values/games.wheel.zeros"), json!([1, 1, 2, 2]));
    assert_eq!(
        column(&result, "/values/units.wheel.at"),
        json!([[10, 4], [12, 6], [10, 4], [12, 6]])
    );
    for point in result["points"].as_array().unwrap() {
        let values = point["values"].as_object().unwrap().iter();
        let set: String = values.map(|(key, value)| format!(" --set {key}={value}")).collect();
        let alone = folder.json(&format!(
            "forecast room.toml --set doors.main.arrivals=20 --runs 6 --seed 3{set}"
        ));
        for figure in ["win", "theo", "profit", "theo_profit"] {
            assert_eq!(point[figure], alone[figure]);
        }
        assert_eq!(point["hash"], alone["scenario"]["hash"]);
    }
}

#[test]
fn known_costs_are_ranked_with_their_exact_gaps() {
    let result = Folder::with(ROOM)
        .json("sweep room.toml --vary games.wheel.cost_per_hour=30,0,10 --runs 5");
    assert_eq!(column(&result, "/rank"), json!([3, 1, 2]));
    assert_eq!(column(&result, "/against_best/ci95"), json!([[-30, -30], [0, 0], [-10, -10]]));
    let fresh = &result["confirmation"];
    assert_eq!([&result["best"], &fresh["over_next"]["difference"]["profit"]["mean"]], [1, 10]);
    assert!(fresh["confirmed"] == true && fresh["is_current"] == true);
    assert!(fresh["over_current"].is_null());
    assert_eq!(column(&result, "/settled_against_best"), column(&result, "/against_best"));
}

#[test]
fn the_best_is_confirmed_by_a_comparison_on_the_next_seed() {
    // These customers do not mind the price, so the tightest machines are the best.
    let folder = Folder::with(format!("{ROOM}\n[market]\nprice_response = 0"));
    let result = folder.json("sweep room.toml --vary games.penny.rtp=0.97,0.75,0.95 --runs 30");
    let fresh = &result["confirmation"];
    assert!(result["best"] == 1 && fresh["seed"] == 2 && fresh["confirmed"] == true);
    assert_ne!(fresh["theo"], result["points"][1]["theo"]);
    for (margin, rival) in [("over_next", "--set games.penny.rtp=0.95"), ("over_current", "")] {
        let command = "compare room.toml --set-b games.penny.rtp=0.75 --runs 30 --seed 2";
        let comparison = folder.json(&format!("{command} {rival}"));
        assert_eq!(fresh[margin]["difference"], comparison["difference"]);
        assert_eq!(fresh[margin]["leeway"], comparison["leeway"]);
        assert!(number(&fresh[margin]["leeway"]["all_play"]["share"]) > 0.0);
        if rival.is_empty() {
            assert_eq!(fresh[margin]["settled"], comparison["settled"]);
        }
    }
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn options_that_differ_only_by_chance_are_seldom_confirmed() {
    let folder = Folder::with(ROOM);
    // A door's id seeds its arrivals and does nothing else, so no option is truly better.
    let command =
        "sweep room.toml --set time.duration=10m --vary doors.main.id=p,q,r,s,t,u --runs 8";
    let results: Vec<_> =
        (0..40).map(|n| folder.json(&format!("{command} --seed {}", 2 * n))).collect();
    let unconfirmed = results.iter().filter(|result| result["confirmation"]["confirmed"] == false);
    let says_so =
        unconfirmed.filter(|result| verdict(result).contains("cannot be told from the next"));
    // One in forty is expected to be.
    assert!(says_so.count() >= 36);
}

#[test]
fn one_value_is_a_sweep_with_no_next() {
    let result = Folder::with(ROOM).json("sweep room.toml --vary games.wheel.zeros=2 --runs 3");
    assert!(result["confirmation"]["over_next"].is_null());
    assert!(verdict(&result).starts_with("The only option is zeros = 2"));
}

#[test]
fn a_bad_sweep_is_refused_before_any_run() {
    let folder = Folder::with(ROOM);
    let list = |count: u32| (1..=count).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    let many = format!("--vary games.wheel.min_bet={0} --vary doors.main.arrivals={0}", list(32));
    let keys: String = (0..11).map(|key| format!(" --vary key{key}=1")).collect();
    for (arguments, words) in [
        ("", "--vary"),
        ("--vary games.wheel.zeros", "no values to try"),
        ("--vary games.wheel.zeros=1,,2", "empty"),
        ("--vary games.wheel.max_bet=1,000,2,000", "listed twice"),
        ("--vary units.wheel.at=[1,2", "do not match"),
        ("--vary games.wheel.zeroes=1,2", "did you mean `zeros`"),
        ("--vary games.wheel.zeros=1,2,9", "(with games.wheel.zeros = 9)"),
        ("--vary games.wheel.min_bet=5,50 --vary games.wheel.max_bet=99,20", "min_bet = 50, games"),
        ("--vary games.wheel.zeros=1 --vary games.wheel.zeros=2", "would undo"),
        ("--vary games.wheel.zeros=1,2 --runs 600000", "limit of 1,000,000"),
        (&many, "1,024 combinations is past the limit of 1,000"),
        (&keys, "11 keys"),
    ] {
        // These runs would take hours.
        let command = format!("sweep room.toml --set time.duration=1000d {arguments}");
        folder.run(&command).assert_fails(2, words);
    }
}

#[test]
fn money_and_shares_may_have_their_signs() {
    let folder = Folder::with(ROOM);
    let sweep = |bets: &str, paybacks: &str| {
        let vary = format!("--vary games.wheel.min_bet={bets} --vary games.penny.rtp={paybacks}");
        folder.json(&format!("sweep room.toml {vary} --runs 2"))
    };
    assert_eq!(sweep("$10,25€", "90%,92.5%"), sweep("10,25", "0.9,0.925"));
}
