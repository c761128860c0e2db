//! The bots behind a pipe, for the benchmarks that measure their strength.
//!
//! Each line of input is one JSON request. `choose` and `play_out` are answered, each on one line.

use ridotto_chance::Key;
use ridotto_rules::Draft;
use ridotto_syntax::Document;
use ridotto_tricks::Table;
use ridotto_turns::{AnyGame, Bot, Input, Match, Seat, seeded_deal};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    /// A new match by the text of a rule file, with its first deal if that is given.
    Begin {
        rules: String,
        players: usize,
        deal: Option<Value>,
    },
    Make {
        seat: Seat,
        action: Value,
    },
    /// The move of `search`, which is not yet made.
    Choose {
        seat: Seat,
        seed: u64,
    },
    /// The standings once these bots have finished the match, or so many deals of it.
    PlayOut {
        bots: Vec<String>,
        seed: u64,
        deals: Option<usize>,
    },
}

fn open(rules: &str, players: usize) -> Fallible<Arc<Table>> {
    let rules = Draft::new(Document::parse("rules", rules)?).check()?;
    Ok(Arc::new(Table::seated(&rules, Some(players), None).map_err(|fault| format!("{fault:?}"))?))
}

fn play_out(game: &mut dyn Match, bots: &[Bot], seed: u64, deals: Option<usize>) -> Fallible<()> {
    for number in 0..deals.unwrap_or(usize::MAX) {
        if !game.awaits_deal() {
            break;
        }
        let mut dice = seeded_deal(seed, number);
        game.apply(&Input::Deal { deal: game.shuffle(&mut |bound| dice.below(bound)) }, 0)?;
        let dealt_at = game.version();
        while let Some(&seat) = game.to_act().first() {
            // A move's luck is the same in every seating, so that less of a difference is luck.
            let luck =
                Key::new(seed).name("bots").number(number as u64).number(game.version() - dealt_at);
            let action = game.choose(seat, bots[seat], &mut luck.stream()).ok_or("no move")?;
            game.apply(&Input::Move { seat, action }, 0)?;
        }
    }
    Ok(())
}

fn main() -> Fallible<()> {
    // A table keeps what its bots have learned about bidding, as it does in a server.
    let mut tables = HashMap::new();
    let mut current: Option<Box<dyn Match>> = None;
    for line in std::io::stdin().lines() {
        match (serde_json::from_str(&line?)?, &mut current) {
            (Request::Begin { rules, players, deal }, _) => {
                let key = (rules, players);
                if !tables.contains_key(&key) {
                    tables.insert(key.clone(), open(&key.0, players)?);
                }
                let game = current.insert(tables[&key].begin(None, 0));
                if let Some(deal) = deal {
                    game.apply(&Input::Deal { deal }, 0)?;
                }
            }
            (Request::Make { seat, action }, Some(game)) => {
                game.apply(&Input::Move { seat, action }, 0)?;
            }
            (Request::Choose { seat, seed }, Some(game)) => {
                let action = game.choose(seat, Bot::Search(None), &mut Key::new(seed).stream());
                println!("{}", action.ok_or("that seat is not due")?);
            }
            (Request::PlayOut { bots, seed, deals }, Some(game)) => {
                let bots: Vec<Bot> = bots.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
                play_out(&mut **game, &bots, seed, deals)?;
                println!("{}", json!(game.standings()));
            }
            (_, None) => return Err("no match has begun".into()),
        }
    }
    Ok(())
}
