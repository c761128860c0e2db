//! What the end of a deal is worth to each seat, under the file's win rule.

use crate::play::{Auction, Deal, Each, Sides, Standing, Step, Strain, Table};
use ridotto_turns::search::Rewards;
use std::cell::RefCell;

/// The share of a finished match's worth that is in winning it. The margin steadies the rest.
const VICTORY: f64 = 0.4;
/// So many bits of an ending's hash choose where it is remembered.
const SLOT_BITS: u32 = 9;

/// All that a score depends on, where only tricks count.
#[derive(Clone, Copy, PartialEq)]
struct Ending {
    tricks: Each<u8>,
    last_taker: Option<usize>,
    strain: Strain,
    auction: Auction,
    sides: Sides,
    is_talon_taken: bool,
}

/// Scoring by formula costs as much as a short playout, and the same few endings keep coming up.
pub(super) struct Worth<'a> {
    table: &'a Table,
    standing: &'a Standing,
    /// By side, what the win rule makes of the deals before this one.
    merits_before: Each<f64>,
    /// The position that is being searched.
    start: &'a Deal,
    known: RefCell<Vec<Option<(Ending, Rewards)>>>,
}

impl<'a> Worth<'a> {
    pub(super) fn new(table: &'a Table, standing: &'a Standing, start: &'a Deal) -> Self {
        let mut foreseen = *standing;
        foreseen.foresee_tallies(table);
        let merits_before = foreseen.merits(table);
        Self {
            table,
            standing,
            merits_before,
            start,
            known: RefCell::new(vec![None; 1 << SLOT_BITS]),
        }
    }

    /// Nobody doubles in a playout, so a bid that fails would look cheaper than it is.
    pub(super) fn of(&self, deal: &Deal) -> Rewards {
        let (plain, risk) = (self.as_played(deal), self.risk_of_double(deal));
        if risk == 0.0 {
            return plain;
        }
        let mut deal = *deal;
        deal.auction = deal.auction.doubled();
        let doubled = self.as_played(&deal);
        if doubled[self.start.turn()] >= plain[self.start.turn()] {
            return plain;
        }
        std::array::from_fn(|seat| plain[seat] + risk * (doubled[seat] - plain[seat]))
    }

    /// The chance that a failing contract is doubled, if the searcher's side has yet to bid it.
    /// Opponents who have doubled one bid will double the escape from it.
    fn risk_of_double(&self, deal: &Deal) -> f32 {
        let start = self.start;
        let is_ours = |(_, bidder): (u8, u8)| start.sides.are_together(bidder.into(), start.turn());
        let is_at_risk = start.step == Step::Bidding
            && deal.round(self.table).doubling.is_some()
            && deal.auction.top != start.auction.top
            && deal.auction.top.is_some_and(is_ours);
        match (is_at_risk, start.auction.doubles) {
            (false, _) => 0.0,
            (true, 0) => 0.5,
            (true, _) => 1.0,
        }
    }

    fn as_played(&self, deal: &Deal) -> Rewards {
        if !deal.contract(self.table).counts_only_tricks {
            return self.reckon(deal);
        }
        let Deal { tricks, strain, auction, sides, is_talon_taken, .. } = *deal;
        let scoring = &self.table.rules.scoring;
        let last_taker =
            (scoring.last_trick != 0 || scoring.last_takes_remainder).then(|| deal.taker());
        let ending = Ending { tricks, last_taker, strain, auction, sides, is_talon_taken };
        let slot = &mut self.known.borrow_mut()[ending.slot()];
        match slot {
            Some((known, rewards)) if *known == ending => *rewards,
            _ => slot.insert((ending, self.reckon(deal))).1,
        }
    }

    fn reckon(&self, deal: &Deal) -> Rewards {
        let table = self.table;
        let mut standing = *self.standing;
        standing.add(table, deal);
        let is_final = standing.is_final(table);
        if !is_final {
            standing.foresee_tallies(table);
        }
        let merits = standing.merits(table);
        let rivals = &merits[..table.seating.sides.len()];
        let best = rivals.iter().copied().fold(f64::MIN, f64::max);
        let victory = 1.0 / rivals.iter().filter(|&&merit| merit == best).count() as f64;
        let weight = if is_final { VICTORY } else { 0.0 };
        let yardstick = 2.0 * table.usual_margin();

        let mut by_side = Each::<f32>::default();
        for (side, reward) in by_side[..rivals.len()].iter_mut().enumerate() {
            // Only this deal's gain is squashed, or else any side that trailed would gamble.
            let before = Standing::margin(&self.merits_before[..rivals.len()], side);
            let lead = (Standing::margin(rivals, side) - before) / yardstick;
            let by_margin = 0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt();
            let by_victory = if rivals[side] == best { victory } else { 0.0 };
            *reward = (weight * by_victory + (1.0 - weight) * by_margin) as f32;
        }
        table.seating.side_of.map(|side| by_side[usize::from(side)])
    }
}

impl Ending {
    fn slot(&self) -> usize {
        let (rung, bidder) = self.auction.top.unwrap_or_default();
        let Strain { terms, trump } = self.strain;
        let taker = self.last_taker.unwrap_or(0) as u8;
        let contract = [rung, bidder, terms, trump, self.sides.in_play, taker, 0, 0];
        let parts = [self.tricks, self.auction.bids.map(Option::unwrap_or_default), contract];
        let mix = |hash: u64, part| {
            (hash.rotate_left(29) ^ u64::from_le_bytes(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (parts.into_iter().fold(0, mix) >> (u64::BITS - SLOT_BITS)) as usize
    }
}
