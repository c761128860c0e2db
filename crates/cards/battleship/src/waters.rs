//! One seat's board: where its ships lie, and the shots that it has taken.

use crate::grid::{Area, Berth, Square, any_of};
use crate::{Battleship, Board, PlacedShip, Placing, Shot};
use ridotto_chance::Stream;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_turns::{Code, Refusal};

#[derive(Clone, PartialEq)]
pub(crate) struct Waters {
    /// By ship, where it lies once it is placed.
    ships: Vec<Option<Berth>>,
    /// The earliest first.
    shots: Vec<Square>,
    /// The same squares, as a set.
    pub(crate) shot: Area,
}

impl Waters {
    pub(crate) fn new(game: &Battleship) -> Self {
        Self { ships: vec![None; game.fleet.len()], shots: Vec::new(), shot: Area::default() }
    }

    fn placed(&self) -> impl Iterator<Item = (usize, Berth)> {
        self.ships.iter().enumerate().filter_map(|(ship, berth)| Some((ship, (*berth)?)))
    }

    /// The ships that are not yet placed.
    pub(crate) fn waiting(&self) -> Vec<usize> {
        (0..self.ships.len()).filter(|&ship| self.ships[ship].is_none()).collect()
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.ships.iter().all(Option::is_some)
    }

    pub(crate) fn taken(&self) -> Area {
        self.placed().fold(Area::default(), |taken, (_, berth)| taken | berth.area)
    }

    pub(crate) fn last_shot(&self) -> Option<Square> {
        self.shots.last().copied()
    }

    pub(crate) fn ship_at(&self, square: Square) -> Option<(usize, Berth)> {
        self.placed().find(|(_, berth)| berth.area.has(square))
    }

    pub(crate) fn is_sunk(&self, berth: Berth) -> bool {
        (berth.area - self.shot).is_empty()
    }

    pub(crate) fn losses(&self) -> usize {
        self.placed().filter(|&(_, berth)| self.is_sunk(berth)).count()
    }

    pub(crate) fn is_beaten(&self) -> bool {
        self.losses() == self.ships.len()
    }

    pub(crate) fn place(
        &mut self,
        game: &Battleship,
        placing: &Placing,
    ) -> Result<(usize, Berth), Refusal> {
        let ship = game.ship_named(&placing.ship).ok_or_else(|| {
            let remedy = suggest(&placing.ship, game.fleet.iter().map(|ship| ship.name.as_str()));
            illegal(format!("there is no ship named {}; {remedy}", quoted(&placing.ship)))
        })?;
        let (name, length) = (&game.fleet[ship].name, game.fleet[ship].length);
        if self.ships[ship].is_some() {
            return Err(illegal(format!("the {name} is already placed")));
        }
        let berth = Berth::new(on_board(game, &placing.at)?, placing.vertical, length, game.size)
            .ok_or_else(|| illegal(format!("the {name} would run off the board")))?;
        if let Some((other, _)) = self.placed().find(|(_, other)| other.area.meets(berth.area)) {
            let other = &game.fleet[other].name;
            return Err(illegal(format!("the {name} would overlap the {other}")));
        }
        if !game.leaves_room(self.taken() | berth.area, &self.waiting(), ship) {
            return Err(illegal(format!("the {name} would leave the others too little room")));
        }
        self.ships[ship] = Some(berth);
        Ok((ship, berth))
    }

    pub(crate) fn take_shot(&mut self, game: &Battleship, at: &str) -> Result<(), Refusal> {
        let square = on_board(game, at)?;
        if self.shot.has(square) {
            return Err(illegal(format!("{} has been shot already", square.name())));
        }
        self.shots.push(square);
        self.shot = self.shot | Area::from_iter([square]);
        Ok(())
    }

    /// The board with its sunk ships, and with the others only if it `is_open` to the viewer.
    pub(crate) fn board(&self, game: &Battleship, is_open: bool) -> Board {
        let ship = |(ship, berth): (usize, Berth)| PlacedShip {
            ship: game.fleet[ship].name.clone(),
            at: berth.at.name(),
            vertical: berth.is_vertical,
            squares: spelled(berth.area),
            is_sunk: self.is_sunk(berth),
        };
        let known = self.placed().filter(|&(_, berth)| is_open || self.is_sunk(berth));
        let taken = self.taken();
        let shot = |&square: &Square| Shot { at: square.name(), is_hit: taken.has(square) };
        Board {
            is_ready: self.is_ready(),
            ships: known.map(ship).collect(),
            shots: self.shots.iter().map(shot).collect(),
        }
    }

    /// Moves each ship that is afloat to any berth where it would have taken the same hits.
    pub(crate) fn disguise(&mut self, game: &Battleship, stream: &mut Stream) {
        let shot = self.shot;
        for ship in 0..self.ships.len() {
            let Some(old) = self.ships[ship].filter(|&old| !self.is_sunk(old)) else { continue };
            let others = self.taken() - old.area;
            let mut berths = game.berths[ship].clone();
            berths.retain(|new| !new.area.meets(others) && new.area & shot == old.area & shot);
            self.ships[ship] = any_of(&berths, stream);
        }
    }
}

pub(crate) fn spelled(area: Area) -> Vec<String> {
    area.squares().map(Square::name).collect()
}

fn illegal(message: String) -> Refusal {
    Refusal::new(Code::Illegal, message)
}

fn on_board(game: &Battleship, text: &str) -> Result<Square, Refusal> {
    game.square(text).ok_or_else(|| {
        let last = Square { row: game.size - 1, column: game.size - 1 }.name();
        illegal(format!("{} is not a square from A1 to {last}", quoted(text)))
    })
}
