//! The one way from a match to the wire.

use super::clock::rfc_3339;
use super::position::Position;
use super::wire::{Rematch, Snapshot, Status};
use axum::body::Bytes;
use ridotto_turns::{Millis, Notice, Seat};
use std::sync::{Arc, OnceLock};

/// A stored position and the events that led to it, secrets and all.
///
/// Whoever sends it spells it out, so an audience of any size costs the match's actor nothing.
pub(super) struct Frame {
    pub(super) position: Arc<Position>,
    notices: Vec<Notice>,
    now: Millis,
    for_watchers: OnceLock<Bytes>,
}

impl Frame {
    pub(super) fn new(position: Arc<Position>, notices: Vec<Notice>, now: Millis) -> Arc<Self> {
        Arc::new(Self { position, notices, now, for_watchers: OnceLock::new() })
    }

    /// The JSON of what a seat, or with `None` a watcher, may see.
    pub(super) fn snapshot(&self, seat: Option<Seat>) -> Bytes {
        let spell = || serde_json::to_vec(&self.seen_by(seat)).unwrap_or_default().into();
        match seat {
            Some(_) => spell(),
            None => self.for_watchers.get_or_init(spell).clone(),
        }
    }

    fn seen_by(&self, seat: Option<Seat>) -> Snapshot<'_> {
        let Position { terms, people, table, version, last_move_ids, rematch, .. } =
            &*self.position;
        let has_begun = self.position.status() != Status::Waiting;
        let heard = self.notices.iter().filter(|notice| notice.reaches(seat));
        Snapshot {
            version: *version,
            turn: seat.map_or(0, |seat| table.turn(seat)),
            phase: if has_begun { table.phase() } else { "waiting" },
            to_act: self.position.to_act(),
            legal: table.legal_text(seat.filter(|_| has_begun)),
            view: table.view_text(seat),
            deadline: table.deadline().filter(|_| has_begun).map(rfc_3339),
            result: table.result().map(Into::into),
            events: heard.map(|notice| &notice.event).collect(),
            now: rfc_3339(self.now),
            game: &terms.setup.game.name,
            kind: terms.game.kind,
            seats: &people.seats,
            seat,
            last_move_id: seat.and_then(|seat| last_move_ids[seat].as_ref()),
            rematch: rematch
                .as_ref()
                .map(|next| Rematch { id: &next.id, invite: seat.map(|_| next.invite.as_str()) }),
        }
    }
}
