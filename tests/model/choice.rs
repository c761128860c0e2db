//! Seats are drawn with the odds that the manual gives, though a bank is drawn first.

use crate::support::{Setup, assert_share, distance};
use std::collections::BTreeMap;

const RADIUS: f64 = 19.0;
const TOLERANCE: f64 = 6.0;

#[test]
fn each_seat_has_the_odds_of_its_game_and_its_walk_in_long_rows_and_mixed_ones() {
    // One unbroken row along the top wall. Its second and fourth parts hold the stake half as well.
    let parts = [
        ("a", "slot", 2.0, 5),
        ("b", "dear", 7.0, 3),
        ("c", "slot", 10.0, 9),
        ("d", "dear", 19.0, 4),
    ];
    let mut setup =
        Setup::room().game("slot", "slot").game("dear", "slot").set("games.dear.min_bet", 2);
    let mut weights = BTreeMap::new();
    for (id, game, left, count) in parts {
        setup = setup.unit(id, game, [left, 0.0]).row(id, count, 1.0);
        for place in 0..count {
            let metres = distance([0.2, 6.0], [left + place as f64 + 0.4, 1.25]);
            let ease =
                f64::from(metres <= RADIUS) / (1.0 + metres * metres / (TOLERANCE * TOLERANCE));
            weights.insert(
                format!("{id}-{}", place + 1),
                ease * if game == "dear" { 0.5 } else { 1.0 },
            );
        }
    }
    // They come one at a time, through a door with room for one, and so all choose on an empty floor.
    let setup = setup
        .set(
            "doors.main",
            "{ id = 'main', at = [0, 6], width = 0.41, arrivals = 60, spacing = 'even' }",
        )
        .guest("limits_taste", 1)
        .guest("search_radius", RADIUS)
        .guest("walk_tolerance", TOLERANCE)
        .guest("stay", "20s")
        .lasting("30d");
    let summary = setup.summary();
    let (all, total) = (summary.totals.sittings as usize, weights.values().sum::<f64>());
    assert!(all > 43_000 && weights.values().any(|&weight| weight == 0.0));
    for (id, weight) in weights {
        assert_share(summary.by_unit[&id].sittings as usize, all, weight / total, &id);
    }
}
