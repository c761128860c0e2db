//! One seat's, or one watcher's, socket to a match.

use super::extract::{Id, parse};
use super::socket::{self, Gone, Socket};
use super::{Caller, Shared, charge};
use crate::clients::Client;
use crate::error::{ApiError, Code, Outcome, Refused};
use crate::frame::Frame;
use crate::journal;
use crate::mailbox::{Address, Request};
use crate::registry::MatchRegistry;
use crate::secrets::Digest;
use crate::wire::{Hello, MoveId};
use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use prometheus_client::metrics::gauge::Gauge;
use ridotto_turns::Seat;
use serde::Deserialize;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval_at, timeout};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const PING_INTERVAL: Duration = Duration::from_secs(25);

/// Counts as one socket until it is dropped.
struct Counted(Gauge);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

pub(super) async fn upgrade(
    State(registry): Shared,
    Extension(client): Caller,
    Id(id): Id,
    request: axum::extract::Request,
) -> Outcome<Response> {
    let (response, upgrade) = socket::accept(request)?;
    let (others, counted) =
        (registry.metrics.sockets.inc(), Counted(registry.metrics.sockets.clone()));
    if others >= registry.limits.max_sockets.into() {
        return Err(Code::Busy.because("this server has as many sockets as it allows"));
    }
    let crowded = || Code::TooManyRequests.because("too many sockets are open from this address");
    let place = client.connect().ok_or_else(crowded)?;
    let address = registry.address(&id)?;
    address.ask(Request::Look(None)).await?;
    tokio::spawn(async move {
        let _held = (counted, place);
        let socket = Socket::open(upgrade, registry.limits.max_message_bytes).await?;
        let mut session =
            LiveSession { registry, client, address, socket, token: None, seat: None, version: 0 };
        let Err(End::Refused(error)) = session.serve().await else { return Err(Gone) };
        let code = error.code;
        session.refuse(error, None).await?;
        Box::pin(session.socket.close(code)).await;
        Ok(())
    });
    Ok(response)
}

enum End {
    Gone,
    Refused(ApiError),
}

impl From<Gone> for End {
    fn from(Gone: Gone) -> Self {
        Self::Gone
    }
}

impl From<ApiError> for End {
    fn from(error: ApiError) -> Self {
        Self::Refused(error)
    }
}

struct LiveSession {
    registry: Arc<MatchRegistry>,
    client: Client,
    address: Address,
    socket: Socket,
    token: Option<Digest>,
    seat: Option<Seat>,
    /// That of the last snapshot sent.
    version: u64,
}

impl LiveSession {
    async fn serve(&mut self) -> Result<(), End> {
        let hello = timeout(HELLO_TIMEOUT, self.socket.receive()).await;
        let hello =
            hello.map_err(|_| Code::TooSlow.because("send `{token}` or `{}` first"))???;
        self.token = parse::<Hello>(&hello, Code::Malformed)?.token.as_deref().map(Digest::of);
        // Listening starts before looking, so that no change falls between the two.
        let mut news = self.address.audience.news.subscribe();
        let seen = self.address.ask(Request::Look(self.token.clone())).await?;
        self.seat = seen.seat;
        self.show(seen.frame).await?;
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        loop {
            tokio::select! {
                biased;
                frame = news.recv() => match frame {
                    Ok(Some(frame)) if frame.position.version <= self.version => {}
                    Ok(Some(frame)) => self.show(frame).await?,
                    Ok(None) | Err(RecvError::Closed) => return Err(self.address.stop_reason().into()),
                    Err(RecvError::Lagged(mut missed)) => {
                        while news.len() > 1 {
                            missed += u64::from(news.try_recv().is_ok());
                        }
                        self.registry.metrics.skipped.inc_by(missed);
                    }
                },
                message = self.socket.receive() => self.take_move(&message??).await?,
                _ = pings.tick() => self.socket.ping().await?,
            }
        }
    }

    async fn show(&mut self, frame: Arc<Frame>) -> Result<(), Gone> {
        self.version = frame.position.version;
        let snapshot = frame.snapshot(self.seat);
        drop(frame);
        self.socket.send(snapshot).await
    }

    async fn take_move(&mut self, message: &[u8]) -> Result<(), Gone> {
        let attempt = async {
            charge(&self.client, 1)?;
            let request = parse(message, Code::Malformed)?;
            let token = self.token.clone().ok_or_else(ApiError::bad_token)?;
            self.registry.play(&self.address, token, request).await
        };
        match attempt.await {
            // A repeated move makes no news, but is answered all the same.
            Ok(seen) if seen.frame.position.version == self.version => self.show(seen.frame).await,
            Ok(_) => Ok(()),
            Err(error) => {
                #[derive(Deserialize)]
                struct Named {
                    id: MoveId,
                }
                let named = parse::<Named>(message, Code::Malformed).ok();
                self.refuse(error, named.map(|it| it.id)).await
            }
        }
    }

    async fn refuse(&mut self, error: ApiError, id: Option<MoveId>) -> Result<(), Gone> {
        self.registry.metrics.count_refusal(error.code);
        self.socket.send(journal::line(&Refused { error, id }).into()).await
    }
}
