//! `ridotto compare`

use crate::support::{Folder, ROOM, number, room};
use crate::verdict;
use serde_json::json;

const FIGURES: [&str; 4] = ["win", "theo", "profit", "theo_profit"];

#[test]
fn a_scenario_compared_with_itself_differs_by_exactly_zero() {
    let folder = Folder::with(ridotto_catalog::example_text("corner-room").unwrap());
    let result = folder.json("compare room.toml --example corner-room --runs 6");
    let zero =
        json!({ "mean": 0, "ci95": [0, 0], "p5": 0, "p50": 0, "p95": 0, "chance_of_loss": 0 });
    let games = result["by_game"].as_object().unwrap();
    assert_eq!(games.len(), 4);
    for difference in
        games.values().chain([&result["difference"], &result["settled"]["difference"]])
    {
        FIGURES.iter().for_each(|figure| assert_eq!(difference[figure], zero));
    }
    assert!(number(&result["a"]["theo"]["mean"]) > 0.0);
    assert_eq!((&result["changes"], &result["better"]), (&json!([]), &json!(null)));
    assert!(verdict(&result).starts_with("No difference found"));
}

#[test]
fn each_side_is_its_own_forecast_and_the_games_add_up_to_the_difference() {
    let folder = Folder::with(ROOM);
    let command = "compare room.toml --set-b games.wheel.zeros=3 --runs 30 --seed 4";
    let result = folder.json(&format!("{command} --threads 3"));
    assert_eq!(result, folder.json(&format!("{command} --threads 1 --scalar")));
    let a = folder.json("forecast room.toml --runs 30 --seed 4");
    let b = folder.json("forecast room.toml --runs 30 --seed 4 --set games.wheel.zeros=3");
    for key in FIGURES.into_iter().chain(["average", "scenario"]) {
        assert_eq!((&result["a"][key], &result["b"][key]), (&a[key], &b[key]), "{key}");
    }
    for figure in FIGURES {
        let mean = |of: &serde_json::Value| number(&of[figure]["mean"]);
        let games: f64 = result["by_game"].as_object().unwrap().values().map(mean).sum();
        assert!((mean(&result["difference"]) - (mean(&b) - mean(&a))).abs() < 0.02, "{figure}");
        assert!((mean(&result["difference"]) - games).abs() < 0.03, "{figure}");
    }
}

#[test]
fn a_cost_that_changes_no_play_is_found_to_the_cent_whichever_side_has_it() {
    let folder =
        Folder::with(room(&[("max_bet = 500", "max_bet = 500\ncost_per_hour = 12.5")], ""));
    std::fs::write(folder.path("free.toml"), ROOM).unwrap();
    for (files, change, better) in
        [("free.toml room.toml", -12.5, "a"), ("room.toml free.toml", 12.5, "b")]
    {
        let result = folder.json(&format!("compare {files} --runs 10"));
        assert_eq!(result["difference"]["profit"]["ci95"], json!([change, change]));
        assert_eq!(result["difference"]["win"]["ci95"], json!([0, 0]));
        assert_eq!(result["better"], better);
        // The better side has no costs, so all that it earns is its theo.
        let theo = number(&result[better]["theo"]["mean"]);
        assert!((number(&result["leeway"]["all_play"]["share"]) - 12.5 / theo).abs() < 1e-4);
    }
}

#[test]
fn losing_the_leeway_in_arrivals_wipes_out_the_lead() {
    // With seats to spare, play falls in step with arrivals, as the leeway assumes.
    let roomy = [("arrivals = 30", "arrivals = 8"), ("count = 6", "count = 20")];
    let folder = Folder::with(room(&roomy, "[profiles.regular]\nlikes = { slot = 1 }"));
    let command = "compare room.toml --set market.price_response=0 --set games.penny.tax=0.3 --set games.penny.cost_per_hour=2 \
                   --set-b games.penny.rtp=0.85 --runs 200";
    let ahead = folder.json(command);
    let leeway = number(&ahead["leeway"]["all_play"]["share"]);
    assert_eq!(ahead["leeway"]["changed_games"], json!(["penny"]));

    let fewer = 8.0 * (1.0 - leeway);
    let level = folder.json(&format!("{command} --set-b doors.main.arrivals={fewer}"));
    let lead = |result: &serde_json::Value| number(&result["difference"]["theo_profit"]["mean"]);
    assert!(lead(&level).abs() < 0.15 * lead(&ahead), "{} of {}", lead(&level), lead(&ahead));
}

#[test]
fn a_change_that_only_reshuffles_luck_is_no_difference_found() {
    let folder = Folder::with(ROOM);
    // A door's id seeds its arrivals and does nothing else, so one seed in twenty should mislead.
    let command = "compare room.toml --set time.duration=10m --set-b doors.main.id=side --runs 10";
    let says_none = |seed: &u32| {
        let result = folder.json(&format!("{command} --seed {seed}"));
        assert!(result["warnings"].to_string().contains("No door has the same id"));
        let is_said = verdict(&result).starts_with("No difference found in expected profit");
        is_said && result["better"].is_null() && result["leeway"].is_null()
    };
    assert!((0..30).filter(says_none).count() >= 25);

    let one_run = folder.json("compare room.toml --set-b games.penny.rtp=0.8 --runs 1");
    assert!(one_run["better"].is_null() && verdict(&one_run).contains("One run cannot tell"));
}

#[test]
fn warm_ups_that_differ_are_warned_of_since_they_undo_the_pairing() {
    let result = Folder::with(ROOM).json("compare room.toml --set-b time.warm_up=1h --runs 2");
    assert!(result["warnings"].to_string().contains("The warm-ups differ"), "{result}");
}

#[test]
fn play_that_only_moves_to_a_renamed_game_shows_by_game() {
    let folder = Folder::with(ROOM);
    std::fs::write(folder.path("b.toml"), ROOM.replace("penny", "tuppence")).unwrap();
    let result = folder.json("compare room.toml b.toml --runs 20");
    let change = |game: &str| number(&result["by_game"][game]["theo"]["mean"]);
    assert_eq!(change("penny"), -number(&result["a"]["by_game"]["penny"]["theo"]["mean"]));
    assert_eq!(change("tuppence"), number(&result["b"]["by_game"]["tuppence"]["theo"]["mean"]));
    assert!(change("tuppence") > 0.0);
}

#[test]
fn only_values_differ_and_not_comments_or_defaults_written_out() {
    let folder = Folder::with(ROOM);
    let changes =
        [("min_bet = 5", "zeros = 1 # usual\nmin_bet = 5.0"), ("at = [10, 4]", "at = [11, 4]")];
    std::fs::write(folder.path("b.toml"), room(&changes, "")).unwrap();
    let result =
        folder.json("compare room.toml b.toml --runs 2 --set-b games.wheel.la_partage=true");
    let expected = json!([
        { "key": "games.wheel.la_partage", "a": false, "b": true },
        { "key": "units.wheel.at", "a": [10, 4], "b": [11, 4] },
    ]);
    let mut found = result["changes"].clone();
    found.as_array_mut().unwrap().sort_by_key(|change| change["key"].to_string());
    assert_eq!((found, &result["warnings"]), (expected, &json!([])));
}

#[test]
fn files_and_examples_are_a_and_b_in_the_order_typed() {
    let folder = Folder::with(ROOM);
    for (sides, names) in [
        ("room.toml --example corner-room", ["Room", "Corner room"]),
        ("--example corner-room room.toml", ["Corner room", "Room"]),
    ] {
        let result = folder.json(&format!("compare {sides} --runs 2"));
        assert_eq!(["a", "b"].map(|side| result[side]["scenario"]["name"].clone()), names);
        let warnings = result["warnings"].to_string();
        assert!(warnings.contains("currencies differ") && warnings.contains("12 hours"));
    }
}

#[test]
fn bad_input_names_its_cause_and_the_faults_of_both_files() {
    let folder = Folder::with(ROOM);
    for (arguments, words) in [
        ("", "--example"),
        ("room.toml", "--set-b"),
        ("room.toml --set games.wheel.zeros=2", "--set-b"),
        ("room.toml room.toml --example textbook", "more than two"),
        ("room.toml absent.toml", "absent.toml"),
        ("room.toml --set-b games.wheel.zeroes=2", "did you mean `zeros`"),
    ] {
        folder.run(&format!("compare {arguments}")).assert_fails(2, words);
    }
    let faults = |arguments: &str| folder.run(arguments).json()["faults"].as_array().unwrap().len();
    assert_eq!(faults("compare one.toml two.toml --json"), 2);
    assert_eq!(faults("compare room.toml room.toml --set games.wheel.zeros=9 --json"), 1);
}
