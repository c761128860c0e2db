//! Carries the studio's messages. All routes but `/sign-in` need the owner's token.

use crate::owner::{Owner, guard_studio};
use crate::refusal::Refusal;
use crate::session;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::extract::ws::WebSocketUpgrade;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use ridotto_studio::{Answer, Error, HANDLERS, Handler, MOST_BYTES, Problem, Studio};
use serde_json::value::RawValue;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::Semaphore;

/// Anybody may offer a code, so there is little room for one.
const MOST_CODE_BYTES: usize = 1_024;
/// Runs being watched and studies under way, each of which holds a thread.
const MOST_SESSIONS: usize = 32;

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
        Handler::Session(work) => get(move |upgrade: WebSocketUpgrade| async move {
            let place = places.try_acquire_owned().map_err(|_| {
                let message = "Close some of the studio's pages.";
                Refusal::new(StatusCode::TOO_MANY_REQUESTS, "busy", message)
            })?;
            Ok::<_, Refusal>(accept(upgrade).on_upgrade(move |socket| {
                session::hold(socket, move |host| {
                    work(&studio, host);
                    drop(place);
                })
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
