//! The one way from a match to the wire.

use crate::clock::rfc_3339;
use crate::position::Position;
use crate::wire::{Heading, Rematch, Status};
use axum::body::Bytes;
use ridotto_turns::{Millis, Notice, Seat};
use std::sync::{Arc, OnceLock};

/// A stored position and the events that led to it, secrets and all.
///
/// Whoever sends it spells it out, so an audience of any size costs the match's actor nothing.
pub(crate) struct Frame {
    pub(crate) position: Arc<Position>,
    notices: Vec<Notice>,
    now: Millis,
    for_watchers: OnceLock<Bytes>,
}

impl Frame {
    pub(crate) fn new(position: Arc<Position>, notices: Vec<Notice>, now: Millis) -> Arc<Self> {
        Arc::new(Self { position, notices, now, for_watchers: OnceLock::new() })
    }

    /// The JSON of what a seat, or with `None` a watcher, may see.
    pub(crate) fn snapshot(&self, seat: Option<Seat>) -> Bytes {
        match seat {
            Some(_) => self.spell(seat),
            None => self.for_watchers.get_or_init(|| self.spell(None)).clone(),
        }
    }

    /// The game writes straight into the heading's object. By way of a `RawValue`, its text would be
    /// parsed again.
    fn spell(&self, seat: Option<Seat>) -> Bytes {
        /// Most snapshots of a card game fit.
        const USUAL_BYTES: usize = 4 << 10;
        let has_begun = self.position.status() != Status::Waiting;
        let mut text = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut text, &self.heading(seat, has_begun)).ok();
        text.pop();
        text.extend(br#","legal":"#);
        self.position.table.write_legal(seat.filter(|_| has_begun), &mut text);
        text.extend(br#","view":"#);
        self.position.table.write_view(seat, &mut text);
        text.push(b'}');
        text.into()
    }

    fn heading(&self, seat: Option<Seat>, has_begun: bool) -> Heading<'_> {
        let Position { terms, people, table, version, last_move_ids, rematch, .. } =
            &*self.position;
        let heard = self.notices.iter().filter(|notice| notice.reaches(seat));
        Heading {
            version: *version,
            turn: seat.map_or(0, |seat| table.turn(seat)),
            phase: if has_begun { table.phase() } else { "waiting" },
            to_act: self.position.to_act(),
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
