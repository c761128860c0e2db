//! When a match ends: `deals`, or `target` and `max_deals`.

use super::keys::MatchKeys;
use ridotto_syntax::{Faults, Path};

/// How long a match lasts.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    /// `None` for one deal of each size that `hand` gives.
    pub(crate) most_deals: Option<u32>,
    pub target: Option<i64>,
    /// A side at or under this score has lost.
    pub lose_at: Option<i64>,
    /// Whether the target counts only for a side that has just made its contract.
    pub must_make: bool,
}

impl Length {
    pub(super) fn read(keys: &MatchKeys, faults: &mut Faults) -> Self {
        const MOST_DEALS_TO_TARGET: u32 = 100;
        let path = Path::of("match");
        let target = keys.target.map(|points| points.0);
        if keys.deals.is_some() && target.is_some() {
            faults.add(
                path.join("deals"),
                "a match cannot have both `deals` and `target`",
                "remove one, or write `max_deals`",
            );
        }
        for (key, is_given) in [
            ("max_deals", keys.max_deals.is_some()),
            ("lose_at", keys.lose_at.is_some()),
            ("must_make", keys.must_make),
        ] {
            if is_given && target.is_none() && !faults.is_damaged(&path.join("target")) {
                let cause = format!("`{key}` has no meaning without `target`");
                faults.add(path.join(key), cause, "add a `target`, or write `deals`");
            }
        }
        if keys.lose_at.is_some_and(|points| points.0 >= 0) {
            let cause = "every side starts at 0, and so would have lost already";
            faults.add(path.join("lose_at"), cause, "give a score below 0");
        }
        let most_deals =
            target.map(|_| keys.max_deals.unwrap_or(MOST_DEALS_TO_TARGET)).or(keys.deals);
        let lose_at = keys.lose_at.map(|points| points.0);
        Self { most_deals, target, lose_at, must_make: keys.must_make }
    }

    /// A negative target is approached from above.
    #[inline]
    pub fn is_reached_by(self, points: i64) -> bool {
        self.target
            .is_some_and(|target| if target < 0 { points <= target } else { points >= target })
    }
}
