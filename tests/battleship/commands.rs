//! `play`, `duel`, `replay` and `check`.

use crate::support::{Folder, Outcome, number};
use serde_json::{Value, json};

const SMALL: &str = "battleship --size 4 --fleet Sloop:3,raft:2";

fn type_in(folder: &Folder, arguments: &str, keys: &str) -> Outcome {
    let mut command = assert_cmd::Command::from_std(folder.command(arguments));
    command.write_stdin(keys).output().unwrap().into()
}

#[test]
fn a_person_places_shoots_leaves_resumes_and_replays() {
    let folder = Folder::with("");
    let play = format!("play {SMALL} --seed 1 --record match.json");
    let first =
        type_in(&folder, &play, "raft d3\nA1 up\nA3 right\na1 down\nZ9\nb 2\nhistory\nquit\n");
    for words in [
        "To place: sloop 3, raft 2.",
        "`up` is not `right` or `down`",
        "the sloop would run off the board",
        "  D  .  .  #  #      D  .  .  .  .",
        "`Z9` is not a square from A1 to D4",
        "Seat 0 has shot at B2",
        "unfinished",
    ] {
        assert!(first.stdout.contains(words), "{words}: {}{}", first.stdout, first.stderr);
    }
    assert!(!first.stdout.contains("Seat 1 places"));
    folder.run("play battleship --size 5 --record match.json").assert_fails(2, "other options");

    let squares = ('A'..='D').flat_map(|row| (1..=4).map(move |column| format!("{row}{column}\n")));
    let second = type_in(&folder, &play, &squares.collect::<String>());
    assert!(second.stdout.contains("B2 has been shot already"), "{second:?}");
    let record: Value = serde_json::from_str(&folder.read("match.json")).unwrap();
    assert_eq!(record["options"], json!({ "size": 4, "fleet": { "sloop": 3, "raft": 2 } }));
    let replay = folder.json("replay match.json");
    assert_eq!(replay["finished"], true);
    assert!(second.stdout.contains(&format!("won by seat {}", replay["winners"][0])));
    assert!(folder.run("replay match.json").stdout.contains("Seat 1 places the raft"));
}

#[test]
fn a_duel_is_the_same_on_any_number_of_threads() {
    let duel = |threads| {
        let bots = "--bots search:200,random --matches 20";
        Folder::with("").json(&format!("duel Battleship {bots} --threads {threads}"))
    };
    let result = duel(1);
    assert!(number(&result["bots"][0]["win_rate"]) > 0.9);
    assert_eq!(result, duel(2));
}

#[test]
fn the_usual_game_passes_the_conformance_suite() {
    let result = Folder::with("").json("check battleship");
    assert_eq!((&result["faults"], &result["seatings"][0]["positions"]), (&json!([]), &json!(400)));
}

#[test]
fn bad_arguments_are_named() {
    let folder = Folder::with("");
    for (arguments, words) in [
        ("duel battleship --bots random,random,random", "for 2 players, not 3"),
        ("play battleships", "did you mean `battleship`"),
        ("play battleship --size 3", "from 4 to 16"),
        ("play battleship --fleet raft", "a name and a length"),
        ("play battleship --fleet raft:2,raft:3", "two ships are named `raft`"),
        ("play battleship --seating pairs", "no option named `seating`"),
        ("play briscola --size 8", "`size`"),
    ] {
        folder.run(arguments).assert_fails(2, words);
    }
}
