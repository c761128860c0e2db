//! Perfect play in one world.

use super::{Rewards, World, bits};

/// The ending reached when every seat sees everything and does its best for itself.
pub(super) fn solve<W: World>(world: &W) -> Rewards {
    let Some(seat) = world.mover() else { return world.rewards() };
    let endings = bits(world.moves()).map(|action| {
        let mut next = *world;
        next.make(action);
        solve(&next)
    });
    endings
        .reduce(|best, next| if next[seat] > best[seat] { next } else { best })
        .unwrap_or_default()
}
