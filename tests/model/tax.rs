//! Tax in bands on the year's win.

use crate::support::{Setup, assert_near};

const BANDS: &str =
    "[{ from = 0, rate = 0.1 }, { from = 20000, rate = 0.3 }, { from = 1e9, rate = 0.9 }]";

fn on_a_year(win: f64) -> f64 {
    0.1 * win + 0.2 * (win - 20_000.0).max(0.0)
}

/// Two games, each of which wins about 15,000 a year.
fn room(duration: &str) -> Setup {
    let setup = Setup::playing("slot").game("other", "slot").unit("other", "other", [5.0, 2.0]);
    setup.arrivals(0.4).guest("stay", "10m").lasting(duration).set("games.*.tax", BANDS)
}

#[test]
fn games_with_the_same_bands_are_taxed_on_their_wins_together() {
    let summary = room("365d").summary();
    let totals = &summary.totals;
    assert!(summary.by_game.values().all(|game| game.win < 20_000.0) && totals.win > 25_000.0);
    assert_near(totals.tax, on_a_year(totals.win), 0.01, "the tax");
    assert_near(
        totals.theo_profit,
        totals.theo - on_a_year(totals.theo),
        0.02,
        "the expected profit",
    );
    for parts in [&summary.by_game, &summary.by_unit, &summary.by_profile] {
        assert_near(parts.values().map(|part| part.tax).sum(), totals.tax, 0.02, "the parts' tax");
    }
}

#[test]
fn a_short_run_bears_its_share_of_a_year_like_it_and_its_luck_is_taxed_at_the_margin() {
    let totals = room("73d").summary().totals;
    let expected = on_a_year(5.0 * totals.theo) / 5.0;
    assert_near(totals.theo - totals.theo_profit, expected, 0.02, "the tax on theo");
    assert_near(totals.tax, expected + 0.3 * (totals.win - totals.theo), 0.02, "the tax");
}

#[test]
fn bands_out_of_order_are_refused() {
    let setup =
        room("1h").set("games.slot.tax", "[{ from = 5, rate = 0.1 }, { from = 5, rate = 0.2 }]");
    assert!(setup.builder().build().unwrap_err().to_string().contains("out of order"));
}
