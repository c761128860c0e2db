//! Faulty rule files. A line that ends in `#! words` must get a fault with those words, and no other may.

use crate::support::{Folder, assert_marked_faults};
use crate::table::changed;

#[test]
fn check_tells_a_rule_file_by_its_content_and_tries_each_seating() {
    let folder = Folder::with(changed("briscola", &[]));
    for game in ["room.toml", "briscola"] {
        let result = folder.json(&format!("check {game}"));
        assert!(result["faults"] == serde_json::json!([]) && result["seatings"][3]["players"] == 6);
        assert!(result["seatings"][3]["matches"].as_u64() > Some(0));
    }
}

#[test]
fn every_fault_is_reported_at_once_on_its_line() {
    assert_marked_faults(
        r#"format = 1
name = "Faulty"
colour = "red" #! unknown key `colour`
[[seatings]]
players = 4
teams = [[0, 2], [2, 3]] #! seat 2 is in two teams
[[seatings]]
players = 3
remove = "trump" #! `trump` has no meaning in `remove`
[[seatings]]
players = 4 #! cannot be told from an earlier one
[[seatings]]
players = 9 #! past the limit
[[seatings]]
players = 2
hand = 5 #! the deck is too small
teams = [[0, 1]] #! everyone is on one side
[deck]
suits = ["cups", "coins"]
ranks = ["1", "2", "3", "4"]
[deal]
hand = 2
trump = "turnd up" #! did you mean `turned up`?
first = "holder of 5 of cups" #! there is no card `5 of cups`
[play]
lead = [
  "cusp", #! did you mean `cups`?
  "any if last trick", #! a condition is
  "(cups or 2", #! close the bracket
  "1 of 2", #! there is no suit `2`
]
winner = ["winning"] #! `winning` has no meaning in `winner`
[score]
cards = { "led suit" = 1 } #! `led suit` has no meaning in `[score]`
divide_by = 0 #! too small
[match]
wins = "highest pionts" #! did you mean `points`?
max_deals = 3 #! no meaning without `target`
"#,
    );
}

#[test]
fn rules_that_cannot_be_played_are_faulted_where_they_are_written() {
    let nested = format!("lead = [\"{}any\"] #! nested past the limit", "(".repeat(400));
    for (game, changes) in [
        (
            "briscola",
            &[
                ("remove = \"2 of batons\"", ""),
                ("draw = true", "draw = true #! a stock of 31 does not divide"),
            ][..],
        ),
        ("briscola", &[("\"batons\"]", "\"trump\"] #! the keyword `trump`")]),
        (
            "briscola",
            &[(
                "\"A\"]",
                "\"A\", \"b\", \"c\", \"d\", \"e\", \"f\", \"g\", \"h\"] #! the deck has 68 cards",
            )],
        ),
        ("briscola", &[("lead = [\"any\"]", &nested)]),
        ("briscola", &[("format = 1", "format = 2 #! upgrade")]),
        (
            "hearts",
            &[("hand = 13", "hand = 12"), ("clubs\"\npass", "clubs\" #! may not be dealt\npass")],
        ),
        (
            "hearts",
            &[
                ("hearts = 1, \"Q of spades\" = 13", "hearts = -1"),
                ("take it\"", "take it\" #! nothing to take"),
            ],
        ),
        ("hearts", &[("cards = 3", "cards = 14"), ("0] }", "0] } #! cannot be passed")]),
        ("whist", &[("\"dealer's last\"", "\"turned up\" #! no card is left to turn up")]),
        ("whist", &[("target = 5", "target = 5\ndeals = 2 #! both")]),
        ("whist", &[("\"highest points\"", "\"most points\" #! must start with")]),
    ] {
        assert_marked_faults(&changed(game, changes));
    }
}

#[test]
fn keys_that_do_nothing_are_faulted() {
    let alone = "[\"declarer may go alone\"]";
    for (game, old, new) in [
        ("euchre", alone, "[\"declarer calls A and K\"] #! no card in play is in this set"),
        ("euchre", "hand = 5", "hand = 5\ntrump = \"hearts\" #! the bidding always sets its own"),
        (
            "tarneeb",
            "hand = 13",
            "hand = 13\ntrump = \"chosen\" #! the bidding always sets its own",
        ),
        ("tarneeb", "[score]", "[score]\ntalon = \"declarer\" #! there is no talon to count"),
        (
            "tarneeb",
            "trump = \"any\"",
            "trump = \"any\"\nthen = [\"deal up to 2\"] #! that many cards already",
        ),
        ("oh-hell", "\"0 to hand\"", "\"2 to hand\" #! nothing can be bid with a hand of 1"),
    ] {
        assert_marked_faults(&changed(game, &[(old, new)]));
    }
}

#[test]
fn a_clash_between_tables_names_the_key_that_is_out_of_place() {
    for (game, added) in [
        ("whist", "[[contracts]]\nname = \"hearts\" #! `[[contracts]]` cannot be used"),
        ("euchre", "[sides]\npartner = \"none\" #! fixed teams as well as a `partner`"),
        ("bid-whist", "[[contracts]]\nname = \"solo\"\npartner = \"none\" #! fixed teams as well"),
    ] {
        assert_marked_faults(&changed(game, &[("[play]", &format!("{added}\n[play]"))]));
    }
}

#[test]
fn bad_arguments_are_explained() {
    let folder = Folder::with("#".repeat(70_000));
    for (arguments, words) in [
        ("duel briscolla --bots greedy,random", "did you mean `briscola`?"),
        ("duel hearts --bots greedy,random", "play with 4 seats"),
        ("duel briscola --bots gready,random", "did you mean `greedy`?"),
        ("duel briscola --bots search:0,random", "from 1 to 1,000,000"),
        ("duel briscola --bots greedy,random --seating pairs", "no seating named `pairs`"),
        ("play room.toml", "past the limit"),
        ("play missing.toml", "cannot be read"),
    ] {
        folder.run(arguments).assert_fails(2, words);
    }
}
