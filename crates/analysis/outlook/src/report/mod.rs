//! An outlook in the tables and sentences that people read.

pub mod tables;
pub mod words;
