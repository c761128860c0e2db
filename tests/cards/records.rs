//! `ridotto replay`, and the records that it reads.

use crate::support::Folder;
use crate::table::changed;
use serde_json::{Value, json};
use std::fs;

/// A folder with a finished match of `room.toml`, which is Briscola, in `match.json`.
fn played() -> (Folder, Value, Value) {
    let folder = Folder::with(changed("briscola", &[]));
    let outcome =
        folder.run("play room.toml --seats greedy,random --seed 7 --record match.json --json");
    let record = serde_json::from_str(&folder.read("match.json")).unwrap();
    (folder, outcome.json(), record)
}

fn save(folder: &Folder, record: &Value) {
    fs::write(folder.path("match.json"), record.to_string()).unwrap();
}

#[test]
fn a_written_record_needs_neither_its_rule_file_nor_its_seed() {
    let (folder, live, mut record) = played();
    fs::remove_file(folder.path("room.toml")).unwrap();
    record["seed"] = "8".into();
    save(&folder, &record);
    let replay = folder.json("replay match.json");
    assert!(
        replay["finished"] == true
            && replay["scores"] == live["scores"]
            && replay["winners"] == live["winners"]
    );
    let steps = replay["steps"].as_array().unwrap();
    assert_eq!(steps.len(), 40);
    assert!(steps.iter().all(|step| step["legal"].as_array().unwrap().contains(&step["move"])));
    assert!(folder.run("replay match.json").stdout.contains("  40. Seat "));
}

#[test]
fn a_record_may_name_a_game_take_its_deals_from_a_seed_and_stop_anywhere() {
    let (folder, _, record) = played();
    let moves = &record["moves"].as_array().unwrap()[..9];
    save(
        &folder,
        &json!({ "format": 1, "game": "briscola", "players": 2, "seed": 7, "moves": moves }),
    );
    let replay = folder.json("replay match.json");
    assert_eq!(
        json!([replay["finished"], replay["scores"], replay["winners"]]),
        json!([false, [0, 0], []])
    );
}

#[test]
fn a_faulty_record_is_refused_with_its_move_or_key() {
    let (folder, _, record) = played();
    let (first, card) = (&record["moves"][0], &record["deals"][0]["hands"][0][0]);
    for (pointer, value, words) in [
        ("/moves/4/move", first["move"].clone(), "move 5 ("),
        ("/moves/1", first.clone(), "it is not seat 0's turn"),
        ("/moves/2", json!({ "seat": -1 }), "move 3 cannot be"),
        ("/moves/0/seat", json!(99), "there is no seat 99"),
        ("/moves/0/move", json!({ "play": "\u{1b}[2J" }), "there is no card `\\u{1b}[2J`"),
        ("/deals/0/stock/3", card.clone(), "is there twice"),
        ("/deals/0/stock", json!([]), "the stock lacks 34"),
        ("/deals/0/hands/1", json!([]), "seat 1 has 0 cards"),
        ("/players", json!(5), "no seating for 5"),
        ("/seed", json!("soon"), "`seed` cannot be"),
        ("/format", json!(2), "format 2"),
        ("/rules", json!("format = 1"), "`deck` is missing"),
    ] {
        let mut faulty = record.clone();
        *faulty.pointer_mut(pointer).unwrap() = value;
        save(&folder, &faulty);
        folder.run("replay match.json").assert_fails(2, words);
    }
}

#[test]
fn broken_json_is_faulted_on_its_line() {
    let folder = Folder::with("");
    for (text, line) in [
        ("{\n\"format\": 1,,\n\"moves\": []}", 2),
        ("{\n\"format\": 1,\n\"moves\": [\n\n", 3),
        ("{\"format\": 1, \"mo", 1),
        ("[]", 1),
        ("", 1),
    ] {
        fs::write(folder.path("match.json"), text).unwrap();
        let refused = folder.run("replay match.json --json");
        refused.assert_fails(2, "this is not a record");
        let answer: Value = serde_json::from_str(&refused.stdout).unwrap();
        assert_eq!(answer["faults"][0]["line"], line, "{text}");
    }
}
