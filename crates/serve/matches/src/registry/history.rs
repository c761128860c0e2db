//! A finished match, as a record or step by step. Only now may its secrets be told, unless no
//! person plays in it.

use super::MatchRegistry;
use crate::error::{ApiError, Outcome};
use crate::journal::{Change, Entry};
use crate::mailbox::Request;
use crate::position::Position;
use crate::wire::{Status, Step, Steps};
use ridotto_turns::{Notice, Seat};
use serde_json::Value;
use std::sync::Arc;

const STEPS_IN_A_PAGE: usize = 100;

impl MatchRegistry {
    async fn position(self: &Arc<Self>, id: &str) -> Outcome<Arc<Position>> {
        Ok(self.address(id)?.ask(Request::Look(None)).await?.frame.position.clone())
    }

    pub(crate) async fn record(self: &Arc<Self>, id: &str) -> Outcome<Value> {
        if self.position(id).await?.status() != Status::Over {
            return Err(ApiError::not_over());
        }
        let gather = |start: Position, entries: Vec<Entry>| {
            let mut record = start.terms.setup.game.record();
            for entry in entries {
                if let Change::Play { input, .. } = entry.change {
                    record.push(input);
                }
            }
            Ok(record.to_json())
        };
        self.with_journal(id, gather).await
    }

    pub(crate) async fn steps(
        self: &Arc<Self>,
        id: &str,
        seat: Option<Seat>,
        from: usize,
    ) -> Outcome<Steps> {
        let position = self.position(id).await?;
        if position.status() != Status::Over && position.terms.bots.contains(&None) {
            return Err(ApiError::not_over());
        }
        let seats = position.terms.bots.len();
        if seat.is_some_and(|seat| seat >= seats) {
            let remedy = format!("give one from 0 to {}", seats - 1);
            return Err(ApiError::invalid("seat", "there is no such seat", remedy));
        }
        let step = move |Position { table, .. }: &Position, notices: Vec<Notice>| Step {
            phase: table.phase(),
            to_act: table.to_act(),
            view: table.view(seat),
            events: notices.into_iter().filter(|it| it.reaches(seat)).map(|it| it.event).collect(),
        };
        let replay = move |mut position: Position, mut entries: Vec<Entry>| {
            entries.retain(|entry| matches!(entry.change, Change::Play { .. }));
            let mut steps = Vec::from_iter((from == 0).then(|| step(&position, Vec::new())));
            for (number, entry) in (1..from.saturating_add(STEPS_IN_A_PAGE)).zip(&entries) {
                let notices = position.replay(entry)?;
                steps.extend((number >= from).then(|| step(&position, notices)));
            }
            Ok(Steps { steps, total: entries.len() + 1 })
        };
        self.with_journal(id, replay).await
    }
}
