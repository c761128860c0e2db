//! `--set`

use crate::support::{Folder, Outcome, ROOM, room};
use serde_json::Value;

/// Holds that overriding `scenario` gives the run, and the hash, of `edited`.
#[track_caller]
fn assert_same_as_editing(scenario: &str, overrides: &[&str], edited: &str) {
    let folder = Folder::with(scenario);
    let mut command = folder.command("run room.toml --json");
    command.args(overrides.iter().flat_map(|text| ["--set", text]));
    let overridden: Value = Outcome::of(command).json();
    assert_eq!(overridden, Folder::with(edited).json("run room.toml"), "{overrides:?}");
    assert_ne!(overridden["totals"], folder.json("run room.toml")["totals"], "{overrides:?}");
    assert_eq!(folder.read("room.toml"), scenario);
}

#[test]
fn an_override_is_the_same_as_editing_the_file() {
    for (text, change) in [
        ("time.duration=2h", ("1h", "2h")),
        ("doors.main.arrivals=50", ("= 30", "= 50")),
        (
            "doors.main.arrivals=step(0, 9, from = 18:00, to = 19:00)",
            ("= 30", "= \"step(0, 9, from = 18:00, to = 19:00)\""),
        ),
        ("units.bank.repeat.count=2", ("count = 6", "count = 2")),
        ("games.wheel.max_bet=$5", ("= 500", "= 5")),
        ("units.wheel.at=[2, 8]", ("[10, 4]", "[2, 8]")),
    ] {
        assert_same_as_editing(ROOM, &[text], &room(&[change], ""));
    }
}

#[test]
fn an_override_reaches_keys_that_the_file_leaves_to_their_defaults() {
    for (text, written) in [
        ("games.wheel.zeros=2", "zeros = 2"),
        ("games.wheel.pace.base=9", "pace = { base = 9 }"),
        (
            "games.wheel.min_bet_at.\"fri 18:00-20:00\"=50",
            "min_bet_at = { \"fri 18:00-20:00\" = 50 }",
        ),
    ] {
        let edited = room(&[("= 500", &format!("= 500\n{written}"))], "");
        assert_same_as_editing(ROOM, &[text], &edited);
    }
    let slow = room(&[], "[movement]\nmax_speed = 0.2");
    assert_same_as_editing(ROOM, &["movement.max_speed=3", "movement.max_speed=0.2"], &slow);
}

#[test]
fn changing_one_built_in_profile_never_drops_the_others() {
    let all =
        "[profiles.regular]\n[profiles.casual]\n[profiles.impulsive]\n[profiles.vip]\nshare = 99";
    for scenario in [ROOM.to_owned(), room(&[], "[profiles]")] {
        assert_same_as_editing(&scenario, &["profiles.vip.share=99"], &room(&[], all));
    }
}

#[test]
fn an_override_applies_to_an_example_and_can_mend_a_faulty_file() {
    let folder = Folder::with(room(&[("= 30", "= -30")], ""));
    folder.json("check room.toml --set doors.main.arrivals=30");
    let checked = folder.json("check --example textbook --set time.duration=90m");
    assert_eq!(checked["scenario"]["duration_s"], 5_400);
}

#[test]
fn bad_overrides_are_all_reported_each_under_its_own_name() {
    let overrides = [
        ("games.wheel.zeros", "KEY=VALUE"),
        ("games.wheel.zeroes=2", "did you mean `zeros`?"),
        ("games.whel.zeros=2", "did you mean `wheel`?"),
        ("wheel.zeros=2", "did you mean `games.wheel.zeros`?"),
        ("main.arrivals=5", "did you mean `doors.main.arrivals`?"),
        ("games.wheel.min_bet=10USD", "in plain digits"),
        ("doors.side.arrivals=5", "use `main`"),
        ("doors.main.arrivals=-5", "too small"),
        ("games.penny.tax=nan", "not a finite number"),
        ("floor.size.0=5", "set it as a whole"),
        ("time..duration=1h", "not a key"),
        ("profiles.vip.bankroll.median=1e9", "above `p90`"),
        ("units.wheel.at=[19,4]", "off the floor"),
    ];
    let flags = overrides.map(|(text, _)| format!("--set {text}"));
    let outcome = Folder::with(ROOM).run(&format!("check room.toml --json {}", flags.join(" ")));
    outcome.assert_fails(2, "13 faults");
    let document = outcome.json();
    for (flag, (_, words)) in flags.iter().zip(overrides) {
        let fault =
            document["faults"].as_array().unwrap().iter().find(|fault| fault["file"] == *flag);
        assert!(fault.expect(flag)["message"].as_str().unwrap().contains(words), "{fault:?}");
    }
}

#[test]
fn a_star_stands_for_every_name_that_fits() {
    let folder = Folder::with(room(&[], ""));
    let changed = |set: &str| {
        let comparison = folder.json(&format!("compare room.toml --runs 1 --set-b {set}"));
        let changes = comparison["changes"].as_array().unwrap().iter();
        changes.map(|change| change["key"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(changed("games.*.tax=30%"), ["games.penny.tax", "games.wheel.tax"]);
    assert_eq!(changed("games.*.zeros=3"), ["games.wheel.zeros"]);
    assert_eq!(changed("games.p*y.cost_per_hour=$2"), ["games.penny.cost_per_hour"]);
    assert_eq!(changed("units.*.rtp=0.8"), ["units.bank.rtp"]);
    assert_eq!(changed("profiles.*.bankroll.p90=9000").len(), 4);
    for set in ["games.x*.tax=0.1", "games.*.zeroes=2"] {
        folder.run(&format!("check room.toml --set {set}")).assert_fails(2, "nothing fits");
    }
    let sweep = folder.json("sweep room.toml --runs 2 --vary games.*.tax=0.5,0.25");
    assert_eq!(sweep["points"][1]["values"]["games.*.tax"], 0.25);
    assert_eq!(sweep["best"], 1);
}
