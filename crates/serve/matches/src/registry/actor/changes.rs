//! The two ways in which a position moves on: by a write of its own, and by reading another's.

use super::Actor;
use crate::error::{ApiError, Code, Outcome};
use crate::frame::Frame;
use crate::journal::{self, Change, Entry};
use crate::position::Position;
use crate::secrets::for_logs;
use crate::wire::Status;
use ridotto_store::Batch;
use ridotto_turns::{Input, Notice};
use std::sync::Arc;
use tokio::time::Instant;

impl Actor {
    /// Makes a change on a copy, stores it with any deal that falls due, and then publishes it.
    pub(super) async fn commit(&mut self, change: Change) -> Outcome<Arc<Frame>> {
        let (registry, before) = (&self.registry, &self.position);
        let (entry, mut after) =
            (Entry { at: registry.clock.now(), change }, Position::clone(before));
        let mut notices = after.take(&entry)?;
        let mut entries = vec![journal::line(&entry)];
        let is_a_persons_move = matches!(entry.change, Change::Play { id: Some(_), .. });
        if is_a_persons_move && entries[0].len() as u64 > after.terms.game.footprint.move_bytes {
            return Err(Code::TooLarge.because("this move is padded; send it as `legal` gives it"));
        }
        registry.deal_if_due(&mut after, &mut entries, &mut notices)?;

        let has_ended = after.status() == Status::Over && before.status() != Status::Over;
        let is_relisted = has_ended || matches!(entry.change, Change::Join { .. });
        let listing = is_relisted.then(|| after.listing()).flatten();
        let (batch, began) = (Batch { entries, wake_at: after.wake_at(), listing }, Instant::now());
        let stored = registry
            .checked(registry.store()?.append(&after.terms.id, before.version, batch).await);
        if let Err(error) = stored {
            self.may_be_behind = true;
            return Err(self.noting_failure(error));
        }

        registry.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
        match entry.change {
            Change::Play { input: Input::Move { .. }, .. } => _ = registry.metrics.moves.inc(),
            Change::Play { input: Input::Timeout { .. }, .. } => {
                _ = registry.metrics.timeouts.inc()
            }
            _ => {}
        }
        if has_ended {
            registry.metrics.finished.inc();
            tracing::info!(r#match = for_logs(&after.terms.id), "match finished");
        }
        self.receipts.note(&entry);
        self.audience.keep_here(true);
        Ok(self.publish(after, notices))
    }

    /// Deletes the match. The actor ends when it next reads the journal, and finds none.
    pub(super) async fn remove(&mut self, log_line: &str) -> Outcome<()> {
        self.may_be_behind = true;
        let (registry, id) = (&self.registry, &self.position.terms.id);
        registry.checked(registry.store()?.remove(id, self.position.version).await)?;
        tracing::info!(r#match = for_logs(id), "{log_line}");
        Ok(())
    }

    /// Takes in what the journal has gained, if it may have gained anything.
    pub(super) async fn catch_up(&mut self) -> Outcome<()> {
        if self.may_be_behind {
            Box::pin(self.read_on()).await.map_err(|error| self.noting_failure(error))?;
            self.may_be_behind = false;
        }
        Ok(())
    }

    async fn read_on(&mut self) -> Outcome<()> {
        let terms = self.position.terms.clone();
        // The last line that it knows comes again, which tells a quiet match from a removed one.
        let lines = self.registry.journal(&terms.id, self.position.version - 1).await?;
        let damaged = |cause| ApiError::damaged(&terms.id, cause);
        let entries = journal::entries(&lines[1..], self.position.version).map_err(damaged)?;
        if !entries.is_empty() {
            self.bot_move = None;
            self.audience.keep_here(false);
        }
        // A change and the deals that it called for are one piece of news, as they were for its writer.
        for change in entries.chunk_by(|_, next| next.is_deal()) {
            let (mut after, mut notices) = (Position::clone(&self.position), Vec::new());
            for entry in change {
                notices.extend(after.replay(entry).map_err(damaged)?);
                self.receipts.note(entry);
            }
            self.publish(after, notices);
        }
        Ok(())
    }

    fn publish(&mut self, after: Position, notices: Vec<Notice>) -> Arc<Frame> {
        self.position = Arc::new(after);
        let frame = Frame::new(self.position.clone(), notices, self.registry.clock.now());
        self.audience.news.send(Some(frame.clone())).ok();
        frame
    }

    fn noting_failure(&mut self, error: ApiError) -> ApiError {
        if error.code == Code::Unavailable {
            self.failed_at = Some(Instant::now());
        }
        error
    }
}
