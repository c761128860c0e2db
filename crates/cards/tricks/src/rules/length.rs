//! When a match ends: `deals`, or `target` and `max_deals`.

use super::keys::MatchKeys;
use ridotto_syntax::{Faults, Path};

/// How long a match lasts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Length {
    pub(crate) most_deals: u32,
    pub(crate) target: Option<i64>,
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
        if keys.max_deals.is_some() && target.is_none() && !faults.is_damaged(&path.join("target"))
        {
            faults.add(
                path.join("max_deals"),
                "`max_deals` has no meaning without `target`",
                "add a `target`, or write `deals`",
            );
        }
        let most_deals = match target {
            Some(_) => keys.max_deals.unwrap_or(MOST_DEALS_TO_TARGET),
            None => keys.deals.unwrap_or(1),
        };
        Self { most_deals, target }
    }

    /// A negative target is approached from above.
    pub(crate) fn is_reached_by(self, points: i64) -> bool {
        self.target
            .is_some_and(|target| if target < 0 { points <= target } else { points >= target })
    }
}
