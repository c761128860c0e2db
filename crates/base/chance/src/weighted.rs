//! Repeated draws from fixed weights.

use crate::Stream;

/// Indices with fixed weights, drawn by inverting their cumulative distribution.
///
/// Similar weights give similar draws from one stream, which keeps paired runs alike.
#[derive(Clone, Debug)]
pub struct Weighted {
    /// Rises to exactly 1 at the last index that has any weight.
    cumulative: Vec<f64>,
}

impl Weighted {
    /// `None` unless the weights are finite, none is negative and some are above zero.
    pub fn new(weights: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut total = 0.0;
        let mut cumulative = Vec::new();
        for weight in weights {
            if weight < 0.0 {
                return None;
            }
            total += weight;
            cumulative.push(total);
        }
        cumulative.iter_mut().for_each(|sum| *sum /= total);
        (total > 0.0 && total.is_finite()).then_some(Self { cumulative })
    }

    /// One index, for one draw from the stream.
    #[inline]
    pub fn draw(&self, stream: &mut Stream) -> usize {
        self.draw_placed(stream).0
    }

    /// The same, and how far through that index's share the draw fell: uniform from 0 to 1.
    #[inline]
    pub fn draw_placed(&self, stream: &mut Stream) -> (usize, f64) {
        let point = stream.uniform();
        let index = self.cumulative.partition_point(|&sum| sum <= point);
        let start = index.checked_sub(1).map_or(0.0, |before| self.cumulative[before]);
        (index, (point - start) / (self.cumulative[index] - start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Key;

    #[test]
    fn draws_follow_the_weights_and_never_take_a_zero() {
        let weighted = Weighted::new([0.0, 1.0, 0.0, 4.0, 0.0]).unwrap();
        let mut stream = Key::new(3).stream();
        let mut counts = [0; 5];
        (0..50_000).for_each(|_| counts[weighted.draw(&mut stream)] += 1);
        assert_eq!(counts[1] + counts[3], 50_000);
        assert!((9_700..10_300).contains(&counts[1]), "{counts:?}");
    }

    #[test]
    fn useless_weights_are_refused() {
        for weights in [vec![], vec![0.0], vec![2.0, -1.0], vec![f64::NAN], vec![f64::INFINITY]] {
            assert!(Weighted::new(weights).is_none());
        }
    }
}
