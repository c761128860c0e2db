//! Accepts connections, within limits, and speaks HTTP on them.

use crate::clients::{Clients, Peer};
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

/// After a restart, every player comes back at once.
const BACKLOG: i32 = 4_096;
/// Left to itself, the system would hold megabytes for each peer that has stopped reading.
const SEND_BUFFER: usize = 128 << 10;
/// How long a connection may take over a request's headers, or sit idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(75);
const LARGEST_HEAD: usize = 64 << 10;
/// The pause when there is no file handle left for another connection.
const ACCEPT_RETRY: Duration = Duration::from_millis(250);

/// Makes a listener, and this process, ready for many thousands of sockets.
pub(crate) fn prepare(listener: std::net::TcpListener) -> io::Result<TcpListener> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        // macOS reports no maximum, yet refuses more than this.
        setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum }).ok();
    }
    SockRef::from(&listener).listen(BACKLOG)?;
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

/// Accepts until it is dropped. When `stop` changes, each connection ends after its present request.
pub(crate) async fn serve(
    listener: TcpListener,
    routes: Router,
    clients: Arc<Clients>,
    most: usize,
    stop: &watch::Sender<()>,
) {
    let places = Arc::new(Semaphore::new(most));
    while let Ok(place) = places.clone().acquire_owned().await {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                tracing::warn!(cause = %error, "a connection could not be accepted");
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        let Some(own_place) = clients.at(peer.ip()).connect() else { continue };
        // Messages are small and awaited one by one, so they must not be held back for company.
        stream.set_nodelay(true).ok();
        SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER).ok();
        let (routes, mut stop) = (TowerToHyperService::new(routes.clone()), stop.subscribe());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(Peer(peer.ip()));
            routes.call(request)
        });
        tokio::spawn(async move {
            let _held = (place, own_place);
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .max_buf_size(LARGEST_HEAD)
                .serve_connection(TokioIo::new(stream), service);
            let mut connection = pin!(connection.with_upgrades());
            tokio::select! {
                _ = &mut connection => {}
                _ = stop.changed() => {
                    connection.as_mut().graceful_shutdown();
                    connection.await.ok();
                }
            }
        });
    }
}
