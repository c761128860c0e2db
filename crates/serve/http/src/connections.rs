//! Accepts connections, within limits, and speaks HTTP on them.

use crate::refusal::Refusal;
use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ridotto_matches::{Clients, Peer};
use socket2::SockRef;
use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

/// After a restart, every player comes back at once.
const BACKLOG: i32 = 4_096;
/// Left to itself, the system would hold megabytes for each peer that has stopped reading.
const SEND_BUFFER: usize = 128 << 10;
/// How long a connection may take over a request's headers, or sit idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(75);
const LARGEST_HEAD: usize = 64 << 10;
/// The pause when there is no file handle left for another connection.
const ACCEPT_RETRY: Duration = Duration::from_millis(250);
/// A connection past the limit waits this long for a place, and is then refused.
const WAIT_FOR_PLACE: Duration = Duration::from_secs(1);
/// How long it then has to ask, and to hear the refusal.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(2);
/// How many may be waiting or being refused. Any more are closed at once.
const MOST_SURPLUS: usize = 1_024;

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
    stop: watch::Sender<()>,
) {
    let places = Arc::new(Semaphore::new(most));
    let handles = Arc::new(Semaphore::new(most + MOST_SURPLUS));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                tracing::warn!(cause = %error, "a connection could not be accepted");
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        let Ok(handle) = handles.clone().try_acquire_owned() else { continue };
        let Some(own_place) = clients.at(peer.ip()).connect() else { continue };
        // Messages are small and awaited one by one, so they must not be held back for company.
        stream.set_nodelay(true).ok();
        SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER).ok();
        let (routes, mut stop) = (TowerToHyperService::new(routes.clone()), stop.subscribe());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(Peer(peer.ip()));
            routes.call(request)
        });
        let place = timeout(WAIT_FOR_PLACE, places.clone().acquire_owned());
        tokio::spawn(async move {
            let _held = (handle, own_place);
            let Ok(_place) = place.await else { return Box::pin(refuse(stream)).await };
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

async fn refuse(stream: TcpStream) {
    let busy = service_fn(|_| async {
        let message = "this server has as many connections as it allows";
        let refusal = Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message);
        Ok::<_, Infallible>(([(header::RETRY_AFTER, "5")], refusal).into_response())
    });
    let connection = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), busy);
    timeout(REFUSAL_TIMEOUT, connection).await.ok();
}
