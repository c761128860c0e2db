//! Each reported figure, worked out again from the events.

use crate::support::{Record, Setup, Sitting, assert_near, cents};
use ridotto::Reason;

const HOURS: f64 = 4.5;

/// Two wheels, one of them open for two hours, and six slots.
fn evening() -> Setup {
    Setup::playing("roulette")
        .unit("late", "roulette", [12.0, 2.0])
        .set("units.late.open", "['19:00-21:00']")
        .set("games.roulette.tax", 0.15)
        .set("games.roulette.cost_per_hour", 30)
        .game("slot", "slot")
        .unit("slot", "slot", [3.0, 8.0])
        .row("slot", 6, 1.0)
        .set("games.slot.tax", 0.4)
        .set("games.slot.cost_per_hour", 0.5)
        .guest("likes", "{ slot = 1, roulette = 1 }")
        .guest("stake", "{ slot = 2, roulette = 10 }")
        .guest("bankroll", 400)
        .guest("stop_loss", 0.5)
        .guest("stay", "1h")
        .guest("boredom", 3)
        .guest("comps", 0.25)
        .arrivals(15)
        .lasting("4h30m")
}

fn at<'a>(record: &'a Record, unit: &'a str) -> impl Iterator<Item = &'a Sitting> {
    record.sittings().filter(move |sitting| sitting.unit.starts_with(unit))
}

/// The counted handle and win at the units whose ids start so.
fn takings(record: &Record, unit: &str) -> (f64, f64) {
    let bets = at(record, unit).flat_map(|sitting| &sitting.bets).filter(|bet| bet.time >= 0.0);
    let (handle, win) = bets.fold((0, 0), |(handle, win), bet| (handle + bet.stake, win - bet.net));
    (handle as f64 / 100.0, win as f64 / 100.0)
}

#[test]
fn profit_is_win_less_tax_open_hours_and_comps() {
    let scenario = evening().set("time.warm_up", "1h").build();
    let mut losing_nights = 0;
    for record in (0..30).map(|run| Record::of(&scenario, run)) {
        let [wheel, late, slots] = ["roulette", "late", "slot"].map(|unit| takings(&record, unit));
        let (wheel_theo, slot_theo) = ((wheel.0 + late.0) / 37.0, slots.0 * 0.1);
        let outgoings = 30.0 * (HOURS + 2.0) + 0.5 * 6.0 * HOURS + 0.25 * (wheel_theo + slot_theo);
        let totals = &record.summary.totals;
        let profit = 0.85 * (wheel.1 + late.1) + 0.6 * slots.1 - outgoings;
        assert_near(totals.profit, profit, 0.01, "profit");
        let theo_profit = 0.85 * wheel_theo + 0.6 * slot_theo - outgoings;
        assert_near(totals.theo_profit, theo_profit, 0.01, "profit on theo");
        losing_nights += usize::from(record.summary.by_game["roulette"].tax < 0.0);
    }
    assert!(losing_nights > 0, "a loss should give a tax credit");
}

#[test]
fn drop_is_ten_stakes_whenever_chips_run_short_and_chips_are_carried() {
    let record = evening().guest("likes", "{ roulette = 1 }").guest("stop_loss", 0).record();
    let mut drop = 0;
    for visit in &record.visits {
        let (mut cash, mut chips) = (visit.brought, 0);
        for bet in visit.sittings.iter().flat_map(|sitting| &sitting.bets) {
            let bought = if chips < bet.stake { cash.min(10 * bet.stake) } else { 0 };
            (cash, chips, drop) = (cash - bought, chips + bought + bet.net, drop + bought);
        }
    }
    assert!(record.sittings().count() > record.visits.len(), "some should change table");
    assert_eq!(cents(record.summary.totals.drop), drop);
}

#[test]
fn hold_is_win_over_drop_at_tables_and_over_handle_at_slots() {
    let games = evening().summary().by_game;
    let (wheel, slot) = (&games["roulette"], &games["slot"]);
    assert_near(wheel.hold.unwrap(), wheel.win / wheel.drop, 1e-12, "table hold");
    assert_near(slot.hold.unwrap(), slot.win / slot.handle, 1e-12, "slot hold");
    assert_near(slot.theo_hold.unwrap(), 0.1, 1e-6, "slot hold on theo");
    let per_day = slot.win / 6.0 / HOURS * 24.0;
    assert_near(slot.win_per_unit_day.unwrap(), per_day, 0.01, "win per unit per day");
}

#[test]
fn a_forecasts_hold_is_a_ratio_of_sums() {
    let options = ridotto::ForecastOptions::default().runs(5).threads(1);
    let forecast = evening().build().forecast(options).unwrap();
    let runs = evening().summaries(5);
    let wheels = || runs.iter().map(|run| &run.by_game["roulette"]);
    let hold = wheels().map(|run| run.win).sum::<f64>() / wheels().map(|run| run.drop).sum::<f64>();
    assert_near(forecast.average.by_game["roulette"].hold.unwrap(), hold, 1e-12, "hold");
}

#[test]
fn occupancy_is_seat_hours_used_over_seat_hours_open() {
    let record = evening().set("time.warm_up", "1h").record();
    let used = |unit, from: f64, to: f64| -> f64 {
        let hours =
            |sitting: &Sitting| (sitting.stood / 3600.0).min(to) - (sitting.sat / 3600.0).max(from);
        at(&record, unit).map(|sitting| hours(sitting).max(0.0)).sum()
    };
    let summary = &record.summary;
    let late = used("late", 1.0, 3.0);
    let all = late + used("roulette", 0.0, HOURS) + used("slot", 0.0, HOURS);
    assert!(late > 0.0);
    assert_near(summary.by_unit["late"].occupancy.unwrap(), late / 12.0, 1e-9, "the late wheel");
    assert_near(summary.totals.seat_hours, all, 1e-9, "time on device");
    assert_near(summary.totals.occupancy.unwrap(), all / (12.0 * HOURS + 12.0), 1e-9, "the floor");
    let second_hour = used("", 1.0, 2.0) / 18.0;
    assert_near(summary.by_hour[1].occupancy.unwrap(), second_hour, 1e-9, "the second hour");
}

#[test]
fn figures_for_bets_and_visits_follow_from_the_events() {
    let record = evening().record();
    let totals = &record.summary.totals;
    let (handle, _) = takings(&record, "");
    let (bets, won) = (record.bets().count(), record.bets().filter(|bet| bet.net > 0).count());
    let ended = || record.visits.iter().filter(|visit| visit.reason != Reason::StillInside);
    let lost_all = ended().filter(|visit| 2 * visit.took <= visit.brought).count() as f64;
    let minutes = ended().map(|visit| (visit.left - visit.arrived) / 60.0).sum::<f64>();
    let lost = ended().map(|visit| (visit.brought - visit.took) as f64 / 100.0).sum::<f64>();
    assert!(lost_all > 0.0);
    for (found, expected, tolerance, what) in [
        (totals.mean_stake, handle / bets as f64, 0.005, "mean stake"),
        (totals.share_won, won as f64 / bets as f64, 1e-12, "share won"),
        (totals.loss_per_visit, lost / ended().count() as f64, 0.005, "loss per visit"),
        (totals.share_lost_all, lost_all / ended().count() as f64, 1e-12, "share at their limit"),
        (totals.minutes_per_visit, minutes / ended().count() as f64, 1e-9, "minutes per visit"),
    ] {
        assert_near(found.unwrap(), expected, tolerance, what);
    }
}

#[test]
fn a_visit_is_worth_the_same_however_much_of_it_was_counted() {
    // Two hours of 600 spins at 1, less the walk to the seat, with an edge of 10%.
    let room = Setup::playing_alone("slot", 10).guest("stay", "2h").arrivals(4);
    let room = room.set("doors.main.spacing", "even");
    for (warm_up, duration) in [("0s", "3h"), ("1h", "3h"), ("8h", "30m")] {
        let summary = room.clone().set("time.warm_up", warm_up).lasting(duration).summary();
        for figures in [&summary.totals, &summary.by_profile["guest"]] {
            assert_near(figures.theo_per_visit.unwrap(), 120.0, 0.5, warm_up);
        }
    }
    assert_eq!(room.lasting("1h").summary().totals.theo_per_visit, None);
}

#[test]
fn the_warm_up_fills_the_floor_and_is_not_counted() {
    let record = evening().set("time.warm_up", "2h").record();
    let totals = &record.summary.totals;
    assert!(record.sittings().any(|sitting| sitting.sat < 0.0 && sitting.stood > 0.0));
    assert_eq!((totals.handle, totals.win), takings(&record, ""));
    let counted = record.visits.iter().filter(|visit| visit.arrived >= 0.0).count();
    assert_eq!(totals.arrivals, Some(counted as f64));
}

#[test]
fn a_warm_up_is_the_first_hours_of_a_longer_run() {
    let warmed = evening().set("time.warm_up", "2h").summary();
    let longer = evening().set("time.start", "2027-01-08 16:00").lasting("6h30m").summary();
    let takings = |hours: &[ridotto::Figures]| -> Vec<_> {
        hours.iter().map(|hour| (hour.arrivals, hour.handle, hour.win, hour.present)).collect()
    };
    assert_eq!(takings(&warmed.by_hour), takings(&longer.by_hour[2..]));
}

#[test]
fn the_logs_list_those_still_there_from_the_warm_up_and_add_up_to_the_totals() {
    let logs = evening().set("time.warm_up", "2h").logs(&["--log", "bets"]);
    let (early, counted): (Vec<_>, Vec<_>) =
        logs.rows("visits.csv").into_iter().partition(|visit| visit.number("arrived_s") < 0.0);
    assert!(!early.is_empty() && early.iter().all(|visit| visit.number("left_s") >= 0.0));
    assert_eq!(counted.len() as f64, logs.number("/totals/arrivals"));
    let sum = |file, column| logs.rows(file).iter().map(|row| row.cents(column)).sum::<i64>();
    let wins = [-sum("bets.csv", "net"), sum("units.csv", "win"), sum("hours.csv", "win")];
    assert_eq!(wins, [cents(logs.number("/totals/win")); 3]);
}
