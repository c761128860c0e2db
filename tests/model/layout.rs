//! What the floor plan changes, and what it must not.

use crate::support::{Record, Sample, Setup};
use ridotto::{ScenarioBuilder, Summary};

#[test]
fn moving_a_table_leaves_arrivals_and_bankrolls_as_they_were() {
    let room = || ScenarioBuilder::example("corner-room").unwrap();
    let [before, after] = [room(), room().set("units.wheel.at", "[4, 9]")]
        .map(|builder| Record::of(&builder.build().unwrap(), 0));
    let people = |record: &Record| -> Vec<_> {
        record.visits.iter().map(|it| (it.arrived, it.profile.clone(), it.brought)).collect()
    };
    assert_eq!(people(&before), people(&after));
    assert_ne!(before.summary.by_unit, after.summary.by_unit);
}

/// A lopsided floor, or its image in a mirror. Visits are short, so that the walk matters.
fn lopsided(is_mirrored: bool) -> Setup {
    let x = |left: f64, width: f64| if is_mirrored { 24.0 - left - width } else { left };
    let east = if is_mirrored { -1.0 } else { 1.0 };
    Setup::room()
        .set("doors.main.at", format!("[{}, 6]", x(0.0, 0.0)))
        .wall([x(10.0, 0.2), 0.0], [0.2, 8.0])
        .game("slot", "slot")
        .unit("near", "slot", [x(2.0, 0.8), 1.0])
        .with("size = [0.8, 0.8]")
        .row("near", 4, east)
        .unit("far", "slot", [x(15.0, 0.8), 1.0])
        .with("size = [0.8, 0.8]")
        .row("far", 4, east)
        .game("wheel", "roulette")
        .unit("wheel", "wheel", [x(16.0, 3.0), 8.0])
        .with("size = [3, 1.5]")
        .guest("likes", "{ slot = 3, roulette = 1 }")
        .guest("stake", "{ slot = 1, roulette = 30 }")
        .guest("stay", "3m")
        .arrivals(100)
        .lasting("2h")
}

/// The theo of the units whose ids start so.
fn theo(run: &Summary, units: &str) -> f64 {
    run.by_unit.iter().filter(|(id, _)| id.starts_with(units)).map(|(_, unit)| unit.theo).sum()
}

#[test]
fn a_mirrored_floor_earns_the_same() {
    let [plain, mirrored] = [false, true].map(|is_mirrored| lopsided(is_mirrored).summaries(60));
    for (units, resolution) in [("", 0.02), ("near", 0.05), ("far", 0.1), ("wheel", 0.05)] {
        let usual = plain.iter().map(|run| theo(run, units)).collect::<Sample>().mean();
        let changes = plain.iter().zip(&mirrored).map(|(a, b)| theo(b, units) - theo(a, units));
        let changes: Sample = changes.map(|change| change / usual).collect();
        changes.assert_mean(0.0, resolution, &format!("the change in theo at {units}*"));
    }
}

#[test]
fn a_bank_hidden_at_the_far_end_earns_clearly_less_than_its_twin_by_the_door() {
    let runs = Setup::public_room()
        .set("floor.size", "[70, 12]")
        .wall([46.0, 0.0], [0.2, 9.0])
        .game("slot", "slot")
        .set("games.slot.min_bet", 0.25)
        .set("games.slot.max_bet", 5)
        .unit("by-the-door", "slot", [2.0, 1.0])
        .row("by-the-door", 20, 1.0)
        .unit("hidden", "slot", [48.0, 1.0])
        .row("hidden", 20, 1.0)
        .arrivals(4)
        .lasting("12h")
        .summaries(60);
    let lead: Sample =
        runs.iter().map(|run| theo(run, "by-the-door") - 1.5 * theo(run, "hidden")).collect();
    assert!(lead.mean() > lead.margin(), "{} ± {}", lead.mean(), lead.margin());
    assert!(runs.iter().any(|run| theo(run, "hidden") > 0.0), "play should still spread");
}

#[test]
fn nobody_goes_back_to_the_unit_just_left_unless_it_is_the_only_one() {
    let repeats = |machines| {
        let setup = Setup::playing_alone("slot", machines).guest("boredom", 5).admit(1);
        let record = setup.guest("walk_tolerance", 0).record();
        let sittings = &record.visits[0].sittings;
        assert!(sittings.len() > 1);
        sittings.windows(2).any(|pair| pair[0].unit == pair[1].unit)
    };
    assert_eq!([repeats(1), repeats(2)], [true, false]);
}
