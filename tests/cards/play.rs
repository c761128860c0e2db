//! `ridotto play`, with the keys typed in advance.

use crate::support::{Folder, Outcome, PATIENCE};
use serde_json::Value;

fn play(folder: &Folder, arguments: &str, keys: &str) -> Outcome {
    let command = folder.command(&format!("play {arguments} --record match.json"));
    assert_cmd::Command::from_std(command)
        .timeout(PATIENCE)
        .write_stdin(keys)
        .output()
        .unwrap()
        .into()
}

fn record(folder: &Folder) -> Value {
    serde_json::from_str(&folder.read("match.json")).unwrap()
}

fn hand(record: &Value, seat: usize) -> Vec<String> {
    serde_json::from_value(record["deals"][0]["hands"][seat].clone()).unwrap()
}

#[test]
fn all_11_points_are_a_cappotto_though_others_took_a_scoring_card() {
    let rules = ridotto_catalog::games::shipped("rovescino").unwrap();
    let folder = Folder::with(rules.replace("target = 31", "deals = 1"));
    play(&folder, "room.toml --seats random,random,random,random --seed 125", "");
    assert_eq!(folder.json("replay match.json")["scores"], serde_json::json!([0, 11, 11, 11]));
}

#[test]
fn a_wrong_entry_is_explained_and_asked_again() {
    let (folder, arguments) =
        (Folder::with(""), "whist --seats greedy,human,greedy,greedy --seed 1");
    play(&folder, arguments, "");
    let start = record(&folder);
    let led = crate::table::suit(start["moves"][0]["move"]["play"].as_str().unwrap());
    let (following, others): (Vec<_>, Vec<_>) =
        hand(&start, 1).into_iter().partition(|card| card.ends_with(led));
    let short = following[0].replace(" of ", " ").to_uppercase();
    let keys = format!(
        "banana\n99\n{}\n{}\nhint\n{}\nhistory\n",
        hand(&start, 2)[0],
        others[0],
        &short[..short.len() - 2]
    );
    let screen = play(&folder, arguments, &keys).stdout;
    for words in [
        "`banana` is not a card",
        "no choice 99",
        "is not in the hand",
        "follow with `led suit`",
        "Hint: ",
        "Trick 1: ",
        "Trumps",
        "Stock",
        "Scores",
    ] {
        assert!(screen.contains(words), "{words}\n{screen}");
    }
    assert_eq!(record(&folder)["moves"][1]["move"]["play"], following[0]);
}

#[test]
fn undoing_and_resuming_lead_to_the_same_match_as_playing_straight_through() {
    let arguments = "briscola --seats human,search:50 --seed 4";
    let (straight, winding) = (Folder::with(""), Folder::with(""));
    assert!(play(&straight, arguments, &"1\n".repeat(20)).stdout.contains("The match is won by"));
    assert!(
        play(&winding, arguments, "undo\n1\n2\n3\nundo\nundo\n1\nquit\n")
            .stdout
            .contains("unfinished")
    );
    play(&winding, "hearts", "").assert_fails(2, "another game");
    play(&winding, "briscola --seats human,search:50", &"1\n".repeat(18));
    assert_eq!(record(&winding), record(&straight));
    play(&winding, arguments, "").assert_fails(2, "this match is finished");
}

#[test]
fn people_who_share_a_keyboard_see_only_their_own_cards() {
    let folder = Folder::with("");
    let screen =
        play(&folder, "hearts --seats human,human,greedy,greedy --seed 2", "\n1\n1\n1\n\n1\n")
            .stdout;
    let turns: Vec<_> = screen.split("Give the keyboard to seat ").collect();
    assert_eq!(turns.len(), 3, "{screen}");
    for (turn, shown) in turns.iter().enumerate() {
        for seat in 0..4 {
            assert!(
                hand(&record(&folder), seat)
                    .iter()
                    .all(|card| shown.contains(card) == (turn == seat + 1)),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_file_that_is_not_a_record_is_never_overwritten() {
    let folder = Folder::with("precious");
    folder.run("play briscola --record room.toml").assert_fails(2, "not a record");
    assert_eq!(folder.read("room.toml"), "precious");
}
