//! Exact multiples of a stake, and what rounding them to the cent takes.

use crate::Cents;

const BILLION: u64 = 1_000_000_000;

/// What comes back per unit staked, as an exact fraction: a float would pay 1.15 × 100 as 114.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Multiple {
    whole: u32,
    /// Always below the denominator.
    numerator: u32,
    denominator: u32,
}

impl Multiple {
    pub(crate) const NOTHING: Self = Self::whole(0);
    pub(crate) const HALF: Self = Self::ratio(1, 2);
    pub(crate) const STAKE: Self = Self::whole(1);

    pub(crate) const fn whole(whole: u32) -> Self {
        Self::ratio(whole, 1)
    }

    pub(crate) const fn ratio(numerator: u32, denominator: u32) -> Self {
        Self { whole: numerator / denominator, numerator: numerator % denominator, denominator }
    }

    /// The nearest number with nine decimal places, which is what the user wrote.
    pub(crate) fn decimal(value: f64) -> Self {
        let billionths = (value * BILLION as f64).round() as u64;
        Self {
            whole: (billionths / BILLION) as u32,
            numerator: (billionths % BILLION) as u32,
            denominator: BILLION as u32,
        }
    }

    pub(crate) fn value(self) -> f64 {
        f64::from(self.whole) + f64::from(self.numerator) / f64::from(self.denominator)
    }

    /// The part below one, if there is any. It alone decides what rounding takes.
    pub(crate) fn fraction(self) -> Option<Self> {
        (self.numerator > 0).then_some(Self { whole: 0, ..self })
    }

    /// This multiple of a stake, rounded down to the cent.
    #[inline]
    pub(crate) fn of(self, stake: Cents) -> Cents {
        stake * self.whole.into() + Cents(self.divide(stake).0)
    }

    /// The same in the form that is quickest to multiply by.
    pub(crate) fn binary(self) -> BinaryMultiple {
        let fraction = (u128::from(self.numerator) << u64::BITS).div_ceil(self.denominator.into());
        BinaryMultiple { whole: self.whole.into(), fraction: fraction as u64 }
    }

    /// The part of a cent that [`of`](Self::of) rounds away.
    #[inline]
    pub(crate) fn breakage(self, stake: Cents) -> f64 {
        self.divide(stake).1 as f64 / f64::from(self.denominator)
    }

    /// The quotient and remainder of `stake × numerator ÷ denominator`.
    #[inline]
    fn divide(self, stake: Cents) -> (i64, i64) {
        let (numerator, denominator) = (i64::from(self.numerator), i64::from(self.denominator));
        match stake.0.checked_mul(numerator) {
            Some(product) => (product / denominator, product % denominator),
            None => {
                let rest = stake.0 % denominator * numerator;
                (stake.0 / denominator * numerator + rest / denominator, rest % denominator)
            }
        }
    }
}

/// A multiple with 64 binary places. They pay any stake up to 10¹⁰ cents just as nine decimals do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BinaryMultiple {
    whole: i64,
    fraction: u64,
}

impl BinaryMultiple {
    /// This multiple of a stake, with `spare` 2⁶⁴ths of a cent added, rounded down to the cent.
    #[inline(always)]
    pub(crate) fn of(self, stake: Cents, spare: u64) -> Cents {
        let odd = u128::from(stake.0 as u64) * u128::from(self.fraction) + u128::from(spare);
        stake * self.whole + Cents((odd >> u64::BITS) as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn decimal_pays_do_not_slip_as_floats_do() {
        assert_eq!(Multiple::decimal(1.15).of(Cents(100)), Cents(115));
        assert_eq!(Multiple::decimal(0.29).of(Cents(100)), Cents(29));
        assert_eq!(Multiple::decimal(2.0 - 0.05).of(Cents(20)), Cents(39));
        let largest = Multiple::decimal(999_999.999_999_999).of(Cents(10_000_000_000));
        assert_eq!(largest, Cents(9_999_999_999_999_990));
    }

    proptest! {
            #![proptest_config(ProptestConfig {
                rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
            })]

            #[test]
            fn multiples_agree_with_wide_integers(
                billionths in 0..=1_000_000_000_000_000i128,
                stake in 0..=100_000_000_000i64,
            ) {
                let multiple = Multiple::decimal(billionths as f64 / 1e9);
                let product = billionths * i128::from(stake);
                prop_assert_eq!(i128::from(multiple.of(Cents(stake)).0), product / 1_000_000_000);
                if stake <= 10_000_000_000 { prop_assert_eq!(multiple.binary().of(Cents(stake), 0), multiple.of(Cents(stake))); }
    prop_assert_eq!(multiple.breakage(Cents(stake)), (product % 1_000_000_000) as f64 / 1e9);
            }
        }
}
