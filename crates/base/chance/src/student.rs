//! Student's t distribution, which widens an interval that rests on few runs.

use std::f64::consts::FRAC_PI_2;

/// How many standard errors reach from a mean to either end of its 95% interval.
pub fn t95(degrees_of_freedom: usize) -> f64 {
    const NORMAL: f64 = 1.959_963_984_540_054;
    let freedom = degrees_of_freedom as f64;
    if degrees_of_freedom > 1_000 {
        // The first term of Fisher's expansion, which by now is within 3 parts in a million.
        return NORMAL + NORMAL * (NORMAL * NORMAL + 1.0) / (4.0 * freedom);
    }
    let (mut low, mut high) = (0.0, FRAC_PI_2);
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        if central_probability(middle, degrees_of_freedom) < 0.95 {
            low = middle
        } else {
            high = middle
        }
    }
    freedom.sqrt() * libm::tan(low)
}

/// The chance that |t| is under √freedom × tan(angle), from the finite series for whole freedoms.
fn central_probability(angle: f64, degrees_of_freedom: usize) -> f64 {
    let (sine, cosine) = libm::sincos(angle);
    let is_odd = degrees_of_freedom % 2 == 1;
    let (mut sum, mut term) = (0.0, if is_odd { cosine } else { 1.0 });
    for power in (degrees_of_freedom % 2..degrees_of_freedom - 1).step_by(2) {
        sum += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    if is_odd { (angle + sine * sum) / FRAC_PI_2 } else { sine * sum }
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::distribution::{ContinuousCDF, StudentsT};

    #[test]
    fn quantiles_agree_with_an_independent_library() {
        for freedom in [1, 2, 3, 4, 9, 30, 99, 1_000, 1_001, 50_000] {
            let truth = StudentsT::new(0.0, 1.0, freedom as f64).unwrap();
            assert!((truth.cdf(t95(freedom)) - 0.975).abs() < 1e-6, "{freedom}");
        }
    }
}
