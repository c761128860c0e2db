//! What people ask of a match.

use super::Actor;
use crate::clients::Client;
use crate::error::{ApiError, Code, Outcome};
use crate::frame::Frame;
use crate::journal::Change;
use crate::mailbox::{Request, SeatedFrame};
use crate::secrets::Digest;
use crate::wire::{MoveRequest, Status};
use ridotto_turns::{Input, Millis, Seat};
use tokio::time::Instant;

/// How often a request is tried while other servers keep getting in first.
const MOST_ATTEMPTS: usize = 16;

impl Actor {
    /// An answer rests on a write that was taken, or else on a journal that has just been read.
    pub(super) async fn answer(
        &mut self,
        request: &Request,
        sent_at: Instant,
        arrived_at: Millis,
    ) -> Outcome<SeatedFrame> {
        let is_shared = self.registry.shared().is_some();
        // Each request in a queue would otherwise wait out a silent database in its turn.
        if is_shared && self.failed_at.is_some_and(|failed_at| failed_at > sent_at) {
            return Err(ApiError::store_failing());
        }
        // Most moves are sound, and the store refuses one that was made on a stale position.
        self.may_be_behind |= is_shared && !matches!(request, Request::Move { .. });
        for _ in 0..MOST_ATTEMPTS {
            let is_fresh = self.may_be_behind || !is_shared;
            let caught_up = self.catch_up().await;
            // Alone on its store, a server knows of every move that was acknowledged.
            if is_shared || !matches!(request, Request::Look(_)) {
                caught_up?;
            }
            // A deadline comes before a move that arrived after it, however long either has waited.
            self.attend(arrived_at).await?;
            let version = self.position.version;
            let outcome = self.carry_out(request).await;
            let is_settled = match &outcome {
                Err(error) if self.may_be_behind => error.code != Code::Busy,
                _ => is_fresh || self.position.version > version,
            };
            if is_settled {
                return outcome;
            }
            self.may_be_behind = true;
        }
        Err(ApiError::overtaken())
    }

    async fn carry_out(&mut self, request: &Request) -> Outcome<SeatedFrame> {
        match request {
            Request::Look(token) => self.look(token.as_ref()),
            Request::Join { name, invite, token, seat } => {
                self.join(name, invite, token, *seat).await
            }
            Request::Move { token, request, .. } => self.play(token, request).await,
            Request::Resign(token) => Box::pin(self.resign(token)).await,
            Request::Cancel(token) => Box::pin(self.cancel(token)).await,
            Request::Rematch(token, client) => Box::pin(self.rematch(token, client)).await,
            Request::Stop => Err(ApiError::stopping()),
        }
    }

    fn look(&self, token: Option<&Digest>) -> Outcome<SeatedFrame> {
        let seat = token.map(|token| self.position.seat_of(token)).transpose()?;
        let frame = Frame::new(self.position.clone(), Vec::new(), self.registry.clock.now());
        Ok(SeatedFrame { frame, seat })
    }

    async fn join(
        &mut self,
        name: &Option<String>,
        invite: &Option<Digest>,
        token: &Digest,
        wanted: Option<Seat>,
    ) -> Outcome<SeatedFrame> {
        if let Ok(again) = self.look(Some(token)) {
            return Ok(again);
        }
        let needed = &self.position.terms.setup.invite;
        if needed.is_some() && needed != invite {
            return Err(Code::BadInvite.because("it takes this match's invite to join it"));
        }
        let is_free =
            |&seat: &Seat| self.position.people.seats.get(seat).is_some_and(|it| !it.joined);
        let full = || Code::MatchFull.because("every seat is taken");
        let seat = wanted.filter(is_free).or(self.position.free_seat()).ok_or_else(full)?;
        let change = Change::Join { seat, name: name.clone(), token: token.clone() };
        Ok(SeatedFrame { frame: self.commit(change).await?, seat: Some(seat) })
    }

    async fn play(&mut self, token: &Digest, request: &MoveRequest) -> Outcome<SeatedFrame> {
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
        Ok(SeatedFrame { frame, seat: Some(seat) })
    }

    async fn resign(&mut self, token: &Digest) -> Outcome<SeatedFrame> {
        let seat = self.position.seat_of(token)?;
        self.position.require_started()?;
        if self.position.table.result().is_none_or(|result| result.forfeited != Some(seat)) {
            let input = Input::Forfeit { seat, forfeit: true };
            self.commit(Change::Play { input, id: None }).await?;
        }
        self.look(Some(token))
    }

    /// Any seat may, since any could end the match by resigning once it began.
    async fn cancel(&mut self, token: &Digest) -> Outcome<SeatedFrame> {
        let last_seen = self.look(Some(token))?;
        if self.position.status() != Status::Waiting {
            return Err(Code::MatchFull.because("the match has begun, and cannot be cancelled"));
        }
        self.remove("match cancelled").await?;
        Ok(last_seen)
    }

    async fn rematch(&mut self, token: &Digest, client: &Client) -> Outcome<SeatedFrame> {
        self.position.seat_of(token)?;
        if self.position.status() != Status::Over {
            return Err(ApiError::not_over());
        }
        if !self.has_rematch().await? {
            let invitation = self.registry.create_like(&self.position.terms, client).await?;
            let id = invitation.id.clone();
            let stored = self.commit(Change::Rematch(invitation)).await;
            // Another server's rematch came first, so nobody will be asked to this one.
            if stored.as_ref().is_err_and(|error| error.code == Code::Busy) {
                self.registry.store()?.remove(&id, 1).await.ok();
            }
            stored?;
        }
        self.look(Some(token))
    }

    /// One that was cancelled, or waited too long, does not count.
    async fn has_rematch(&self) -> Outcome<bool> {
        let Some(next) = &self.position.rematch else { return Ok(false) };
        match self.registry.journal(&next.id, 0).await {
            Err(error) if error.code == Code::NotFound => Ok(false),
            found => found.map(|_| true),
        }
    }
}
