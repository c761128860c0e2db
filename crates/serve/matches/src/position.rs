//! A match at one point of its journal. Nothing here does I/O or reads a clock.

use crate::error::{ApiError, Code, Outcome};
use crate::journal::{self, Change, Entry, Setup};
use crate::rules_cache::Game;
use crate::secrets::Digest;
use crate::wire::{Invitation, Listed, MoveId, SeatInfo, Status};
use ridotto_turns::{Bot, Input, Match, Millis, Notice, Refusal, Seat};
use serde_json::Value;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub(crate) const HUMAN: &str = "human";
/// With no clock, a person who has not moved for this long forfeits: 30 days.
const ABANDONED_AFTER: Millis = 30 * 86_400_000;

/// Stores keep an index of when matches wake. At this grain most moves leave it as it is.
const WAKING_GRAIN: Millis = 10_000;

/// What never changes in a match.
pub(crate) struct Terms {
    pub(crate) id: String,
    pub(crate) setup: Setup,
    pub(crate) game: Arc<Game>,
    /// By seat; none for a person.
    pub(crate) bots: Vec<Option<Bot>>,
}

#[derive(Clone)]
pub(crate) struct People {
    pub(crate) seats: Vec<SeatInfo>,
    tokens: Vec<Option<Digest>>,
}

pub(crate) struct Position {
    pub(crate) terms: Arc<Terms>,
    pub(crate) people: Arc<People>,
    pub(crate) table: Box<dyn Match>,
    /// The journal's length.
    pub(crate) version: u64,
    pub(crate) changed_at: Millis,
    pub(crate) last_move_ids: Vec<Option<MoveId>>,
    pub(crate) rematch: Option<Invitation>,
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self {
            terms: self.terms.clone(),
            people: self.people.clone(),
            table: self.table.fork(),
            last_move_ids: self.last_move_ids.clone(),
            rematch: self.rematch.clone(),
            ..*self
        }
    }
}

impl Position {
    /// The match as it was created.
    pub(crate) fn new(id: String, setup: Setup, game: Arc<Game>) -> Self {
        let bots: Vec<_> = setup.seats.iter().map(|kind| kind.parse().ok()).collect();
        let seat =
            |kind: &String| SeatInfo { kind: kind.clone(), name: None, joined: kind != HUMAN };
        let seats = setup.seats.iter().map(seat).collect();
        Self {
            people: Arc::new(People { seats, tokens: vec![None; bots.len()] }),
            table: game.rules.begin(setup.turn_time, setup.at),
            version: 1,
            changed_at: setup.at,
            last_move_ids: vec![None; bots.len()],
            rematch: None,
            terms: Arc::new(Terms { id, setup, game, bots }),
        }
    }

    /// Moves on by one entry, live or in a replay alike, or refuses it and changes nothing.
    pub(crate) fn take(&mut self, Entry { at, change }: &Entry) -> Result<Vec<Notice>, Refusal> {
        let mut notices = Vec::new();
        match change {
            Change::Join { seat, name, token } => {
                let people = Arc::make_mut(&mut self.people);
                people.seats[*seat].joined = true;
                people.seats[*seat].name.clone_from(name);
                people.tokens[*seat] = Some(token.clone());
                self.table.restart_clock(*at);
            }
            Change::Play { input, id } => {
                notices = self.table.apply(input, *at)?;
                if let Some((seat, id)) = input.seat().zip(id.clone()) {
                    self.last_move_ids[seat] = Some(id);
                }
            }
            Change::Restart => self.table.restart_clock(*at),
            Change::Rematch(invitation) => self.rematch = Some(invitation.clone()),
        }
        self.version += 1;
        self.changed_at = *at;
        Ok(notices)
    }

    /// Takes a stored entry. A refusal's own words could name a hidden card.
    pub(crate) fn replay(&mut self, entry: &Entry) -> Result<Vec<Notice>, String> {
        self.take(entry).map_err(|_| format!("the game refuses entry {}", self.version))
    }

    pub(crate) fn status(&self) -> Status {
        match self.free_seat() {
            Some(_) => Status::Waiting,
            None if self.table.result().is_some() => Status::Over,
            None => Status::Playing,
        }
    }

    pub(crate) fn free_seat(&self) -> Option<Seat> {
        self.people.seats.iter().position(|seat| !seat.joined)
    }

    pub(crate) fn seat_of(&self, token: &Digest) -> Outcome<Seat> {
        let holder = self.people.tokens.iter().position(|held| held.as_ref() == Some(token));
        holder.ok_or_else(ApiError::bad_token)
    }

    pub(crate) fn require_started(&self) -> Outcome<()> {
        match self.free_seat() {
            Some(_) => Err(Code::NotStarted.because("the match is waiting for players")),
            None => Ok(()),
        }
    }

    pub(crate) fn to_act(&self) -> Vec<Seat> {
        if self.free_seat().is_some() { Vec::new() } else { self.table.to_act() }
    }

    pub(crate) fn due_bot(&self) -> Option<(Seat, Bot)> {
        self.to_act().into_iter().find_map(|seat| Some((seat, self.terms.bots[seat]?)))
    }

    /// When the match stops waiting for a person. It waits for a bot however long that takes.
    pub(crate) fn waiting_ends_at(&self) -> Option<Millis> {
        match self.status() {
            Status::Waiting => Some(self.changed_at + self.terms.setup.lobby_time),
            Status::Playing if self.due_bot().is_none() => {
                Some(self.table.deadline().unwrap_or(self.changed_at + ABANDONED_AFTER))
            }
            Status::Playing | Status::Over => None,
        }
    }

    /// When it needs attention though nobody asks for it, or a little before.
    pub(crate) fn wake_at(&self) -> Option<Millis> {
        self.waiting_ends_at()
            .map(|end| end - end % WAKING_GRAIN)
            .or_else(|| self.due_bot().map(|_| 0))
    }

    /// Its line in the public list, if it is listed.
    pub(crate) fn listing(&self) -> Option<String> {
        let Terms { id, setup, .. } = &*self.terms;
        setup.invite.is_none().then(|| {
            journal::line(&Listed {
                id: id.clone(),
                game: setup.game.name.clone(),
                status: self.status(),
                seats: self.people.seats.clone(),
                turn_seconds: setup.turn_time.unwrap_or(0) as f64 / 1e3,
            })
        })
    }
}

/// The moves that people have made, so that one sent twice is made once.
///
/// It keeps 64-bit hashes under a random key, which a client cannot make collide.
#[derive(Default)]
pub(crate) struct Receipts {
    key: RandomState,
    moves: HashMap<u64, u64>,
}

impl Receipts {
    pub(crate) fn note(&mut self, entry: &Entry) {
        if let Change::Play { input: Input::Move { seat, action }, id: Some(id) } = &entry.change {
            self.moves.insert(self.key.hash_one((seat, id)), self.key.hash_one(action));
        }
    }

    /// Whether this very move has been made. Its id on any other move is refused.
    pub(crate) fn holds(&self, seat: Seat, id: &MoveId, action: &Value) -> Outcome<bool> {
        match self.moves.get(&self.key.hash_one((seat, id))) {
            Some(&made) if made != self.key.hash_one(action) => {
                Err(Code::IdReused.because("this seat has used that id for another move"))
            }
            made => Ok(made.is_some()),
        }
    }
}
