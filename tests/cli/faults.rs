//! Bad input. A line that ends in `#! words` must get a fault with those words, and no other may.

use crate::support::{Folder, ROOM, assert_marked_faults, room};

const CAGE: &str = "[[walls]]\npoints = [[8, 2], [15, 2], [15, 8], [8, 8], [8, 2]]\n";
const DOOR: &str = "[[doors]]\nid = \"main\"\nat = [0, 6]\narrivals = 30";

#[track_caller]
fn assert_each_change_is_faulted(changes: &[(&str, &str)]) {
    changes.iter().for_each(|&change| assert_marked_faults(&room(&[change], "")));
}

#[test]
fn a_typo_is_one_fault_that_suggests_the_right_name() {
    assert_each_change_is_faulted(&[
        ("min_bet = 5", "minbet = 5 #! did you mean `min_bet`?"),
        ("rtp = 0.9", "rpt = 0.9 #! did you mean `rtp`?"),
        ("[time]", "[tiem] #! did you mean `time`?"),
        ("[[doors]]", "[[door]] #! did you mean `doors`?"),
        ("\"roulette\"", "\"roulete\" #! did you mean `roulette`?"),
        ("game = \"penny\"", "game = \"peny\" #! did you mean `penny`?"),
        ("max_bet = 500", "max_bet = 500\ndecks = 2 #! unknown key `decks`"),
    ]);
}

#[test]
fn negative_and_non_finite_numbers_are_refused_with_their_range() {
    assert_each_change_is_faulted(&[
        ("= 30", "= -30 #! from 0 to 100,000"),
        ("= 30", "= nan #! not a finite number"),
        ("= 500", "= inf #! not a finite number"),
        ("[10, 4]", "[-inf, 4] #! not a finite number"),
        ("[20, 12]", "[20, -12] #! too small"),
        ("\"1h\"", "\"0h\" #! is zero"),
    ]);
}

#[test]
fn a_value_of_the_wrong_type_is_told_what_to_write() {
    assert_each_change_is_faulted(&[
        ("= 500", "= \"500\" #! without quotes"),
        ("= 0.9", "= 90 #! 90% is 0.9"),
        ("= 0.9", "= \"90%\" #! 90% is 0.9"),
        ("\"1h\"", "8 #! such as \"2h30m\""),
        ("[10, 4]", "10 #! two numbers"),
        ("[[doors]]", "[doors] #! `[[doors]]`"),
        ("count = 6, step = [0.8, 0] }", "count = 2.5, step = [0.8, 0] } #! a whole number"),
        ("[time]", "[time]\nstart = \"08/01/2027\" #! year-month-day"),
    ]);
}

#[test]
fn things_that_overlap_or_leave_the_floor_are_named() {
    assert_each_change_is_faulted(&[
        ("[3, 0]", "[9, 4] #! overlaps unit `wheel`"),
        ("[10, 4]", "[18, 4] #! unit `wheel` is off the floor"),
        ("[0, 6]", "[0, 13] #! door `main` is off the floor"),
        ("[3, 0]", "[3, 11.2] #! turn it with `facing`"),
    ]);
    let crammed = [("[3, 0]", "[3, 0] #! `repeat.step`"), ("[0.8, 0]", "[0.798, 0]")];
    assert_marked_faults(&room(&crammed, ""));
    let pillar = "[[walls]]\nid = \"pillar\"\nat = [11, 4]\nsize = [1, 1]";
    assert_marked_faults(&room(&[("[10, 4]", "[10, 4] #! overlaps wall `pillar`")], pillar));
    assert_marked_faults(&room(&[], "[[walls]]\npoints = [[1, 9], [21, 9]] #! off the floor"));
}

#[test]
fn a_walled_in_seat_is_refused() {
    assert_marked_faults(&room(&[("[10, 4]", "[10, 4] #! no door leads to the seat")], CAGE));
}

#[test]
fn a_seat_on_the_far_side_of_a_thin_wall_is_refused() {
    let screen = "[[walls]]\npoints = [[2, 0.9], [9, 0.9]]\nthickness = 0.05";
    assert_marked_faults(&room(&[("[3, 0]", "[3, 0] #! a wall stands between")], screen));
}

#[test]
fn a_missing_or_blocked_door_is_one_fault_and_not_one_for_each_seat() {
    assert_marked_faults(&room(&[(DOOR, ""), ("format = 1", "format = 1 #! no door")], ""));
    let blocked = [("[0, 6]", "[0, 6] #! is blocked")];
    assert_marked_faults(&room(&blocked, "[[walls]]\nat = [0, 4]\nsize = [1, 4]"));
    assert_each_change_is_faulted(&[("[0, 6]", "[0, 6] #! is blocked\nwidth = 0.3")]);
}

#[test]
fn an_id_may_be_used_once_even_inside_a_bank() {
    let unit = "[[units]]\nid = \"bank-2\" #! already has the id\ngame = \"penny\"\nat = [1, 9]";
    assert_marked_faults(&room(&[], unit));
    assert_marked_faults(&room(&[], &DOOR.replace("\"main\"", "\"main\" #! already has the id")));
}

#[test]
fn a_curve_or_trigger_that_does_not_parse_is_refused() {
    assert_each_change_is_faulted(&[
        ("= 30", "= \"gaussian(peak = 9, mean = 22:00\" #! ends too soon"),
        ("= 30", "= \"gausian(9, 22:00, 2h)\" #! did you mean `gaussian`?"),
        ("= 30", "= \"step(0, 9, 2000, 0200)\" #! `from` is not a time of day"),
        ("= 30", "= \"1 / 0\" #! finite"),
    ]);
    let rules = "[profiles.a]\nrules = [\n{ when = \"always\", to = \"flat\" },\n\
                 { when = \"loses > 3\", to = \"flat\" }, #! did you mean `losses`?\n]";
    assert_marked_faults(&room(&[], rules));
}

#[test]
fn a_newer_format_is_the_only_fault_reported() {
    assert_marked_faults(&room(&[("format = 1", "format = 2 #! upgrade")], "[hotel]\nrooms = 9"));
}

#[test]
fn broken_toml_is_faulted_where_it_breaks() {
    assert_each_change_is_faulted(&[
        ("[20, 12]", "[20, 12 #! never closed"),
        ("\"1h\"", "1h #! put text in quotes"),
        ("= 0.9", "= 0,9 #! decimal point"),
        ("\"Room\"", "“Room” #! curly quotes"),
        ("rtp = 0.9", "rtp = 0.9\nrtp = 0.8 #! duplicate"),
        ("rtp = 0.9", "rtp = 0.9\n``` #! Markdown"),
    ]);
    let two = [("Room", "Room ["), ("\"1h\"", "1h #! quotes"), ("= 0.9", "= .9 #! a digit")];
    assert_marked_faults(&room(&two, ""));
}

#[test]
fn what_is_not_a_scenario_is_refused_by_name() {
    let folder = Folder::with(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    std::fs::write(folder.path("empty.toml"), "").unwrap();
    std::fs::create_dir(folder.path("plans")).unwrap();
    for (file, words) in [
        ("room.toml", "not a text file"),
        ("empty.toml", "`format` is missing"),
        ("plans", "cannot be read"),
        ("absent.toml", "ridotto new"),
    ] {
        let outcome = folder.run(&format!("check {file}"));
        outcome.assert_fails(2, words);
        outcome.assert_fails(2, file);
    }
}

#[test]
fn one_kind_of_file_given_for_another_has_that_one_fault() {
    for (command, text, words) in [
        ("forecast", include_str!("../../games/whist.toml"), "rule file, and not a scenario"),
        ("play", include_str!("../../examples/resort.toml"), "scenario, and not a rule file"),
        ("check", "{\n\"format\": 1,\n\"game\": \"whist\"\n}", "JSON, and not TOML"),
        ("forecast", "Date;Arrivals\n2027-03-01;300\n", "table of records"),
    ] {
        let outcome = Folder::with(text).run(&format!("{command} room.toml"));
        outcome.assert_fails(2, words);
        assert_eq!(outcome.stderr.matches("error:").count(), 1, "{}", outcome.stderr);
    }
}

#[test]
fn all_faults_are_reported_at_once() {
    let changes = [
        ("\"1h\"", "\"soon\" #! not a duration"),
        ("\"0s\"", "\"5000d\" #! past the limit"),
        ("[0, 6]", "[0, 6] #! is blocked"),
        ("= 30", "= \"30 +\" #! ends too soon"),
        ("= 500", "= -500 #! too small\nzeroes = 2 #! did you mean `zeros`?"),
        ("[games.penny]", "[games.penny] #! neither `reels` nor `rtp`"),
        ("rtp = 0.9", "tax = nan #! not a finite number"),
        ("[10, 4]", "[10, 4] #! no door leads\nopen = [\"late\"] #! days of the week"),
    ];
    let more = r#"
        [[walls]]
        at = [0, 4]
        size = [1, 4]

        [[units]]
        id = "on-the-bank"
        game = "penny"
        at = [3.2, 0] #! overlaps

        [[units]] #! `id` is missing
        game = "penny"
        at = [30, 0] #! off the floor

        [[units]]
        id = "nowhere"
        game = "craps" #! no game named
        at = [1] #! exactly 2

        [[units]]
        id = "of-no-known-size"
        game = "dice"
        at = [30, 5] #! off the floor

        [games.dice]
        kind = "keno" #! cannot be `keno`
        min_bet = -1 #! too small

        [profiles.tourist]
        bankroll = { min = 9, max = 1 } #! `min` is above `max`
        stay = { median = "1h" } #! `p90` is missing
        rules = [{ when = "losses >", to = "flat" }] #! ends too soon
    "#;
    assert_marked_faults(&room(&changes, &format!("{CAGE}{more}")));
}

#[test]
fn a_default_that_stands_in_for_a_faulty_value_is_not_faulted_too() {
    assert_each_change_is_faulted(&[
        ("[10, 4]", "[19, 4]\nsize = [-1, 1] #! too small"),
        ("[10, 4]", "[19, 4]\nsiz = [1, 1] #! did you mean `size`?"),
        ("[10, 4]", "[18, 4]\nfacing = \"wset\" #! did you mean `west`?"),
        ("[3, 0]", "[3, 11.2]\nsize = [0.8, 0.8]\nfacing = \"up\" #! cannot be `up`"),
        ("rtp = 0.9", "rtp = 0.9\nsd = 1.2\nhit_rate = 60 #! 60% is 0.6"),
    ]);
    for more in [
        "[[walls]]\npoints = [[9.95, 2], [9.95, 5]]\nthickness = -0.05 #! too small",
        "[profiles.a]\nlikes = { slots = 1 } #! did you mean `slot`?",
        "[games.coin]\nkind = \"custom\"\nmin_bet = 1\nmax_bet = 9\n\
         outcomes = { heads = -1, tails = 1 } #! too small\nbets = { heads = { heads = 2 } }",
    ] {
        assert_marked_faults(&room(&[], more));
    }
}

#[test]
fn no_command_runs_or_writes_with_a_faulty_scenario() {
    let folder = Folder::with(ROOM.replace("min_bet", "minbet"));
    for command in ["run room.toml --out logs", "forecast room.toml", "odds room.toml wheel"] {
        let outcome = folder.run(command);
        outcome.assert_fails(2, "2 faults");
        assert_eq!(outcome.stdout, "");
    }
    assert_eq!(folder.list(""), ["room.toml"]);
}

#[test]
fn a_name_that_just_misses_is_shown_its_right_form() {
    let folder = Folder::with("");
    for command in ["forecast room", "play room"] {
        folder.run(command).assert_fails(2, "did you mean `room.toml`?");
    }
    folder.run("forecast resort").assert_fails(2, "`--example resort`");
}
