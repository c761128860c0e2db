//! Whether tricks are wanted, under each of a game's terms and bids.

use ridotto_rules::cards::only;

#[derive(Default)]
pub(super) struct Aims {
    /// As bits, the terms under which taking everything is worse than taking nothing.
    pub(super) ducking: u64,
    /// As bits, the rungs of a round of `everyone bids` at which one trick too many costs.
    pub(super) exact: u64,
}

impl Aims {
    pub(super) fn ducks(&self, terms: u8) -> bool {
        self.ducking & only(terms) != 0
    }

    pub(super) fn is_exact(&self, rung: u8) -> bool {
        self.exact & only(rung) != 0
    }

    /// Whether any bid but the lowest must be met exactly. If none must, ducking is all there is to it.
    pub(super) fn has_exact_bids(&self) -> bool {
        self.exact > 1
    }
}
