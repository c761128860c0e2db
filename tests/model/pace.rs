//! Games run at their published speeds.

use crate::support::{Setup, assert_near};

/// Rounds an hour at one unit, once everybody has sat down.
fn rounds_an_hour(kind: &str, players: usize) -> f64 {
    let hours = Setup::playing(kind).admit(players).lasting("11h").summary().by_hour;
    hours[1..].iter().map(|hour| hour.rounds.unwrap()).sum::<f64>() / 10.0
}

#[test]
fn blackjack_deals_kilbys_rounds_an_hour_to_one_to_seven_players() {
    for (players, published) in (1..).zip([209.0, 139.0, 105.0, 84.0, 70.0, 60.0, 52.0]) {
        let what = format!("{players} players");
        assert_near(rounds_an_hour("blackjack", players), published, 1.0, &what);
    }
}

#[test]
fn roulette_spins_40_to_60_times_an_hour() {
    for players in 1..=6 {
        assert_near(rounds_an_hour("roulette", players), 50.0, 10.0, &format!("{players} players"));
    }
}

#[test]
fn baccarat_deals_about_72_coups_an_hour_to_a_half_full_table() {
    assert_near(rounds_an_hour("baccarat", 4), 72.0, 3.0, "coups");
}

#[test]
fn a_slot_spins_500_to_900_times_an_hour() {
    assert_near(rounds_an_hour("slot", 1), 700.0, 200.0, "spins");
}

#[test]
fn a_round_takes_its_base_and_a_part_for_each_player() {
    let pace = "{ base = 7.25, per_player = 1.1 }";
    let record = Setup::playing("roulette").set("games.roulette.pace", pace).admit(3).record();
    for pair in record.visits[2].sittings[0].bets.windows(2) {
        assert_near(pair[1].time - pair[0].time, 7.25 + 3.0 * 1.1, 1e-6, "a round");
    }
    assert!(record.bets().count() > 900);
}

/// RiMEA's first test.
#[test]
fn a_lone_walker_covers_a_40_m_corridor_in_26_to_34_seconds() {
    let record = Setup::playing("slot")
        .set("floor.size", "[46, 2]")
        .set("doors.main.at", "[0, 1]")
        .set("doors.main.width", 2)
        .set("units.slot.at", "[45, 0.6]")
        .set("units.slot.facing", "west")
        .set("movement.max_speed", 1.33)
        .admit(1)
        .record();
    let passes = |x: f64| record.visits[0].path.iter().find(|(_, at)| at[0] >= x).unwrap().0;
    assert_near(passes(42.0) - passes(2.0), 30.0, 4.0, "seconds");
}
