//! Internal to Ridotto: geometry, routes, steering and collisions.
