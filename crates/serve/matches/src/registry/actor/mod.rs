//! The one task on a server that changes a match: take an input, apply it, store it, and only then
//! tell anyone.
//!
//! It holds nothing that the journal does not, so it can be dropped at any moment. Other servers
//! may have actors for the same match. The store takes a write only from one that is up to date.

mod changes;
mod duties;
mod requests;

use crate::error::{ApiError, Outcome};
use crate::mailbox::{Audience, Envelope, Request};
use crate::position::{Position, Receipts};
use crate::registry::MatchRegistry;
use crate::registry::sweep::LOOKAHEAD;
use crate::wire::Status;
use duties::{PendingBotMove, finished};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// A finished match stays this long, for those who come to see the result.
const LINGER: Duration = Duration::from_secs(1);

pub(super) struct Actor {
    registry: Arc<MatchRegistry>,
    audience: Arc<Audience>,
    position: Arc<Position>,
    receipts: Receipts,
    bot_move: Option<PendingBotMove>,
    /// The journal may hold more than is held here: a write has failed, or another server wrote.
    may_be_behind: bool,
    /// When the store last failed it.
    failed_at: Option<Instant>,
}

impl Actor {
    pub(super) fn new(
        registry: Arc<MatchRegistry>,
        audience: Arc<Audience>,
        (position, receipts): (Position, Receipts),
    ) -> Self {
        let position = Arc::new(position);
        Self {
            registry,
            audience,
            position,
            receipts,
            bot_move: None,
            may_be_behind: false,
            failed_at: None,
        }
    }

    /// Serves until nobody needs it, or else says why it stopped.
    pub(super) async fn run(mut self, mailbox: &mut mpsc::Receiver<Box<Envelope>>) -> Outcome<()> {
        let mut quiet_since = Instant::now();
        // Putting one timer off is far cheaper than setting another.
        let mut timer = pin!(sleep_until(quiet_since));
        loop {
            // A request that is waiting may have come before a deadline, and sees to that itself.
            let now = self.registry.clock.now();
            if mailbox.is_empty() && !self.is_sparing_the_store() {
                self.attend(now).await?;
            }
            let leave_at = quiet_since + self.idle_time();
            let alarm = self.alarm().map_or(leave_at, |alarm| alarm.min(leave_at));
            timer.as_mut().reset(alarm);
            tokio::select! {
                envelope = mailbox.recv() => {
                    let Envelope { request, sent_at, arrived_at, reply } = *envelope.ok_or_else(ApiError::stopping)?;
                    if matches!(request, Request::Stop) {
                        return Err(ApiError::stopping());
                    }
                    reply.send(self.answer(&request, sent_at, arrived_at).await).ok();
                    quiet_since = Instant::now();
                }
                Some(action) = finished(&mut self.bot_move) => self.play_for_bot(action).await,
                () = self.audience.nudged() => {
                    self.may_be_behind |= self.audience.take_length_heard() > self.position.version;
                }
                () = &mut timer => if alarm == leave_at {
                    if !self.is_needed_soon() && self.registry.release(&self.position.terms.id) {
                        return Ok(());
                    }
                    quiet_since = Instant::now();
                },
            }
        }
    }

    fn idle_time(&self) -> Duration {
        match self.position.status() {
            Status::Over => LINGER,
            _ => Duration::from_secs(self.registry.limits.idle_seconds.into()),
        }
    }

    fn is_needed_soon(&self) -> bool {
        let is_soon = |time| time <= self.registry.clock.now() + LOOKAHEAD;
        self.audience.is_kept_here() && self.position.wake_at().is_some_and(is_soon)
    }
}
