//! Ridotto.
