//! A card table in the terminal.

use super::{Picture, listed, seats};
use crate::cli::cards::naming;
use ridotto_syntax::wording::quoted;
use ridotto_tricks::{Event, Meld, Move, Play, Trick, View};
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) struct TrickTable;

impl Picture for TrickTable {
    fn draw(&self, view: &Value, legal: &[Value]) -> Vec<String> {
        let view = View::deserialize(view).unwrap_or_default();
        let mut lines = vec![format!("{}, deal {}. {}", view.name, view.deal, view.about)];
        let mut row = |label: &str, text: String| lines.push(format!("  {label:<11}{text}"));
        row("Ranks", view.ranks.join(" < "));
        row(
            "Trumps",
            match (&view.trump, &view.shown) {
                (Some(suit), Some(card)) => format!("{suit} ({card} was shown)"),
                (suit, _) => suit.as_deref().unwrap_or("none").to_owned(),
            },
        );
        row("Stock", view.stock.to_string());
        let score = |team: &Vec<usize>| {
            format!(
                "{}: {} ({} taken this deal{})",
                seats(team),
                view.scores[team[0]],
                view.deal_points[team[0]],
                divided(&view)
            )
        };
        for (index, team) in view.teams.iter().enumerate() {
            row(if index == 0 { "Scores" } else { "" }, score(team));
        }
        if let Some(trick) = view.tricks.last() {
            row("Last trick", finished(trick));
        }
        row("Table", if view.trick.is_empty() { "empty".to_owned() } else { plays(&view.trick) });
        row("Hand", view.hand.join(", "));
        let choices = choices(&view, legal);
        let numbered = (1..)
            .zip(&choices)
            .map(|(number, action)| format!("[{number}] {}", self.spell(action)));
        lines.push(request(&view, legal));
        lines.extend(
            numbered.collect::<Vec<_>>().chunks(4).map(|chunk| format!("  {}", chunk.join("   "))),
        );
        lines
    }

    fn history(&self, view: &Value) -> Vec<String> {
        let view = View::deserialize(view).unwrap_or_default();
        let deals = (1..)
            .zip(&view.deal_scores)
            .map(|(deal, scores)| format!("Deal {deal}, by seat: {}", listed(scores)));
        let tricks = (1..)
            .zip(&view.tricks)
            .map(|(number, trick)| format!("Trick {number}: {}", finished(trick)));
        deals.chain(view.melds.iter().map(announced)).chain(tricks).collect()
    }

    fn tell(&self, event: &Value) -> Option<String> {
        Some(match Event::deserialize(event).ok()? {
            Event::Deal { deal, dealer } => format!("Deal {deal}: seat {dealer} deals."),
            Event::Hand { seat, cards } => format!("Seat {seat} is dealt {}.", listed(&cards)),
            Event::Pass { seat, card } => format!("Seat {seat} passes {card}."),
            Event::Receive { seat, cards } => format!("Seat {seat} receives {}.", listed(&cards)),
            Event::Trump { suit, seat: Some(seat), .. } => {
                format!("Seat {seat} names {suit} as trumps.")
            }
            Event::Trump { suit, shown: Some(card), .. } => {
                format!("Trumps are {suit}: {card} is shown.")
            }
            Event::Trump { suit, .. } => format!("Trumps are {suit}."),
            Event::Meld(meld) => announced(&meld),
            Event::Play(Play { seat, card }) => format!("Seat {seat} plays {card}."),
            Event::Trick { winner, points } => {
                format!("Seat {winner} takes the trick, worth {points}.")
            }
            Event::Draw(Play { seat, card }) => format!("Seat {seat} draws {card}."),
            Event::Score { deal, deal_scores, scores, sweep } => {
                let sweep = if sweep.is_empty() {
                    String::new()
                } else {
                    format!(" It is swept by {}.", seats(&sweep))
                };
                format!(
                    "Deal {deal} is over.{sweep} Its scores by seat: {}. Totals: {}.",
                    listed(&deal_scores),
                    listed(&scores)
                )
            }
        })
    }

    fn read(&self, entry: &str, view: &Value, legal: &[Value]) -> Result<Value, String> {
        let view = View::deserialize(view).unwrap_or_default();
        if let Ok(number) = entry.parse::<usize>() {
            let chosen = choices(&view, legal).get(number.wrapping_sub(1)).cloned();
            return chosen.ok_or_else(|| {
                format!("there is no choice {number}: they run from 1 to {}", legal.len())
            });
        }
        let entry = entry.to_lowercase();
        let mut words: Vec<_> = entry.split_whitespace().filter(|&word| word != "of").collect();
        if words.len() > 1 && ["play", "pass", "trump"].contains(&words[0]) {
            words.remove(0);
        }
        let card = || {
            let card = naming::card(&words, &view.ranks, &view.suits);
            card.ok_or_else(|| {
                format!(
                    "{} is not a card: give a number from the list, or a rank and a suit",
                    quoted(&entry)
                )
            })
        };
        Ok(json!(match first_move(legal) {
            Some(Move::Trump(_)) => {
                let unknown = || {
                    format!(
                        "{} is not a suit: give a number from the list, or a suit",
                        quoted(&entry)
                    )
                };
                Move::Trump(
                    naming::complete(&words.join(" "), &view.suits).ok_or_else(unknown)?.to_owned(),
                )
            }
            Some(Move::Pass(_)) => Move::Pass(card()?),
            _ => Move::Play(card()?),
        }))
    }

    fn spell(&self, action: &Value) -> String {
        match Move::deserialize(action) {
            Ok(Move::Play(name) | Move::Pass(name) | Move::Trump(name)) => name,
            Err(_) => action.to_string(),
        }
    }

    fn help(&self) -> &'static str {
        "Give a number from the list, or a name. `Q of spades` can be as short as `qs`."
    }
}

fn first_move(legal: &[Value]) -> Option<Move> {
    Move::deserialize(legal.first()?).ok()
}

/// The legal moves in the order of the hand.
fn choices(view: &View, legal: &[Value]) -> Vec<Value> {
    let mut choices = legal.to_vec();
    choices.sort_by_cached_key(|action| {
        view.hand.iter().position(|card| *card == TrickTable.spell(action))
    });
    choices
}

fn request(view: &View, legal: &[Value]) -> String {
    match (first_move(legal), &view.pass) {
        (Some(Move::Trump(_)), _) => "Name trumps:".to_owned(),
        (Some(Move::Pass(_)), Some(pass)) => {
            let to = (view.seat.unwrap_or_default() + pass.to) % view.hand_sizes.len();
            format!("Pass card {} of {} to seat {to}:", pass.given.len() + 1, pass.cards)
        }
        _ => "Play a card:".to_owned(),
    }
}

fn divided(view: &View) -> String {
    if view.divide_by > 1 {
        format!(", to be divided by {}", view.divide_by)
    } else {
        String::new()
    }
}

fn plays(plays: &[Play]) -> String {
    listed(
        &plays.iter().map(|play| format!("{} (seat {})", play.card, play.seat)).collect::<Vec<_>>(),
    )
}

fn finished(trick: &Trick) -> String {
    format!("{}; to seat {}, worth {}", plays(&trick.plays), trick.winner, trick.points)
}

fn announced(Meld { seat, cards, points }: &Meld) -> String {
    format!("Seat {seat} announces {}, worth {points}.", listed(cards))
}
