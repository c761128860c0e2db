//! Totals for Prometheus. None is about any one match or player.

use crate::error::Code;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub(crate) struct Metrics {
    registry: Registry,
    pub(crate) in_memory: Gauge,
    pub(crate) sockets: Gauge,
    pub(crate) jobs_waiting: Gauge,
    pub(crate) created: Counter,
    pub(crate) finished: Counter,
    pub(crate) moves: Counter,
    pub(crate) timeouts: Counter,
    pub(crate) skipped: Counter,
    pub(crate) store_failures: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    pub(crate) move_seconds: Histogram,
    pub(crate) store_seconds: Histogram,
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("ridotto");
        let mut gauge = |name, help| add(&mut registry, name, help, Gauge::default());
        let in_memory = gauge("matches_in_memory", "Matches that have an actor");
        let sockets = gauge("sockets", "Open WebSockets to matches");
        let jobs_waiting =
            gauge("jobs_waiting", "Bots' moves, checks and loads that await a thread");
        let mut counter = |name, help| add(&mut registry, name, help, Counter::default());
        let created = counter("matches_created", "Matches created");
        let finished = counter("matches_finished", "Matches played to their end");
        let moves = counter("moves", "Moves stored, bots' included");
        let timeouts = counter("timeouts", "Turns that ran out");
        let skipped = counter("snapshots_skipped", "Snapshots that slow sockets were spared");
        let store_failures = counter("store_failures", "Reads and writes that failed");
        let mut timer = |name, help| {
            add(&mut registry, name, help, Histogram::new(exponential_buckets(0.001, 2.0, 13)))
        };
        let move_seconds =
            timer("move_seconds", "From a person's move arriving to its being stored");
        let store_seconds = timer("store_seconds", "From asking for a write to its being synced");
        let refusals = add(&mut registry, "refusals", "Requests refused", Family::default());
        Self {
            registry,
            in_memory,
            sockets,
            jobs_waiting,
            created,
            finished,
            moves,
            timeouts,
            skipped,
            store_failures,
            refusals,
            move_seconds,
            store_seconds,
        }
    }

    pub(crate) fn count_refusal(&self, code: Code) {
        let name = serde_json::json!(code).as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("code", name)]).inc();
    }

    /// In the OpenMetrics text format.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).ok();
        text
    }
}
