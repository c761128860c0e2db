//! Progressive meters, and each linked machine's way to its next hit.
//!
//! Sittings are played ahead, so other machines' stakes reach a meter only when the hour ends. A
//! hit is always played at its own time.

use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, JackpotId, TiVec, UnitId};
use ridotto_games::Cents;
use ridotto_model::Jackpot;
use std::collections::BTreeMap;

pub(crate) struct Jackpots {
    /// Each with what it would pay now, in cents.
    meters: TiVec<JackpotId, (Jackpot, f64)>,
    links: BTreeMap<UnitId, Link>,
}

struct Link {
    jackpot: JackpotId,
    luck: Stream,
    /// The stakes that this machine will take before its next hit.
    to_go: Cents,
    /// Those that it has taken, and that are not yet on the meter.
    taken: Cents,
}

/// Hits fall at random among the cents staked, so a bet's chance is in proportion to its stake.
fn stakes_to_a_hit(jackpot: &Jackpot, luck: &mut Stream) -> Cents {
    Cents((luck.exponential() * jackpot.handle_per_hit() * 100.0).ceil() as i64)
}

impl Jackpots {
    pub(crate) fn new(scenario: &CheckedScenario, run: Key) -> Self {
        let all = scenario.model.jackpots.values();
        let meters: TiVec<_, _> = all.map(|&jackpot| (jackpot, 100.0 * jackpot.average)).collect();
        let link = |(id, unit): (UnitId, &ridotto_compile::Unit)| {
            let (jackpot, mut luck) = (unit.jackpot?, run.name("jackpot").name(&unit.id).stream());
            let to_go = stakes_to_a_hit(&meters[jackpot].0, &mut luck);
            Some((id, Link { jackpot, luck, to_go, taken: Cents::ZERO }))
        };
        Self { links: scenario.units.iter_enumerated().filter_map(link).collect(), meters }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.meters.is_empty()
    }

    /// How many spins of at most this stake are sure not to hit, if the unit is linked.
    pub(crate) fn safe_spins(&self, unit: UnitId, stake: Cents) -> Option<i64> {
        self.links.get(&unit).map(|link| (link.to_go.0 - 1) / stake.0)
    }

    /// Takes stakes at a unit, and gives what they win.
    pub(crate) fn take(&mut self, unit: UnitId, stakes: Cents) -> Cents {
        let Some(link) = self.links.get_mut(&unit) else { return Cents::ZERO };
        let ((jackpot, meter), mut won) = (&mut self.meters[link.jackpot], Cents::ZERO);
        (link.to_go, link.taken) = (link.to_go - stakes, link.taken + stakes);
        while link.to_go <= Cents::ZERO {
            *meter += jackpot.contribution * std::mem::take(&mut link.taken).0 as f64;
            (won, *meter) = (won + Cents(*meter as i64), 100.0 * jackpot.seed + meter.fract());
            link.to_go += stakes_to_a_hit(jackpot, &mut link.luck);
        }
        won
    }

    /// Brings the meters up to date, and gives their sum in cents.
    pub(crate) fn end_hour(&mut self) -> f64 {
        for link in self.links.values_mut() {
            let (jackpot, meter) = &mut self.meters[link.jackpot];
            *meter += jackpot.contribution * std::mem::take(&mut link.taken).0 as f64;
        }
        self.meters.iter().map(|(_, meter)| meter).sum()
    }

    /// What each meter does to its machines' appeal. An empty one does not put everybody off.
    pub(crate) fn pulls(&self) -> TiVec<JackpotId, f64> {
        let pull = |(jackpot, meter): &(Jackpot, f64)| {
            libm::pow((meter / 100.0 / jackpot.average).max(0.1), jackpot.pull)
        };
        self.meters.iter().map(pull).collect()
    }
}
