//! Turn-based games as state machines: the contract, seat views, records and search bots.
//!
//! Internal to Ridotto: nothing here is a stable interface.
