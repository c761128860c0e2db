//! Matches to test on.

use ridotto_battleship::Battleship;
use ridotto_turns::{Input, Machine, Match, Millis, Notice, Refusal, Seat};
use serde_json::{Value, json};
use std::sync::Arc;

pub(crate) type Sea = Machine<Battleship>;

/// The time for a turn.
pub(crate) const TURN: Millis = 30_000;
pub(crate) const FLEET: [(&str, usize); 5] =
    [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)];

pub(crate) fn game(options: Value) -> Arc<Battleship> {
    Arc::new(Battleship::new(options.as_object().unwrap()).unwrap())
}

pub(crate) fn begin(options: Value) -> Sea {
    Machine::new(game(options), Some(TURN), 0)
}

pub(crate) fn place(ship: &str, at: &str, vertical: bool) -> Value {
    json!({ "place": { "ship": ship, "at": at, "vertical": vertical } })
}

pub(crate) fn make(sea: &mut Sea, seat: Seat, action: Value) -> Result<Vec<Notice>, Refusal> {
    sea.apply(&Input::Move { seat, action }, 0)
}

/// The events of a shot, all of which must be public.
pub(crate) fn shoot(sea: &mut Sea, seat: Seat, at: &str) -> Value {
    let notices = make(sea, seat, json!({ "shoot": at })).unwrap();
    assert!(notices.iter().all(|notice| notice.to.is_none()));
    notices.into_iter().map(|notice| notice.event).collect()
}

/// The usual game, with both fleets lying right from A1, B1, C1, D1 and E1.
pub(crate) fn ready() -> Sea {
    let mut sea = begin(json!({}));
    for ((ship, _), row) in FLEET.into_iter().zip('A'..) {
        for seat in [1, 0] {
            make(&mut sea, seat, place(ship, &format!("{row}1"), false)).unwrap();
        }
    }
    sea
}
