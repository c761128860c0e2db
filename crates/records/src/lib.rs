//! Reads a casino's own exports, and fits a scenario to them.
//!
//! Internal to Ridotto: nothing here is a stable interface.
