//! Plays matches against the clock on servers of its own, on loopback, through a seeded run of kills,
//! freezes and restarts. It fails if a move is lost, or a player who moved in time gets a strike.
//!
//! Run it with `cargo bench --bench faults`; `-- --help` lists what can be changed.

#[cfg(unix)]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/matches/support/mod.rs"]
mod support;

use std::process::ExitCode;

#[cfg(unix)]
#[derive(clap::Parser)]
struct Options {
    /// Faults for each cluster, which takes about three seconds over each
    #[arg(long, default_value_t = 250, value_parser = clap::value_parser!(u16).range(1..=5_000))]
    faults: u16,
    /// Clusters side by side, each of two nodes and a PostgreSQL
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=8))]
    clusters: u8,
    /// The first cluster's seed. The others count on from it
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Make each cluster one node on SQLite
    #[arg(long)]
    sqlite: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[cfg(unix)]
fn main() -> ExitCode {
    use support::faults::Cluster;
    let Options { faults, clusters, seed, sqlite, .. } = clap::Parser::parse();
    let start = if sqlite { Cluster::one_node_on_sqlite } else { Cluster::two_nodes_on_postgres };
    let run = move |seed: u64| {
        let tally = start().play_through_faults(seed, faults.into());
        println!("{}", serde_json::json!({ "seed": seed, "tally": tally }));
        tally.strikes_against_moves_in_time == 0
    };
    let seeds = (u64::from(seed)..).take(clusters.into());
    let runs: Vec<_> = seeds.map(|seed| std::thread::spawn(move || run(seed))).collect();
    let failures = runs.into_iter().map(|run| run.join()).filter(|it| !matches!(it, Ok(true)));
    ExitCode::from(u8::from(failures.count() > 0))
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    eprintln!("Freezing a process takes Unix signals, which this system lacks.");
    ExitCode::FAILURE
}
