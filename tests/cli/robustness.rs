//! Nothing panics or hangs, whatever the file holds.

use crate::schema::parts;
use crate::support::{Folder, ROOM, room};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ridotto::Scenario;
use serde_json::Value;

const FILES: [&str; 3] = [
    ROOM,
    include_str!("../../examples/corner-room.toml"),
    include_str!("../../examples/textbook.toml"),
];

const ODD_VALUES: &str = r#"0 -1 1 2 0.001 0.5 19.999 1e9 1e308 -0.0 nan inf 9223372036854775808 true
    "" "é" "0s" "100%" "slot" "custom" "wheel" "east" "24:00-24:00" 2027-01-08 [] [[]] [{}] [0,0]
    [1,2,3] [0.001,0.001] [[1,1],[1,1]] {} {a=1} {min=1,max=1} {count=1,step=[0,0]}"#;

#[derive(Clone, Debug)]
enum Mutation {
    Value(&'static str),
    Drop,
    Move(Index),
    Insert(Index, char),
}

fn mutation() -> impl Strategy<Value = (Index, Mutation)> {
    let letters = select("[]{}\"'=,.#-09é\n".chars().collect::<Vec<_>>());
    let mutation = prop_oneof![
        5 => select(ODD_VALUES.split_whitespace().collect::<Vec<_>>()).prop_map(Mutation::Value),
        2 => Just(Mutation::Drop),
        1 => any::<Index>().prop_map(Mutation::Move),
        2 => (any::<Index>(), letters).prop_map(|(at, letter)| Mutation::Insert(at, letter)),
    ];
    (any::<Index>(), mutation)
}

fn mutate(file: &str, mutations: Vec<(Index, Mutation)>) -> String {
    let has_content = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let mut lines: Vec<String> = file.lines().filter(has_content).map(str::to_owned).collect();
    for (line, mutation) in mutations {
        let line = line.index(lines.len());
        let mut text = lines.remove(line);
        match mutation {
            Mutation::Drop => {}
            Mutation::Move(to) => lines.insert(to.index(lines.len()), text),
            Mutation::Value(value) => {
                lines.insert(line, format!("{} = {value}", text.split('=').next().unwrap()));
            }
            Mutation::Insert(at, letter) => {
                let places: Vec<usize> = text.char_indices().map(|(place, _)| place).collect();
                text.insert(*at.get(&places), letter);
                lines.insert(line, text);
            }
        }
    }
    lines.join("\n")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_file_either_runs_or_gets_faults_with_lines_and_remedies(
        text in (select(&FILES[..]), prop::collection::vec(mutation(), 1..4))
            .prop_map(|(file, mutations)| mutate(file, mutations))
    ) {
        match Scenario::parse(&text) {
            Ok(scenario) => {
                let mut run = scenario.run(1, 0);
                let steps = (0..600).take_while(|_| run.step(|_, _| {})).count();
                prop_assert!(steps > 0);
            }
            Err(error) => {
                prop_assert!(!error.faults().is_empty() && error.to_string().contains("help:"));
                for fault in error.faults() {
                    prop_assert!((Some(1)..=Some(text.lines().count())).contains(&fault.line));
                    // That remedy marks a fault that only the deserialiser caught, in its jargon.
                    prop_assert!(fault.remedy != "correct it", "{error}");
                }
            }
        }
    }
}

/// An override for each end of the range of each number that has a key of its own.
fn extremes(key: &str, schema: &Value) -> Vec<String> {
    let single = parts(key.to_owned(), schema).into_iter().filter(|(key, _)| !key.contains('*'));
    let ends =
        single.flat_map(|(key, part)| ["minimum", "maximum"].map(|end| (key.clone(), &part[end])));
    ends.filter(|(_, end)| end.is_number()).map(|(key, end)| format!("{key}={end}")).collect()
}

/// Runs with each override. Some conflict with another key, but most must be accepted.
#[track_caller]
fn assert_all_survive(scenario: &str, overrides: &[String]) {
    let folder = Folder::with(scenario.replace("\"1h\"", "\"4m\"").replace("= 30", "= 200"));
    let is_accepted = |text: &&String| {
        let outcome = folder.run(&format!("run room.toml --set {text}"));
        let has_non_number = ["NaN", "inf"].iter().any(|word| outcome.stdout.contains(word));
        assert!(matches!(outcome.status, Some(0 | 2)) && !has_non_number, "{text}: {outcome:#?}");
        outcome.status == Some(0)
    };
    let (accepted, refused): (Vec<_>, Vec<_>) = overrides.iter().partition(is_accepted);
    assert!(accepted.len() > refused.len(), "{refused:?}");
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn every_number_in_a_game_may_be_at_either_end_of_its_range() {
    let schema = Folder::with(ROOM).json("schema");
    for form in schema["properties"]["games"]["additionalProperties"]["anyOf"].as_array().unwrap() {
        let kind = form["title"].as_str().unwrap();
        let own = match kind {
            "slot" => "rtp = 0.9",
            "custom" => "outcomes = { a = 1, b = 1 }\nbets = { a = { a = 1.9 } }",
            "other-table" => "edge = 0.03",
            "card-room" => "rules = \"briscola\"",
            _ => "",
        };
        let profile = format!("[profiles.fan]\nlikes = {{ {kind} = 1 }}\nstake = 10");
        let scenario = room(&[("\"roulette\"", &format!("\"{kind}\"\n{own}"))], &profile);
        assert_all_survive(&scenario, &extremes("games.wheel", form));
    }
}

#[test]
fn every_other_number_may_be_at_either_end_of_its_range() {
    let schema = Folder::with(ROOM).json("schema");
    let tables = &schema["properties"];
    let whole_values = "time.duration=0.001s time.start=1000-01-01 time.start=9999-12-31T23:59 \
        floor.size=[2000,125] units.wheel.size=[0.001,0.001] units.wheel.open=[] \
        profiles.fan.stay=0s profiles.fan.stay=365000d profiles.fan.patience=0s \
        profiles.fan.stay={median=\"0.001s\",p90=\"365000d\"} profiles.fan.stake=100% \
        profiles.fan.bankroll={median=0.01,p90=1e12} profiles.fan.bankroll={min=0.01,max=1e12}";
    let overrides = [
        extremes("movement", &tables["movement"]),
        extremes("moods", &tables["moods"]),
        extremes("doors.main", &tables["doors"]["items"]),
        extremes("walls.screen", &tables["walls"]["items"]),
        extremes("units.bank", &tables["units"]["items"]),
        extremes("profiles.fan", &tables["profiles"]["additionalProperties"]),
        whole_values.split(' ').map(str::to_owned).collect(),
    ];
    let more = "[profiles.fan]\n[[walls]]\nid = \"screen\"\npoints = [[6, 5], [6, 9]]";
    assert_all_survive(&room(&[], more), &overrides.concat());
}

#[test]
fn the_richest_customers_at_the_highest_stakes_overflow_nothing() {
    let profile = "[profiles.whale]\nbankroll = 1e12\nstake = \"100%\"\ntake_profit = 1e15\n\
                   stop_loss = 0\nlikes = { custom = 1 }\nstrategy = \"martingale\"";
    let game = "\"custom\"\noutcomes = { a = 1 }\nbets = { a = { a = 1e6 } }\n\
                pace = { base = 0.01, per_player = 0 }";
    let scenario = room(&[("\"roulette\"", game), ("= 500", "= 1e8"), ("1h", "10m")], profile);
    let run = Folder::with(scenario).json("run room.toml");
    assert!(run["totals"]["win"].as_f64().unwrap() < 0.0);
}
