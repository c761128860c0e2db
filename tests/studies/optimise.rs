//! `ridotto optimise`, on floors whose best plan is known.

use crate::subject;
use crate::support::{Folder, number};
use crate::workbooks::Book;
use calamine::{Data, Reader};
use ridotto_optimise::{Lever, Options, Progress, optimise, verdict};
use ridotto_study::Threads;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, Ordering};

const WHEELS: &str = include_str!("wheels.toml");
const QUICK: &str = "optimise room.toml --effort 1";

fn keys(advice: &Value) -> Vec<&str> {
    advice["changes"].as_array().unwrap().iter().map(|it| it["key"].as_str().unwrap()).collect()
}

fn settled_gain(result: &Value) -> &Value {
    &result["settled"]["difference"]["theo_profit"]
}

/// The same room with these in place of the wheels, and people who come for slots.
fn slot_room(units: &str) -> String {
    let (head, rest) = WHEELS.split_once("# The pit.").unwrap();
    let profile = &rest[rest.find("[profiles").unwrap()..];
    let game =
        "[games.penny]\nkind = 'slot'\nrtp = 0.9\nmin_bet = 1\nmax_bet = 1\npace = { base = 30 }";
    let profile = profile.replace("roulette = 1, slot = 1e-9", "slot = 1");
    format!("units = [{units}]\n{head}{game}\n{profile}")
}

#[test]
fn it_finds_the_best_hours_and_writes_them_with_a_gain_that_compare_bears_out() {
    let folder = Folder::with(WHEELS);
    let every = "[],['18:00-22:00'],['19:00-23:00'],['20:00-24:00'],['18:00-23:00'],['19:00-24:00'],['18:00-24:00']";
    let sweep = folder.json(&format!(
        "sweep room.toml --vary units.wheel-1.open={every} --vary units.wheel-2.open={every} --runs 6"
    ));
    let gains =
        sweep["points"].as_array().unwrap().iter().map(|it| number(&settled_gain(it)["mean"]));
    let best = gains.fold(0.0, f64::max);
    assert!(best > 100.0, "{best}");

    let advice = folder.json(&format!("{QUICK} --change tables --out new.toml"));
    let other = folder.json("compare room.toml new.toml --runs 200 --seed 99");
    let gain = number(&settled_gain(&other)["mean"]);
    assert!(gain > 0.98 * best, "{gain} of {best}");
    assert!((number(&advice["gain"]["mean"]) - gain).abs() < 0.01 * gain, "{}", advice["gain"]);
    let Value::Object(confirmation) = &advice["confirmation"] else { panic!("{advice}") };
    let (seed, runs) = (&confirmation["seed"], &confirmation["runs"]);
    let same = folder.json(&format!("compare room.toml new.toml --runs {runs} --seed {seed}"));
    assert_eq!(settled_gain(&same), &advice["gain"]);

    let new = folder.read("new.toml");
    assert!(
        WHEELS.lines().filter(|line| line.contains('#')).all(|line| new.contains(line)),
        "{new}"
    );
    let shares: Vec<_> =
        advice["changes"].as_array().unwrap().iter().map(|it| number(&it["gain"])).collect();
    assert!(shares.is_sorted_by(|a, b| a >= b) && shares.len() == 2, "{shares:?}");

    let again = folder.json("optimise new.toml --effort 1 --change tables --out same.toml");
    assert_eq!((&again["changes"], &again["gain"]["ci95"]), (&json!([]), &json!([0, 0])));
    assert_eq!(folder.read("same.toml"), new);
}

#[test]
fn one_seed_gives_one_plan_on_any_threads_and_its_limits_hold() {
    let folder = Folder::with(WHEELS);
    let command = format!("{QUICK} --most-changes 1");
    let one = folder.json(&format!("{command} --threads 1"));
    assert_eq!(one, folder.json(&format!("{command} --threads 3")));
    assert_eq!(keys(&one).len(), 1);

    let locked = folder.json(&format!("{QUICK} --change tables --lock wheel-2"));
    assert_eq!(keys(&locked), ["units.wheel-1.open"]);
    let locked = folder.json(&format!("{QUICK} --set units.wheel.locked=true"));
    assert_eq!(keys(&locked), [""; 0]);
    folder.run(&format!("{QUICK} --lock weel")).assert_fails(2, "did you mean `wheel`");
    folder
        .run(&format!("{QUICK} --out room.toml --force"))
        .assert_fails(2, "names a file that is read");
    folder
        .run(&format!("{QUICK} --out a.html --report a.html"))
        .assert_fails(2, "name of a report");
}

#[test]
fn hours_that_the_run_does_not_cover_are_kept_while_people_would_still_play() {
    let folder = Folder::with(WHEELS);
    let all_have_come = format!("{QUICK} --change tables --set time.duration=4h");
    let advice = folder.json(&format!("{all_have_come} --set units.wheel.open=['16:00-02:00']"));
    assert_eq!(advice["changes"][0]["to"], json!(["19:00-02:00"]));
    let cut_short = format!("{QUICK} --change tables --set time.duration=3h");
    let advice = folder.json(&format!("{cut_short} --set units.wheel.open=['16:00-02:00'] --set optimise.shortest_break=1 --set optimise.shortest_opening=1"));
    assert_eq!(advice["changes"][0]["to"], json!(["16:00-18:00", "19:00-02:00"]));
    assert!(advice["warnings"][0].as_str().unwrap().contains("only some of the hours"));
    // The two hours before the run would be too short an opening.
    let advice = folder.json(&format!(
        "{cut_short} --set units.wheel.open=['16:00-02:00'] --set optimise.shortest_break=1"
    ));
    assert_eq!(keys(&advice), [""; 0]);
    let advice = folder.json(&format!("{cut_short} --set units.wheel.open=['10:45-02:00']"));
    assert!(keys(&advice).is_empty() && advice["warnings"][1].to_string().contains("off the hour"));
}

#[test]
fn a_table_that_opens_only_on_some_dates_does_not_stand_for_the_whole_run() {
    let few = WHEELS.replace("high = 9", "high = 2").replace("\"6h\"", "\"70d\"");
    let folder = Folder::with(few.replace("cost_per_hour = 40", "cost_per_hour = 5"));
    let dated = "--set units.wheel-1.open=['19:00-23:00'] --set units.wheel-2.open=['2027-01-08..2027-02-06']";
    assert_eq!(keys(&folder.json(&format!("{QUICK} --change tables {dated}"))), [""; 0]);
}

#[test]
fn demand_is_a_mean_over_the_days_that_have_each_hour() {
    let folder = Folder::with(WHEELS);
    let peak = |more: &str| {
        let advice = folder.json(&format!("{QUICK} --most-changes 0 --set staff.wage=18 {more}"));
        advice["spread"][0]["players"].as_array().unwrap().iter().map(number).fold(0.0, f64::max)
    };
    assert!((peak("--set time.duration=36h") / peak("") - 1.0).abs() < 0.1);
}

#[test]
fn a_cap_on_the_loss_a_visit_holds_back_minimums_that_would_gain() {
    // People who do not mind the price, so that the dearest minimum which they will pay is best.
    let folder = Folder::with(format!(
        "{WHEELS}[market]\nprice_response = 0\n[optimise]\nshortest_break = 24"
    ));
    let free = folder.json(&format!("{QUICK} --change minimums"));
    assert!(free["changes"].as_array().unwrap().iter().all(|it| it["to"] == 50), "{free}");
    let cap = 1.4 * number(&free["loss_per_visit"]["from"]);
    assert!(number(&free["loss_per_visit"]["to"]) > cap);

    let capped =
        folder.json(&format!("{QUICK} --change minimums --most-loss {cap} --out new.toml"));
    let other = folder.json("compare room.toml new.toml --runs 30 --seed 99");
    assert!(
        number(&capped["gain"]["mean"]) > 0.0 && number(&other["settled"]["theo_per_visit"]) <= cap
    );
}

#[test]
fn planted_poor_machines_go_or_are_replaced_as_the_cost_of_that_decides() {
    let units = "{ id = 'good', game = 'penny', title = 'Good', at = [3, 3], repeat = { count = 5, step = [1, 0] } },
        { id = 'poor', game = 'penny', title = 'Poor', at = [11, 3], appeal = 0.002, cost_per_hour = 8, repeat = { count = 2, step = [1, 0] } }";
    let folder = Folder::with(slot_room(units));
    let advise = |cost| {
        let advice = folder.json(&format!(
            "{QUICK} --change slots --set optimise.replace_cost={cost} --out new.toml --force"
        ));
        let mut keys = keys(&advice);
        keys.sort_unstable();
        assert_eq!(keys, ["units.poor-1", "units.poor-2"]);
        let other = folder.json("compare room.toml new.toml --runs 100 --seed 99");
        let [ours, theirs] = [&advice["gain"], settled_gain(&other)].map(|it| number(&it["mean"]));
        assert!((ours - theirs).abs() < 0.03 * ours, "{ours} and {theirs}");
        advice["changes"][0]["to"].clone()
    };
    assert_eq!(advise(1_000_000), Value::Null);
    // 35,064 is four years of hours.
    let replacement = advise(35_064);
    assert_eq!((&replacement["title"], &replacement["cost_per_hour"]), (&json!("Good"), &json!(1)));
}

#[test]
fn the_bank_that_keeps_more_is_swapped_towards_the_door() {
    let units = "{ id = 'loose', game = 'penny', rtp = 0.98, at = [8, 8], repeat = { count = 9, step = [1, 0] } },
        { id = 'tight', game = 'penny', at = [1, 0], repeat = { count = 9, step = [1, 0] } }";
    let folder = Folder::with(
        slot_room(units) + "walk_tolerance = 3\nodds_taste = 0\n[market]\nprice_response = 0",
    );
    let advice = folder.json(&format!("{QUICK} --change layout --out new.toml"));
    assert_eq!(advice["changes"][0]["advice"], "Swap loose and tight");
    let moved = subject(&folder.read("new.toml"), &[]);
    assert_eq!(
        moved.model.units.iter().map(|unit| unit.at.0).collect::<Vec<_>>(),
        [[1.0, 0.0], [8.0, 8.0]]
    );
}

#[test]
fn with_staff_the_gain_counts_wages_and_the_workbook_has_the_spread_and_the_rota() {
    let staff = "[staff]\nwage = 40\nshifts = [4, 6]\nrelief = 0";
    let folder = Folder::with(WHEELS.replace("cost_per_hour = 40", "") + staff);
    let (mut book, advice) = Book::of(&folder, &format!("{QUICK} --change tables"));
    assert_eq!(advice["wages"], json!({ "from": 480, "to": 320 }));
    assert_eq!(
        advice["rota"],
        json!([{ "start": "2027-01-08 19:00", "hours": 4, "skill": "wheel", "count": 2 }])
    );
    assert!((number(&advice["gain"]["mean"]) - 160.0).abs() < 5.0, "{}", advice["gain"]);
    assert_eq!(book.0.sheet_names().join(","), "About,Changes,Spread,Rota,Hours");
    assert_eq!(book.column("Spread", "Open"), vec![Data::String("19:00-23:00".into()); 2]);
    assert_eq!(book.column("Rota", "People"), [Data::Float(2.0)]);
}

#[test]
fn a_stopped_search_gives_the_best_so_far_and_says_that_it_is_not_confirmed() {
    let options = Options {
        levers: vec![Lever::Tables],
        most_changes: None,
        most_loss: None,
        locks: Vec::new(),
        effort: 1,
        seed: 1,
        threads: 1,
    };
    let (scenario, stop) = (subject(WHEELS, &[]), AtomicBool::new(false));
    let mut watch = |progress: Progress| stop.store(progress.best.is_some(), Ordering::Relaxed);
    let advice = optimise(&scenario, &options, &mut Threads(&stop), &mut watch).unwrap().unwrap();
    assert!(advice.interrupted && advice.confirmation.is_none() && advice.gain.mean > 0.0);
    assert!(!advice.changes.is_empty() && verdict(&advice)[0].contains("No fresh runs"));
    assert!(optimise(&scenario, &options, &mut Threads(&stop), &mut |_| {}).unwrap().is_none());
}
