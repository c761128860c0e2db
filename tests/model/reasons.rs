//! Why sittings and visits end, and why demand is lost. `[moods]` keeps its defaults unless set.

use crate::support::{Record, Setup, Visit, assert_near};
use ridotto::Reason;

fn slots() -> Setup {
    Setup::playing_alone("slot", 20).admit(10).lasting("20h")
}

/// Five players at a game whose every round gives back this much for each unit staked.
fn certain(returned: f64) -> Setup {
    let rules = format!("outcomes = {{ a = 1 }}\nbets = {{ any = {{ a = {returned} }} }}");
    Setup::room()
        .game_with("certain", "custom", &rules)
        .unit("certain", "certain", [3.0, 2.0])
        .set("games.certain.pace", "{ base = 30, per_player = 0 }")
        .guest("likes", "{ custom = 1 }")
        .guest("bankroll", 10)
        .admit(5)
}

/// Every visit ends for this reason, with this much money, and so does its last sitting.
#[track_caller]
fn assert_all_leave(setup: Setup, reason: Reason, took: i64) {
    let ending = |visit: &Visit| (visit.sittings.last().unwrap().reason, visit.reason, visit.took);
    let endings: Vec<_> = setup.record().visits.iter().map(ending).collect();
    assert_eq!(endings, [(reason, reason, took); 5]);
}

#[test]
fn broke_is_short_of_the_lowest_minimum_and_comes_before_the_stop_loss() {
    assert_all_leave(certain(0.0).guest("bankroll", 10.5), Reason::Broke, 50);
    assert_all_leave(certain(0.0).guest("stop_loss", 0.05), Reason::Broke, 0);
}

#[test]
fn take_profit_and_stop_loss_are_inclusive() {
    assert_all_leave(certain(2.0).guest("take_profit", 1.7), Reason::TakeProfit, 1700);
    assert_all_leave(certain(0.0).guest("stop_loss", 0.3), Reason::StopLoss, 300);
}

#[test]
fn money_is_weighed_before_time_and_time_before_moods() {
    // All of these fall due as the first round ends.
    let hasty = |returned| {
        certain(returned)
            .set("games.certain.pace.base", 600)
            .set("games.certain.seats", 1)
            .set("units.certain.size", "[0.8, 0.8]")
            .row("certain", 5, 1.0)
            .guest("boredom", 1000)
    };
    let late = |returned| hasty(returned).guest("frustration", 1000).guest("stay", "5m");
    assert_all_leave(late(2.0).guest("take_profit", 1.1), Reason::TakeProfit, 1100);
    assert_all_leave(late(0.0).guest("stop_loss", 0.9), Reason::StopLoss, 900);
    assert_all_leave(late(0.0), Reason::Time, 900);
    assert_all_leave(hasty(0.0).guest("frustration", 1000), Reason::Frustrated, 900);
    assert_all_leave(hasty(0.0), Reason::Bored, 900);
}

#[test]
fn people_go_home_when_their_time_is_up() {
    for visit in slots().guest("stay", "40m").record().visits {
        assert_eq!(visit.reason, Reason::Time);
        assert_near(visit.sittings[0].stood - visit.arrived, 2405.0, 5.0, "seconds");
    }
}

#[test]
fn too_little_for_this_table_but_not_for_the_floor_is_too_dear() {
    let record = certain(0.0)
        .set("games.certain.min_bet", 4)
        .game("slot", "slot")
        .unit("slot", "slot", [3.0, 8.0])
        .record();
    let endings: Vec<_> = record.sittings().map(|it| (it.bets.len(), it.reason)).collect();
    assert_eq!(endings, [(2, Reason::TooDear); 5]);
}

/// Somebody stood up for this reason and sat down again, and somebody went home from a seat for it.
#[track_caller]
fn assert_ends_sittings_and_visits(record: &Record, reason: Reason) {
    let mut moves = record.visits.iter().flat_map(|visit| visit.sittings.windows(2));
    assert!(moves.any(|pair| pair[0].reason == reason), "no sitting ended so");
    let went_home = |visit: &Visit| visit.reason == reason && !visit.sittings.is_empty();
    assert!(record.visits.iter().any(went_home), "no visit ended so");
}

#[test]
fn boredom_ends_sittings_and_visits() {
    assert_ends_sittings_and_visits(&slots().guest("boredom", 1).record(), Reason::Bored);
}

#[test]
fn frustration_ends_sittings() {
    let record = slots().guest("frustration", 1).record();
    assert!(record.sittings().any(|sitting| sitting.reason == Reason::Frustrated));
}

#[test]
fn losses_alone_end_visits_when_standing_up_brings_no_relief() {
    let record = slots().guest("frustration", 1).set("moods.frustration_relief", 0).record();
    assert!(record.summary.lost_demand.is_empty());
    assert_ends_sittings_and_visits(&record, Reason::Frustrated);
}

#[test]
fn each_mood_sends_home_those_who_find_no_seat() {
    for (mood, reason) in [("boredom", Reason::Bored), ("frustration", Reason::Frustrated)] {
        let visits = Setup::room().guest(mood, 1).admit(2).lasting("12h").record().visits;
        assert_eq!(visits.iter().map(|visit| visit.reason).collect::<Vec<_>>(), [reason; 2]);
    }
}

#[test]
fn a_factor_of_zero_switches_a_mood_off() {
    let reasons: Vec<_> = slots().record().sittings().map(|sitting| sitting.reason).collect();
    assert_eq!(reasons, [Reason::StillInside; 10]);
}

#[test]
fn boredom_grows_by_the_minute_however_fast_the_game_and_scales_with_the_profile() {
    let minutes = |kind, factor: f64| {
        let record = Setup::playing(kind).guest("boredom", factor).admit(1).lasting("6h").record();
        let sitting = &record.visits[0].sittings[0];
        (sitting.stood - sitting.sat) / 60.0
    };
    let at_a_slot = minutes("slot", 1.0);
    assert_near(minutes("roulette", 1.0), at_a_slot, 1.5, "at a wheel");
    assert_near(minutes("slot", 2.0), at_a_slot / 2.0, 0.2, "at twice the rate");
}

#[test]
fn lost_demand_is_counted_by_its_cause() {
    let slot = || Setup::playing("slot").admit(3).guest("stay", "10m");
    for (setup, cause, searches) in [
        (slot().set("units.slot.open", "['06:00-07:00']"), "closed", 3.0),
        (slot().set("games.slot.min_bet", 5).guest("stretch", 4.9), "too-dear", 3.0),
        (slot().set("games.slot.pace.base", 3000), "full", 2.0),
        (slot().guest("search_radius", 0), "not-found", 3.0),
        (Setup::room().admit(3).guest("stay", "10m"), "not-found", 3.0),
    ] {
        let lost = setup.summary().lost_demand;
        let [lost] = &lost[..] else { panic!("{cause}: {lost:?}") };
        assert_eq!((&*lost.kind, &*lost.cause), ("slot", cause));
        assert_eq!((lost.searches, lost.gave_up), (searches, searches), "{cause}");
        assert_near(lost.minutes / searches, 10.0, 0.2, cause);
    }
}

#[test]
fn those_who_find_no_seat_try_another_kind_once_their_patience_is_spent() {
    let setup = slots().guest("likes", "{ baccarat = 1e6, slot = 1 }").guest("patience", "3m");
    let record = setup.lasting("1h").record();
    for visit in &record.visits {
        assert_near(visit.sittings[0].sat - visit.arrived, 200.0, 20.0, "seconds to a seat");
    }
    let lost = &record.summary.lost_demand[0];
    assert_eq!((&*lost.kind, lost.gave_up), ("baccarat", 10.0));
}
