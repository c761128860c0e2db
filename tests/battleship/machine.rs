//! The rules, the clock and the secrets.

use crate::sea::{FLEET, TURN, begin, game, make, place, ready, shoot};
use ridotto_battleship::Battleship;
use ridotto_chance::Key;
use ridotto_turns::{AnyGame, Bot, Code, Input, Match};
use serde_json::{Value, json};

#[test]
fn small_and_crowded_games_pass_the_conformance_suite() {
    for options in [
        json!({ "size": 4, "fleet": { "long": 4, "short": 3, "buoy": 1 } }),
        json!({ "size": 5, "fleet": { "a": 4, "b": 4, "c": 4 } }),
    ] {
        let trial = game(options).conform(1, 500).unwrap();
        assert!(trial.matches > 5 && trial.disguises > 100, "{trial:?}");
    }
}

#[test]
fn the_largest_board_and_fleet_are_played_to_the_end() {
    let fleet: Value =
        ('a'..='j').zip(8..).map(|(name, n)| (name.to_string(), n.min(16))).collect();
    let bots = [Bot::Search(Some(50)), Bot::Greedy];
    let outcome = game(json!({ "size": 16, "fleet": fleet })).play_out(&bots, 1, Key::new(1));
    assert!(outcome.unwrap().scores.contains(&10));
}

/// A ship of length n has 2 × 10 × (11 − n) berths.
#[test]
fn both_seats_start_with_all_760_placings() {
    let sea = begin(json!({}));
    assert_eq!((sea.phase(), sea.to_act()), ("placing", vec![0, 1]));
    assert_eq!(sea.legal(1).len(), 120 + 140 + 160 + 160 + 180);
}

#[test]
fn each_bad_placing_is_refused_with_its_reason() {
    let mut sea = begin(json!({}));
    make(&mut sea, 0, place("carrier", "b2", true)).unwrap();
    let squares = &sea.view(Some(0))["boards"][0]["ships"][0]["squares"];
    assert_eq!(*squares, json!(["B2", "C2", "D2", "E2", "F2"]));
    for (action, code, words) in [
        (place("carrier", "A5", false), Code::Illegal, "already placed"),
        (place("cruiser", "D1", false), Code::Illegal, "overlap the carrier"),
        (place("cruiser", "A9", false), Code::Illegal, "off the board"),
        (place("cruiser", "I1", true), Code::Illegal, "off the board"),
        (place("crusier", "A1", false), Code::Illegal, "did you mean `cruiser`"),
        (json!({ "place": { "ship": "cruiser" } }), Code::Malformed, "missing field"),
        (json!({ "shoot": "A1" }), Code::WrongPhase, "only `place`"),
    ] {
        let refusal = make(&mut sea, 0, action).unwrap_err();
        assert!(refusal.code == code && refusal.message.contains(words), "{refusal:?}");
    }
    for at in ["", "A", "A0", "A11", "K1", "1A", "A+1", "A01", "A010", "A256", "é1", "@1"] {
        let refusal = make(&mut sea, 0, place("cruiser", at, false)).unwrap_err();
        assert!(refusal.message.contains("not a square from A1 to J10"), "{at}");
    }
    make(&mut sea, 0, place("cruiser", "B3", true)).expect("ships may touch");
}

#[test]
fn a_placing_that_would_strand_a_ship_is_refused() {
    let mut sea =
        begin(json!({ "size": 5, "fleet": { "long": 5, "a": 1, "b": 1, "c": 1, "d": 1, "e": 1 } }));
    for (ship, at) in [("a", "A1"), ("b", "B2"), ("c", "C3"), ("d", "D4")] {
        make(&mut sea, 0, place(ship, at, false)).unwrap();
    }
    let refusal = make(&mut sea, 0, place("e", "E5", false)).unwrap_err();
    assert!(refusal.message.contains("too little room"), "{refusal}");
    make(&mut sea, 0, place("e", "E4", false)).unwrap();
}

#[test]
fn turns_alternate_and_all_hear_of_a_miss_a_hit_and_a_sinking() {
    let mut sea = ready();
    assert_eq!(shoot(&mut sea, 0, "E1"), json!([{ "type": "hit", "seat": 0, "at": "E1" }]));
    assert_eq!(make(&mut sea, 0, json!({ "shoot": "E2" })).unwrap_err().code, Code::NotYourTurn);
    assert_eq!(shoot(&mut sea, 1, "J10"), json!([{ "type": "miss", "seat": 1, "at": "J10" }]));
    assert_eq!(make(&mut sea, 0, json!({ "shoot": "e1" })).unwrap_err().code, Code::Illegal);
    assert_eq!(
        shoot(&mut sea, 0, "E2")[1],
        json!({ "type": "sunk", "seat": 0, "ship": "destroyer", "squares": ["E1", "E2"] })
    );
    assert_eq!((sea.to_act(), sea.standings().scores), (vec![1], vec![1, 0]));
}

#[test]
fn only_sunk_ships_are_shown_until_a_fleet_is_sunk() {
    let shown =
        |view: Value| [0, 1].map(|seat| view["boards"][seat]["ships"].as_array().unwrap().len());
    let mut sea = ready();
    for (sunk, ((_, length), row)) in FLEET.into_iter().zip('A'..).enumerate() {
        for column in 1..=length {
            let views = [None, Some(0), Some(1)].map(|seat| shown(sea.view(seat)));
            assert_eq!(views, [[0, sunk], [5, sunk], [0, 5]]);
            shoot(&mut sea, 0, &format!("{row}{column}"));
            if sea.result().is_none() {
                shoot(&mut sea, 1, &format!("{row}{}", column + 5));
            }
        }
    }
    let result = sea.result().unwrap();
    assert_eq!((result.winners, result.scores, sea.phase()), (vec![0], vec![5, 0], "over"));
    assert_eq!(shown(sea.view(None)), [5, 5]);
}

#[test]
fn late_ships_are_placed_by_the_hosts_luck_in_secret_and_journalled() {
    let mut sea = begin(json!({}));
    sea.apply(&Input::Move { seat: 0, action: place("cruiser", "A1", true) }, TURN).unwrap();
    let expiry = |sea: &dyn Match, now, seed| sea.expiry(now, &mut Key::new(seed).stream());
    assert_eq!(expiry(&sea, 4 * TURN - 1, 1), None);
    assert_ne!(expiry(&sea, 4 * TURN, 1), expiry(&sea, 4 * TURN, 2));
    for (late, ships) in [(0, 4), (1, 5)] {
        let input = expiry(&sea, 4 * TURN, 1).unwrap();
        assert!(
            matches!(&input, Input::Timeout { seat, moves } if (*seat, moves.len()) == (late, ships))
        );
        let mut notices = sea.apply(&input, 4 * TURN).unwrap();
        notices.retain(|notice| notice.reaches(Some(1 - late)));
        let heard: Vec<_> = notices.iter().map(|notice| &notice.event["type"]).collect();
        assert_eq!(heard, ["timeout", "ready"]);
    }
    assert_eq!((sea.phase(), sea.to_act(), sea.deadline()), ("shooting", vec![0], Some(5 * TURN)));
}

#[test]
fn a_late_shot_is_lost_and_three_in_a_row_forfeit_even_a_lead() {
    let mut sea = ready();
    for (seat, at) in [(0, "E1"), (1, "J1"), (0, "E2"), (1, "J2")] {
        shoot(&mut sea, seat, at);
    }
    for column in 3..=5 {
        let input = sea.expiry(TURN, &mut Key::new(1).stream()).unwrap();
        assert_eq!(input, Input::Timeout { seat: 0, moves: vec![] });
        sea.apply(&input, TURN).unwrap();
        if column < 5 {
            shoot(&mut sea, 1, &format!("J{column}"));
        }
    }
    let result = sea.result().unwrap();
    assert_eq!((result.winners, result.scores), (vec![1], vec![1, 0]));
}

#[test]
fn each_bad_option_is_named() {
    let eleven: Value = ('a'..='k').map(|name| (name.to_string(), 1)).collect();
    for (options, words) in [
        (json!({ "sise": 8 }), "no option named `sise`"),
        (json!({ "size": 17 }), "`size` cannot be `17`"),
        (json!({ "size": 8.5 }), "`size` cannot be `8.5`"),
        (json!({ "size": 5 }), "covers 17 squares"),
        (json!({ "fleet": [5, 4] }), "`fleet` cannot be"),
        (json!({ "fleet": {} }), "has 0 ships"),
        (json!({ "fleet": eleven }), "has 11 ships"),
        (json!({ "fleet": { "raft": 0 } }), "length of `raft` cannot be `0`"),
        (json!({ "fleet": { "ark": 11 } }), "length of `ark` cannot be `11`"),
        (json!({ "fleet": { "<b>": 2 } }), "cannot be named `<b>`"),
    ] {
        let fault = Battleship::new(options.as_object().unwrap()).unwrap_err();
        assert!(fault.cause.contains(words), "{}", fault.cause);
    }
}

#[test]
fn the_phase_diagram_is_the_machines_own() {
    let block = format!("```mermaid\n{}```", ridotto_turns::diagram::<Battleship>());
    let page = include_str!("../../docs/cards/battleship.md");
    assert!(page.contains(&block), "docs/cards/battleship.md should show:\n{block}");
}
