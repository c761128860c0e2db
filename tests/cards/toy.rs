//! A game without cards, with a fault to order, to show that the conformance suite can fail.

use ridotto_chance::{Key, Stream};
use ridotto_turns::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::Arc;

/// Two seats take turns to guess a number from 0 to 7.
#[derive(PartialEq)]
enum Guessing {
    Sound,
    ShowsSecret,
    TellsSecret,
    TakesUnlisted,
    Strays,
}

#[derive(Clone, PartialEq)]
struct State {
    secret: u32,
    tried: Vec<u32>,
    turn: Seat,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Guess {
    guess: u32,
}

impl Game for Guessing {
    type Phase = u8;
    type State = State;
    type Move = Guess;
    type View<'a> = (Vec<u32>, Option<u32>);
    type Event = Value;

    const PHASES: &'static [Phase<u8>] = &[
        Phase {
            id: 0,
            name: "guessing",
            awaits: Awaits::Moves { kinds: &["guess"], turns: 1 },
            leads_to: &[(0, "wrong"), (1, "right")],
        },
        Phase { id: 1, name: "over", awaits: Awaits::End, leads_to: &[] },
    ];

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State { secret: 5, tried: Vec::new(), turn: 0 }
    }

    fn enter(&self, _: u8, _: &mut State, _: &mut Events<Value>) -> Option<u8> {
        None
    }

    fn is_due(&self, _: u8, state: &State, seat: Seat) -> bool {
        state.turn == seat
    }

    fn legal(&self, _: u8, state: &State, _: Seat) -> Vec<Guess> {
        (0..8).filter(|guess| !state.tried.contains(guess)).map(|guess| Guess { guess }).collect()
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Guess,
        events: &mut Events<Value>,
    ) -> Result<Option<u8>, Refusal> {
        if state.tried.contains(&action.guess) && *self != Self::TakesUnlisted {
            return Err(Refusal::new(Code::Illegal, "that has been tried"));
        }
        state.tried.push(action.guess);
        events.announce(json!({ "type": "guess", "secret": (*self == Self::TellsSecret).then_some(state.secret) }));
        if action.guess == state.secret {
            return Ok(Some(if *self == Self::Strays { 2 } else { 1 }));
        }
        self.skip(state, seat, events)
    }

    fn stand_in(&self, _: u8) -> Option<Bot> {
        None
    }

    fn skip(
        &self,
        state: &mut State,
        seat: Seat,
        _: &mut Events<Value>,
    ) -> Result<Option<u8>, Refusal> {
        state.turn = 1 - seat;
        Ok(Some(0))
    }

    fn view(&self, state: &State, _: Option<Seat>) -> Self::View<'_> {
        (state.tried.clone(), (*self == Self::ShowsSecret).then_some(state.secret))
    }

    fn outcome(&self, state: &State, forfeited: Option<Seat>) -> Outcome {
        let winner = forfeited.map_or(state.turn, |seat| 1 - seat);
        Outcome {
            winners: vec![winner],
            scores: vec![0, 0],
            places: vec![winner, 1 - winner],
            is_draw: false,
            forfeited,
        }
    }

    fn greedy(&self, (tried, _): &Self::View<'_>, _: &mut Stream) -> Option<Guess> {
        (0..8).find(|guess| !tried.contains(guess)).map(|guess| Guess { guess })
    }

    fn search(&self, view: &Self::View<'_>, _: Option<u32>, stream: &mut Stream) -> Option<Guess> {
        self.greedy(view, stream)
    }

    fn all_moves(&self) -> Vec<Guess> {
        self.legal(0, &self.start(), 0)
    }

    fn disguise(&self, state: &State, seat: Seat, stream: &mut Stream) -> State {
        let open = self.legal(0, state, seat);
        State { secret: open[stream.below(open.len() as u32) as usize].guess, ..state.clone() }
    }
}

#[test]
fn the_suite_passes_a_sound_game_and_names_each_kind_of_fault() {
    assert!(Arc::new(Guessing::Sound).conform(1, 500).unwrap().matches > 50);
    for (game, words) in [
        (Guessing::ShowsSecret, "the view of seat"),
        (Guessing::TellsSecret, "an event of seat"),
        (Guessing::TakesUnlisted, "accepted but not listed"),
        (Guessing::Strays, "listed but refused"),
    ] {
        let breach = Arc::new(game).conform(1, 500).unwrap_err().to_string();
        assert!(breach.contains(words), "{breach}");
    }
}

#[test]
fn without_a_stand_in_a_late_seat_loses_its_turn() {
    let state = State { secret: 0, tried: vec![3], turn: 1 };
    let mut machine = Machine::at(Arc::new(Guessing::Sound), 0, state, Some(10), 100);
    let timeout = machine.expiry(110, &mut Key::new(1).stream()).unwrap();
    assert_eq!(timeout, Input::Timeout { seat: 1, moves: vec![] });
    machine.apply(&timeout, 112).unwrap();
    assert_eq!(
        (machine.to_act(), machine.deadline(), &machine.state().tried),
        (vec![0], Some(122), &vec![3])
    );
}
