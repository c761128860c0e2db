//! The bots' way from a view to a move. They are given what a browser is, and nothing more.

mod conduct;
mod evidence;
mod likelihood;
mod world;
mod worlds;
mod worth;

use crate::play::Table;
use crate::{Move, View};
use evidence::Evidence;
use ridotto_chance::Stream;
use ridotto_turns::search::best_move;
use world::Imagined;
use worlds::Worlds;
use worth::Worth;

/// The playouts of a default search.
const ITERATIONS: u32 = 3_000;
/// Worlds cost more to find than to play, so each serves for about this many playouts.
const PLAYOUTS_A_WORLD: u32 = 6;

pub(crate) fn greedy(table: &Table, view: &View) -> Option<Move> {
    let deal = Evidence::read(table, view)?.as_seen();
    Some(table.spell(&deal, deal.greedy(table, deal.moves(table))))
}

/// If it `listens`, it imagines the hands that the others' moves make likely.
pub(crate) fn search(
    table: &Table,
    view: &View,
    (iterations, listens): (Option<u32>, bool),
    stream: &mut Stream,
) -> Option<Move> {
    let (evidence, iterations) = (Evidence::read(table, view)?, iterations.unwrap_or(ITERATIONS));
    let seen = evidence.as_seen();
    let moves = seen.moves(table);
    if moves.is_power_of_two() {
        return Some(table.spell(&seen, moves.trailing_zeros() as u8));
    }
    let mut worlds =
        Worlds::new(&evidence, (iterations / PLAYOUTS_A_WORLD).clamp(1, 4_000) as usize, listens);
    let worth = Worth::new(table, &evidence.standing, &seen);
    let imagine =
        |stream: &mut Stream| Imagined { table, worth: &worth, deal: worlds.draw(stream) };
    Some(table.spell(&seen, best_move(imagine, iterations, stream)?))
}
