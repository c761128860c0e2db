//! Runs a game's phases, and keeps what all games share: turns, the clock, strikes and forfeits.

use crate::game::to_json;
use crate::{
    Awaits, Bot, Code, Dice, Events, Game, Input, Match, Millis, Next, Notice, Outcome, Phase,
    Refusal, Seat,
};
use ridotto_chance::Stream;
use ridotto_syntax::wording::quoted;
use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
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

    fn moves_of(&self, seat: Option<Seat>) -> Vec<G::Move> {
        let due = seat.filter(|&seat| self.is_due(seat));
        due.map(|seat| self.game.legal(self.phase.id, &self.state, seat)).unwrap_or_default()
    }

    fn view_of(&self, seat: Option<Seat>) -> G::View {
        self.game.view(&self.state, seat.filter(|&seat| seat < self.game.seats()))
    }

    /// Refuses an input that this phase has no use for, whatever it holds.
    fn admit(&self, input: &Input) -> Result<(), Refusal> {
        match (input, input.seat()) {
            _ if self.awaits() == Awaits::End => {
                Err(Refusal::new(Code::MatchOver, "the match is over"))
            }
            (_, Some(seat)) if seat >= self.game.seats() => {
                let last = self.game.seats() - 1;
                Err(Refusal::new(
                    Code::NoSuchSeat,
                    format!("there is no seat {seat}: they run from 0 to {last}"),
                ))
            }
            (Input::Forfeit { forfeit: false, .. }, _) => {
                Err(Refusal::new(Code::Malformed, "`forfeit` can only be true"))
            }
            (Input::Deal { .. }, _) if !self.awaits_deal() => {
                Err(Refusal::new(Code::WrongPhase, "no deal is due"))
            }
            (Input::Move { seat, .. } | Input::Timeout { seat, .. }, _) if !self.is_due(*seat) => {
                Err(Refusal::new(Code::NotYourTurn, format!("it is not seat {seat}'s turn")))
            }
            _ => Ok(()),
        }
    }

    fn take(&mut self, input: &Input, now: Millis) -> Result<Vec<Notice>, Refusal> {
        let mut events = Events::new();
        match input {
            Input::Deal { deal } => {
                let next = self.game.deal(&mut self.state, deal, &mut events)?;
                self.advance(next, now, &mut events)?;
            }
            Input::Move { seat, action } => {
                self.ledger.strikes[*seat] = 0;
                self.step(*seat, Some(action), now, &mut events)?;
            }
            Input::Timeout { seat, moves } => self.time_out(*seat, moves, now, &mut events)?,
            Input::Forfeit { seat, .. } => self.forfeit(*seat, &mut events),
        }
        if let Some(result) = self.result() {
            announce(&mut events, json!({ "type": "over", "result": result }));
        }
        self.ledger.version += 1;
        Ok(events.notices)
    }

    /// Makes a due seat's move, or with none passes over it.
    fn step(
        &mut self,
        seat: Seat,
        action: Option<&Value>,
        now: Millis,
        events: &mut Events<G::Event>,
    ) -> Result<(), Refusal> {
        let were_due = self.to_act();
        let next = match action.map(|action| self.read_move(action)).transpose()? {
            Some(action) => self.game.act(&mut self.state, seat, &action, events)?,
            None => self.game.skip(&mut self.state, seat, events)?,
        };
        self.advance(next, now, events)?;
        for seat in were_due {
            self.ledger.turns[seat] += u64::from(next.is_some() || !self.is_due(seat));
        }
        Ok(())
    }

    fn read_move(&self, action: &Value) -> Result<G::Move, Refusal> {
        let read = G::Move::deserialize(action).map_err(|error| {
            let (action, error) = (quoted(&action.to_string()), quoted(&error.to_string()));
            Refusal::new(Code::Malformed, format!("{action} is not a move of this game: {error}"))
        })?;
        match self.awaits() {
            Awaits::Moves { kinds, .. } if !kinds.iter().any(|kind| action.get(kind).is_some()) => {
                let message = format!(
                    "only `{}` is accepted while {}",
                    kinds.join("` or `"),
                    self.phase.name
                );
                Err(Refusal::new(Code::WrongPhase, message))
            }
            _ => Ok(read),
        }
    }

    fn time_out(
        &mut self,
        seat: Seat,
        moves: &[Value],
        now: Millis,
        events: &mut Events<G::Event>,
    ) -> Result<(), Refusal> {
        self.ledger.strikes[seat] += 1;
        let (strikes, turn) = (self.ledger.strikes[seat], self.turn(seat));
        announce(events, json!({ "type": "timeout", "seat": seat, "strikes": strikes }));
        let misfit = || Refusal::new(Code::Illegal, "a timeout's moves must fill exactly one turn");
        if strikes == STRIKES {
            self.forfeit(seat, events);
            return if moves.is_empty() {
                Ok(())
            } else {
                Err(Refusal::new(
                    Code::Illegal,
                    "this timeout forfeits the match, so it has no moves",
                ))
            };
        }
        if moves.is_empty() && self.game.stand_in(self.phase.id).is_none() {
            self.step(seat, None, now, events)?;
        }
        for action in moves {
            if self.turn(seat) != turn {
                return Err(misfit());
            }
            self.step(seat, Some(action), now, events)?;
        }
        if self.turn(seat) == turn { Err(misfit()) } else { Ok(()) }
    }

    fn forfeit(&mut self, seat: Seat, events: &mut Events<G::Event>) {
        self.to_act().into_iter().for_each(|due| self.ledger.turns[due] += 1);
        self.ledger.forfeited = Some(seat);
        announce(events, json!({ "type": "forfeit", "seat": seat }));
    }

    /// Follows exits and entries until a phase waits for something.
    fn advance(
        &mut self,
        mut next: Next<G>,
        now: Millis,
        events: &mut Events<G::Event>,
    ) -> Result<(), Refusal> {
        while let Some(id) = next {
            let is_declared = self.phase.leads_to.iter().any(|(to, _)| *to == id);
            let phase = Self::find(id).filter(|_| is_declared).ok_or_else(|| {
                Refusal::new(
                    Code::Internal,
                    format!("{} led to an undeclared phase", self.phase.name),
                )
            })?;
            self.game.exit(self.phase.id, &mut self.state, events);
            self.phase = phase;
            self.restart_clock(now);
            next = self.game.enter(id, &mut self.state, events);
        }
        Ok(())
    }
}

fn announce<E>(events: &mut Events<E>, event: Value) {
    events.notices.push(Notice { to: None, event });
}

impl<G: Game> Match for Machine<G> {
    fn apply(&mut self, input: &Input, now: Millis) -> Result<Vec<Notice>, Refusal> {
        self.admit(input)?;
        let mut changed = self.clone();
        let notices = changed.take(input, now)?;
        *self = changed;
        Ok(notices)
    }

    fn version(&self) -> u64 {
        self.ledger.version
    }

    fn turn(&self, seat: Seat) -> u64 {
        self.ledger.turns.get(seat).copied().unwrap_or_default()
    }

    fn phase(&self) -> &'static str {
        // A forfeit ends the match in the middle of some other phase.
        let end = G::PHASES.iter().find(|phase| phase.awaits == Awaits::End);
        end.filter(|_| self.ledger.forfeited.is_some()).unwrap_or(self.phase).name
    }

    fn to_act(&self) -> Vec<Seat> {
        (0..self.game.seats()).filter(|&seat| self.is_due(seat)).collect()
    }

    fn legal(&self, seat: Seat) -> Vec<Value> {
        self.moves_of(Some(seat)).iter().map(to_json).collect()
    }

    fn view(&self, seat: Option<Seat>) -> Value {
        to_json(&self.view_of(seat))
    }

    fn legal_text(&self, seat: Option<Seat>) -> Box<RawValue> {
        to_raw_value(&self.moves_of(seat)).unwrap_or_default()
    }

    fn view_text(&self, seat: Option<Seat>) -> Box<RawValue> {
        to_raw_value(&self.view_of(seat)).unwrap_or_default()
    }

    fn standings(&self) -> Outcome {
        self.game.outcome(&self.state, self.ledger.forfeited)
    }

    fn result(&self) -> Option<Outcome> {
        (self.awaits() == Awaits::End).then(|| self.standings())
    }

    fn awaits_deal(&self) -> bool {
        self.awaits() == Awaits::Deal
    }

    fn shuffle(&self, dice: Dice<'_>) -> Value {
        self.game.shuffle(dice)
    }

    fn choose(&self, seat: Seat, bot: Bot, stream: &mut Stream) -> Option<Value> {
        if !self.is_due(seat) {
            return None;
        }
        let view = || self.game.view(&self.state, Some(seat));
        let chosen = match bot {
            Bot::Random => {
                let legal = self.game.legal(self.phase.id, &self.state, seat);
                legal.get(stream.below(legal.len() as u32) as usize).cloned()
            }
            Bot::Greedy => self.game.greedy(&view(), stream),
            Bot::Search(iterations) => self.game.search(&view(), iterations, stream),
        };
        chosen.as_ref().map(to_json)
    }

    fn deadline(&self) -> Option<Millis> {
        let Awaits::Moves { turns, .. } = self.awaits() else { return None };
        let allowed = self.ledger.turn_time?.saturating_mul(turns.into());
        Some(self.ledger.clock_started.saturating_add(allowed))
    }

    fn restart_clock(&mut self, now: Millis) {
        self.ledger.clock_started = now;
    }

    fn expiry(&self, now: Millis, stream: &mut Stream) -> Option<Input> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        let seat = *self.to_act().first()?;
        let is_last_strike = self.ledger.strikes[seat] + 1 == STRIKES;
        let (mut trial, mut moves) = (self.clone(), Vec::new());
        if let Some(bot) = self.game.stand_in(self.phase.id).filter(|_| !is_last_strike) {
            while trial.turn(seat) == self.turn(seat) {
                let action = trial.choose(seat, bot, stream)?;
                trial.step(seat, Some(&action), now, &mut Events::new()).ok()?;
                moves.push(action);
            }
        }
        Some(Input::Timeout { seat, moves })
    }

    fn fork(&self) -> Box<dyn Match> {
        Box::new(self.clone())
    }
}
