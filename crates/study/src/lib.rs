//! Internal to Ridotto: many runs and their estimates.
