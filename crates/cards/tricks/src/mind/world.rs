//! A deal as the search sees it, and what its end is worth under the file's win rule.

use crate::cards::member;
use crate::play::{Deal, Each, Standing, Step, Table, any_of};
use ridotto_chance::{Key, Stream};
use ridotto_turns::Seat;
use ridotto_turns::search::{Rewards, World};

/// Out of 256, how often a playout's move is random. Pure habit would be too easy to predict.
const NOISE: u64 = 24;
/// The share of a finished match's worth that is in winning it. The margin steadies the rest.
const VICTORY: f64 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Imagined<'a> {
    pub(super) table: &'a Table,
    pub(super) standing: &'a Standing,
    pub(super) deal: Deal,
}

impl World for Imagined<'_> {
    #[inline]
    fn mover(&self) -> Option<Seat> {
        (self.deal.step != Step::Done).then(|| self.deal.turn())
    }

    #[inline]
    fn moves(&self) -> u64 {
        self.deal.moves(self.table)
    }

    #[inline]
    fn make(&mut self, action: u8) {
        self.deal.make(self.table, action);
    }

    /// It takes exactly one draw, which keeps paired playouts in step.
    #[inline]
    fn habit(&self, stream: &mut Stream) -> u8 {
        let (luck, moves) = (stream.bits(), self.moves());
        if luck & 0xff >= NOISE {
            return self.deal.greedy(self.table, moves);
        }
        member(moves, |count| (luck >> 32) as u32 % count)
    }

    fn rewards(&self) -> Rewards {
        let table = self.table;
        let mut standing = *self.standing;
        standing.add(table, &self.deal);
        let merits = standing.merits(table);
        let rivals = &merits[..table.seating.sides.len()];
        let best = rivals.iter().copied().fold(f64::MIN, f64::max);
        let victory = 1.0 / rivals.iter().filter(|&&merit| merit == best).count() as f64;
        let weight = if standing.is_final(table) { VICTORY } else { 0.0 };
        let yardstick = 2.0 * table.usual_margin.get_or_init(|| usual_margin(table));

        let mut by_side = Each::<f32>::default();
        for (side, reward) in by_side[..rivals.len()].iter_mut().enumerate() {
            let lead = margin(rivals, side) / yardstick;
            let by_margin = 0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt();
            let by_victory = if rivals[side] == best { victory } else { 0.0 };
            *reward = (weight * by_victory + (1.0 - weight) * by_margin) as f32;
        }
        table.seating.side_of.map(|side| by_side[side])
    }

    fn lines(&self) -> u32 {
        if self.deal.step != Step::Playing {
            return u32::MAX;
        }
        let (players, hand) = (self.table.players(), self.table.seating.hand as u32);
        let still_to_play = |trick| {
            if trick == self.deal.tricks_left { players - self.deal.trick().len() } else { players }
        };
        let choices = (1..=self.deal.tricks_left)
            .map(|trick| hand.min(trick.into()).saturating_pow(still_to_play(trick) as u32));
        choices.fold(1, u32::saturating_mul)
    }
}

/// How far a side is ahead of the mean of the others.
fn margin(merits: &[f64], side: usize) -> f64 {
    merits.iter().map(|other| merits[side] - other).sum::<f64>() / (merits.len() - 1) as f64
}

/// The typical size of a margin after one random deal, so that no game needs its own constants.
fn usual_margin(table: &Table) -> f64 {
    const DEALS: usize = 101;
    let mut stream = Key::new(0).name("usual margin").stream();
    let one_deal = |_| {
        let mut standing = Standing::default();
        let layout = table.shuffled(|bound| stream.below(bound));
        standing.add(
            table,
            &table.play_deal(&standing, &layout, |_, moves| any_of(moves, &mut stream)),
        );
        margin(&standing.merits(table)[..table.seating.sides.len()], 0).abs()
    };
    let mut margins: Vec<f64> = (0..DEALS).map(one_deal).filter(|&margin| margin > 0.0).collect();
    margins.sort_by(f64::total_cmp);
    // Two thirds of the way up is one standard deviation of a bell curve, and ignores wild values.
    margins.get(margins.len() * 2 / 3).copied().unwrap_or(1.0)
}
