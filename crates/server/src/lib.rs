//! The HTTP and WebSocket server behind `ridotto serve`.
//!
//! Internal to Ridotto: nothing here is a stable interface, nor is any route under `/studio`.

mod app;
mod guard;
mod owner;
mod problem;
mod studio;

pub use app::MISSING_APP;

use axum::{Router, middleware, serve::ListenerExt};
use owner::OwnerToken;
use ridotto_syntax::Diagnostic;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use studio::Studio;

/// The port to try first when none is asked for.
const USUAL_PORT: u16 = 7438;

/// A server that has its folder and its port, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    host: Arc<str>,
    studio: Arc<Studio>,
}

impl Server {
    /// Serves the folder that holds `file`, or else the present one.
    ///
    /// With no `port` it takes the usual one, or any that is free if that one is not.
    pub fn bind(file: Option<&Path>, host: &str, port: Option<u16>) -> Result<Self, Diagnostic> {
        let studio = Arc::new(Studio::new(file, OwnerToken::load()?)?);
        let host = host.trim_matches(['[', ']']);
        let bound = match port {
            Some(port) => TcpListener::bind((host, port)),
            None => TcpListener::bind((host, USUAL_PORT)).or_else(|_| TcpListener::bind((host, 0))),
        };
        let ready = bound.and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (address, listener) = ready.map_err(|error| {
            let place = format!("{host}:{}", port.unwrap_or(USUAL_PORT));
            Diagnostic::new(
                &place,
                format!("cannot listen there: {error}"),
                "try another --port or --host",
            )
        })?;
        Ok(Self { listener, address, host: host.into(), studio })
    }

    /// The address that opens the studio. It holds the owner's token.
    pub fn link(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}/#token={}", self.studio.token.reveal())
    }

    /// The folder whose scenarios the studio may read and write.
    pub fn folder(&self) -> &Path {
        self.studio.folder.path()
    }

    /// Whether this binary was built with the browser app.
    pub fn has_app(&self) -> bool {
        app::is_built()
    }

    /// Serves until Ctrl-C.
    pub fn run(self) -> io::Result<()> {
        let routes = Router::new()
            .nest("/studio", studio::routes(self.studio))
            .fallback(app::serve)
            .layer(middleware::from_fn_with_state(self.host, guard::admit));
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Runtime::new()?.block_on(async {
            // Frames are small and awaited one by one, so they must not be held back for company.
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                .tap_io(|connection| drop(connection.set_nodelay(true)));
            tokio::select! {
                served = axum::serve(listener, routes).into_future() => served,
                stopped = tokio::signal::ctrl_c() => stopped,
            }
        })
    }
}
