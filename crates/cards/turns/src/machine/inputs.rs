//! What each input does to a match.

use super::{Machine, STRIKES};
use crate::{Awaits, Code, Events, Game, Input, Match, Millis, Next, Notice, Refusal, Seat};
use ridotto_syntax::wording::quoted;
use serde::Deserialize;
use serde_json::{Value, json};

impl<G: Game> Machine<G> {
    /// Refuses an input that this phase has no use for, whatever it holds.
    pub(super) fn admit(&self, input: &Input) -> Result<(), Refusal> {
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

    pub(super) fn take(&mut self, input: &Input, now: Millis) -> Result<Vec<Notice>, Refusal> {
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
    pub(super) fn step(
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
    pub(super) fn advance(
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
