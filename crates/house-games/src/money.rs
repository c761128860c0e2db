//! Whole cents, and exact multiples of them.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// An amount of money, in hundredths of the currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cents(pub i64);

impl Cents {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// The nearest cent to an amount in dollars or the like.
    pub fn from_amount(amount: f64) -> Self {
        Self((amount * 100.0).round() as i64)
    }

    /// The amount in dollars or the like.
    #[inline]
    pub fn amount(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cents = self.0.unsigned_abs();
        formatter.pad_integral(self.0 >= 0, "", &format!("{}.{:02}", cents / 100, cents % 100))
    }
}

impl Add for Cents {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cents {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Cents {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i64> for Cents {
    type Output = Self;
    #[inline]
    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl AddAssign for Cents {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Cents {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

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
        const BILLION: u64 = 1_000_000_000;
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
            Some(0) => (0, 0),
            Some(product) => (product / denominator, product % denominator),
            None => {
                let rest = stake.0 % denominator * numerator;
                (stake.0 / denominator * numerator + rest / denominator, rest % denominator)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn cents_are_shown_with_two_places_and_their_sign() {
        let shown = [-1250, -5, 0, 7, 123_400].map(|cents| Cents(cents).to_string());
        assert_eq!(shown, ["-12.50", "-0.05", "0.00", "0.07", "1234.00"]);
        assert_eq!(format!("{:>7}", Cents(-5)), "  -0.05");
    }

    #[test]
    fn amounts_go_to_the_nearest_cent() {
        assert_eq!([0.29, 1.15, -4.35].map(Cents::from_amount), [29, 115, -435].map(Cents));
        assert_eq!(Cents(1250).amount(), 12.5);
    }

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
            prop_assert_eq!(multiple.breakage(Cents(stake)), (product % 1_000_000_000) as f64 / 1e9);
        }
    }
}
