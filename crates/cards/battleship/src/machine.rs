//! The phases of a match, and what happens on entering each.

use crate::grid::Square;
use crate::rules::opponent;
use crate::waters::{Waters, spelled};
use crate::{Battleship, Event, Move, View, bots};
use ridotto_chance::Stream;
use ridotto_turns::{Awaits, Bot, Events, Game, Next, Outcome, Phase, Refusal, Seat};

/// Names a phase of Battleship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Both seats place their ships at once.
    Placing,
    /// One seat takes its turn.
    Shooting,
    /// The shot is found to be a hit or a miss.
    CheckingShot,
    /// After a hit, the ship and then the fleet may be found sunk.
    CheckingFleet,
    /// A fleet is sunk.
    Over,
}

/// Everything about a match, secrets included.
#[derive(Clone, PartialEq)]
pub struct State {
    waters: [Waters; 2],
    shooter: Seat,
}

impl State {
    fn target(&self) -> &Waters {
        &self.waters[opponent(self.shooter)]
    }

    fn is_over(&self) -> bool {
        self.waters.iter().any(Waters::is_beaten)
    }

    fn scores(&self) -> Vec<i64> {
        [0, 1].map(|seat| self.waters[opponent(seat)].losses() as i64).into()
    }

    fn pass_turn(&mut self) -> Option<Stage> {
        self.shooter = opponent(self.shooter);
        Some(Stage::Shooting)
    }

    fn check_shot(&mut self, events: &mut Events<Event>) -> Option<Stage> {
        let square = self.target().last_shot()?;
        let (seat, at) = (self.shooter, square.name());
        if self.target().taken().has(square) {
            events.announce(Event::Hit { seat, at });
            return Some(Stage::CheckingFleet);
        }
        events.announce(Event::Miss { seat, at });
        self.pass_turn()
    }

    fn check_fleet(&mut self, game: &Battleship, events: &mut Events<Event>) -> Option<Stage> {
        let target = self.target();
        let (ship, berth) = target.ship_at(target.last_shot()?)?;
        if target.is_sunk(berth) {
            let (ship, squares) = (game.fleet[ship].name.clone(), spelled(berth.area));
            events.announce(Event::Sunk { seat: self.shooter, ship, squares });
        }
        if target.is_beaten() { Some(Stage::Over) } else { self.pass_turn() }
    }
}

fn shoot(square: Square) -> Move {
    Move::Shoot(square.name())
}

impl Game for Battleship {
    type Phase = Stage;
    type State = State;
    type Move = Move;
    type View<'a> = View;
    type Event = Event;

    const PHASES: &'static [Phase<Stage>] = &[
        Phase {
            id: Stage::Placing,
            name: "placing",
            awaits: Awaits::Moves { kinds: &["place"], turns: 4 },
            leads_to: &[(Stage::Shooting, "both fleets are placed")],
        },
        Phase {
            id: Stage::Shooting,
            name: "shooting",
            awaits: Awaits::Moves { kinds: &["shoot"], turns: 1 },
            leads_to: &[(Stage::CheckingShot, "a shot is fired"), (Stage::Shooting, "time is up")],
        },
        Phase {
            id: Stage::CheckingShot,
            name: "checking the shot",
            awaits: Awaits::Nothing,
            leads_to: &[(Stage::Shooting, "a miss"), (Stage::CheckingFleet, "a hit")],
        },
        Phase {
            id: Stage::CheckingFleet,
            name: "checking the fleet",
            awaits: Awaits::Nothing,
            leads_to: &[(Stage::Shooting, "a ship is afloat"), (Stage::Over, "all are sunk")],
        },
        Phase { id: Stage::Over, name: "over", awaits: Awaits::End, leads_to: &[] },
    ];

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State { waters: [Waters::new(self), Waters::new(self)], shooter: 0 }
    }

    fn enter(&self, phase: Stage, state: &mut State, events: &mut Events<Event>) -> Next<Self> {
        match phase {
            Stage::CheckingShot => state.check_shot(events),
            Stage::CheckingFleet => state.check_fleet(self, events),
            Stage::Placing | Stage::Shooting | Stage::Over => None,
        }
    }

    fn is_due(&self, phase: Stage, state: &State, seat: Seat) -> bool {
        if phase == Stage::Placing { !state.waters[seat].is_ready() } else { seat == state.shooter }
    }

    fn legal(&self, phase: Stage, state: &State, seat: Seat) -> Vec<Move> {
        if phase == Stage::Placing {
            let own = &state.waters[seat];
            let openings = self.openings(own.taken(), &own.waiting()).into_iter();
            return openings
                .map(|(ship, berth)| self.placing(ship, berth.at, berth.is_vertical))
                .collect();
        }
        let shot = state.target().shot;
        Square::all(self.size).filter(|&square| !shot.has(square)).map(shoot).collect()
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Move,
        events: &mut Events<Event>,
    ) -> Result<Next<Self>, Refusal> {
        match action {
            Move::Place(placing) => {
                let (ship, berth) = state.waters[seat].place(self, placing)?;
                let (ship, at) = (self.fleet[ship].name.clone(), berth.at.name());
                events.tell(seat, Event::Place { seat, ship, at, vertical: berth.is_vertical });
                if state.waters[seat].is_ready() {
                    events.announce(Event::Ready { seat });
                }
                Ok(state.waters.iter().all(Waters::is_ready).then_some(Stage::Shooting))
            }
            Move::Shoot(at) => {
                state.waters[opponent(seat)].take_shot(self, at)?;
                Ok(Some(Stage::CheckingShot))
            }
        }
    }

    fn stand_in(&self, phase: Stage) -> Option<Bot> {
        (phase == Stage::Placing).then_some(Bot::Random)
    }

    fn skip(
        &self,
        state: &mut State,
        _: Seat,
        _: &mut Events<Event>,
    ) -> Result<Next<Self>, Refusal> {
        Ok(state.pass_turn())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        let waiting = seat.map(|seat| state.waters[seat].waiting()).unwrap_or_default();
        let board = |owner| {
            let waters: &Waters = &state.waters[owner];
            waters.board(self, seat == Some(owner) || state.is_over())
        };
        View {
            seat,
            size: self.size,
            fleet: self.fleet.clone(),
            to_place: waiting.into_iter().map(|ship| self.fleet[ship].clone()).collect(),
            boards: vec![board(0), board(1)],
            scores: state.scores(),
        }
    }

    fn outcome(&self, state: &State, forfeited: Option<Seat>) -> Outcome {
        let scores = state.scores();
        let is_behind = |seat| match forfeited {
            Some(loser) => seat == loser,
            None => scores[seat] < scores[opponent(seat)],
        };
        let winners: Vec<Seat> = (0..2).filter(|&seat| !is_behind(seat)).collect();
        let places = (0..2).map(|seat| usize::from(is_behind(seat))).collect();
        Outcome { is_draw: winners.len() > 1, winners, scores, places, forfeited }
    }

    fn greedy(&self, view: &View, stream: &mut Stream) -> Option<Move> {
        if !view.to_place.is_empty() {
            return bots::place(self, view, stream);
        }
        bots::Evidence::new(self, view)?.hunt_or_target(stream).map(shoot)
    }

    fn search(&self, view: &View, iterations: Option<u32>, stream: &mut Stream) -> Option<Move> {
        if !view.to_place.is_empty() {
            return bots::place(self, view, stream);
        }
        let evidence = bots::Evidence::new(self, view)?;
        evidence.densest(iterations, stream).or_else(|| evidence.hunt_or_target(stream)).map(shoot)
    }

    fn all_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = Square::all(self.size).map(shoot).collect();
        for ship in 0..self.fleet.len() {
            for at in Square::all(self.size) {
                moves.extend([false, true].map(|vertical| self.placing(ship, at, vertical)));
            }
        }
        moves
    }

    fn disguise(&self, state: &State, seat: Seat, stream: &mut Stream) -> State {
        let mut disguised = state.clone();
        if !state.is_over() {
            disguised.waters[opponent(seat)].disguise(self, stream);
        }
        disguised
    }
}
