//! The browser apps' files. They have a crate of their own so that little waits for npm.
//!
//! Internal to Ridotto: nothing here is a stable interface.

/// Each file's path, such as `assets/play.js`, and its bytes. Empty if npm was missing or failed.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
