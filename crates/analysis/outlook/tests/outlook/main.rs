//! The outlook, on made-up histories whose truth is known.

mod days;
mod faults;
mod histories;
mod months;
mod properties;
