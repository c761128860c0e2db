//! Battleship's two boards in the terminal.

use super::{Picture, listed};
use ridotto_battleship::{Board, Event, Move, Placing, View, row_letter};
use ridotto_syntax::wording::quoted;
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) struct SeaChart;

impl Picture for SeaChart {
    fn draw(&self, view: &Value, _: &[Value]) -> Vec<String> {
        let view = View::deserialize(view).unwrap_or_default();
        let seat = view.seat.unwrap_or_default();
        let (Some(own), Some(other)) = (view.boards.get(seat), view.boards.get(1 - seat)) else {
            return Vec::new();
        };
        let mut lines = chart("Your ships", own, view.size);
        if !view.to_place.is_empty() {
            let ships = view.to_place.iter().map(|ship| format!("{} {}", ship.name, ship.length));
            lines.push(format!("To place: {}.", listed(&ships.collect::<Vec<_>>())));
            lines.push(format!(
                "Place the {}, as in `A1 right` or `A1 down`.",
                view.to_place[0].name
            ));
            return lines;
        }
        let width = lines.iter().map(String::len).max().unwrap_or_default();
        for (line, right) in lines.iter_mut().zip(chart("Your shots", other, view.size)) {
            *line = format!("{line:<width$}    {right}");
        }
        let afloat =
            view.fleet.iter().filter(|ship| other.ships.iter().all(|s| s.ship != ship.name));
        let afloat: Vec<_> = afloat.map(|ship| format!("{} {}", ship.name, ship.length)).collect();
        lines.push("  # ship   o miss   X hit   * sunk".to_owned());
        lines.push(format!("Still to sink: {}.", listed(&afloat)));
        lines.push("Shoot at a square, as in `B3`.".to_owned());
        lines
    }

    fn history(&self, view: &Value) -> Vec<String> {
        let view = View::deserialize(view).unwrap_or_default();
        let shooters = view.boards.iter().rev().enumerate();
        let account = |(seat, board): (usize, &Board)| {
            let shots = board.shots.iter().map(|shot| match shot.is_hit {
                true => format!("{} (hit)", shot.at),
                false => shot.at.clone(),
            });
            format!("Seat {seat} has shot at {}.", listed(&shots.collect::<Vec<_>>()))
        };
        shooters.filter(|(_, board)| !board.shots.is_empty()).map(account).collect()
    }

    fn tell(&self, event: &Value) -> Option<String> {
        Some(match Event::deserialize(event).ok()? {
            Event::Place { seat, ship, at, vertical } => {
                format!("Seat {seat} places the {ship} from {at} {}.", heading(vertical))
            }
            Event::Ready { seat } => format!("Seat {seat} is ready."),
            Event::Miss { seat, at } => format!("Seat {seat} shoots at {at}: a miss."),
            Event::Hit { seat, at } => format!("Seat {seat} shoots at {at}: a hit."),
            Event::Sunk { seat, ship, squares } => {
                format!("Seat {seat} sinks the {ship} ({}).", listed(&squares))
            }
        })
    }

    fn read(&self, entry: &str, view: &Value, _: &[Value]) -> Result<Value, String> {
        let view = View::deserialize(view).unwrap_or_default();
        let entry = entry.to_lowercase().replace(',', " ");
        let mut words: Vec<_> = entry.split_whitespace().collect();
        let Some(next) = view.to_place.first() else {
            let at = words.strip_prefix(&["shoot"]).unwrap_or(&words).concat();
            return Ok(json!(Move::Shoot(at.to_uppercase())));
        };
        let way = words.pop_if(|word| word.chars().all(char::is_alphabetic));
        let vertical = match way {
            Some("down" | "d" | "vertical" | "v") => true,
            Some("right" | "r" | "across" | "horizontal" | "h") | None => false,
            Some(other) => return Err(format!("{} is not `right` or `down`", quoted(other))),
        };
        let (ship, at) = match words[..] {
            [at] => (next.name.as_str(), at),
            [ship, at] | ["place", ship, at] => (ship, at),
            _ => return Err("give a square and a direction, as in `A1 down`".to_owned()),
        };
        Ok(json!(Move::Place(Placing { ship: ship.to_owned(), at: at.to_uppercase(), vertical })))
    }

    fn spell(&self, action: &Value) -> String {
        match Move::deserialize(action) {
            Ok(Move::Place(Placing { ship, at, vertical })) => {
                format!("{ship} {at} {}", heading(vertical))
            }
            Ok(Move::Shoot(at)) => at,
            Err(_) => action.to_string(),
        }
    }

    fn help(&self) -> &'static str {
        "Place the next ship with `A1 right` or `A1 down`, or put another's name first. \
         Shoot with a square, such as `B3`: the letter is the row."
    }
}

fn heading(is_vertical: bool) -> &'static str {
    if is_vertical { "down" } else { "right" }
}

/// A board's title, its column numbers and its rows.
fn chart(title: &str, board: &Board, size: u8) -> Vec<String> {
    let line = |label: char, cell: &dyn Fn(u8) -> String| {
        (1..=size).fold(format!("  {label}"), |line, column| format!("{line}{:>3}", cell(column)))
    };
    let rows = (0..size).map(row_letter).map(|letter| {
        line(letter, &|column| mark(board, &format!("{letter}{column}")).to_string())
    });
    [format!("  {title}"), line(' ', &|column| column.to_string())]
        .into_iter()
        .chain(rows)
        .collect()
}

fn mark(board: &Board, square: &str) -> char {
    let ship = board.ships.iter().find(|ship| ship.squares.iter().any(|at| at == square));
    match (ship, board.shots.iter().find(|shot| shot.at == square)) {
        (Some(ship), _) if ship.is_sunk => '*',
        (_, Some(shot)) if shot.is_hit => 'X',
        (_, Some(_)) => 'o',
        (Some(_), None) => '#',
        (None, None) => '.',
    }
}
