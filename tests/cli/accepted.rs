//! Files and floors that people would plausibly make, none of which may be refused.

use crate::support::{Folder, ROOM, cell, number, room};
use serde_json::Value;

fn result(scenario: impl AsRef<[u8]>) -> Value {
    Folder::with(scenario).json("run room.toml")
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    let text = room(&[("Room", "Salle dorée")], "");
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let expected = result(&text);
    assert_eq!(expected["scenario"]["name"], "Salle dorée");
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // Windows-1252, whose é is Unicode's.
        text.chars().map(|letter| letter as u8).collect(),
    ] {
        assert_eq!(result(bytes), expected);
    }
    let unmarked: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    Folder::with(unmarked).run("run room.toml").assert_fails(2, "save it as plain text in UTF-8");
}

#[test]
fn a_fault_keeps_its_line_under_a_byte_order_mark_and_crlf() {
    let text = format!("\u{feff}{}", room(&[("= 30", "= -30")], "").replace('\n', "\r\n"));
    Folder::with(text).run("check room.toml").assert_fails(2, "room.toml:14:12");
}

#[test]
fn whole_numbers_may_be_written_with_or_without_a_point() {
    let changes = [
        ("format = 1", "format = 1.0"),
        ("count = 6", "count = 6.0"),
        ("min_bet = 5", "min_bet = 5.0"),
        ("[20, 12]", "[20.0, 1.2e1]"),
    ];
    assert_eq!(result(room(&changes, "")), result(ROOM));
}

#[test]
fn the_order_of_keys_and_spelling_out_a_default_change_nothing() {
    let time = "[time]\nduration = \"1h\"\nwarm_up = \"0s\"\n";
    let changes =
        [(time, ""), ("min_bet = 5\nmax_bet = 500", "max_bet = 500\nzeros = 1\nmin_bet = 5")];
    assert_eq!(result(room(&changes, time)), result(ROOM));
}

#[test]
fn people_come_in_by_a_door_at_a_corner_or_inside_the_floor() {
    for place in ["[0, 0]", "[20, 12]", "[0, 0.5]", "[19.5, 12]", "[0.1, 6]", "[5, 8]"] {
        assert!(number(&result(room(&[("[0, 6]", place)], ""))["totals"]["bets"]) > 0.0, "{place}");
    }
}

#[test]
fn units_flush_with_walls_and_each_other_are_all_played() {
    let more = r#"
        [[walls]]
        at = [0, 10]
        size = [20, 2]

        [[units]]
        id = "corner"
        game = "wheel"
        at = [17, 0]

        [[units]]
        id = "pit"
        game = "wheel"
        at = [0, 8.8]
        size = [2.2, 1.2]
        facing = "north"
        repeat = { count = 3, step = [2.2, 0] }

        [[units]]
        id = "back-to-back"
        game = "penny"
        at = [10, 3.2]
        facing = "north"
        repeat = { count = 3, step = [0.7995, 0] }

        [profiles.anyone]
        likes = { slot = 1, roulette = 3 }
    "#;
    let folder = Folder::with(room(&[("= 30", "= 100"), ("\"1h\"", "\"2h\"")], more));
    folder.json("run room.toml --out logs");
    let units = folder.rows("logs/units.csv");
    assert_eq!(units.len(), 14);
    assert!(units.iter().all(|unit| cell(unit, "bets") > 0.0), "{units:?}");
}

#[test]
fn a_table_of_any_kind_fits_in_any_corner_at_its_usual_size() {
    for kind in ["blackjack", "baccarat", "roulette"] {
        for (at, facing) in [("[0, 0]", "south"), ("[0, 0]", "east")] {
            let more = format!(
                "[games.table]\nkind = \"{kind}\"\nmin_bet = 5\nmax_bet = 50\n\
                 [[units]]\nid = \"table\"\ngame = \"table\"\nat = {at}\nfacing = \"{facing}\""
            );
            Folder::with(room(&[("[3, 0]", "[8, 0]")], &more)).json("check room.toml");
        }
    }
}

#[test]
fn a_cent_and_a_billion_are_both_bankrolls() {
    let bets = |bankroll| {
        let profile = format!("[profiles.anyone]\nbankroll = {bankroll}");
        number(&result(room(&[], &profile))["totals"]["bets"])
    };
    assert_eq!(bets("0.01"), 0.0);
    assert!(bets("1e9") > 0.0);
}
