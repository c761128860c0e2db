//! The commands that stand alone, a file for each.

pub(super) mod check;
pub(super) mod completions;
pub(super) mod copy_store;
pub(super) mod new;
pub(super) mod odds;
mod plan;
pub(super) mod run;
pub(super) mod serve;
pub(super) mod worker;
