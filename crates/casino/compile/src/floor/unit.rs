//! One table or machine, with the odds that it has of its own.

use crate::{Game, GameId, GroupId, JackpotId, SeatId};
use ridotto_games::{HouseGame, Kind};
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Faults, Path};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// One table or machine.
#[derive(Debug)]
pub struct Unit {
    /// Its id in the scenario.
    pub id: String,
    /// Its game.
    pub game: GameId,
    /// Its group.
    pub group: GroupId,
    /// Its seats.
    pub seats: Range<SeatId>,
    /// Its entry's place in `[[units]]`.
    pub entry: usize,
    /// Its game's play and odds, at its own payback if it has one, and net of its jackpot.
    pub rules: Arc<dyn HouseGame>,
    /// The progressive jackpot that it pays into.
    pub jackpot: Option<JackpotId>,
    /// How often it is chosen against others like it.
    pub appeal: f64,
    /// In the scenario's currency, while it is open.
    pub cost_per_hour: f64,
}

impl Unit {
    /// Each of its seats.
    #[inline]
    pub fn seat_ids(&self) -> impl ExactSizeIterator<Item = SeatId> + use<> {
        (self.seats.start.0..self.seats.end.0).map(SeatId)
    }

    /// How many seats it has.
    #[inline]
    pub fn seat_count(&self) -> usize {
        self.seat_ids().len()
    }
}

/// Games at other paybacks than their own, each made once.
#[derive(Default)]
pub(super) struct Paybacks(BTreeMap<(GameId, u64), Option<Arc<dyn HouseGame>>>);

impl Paybacks {
    /// The play and odds of a unit. `path` is the unit's.
    pub(super) fn rules(
        &mut self,
        (id, game): (GameId, &Game),
        rtp: Option<f64>,
        path: &Path,
        faults: &mut Faults,
    ) -> Option<Arc<dyn HouseGame>> {
        let Some(rtp) = rtp else { return Some(Arc::clone(&game.rules)) };
        let rules = self.0.entry((id, rtp.to_bits())).or_insert_with(|| game.rules.paying(rtp));
        if rules.is_none() {
            let (cause, remedy) = match game.kind == Kind::Slot {
                true => ("would have to win more often than always to pay so much", "lower `rtp`"),
                false => ("is not a slot, so its units cannot have an `rtp`", "remove `rtp`"),
            };
            faults.add(path.join("rtp"), format!("{} {cause}", quoted(&game.name)), remedy);
        }
        rules.clone()
    }
}
