//! A ledger as bytes that keep every bit, so that it adds up the same wherever it was made.

use super::Ledger;
use ridotto_compile::CheckedScenario;
use std::sync::Arc;

impl Ledger {
    /// Its sums, and the hash of their scenario.
    pub fn to_bytes(&self) -> Vec<u8> {
        let books = (&self.units, &self.profiles, &self.hours, &self.days, &self.pits);
        let people = (&self.searches, &self.crowding, &self.impressions.raw);
        let whole = (self.scenario.hash, self.runs, (self.overheads, self.owed), books, people);
        // Only a sequence of unknown length can fail, and there is none.
        postcard::to_allocvec(&whole).unwrap_or_default()
    }

    /// The ledger again, unless the bytes are not those of a ledger of this scenario.
    pub fn from_bytes(scenario: &Arc<CheckedScenario>, bytes: &[u8]) -> Option<Self> {
        let (hash, runs, (overheads, owed), books, people): (u64, _, _, _, _) =
            postcard::from_bytes(bytes).ok()?;
        let (units, profiles, hours, days, pits) = books;
        let (searches, crowding, impressions): (_, _, Vec<_>) = people;
        let ledger = Self {
            scenario: Arc::clone(scenario),
            runs,
            units,
            profiles,
            hours,
            days,
            pits,
            overheads,
            owed,
            has_band_tax: false,
            searches,
            crowding,
            impressions: impressions.into(),
        };
        let fits = hash == scenario.hash
            && ledger.units.len() == scenario.units.len()
            && ledger.profiles.len() == scenario.profiles.len()
            && ledger.hours.len() == scenario.period.hour_count()
            && ledger.days.len() == scenario.period.day_count();
        fits.then_some(ledger)
    }
}
