//! The bots' way from a view to a move. They are given what a browser is, and nothing more.

mod evidence;
mod world;
mod worlds;

use crate::play::Table;
use crate::{Move, View};
use evidence::Evidence;
use ridotto_chance::Stream;
use ridotto_turns::search::best_move;
use world::Imagined;
use worlds::Worlds;

/// The playouts of a default search.
const ITERATIONS: u32 = 3_000;

pub(crate) fn greedy(table: &Table, view: &View) -> Option<Move> {
    let deal = Evidence::read(table, view)?.as_seen();
    Some(table.spell(deal.step, deal.greedy(table, deal.moves(table))))
}

pub(crate) fn search(
    table: &Table,
    view: &View,
    iterations: Option<u32>,
    stream: &mut Stream,
) -> Option<Move> {
    let evidence = Evidence::read(table, view)?;
    let mut worlds = Worlds::new(&evidence);
    let imagine = |stream: &mut Stream| Imagined {
        table,
        standing: &evidence.standing,
        deal: worlds.draw(stream),
    };
    let action = best_move(imagine, iterations.unwrap_or(ITERATIONS), stream)?;
    Some(table.spell(evidence.as_seen().step, action))
}
