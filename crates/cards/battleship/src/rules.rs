//! The board and the fleet, from a match's options.

use crate::grid::{Area, Berth, MOST_SIZE, Square};
use crate::{Move, Placing, Ship};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_turns::Seat;
use serde_json::{Map, Value};
use std::cmp::Reverse;

const SIZE: &str = "size";
const FLEET: &str = "fleet";
const USUAL_SIZE: u8 = 10;
const USUAL_FLEET: [(&str, u8); 5] =
    [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)];
const LEAST_SIZE: u8 = 4;
const MOST_SHIPS: usize = 10;
const LONGEST_NAME: usize = 20;

pub(crate) fn opponent(seat: Seat) -> Seat {
    1 - seat
}

/// Battleship on one board with one fleet.
#[derive(Debug)]
pub struct Battleship {
    pub(crate) size: u8,
    /// The longest first, and then by name, so that the order of the options' keys is of no account.
    pub(crate) fleet: Vec<Ship>,
    /// By ship, its berths on an empty board.
    pub(crate) berths: Vec<Vec<Berth>>,
}

impl Battleship {
    /// What commands and records call the game.
    pub const NAME: &str = "battleship";

    /// No match has more moves and timeouts than this. Two timeouts may come before each move.
    pub fn most_inputs(&self) -> u64 {
        let moves_of_a_seat = self.fleet.len() as u64 + u64::from(self.size).pow(2);
        2 * 3 * moves_of_a_seat
    }

    /// The game with these options. Any that are left out are the usual ones.
    pub fn new(options: &Map<String, Value>) -> Result<Self, Diagnostic> {
        if let Some(key) = options.keys().find(|key| *key != SIZE && *key != FLEET) {
            let cause = format!("there is no option named {}", quoted(key));
            return Err(fault(cause, suggest(key, [SIZE, FLEET])));
        }
        let size = options.get(SIZE).map_or(Ok(USUAL_SIZE), read_size)?;
        let mut fleet =
            options.get(FLEET).map_or(Ok(usual_fleet()), |ships| read_fleet(ships, size))?;
        let covered: u32 = fleet.iter().map(|ship| u32::from(ship.length)).sum();
        let most = u32::from(size).pow(2) / 2;
        if covered > most {
            return Err(fault(
                format!("the fleet covers {covered} squares, over half of a {size} × {size} board"),
                format!("give a larger `size`, or a `fleet` of at most {most} squares"),
            ));
        }
        fleet.sort_by_key(|ship| (Reverse(ship.length), ship.name.clone()));
        let berths = fleet.iter().map(|ship| Berth::all(ship.length, size)).collect();
        Ok(Self { size, fleet, berths })
    }

    /// Its options in full, for a record.
    pub fn options(&self) -> Map<String, Value> {
        let fleet = self.fleet.iter().map(|ship| (ship.name.as_str(), ship.length)).collect();
        Map::from_iter([(SIZE.to_owned(), self.size.into()), (FLEET.to_owned(), fleet)])
    }

    pub(crate) fn ship_named(&self, name: &str) -> Option<usize> {
        self.fleet.iter().position(|ship| ship.name.eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn square(&self, text: &str) -> Option<Square> {
        Square::parse(text, self.size)
    }

    pub(crate) fn placing(&self, ship: usize, at: Square, vertical: bool) -> Move {
        Move::Place(Placing { ship: self.fleet[ship].name.clone(), at: at.name(), vertical })
    }

    /// Whether the other `waiting` ships can each take their first free berth once `ship` lies here.
    ///
    /// That holds on an empty board for any fleet that covers at most half of it. As long as every
    /// placing keeps it true, nobody is left with a ship that has nowhere to go.
    pub(crate) fn leaves_room(&self, taken: Area, waiting: &[usize], ship: usize) -> bool {
        let moor = |taken: Area, &other: &usize| {
            Some(taken | self.berths[other].iter().find(|berth| !berth.area.meets(taken))?.area)
        };
        waiting.iter().filter(|&&other| other != ship).try_fold(taken, moor).is_some()
    }

    /// Every ship that may be placed next, with every berth that it may have.
    pub(crate) fn openings(&self, taken: Area, waiting: &[usize]) -> Vec<(usize, Berth)> {
        let all =
            waiting.iter().flat_map(|&ship| self.berths[ship].iter().map(move |&b| (ship, b)));
        all.filter(|&(ship, Berth { area, .. })| {
            !area.meets(taken) && self.leaves_room(taken | area, waiting, ship)
        })
        .collect()
    }
}

fn usual_fleet() -> Vec<Ship> {
    USUAL_FLEET.map(|(name, length)| Ship { name: name.to_owned(), length }).into()
}

fn fault(cause: String, remedy: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Battleship::NAME, cause, remedy)
}

fn read_number(what: &str, value: &Value, least: u8, most: u8) -> Result<u8, Diagnostic> {
    (least..=most).find(|&number| value.as_f64() == Some(number.into())).ok_or_else(|| {
        let cause = format!("{what} cannot be {}", quoted(&value.to_string()));
        fault(cause, format!("write a whole number from {least} to {most}"))
    })
}

fn read_size(size: &Value) -> Result<u8, Diagnostic> {
    read_number("`size`", size, LEAST_SIZE, MOST_SIZE)
}

fn read_fleet(fleet: &Value, size: u8) -> Result<Vec<Ship>, Diagnostic> {
    let ships = fleet.as_object().ok_or_else(|| {
        let cause = format!("`fleet` cannot be {}", quoted(&fleet.to_string()));
        fault(cause, r#"give each ship's name and length, as in {"cruiser": 3, "destroyer": 2}"#)
    })?;
    if !(1..=MOST_SHIPS).contains(&ships.len()) {
        let cause = format!("the fleet has {} ships", ships.len());
        return Err(fault(cause, format!("give from 1 to {MOST_SHIPS}")));
    }
    let read_ship = |(name, length): (&String, &Value)| {
        if !is_name(name) {
            return Err(fault(
                format!("a ship cannot be named {}", quoted(name)),
                format!(
                    "use up to {LONGEST_NAME} small letters from a to z, digits, `-` and `_`, \
                     starting with a letter"
                ),
            ));
        }
        let length = read_number(&format!("the length of `{name}`"), length, 1, size)?;
        Ok(Ship { name: name.clone(), length })
    };
    ships.iter().map(read_ship).collect()
}

fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME
        && name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_'))
}
