//! Everyone who has arrived and not left.

use crate::behaviour::Customer;
use ridotto_floor::prefetch;
use std::ops::{Index, IndexMut};

const NO_SUCH_CUSTOMER: &str = "an index is given up when its customer leaves";

/// Where a customer is kept while they are inside. A later arrival may be given the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CustomerIndex(pub(crate) u32);

/// Unlike a library's slab, it can say where a customer is kept without reading that memory.
#[derive(Default)]
pub(crate) struct Customers {
    places: Vec<Option<Customer>>,
    vacant: Vec<CustomerIndex>,
}

impl Customers {
    pub(crate) fn add(&mut self, customer: Customer) -> CustomerIndex {
        let who = self.vacant.pop().unwrap_or_else(|| {
            self.places.push(None);
            CustomerIndex(self.places.len() as u32 - 1)
        });
        self.places[who.0 as usize] = Some(customer);
        who
    }

    pub(crate) fn remove(&mut self, who: CustomerIndex) -> Customer {
        self.vacant.push(who);
        self.places[who.0 as usize].take().expect(NO_SUCH_CUSTOMER)
    }

    pub(crate) fn get(&self, who: CustomerIndex) -> Option<&Customer> {
        self.places.get(who.0 as usize)?.as_ref()
    }

    pub(crate) fn prefetch(&self, who: CustomerIndex) {
        prefetch(&self.places[who.0 as usize]);
    }

    pub(crate) fn count(&self) -> usize {
        self.places.len() - self.vacant.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (CustomerIndex, &Customer)> {
        let places = (0..).map(CustomerIndex).zip(&self.places);
        places.filter_map(|(who, place)| Some((who, place.as_ref()?)))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Customer> {
        self.places.iter_mut().flatten()
    }
}

impl Index<CustomerIndex> for Customers {
    type Output = Customer;

    fn index(&self, who: CustomerIndex) -> &Customer {
        self.places[who.0 as usize].as_ref().expect(NO_SUCH_CUSTOMER)
    }
}

impl IndexMut<CustomerIndex> for Customers {
    fn index_mut(&mut self, who: CustomerIndex) -> &mut Customer {
        self.places[who.0 as usize].as_mut().expect(NO_SUCH_CUSTOMER)
    }
}
