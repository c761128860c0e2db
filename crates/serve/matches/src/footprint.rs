//! The most that a match can come to store, which is known before it begins.

use ridotto_game_catalog::games::Opened;

/// An entry's own keys, a move's longest id, and the move less any card's name.
const ENTRY_BYTES: u64 = 280;
/// A join, with the longest name.
const SEAT_BYTES: u64 = 1_000;

pub(crate) struct Footprint {
    /// Of a person's move. Spacing means nothing in one, so it could otherwise be padded.
    pub(crate) move_bytes: u64,
    /// Of a whole journal, less its setup.
    pub(crate) play_bytes: u64,
}

impl Footprint {
    pub(crate) fn of(opened: &Opened) -> Self {
        // JSON's escapes can double a name.
        let name = 2 * opened.longest_name as u64;
        let seats = opened.game.seat_count() as u64 * SEAT_BYTES;
        // A card is named in its deal as well as in its move.
        let play_bytes = seats + opened.most_inputs * (ENTRY_BYTES + 2 * name);
        Self { move_bytes: ENTRY_BYTES + name, play_bytes }
    }
}
