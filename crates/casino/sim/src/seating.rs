//! Who sits where.

use crate::customers::CustomerIndex;
use ridotto_compile::{CheckedScenario, GroupId, SeatId, TiVec, Unit, UnitId};
use ridotto_floor::BANK_SEATS;
use ridotto_floor::bits::ones;
use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) struct Seat {
    pub(crate) unit: UnitId,
    pub(crate) group: GroupId,
    pub(crate) occupant: Option<CustomerIndex>,
    bank: u32,
}

/// Seats that stand together, as the terrain has them.
pub(crate) struct Bank {
    first: SeatId,
    /// A bit for each seat that is free, and their count.
    free: u16,
    pub(crate) free_count: u16,
    /// The groups that its seats are in. Nearly every bank has only the first.
    pub(crate) group: GroupId,
    pub(crate) other_groups: Box<[GroupId]>,
}

const _: () = assert!(BANK_SEATS <= u16::BITS as usize);

impl Bank {
    /// Each free seat, with its place in the bank.
    pub(crate) fn free_seats(&self) -> impl Iterator<Item = (usize, SeatId)> {
        ones(self.free.into()).map(|place| (place, SeatId(self.first.0 + place as u32)))
    }
}

pub(crate) struct Seating {
    pub(crate) seats: TiVec<SeatId, Seat>,
    pub(crate) banks: Vec<Bank>,
    free: TiVec<GroupId, usize>,
    /// Those who are walking to one of its seats.
    approaching: TiVec<UnitId, Vec<CustomerIndex>>,
}

impl Seating {
    pub(crate) fn new(scenario: &CheckedScenario) -> Self {
        let seats = scenario.units.iter_enumerated().flat_map(|(id, unit)| {
            unit.seat_ids().map(move |_| Seat {
                unit: id,
                group: unit.group,
                occupant: None,
                bank: 0,
            })
        });
        let mut seats: TiVec<SeatId, Seat> = seats.collect();
        let bank = |(number, places): (u32, &Range<usize>)| {
            let seats = &mut seats.raw[places.clone()];
            seats.iter_mut().for_each(|seat| seat.bank = number);
            let others =
                seats.iter().map(|seat| seat.group).filter(|&group| group != seats[0].group);
            Bank {
                first: places.start.into(),
                free: u16::MAX >> (u16::BITS as usize - places.len()),
                free_count: places.len() as u16,
                group: seats[0].group,
                other_groups: BTreeSet::from_iter(others).into_iter().collect(),
            }
        };
        Self {
            banks: (0..).zip(&scenario.terrain.banks).map(bank).collect(),
            seats,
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

    /// Seats somebody in a free seat, or with `None` frees one that is taken.
    pub(crate) fn set_occupant(&mut self, id: SeatId, occupant: Option<CustomerIndex>) {
        let seat = &mut self.seats[id];
        let bank = &mut self.banks[seat.bank as usize];
        seat.occupant = occupant;
        bank.free ^= 1 << (id.0 - bank.first.0);
        bank.free_count = bank.free.count_ones() as u16;
        let free = &mut self.free[seat.group];
        *free = if occupant.is_some() { *free - 1 } else { *free + 1 };
    }

    /// Those who are walking to this seat or another at its unit.
    pub(crate) fn approaching(&mut self, seat: SeatId) -> &mut Vec<CustomerIndex> {
        &mut self.approaching[self.seats[seat].unit]
    }
}
