//! The browser app's files, which are built into the binary.

use crate::refusal::Refusal;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use std::borrow::Cow;

/// What to tell someone whose binary has no browser app.
pub const MISSING_APP: &str = "This Ridotto was built without its studio, because npm was missing \
    or failed. Install Node.js 20.19+, 22.13+ or 24+ with npm, and build \
    or install Ridotto again.";

const PAGE: &str = "index.html";
/// The one page behind `/play` and every path below it.
const PLAY_PAGE: &str = "play.html";

fn file(name: &str) -> Option<Cow<'static, [u8]>> {
    // Work on the page then needs no new binary.
    if let Some(folder) = std::env::var_os("RIDOTTO_WEB_DIR").filter(|_| cfg!(debug_assertions)) {
        let folder = cap_std::fs::Dir::open_ambient_dir(folder, cap_std::ambient_authority());
        return folder.ok()?.read(name).ok().map(Cow::Owned);
    }
    ridotto_pages::FILES.iter().find(|(path, _)| *path == name).map(|&(_, bytes)| bytes.into())
}

pub(crate) fn is_built() -> bool {
    file(PAGE).is_some()
}

pub(crate) async fn serve(uri: Uri) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => PAGE,
        path if path.split('/').next() == Some("play") => PLAY_PAGE,
        name => name,
    };
    let is_page = [PAGE, PLAY_PAGE].contains(&name);
    let Some(bytes) = file(name) else {
        return if is_page {
            let page = format!("<!doctype html><title>Ridotto</title><p>{MISSING_APP}");
            (StatusCode::SERVICE_UNAVAILABLE, Html(page)).into_response()
        } else {
            Refusal::new(StatusCode::NOT_FOUND, "not-found", "There is no such page.")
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
    let keep = if is_page { "no-cache" } else { "max-age=31536000, immutable" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keep)], bytes).into_response()
}
