//! The shapes that a profile's values take.

use crate::{Share, Time, Trigger, Written, limits};
use ridotto_chance::Stream;
use ridotto_games::{Cents, Kind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How often this is chosen, relative to the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Weight(#[schemars(range(min = 0, max = 1e12))] pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-unit" = "money"))]
pub struct Amount(#[schemars(range(min = 0.01, max = limits::BANKROLL))] pub f64);

impl From<&Amount> for f64 {
    fn from(amount: &Amount) -> Self {
        amount.0
    }
}

/// In seconds.
impl From<&Written<Time>> for f64 {
    fn from(time: &Written<Time>) -> Self {
        time.seconds()
    }
}

// One value for everybody, or a distribution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
pub enum Spread<T> {
    Fixed(T),
    Uniform {
        /// The least that anybody has.
        min: T,
        /// The most that anybody has.
        max: T,
    },
    LogNormal {
        /// Half of them have less than this.
        median: T,
        /// Nine in ten have less than this.
        p90: T,
    },
}

impl<T> Spread<T>
where
    for<'a> &'a T: Into<f64>,
{
    pub fn draw(&self, stream: &mut Stream) -> f64 {
        match self {
            Self::Fixed(value) => value.into(),
            Self::Uniform { min, max } => min.into() + (max.into() - min.into()) * stream.uniform(),
            Self::LogNormal { median, p90 } => stream.log_normal(median.into(), p90.into()),
        }
    }

    /// What at least nine in ten stay within.
    pub fn high_end(&self) -> f64 {
        let (Self::Fixed(high)
        | Self::Uniform { max: high, .. }
        | Self::LogNormal { p90: high, .. }) = self;
        high.into()
    }

    /// What is wrong with it, if anything.
    pub fn flaw(&self) -> Option<&'static str> {
        match self {
            Self::Uniform { min, max } if min.into() > max.into() => Some("`min` is above `max`"),
            Self::LogNormal { median, p90 } if median.into() > p90.into() => {
                Some("`median` is above `p90`")
            }
            Self::LogNormal { median, .. } if median.into() == 0.0 => Some("`median` is zero"),
            _ => None,
        }
    }
}

impl<T> Spread<T> {
    /// The same shape, with each of its figures changed.
    pub fn map(&self, change: impl Fn(&T) -> T) -> Self {
        match self {
            Self::Fixed(value) => Self::Fixed(change(value)),
            Self::Uniform { min, max } => Self::Uniform { min: change(min), max: change(max) },
            Self::LogNormal { median, p90 } => {
                Self::LogNormal { median: change(median), p90: change(p90) }
            }
        }
    }
}

/// One choice for everybody, or weights by choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Mix<T: Ord> {
    One(T),
    Weights(BTreeMap<T, Weight>),
}

impl<T: Ord> Mix<T> {
    pub fn weight(&self, choice: &T) -> f64 {
        match self {
            Self::One(only) => f64::from(only == choice),
            Self::Weights(weights) => weights.get(choice).map_or(0.0, |weight| weight.0),
        }
    }
}

// One value for every kind of game, or one for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum PerKind<T> {
    All(T),
    Each(BTreeMap<Kind, T>),
}

impl<T> PerKind<T> {
    pub fn get(&self, kind: Kind) -> Option<&T> {
        match self {
            Self::All(value) => Some(value),
            Self::Each(values) => values.get(&kind),
        }
    }
}

/// A way of sizing stakes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    Flat,
    Martingale,
    OscarsGrind,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Martingale, Self::OscarsGrind];

    /// Its name in scenarios and logs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Martingale => "martingale",
            Self::OscarsGrind => "oscars-grind",
        }
    }

    /// The strategy as it is played at a kind of game.
    pub fn at(self, kind: Kind) -> Self {
        if kind.manners().is_played_flat { Self::Flat } else { self }
    }
}

/// An amount, or a share of the bankroll such as "2%".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Stake {
    Amount(Amount),
    Share(#[schemars(with = "Written<Share>")] Share),
}

impl Stake {
    /// So small that any game raises it to its minimum.
    pub const LEAST: Self = Self::Amount(Amount(0.0));

    /// The same in whole numbers.
    #[inline]
    pub fn sizing(self) -> Sizing {
        const WHOLE: f64 = (1u64 << Sizing::SHARE_BITS) as f64;
        match self {
            Self::Amount(Amount(amount)) => Sizing { amount: Cents::from_amount(amount), share: 0 },
            // The nudge keeps 29% of 100.00 from coming to 28.99.
            Self::Share(share) => Sizing {
                amount: Cents::ZERO,
                share: (share.fraction() * (1.0 + 1e-15) * WHOLE) as u64 + 1,
            },
        }
    }
}

/// A stake in the form that is quickest to work out, bet after bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizing {
    amount: Cents,
    share: u64,
}

impl Sizing {
    const SHARE_BITS: u32 = 63;

    /// What it comes to, before a game's chip and limits.
    #[inline(always)]
    pub fn with(self, bankroll: Cents) -> Cents {
        // Shifting first leaves the answer in the product's high word, which is quicker.
        let shifted = (bankroll.0 as u64) << (u64::BITS - Self::SHARE_BITS);
        self.amount + Cents(((u128::from(shifted) * u128::from(self.share)) >> u64::BITS) as i64)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The kind of game at which it applies. Without this, it applies at all.
    pub game: Option<Kind>,
    /// The strategy that it switches from. Without this, any.
    pub from: Option<Strategy>,
    /// The trigger, such as "losses >= 3".
    pub when: Written<Trigger>,
    /// The strategy for the rest of the sitting, unless another rule fires.
    pub to: Strategy,
    /// The new usual stake. Without this, it stays as it is.
    pub stake: Option<Stake>,
}
