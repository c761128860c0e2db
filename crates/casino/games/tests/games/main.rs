//! The games as a caller sees them, held to published figures, closed forms and their own play.

mod blackjack;
mod card_room;
mod faults;
mod odds;
mod play;
mod properties;
mod schemas;
mod spots;

use ridotto_chance::Key;
use ridotto_games::{Bet, Cents, HouseGame, Kind, RuleFault, Rules, Wager};
use ridotto_syntax::{Document, Faults, conform, toml_schema};
use serde_json::{Value, json};
use std::sync::Arc;

/// The kinds at which the house is the bank.
const BANKED: [Kind; 5] =
    [Kind::Slot, Kind::Blackjack, Kind::Roulette, Kind::Baccarat, Kind::Custom];

/// The keys as a scenario reads them: held to their schema first.
fn rules(kind: Kind, keys: Value) -> Result<Rules, Vec<RuleFault>> {
    let schema = toml_schema(|generator| kind.rules_schema(generator));
    let (mut root, mut faults) = (json!({ "game": keys }), Faults::default());
    conform(
        &mut root,
        &json!({ "type": "object", "properties": { "game": schema } }),
        |_, _| Ok(()),
        &mut faults,
    );
    if !faults.is_empty() {
        let report = Document::from_values("", json!({ "game": keys })).report(faults);
        let fault = |fault: &ridotto_syntax::Diagnostic| RuleFault {
            key: fault.steps[1..].to_vec(),
            cause: fault.cause.clone(),
            remedy: fault.remedy.clone(),
        };
        return Err(report.diagnostics().iter().map(fault).collect());
    }
    root["game"]["kind"] = kind.name().into();
    Ok(serde_json::from_value(root["game"].take()).unwrap())
}

fn build(kind: Kind, keys: Value) -> Result<Arc<dyn HouseGame>, Vec<RuleFault>> {
    rules(kind, keys)?.build(None)
}

fn game(kind: Kind, keys: Value) -> Arc<dyn HouseGame> {
    build(kind, keys).unwrap()
}

fn bet(game: &dyn HouseGame, name: &str) -> Bet {
    Bet(game.bets().iter().position(|bet| bet == name).unwrap() as u16)
}

fn wager(bet: Bet, stake: i64, spare: i64) -> Wager {
    Wager::new(bet, Cents(stake), Cents(spare))
}

#[track_caller]
fn assert_near(value: f64, truth: f64, tolerance: f64) {
    assert!((value - truth).abs() <= tolerance, "{value} is not within {tolerance} of {truth}");
}

/// The house's win in cents from a whole table in one round, as played.
struct Played {
    mean: f64,
    sd: f64,
    standard_error: f64,
}

fn play(game: &dyn HouseGame, wagers: &[Wager], rounds: u32) -> Played {
    let (mut table, mut wagers, mut stream) =
        (game.open_table(), wagers.to_vec(), Key::new(1).stream());
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in 0..rounds {
        table.play(&mut wagers, &mut stream);
        let win = -wagers.iter().map(|wager| wager.net).sum::<Cents>().0 as f64;
        (sum, squares) = (sum + win, squares + win * win);
    }
    let rounds = f64::from(rounds);
    let mean = sum / rounds;
    let sd = (squares / rounds - mean * mean).sqrt();
    Played { mean, sd, standard_error: sd / rounds.sqrt() }
}

#[track_caller]
fn assert_wins_its_theo(game: &dyn HouseGame, wagers: &[Wager], rounds: u32) -> Played {
    let played = play(game, wagers, rounds);
    let theo = wagers.iter().map(|wager| game.theo(wager, wagers.len())).sum();
    assert_near(played.mean, theo, 4.0 * played.standard_error);
    played
}

fn three_sevens() -> Value {
    json!({
        "reels": [
            { "seven": 2, "bar": 6, "bell": 8, "cherry": 4, "blank": 20 },
            { "seven": 2, "bar": 6, "bell": 8, "cherry": 4, "blank": 20 },
            { "seven": 1, "bar": 6, "bell": 9, "cherry": 4, "blank": 20 },
        ],
        "pays": [
            { "line": ["seven", "seven", "seven"], "pays": 1000 },
            { "line": ["bar", "bar", "bar"], "pays": 50 },
            { "line": ["cherry", "cherry", "cherry"], "pays": 40 },
            { "line": ["bell", "bell", "bell"], "pays": 20 },
            { "line": ["seven|bar", "seven|bar", "seven|bar"], "pays": 15 },
            { "line": ["cherry", "cherry", "*"], "pays": 10 },
            { "line": ["cherry", "*", "*"], "pays": 4 },
        ],
    })
}

fn money_wheel() -> Value {
    json!({
        "outcomes": { "one": 24, "two": 15, "five": 7, "ten": 4, "twenty": 2, "joker": 2 },
        "bets": {
            "one": { "one": 2 },
            "five": { "five": 6 },
            "spread": { "one": 0.1, "two": 1.15, "ten": 7.75 },
        },
    })
}

/// Rules for each kind, with payouts that need rounding.
fn sample(kind: Kind) -> Value {
    match kind {
        Kind::Slot => json!({ "rtp": 0.905, "sd": 5, "hit_rate": 0.3 }),
        Kind::Blackjack => json!({ "decks": 1, "blackjack_pays": "6:5", "surrender": true }),
        Kind::Roulette => json!({ "zeros": 2, "la_partage": true }),
        Kind::Baccarat => json!({ "decks": 1, "tie_pays": 8.5 }),
        Kind::OtherTable => json!({ "edge": 0.0522, "sd": 2.24 }),
        Kind::Custom => money_wheel(),
        Kind::Craps | Kind::ThreeCardPoker | Kind::VideoPoker => json!({}),
        Kind::CardRoom => unreachable!("it is not among the banked games"),
    }
}
