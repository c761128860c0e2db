//! What has been learned of the worth of hands.

use ridotto_rules::cards::MOST_CARDS;
use ridotto_rules::{Rules, Seating};
use std::sync::OnceLock;

/// By move, the lead that it is expected to bring. It is minus infinity where nothing is known.
pub(crate) type Prospects = [f32; 64];

pub(super) const SHAPES: usize = 7;

/// Each is learned when first needed. They go by round, size of hand, terms and trumps.
pub(super) struct Appraisals(pub(super) Vec<OnceLock<Box<Appraisal>>>);

pub(super) struct Appraisal {
    pub(super) by_card: [f32; MOST_CARDS],
    pub(super) by_shape: [f32; SHAPES],
    /// Each band's greatest strength, and its prospects by rung.
    pub(super) bands: Vec<(f32, Prospects)>,
}

impl Appraisals {
    pub(super) fn new(rules: &Rules, seating: &Seating, strains: usize) -> Self {
        let count = rules.rounds.len() * seating.largest_hand() * strains;
        Self((0..count).map(|_| OnceLock::new()).collect())
    }
}
