//! The browser app's files, which are built into the binary.

use crate::problem::Problem;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use std::borrow::Cow;

/// What to tell someone whose binary has no browser app.
pub const MISSING_APP: &str = "This Ridotto was built without its studio, because npm was missing \
    or failed. Install Node.js 20.19 or later with npm, and build or install Ridotto again.";

const PAGE: &str = "index.html";

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/app"]
struct Files;

fn file(name: &str) -> Option<Cow<'static, [u8]>> {
    // Work on the page then needs no new binary.
    if let Some(folder) = std::env::var_os("RIDOTTO_WEB_DIR").filter(|_| cfg!(debug_assertions)) {
        let folder = cap_std::fs::Dir::open_ambient_dir(folder, cap_std::ambient_authority());
        return folder.ok()?.read(name).ok().map(Cow::Owned);
    }
    Files::get(name).map(|file| file.data)
}

pub(crate) fn is_built() -> bool {
    file(PAGE).is_some()
}

pub(crate) async fn serve(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let name = name.unwrap_or(PAGE);
    let Some(bytes) = file(name) else {
        return if name == PAGE {
            let page = format!("<!doctype html><title>Ridotto</title><p>{MISSING_APP}");
            (StatusCode::SERVICE_UNAVAILABLE, Html(page)).into_response()
        } else {
            Problem::new(StatusCode::NOT_FOUND, "not-found", "There is no such page.")
                .into_response()
        };
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    // Every other file has a hash of its content in its name.
    let keep = if name == PAGE { "no-cache" } else { "max-age=31536000, immutable" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keep)], bytes).into_response()
}
