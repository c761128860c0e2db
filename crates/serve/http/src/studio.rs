//! Carries the studio's messages. All routes but `/sign-in` need the owner's token.

use crate::owner::{Owner, guard_studio};
use crate::refusal::Refusal;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use ridotto_studio::{
    Answer, Error, HANDLERS, Handler, Inbox, MOST_BYTES, Message, Outbox, Problem, Session, Studio,
};
use serde_json::value::RawValue;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::{Semaphore, mpsc};

/// Anybody may offer a code, so there is little room for one.
const MOST_CODE_BYTES: usize = 1_024;
/// Runs being watched and studies under way, each of which holds a thread.
const MOST_SESSIONS: usize = 32;
/// Messages that may wait for the page.
const MOST_ANSWERS: usize = 8;

type JsonBody<T> = Result<Json<T>, JsonRejection>;

pub(crate) fn routes(studio: &Arc<Studio>, owner: Arc<Owner>) -> Router {
    let places = Arc::new(Semaphore::new(MOST_SESSIONS));
    let mut routes = Router::new().route("/presence", get(presence));
    for &(name, handler) in HANDLERS {
        routes = routes.route(&format!("/{name}"), route(handler, studio.clone(), places.clone()));
    }
    let guard = middleware::from_fn_with_state(owner.clone(), guard_studio);
    let sign_in = post(async move |code: JsonBody<String>| sign_in(&owner, &json(code)?));
    routes
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(guard)
        .route("/sign-in", sign_in.layer(DefaultBodyLimit::max(MOST_CODE_BYTES)))
}

/// Gives the owner's token for the code in the link.
fn sign_in(owner: &Owner, code: &str) -> Result<Json<String>, Refusal> {
    let spent = || Problem::new("code", "That link has been used, or is too old.");
    let token = owner.redeem(code, Instant::now()).ok_or_else(|| Refusal::expected(spent()))?;
    Ok(Json(token.to_owned()))
}

fn route(handler: Handler, studio: Arc<Studio>, places: Arc<Semaphore>) -> MethodRouter {
    match handler {
        Handler::Query(work) => get(move || off_thread(Box::new(move || work(&studio)))),
        Handler::Call(work) => post(move |body: JsonBody<Box<RawValue>>| async move {
            let body = json(body)?;
            off_thread(Box::new(move || work(&studio, body.get()))).await
        }),
        Handler::Upload(work) => post(move |body: Result<Bytes, BytesRejection>| async move {
            let body =
                body.map_err(|bad| Refusal::new(bad.status(), "request", bad.body_text()))?;
            off_thread(Box::new(move || work(&body))).await
        }),
        Handler::Session(open) => get(move |upgrade: WebSocketUpgrade| async move {
            let place = places.try_acquire_owned().map_err(|_| {
                let message = "Close some of the studio's pages.";
                Refusal::new(StatusCode::TOO_MANY_REQUESTS, "busy", message)
            })?;
            Ok::<_, Refusal>(accept(upgrade).on_upgrade(move |socket| async move {
                let (outbox, answers) = mpsc::channel(MOST_ANSWERS);
                let Session { inbox, work } = open(&studio, Box::new(SocketOutbox(outbox)));
                std::thread::spawn(move || {
                    work();
                    drop(place);
                });
                carry(socket, inbox, answers).await;
            }))
        }),
    }
}

fn json<T>(body: JsonBody<T>) -> Result<T, Refusal> {
    body.map(|Json(it)| it).map_err(|bad| Refusal::new(bad.status(), "request", bad.body_text()))
}

/// Checks and files take too long for the threads that carry every socket.
async fn off_thread(work: Box<dyn FnOnce() -> Answer + Send>) -> Result<Response, Refusal> {
    let failed =
        |_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "The server failed.");
    match tokio::task::spawn_blocking(work).await.map_err(failed)? {
        Ok(json) => Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response()),
        Err(Error::Refused(problem)) => Err(Refusal::expected(problem)),
        Err(Error::Malformed(cause)) => {
            Err(Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, "request", cause.to_string()))
        }
    }
}

fn accept(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.protocols(["ridotto"]).max_message_size(MOST_BYTES)
}

/// Carries nothing. Its closing is how the page learns that the server has gone.
async fn presence(upgrade: WebSocketUpgrade) -> Response {
    accept(upgrade).on_upgrade(async |mut socket| while let Some(Ok(_)) = socket.recv().await {})
}

struct SocketOutbox(mpsc::Sender<Message>);

impl Outbox for SocketOutbox {
    fn send(&self, message: Message) {
        self.0.blocking_send(message).ok();
    }

    fn try_send(&self, message: Message) {
        self.0.try_send(message).ok();
    }
}

/// Passes messages both ways, until either end stops or the page sends something senseless.
async fn carry(
    mut socket: WebSocket,
    inbox: Inbox,
    mut answers: mpsc::Receiver<Message>,
) -> Option<()> {
    loop {
        tokio::select! {
            answer = answers.recv() => match answer {
                Some(Message::Text(text)) => socket.send(text.into()).await.ok()?,
                Some(Message::Binary(bytes)) => socket.send(bytes.into()).await.ok()?,
                None => return socket.send(ws::Message::Close(None)).await.ok(),
            },
            message = socket.recv() => {
                let message = match message?.ok()? {
                    ws::Message::Text(text) => Message::Text(text.as_str().to_owned()),
                    ws::Message::Binary(bytes) => Message::Binary(bytes.into()),
                    _ => continue,
                };
                inbox.deliver(message).then_some(())?;
            },
        }
    }
}
