//! Whole runs, seen only through the public API and the command's logs, against independent oracles.
//!
//! A statistical bound is four standard errors, so it holds for nearly any seed.

mod api;
mod arrivals;
mod books;
mod card_room;
mod edge;
mod figures;
mod golden;
mod hours;
mod keys;
mod layout;
mod pace;
mod reasons;
mod repeatable;
mod resort;
mod strategies;
mod support;
mod walking;
mod warm_up;
