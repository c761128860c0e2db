//! Units grouped by what they offer, so that a thousand like machines are weighed once.

use crate::{GameId, GroupId, TiVec};
use ridotto_model::Hours;
use std::collections::BTreeMap;

/// All the units that have one game and one set of opening hours.
#[derive(Debug)]
pub struct UnitGroup {
    /// Their game.
    pub game: GameId,
    /// When they are open.
    pub open: Hours,
    /// How many they are.
    pub units: usize,
    /// How many seats they have together.
    pub seats: usize,
}

#[derive(Default)]
pub(super) struct Groups {
    pub(super) all: TiVec<GroupId, UnitGroup>,
    ids: BTreeMap<(GameId, Hours), GroupId>,
}

impl Groups {
    /// Counts one unit, and returns its group.
    pub(super) fn add_unit(&mut self, game: GameId, open: &Hours, seats: usize) -> GroupId {
        let id = *self.ids.entry((game, open.clone())).or_insert_with(|| {
            self.all.push_and_get_key(UnitGroup { game, open: open.clone(), units: 0, seats: 0 })
        });
        self.all[id].units += 1;
        self.all[id].seats += seats;
        id
    }
}
