//! Every behaviour key moves some figure the way that its help text says.

mod measures;
mod moods;
mod movement;
mod profile;

use crate::support::{Record, Sample, Setup, json};
use std::collections::BTreeSet;

const RUNS: u64 = 8;

/// One key, and what must happen when it goes from one value to another.
struct Case {
    key: &'static str,
    /// The words of its help text that this holds it to.
    says: &'static str,
    setup: fn() -> Setup,
    values: [&'static str; 2],
    effect: Effect,
}

enum Effect {
    Raises(Measure),
    Lowers(Measure),
}

type Measure = fn(&Record) -> f64;

impl Case {
    /// Runs both values on the same seeds, and describes the change unless it is clearly as promised.
    fn failure(&self, table: &str) -> Option<String> {
        let key = format!("{table}.{}", self.key);
        let (measure, sign) = match self.effect {
            Effect::Raises(measure) => (measure, 1.0),
            Effect::Lowers(measure) => (measure, -1.0),
        };
        let [before, after] = self.values.map(|value| {
            let scenario = (self.setup)().set(&key, value).build();
            (0..RUNS).map(|run| measure(&Record::of(&scenario, run))).collect::<Vec<_>>()
        });
        let gains: Sample = before.iter().zip(&after).map(|(a, b)| sign * (b - a)).collect();
        let is_clear = gains.mean() > gains.margin();
        (!is_clear)
            .then(|| format!("{key} says {:?}, but {before:.3?} became {after:.3?}", self.says))
    }
}

fn assert_all_hold(table: &str, cases: &[Case]) {
    let failures: Vec<_> = cases.iter().filter_map(|case| case.failure(table)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_movement_key_does_what_its_help_says() {
    assert_all_hold("movement", movement::CASES);
}

#[test]
fn every_mood_key_does_what_its_help_says() {
    assert_all_hold("moods", moods::CASES);
}

#[test]
fn every_profile_key_does_what_its_help_says() {
    assert_all_hold("profiles.guest", profile::CASES);
}

#[test]
fn every_behaviour_key_in_the_schema_has_a_case_that_quotes_its_help() {
    let tables = &json(&["schema"])["properties"];
    for (table, cases) in [
        (&tables["movement"], movement::CASES),
        (&tables["moods"], moods::CASES),
        (&tables["profiles"]["additionalProperties"], profile::CASES),
    ] {
        let keys = table["properties"].as_object().unwrap();
        let covered: BTreeSet<_> = cases.iter().map(|case| case.key).collect();
        assert_eq!(covered, keys.keys().map(String::as_str).collect(), "give each key a case");
        for Case { key, says, .. } in cases {
            let help = keys[*key]["description"].as_str().unwrap();
            assert!(help.contains(says), "the help for {key} no longer says {says:?}: {help}");
        }
    }
}
