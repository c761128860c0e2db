//! What holds for any records.

use crate::histories::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ridotto_import::Figure::{SlotHandle, SlotWin, TableWin};
use ridotto_outlook::{By, Options, Prediction, outlook};

fn wild_values() -> impl Strategy<Value = Vec<f64>> {
    let value = prop_oneof![
        8 => 900.0..1100.0,
        2 => Just(0.0),
        1 => -2000.0..2000.0,
        1 => (-8.0..17.0).prop_map(|power| libm::pow(10.0, power)),
    ];
    prop::collection::vec(value, 0..45)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_records_give_a_refusal_or_ordered_ranges_that_add_up(
        figures in [wild_values(), wild_values(), wild_values()],
        is_daily: bool,
    ) {
        let [handle, slots, tables] = figures.map(|values| match is_daily {
            true => days(values.len(), |number| values[number]),
            false => months(values.len(), |number| values[number]),
        });
        let takings = takings([(SlotHandle, handle), (SlotWin, slots), (TableWin, tables)]);
        match outlook(&takings, &Options { ahead: 3, by: By::Month }) {
            Err(fault) => prop_assert!(!fault.remedy.is_empty()),
            Ok(outlook) => for series in outlook.series.values() {
                let periods = series.budget.iter().map(|period| period.prediction);
                let trials = series.backtest.trials.iter().map(|trial| trial.prediction);
                for Prediction { mean, p5, p50, p95, luck } in periods.clone().chain(trials) {
                    prop_assert!((mean + p5 + p95).is_finite() && p5 <= p50 && p50 <= p95);
                    prop_assert!(luck.is_none_or(|luck| (0.0..=1.0).contains(&luck)));
                }
                let (sum, size) = periods.fold((0.0, 0.0), |(sum, size), period| {
                    (sum + period.mean, size + period.mean.abs())
                });
                prop_assert!((series.budget_total.mean - sum).abs() <= 1e-9 * size);
            },
        }
    }

    #[test]
    fn the_currency_changes_only_the_scale(seed: u64, count in 3..30usize, rate in 0.01..1e4) {
        let total = |rate: f64| {
            let wins = noisy_months(count, seed, |number| rate * seasonal(number, 0.02));
            forecast(wins, 3, By::Month).total
        };
        let (dollars, other) = (total(1.0), total(rate));
        assert_within(1e-6, other.mean, rate * dollars.mean);
        assert_within(1e-6, other.p95, rate * dollars.p95);
    }
}
