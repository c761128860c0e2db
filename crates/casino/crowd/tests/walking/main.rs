//! The crate as its callers see it, checked against geometry that shares no code with it.

mod collisions;
mod floors;
mod oracle;
mod plans;
mod random_floors;
mod routes;
mod steering;
mod watched;
