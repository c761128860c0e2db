//! Internal to Ridotto: the house games, their play and their odds.
