//! Units that differ from their game, and the game that is given by its figures alone.

use crate::support::{Sample, Setup, assert_near, assert_share};

/// Two slots side by side, for guests who seldom meet and do not mind the walk.
fn pair() -> Setup {
    let setup =
        Setup::playing("slot").unit("other", "slot", [5.0, 2.0]).set("movement.travel", "timed");
    setup.guest("walk_tolerance", 1e6).guest("stay", "40s").arrivals(0.5).lasting("400d")
}

#[test]
fn a_unit_is_chosen_in_proportion_to_its_appeal() {
    let summary = pair().set("units.other.appeal", 3).summary();
    let [slot, other] = ["slot", "other"].map(|id| summary.by_unit[id].sittings as usize);
    assert_share(other, slot + other, 0.75, "sittings at the more appealing");
    assert_eq!(pair().set("units.other.appeal", 0).summary().by_unit["other"].bets, 0.0);
}

#[test]
fn a_stay_is_stretched_by_the_root_of_a_machines_appeal() {
    for (appeal, absorption, minutes) in [(4.0, 0.5, 60.0), (0.25, 0.5, 15.0), (4.0, 0.0, 30.0)] {
        let setup = Setup::playing("slot").admit(1).guest("stay", "30m").lasting("2h");
        let summary =
            setup.set("units.slot.appeal", appeal).set("moods.absorption", absorption).summary();
        assert_near(summary.totals.minutes_per_sitting.unwrap(), minutes, 0.3, "the sitting");
    }
}

#[test]
fn a_machine_has_its_own_payback_limits_pace_and_cost() {
    let own = [
        "rtp=0.8",
        "min_bet=5",
        "max_bet=5",
        "cost_per_hour=0.5",
        "pace={ base = 3, per_player = 0 }",
    ];
    let set = |setup: Setup, own: &&str| {
        setup.set(
            &format!("units.other.{}", own.split_once('=').unwrap().0),
            own.split_once('=').unwrap().1,
        )
    };
    let setup = own.iter().fold(pair().guest("stay", "30m").lasting("100d"), set);
    let runs = setup.summaries(30);
    let [slot, other] = ["slot", "other"].map(|id| &runs[0].by_unit[id]);
    assert_eq!([slot.mean_stake, other.mean_stake], [Some(1.0), Some(5.0)]);
    assert_eq!([slot.costs, other.costs], [0.0, 1_200.0]);
    assert_near(other.bets / other.seat_hours, 1_200.0, 5.0, "spins an hour");
    assert_near(slot.theo_hold.unwrap(), 0.1, 1e-6, "the game's hold");
    assert_near(other.theo_hold.unwrap(), 0.2, 1e-6, "the machine's hold");
    runs.iter().filter_map(|run| run.by_unit["other"].hold).collect::<Sample>().assert_mean(
        0.2,
        0.005,
        "what it kept",
    );

    // An override of the game's key must not be lost on units that have their own.
    let overridden = setup.set("games.slot.rtp", 0.95).set("games.slot.min_bet", 8).summary();
    assert_near(
        overridden.by_unit["other"].theo_hold.unwrap(),
        0.05,
        1e-6,
        "the hold that was set",
    );
    assert_eq!(overridden.by_unit["other"].mean_stake, Some(8.0));
}

#[test]
fn a_units_faulty_keys_name_their_cause() {
    for (kind, key, value, words) in [
        ("roulette", "rtp", "0.9", "is not a slot"),
        ("roulette", "min_bet", "2000", "above its maximum"),
        ("roulette", "max_bet", "7.5", "not a multiple"),
        ("slot", "pace", "{ base = 0, per_player = 0 }", "no time"),
    ] {
        let fault = Setup::playing(kind)
            .set(&format!("units.{kind}.{key}"), value)
            .builder()
            .build()
            .unwrap_err();
        assert!(fault.to_string().contains(words), "{fault}");
    }
}

#[test]
fn a_table_game_given_by_its_figures_has_that_edge_and_spread() {
    let setup = Setup::room().game_with("stud", "other-table", "edge = 0.052\nsd = 2.24").unit(
        "stud",
        "stud",
        [3.0, 2.0],
    );
    let record = setup
        .guest("likes", "{ other-table = 1 }")
        .guest("stake", 100)
        .admit(7)
        .hurry("stud")
        .record();
    let returns: Sample = record.bets().map(|bet| -bet.net as f64 / bet.stake as f64).collect();
    returns.assert_mean(0.052, 0.025, "the edge");
    assert_near(returns.variance().sqrt(), 2.24, 0.03, "the spread");
    assert_near(record.summary.totals.theo / record.summary.totals.handle, 0.052, 1e-4, "theo");
}

#[test]
fn a_kind_is_played_as_often_as_it_is_liked_however_fickle_they_are() {
    let setup = Setup::playing_alone("slot", 8).game("wheel", "roulette").unit(
        "wheel",
        "wheel",
        [8.0, 7.0],
    );
    let setup = setup
        .guest("likes", "{ slot = 19, roulette = 1 }")
        .guest("loyalty", 0)
        .guest("boredom", 10)
        .guest("stay", "3h");
    let summary = setup
        .set("moods.boredom_relief_fade", 0)
        .set("moods.boredom_relief", 100)
        .arrivals(0.5)
        .lasting("60d")
        .summary();
    let sittings = summary.totals.sittings as usize;
    assert!(sittings > 10 * summary.totals.arrivals.unwrap() as usize);
    assert_share(
        summary.by_game["wheel"].sittings as usize,
        sittings,
        0.05,
        "sittings at the wheel",
    );
}
