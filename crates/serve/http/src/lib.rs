//! The HTTP and WebSocket server behind `ridotto serve`.
//!
//! Internal to Ridotto: nothing here is a stable interface, nor is any route under `/studio`.
//! Those under `/api` are.

mod connections;
mod disk;
mod guard;
mod logs;
mod owner;
mod pages;
mod refusal;
mod session;
mod storage;
mod studio;

pub use guard::PublicUrl;
pub use logs::LogLevel;
pub use pages::MISSING_APP;
pub use ridotto_matches::Limits;
pub use storage::StoreName;

use axum::routing::MethodRouter;
use axum::{Router, middleware};
use guard::HostNames;
use logs::Log;
use owner::Owner;
use ridotto_matches::{Clients, Matches};
use ridotto_store::{Address, Store};
use ridotto_studio::Studio;
use ridotto_syntax::Diagnostic;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;
use tokio::time::timeout;

/// The port to try first when none is asked for.
const USUAL_PORT: u16 = 7438;
/// When the server stops, how long it gives requests to finish, and then the store to close.
const GRACE: Duration = Duration::from_secs(3);

/// What a server is asked to do.
pub struct Settings {
    /// A scenario to open. The studio is kept to its folder, or else to the present one.
    pub file: Option<PathBuf>,
    /// The address to listen on.
    pub host: String,
    /// With none it takes the usual one, or failing that any that is free, unless it has a proxy.
    pub port: Option<u16>,
    /// Its address behind a proxy.
    pub public_url: Option<PublicUrl>,
    /// Where matches are kept. With none, in the user's data folder if that can be done.
    pub store: Option<StoreName>,
    /// What guests may ask of it.
    pub limits: Limits,
    /// How much it logs.
    pub log: LogLevel,
}

/// Why a server cannot start.
pub enum BindError {
    /// Something that it was given is at fault.
    BadInput(Diagnostic),
    /// Its database cannot be used.
    Database(Box<Address>, ridotto_store::Error),
    /// The system gives it no threads.
    System(io::Error),
}

impl From<Diagnostic> for BindError {
    fn from(fault: Diagnostic) -> Self {
        Self::BadInput(fault)
    }
}

/// A server that has its folder, its store and its port, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    folder: PathBuf,
    studio: Arc<Studio>,
    owner: Arc<Owner>,
    store: Result<Arc<dyn Store>, Diagnostic>,
    settings: Settings,
    runtime: Runtime,
}

impl Server {
    /// Takes hold of all that it needs. It can do without the usual store, but not a named one.
    pub fn bind(settings: Settings) -> Result<Self, BindError> {
        let owner = Arc::new(Owner::load()?);
        let (folder, studio) = disk::open_studio(settings.file.as_deref())?;
        let studio = Arc::new(studio);
        let (host, port) = (settings.host.trim_matches(['[', ']']), settings.port);
        let bound = match port {
            Some(port) => TcpListener::bind((host, port)),
            // A proxy would not find it on any other.
            None if settings.public_url.is_some() => TcpListener::bind((host, USUAL_PORT)),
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
        let runtime = runtime().map_err(BindError::System)?;
        let store = match &settings.store {
            Some(name) => Ok(runtime.block_on(name.open())?),
            None => storage::open_usual(),
        };
        Ok(Self { listener, address, folder, studio, owner, store, settings, runtime })
    }

    fn own_origin(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}")
    }

    /// The address that opens the studio. It works once.
    pub fn link(&self) -> String {
        format!("{}/#code={}", self.own_origin(), self.owner.code())
    }

    /// The address of the lobby, which guests may be given, or else why it hosts no matches.
    pub fn lobby(&self) -> Result<String, &Diagnostic> {
        let public = self.settings.public_url.as_ref().map(PublicUrl::to_string);
        self.store.as_ref().map(|_| format!("{}/play", public.unwrap_or_else(|| self.own_origin())))
    }

    /// The folder whose scenarios the studio may read and write.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether this binary was built with the browser app.
    pub fn has_app(&self) -> bool {
        pages::is_built()
    }

    /// Serves until Ctrl-C or `SIGTERM`. It calls `greet` once either would stop it cleanly.
    pub fn run(self, greet: &dyn Fn(&Self)) -> io::Result<()> {
        let log = Log::start(self.settings.log)?;
        let stop_signal = self.runtime.block_on(async { stop_signal() })?;
        greet(&self);
        let Self { listener, studio, owner, store, settings, runtime, .. } = self;
        let served = runtime.block_on(Self::serve(
            listener,
            studio,
            owner,
            store.ok(),
            settings,
            stop_signal,
        ));
        runtime.shutdown_timeout(GRACE);
        log.finish();
        served
    }

    async fn serve(
        listener: TcpListener,
        studio: Arc<Studio>,
        owner: Arc<Owner>,
        store: Option<Arc<dyn Store>>,
        Settings { host, public_url, limits, .. }: Settings,
        stop_signal: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let (clients, most) = (Clients::new(&limits, public_url.is_some()), limits.max_sockets);
        let matches = Matches::new(store, limits)?;
        let guard_metrics = |route: MethodRouter| {
            route.route_layer(middleware::from_fn_with_state(owner.clone(), owner::guard_metrics))
        };
        let origin = public_url.as_ref().map(PublicUrl::to_string);
        let routes = Router::new()
            .merge(matches.routes(clients.clone(), &guard_metrics, origin))
            .nest("/studio", studio::routes(&studio, owner))
            .fallback(pages::serve)
            .layer(middleware::from_fn_with_state(HostNames::new(&host, public_url), guard::admit))
            // This builds each route once and for all, rather than for every request.
            .with_state(());
        let (listener, stop) = (connections::prepare(listener)?, watch::Sender::new(()));
        let timekeeper = matches.keep_time();
        // As a task, it hands each connection on without waking another thread.
        let accepting = tokio::spawn(connections::serve(
            listener,
            routes,
            clients,
            most as usize,
            stop.clone(),
        ));
        stop_signal.await;
        accepting.abort();
        accepting.await.ok();
        tracing::info!("stopping");
        timekeeper.abort();
        stop.send_replace(());
        timeout(GRACE, async { tokio::join!(matches.stop(), stop.closed()) }).await.ok();
        timeout(GRACE, matches.close_store()).await.ok();
        Ok(())
    }
}

/// One core is left to the store and the bots. Threads that must share a core with those spend
/// much of their time on being switched in and out.
fn runtime() -> io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Builder::new_multi_thread().worker_threads(cores.max(2) - 1).enable_all().build()
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // A limit on the size of files must fail a write as a full disk does, and not end the process.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
