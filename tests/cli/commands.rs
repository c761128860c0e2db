//! What each command prints, and its exit status.

use crate::support::{Folder, Outcome, ROOM, number, room};
use serde_json::{Value, json};

const EXAMPLES: [&str; 3] = ["corner-room", "resort", "textbook"];

#[test]
fn new_writes_each_example_with_comments_and_without_faults() {
    let folder = Folder::with(ROOM);
    for example in EXAMPLES {
        folder.json(&format!("new plans/{example}.toml --example {example}"));
        assert!(folder.read(&format!("plans/{example}.toml")).starts_with('#'));
        let checked = folder.json(&format!("check plans/{example}.toml"));
        assert_eq!(checked["faults"], json!([]));
        assert_eq!(checked, folder.json(&format!("check --example {example}")));
    }
    assert!(folder.run("new mine.toml").stdout.contains("ridotto forecast mine.toml"));
    assert_eq!(folder.read("mine.toml"), folder.read("plans/corner-room.toml"));
}

#[test]
fn new_never_overwrites() {
    let folder = Folder::with(ROOM);
    folder.run("new room.toml").assert_fails(2, "already exists");
    assert_eq!(folder.read("room.toml"), ROOM);
    assert_eq!(folder.list(""), ["room.toml"]);
}

#[test]
fn bad_usage_exits_with_2_and_says_what_is_wrong() {
    let folder = Folder::with(ROOM);
    for (arguments, words) in [
        ("serve missing.toml --no-open", "cannot be read"),
        ("forcast room.toml", "forecast"),
        ("check", "FILE"),
        ("check room.toml --example resort", "--example"),
        ("check --example resrot", "did you mean `resort`?"),
        ("new other.toml --example resrot", "did you mean `resort`?"),
        ("forecast room.toml --runs 0", "--runs"),
        ("forecast room.toml --threads 0", "--threads"),
        ("run room.toml --seed x", "--seed"),
        ("run room.toml --log bets", "--out"),
        ("run room.toml --out logs --log moods", "paths"),
        ("odds room.toml whel", "did you mean `wheel`?"),
        ("odds room.toml wheel --bet strait", "did you mean `straight`?"),
        ("odds room.toml wheel --skill basic", "use --bet"),
        ("odds room.toml wheel --rounds 0", "--rounds"),
    ] {
        folder.run(arguments).assert_fails(2, words);
    }
    assert_eq!(folder.list(""), ["room.toml"]);
}

#[test]
fn odds_gives_the_edge_of_the_bet_or_skill_asked_for() {
    let folder =
        Folder::with(room(&[], "[games.punto]\nkind = \"baccarat\"\nmin_bet = 5\nmax_bet = 9"));
    let edge = |arguments| number(&folder.json(&format!("odds {arguments}"))["edge"]);
    for (arguments, expected) in [
        ("room.toml wheel", 1.0 / 37.0),
        ("room.toml wheel --set games.wheel.la_partage=true", 1.0 / 74.0),
        ("room.toml wheel --set games.wheel.la_partage=true --bet straight", 1.0 / 37.0),
        ("room.toml penny", 0.1),
        ("room.toml punto", 0.010_579),
        ("room.toml punto --bet tie", 0.143_596),
        ("--example corner-room three-sevens", 2_900.0 / 64_000.0),
    ] {
        assert!((edge(arguments) - expected).abs() < 1e-6, "{arguments}");
    }
    let basic = edge("--example corner-room twenty-one");
    assert!(edge("--example corner-room twenty-one --skill mimic-dealer") > basic + 0.04);
    assert!(folder.run("odds room.toml wheel").stdout.contains("2.7027%"));
}

#[test]
fn odds_with_rounds_plays_them_alike_on_any_number_of_threads() {
    let folder = Folder::with(ROOM);
    let on = |threads| {
        folder.json(&format!("odds room.toml wheel --rounds 1000000 --threads {threads}"))
    };
    let played = on(1);
    assert_eq!(played, on(2));
    let [rounds, edge, error, sd] =
        ["rounds", "edge", "standard_error", "sd"].map(|key| number(&played["simulated"][key]));
    assert_eq!(rounds, 1e6);
    assert!((sd - 1.0).abs() < 0.001 && (error - 0.001).abs() < 1e-5);
    assert!((edge - 1.0 / 37.0).abs() < 4.0 * error);
}

#[test]
fn a_runs_games_add_up_to_its_totals() {
    let run = Folder::with(ROOM).json("run room.toml");
    for key in ["bets", "handle", "drop", "win", "theo", "profit"] {
        let games = number(&run["by_game"]["wheel"][key]) + number(&run["by_game"]["penny"][key]);
        assert!((games - number(&run["totals"][key])).abs() < 0.011, "{key}");
    }
    assert!(run["totals"]["arrivals"].as_u64() > Some(0));
    assert!(run["work"]["walker_steps"].as_u64() > Some(0));
    assert_eq!(run["by_game"]["wheel"].get("arrivals"), None);
}

fn assert_is_an_estimate(estimate: &Value) {
    let [mean, p5, p50, p95, chance] =
        ["mean", "p5", "p50", "p95", "chance_of_loss"].map(|key| number(&estimate[key]));
    assert!(number(&estimate["ci95"][0]) < mean && mean < number(&estimate["ci95"][1]));
    assert!(p5 < p50 && p50 < p95 && (0.0..=1.0).contains(&chance), "{estimate}");
}

#[test]
fn a_forecast_is_from_seed_1_with_an_estimate_of_each_figure() {
    let forecast = Folder::with(ROOM).json("forecast room.toml");
    // Thirty visitors a run come to 10,000 at the second doubling.
    assert_eq!((&forecast["seed"], &forecast["runs"]), (&json!(1), &json!(400)));
    ["win", "theo", "profit"].iter().for_each(|key| assert_is_an_estimate(&forecast[key]));
    for key in ["win", "theo", "handle", "drop"] {
        assert_is_an_estimate(&forecast["by_game"]["wheel"][key]);
        assert_is_an_estimate(&forecast["by_game"]["penny"][key]);
    }
}

#[test]
fn run_k_is_that_run_of_the_seeds_forecast() {
    let folder = Folder::with(ROOM);
    let win = |run| number(&folder.json(&format!("run room.toml --seed 7 {run}"))["totals"]["win"]);
    let mean = ["", "--run 1", "--run 2"].map(win).iter().sum::<f64>() / 3.0;
    let forecast = folder.json("forecast room.toml --seed 7 --runs 3");
    assert!((number(&forecast["win"]["mean"]) - mean).abs() < 0.006);
}

#[test]
fn output_depends_on_the_seed_and_not_on_threads_or_the_clock() {
    let folder = Folder::with(ROOM);
    let print = |flags: String| folder.run(&format!("forecast room.toml --runs 4 {flags}")).stdout;
    for form in ["", "--json"] {
        assert_eq!(
            print(format!("{form} --threads 1")),
            print(format!("{form} --threads 2 --scalar"))
        );
    }
    let win = |seed| folder.json(&format!("run room.toml --seed {seed}"))["totals"]["win"].take();
    assert_ne!(win(1), win(u64::MAX));
}

#[test]
fn a_forecast_answers_the_manager_before_it_goes_into_detail() {
    let Outcome { stdout, stderr, .. } = Folder::with(ROOM).run("forecast room.toml --runs 2");
    let headings = [
        "Expected",
        "Likely range",
        "Chance of a loss",
        "\nWin",
        "\nProfit",
        "\nGame",
        "\nHour",
        "\nProfile",
        "\nLost demand",
        "\nSeed 1",
    ];
    assert!(headings.map(|heading| stdout.find(heading).expect(heading)).is_sorted(), "{stdout}");
    assert_eq!(stderr, "", "there is no progress bar without a terminal");
}

#[test]
fn users_text_cannot_drive_the_terminal() {
    const NASTY: &str = r"\u001b[2J\u009b2J\u0007";
    let good = ROOM.replace("\"Room\"", &format!("\"{NASTY}\"\ncurrency = \"\\u001b[2J\""));
    let good = good.replace("games.wheel", &format!("games.\"{NASTY}\""));
    let good = good.replace("game = \"wheel\"", &format!("game = \"{NASTY}\""));
    let good = good + &format!("[profiles.\"{NASTY}\"]\n");
    let bad = format!(
        "{good}\"{NASTY}\" = \"\u{9b}2J\"\n[games.coin]\nkind = \"custom\"\nmin_bet = 1\n\
         max_bet = 9\noutcomes = {{ \"{NASTY}\" = 1 }}\nbets = {{ b = {{ \"other{NASTY}\" = 2 }} }}"
    );
    for (scenario, status) in [(good, 0), (bad, 2), ("\u{1b}[2J = \u{7}".to_owned(), 2)] {
        let folder = Folder::with(scenario);
        for command in ["check", "run", "run --json", "forecast --runs 2"] {
            let outcome = folder.run(&format!("{command} room.toml"));
            assert_eq!(outcome.status, Some(status), "{outcome:?}");
            let text = outcome.stdout + &outcome.stderr;
            assert!(
                !text.contains(|letter: char| letter.is_control() && letter != '\n'),
                "{text:?}"
            );
        }
    }
}
