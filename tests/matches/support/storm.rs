//! Whole matches, played flat out while their servers keep being killed.

use super::Server;
use super::players::{GAMES, Pace, Players};
use ridotto_chance::Key;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

const TABLES: usize = 8;

/// Kills and restarts each server in turn, and holds that no acknowledged move is lost or doubled.
pub(crate) fn play_through_kills(servers: &mut [Server], kills: usize) {
    let (players, mut luck) = (&Players::new(servers, 0), Key::new(6).stream());
    thread::scope(|scope| {
        let keep_playing = |game| {
            scope.spawn(move || players.keep_playing(game, Pace::FlatOut, Key::new(0).stream()))
        };
        let tables: Vec<_> = GAMES.into_iter().cycle().take(TABLES).map(keep_playing).collect();
        for victim in (0..servers.len()).cycle().take(kills) {
            let enough = players.acknowledged.load(SeqCst) + 5 + luck.below(40) as usize;
            while players.acknowledged.load(SeqCst) < enough
                && !tables.iter().any(|it| it.is_finished())
            {
                thread::sleep(Duration::from_micros(luck.below(3_000).into()));
            }
            players.without(victim, &mut servers[victim], Server::restart);
        }
        players.is_over.store(true, SeqCst);
    });
    assert_eq!(players.wrong_strikes.load(SeqCst), 0, "a sound move was refused");
    assert!(players.cut_off.load(SeqCst) >= kills / 3, "the kills met too few moves under way");
}
