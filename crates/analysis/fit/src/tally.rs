//! Play in sum. Records and simulations fill the same tally, so that like is compared with like.

use ridotto_import::{Record, Role};
use std::collections::BTreeMap;

/// Bins of sitting length to each factor of e, which makes a median good to a quarter of a percent.
const BINS: f64 = 200.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    pub(crate) sum: f64,
    pub(crate) weight: f64,
}

impl Mean {
    pub(crate) fn add(&mut self, sum: f64, weight: f64) {
        self.sum += sum;
        self.weight += weight;
    }

    pub(crate) fn value(self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }
}

/// How many sittings there were of each length.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lengths(BTreeMap<i16, u64>);

impl Lengths {
    fn bin(minutes: f64) -> i16 {
        (libm::log(minutes.max(0.1)) * BINS).round() as i16
    }

    pub(crate) fn add(&mut self, minutes: f64) {
        *self.0.entry(Self::bin(minutes)).or_default() += 1;
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&bin, count)| *self.0.entry(bin).or_default() += count);
    }

    pub(crate) fn count_under(&self, minutes: f64) -> u64 {
        self.0.range(..Self::bin(minutes)).map(|(_, count)| count).sum()
    }

    /// The median, weighted by the number of sittings.
    fn median(&self) -> Mean {
        let (all, mut so_far) = (self.0.values().sum::<u64>(), 0);
        let middle = self.0.iter().find(|&(_, count)| {
            so_far += count;
            2 * so_far >= all
        });
        let minutes = middle.map_or(0.0, |(&bin, _)| libm::exp(f64::from(bin) / BINS));
        Mean { sum: minutes * all as f64, weight: all as f64 }
    }
}

/// What may have cut a sitting short, among the things that a fit can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Boredom,
    Frustration,
    Stay,
    Money,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// Rows of records, or simulated sittings.
    pub(crate) rows: f64,
    /// By the spin at slots, and by the minute at tables.
    pub(crate) stake: Mean,
    /// Theo over handle.
    pub(crate) theo: Mean,
    /// Win over handle.
    pub(crate) win: Mean,
    pub(crate) buy_in: Mean,
    pub(crate) lengths: Lengths,
    /// Of simulated sittings, those with each [`Ending`].
    pub(crate) endings: [Lengths; 4],
}

/// A figure that records can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Hold,
    Stake,
    Sitting,
    BuyIn,
}

impl Tally {
    pub(crate) fn add_meters(&mut self, record: &Record) {
        let Some(handle) = record.figure(Role::Handle).filter(|&handle| handle != 0.0) else {
            return;
        };
        self.rows += 1.0;
        if let Some(games) = record.figure(Role::Games).filter(|&games| games > 0.0) {
            self.stake.add(handle, games);
        }
        for (mean, role) in [(&mut self.theo, Role::Theo), (&mut self.win, Role::Win)] {
            record.figure(role).into_iter().for_each(|kept| mean.add(kept, handle));
        }
    }

    pub(crate) fn add_sitting(
        &mut self,
        minutes: Option<f64>,
        bet: Option<f64>,
        buy_in: Option<f64>,
    ) {
        self.rows += 1.0;
        if let Some(bet) = bet.filter(|&bet| bet > 0.0) {
            let weight = minutes.unwrap_or(1.0);
            self.stake.add(bet * weight, weight);
        }
        minutes.into_iter().for_each(|minutes| self.lengths.add(minutes));
        buy_in.into_iter().for_each(|cash| self.buy_in.add(cash, 1.0));
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.rows += other.rows;
        for (own, more) in [
            (&mut self.stake, other.stake),
            (&mut self.theo, other.theo),
            (&mut self.win, other.win),
            (&mut self.buy_in, other.buy_in),
        ] {
            own.add(more.sum, more.weight);
        }
        self.lengths.merge(&other.lengths);
        self.endings.iter_mut().zip(&other.endings).for_each(|(own, more)| own.merge(more));
    }

    pub(crate) fn sum<'a>(tallies: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        tallies.into_iter().for_each(|tally| sum.merge(tally));
        sum
    }

    /// Whether hold can be read from theo. An export that does not keep theo may fill it with 0.
    pub(crate) fn has_theo(&self) -> bool {
        self.theo.weight > 0.0 && self.theo.sum != 0.0
    }

    pub(crate) fn measure(&self, measure: Measure) -> Mean {
        match measure {
            Measure::Hold if self.has_theo() => self.theo,
            Measure::Hold => self.win,
            Measure::Stake => self.stake,
            Measure::Sitting => self.lengths.median(),
            Measure::BuyIn => self.buy_in,
        }
    }
}

impl Measure {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hold => "hold",
            Self::Stake => "mean stake",
            Self::Sitting => "median sitting",
            Self::BuyIn => "mean buy-in",
        }
    }

    pub(crate) fn spell(self, value: f64) -> String {
        use ridotto_syntax::wording::grouped;
        match self {
            Self::Hold => grouped(value * 100.0, 2) + "%",
            Self::Sitting => grouped(value, 1) + " minutes",
            Self::Stake | Self::BuyIn => grouped(value, 2),
        }
    }
}
