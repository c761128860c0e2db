//! The one task that changes a match: take an input, apply it, store it, and only then tell anyone.
//!
//! It holds nothing that the journal does not, so it can be dropped at any moment.

use super::clock::{JUMP, Reading};
use super::error::{ApiError, Code, Outcome};
use super::frame::Frame;
use super::hall::{Hall, LOOKAHEAD};
use super::journal::{self, Change, Entry};
use super::lanes::think;
use super::mailbox::{Audience, Letter, Request, Sight};
use super::position::{Position, Receipts};
use super::secrets::{Digest, for_logs};
use super::wire::{MoveRequest, Status};
use ridotto_store::Batch;
use ridotto_turns::{Input, Millis, Seat};
use serde_json::Value;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

/// How long a timeout or a bot waits before it tries a failing store again.
const RETRY: Duration = Duration::from_secs(1);
/// A finished match stays this long, for those who come to see the result.
const LINGER: Duration = Duration::from_secs(1);

pub(super) struct Actor {
    hall: Arc<Hall>,
    audience: Arc<Audience>,
    position: Arc<Position>,
    receipts: Receipts,
    thought: Option<Thought>,
    /// A write has failed, so the journal may differ from what is held here.
    is_in_doubt: bool,
    retry_at: Instant,
}

/// A bot's move in the making.
struct Thought {
    seat: Seat,
    turn: u64,
    action: oneshot::Receiver<Option<Value>>,
}

impl Actor {
    pub(super) fn new(
        hall: Arc<Hall>,
        audience: Arc<Audience>,
        (position, receipts): (Position, Receipts),
    ) -> Self {
        let (position, retry_at) = (Arc::new(position), Instant::now());
        Self { hall, audience, position, receipts, thought: None, is_in_doubt: false, retry_at }
    }

    /// Serves until nobody needs it, or else says why it stopped.
    pub(super) async fn run(mut self, mailbox: &mut mpsc::Receiver<Box<Letter>>) -> Outcome<()> {
        let mut quiet_since = Instant::now();
        loop {
            self.attend().await?;
            let leave_at = quiet_since + self.idle_time();
            let alarm = self.alarm().map_or(leave_at, |alarm| alarm.min(leave_at));
            tokio::select! {
                letter = mailbox.recv() => {
                    let Letter { request, reply } = *letter.ok_or_else(ApiError::stopping)?;
                    if matches!(request, Request::Stop) {
                        return Err(ApiError::stopping());
                    }
                    // A deadline that has passed comes before any move, whichever was noticed first.
                    self.attend().await?;
                    reply.send(self.answer(&request).await).ok();
                    quiet_since = Instant::now();
                }
                Some(action) = finished(&mut self.thought) => self.play_for_bot(action).await,
                () = sleep_until(alarm) => if alarm == leave_at {
                    if !self.is_needed_soon() && self.hall.release(&self.position.terms.id) {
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
            _ => Duration::from_secs(self.hall.limits.idle_seconds.into()),
        }
    }

    fn is_needed_soon(&self) -> bool {
        self.position.wake_at().is_some_and(|time| time <= self.hall.clock.now() + LOOKAHEAD)
    }

    /// When there is next something to [`attend`](Self::attend) to.
    fn alarm(&self) -> Option<Instant> {
        let wake_at = if self.is_in_doubt { 0 } else { self.position.wake_at()? };
        let wait = Duration::from_millis(wake_at.saturating_sub(self.hall.clock.now()));
        self.thought.is_none().then(|| self.retry_at.max(Instant::now() + wait))
    }

    /// Does whatever has fallen due. It fails only if the match is no more.
    async fn attend(&mut self) -> Outcome<()> {
        if Instant::now() < self.retry_at {
            return Ok(());
        }
        match self.catch_up().await {
            Err(error) if error.code == Code::NotFound => return Err(error),
            Err(_) => self.retry_at = Instant::now() + RETRY,
            Ok(()) => self.start_thinking(),
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Outcome<()> {
        self.settle_doubt().await?;
        while let Some(end) = self.position.patience_ends() {
            let Reading { now, up_since } = self.hall.clock.read();
            let was_set_back = self.position.changed_at > now + JUMP;
            if end < up_since.min(now) || was_set_back {
                self.commit(Change::Restart).await?;
            } else if end <= now {
                // Boxed, as is all rare work, so that a match at rest is small.
                Box::pin(self.stop_waiting(now)).await?;
            } else {
                break;
            }
        }
        Ok(())
    }

    async fn settle_doubt(&mut self) -> Outcome<()> {
        if self.is_in_doubt {
            let (position, receipts) = Box::pin(self.hall.load(&self.position.terms.id)).await?;
            let has_changed = position.version != self.position.version;
            (self.position, self.receipts, self.is_in_doubt) = (position.into(), receipts, false);
            if has_changed {
                self.thought = None;
                self.audience.news.send(Some(self.as_it_stands())).ok();
            }
        }
        Ok(())
    }

    async fn stop_waiting(&mut self, now: Millis) -> Outcome<()> {
        let (position, hall) = (self.position.clone(), self.hall.clone());
        let Some(&seat) = position.to_act().first() else {
            let id = &position.terms.id;
            let removed = hall.checked(hall.store()?.remove(id, position.version).await);
            removed.inspect_err(|_| self.is_in_doubt = true)?;
            tracing::info!(r#match = for_logs(id), "match removed, for want of players");
            return Err(Code::NotFound.because("the match was removed, for want of players"));
        };
        let (lane, mut luck) =
            (hall.lanes.for_chore(position.terms.setup.game.is_pasted), hall.secrets.bot_luck());
        let timeout = lane.run(move || Ok(position.table.expiry(now, &mut luck))).await?;
        let input = timeout.unwrap_or(Input::Forfeit { seat, forfeit: true });
        self.commit(Change::Play { input, id: None }).await.map(drop)
    }

    fn start_thinking(&mut self) {
        let Some((seat, bot)) = self.position.due_bot().filter(|_| self.thought.is_none()) else {
            return;
        };
        let (position, mut luck) = (self.position.clone(), self.hall.secrets.bot_luck());
        let (turn, is_pasted) = (position.table.turn(seat), position.terms.setup.game.is_pasted);
        let lane = self.hall.lanes.for_bot(is_pasted, bot);
        let action = lane.queue(move |time| think(&*position.table, seat, bot, &mut luck, time));
        self.thought = Some(Thought { seat, turn, action });
    }

    async fn play_for_bot(&mut self, action: Option<Value>) {
        let table = &self.position.table;
        let thought = self.thought.take().filter(|it| table.turn(it.seat) == it.turn);
        let Some(Thought { seat, .. }) = thought else { return };
        // A bot that has failed must not leave people waiting for good.
        let action = action.or_else(|| table.legal(seat).into_iter().next()).unwrap_or_default();
        let input = Input::Move { seat, action };
        if self.commit(Change::Play { input, id: None }).await.is_err() {
            self.retry_at = Instant::now() + RETRY;
        }
    }

    async fn answer(&mut self, request: &Request) -> Outcome<Sight> {
        let mut outcome = Err(ApiError::internal());
        // Once more only if another writer got in first.
        for _ in 0..2 {
            let settled = self.settle_doubt().await;
            outcome = match request {
                Request::Look(token) => self.look(token.as_ref()),
                _ if settled.is_err() => return settled.and(outcome),
                Request::Join { name, invite, token } => self.join(name, invite, token).await,
                Request::Move(token, request) => self.play(token, request).await,
                Request::Rematch(token) => Box::pin(self.rematch(token)).await,
                Request::Stop => Err(ApiError::stopping()),
            };
            if !(self.is_in_doubt && outcome.as_ref().is_err_and(|it| it.code == Code::Busy)) {
                break;
            }
        }
        outcome
    }

    fn as_it_stands(&self) -> Arc<Frame> {
        Frame::new(self.position.clone(), Vec::new(), self.hall.clock.now())
    }

    fn look(&self, token: Option<&Digest>) -> Outcome<Sight> {
        let seat = token.map(|token| self.position.seat_of(token)).transpose()?;
        Ok(Sight { frame: self.as_it_stands(), seat })
    }

    async fn join(
        &mut self,
        name: &Option<String>,
        invite: &Option<Digest>,
        token: &Digest,
    ) -> Outcome<Sight> {
        if let Ok(again) = self.look(Some(token)) {
            return Ok(again);
        }
        let needed = &self.position.terms.setup.invite;
        if needed.is_some() && needed != invite {
            return Err(Code::BadInvite.because("it takes this match's invite to join it"));
        }
        let full = || Code::MatchFull.because("every seat is taken");
        let seat = self.position.free_seat().ok_or_else(full)?;
        let change = Change::Join { seat, name: name.clone(), token: token.clone() };
        Ok(Sight { frame: self.commit(change).await?, seat: Some(seat) })
    }

    async fn play(&mut self, token: &Digest, request: &MoveRequest) -> Outcome<Sight> {
        let (seat, MoveRequest { id, action, turn }) = (self.position.seat_of(token)?, request);
        if self.receipts.holds(seat, id, action)? {
            return self.look(Some(token));
        }
        self.position.require_started()?;
        let present = self.position.table.turn(seat);
        if turn.is_some_and(|turn| turn != present) && self.position.status() != Status::Over {
            return Err(Code::PastTurn.because(format!("this seat is at turn {present}")));
        }
        let input = Input::Move { seat, action: action.clone() };
        let frame = self.commit(Change::Play { input, id: Some(id.clone()) }).await?;
        Ok(Sight { frame, seat: Some(seat) })
    }

    async fn rematch(&mut self, token: &Digest) -> Outcome<Sight> {
        self.position.seat_of(token)?;
        if self.position.status() != Status::Over {
            return Err(ApiError::not_over());
        }
        if self.position.rematch.is_none() {
            let invitation = self.hall.create_like(&self.position.terms).await?;
            self.commit(Change::Rematch(invitation)).await?;
        }
        self.look(Some(token))
    }

    /// Makes a change on a copy, stores it with any deal that falls due, and then publishes it.
    async fn commit(&mut self, change: Change) -> Outcome<Arc<Frame>> {
        let (hall, before) = (&self.hall, &self.position);
        let (entry, mut after) = (Entry { at: hall.clock.now(), change }, Position::clone(before));
        let mut notices = after.take(&entry)?;
        let mut entries = vec![journal::line(&entry)];
        hall.deal_if_due(&mut after, &mut entries, &mut notices)?;

        let has_ended = after.status() == Status::Over && before.status() != Status::Over;
        let is_relisted = has_ended || matches!(entry.change, Change::Join { .. });
        let listing = is_relisted.then(|| after.listing()).flatten();
        let (batch, began) = (Batch { entries, wake_at: after.wake_at(), listing }, Instant::now());
        let stored =
            hall.checked(hall.store()?.append(&after.terms.id, before.version, batch).await);
        stored.inspect_err(|_| self.is_in_doubt = true)?;

        hall.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
        match entry.change {
            Change::Play { input: Input::Move { .. }, .. } => _ = hall.metrics.moves.inc(),
            Change::Play { input: Input::Timeout { .. }, .. } => _ = hall.metrics.timeouts.inc(),
            _ => {}
        }
        if has_ended {
            hall.metrics.finished.inc();
            tracing::info!(r#match = for_logs(&after.terms.id), "match finished");
        }
        self.receipts.note(&entry);
        self.position = Arc::new(after);
        let frame = Frame::new(self.position.clone(), notices, hall.clock.now());
        self.audience.news.send(Some(frame.clone())).ok();
        Ok(frame)
    }
}

/// The bot's move, if one is thinking. The move is `None` if it failed to find any.
async fn finished(thought: &mut Option<Thought>) -> Option<Option<Value>> {
    Some((&mut thought.as_mut()?.action).await.ok().flatten())
}
