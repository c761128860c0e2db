//! Everyone who has arrived and not left.

use crate::behaviour::Customer;
use ridotto_floor::prefetch;
use slab::Slab;
use std::ops::{Index, IndexMut};

/// Where a customer is kept while they are inside. A later arrival may be given the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CustomerIndex(pub(crate) u32);

#[derive(Default)]
pub(crate) struct Customers(Slab<Customer>);

impl Customers {
    pub(crate) fn add(&mut self, customer: Customer) -> CustomerIndex {
        CustomerIndex(self.0.insert(customer) as u32)
    }

    pub(crate) fn remove(&mut self, who: CustomerIndex) -> Customer {
        self.0.remove(who.0 as usize)
    }

    pub(crate) fn get(&self, who: CustomerIndex) -> Option<&Customer> {
        self.0.get(who.0 as usize)
    }

    pub(crate) fn prefetch(&self, who: CustomerIndex) {
        prefetch(&self[who]);
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (CustomerIndex, &Customer)> {
        self.0.iter().map(|(index, customer)| (CustomerIndex(index as u32), customer))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Customer> {
        self.0.iter_mut().map(|(_, customer)| customer)
    }
}

impl Index<CustomerIndex> for Customers {
    type Output = Customer;

    fn index(&self, who: CustomerIndex) -> &Customer {
        &self.0[who.0 as usize]
    }
}

impl IndexMut<CustomerIndex> for Customers {
    fn index_mut(&mut self, who: CustomerIndex) -> &mut Customer {
        &mut self.0[who.0 as usize]
    }
}
