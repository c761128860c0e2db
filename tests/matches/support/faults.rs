//! Matches against the clock, while nodes and their database are killed, frozen and restarted.
//!
//! A seed fixes the faults, their victims and their lengths. How they fall among the moves is up to
//! the system's scheduler.

use super::players::{GAMES, Pace, Players};
use super::postgres::Database;
use super::{Server, Signal, signal};
use ridotto_chance::{Key, Stream};
use rustix::process::{Pid, kill_process};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, sleep};
use std::time::Duration;

/// So short that most faults span some deadline.
const TURN_SECONDS: u32 = 2;
const BRISK_TABLES: usize = 2;
const LAST_MOMENT_TABLES: usize = 8;
/// How long a load balancer takes to stop sending to a node that has frozen.
const HEALTH_CHECK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    KillNode,
    RestartNode,
    FreezeNode,
    KillDatabase,
    RestartDatabase,
    FreezeDatabase,
}

/// What a run came to. One that loses or doubles an acknowledged move panics instead.
#[derive(Debug, Serialize)]
pub(crate) struct Tally {
    pub(crate) faults: BTreeMap<Fault, usize>,
    pub(crate) acknowledged_moves: usize,
    pub(crate) attempts_cut_off: usize,
    pub(crate) moves_sent_in_time_and_stored_late: usize,
    pub(crate) strikes_against_moves_in_time: usize,
    pub(crate) strikes_against_absent_players: usize,
}

/// Every process of a database's server, stopped until this is dropped.
pub(crate) struct Frozen(Vec<Pid>);

impl Frozen {
    pub(crate) fn new(database: &Database) -> Self {
        let others = database.sql("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()");
        let all = others.lines().map(|it| it.parse().unwrap()).chain([database.process() as i32]);
        let all = all.filter_map(Pid::from_raw);
        Self(all.filter(|&process| kill_process(process, Signal::STOP).is_ok()).collect())
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.0.iter().for_each(|&process| _ = kill_process(process, Signal::CONT));
    }
}

pub(crate) struct Cluster {
    nodes: Vec<Server>,
    database: Option<Database>,
}

impl Cluster {
    pub(crate) fn one_node_on_sqlite() -> Self {
        Self { nodes: vec![Server::start("--store sqlite:matches.db")], database: None }
    }

    pub(crate) fn two_nodes_on_postgres() -> Self {
        let database = Database::on_own_server();
        let nodes = [(); 2].map(|()| Server::start(&format!("--store {}", database.url)));
        Self { nodes: nodes.into(), database: Some(database) }
    }

    pub(crate) fn play_through_faults(mut self, seed: u64, count: usize) -> Tally {
        let (players, mut luck) =
            (&Players::new(&self.nodes, TURN_SECONDS), Key::new(seed).stream());
        let mut faults = BTreeMap::new();
        thread::scope(|scope| {
            let paces =
                [[Pace::Brisk; BRISK_TABLES].as_slice(), &[Pace::LastMoment; LAST_MOMENT_TABLES]];
            let mut tables = vec![scope.spawn(|| players.keep_dozing())];
            for (pace, game) in paces.concat().into_iter().zip(GAMES.into_iter().cycle()) {
                let luck = Key::new(luck.below(u32::MAX).into()).stream();
                tables.push(scope.spawn(move || players.keep_playing(game, pace, luck)));
            }
            let breaker = scope.spawn(|| {
                for fault in self.shuffled_faults(count, &mut luck) {
                    if players.is_over.load(SeqCst) {
                        break;
                    }
                    sleep(span(&mut luck));
                    self.inflict(fault, players, &mut luck);
                    *faults.entry(fault).or_default() += 1;
                }
            });
            // Whichever ends first, the others must not go on for ever.
            while !breaker.is_finished() && !tables.iter().any(|it| it.is_finished()) {
                sleep(Duration::from_millis(100));
            }
            players.is_over.store(true, SeqCst);
        });
        Tally {
            faults,
            acknowledged_moves: players.acknowledged.load(SeqCst),
            attempts_cut_off: players.cut_off.load(SeqCst),
            moves_sent_in_time_and_stored_late: players.rescued.load(SeqCst),
            strikes_against_moves_in_time: players.wrong_strikes.load(SeqCst),
            strikes_against_absent_players: players.right_strikes.load(SeqCst),
        }
    }

    /// As many of each kind, so that a short run has them all.
    fn shuffled_faults(&self, count: usize, luck: &mut Stream) -> Vec<Fault> {
        let mut kinds = vec![Fault::KillNode, Fault::RestartNode, Fault::FreezeNode];
        if self.database.is_some() {
            kinds.extend([Fault::KillDatabase, Fault::RestartDatabase, Fault::FreezeDatabase]);
        }
        let mut faults: Vec<_> = kinds.into_iter().cycle().take(count).collect();
        faults.sort_by_cached_key(|_| luck.below(u32::MAX));
        faults
    }

    fn inflict(&mut self, fault: Fault, players: &Players, luck: &mut Stream) {
        let (place, length) = (luck.below(self.nodes.len() as u32) as usize, span(luck));
        eprintln!("{} {fault:?} for {length:?}", jiff::Timestamp::now());
        let (node, database) = (&mut self.nodes[place], || self.database.as_ref().unwrap());
        match fault {
            Fault::KillNode | Fault::RestartNode => players.without(place, node, |node| {
                let is_killed = fault == Fault::KillNode;
                signal(&node.process, if is_killed { Signal::KILL } else { Signal::TERM });
                assert_eq!(node.process.wait().unwrap().success(), !is_killed);
                sleep(length);
                node.restart();
            }),
            Fault::FreezeNode => {
                signal(&node.process, Signal::STOP);
                sleep(length.min(HEALTH_CHECK));
                players.without(place, node, |node| {
                    sleep(length.saturating_sub(HEALTH_CHECK));
                    signal(&node.process, Signal::CONT);
                });
            }
            Fault::KillDatabase | Fault::RestartDatabase => {
                database().stop(if fault == Fault::KillDatabase { "immediate" } else { "fast" });
                sleep(length);
                database().start_again();
            }
            Fault::FreezeDatabase => {
                let _frozen = Frozen::new(database());
                sleep(length);
            }
        }
    }
}

/// The length of a fault, or of the calm before one. Most are about as long as a turn, and a few
/// outlast both a takeover and a statement's patience.
fn span(luck: &mut Stream) -> Duration {
    let longest = if luck.below(6) == 0 { 7_000 } else { 2_000 };
    Duration::from_millis(luck.below(longest).into())
}
