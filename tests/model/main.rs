//! Whole runs against independent oracles, nearly all seen through the public API and the command's logs.
//!
//! A statistical bound is four standard errors, so it holds for nearly any seed.

mod ahead;
mod api;
mod arrivals;
mod books;
mod card_room;
mod choice;
mod demand;
mod edge;
mod figures;
mod golden;
mod hours;
mod jackpots;
mod keys;
mod layout;
mod own_keys;
mod pace;
mod reasons;
mod repeatable;
mod resort;
mod shapes;
mod spots;
mod strategies;
mod support;
mod tax;
mod terminals;
mod timed;
mod typed;
mod walking;
mod warm_up;
