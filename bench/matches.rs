//! Plays whole matches over WebSocket against a server of its own, on loopback, for a bounded time.
//! Then it kills that server, and looks for every acknowledged move in what was stored.
//!
//! Run it with `cargo bench --bench matches`; `-- --help` lists what can be changed.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/matches/support/client.rs"]
mod client;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/matches/support/server.rs"]
mod server;

use clap::{Parser, value_parser};
use client::{Client, PATIENCE};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use server::Server;
use std::error::Error;
use std::net::Ipv4Addr;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Requests over HTTP at once. Each has a thread.
const REQUESTS: usize = 32;
/// The fractions of its multiples spread evenly, however many are taken.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

#[derive(Parser)]
struct Options {
    /// Matches at once, each between two people. One that ends is followed by another
    #[arg(long, default_value_t = 5_000, value_parser = value_parser!(u32).range(1..=9_000))]
    matches: u32,
    /// How long moves are timed, once every match is under way
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// How long it takes to start them all. Spread over a match's length, they also end spread out
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(..=600))]
    ramp: u32,
    /// Moves a second in each match
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    pace: u32,
    /// A shipped game for two
    #[arg(long, default_value = "briscola")]
    game: String,
    /// Matches between four search bots, to run beside them
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=5_000))]
    bots: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Run {
    options: Options,
    client: Client,
    timed: std::ops::Range<Instant>,
    /// From when a move was due to be sent until both players had its snapshot.
    delays: Mutex<Vec<Duration>>,
}

/// A match, and the last version of it that a player was told of.
struct Played {
    path: String,
    version: u64,
    is_over: bool,
}

struct Player {
    socket: WebSocketStream<TcpStream>,
    version: u64,
    /// Its next message, if it is due.
    next: Option<String>,
}

/// As little of a snapshot as will do, since this shares the processor with the server.
#[derive(Deserialize)]
struct Snapshot<'a> {
    version: u64,
    turn: u64,
    #[serde(borrow)]
    legal: Vec<&'a RawValue>,
}

impl Player {
    async fn hear(&mut self) -> Fallible<()> {
        let text = loop {
            let message =
                timeout(PATIENCE, self.socket.next()).await?.ok_or("a socket closed")??;
            if let Message::Text(text) = message {
                break text;
            }
        };
        let Snapshot { version, turn, legal } =
            serde_json::from_str(&text).map_err(|_| text.as_str())?;
        let action = legal.get(version as usize % legal.len().max(1));
        self.next = action.map(|it| format!(r#"{{"id":{version},"move":{it},"turn":{turn}}}"#));
        self.version = version;
        Ok(())
    }
}

impl Run {
    async fn post(&self, path: String, body: Value) -> Fallible<Value> {
        let client = self.client.clone();
        Ok(spawn_blocking(move || client.post(&path, &body).ok()).await?)
    }

    async fn connect(&self, path: &str, token: &Value) -> Fallible<Player> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.client.port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        let address = format!("ws://127.0.0.1{path}/live");
        let (mut socket, _) = client_async_with_config(address, stream, Some(config)).await?;
        socket.send(Message::text(json!({ "token": token }).to_string())).await?;
        let mut player = Player { socket, version: 0, next: None };
        player.hear().await?;
        Ok(player)
    }

    /// Moves keep to a timetable, so a stall counts against every move that it holds up.
    async fn play_match(&self, due: &mut Instant) -> Fallible<Played> {
        let request = json!({ "game": self.options.game, "seats": ["human", "human"] });
        let created = self.post("/api/matches".into(), request).await?;
        let path = format!("/api/matches/{}", created["id"].as_str().ok_or("there is no id")?);
        let join = || self.post(format!("{path}/join"), json!({ "invite": created["invite"] }));
        let [first, second] = [join().await?, join().await?];
        let mut players = [
            self.connect(&path, &first["token"]).await?,
            self.connect(&path, &second["token"]).await?,
        ];
        let interval = Duration::from_secs(1) / self.options.pace;
        while let Some(mover) = players.iter_mut().find(|it| it.next.is_some()) {
            if *due + interval >= self.timed.end {
                break;
            }
            *due += interval;
            sleep_until(*due).await;
            let expected = mover.version + 1;
            mover.socket.send(Message::text(mover.next.take().unwrap_or_default())).await?;
            for player in &mut players {
                player.hear().await?;
                if player.version < expected {
                    return Err("a move changed nothing".into());
                }
            }
            if self.timed.contains(due) {
                self.delays.lock().unwrap().push(due.elapsed());
            }
        }
        let is_over = players.iter().all(|player| player.next.is_none());
        Ok(Played { path, version: players[0].version, is_over })
    }

    async fn keep_playing(self: Arc<Self>, mut due: Instant) -> Fallible<Vec<Played>> {
        sleep_until(due).await;
        let mut played = vec![self.play_match(&mut due).await?];
        while played.last().is_some_and(|last| last.is_over) {
            played.push(self.play_match(&mut due).await?);
        }
        Ok(played)
    }
}

async fn load(client: Client, options: Options) -> Fallible<(Vec<Played>, Vec<Duration>)> {
    let (began, ramp, count) =
        (Instant::now(), Duration::from_secs(options.ramp.into()), options.matches);
    let timed = began + ramp..began + ramp + Duration::from_secs(options.seconds.into());
    let run = Arc::new(Run { options, client, timed, delays: Mutex::default() });
    let mut tables = JoinSet::new();
    for number in 0..count {
        // Whole seconds and then a share of one, so that matches do not move in lockstep.
        let start = Duration::from_secs((ramp * number / count).as_secs())
            + Duration::from_secs_f64((f64::from(number) * GOLDEN_RATIO).fract());
        tables.spawn(run.clone().keep_playing(began + start));
    }
    for _ in 0..run.options.bots {
        run.post(
            "/api/matches".into(),
            json!({ "game": "hearts", "seats": vec!["search:100000"; 4] }),
        )
        .await?;
    }
    let played = tables.join_all().await.into_iter().collect::<Fallible<Vec<_>>>()?;
    let delays = std::mem::take(&mut *run.delays.lock().unwrap());
    Ok((played.into_iter().flatten().collect(), delays))
}

/// The most memory that a process has had, where the system says.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1_024.0 / 1e6)
}

fn main() -> Fallible<ExitCode> {
    let (options, mut server) = (Options::parse(), Server::start("--store sqlite:matches.db"));
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let current = Some(u64::from(options.matches) * 2 + 1_024);
        setrlimit(Resource::Nofile, Rlimit { current, ..getrlimit(Resource::Nofile) })?;
    }
    let (matches, seconds) = (options.matches, f64::from(options.seconds));
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.enable_all().max_blocking_threads(REQUESTS).build()?;
    let (played, mut delays) = runtime.block_on(load(server.clone(), options))?;
    let memory = peak_megabytes(server.process.id());
    let mean = |name| {
        1e3 * server.metric(&format!("{name}_sum")) / server.metric(&format!("{name}_count"))
    };
    let (in_server, in_store) = (mean("move_seconds"), mean("store_seconds"));

    server.restart();
    let lacks_moves =
        |it: &&Played| server.get(&it.path).json()["version"].as_u64() < Some(it.version);
    let short = played.iter().filter(lacks_moves).count();

    delays.sort();
    let last = delays.len().checked_sub(1).ok_or("no move was timed")?;
    let [median, p99, most] = [50, 99, 100].map(|it| delays[last * it / 100].as_secs_f64() * 1e3);
    let finished = played.iter().filter(|it| it.is_over).count();
    println!("{matches} matches at once on {} sockets; {finished} played to the end", 2 * matches);
    println!("{} moves timed, {:.0} a second", delays.len(), delays.len() as f64 / seconds);
    println!(
        "Until both players have a move: median {median:.1} ms, p99 {p99:.1} ms, most {most:.1} ms"
    );
    println!(
        "Mean within the server: {in_server:.1} ms; of a write to the store: {in_store:.1} ms"
    );
    memory.inspect(|memory| println!("The server's peak memory: {memory:.0} MB"));
    println!("After kill -9, {short} of {} matches lack an acknowledged move", played.len());
    Ok(ExitCode::from(u8::from(short > 0)))
}
