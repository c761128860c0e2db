//! Units grouped by what they offer, so that a thousand like machines are weighed once.

use crate::scenario::notation::Hours;
use std::collections::BTreeMap;

/// All the units that have one game and one set of opening hours.
#[derive(Debug)]
pub(crate) struct Offer {
    pub(crate) game: usize,
    pub(crate) open: Hours,
    pub(crate) units: usize,
    pub(crate) seats: usize,
}

#[derive(Default)]
pub(super) struct Offers {
    pub(super) all: Vec<Offer>,
    indices: BTreeMap<(usize, Hours), usize>,
}

impl Offers {
    /// Counts one unit, and returns the index of its offer.
    pub(super) fn add_unit(&mut self, game: usize, open: &Hours, seats: usize) -> usize {
        let index = *self.indices.entry((game, open.clone())).or_insert_with(|| {
            self.all.push(Offer { game, open: open.clone(), units: 0, seats: 0 });
            self.all.len() - 1
        });
        self.all[index].units += 1;
        self.all[index].seats += seats;
        index
    }
}
