//! One sequence of random numbers, and the distributions drawn from it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A Xoshiro256++ sequence, made by [`Key::stream`](crate::Key::stream).
///
/// The samplers are written out because stored seeds must outlive any library's choice of method.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn uniform(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A whole number below `bound`, biased by less than one part in 2³².
    ///
    /// It takes exactly one draw and rises with it, which keeps paired runs in step.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.uniform() < probability
    }

    /// An exponential number with mean 1.
    pub fn exponential(&mut self) -> f64 {
        -libm::log(1.0 - self.uniform())
    }

    /// A normal number with mean 0 and standard deviation 1 (Box and Muller).
    pub fn normal(&mut self) -> f64 {
        let radius = (2.0 * self.exponential()).sqrt();
        radius * libm::cos(std::f64::consts::TAU * self.uniform())
    }

    /// A log-normal number with the given median and 90th percentile.
    pub fn log_normal(&mut self, median: f64, p90: f64) -> f64 {
        const NORMAL_P90: f64 = 1.281_551_565_544_600_4;
        median * libm::exp(libm::log(p90 / median) / NORMAL_P90 * self.normal())
    }

    /// An index drawn in proportion to `weights`, or `None` if none is above zero.
    ///
    /// It always takes one draw.
    pub fn pick(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let mut remaining = self.uniform() * weights.clone().sum::<f64>();
        let mut picked = None;
        for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
            picked = Some(index);
            remaining -= weight;
            if remaining < 0.0 {
                break;
            }
        }
        picked
    }
}

#[cfg(test)]
mod tests {
    use crate::{Key, Stream};
    use statrs::distribution::{ContinuousCDF, Exp, LogNormal, Normal, Uniform};

    /// Kolmogorov and Smirnov's test, at the 0.1% level.
    fn assert_follows(truth: impl ContinuousCDF<f64, f64>, draw: impl Fn(&mut Stream) -> f64) {
        let mut stream = Key::new(7).stream();
        let mut sample: Vec<f64> = (0..100_000).map(|_| draw(&mut stream)).collect();
        sample.sort_by(f64::total_cmp);
        let count = sample.len() as f64;
        let gaps = sample.iter().enumerate().map(|(i, &x)| (truth.cdf(x) - i as f64 / count).abs());
        let widest = gaps.fold(0.0, f64::max);
        assert!(widest < 1.95 / count.sqrt(), "{widest}");
    }

    #[test]
    fn samplers_follow_their_distributions() {
        assert_follows(Uniform::new(0.0, 1.0).unwrap(), Stream::uniform);
        assert_follows(Uniform::new(0.0, 1e9).unwrap(), |s| s.below(1_000_000_000).into());
        assert_follows(Exp::new(1.0).unwrap(), Stream::exponential);
        assert_follows(Normal::new(0.0, 1.0).unwrap(), Stream::normal);
        let sigma = libm::log(900.0 / 400.0) / Normal::standard().inverse_cdf(0.9);
        let bankrolls = LogNormal::new(libm::log(400.0), sigma).unwrap();
        assert_follows(bankrolls, |s| s.log_normal(400.0, 900.0));
    }

    #[test]
    fn pick_follows_the_weights_and_never_takes_a_zero() {
        let mut stream = Key::new(1).stream();
        let mut counts = [0; 4];
        for _ in 0..40_000 {
            counts[stream.pick([0.0, 3.0, 1.0, 0.0].into_iter()).unwrap()] += 1;
        }
        assert_eq!(counts[0] + counts[3], 0);
        assert!((29_700..30_300).contains(&counts[1]), "{counts:?}");
        assert_eq!(stream.pick([0.0, 0.0].into_iter()), None);
    }
}
