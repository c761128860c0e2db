//! The half of the catalog that needs no casino, so that matches are built without one.
//!
//! Internal to Ridotto: nothing here is a stable interface.

pub mod games;
pub mod text_file;
