//! Internal to Ridotto: one run of a casino.
