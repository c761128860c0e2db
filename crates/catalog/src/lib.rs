//! Internal to Ridotto: finds scenarios by name or path.
