//! Trick-taking games from rule files.
//!
//! Internal to Ridotto: nothing here is a stable interface.
