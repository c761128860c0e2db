//! Scores and win rules on one small deal, worked out by hand.

use ridotto::CardGameBuilder;
use ridotto_catalog::games;
use ridotto_turns::{Outcome, Record, Recording};
use serde_json::json;

/// Seat 0 takes the red cards 3, 2 and 1, and then seat 2 takes the blue ones.
fn outcome(rules: &str) -> Outcome {
    let rules = format!(
        "format = 1\nname = 'Small'\nseatings = [{{ players = 3 }}]\n\
         deck = {{ suits = ['red', 'blue'], ranks = ['1', '2', '3'] }}\n\
         deal = {{ hand = 2, trump = 'blue' }}\n{rules}"
    );
    let hands = [["3 of red", "1 of blue"], ["2 of red", "2 of blue"], ["1 of red", "3 of blue"]];
    let moves: Vec<_> =
        (0..6).map(|n| json!({ "seat": n % 3, "move": { "play": hands[n % 3][n / 3] } })).collect();
    let file =
        json!({ "format": 1, "rules": rules, "deals": [{ "hands": hands }], "moves": moves });
    let mut record = Record::parse("record", &file.to_string()).unwrap();
    let game = games::open(&mut record).unwrap().game;
    Recording::replay("record", &*game, record, drop).unwrap().table().result().unwrap()
}

#[test]
fn each_score_key_does_what_the_manual_says() {
    for (keys, scores) in [
        ("cards = { red = 1, 3 = 10, trump = 2 }", [13, 0, 16]),
        ("trick = 2\nlast_trick = 5", [2, 0, 7]),
        (
            "melds = [{ cards = '2', at_least = 2, points = 4 }, { cards = 'trump', at_least = 1, points = 1 }]",
            [1, 5, 1],
        ),
        ("cards = { red = 1, '1 of red' = -6 }\nsweep = 'others take it'", [-5, 2, 2]),
        ("cards = { red = 1 }\nlast_trick = 1\nsweep = 'others take it'", [3, 0, 1]),
        ("cards = { blue = 1 }\nlast_trick = 1\nsweep = 'others take it'", [4, 4, 0]),
        ("cards = { red = 1, blue = 3 }\nsweep = 'others take a lone score'", [3, 0, 9]),
        (
            "cards = { red = 1, blue = 3 }\ndivide_by = 4\nremainder = 'last trick'\nsweep = 'others take a lone score'",
            [3, 3, 0],
        ),
        ("cards = { red = 1, blue = -1 }\ndivide_by = 2", [1, 0, -2]),
        ("cards = { any = 1 }\ndivide_by = 2\nremainder = 'last trick'", [1, 0, 2]),
        ("cards = { red = 1, blue = 3 }\nover = 4", [0, 0, 5]),
        (
            "cards = { red = 1, blue = 3 }\nbands = [{ at_least = 9, points = 7 }, { at_least = 3, points = 2 }]",
            [2, 0, 7],
        ),
    ] {
        assert_eq!(outcome(&format!("[score]\n{keys}")).scores, scores, "{keys}");
    }
}

#[test]
fn the_win_rule_ranks_every_side_and_ties_share_a_place() {
    for (wins, places) in [
        ("highest points", [1, 2, 0]),
        ("lowest points", [1, 0, 2]),
        ("highest tricks", [0, 2, 0]),
        ("lowest abs(points - 4)", [0, 1, 2]),
        ("highest min(points, 3) - max(tricks, 0, -1) * 4", [1, 0, 1]),
        ("lowest points / tricks", [0, 2, 1]),
    ] {
        let outcome =
            outcome(&format!("score.cards = {{ red = 1, blue = 3 }}\nmatch.wins = '{wins}'"));
        let winners: Vec<_> = (0..3).filter(|&seat| places[seat] == 0).collect();
        assert_eq!(
            (outcome.is_draw, outcome.winners, outcome.places),
            (winners.len() > 1, winners, places.to_vec()),
            "{wins}"
        );
    }
}

#[test]
fn a_closure_decides_the_winner_and_search_plays_for_it() {
    let nearest_to_40 = |sides: &[ridotto::Side<'_>]| {
        sides.iter().map(|side| side.points.abs_diff(40) as usize).collect()
    };
    let game = CardGameBuilder::load("briscola").unwrap().wins(nearest_to_40).build().unwrap();
    let mut wins = 0;
    for seed in 0..40 {
        let mut table = game.start(2, seed).unwrap();
        while let Some(&seat) = table.to_act().first() {
            table.play(seat, table.suggest(seat, ["search:200", "random"][seat]).unwrap()).unwrap();
        }
        let misses: Vec<_> = table.scores().iter().map(|score| score.abs_diff(40)).collect();
        assert_eq!(table.winners().unwrap().contains(&0), misses[0] <= misses[1]);
        wins += usize::from(misses[0] < misses[1]);
    }
    assert!(wins >= 30, "{wins}");
}

#[test]
fn the_builder_reports_every_fault_by_its_key() {
    let builder =
        CardGameBuilder::new("Bad", &["red"], &["1", "2"]).set("seatings", "[{ players = 2 }]");
    let error = builder.set("deal.hand", 5).set("play.follow", "['rde']").build().err().unwrap();
    let mut keys: Vec<_> = error.faults().into_iter().map(|fault| fault.key).collect();
    keys.sort();
    assert_eq!(keys, ["deal.hand", "play.follow.0"]);
}
