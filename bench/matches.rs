//! Plays whole matches over WebSocket against a server of its own, on loopback, for a bounded time.
//! Then it kills that server, and looks for every acknowledged move in what was stored.
//!
//! Run it with `cargo bench --bench matches`; `-- --help` lists what can be changed.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/matches/support/client.rs"]
mod client;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/postgres.rs"]
mod postgres;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/matches/support/server.rs"]
mod server;
mod usage;

use clap::{Parser, value_parser};
use client::{Client, PATIENCE};
use futures_util::{SinkExt, StreamExt};
use postgres::Database;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use server::Server;
use std::error::Error;
use std::net::Ipv4Addr;
use std::ops::Range;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use usage::{cpu_seconds, peak_megabytes};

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
    #[arg(long, default_value_t = 40, default_value_if("flat_out", "true", "2"), value_parser = value_parser!(u32).range(..=600))]
    ramp: u32,
    /// Moves a second in each match
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    pace: u32,
    /// Make each move as soon as the last is stored, after a ramp of two seconds
    #[arg(long, conflicts_with_all = ["pace", "ramp"])]
    flat_out: bool,
    /// Keep the matches in a throwaway PostgreSQL, and not in SQLite
    #[arg(long)]
    postgres: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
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
    timed: Range<Instant>,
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
            *due = if self.options.flat_out { Instant::now() } else { *due + interval };
            if *due >= self.timed.end {
                break;
            }
            if !self.options.flat_out {
                sleep_until(*due).await;
            }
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

/// What a run came to.
#[derive(Serialize)]
struct Figures {
    matches: usize,
    finished: usize,
    moves: usize,
    moves_per_second: f64,
    median_ms: f64,
    p99_ms: f64,
    most_ms: f64,
    mean_write_ms: f64,
    server_cpu_microseconds_per_move: Option<f64>,
    server_peak_megabytes: Option<f64>,
    database_cpu_microseconds_per_move: Option<f64>,
    /// Over all of the moves that were stored, indexes included.
    database_bytes_per_move: Option<f64>,
    /// After `kill -9`.
    matches_that_lack_a_move: usize,
}

/// The processor time that a process takes while moves are timed.
async fn cpu_during(timed: Range<Instant>, process: Option<u32>) -> Option<f64> {
    sleep_until(timed.start).await;
    let before = cpu_seconds(process?)?;
    sleep_until(timed.end).await;
    Some(cpu_seconds(process?)? - before)
}

async fn load(run: Arc<Run>) -> Fallible<Vec<Played>> {
    let (ramp, count) = (Duration::from_secs(run.options.ramp.into()), run.options.matches);
    let began = run.timed.start - ramp;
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
    Ok(played.into_iter().flatten().collect())
}

fn measure(options: Options) -> Fallible<Figures> {
    let database = options.postgres.then(Database::on_own_server);
    let store = database.as_ref().map_or("sqlite:matches.db", |database| &database.url);
    let mut server = Server::start(&format!("--store {store}"));
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let current = Some(u64::from(options.matches) * 2 + 1_024);
        setrlimit(Resource::Nofile, Rlimit { current, ..getrlimit(Resource::Nofile) })?;
    }
    let (start, seconds) =
        (Instant::now() + Duration::from_secs(options.ramp.into()), options.seconds);
    let timed = start..start + Duration::from_secs(seconds.into());
    let run = Arc::new(Run { options, client: server.clone(), timed, delays: Mutex::default() });
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.enable_all().max_blocking_threads(REQUESTS).build()?;
    let [server_cpu, database_cpu] =
        [Some(server.process.id()), database.as_ref().map(Database::process)]
            .map(|process| runtime.spawn(cpu_during(run.timed.clone(), process)));
    let played = runtime.block_on(load(run.clone()))?;
    let server_peak_megabytes = peak_megabytes(server.process.id());
    let mean_write = server.metric("store_seconds_sum") / server.metric("store_seconds_count");
    let size = "SELECT pg_total_relation_size('ridotto.entries') + pg_total_relation_size('ridotto.matches')";
    let bytes = database.as_ref().map(|database| database.sql(size).parse::<f64>()).transpose()?;
    let database_bytes_per_move = bytes.map(|bytes| bytes / server.metric("moves_total"));

    let mut delays = std::mem::take(&mut *run.delays.lock().unwrap());
    delays.sort();
    let last = delays.len().checked_sub(1).ok_or("no move was timed")?;
    let [median_ms, p99_ms, most_ms] =
        [50, 99, 100].map(|it| delays[last * it / 100].as_secs_f64() * 1e3);
    let per_move = |cpu: Option<f64>| cpu.map(|cpu| cpu * 1e6 / delays.len() as f64);
    let (server_cpu, database_cpu) =
        (runtime.block_on(server_cpu)?, runtime.block_on(database_cpu)?);

    server.restart();
    let lacks_a_move =
        |it: &&Played| server.get(&it.path).json()["version"].as_u64() < Some(it.version);
    Ok(Figures {
        matches: played.len(),
        finished: played.iter().filter(|it| it.is_over).count(),
        moves: delays.len(),
        moves_per_second: delays.len() as f64 / f64::from(seconds),
        median_ms,
        p99_ms,
        most_ms,
        mean_write_ms: mean_write * 1e3,
        server_cpu_microseconds_per_move: per_move(server_cpu),
        server_peak_megabytes,
        database_cpu_microseconds_per_move: per_move(database_cpu),
        database_bytes_per_move,
        matches_that_lack_a_move: played.iter().filter(lacks_a_move).count(),
    })
}

fn main() -> Fallible<ExitCode> {
    let options = Options::parse();
    let (as_json, figures) = (options.json, measure(options)?);
    let Value::Object(named) = json!(figures) else {
        return Err("the figures have no names".into());
    };
    if as_json {
        println!("{}", json!(named));
    } else {
        for (name, figure) in named.iter().filter_map(|(name, it)| Some((name, it.as_f64()?))) {
            println!(
                "{figure:>10.decimals$}  {}",
                name.replace('_', " "),
                decimals = usize::from(figure.fract() != 0.0)
            );
        }
    }
    Ok(ExitCode::from(u8::from(figures.matches_that_lack_a_move > 0)))
}
