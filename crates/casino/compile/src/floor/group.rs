//! Units grouped by what they offer, so that a thousand like machines are weighed once.

use super::Unit;
use crate::{GameId, GroupId, Offer, TiVec};
use ridotto_model::Hours;
use std::collections::BTreeMap;

/// All the units that have the same game, limits, pace and opening hours.
#[derive(Debug)]
pub struct UnitGroup {
    /// Their game.
    pub game: GameId,
    /// Their limits and pace.
    pub offer: Offer,
    /// When they are open.
    pub open: Hours,
    /// How many they are.
    pub units: usize,
    /// How many seats they have together.
    pub seats: usize,
    /// What they cost together for each hour that they are open, in the scenario's currency.
    pub cost_per_hour: f64,
}

#[derive(Default)]
pub(super) struct Groups {
    pub(super) all: TiVec<GroupId, UnitGroup>,
    ids: BTreeMap<(GameId, Offer, Hours), GroupId>,
}

impl Groups {
    /// The group of units like this. It is new if there are none yet.
    pub(super) fn find(&mut self, game: GameId, offer: Offer, open: Hours) -> GroupId {
        *self.ids.entry((game, offer, open)).or_insert_with_key(|(_, offer, open)| {
            let (offer, open) = (offer.clone(), open.clone());
            let group = UnitGroup { game, offer, open, units: 0, seats: 0, cost_per_hour: 0.0 };
            self.all.push_and_get_key(group)
        })
    }

    pub(super) fn count(&mut self, unit: &Unit) {
        let group = &mut self.all[unit.group];
        group.units += 1;
        group.seats += unit.seat_count();
        group.cost_per_hour += unit.cost_per_hour;
    }
}
