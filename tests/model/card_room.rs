//! Customers who play each other, and the house's rake.

use crate::support::{Setup, assert_near, cents};
use ridotto::{Reason, ScenarioBuilder};
use std::collections::BTreeMap;

/// Whist, for four in two teams, with a rake of 7%.
fn room() -> Setup {
    Setup::playing("card-room").guest("stake", 10).lasting("4h")
}

#[test]
fn nobody_plays_until_the_table_is_full_and_waiting_frustrates() {
    let record = room().admit(3).guest("frustration", 1).record();
    assert_eq!(record.bets().count(), 0);
    for visit in &record.visits {
        // Two points a minute reach the mark of 50 in 25 minutes.
        let first = &visit.sittings[0];
        assert_near(first.stood - first.sat, 25.0 * 60.0, 10.0, "the wait");
        assert_eq!(first.reason, Reason::Frustrated);
    }
}

#[test]
fn each_deal_pays_the_winning_team_the_pot_less_the_rake() {
    let record = room().admit(4).record();
    let mut deals: BTreeMap<u64, Vec<i64>> = BTreeMap::new();
    record.bets().for_each(|bet| deals.entry(bet.time.to_bits()).or_default().push(bet.net));
    assert!(deals.len() > 40);
    for nets in deals.values_mut() {
        nets.sort_unstable();
        assert_eq!(nets[..], [-1000, -1000, 860, 860]);
    }
    let totals = record.summary.totals;
    assert_eq!([totals.win, totals.theo].map(cents), [280 * deals.len() as i64; 2]);
}

#[test]
fn people_fill_one_table_before_they_start_another() {
    let spread_out = room().row("card-room", 4, 4.0).arrivals(8).set("doors.main.spacing", "even");
    let units = spread_out.lasting("70m").summary().by_unit;
    assert_eq!(units.values().filter(|unit| unit.bets > 0.0).count(), 2);
}

#[test]
fn the_built_in_profiles_use_a_card_room() {
    let floor = Setup::public_room().game("cards", "card-room").unit("cards", "cards", [3.0, 2.0]);
    assert!(floor.arrivals(300).lasting("2h").summary().totals.win > 0.0);
}

#[test]
fn a_rule_file_is_found_beside_its_scenario_and_is_part_of_its_hash() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("casino.toml");
    let scenario = "format = 1\ntime.duration = '1h'\nfloor.size = [9, 9]\n\
        doors = [{ id = 'main', at = [0, 4], arrivals = 9 }]\n\
        games.cards = { kind = 'card-room', rules = 'mine.toml', min_bet = 5, max_bet = 5 }";
    std::fs::write(&file, scenario).unwrap();
    let with_rules = |text: &str| {
        std::fs::write(folder.path().join("mine.toml"), text).unwrap();
        ScenarioBuilder::load(&file).unwrap().build()
    };
    let whist = include_str!("../../games/whist.toml");
    let hash = |text: &str| {
        with_rules(text).unwrap();
        let check = assert_cmd::cargo::cargo_bin_cmd!().arg("check").arg(&file).arg("--json").ok();
        let answer: serde_json::Value = serde_json::from_slice(&check.unwrap().stdout).unwrap();
        answer["scenario"]["hash"].as_str().unwrap().to_owned()
    };
    assert_eq!(hash(whist), hash(&format!("# A comment.\n{whist}")));
    assert_ne!(hash(whist), hash(&whist.replace("hand = 13", "hand = 12")));
    let (counts, fitted) = (folder.path().join("doors.csv"), folder.path().join("fitted.toml"));
    let rows = (0..24).map(|hour| format!("2027-01-08 {hour:02}:00,12\n"));
    std::fs::write(&counts, format!("time,arrivals\n{}", rows.collect::<String>())).unwrap();
    let mut fit = assert_cmd::cargo::cargo_bin_cmd!();
    fit.arg("fit").args([&file, &counts]).arg("--out").arg(fitted).assert().success();

    let fault = with_rules(&whist.replace("hand = 13", "hnad = 13")).err().unwrap().to_string();
    assert!(fault.contains("in `mine.toml`, line") && fault.contains("`hand`"), "{fault}");
}

#[test]
fn seats_that_differ_from_the_first_seating_are_a_fault() {
    let fault = room().set("games.card-room.seats", 3).builder().build().err().unwrap();
    assert!(fault.to_string().contains("has 4 seats, not 3"), "{fault}");
}
