//! An arrival curve, or with `KEY: ` before it a trigger, a formula for winning or another notation.
#![no_main]

use ridotto_fuzz::{quote, show, try_rules};
use ridotto_syntax::expression::parse;

const RULES: &str = r#"
format = 1
name = "Fuzz"
seatings = [{ players = 2 }]
deck = { suits = ["cups", "coins"], ranks = ["2", "A"] }
deal.hand = 2
score.cards.A = 1
"#;

/// The keys of a scenario that take a notation, each with a sound value.
const KEYS: [(&str, &str); 6] = [
    ("start", "2027-01-08 18:00"),
    ("stay", "1h"),
    ("stake", "2%"),
    ("when", "always"),
    ("open", "fri"),
    ("arrivals", "1"),
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.split_once(": ") {
        Some(("wins", formula)) => {
            _ = try_rules(&format!("{RULES}match.wins = {}", quote(formula)), 5)
        }
        Some((key, value)) if KEYS.iter().any(|(known, _)| *known == key) => {
            in_scenario(key, value)
        }
        _ => as_curve(text),
    }
});

fn as_curve(text: &str) {
    let span = parse(text).map_or_else(|fault| fault.span, |expression| expression.span);
    assert!(text.get(span).is_some());
    match ridotto_model::weekly_arrivals(text) {
        Ok(rates) => assert!(rates.iter().step_by(97).all(|rate| (0.0..=f64::MAX).contains(rate))),
        Err(fault) => assert!(text.get(fault.span).is_some()),
    }
}

fn in_scenario(key: &str, value: &str) {
    let [start, stay, stake, when, open, arrivals] =
        KEYS.map(|(known, sound)| quote(if known == key { value } else { sound }));
    let text = format!(
        r#"
format = 1
time = {{ duration = "1h", start = {start} }}
floor.size = [3, 3]
doors = [{{ id = "door", at = [0, 2], arrivals = {arrivals} }}]
games.slot = {{ kind = "slot", rtp = 0.9, min_bet = 1, max_bet = 1 }}
units = [{{ id = "slot", game = "slot", at = [2, 0], open = [{open}] }}]
profiles.regular = {{ stay = {stay}, stake = {stake}, rules = [{{ to = "flat", when = {when} }}] }}
"#
    );
    if let Err(report) = ridotto_catalog::parse("casino.toml", &text).and_then(|it| it.check()) {
        show(report);
    }
}
