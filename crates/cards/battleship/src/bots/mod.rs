//! The bots, which work from a seat's view alone.

mod density;

use crate::grid::{Area, Square, any_of};
use crate::rules::opponent;
use crate::{Battleship, Board, Move, View};
use ridotto_chance::Stream;

const DIRECTIONS: [(i8, i8); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Any legal placing, since a pattern would be something for the opponent to learn.
pub(crate) fn place(game: &Battleship, view: &View, stream: &mut Stream) -> Option<Move> {
    let taken = under_ships(game, view.boards.get(view.seat?)?);
    let waiting: Vec<_> =
        view.to_place.iter().filter_map(|ship| game.ship_named(&ship.name)).collect();
    let (ship, berth) = any_of(&game.openings(taken, &waiting), stream)?;
    Some(game.placing(ship, berth.at, berth.is_vertical))
}

fn under_ships(game: &Battleship, board: &Board) -> Area {
    board.ships.iter().flat_map(|ship| &ship.squares).filter_map(|at| game.square(at)).collect()
}

/// What a seat has learnt about the other board.
pub(crate) struct Evidence<'a> {
    game: &'a Battleship,
    /// The squares that it has not shot.
    untried: Area,
    /// Its hits on ships that are not yet sunk.
    wounds: Area,
    /// The ships that are not yet sunk, the longest first.
    afloat: Vec<usize>,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(game: &'a Battleship, view: &View) -> Option<Self> {
        let board = view.boards.get(opponent(view.seat?))?;
        let shots = |is_hit: bool| -> Area {
            let shots = board.shots.iter().filter(|shot| shot.is_hit == is_hit);
            shots.filter_map(|shot| game.square(&shot.at)).collect()
        };
        let is_afloat =
            |&ship: &usize| board.ships.iter().all(|sunk| sunk.ship != game.fleet[ship].name);
        Some(Self {
            game,
            untried: Square::all(game.size).collect::<Area>() - shots(true) - shots(false),
            wounds: shots(true) - under_ships(game, board),
            afloat: (0..game.fleet.len()).filter(is_afloat).collect(),
        })
    }

    /// Extends the longest line of wounds. With none, tries diagonals that no ship can lie between.
    pub(crate) fn hunt_or_target(&self, stream: &mut Stream) -> Option<Square> {
        let spacing = self.game.fleet[*self.afloat.last()?].length;
        let promise = |square: Square| {
            let is_on_diagonal = (square.row + square.column).is_multiple_of(spacing);
            let line = DIRECTIONS.map(|way| self.wounds_beyond(square, way)).into_iter().max();
            (line, is_on_diagonal)
        };
        let best = self.untried.squares().map(promise).max()?;
        let squares: Vec<_> = self.untried.squares().filter(|&at| promise(at) == best).collect();
        any_of(&squares, stream)
    }

    /// How many wounds follow a square, without a gap, in one direction.
    fn wounds_beyond(&self, square: Square, way: (i8, i8)) -> usize {
        let line = std::iter::successors(square.offset(way), |next| next.offset(way));
        line.take_while(|&next| self.wounds.has(next)).count()
    }
}
