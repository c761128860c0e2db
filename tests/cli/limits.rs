//! Input past the stated limits is refused, and input up to them is not.

use crate::support::{Folder, ROOM, assert_marked_faults, room};

#[test]
fn input_past_each_limit_is_refused() {
    let nested = format!("= \"{}1{}\" #! limit of 32 levels", "(".repeat(33), ")".repeat(33));
    let chained = format!("= \"{}1\" #! limit of 500 operators", "1+".repeat(501));
    let long = format!("= \"{}\" #! limit of 10000 characters", "0".repeat(10_001));
    for changes in [
        &[("[20, 12]", "[501, 500] #! limit of 250,000")][..],
        &[("[20, 12]", "[2001, 12] #! past the limit")],
        &[("\"1h\"", "\"1101d\" #! limit of 1,100 days")],
        &[("= 30", "= 100001 #! past the limit")],
        &[("= 30", "= \"1e4 * hour\" #! limit of 100,000")],
        &[("\"bank\"", "\"bank\" #! limit of 50,000 units"), ("count = 6", "count = 50000")],
        &[
            ("rtp", "seats = 20\nrtp"),
            ("\"bank\"", "\"bank\" #! limit of 100,000 seats"),
            ("count = 6", "count = 5000"),
        ],
        &[("= 30", &nested)],
        &[("= 30", &chained)],
        &[("= 30", &long)],
    ] {
        assert_marked_faults(&room(changes, ""));
    }
}

#[test]
fn line_walls_past_their_total_length_are_refused() {
    let points = "[0, 0], [2000, 0], ".repeat(26);
    let wall = format!("[[walls]]\npoints = [{points}] #! 100,000 metres\n");
    assert_marked_faults(&room(&[("[20, 12]", "[2000, 12]")], &wall));
}

#[test]
fn a_profile_may_have_as_many_switch_rules_as_the_manual_says() {
    assert!(
        include_str!("../../docs/casinos/scenarios.md")
            .contains("Switch rules in a profile | 100 |")
    );
    let with_rules = |count: usize| {
        let rules = "{ when = \"losses >= 3\", to = \"flat\" }, ".repeat(count);
        room(&[], &format!("[profiles.fickle]\nrules = [{rules}] #! 100"))
    };
    assert_eq!(Folder::with(with_rules(100)).run("check room.toml").status, Some(0));
    assert_marked_faults(&with_rules(101));
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let padded = |bytes: usize| Folder::with(ROOM.to_owned() + &"#".repeat(bytes - ROOM.len()));
    padded(4_000_000).json("check room.toml");
    padded(4_000_001).run("check room.toml").assert_fails(2, "limit of 4,000,000 bytes");
}

#[test]
fn deeply_nested_toml_is_refused() {
    let dotted = "a.".repeat(70);
    for line in [
        format!("x = {}", "[".repeat(100_000)),
        format!("x = {}", "{ a = ".repeat(100_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
        format!("x = {}1{}", format!("{{ {dotted}a = ").repeat(70), "}".repeat(70)),
    ] {
        Folder::with(room(&[], &line))
            .run("check room.toml")
            .assert_fails(2, "nested past the limit");
    }
}

#[test]
fn a_flood_of_faults_is_cut_short_and_says_so() {
    let keys: String = (0..50_000).map(|number| format!("key{number} = 1\n")).collect();
    let outcome = Folder::with(room(&[], &keys)).run("check room.toml --json");
    outcome.assert_fails(2, "500 faults, at which the check stopped");
    assert_eq!(outcome.json()["faults"].as_array().unwrap().len(), 500);
}

#[test]
fn a_year_on_a_floor_ten_times_a_resorts_is_accepted() {
    let bank = |row| {
        format!(
            "[[units]]\nid = \"row{row}\"\ngame = \"penny\"\nat = [20, {}]\n\
             repeat = {{ count = 200, step = [0.8, 0] }}\n",
            10 + 4 * row
        )
    };
    let changes = [("[20, 12]", "[500, 500]"), ("\"1h\"", "\"366d\""), ("= 30", "= 100000")];
    let outcome =
        Folder::with(room(&changes, &(0..65).map(bank).collect::<String>())).run("check room.toml");
    assert!(outcome.stdout.contains("13,007 units"), "{outcome:?}");
}
