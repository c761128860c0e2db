//! What each machine or table will draw and hold, from its own past and from those like it.

use super::history::{History, Period};
use super::shrink::{Reading, shrunk};
use crate::mean::Mean;
use std::collections::BTreeMap;

/// The age at which a day counts for half, in days. Popularity moves faster than hold.
const SHARE_HALF_LIFE: f64 = 45.0;
const HOLD_HALF_LIFE: f64 = 90.0;
/// The standard deviation of a spin's return where the meters cannot show it, in stakes.
pub(crate) const USUAL_SD: f64 = 6.0;

fn weight(period: &Period, until: i32, half_life: f64) -> f64 {
    libm::exp2(f64::from(period.day + period.days - until) / half_life)
}

fn classes<'a>(histories: &[&'a History]) -> [Vec<&'a str>; 2] {
    let titles = histories.iter().map(|it| it.details.title.as_str());
    [titles.collect(), histories.iter().map(|it| it.details.zone.as_str()).collect()]
}

/// Each one's share of their volume after `until`, with the variance of its logarithm. One that has
/// left the floor has none.
pub(crate) fn shares(histories: &[&History], until: i32) -> Vec<Reading> {
    let mut days: BTreeMap<i32, Mean> = BTreeMap::new();
    let periods = histories.iter().flat_map(|history| history.before(until));
    periods.for_each(|period| days.entry(period.day).or_default().sum += period.volume);
    let stays = |history: &History| {
        let own = history.before(until);
        let last = if history.is_there(until) { until } else { own.last()?.day };
        Some(own.first()?.day..=last)
    };
    for stay in histories.iter().filter_map(|history| stays(history)) {
        days.range_mut(stay).for_each(|(_, usual)| usual.weight += 1.0);
    }
    let reading = |history: &&History| {
        let mut own = history.before(until).iter().peekable();
        let usual = days.range(stays(history)?).map(|(&day, usual)| {
            let period = own.next_if(|period| period.day == day).copied();
            let period = period.unwrap_or(Period { day, days: 1, ..Period::default() });
            [weight(&period, until, SHARE_HALF_LIFE), period.volume, usual.value().unwrap_or(0.0)]
        });
        against_the_usual(usual.collect(), history)
    };
    let readings: Vec<_> =
        histories.iter().map(|it| reading(it).unwrap_or(Reading::UNKNOWN)).collect();
    let logs = shrunk(&readings, &classes(histories)).into_iter().zip(histories);
    let rates: Vec<_> =
        logs.map(|(log, it)| if it.is_there(until) { libm::exp(log) } else { 0.0 }).collect();
    let whole = rates.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    rates
        .iter()
        .zip(readings)
        .map(|(rate, reading)| Reading { value: rate / whole, ..reading })
        .collect()
}

/// The logarithm of a volume over the usual one, from each period's weight and those two.
fn against_the_usual(mut periods: Vec<[f64; 3]>, history: &History) -> Option<Reading> {
    /// Periods that it takes to measure their own noise.
    const FEWEST: usize = 6;
    /// One regular's habit runs over days, which doubles the variance that single days show.
    const PERSISTENCE: f64 = 2.0;
    const SPINS_A_SITTING: f64 = 150.0;
    let ratio = |periods: &[[f64; 3]]| {
        let mut ratio = Mean::default();
        periods.iter().for_each(|[weight, own, usual]| ratio.add(weight * own, weight * usual));
        ratio
    };
    let squares = |periods: &[[f64; 3]], ratio: f64, power: f64| -> f64 {
        periods
            .iter()
            .map(|[weight, own, usual]| {
                libm::pow(*weight, power) * (own - ratio * usual) * (own - ratio * usual)
            })
            .sum()
    };
    let first = ratio(&periods).value()?;
    if periods.len() < FEWEST {
        let sittings =
            history.sum(|it| it.stake).weight / SPINS_A_SITTING + history.sittings.len() as f64;
        let variance = if sittings > 0.0 { 2.0 / sittings } else { 0.01 };
        return Some(Reading { value: libm::log(first.max(0.01)), variance });
    }
    // A high roller's one night says little of next month.
    let spread =
        (squares(&periods, first, 1.0) / periods.iter().map(|it| it[0]).sum::<f64>()).sqrt();
    periods.iter_mut().for_each(|[_, own, usual]| *own = own.min(first * *usual + 3.0 * spread));
    let calm = ratio(&periods);
    let value = calm.value()?.max(0.01);
    let variance =
        PERSISTENCE * squares(&periods, value, 2.0) / (calm.weight * value) / (calm.weight * value);
    Some(Reading { value: libm::log(value), variance: variance.max(1e-5) })
}

/// What machines hold.
pub(crate) struct Holds {
    /// Each one's.
    pub(crate) each: Vec<f64>,
    /// The floor's, weighted by the shares, with the variance that luck gives it.
    pub(crate) floor: Reading,
    /// Whether it rests on a stated par, and not on the win alone.
    pub(crate) has_par: bool,
}

/// The standard deviation of one spin's return at some machines, in stakes, if the meters show it.
pub(crate) fn spread(histories: &[&History]) -> Option<f64> {
    let mut variance = Mean::default();
    histories.iter().for_each(|history| variance.merge(history.spin_variance, 1.0));
    variance.value().map(f64::sqrt).filter(|&sd| sd > 0.1)
}

/// Each machine's stated par, moved as far as its win, its title's and the floor's show it to be
/// wrong. `None` if the records have neither par nor win.
pub(crate) fn holds(histories: &[&History], shares: &[Reading], until: i32) -> Option<Holds> {
    /// A floor's par is taken as right unless its win is this many standard errors off.
    const SURE: f64 = 2.0;
    let recent = |figure: fn(&Period) -> Mean| {
        let mut sum = Mean::default();
        let periods = histories.iter().flat_map(|history| history.before(until));
        periods.for_each(|period| sum.merge(figure(period), weight(period, until, HOLD_HALF_LIFE)));
        sum.value()
    };
    let listed = Mean::of(histories.iter().filter_map(|it| Some((it.details.par?, 1.0)))).value();
    let stated = recent(|it| it.par).or(listed);
    let usual = stated.or_else(|| recent(|it| it.hold))?;
    let sd = spread(histories).unwrap_or(USUAL_SD);

    let par_of = |history: &History| {
        let latest = history.before(until).iter().rev().find_map(|period| period.par.value());
        history.details.par.or(latest).unwrap_or(usual)
    };
    let excess = |histories: &[&History]| {
        let (mut excess, mut squares) = (Mean::default(), 0.0);
        for (history, period) in
            histories.iter().flat_map(|it| it.before(until).iter().map(move |period| (it, period)))
        {
            let (weight, par) = (
                weight(period, until, HOLD_HALF_LIFE),
                period.par.value().or(history.details.par).unwrap_or(usual),
            );
            excess.add(
                weight * (period.hold.sum - par * period.hold.weight),
                weight * period.hold.weight,
            );
            squares += weight * weight * period.stake_squares;
        }
        let variance = sd * sd * squares / (excess.weight * excess.weight);
        excess.value().map_or(Reading::UNKNOWN, |value| Reading { value, variance })
    };
    let readings: Vec<_> = histories.chunks(1).map(excess).collect();
    let moves = shrunk(&readings, &classes(histories)[..1]);
    let by_share = |values: &[f64]| {
        Mean::of(values.iter().zip(shares).map(|(&it, share)| (it, share.value))).value()
    };
    let (pars, floor) = (Vec::from_iter(histories.iter().map(|it| par_of(it))), excess(histories));
    let shift = floor.beyond(SURE) - by_share(&moves)?;
    let each: Vec<_> = pars.iter().zip(moves).map(|(par, own)| par + own + shift).collect();
    let floor = Reading { value: by_share(&each)?, variance: floor.variance };
    Some(Holds { each, floor, has_par: stated.is_some() })
}
