//! Opening hours, and minimums that change by the hour.

use crate::support::Setup;
use ridotto::Reason;

const HOUR: f64 = 3600.0;

#[test]
fn a_table_plays_only_in_its_hours_and_finishes_its_last_round() {
    const ROUND: f64 = 70.0;
    let record = Setup::playing("roulette")
        .set("games.roulette.pace", "{ base = 70, per_player = 0 }")
        .set("units.roulette.open", "['19:00-20:30']")
        .admit(4)
        .lasting("4h")
        .record();
    assert_eq!(record.sittings().count(), 4);
    for sitting in record.sittings() {
        let last_bet = sitting.bets.last().unwrap().time;
        assert!((HOUR..HOUR + 60.0).contains(&sitting.sat), "{}", sitting.sat);
        assert!((2.5 * HOUR - ROUND..2.5 * HOUR).contains(&last_bet), "{last_bet}");
        assert_eq!((sitting.stood, sitting.reason), (last_bet + ROUND, Reason::Closed));
    }
}

#[test]
fn hours_past_midnight_belong_to_the_day_on_which_they_start() {
    let summary = Setup::playing("slot")
        .set("units.slot.open", "['sat-sun 23:00-02:00']")
        .guest("stay", "10m")
        .arrivals(30)
        .lasting("4d")
        .summary();
    let played: Vec<_> = (0..96).filter(|&hour| summary.by_hour[hour].bets > 0.0).collect();
    // The run starts on Friday at 18:00.
    assert_eq!(played, [29, 30, 31, 53, 54, 55]);
}

fn dearer_from_seven_to_eight() -> Setup {
    let minimums = "{ 'fri 19:00-20:00' = 25, 'sat 18:00-19:00' = 50 }";
    Setup::playing("roulette")
        .set("games.roulette.min_bet_at", minimums)
        .guest("stake", 10)
        .admit(3)
        .lasting("3h")
}

#[test]
fn those_who_can_stretch_to_a_raised_minimum_pay_it_while_it_lasts() {
    let record = dearer_from_seven_to_eight().guest("stretch", 2.5).record();
    assert_eq!(record.sittings().count(), 3);
    for bet in record.bets() {
        assert_eq!(bet.stake, if (HOUR..2.0 * HOUR).contains(&bet.time) { 2500 } else { 1000 });
    }
}

#[test]
fn those_who_cannot_stand_up_and_come_back_when_it_falls() {
    let record = dearer_from_seven_to_eight().guest("stretch", 2.4).record();
    assert!(record.bets().all(|bet| !(HOUR..2.0 * HOUR).contains(&bet.time)));
    for visit in &record.visits {
        let reasons: Vec<_> = visit.sittings.iter().map(|sitting| sitting.reason).collect();
        assert_eq!(reasons, [Reason::TooDear, Reason::StillInside]);
    }
}
