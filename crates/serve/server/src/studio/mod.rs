//! The routes between the studio's page and the engine. All but `/sign-in` need the owner's token.

mod compare;
mod document;
mod fit;
mod folder;
mod forecast;
mod job;
mod line;
mod outlook;
mod sweep;
mod uploads;
mod watch;
mod wire;

use crate::owner::Owner;
use crate::problem::Problem;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use folder::Folder;
use ridotto_casino::limits;
use ridotto_syntax::Diagnostic;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::Semaphore;

/// Bytes in a request or a message: the largest scenario, with room for JSON's escapes.
const MOST_BYTES: usize = 4 * limits::FILE_BYTES as usize;
/// Anybody may offer a code, so there is little room for one.
const MOST_CODE_BYTES: usize = 1_024;
/// Runs being watched and studies under way, each of which holds a thread.
const MOST_LINES: usize = 32;

pub(crate) struct Studio {
    pub(crate) owner: Arc<Owner>,
    pub(crate) folder: Arc<Folder>,
    lines: Arc<Semaphore>,
}

impl Studio {
    pub(crate) fn new(file: Option<&Path>, owner: Owner) -> Result<Self, Diagnostic> {
        Ok(Self {
            owner: owner.into(),
            folder: Folder::open(file)?.into(),
            lines: Arc::new(Semaphore::new(MOST_LINES)),
        })
    }
}

type Shared = State<Arc<Studio>>;
type Route = MethodRouter<Arc<Studio>>;

pub(crate) fn routes(studio: Arc<Studio>) -> Router {
    Router::new()
        .route("/setup", ask(|studio| document::setup(&studio.folder)))
        .route("/files", ask(|studio| studio.folder.scenarios()))
        .route("/read", call(|studio, request| studio.folder.read(request)))
        .route("/version", call(|studio, request| studio.folder.version(request)))
        .route("/save", call(|studio, request| studio.folder.save(request)))
        .route("/decode", post(decode))
        .route("/edit", call(|studio, request| document::edit(&studio.folder, request)))
        .route("/clash", call(|studio, request| document::clash(&studio.folder, request)))
        .route("/odds", call(|studio, request| Ok(document::odds(&studio.folder, request))))
        .route("/curve", call(|_, request| Ok(document::curve(request))))
        .route("/changes", call(|studio, request| Ok(compare::changes(&studio.folder, request))))
        .route("/presence", get(line::presence))
        .route("/watch", line::route(watch::serve))
        .route("/forecast", line::route(|line| job::serve(line, forecast::work)))
        .route("/compare", line::route(|line| job::serve(line, compare::work)))
        .route("/sweep", line::route(|line| job::serve(line, sweep::work)))
        .route("/inspect", line::route(|line| job::serve(line, fit::read)))
        .route("/fit", line::route(|line| job::serve(line, fit::work)))
        .route("/outlook", line::route(|line| job::serve(line, outlook::work)))
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&studio), require_token))
        .route("/sign-in", call(sign_in).layer(DefaultBodyLimit::max(MOST_CODE_BYTES)))
        .with_state(studio)
}

/// Gives the owner's token for the code in the link.
fn sign_in(studio: &Studio, code: String) -> Result<String, Problem> {
    let token = studio.owner.redeem(&code, Instant::now()).map(str::to_owned);
    token.ok_or_else(|| Problem::expected("code", "That link has been used, or is too old."))
}

async fn require_token(
    State(studio): Shared,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    if !studio.owner.sent(request.headers()) {
        let message = "Open the studio with the link that `ridotto serve` printed.";
        return Err(Problem::new(StatusCode::UNAUTHORIZED, "token", message));
    }
    Ok(next.run(request).await)
}

fn ask<Answer: Serialize + Send + 'static>(work: fn(&Studio) -> Answer) -> Route {
    get(move |State(studio): Shared| off_thread(move || Ok(work(&studio))))
}

fn call<Body, Answer>(work: fn(&Studio, Body) -> Result<Answer, Problem>) -> Route
where
    Body: DeserializeOwned + Send + 'static,
    Answer: Serialize + Send + 'static,
{
    post(move |State(studio): Shared, body: Result<Json<Body>, JsonRejection>| {
        let body = body.map_err(|bad| Problem::new(bad.status(), "request", bad.body_text()));
        off_thread(move || work(&studio, body?.0))
    })
}

async fn decode(body: Result<Bytes, BytesRejection>) -> Result<Json<impl Serialize>, Problem> {
    let bytes = body.map_err(|bad| Problem::new(bad.status(), "request", bad.body_text()))?;
    off_thread(move || folder::text_of(&bytes)).await
}

/// Checks and files take too long for the threads that carry every socket.
async fn off_thread<Answer: Send + 'static>(
    work: impl FnOnce() -> Result<Answer, Problem> + Send + 'static,
) -> Result<Json<Answer>, Problem> {
    let failed =
        |_| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "The server failed.");
    tokio::task::spawn_blocking(work).await.map_err(failed)?.map(Json)
}
