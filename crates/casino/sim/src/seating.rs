//! Who sits where.

use crate::customers::CustomerIndex;
use ridotto_compile::{CheckedScenario, GroupId, SeatId, TiVec, Unit, UnitId};

pub(crate) struct Seat {
    pub(crate) unit: UnitId,
    pub(crate) group: GroupId,
    pub(crate) occupant: Option<CustomerIndex>,
}

pub(crate) struct Seating {
    pub(crate) seats: TiVec<SeatId, Seat>,
    free: TiVec<GroupId, usize>,
    /// Those who are walking to one of its seats.
    approaching: TiVec<UnitId, Vec<CustomerIndex>>,
}

impl Seating {
    pub(crate) fn new(scenario: &CheckedScenario) -> Self {
        let seats = scenario.units.iter_enumerated().flat_map(|(id, unit)| {
            unit.seat_ids().map(move |_| Seat { unit: id, group: unit.group, occupant: None })
        });
        Self {
            seats: seats.collect(),
            free: scenario.groups.iter().map(|group| group.seats).collect(),
            approaching: scenario.units.iter().map(|_| Vec::new()).collect(),
        }
    }

    pub(crate) fn is_full(&self, group: GroupId) -> bool {
        self.free[group] == 0
    }

    /// Those seated at a unit, in the order of their seats.
    pub(crate) fn players(&self, unit: &Unit) -> impl Iterator<Item = CustomerIndex> {
        self.seats[unit.seats.clone()].iter().filter_map(|seat| seat.occupant)
    }

    pub(crate) fn take(&mut self, seat: SeatId, who: CustomerIndex) {
        self.seats[seat].occupant = Some(who);
        self.free[self.seats[seat].group] -= 1;
    }

    pub(crate) fn vacate(&mut self, seat: SeatId) {
        self.seats[seat].occupant = None;
        self.free[self.seats[seat].group] += 1;
    }

    /// Those who are walking to this seat or another at its unit.
    pub(crate) fn approaching(&mut self, seat: SeatId) -> &mut Vec<CustomerIndex> {
        &mut self.approaching[self.seats[seat].unit]
    }
}
