//! What the targets ask of whatever a parser accepts, and of whatever it refuses.

use ridotto_catalog::games;
use ridotto_chance::Key;
use ridotto_syntax::Report;
use ridotto_tricks::Table;
use ridotto_turns::{AnyGame, Bot, Input, Match};
use std::sync::Arc;

/// A refusal must name a fault, and must not be able to command the terminal that shows it.
pub fn show(report: impl Into<Report>) {
    let report = report.into();
    assert!(!report.diagnostics().is_empty());
    assert!(report.diagnostics().iter().all(|fault| !fault.cause.is_empty()));
    let text = report.to_string();
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
}

/// Text as a TOML string. JSON's escapes are TOML's too.
pub fn quote(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Checks a rule file, and says whether it passed. If so, each seating must be playable.
pub fn try_rules(text: &str, inputs: usize) -> bool {
    let checked = games::parse("rules.toml", text).and_then(|draft| draft.check());
    let Ok(rules) = checked.map_err(show) else { return false };
    for table in Table::all(&rules) {
        play_on(&mut *Arc::new(table).begin(None, 0), inputs);
    }
    true
}

/// Gives a match so many more inputs. Until it is over, a bot must find a move that it accepts.
pub fn play_on(table: &mut dyn Match, inputs: usize) {
    let mut luck = Key::new(1).stream();
    let bots = [Bot::Random, Bot::Greedy, Bot::Random, Bot::Random, Bot::Search(Some(2))];
    for bot in bots.into_iter().cycle().take(inputs) {
        if table.result().is_some() {
            break;
        }
        let input = if table.awaits_deal() {
            Input::Deal { deal: table.shuffle(&mut |bound| luck.below(bound)) }
        } else {
            let seat = *table.to_act().first().expect("somebody is due");
            let action = table.choose(seat, bot, &mut luck).expect("the bot has a move");
            Input::Move { seat, action }
        };
        table.apply(&input, 0).expect("the game takes its own move");
    }
    table.standings();
}
