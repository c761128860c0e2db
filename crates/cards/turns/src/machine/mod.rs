//! Runs a game's phases, and keeps what all games share: turns, the clock, strikes and forfeits.

mod hosted;
mod inputs;

use crate::{Awaits, Events, Game, Millis, Phase, Seat};
use ridotto_chance::Stream;
use std::sync::Arc;

/// How many timeouts in a row forfeit a match.
pub const STRIKES: u8 = 3;

/// One match of a game.
pub struct Machine<G: Game> {
    game: Arc<G>,
    phase: &'static Phase<G::Phase>,
    state: G::State,
    ledger: Ledger,
}

/// What the machine keeps beside the game's own state.
#[derive(Clone, PartialEq)]
struct Ledger {
    version: u64,
    turns: Vec<u64>,
    strikes: Vec<u8>,
    forfeited: Option<Seat>,
    turn_time: Option<Millis>,
    clock_started: Millis,
}

impl<G: Game> Clone for Machine<G> {
    fn clone(&self) -> Self {
        let Self { game, phase, state, ledger } = self;
        Self { game: game.clone(), phase, state: state.clone(), ledger: ledger.clone() }
    }
}

impl<G: Game> PartialEq for Machine<G> {
    fn eq(&self, other: &Self) -> bool {
        self.phase.id == other.phase.id && self.state == other.state && self.ledger == other.ledger
    }
}

impl<G: Game> Machine<G> {
    /// A match that begins `now`, with so long for a turn, or with no clock.
    pub fn new(game: Arc<G>, turn_time: Option<Millis>, now: Millis) -> Self {
        let (first, state) = (&G::PHASES[0], game.start());
        let mut machine = Self::at(game, first.id, state, turn_time, now);
        let mut unheard = Events::new();
        let next = machine.game.enter(first.id, &mut machine.state, &mut unheard);
        // A game that strays here is left with nobody to move, which the conformance suite finds.
        machine.advance(next, now, &mut unheard).ok();
        machine
    }

    /// A match put in any phase and state, without the phase's entry action.
    pub fn at(
        game: Arc<G>,
        phase: G::Phase,
        state: G::State,
        turn_time: Option<Millis>,
        now: Millis,
    ) -> Self {
        let ledger = Ledger {
            version: 0,
            turns: vec![0; game.seats()],
            strikes: vec![0; game.seats()],
            forfeited: None,
            turn_time,
            clock_started: now,
        };
        Self { game, phase: Self::find(phase).unwrap_or(&G::PHASES[0]), state, ledger }
    }

    /// The state, secrets and all.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The same match in a world that differs only in what `seat` cannot know.
    pub(crate) fn disguised(&self, seat: Seat, stream: &mut Stream) -> Self {
        Self { state: self.game.disguise(&self.state, seat, stream), ..self.clone() }
    }

    fn find(id: G::Phase) -> Option<&'static Phase<G::Phase>> {
        G::PHASES.iter().find(|phase| phase.id == id)
    }

    fn awaits(&self) -> Awaits {
        if self.ledger.forfeited.is_some() { Awaits::End } else { self.phase.awaits }
    }

    fn is_due(&self, seat: Seat) -> bool {
        matches!(self.awaits(), Awaits::Moves { .. })
            && seat < self.game.seats()
            && self.game.is_due(self.phase.id, &self.state, seat)
    }
}
