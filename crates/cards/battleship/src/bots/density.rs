//! Where the fleets that fit the evidence are densest, by sequential importance sampling.
//!
//! A fleet is imagined one ship at a time: first a ship over each wound, and then the rest in untried
//! water. Each fleet can be reached in just one way. Its weight is the product of the numbers of choices
//! on that way, the inverse of its chance, so every fleet that fits counts equally in the long run.

use super::Evidence;
use crate::grid::{Area, MOST_SIZE, Square, any_of};
use ridotto_chance::Stream;

/// How many fleets are imagined for a shot, unless the bot's name says.
const USUAL_FLEETS: u32 = 2_000;

/// By square, the weight of the fleets that cover it.
type Density = [f64; (MOST_SIZE as usize).pow(2)];

impl Evidence<'_> {
    /// The untried square likeliest to hold a ship, unless no imagined fleet fitted.
    pub(crate) fn densest(&self, fleets: Option<u32>, stream: &mut Stream) -> Option<Square> {
        let density = self.density(fleets.unwrap_or(USUAL_FLEETS), stream);
        let weight = |square: &Square| density[square.index()];
        let covered = self.untried.squares().filter(|square| weight(square) > 0.0);
        covered.max_by(|one, other| weight(one).total_cmp(&weight(other)))
    }

    fn density(&self, fleets: u32, stream: &mut Stream) -> Density {
        let (mut sampler, mut density) = (Sampler::new(self), [0.0; _]);
        for (fleet, weight) in (0..fleets).filter_map(|_| sampler.imagine(stream)) {
            fleet.squares().for_each(|square| density[square.index()] += weight);
        }
        density
    }
}

struct Sampler {
    /// Each wound, with the ships and berths that could explain it. Ships are numbered as in `clear`.
    wounds: Vec<(Square, Vec<(usize, Area)>)>,
    /// By ship afloat, its berths that are wholly untried.
    clear: Vec<Vec<Area>>,
    /// Kept from fleet to fleet, to save allocating it.
    choices: Vec<(usize, Area)>,
}

impl Sampler {
    fn new(evidence: &Evidence<'_>) -> Self {
        let &Evidence { game, untried, wounds, ref afloat } = evidence;
        let areas = |ship: usize| game.berths[afloat[ship]].iter().map(|berth| berth.area);
        // A ship that was hit all along its length would have been announced as sunk.
        let could_float = |area: Area| (area - untried - wounds).is_empty() && area.meets(untried);
        let over = |wound: Square| {
            let all = (0..afloat.len()).flat_map(|ship| areas(ship).map(move |area| (ship, area)));
            (wound, all.filter(|&(_, area)| area.has(wound) && could_float(area)).collect())
        };
        let clear = |ship| areas(ship).filter(|&area| (area - untried).is_empty()).collect();
        Self {
            wounds: wounds.squares().map(over).collect(),
            clear: (0..afloat.len()).map(clear).collect(),
            choices: Vec::new(),
        }
    }

    /// The squares of a fleet that fits and its weight, or `None` at a dead end.
    fn imagine(&mut self, stream: &mut Stream) -> Option<(Area, f64)> {
        let (mut fleet, mut weight, mut used) = (Area::default(), 1.0, 0_u32);
        for (wound, berths) in &self.wounds {
            if fleet.has(*wound) {
                continue;
            }
            let is_free =
                |&(ship, area): &(usize, Area)| used & (1 << ship) == 0 && !area.meets(fleet);
            self.choices.clear();
            self.choices.extend(berths.iter().copied().filter(is_free));
            let (ship, area) = any_of(&self.choices, stream)?;
            weight *= self.choices.len() as f64;
            (fleet, used) = (fleet | area, used | (1 << ship));
        }
        for (_, berths) in self.clear.iter().enumerate().filter(|(ship, _)| used & (1 << ship) == 0)
        {
            fleet = fleet | any_of(berths, stream).filter(|area| !area.meets(fleet))?;
            weight *= berths.len() as f64;
        }
        Some((fleet, weight))
    }
}
