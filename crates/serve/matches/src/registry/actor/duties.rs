//! What a match does though nobody asks: its deadlines and its bots.

use super::Actor;
use crate::clock::Reading;
use crate::error::{Code, Outcome};
use crate::journal::Change;
use crate::thread_pools::think;
use ridotto_turns::{Input, Millis, Seat};
use serde_json::Value;
use std::time::Duration;
use tokio::sync::oneshot;
use tokio::time::Instant;

/// How long a timeout or a bot waits before it tries a failing store again.
const RETRY: Duration = Duration::from_secs(1);
/// After an outage, players have this long to come back and send their moves again.
const RECOVERY: Millis = 10_000;
/// A change that seems this far in the future shows that the clock was set back.
const SET_BACK: Millis = 10_000;

/// A bot's move in the making.
pub(super) struct PendingBotMove {
    seat: Seat,
    turn: u64,
    action: oneshot::Receiver<Option<Value>>,
}

impl Actor {
    /// When there is next something to [`attend`](Self::attend) to.
    pub(super) fn alarm(&self) -> Option<Instant> {
        let has_bot_to_start = || {
            self.bot_move.is_none()
                && self.audience.is_kept_here()
                && self.position.due_bot().is_some()
        };
        let time = match self.position.waiting_ends_at() {
            _ if self.may_be_behind => 0,
            None if has_bot_to_start() => 0,
            end => end?,
        };
        let alarm =
            Instant::now() + Duration::from_millis(time.saturating_sub(self.registry.clock.now()));
        Some(self.failed_at.map_or(alarm, |failed_at| alarm.max(failed_at + RETRY)))
    }

    pub(super) fn is_sparing_the_store(&self) -> bool {
        self.failed_at.is_some_and(|failed_at| failed_at.elapsed() < RETRY)
    }

    /// Does whatever had fallen due by some time. It fails only if the match cannot go on here.
    pub(super) async fn attend(&mut self, by: Millis) -> Outcome<()> {
        loop {
            match self.keep_time(by).await.map_err(|error| (error.code, error)) {
                Ok(()) => self.start_thinking(),
                // Another server got in first.
                Err((Code::Busy, _)) => continue,
                Err((Code::NotFound | Code::Internal, error)) if self.may_be_behind => {
                    return Err(error);
                }
                Err(_) => self.failed_at = Some(Instant::now()),
            }
            return Ok(());
        }
    }

    async fn keep_time(&mut self, by: Millis) -> Outcome<()> {
        self.catch_up().await?;
        let mut must_wait_for_others = self.registry.shared().is_some();
        while let Some(end) = self.position.waiting_ends_at() {
            let Reading { now, up_since, .. } = self.registry.clock.read();
            let was_set_back = self.position.changed_at > now + SET_BACK;
            // No longer than a turn, so that one fresh start is always enough.
            let recovery = self.position.terms.setup.turn_time.unwrap_or(0).min(RECOVERY);
            // An outage that is still going on has no end to note yet.
            let was_missed =
                end <= now && (end < up_since + recovery || !self.registry.is_healthy());
            if was_missed || was_set_back {
                self.commit(Change::Restart).await?;
            } else if end > by.min(now) {
                break;
            } else if std::mem::take(&mut must_wait_for_others) {
                // A move that came in time may be on its way from another server.
                Box::pin(self.registry.let_neighbours_write(end, &self.audience)).await;
                self.may_be_behind = true;
                self.catch_up().await?;
            } else {
                // Boxed, as is all rare work, so that a match at rest is small.
                Box::pin(self.stop_waiting(now)).await?;
            }
        }
        Ok(())
    }

    async fn stop_waiting(&mut self, now: Millis) -> Outcome<()> {
        let (position, registry) = (self.position.clone(), self.registry.clone());
        let Some(&seat) = position.to_act().first() else {
            self.remove("match removed, for want of players").await?;
            return Err(Code::NotFound.because("the match was removed, for want of players"));
        };
        let (pool, mut luck) = (
            registry.pools.for_chore(position.terms.setup.game.is_pasted),
            registry.secrets.bot_luck(),
        );
        let timeout = pool.run(move || Ok(position.table.expiry(now, &mut luck))).await?;
        let input = timeout.unwrap_or(Input::Forfeit { seat, forfeit: true });
        self.commit(Change::Play { input, id: None }).await.map(drop)
    }

    /// Only the server that keeps a match thinks for its bots, since only one move can be stored.
    fn start_thinking(&mut self) {
        let is_free = self.bot_move.is_none() && self.audience.is_kept_here();
        let Some((seat, bot)) = self.position.due_bot().filter(|_| is_free) else { return };
        let (position, mut luck) = (self.position.clone(), self.registry.secrets.bot_luck());
        let (turn, is_pasted) = (position.table.turn(seat), position.terms.setup.game.is_pasted);
        let pool = self.registry.pools.for_bot(is_pasted, bot);
        let action = pool.queue(move |time| think(&*position.table, seat, bot, &mut luck, time));
        self.bot_move = Some(PendingBotMove { seat, turn, action });
    }

    pub(super) async fn play_for_bot(&mut self, action: Option<Value>) {
        let table = &self.position.table;
        let bot_move = self.bot_move.take().filter(|it| table.turn(it.seat) == it.turn);
        let Some(PendingBotMove { seat, .. }) = bot_move else { return };
        // A bot that has failed must not leave people waiting for good.
        let action = action.or_else(|| table.legal(seat).into_iter().next()).unwrap_or_default();
        let input = Input::Move { seat, action };
        let stored = self.commit(Change::Play { input, id: None }).await;
        if stored.is_err_and(|error| error.code != Code::Busy) {
            self.failed_at = Some(Instant::now());
        }
    }
}

/// The bot's move, if one is thinking. The move is `None` if it failed to find any.
pub(super) async fn finished(bot_move: &mut Option<PendingBotMove>) -> Option<Option<Value>> {
    Some((&mut bot_move.as_mut()?.action).await.ok().flatten())
}
