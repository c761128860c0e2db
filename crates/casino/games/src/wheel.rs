//! Outcomes with fixed chances, drawn by inverting their cumulative distribution.
//!
//! Similar chances give similar outcomes for one draw, which keeps paired runs alike.

const GUIDE_PARTS: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Wheel<Outcome> {
    /// Each outcome that can happen, with the last draw that gives it. They end at the greatest.
    pockets: Vec<(u64, Outcome)>,
    /// For each equal part of the draws, the first pocket that reaches into it. A search from there
    /// seldom takes a step (Chen and Asau's guide table).
    guide: [u32; GUIDE_PARTS],
}

impl<Outcome> Wheel<Outcome> {
    /// From weights that are finite and not negative. `None` if none is above zero.
    pub(crate) fn new(weighted: impl Iterator<Item = (Outcome, f64)> + Clone) -> Option<Self> {
        let total: f64 = weighted.clone().map(|(_, weight)| weight).sum();
        let mut sum = 0.0;
        let pocket = |(outcome, weight)| {
            sum += weight;
            ((sum / total * u64::MAX as f64) as u64, outcome)
        };
        let mut pockets: Vec<_> =
            weighted.filter(|&(_, weight)| weight > 0.0).map(pocket).collect();
        pockets.last_mut()?.0 = u64::MAX;
        let first_in = |part| pockets.partition_point(|&(last, _)| part_of(last) < part) as u32;
        Some(Self { guide: std::array::from_fn(first_in), pockets })
    }

    /// The outcome of 64 random bits. It rises with them.
    #[inline(always)]
    pub(crate) fn at(&self, draw: u64) -> &Outcome {
        let mut pocket = self.guide[part_of(draw)] as usize;
        while self.pockets[pocket].0 < draw {
            pocket += 1;
        }
        &self.pockets[pocket].1
    }
}

#[inline(always)]
fn part_of(draw: u64) -> usize {
    (draw >> (u64::BITS - GUIDE_PARTS.ilog2())) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    #[test]
    fn draws_follow_the_weights_and_never_take_a_zero() {
        let wheel = Wheel::new((0..).zip([0.0, 1.0, 0.0, 4.0, 0.0])).unwrap();
        let mut stream = Key::new(3).stream();
        let mut counts = [0; 5];
        (0..50_000).for_each(|_| counts[*wheel.at(stream.bits())] += 1);
        assert_eq!(counts[1] + counts[3], 50_000);
        assert!((9_700..10_300).contains(&counts[1]), "{counts:?}");
        assert_eq!([0, u64::MAX].map(|draw| *wheel.at(draw)), [1, 3]);
        assert!(Wheel::new((0..).zip([0.0, 0.0])).is_none());
    }
}
