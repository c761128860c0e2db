//! Results as text and as JSON.

pub(super) mod json;
pub(super) mod summary;
pub(super) mod table;
