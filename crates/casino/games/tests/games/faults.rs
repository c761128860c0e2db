//! Rules that are refused, and what is said about them.

use super::*;

/// Each fault must have its key, and its words somewhere in the cause or the remedy.
#[track_caller]
fn assert_faults(kind: Kind, keys: Value, expected: &[(&str, &str)]) {
    let faults = build(kind, keys).unwrap_err();
    assert_eq!(faults.len(), expected.len(), "{faults:?}");
    for (fault, (key, words)) in faults.iter().zip(expected) {
        assert_eq!(fault.key.join("."), *key);
        assert!(format!("{}; {}", fault.cause, fault.remedy).contains(words), "{fault:?}");
    }
}

#[test]
fn keys_of_the_wrong_name_or_shape_are_refused() {
    assert_faults(Kind::Roulette, json!({ "zeroes": 2 }), &[("zeroes", "`zeroes`")]);
    assert_faults(Kind::Roulette, json!({ "zeros": "two" }), &[("zeros", "two")]);
    assert_faults(Kind::Roulette, json!([2, true]), &[("", "a table")]);
    assert_faults(
        Kind::Custom,
        json!({ "bets": { "x": { "a": 1 } } }),
        &[("outcomes", "`outcomes`")],
    );
}

#[test]
fn every_limit_that_is_broken_is_reported_with_its_path() {
    let expected = [("decks", "from 1 to 8"), ("penetration", "from 0 to 0.95")];
    assert_faults(Kind::Blackjack, json!({ "decks": 0, "penetration": 1 }), &expected);
    let keys = json!({ "reels": [{ "a": -1 }, {}], "pays": [{ "line": [], "pays": 1e7 }] });
    let expected = [
        ("reels.0.a", "-1, which is too small"),
        ("reels.1", "at least 1"),
        ("pays.0.line", "at least 1"),
        ("pays.0.pays", "from 0 to 1,000,000"),
    ];
    assert_faults(Kind::Slot, keys, &expected);
    let keys = json!({ "outcomes": {}, "bets": { "x": { "a": -2 } } });
    assert_faults(Kind::Custom, keys, &[("outcomes", "keys: 0"), ("bets.x.a", "-2")]);
}

#[test]
fn blackjack_pays_must_be_sensible_odds() {
    let pays = |odds| json!({ "blackjack_pays": odds });
    for odds in ["1.5", "3:0", "3:2:1", "-3:2", "", "99999999999:1"] {
        assert_faults(Kind::Blackjack, pays(odds), &[("blackjack_pays", "cannot be read")]);
    }
    assert_faults(Kind::Blackjack, pays("2:3"), &[("blackjack_pays", "out of range")]);
}

#[test]
fn a_slot_is_given_in_exactly_one_way() {
    let with = |key: &str, value: f64| {
        let mut keys = three_sevens();
        keys[key] = json!(value);
        keys
    };
    assert_faults(Kind::Slot, json!({}), &[("", "neither")]);
    assert_faults(Kind::Slot, with("rtp", 0.9), &[("rtp", "both")]);
    assert_faults(Kind::Slot, with("sd", 3.0), &[("sd", "both")]);
    assert_faults(Kind::Slot, with("hit_rate", 0.5), &[("hit_rate", "both")]);
    assert_faults(Kind::Slot, json!({ "reels": [{ "a": 1 }] }), &[("reels", "no pay table")]);
    let keys = json!({ "rtp": 0.9, "pays": three_sevens()["pays"] });
    assert_faults(Kind::Slot, keys, &[("pays", "needs `reels`")]);
    assert!(build(Kind::Slot, with("sd", 6.0)).is_ok(), "a default that was filled in is no fault");
}

#[test]
fn every_fault_in_reels_and_lines_is_reported_at_once() {
    let keys = json!({
        "reels": [{ "bar": 0 }, { "bell": 1, "x|y": 1 }],
        "pays": [{ "line": ["bar"], "pays": 1 }, { "line": ["bar|bel", "*"], "pays": 1 }],
    });
    let expected = [
        ("reels.0", "weight of 0"),
        ("reels.1.x|y", "rename"),
        ("pays.0.line", "length is 1, but the number of reels is 2"),
        ("pays.1.line", "`bel`; use one of: bar, bell"),
    ];
    assert_faults(Kind::Slot, keys, &expected);
}

#[test]
fn reels_with_too_many_combinations_are_refused() {
    // A line for each symbol on each reel, so that no two spins can be merged.
    let reel = Value::from_iter((0..32).map(|symbol| (symbol.to_string(), 1)));
    let pays = (0..256).map(|line| {
        let mut places = vec!["*".to_owned(); 8];
        places[line / 32] = (line % 32).to_string();
        json!({ "line": places, "pays": line })
    });
    let keys = json!({ "reels": vec![reel; 8], "pays": Value::from_iter(pays) });
    assert_faults(Kind::Slot, keys, &[("pays", "too many")]);
}

#[test]
fn figures_that_no_prize_table_meets_are_refused_with_those_that_one_does() {
    assert_faults(Kind::Slot, json!({ "rtp": 0.1 }), &[("hit_rate", "below 0.2")]);
    let with_sd = |sd: f64| json!({ "rtp": 0.9, "sd": sd });
    for sd in [1.72, 44.02] {
        assert_faults(Kind::Slot, with_sd(sd), &[("sd", "from 1.73 to 44.01")]);
    }
    for sd in [1.73, 44.01] {
        assert_near(game(Kind::Slot, with_sd(sd)).odds(Bet(0)).sd.unwrap(), sd, 1e-9);
    }
}

#[test]
fn a_custom_game_needs_known_outcomes_that_can_happen() {
    let keys = json!({ "outcomes": { "heads": 0, "tails": 0 }, "bets": { "x": { "head": 2 } } });
    let expected = [("bets.x.head", "use one of: heads, tails"), ("outcomes", "weight of 0")];
    assert_faults(Kind::Custom, keys, &expected);
}
