//! What pairing gains, and whether an interval means what it says.

use crate::support::{Folder, ROOM, room};
use crate::{plan, subject};
use ridotto_chance::Key;
use ridotto_compile::CheckedScenario;
use ridotto_sim::Ledger;
use ridotto_study::{Comparison, Estimate, Executor, RunPlan, Threads, compare};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

fn second_zero(scenario: &str) -> impl Fn(RunPlan) -> Comparison + use<> {
    let (a, b) = (subject(scenario, &[]), subject(scenario, &["games.wheel.zeros=2"]));
    move |plan| compare([&a, &b], plan, &mut Threads(&AtomicBool::new(false)), |_, _| {}).unwrap()
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn pairing_is_twice_as_sharp_as_unpaired_theo_and_five_times_as_sharp_as_unpaired_win() {
    let corner_room = ridotto_catalog::example_text("corner-room").unwrap();
    let Comparison { difference, a, b, .. } = second_zero(corner_room)(plan(1, 100));
    let width = |estimate: Estimate| estimate.ci95[1] - estimate.ci95[0];
    // The variances of independent means add.
    let unpaired = |a, b| (width(a) * width(a) + width(b) * width(b)).sqrt();
    let over_theo = unpaired(a.forecast.theo, b.forecast.theo) / width(difference.theo);
    let over_win = unpaired(a.forecast.win, b.forecast.win) / width(difference.theo);
    println!("narrower than unpaired theo {over_theo:.1} times, and than win {over_win:.1}");
    assert!(over_theo >= 2.0 && over_win >= 5.0, "{over_theo} and {over_win}");
}

#[test]
fn about_nineteen_intervals_in_twenty_cover_the_long_run_difference() {
    const SEEDS: u64 = 300;
    // A VIP would be at this wheel in too few of 30 runs for their spread to show.
    let customers = "[profiles.regular]\nlikes = { roulette = 1, slot = 1 }";
    let compare = second_zero(&room(&[("\"1h\"", "\"10m\"")], customers));
    let both = |it: Comparison| (it.difference.theo, it.settled.difference.theo);
    let (at_first, settled): (Vec<_>, Vec<_>) =
        (0..SEEDS).map(|seed| both(compare(plan(seed, 30)))).unzip();
    assert!(at_first.iter().map(|estimate| estimate.mean).sum::<f64>() > 0.0);
    for estimates in [at_first, settled] {
        let long_run = estimates.iter().map(|estimate| estimate.mean).sum::<f64>() / SEEDS as f64;
        let covers = |it: &&Estimate| (it.ci95[0]..=it.ci95[1]).contains(&long_run);
        let covering = estimates.iter().filter(covers).count();
        println!("{covering} of {SEEDS} intervals cover {long_run:.2}");
        // 285 are expected, give or take 3.8.
        assert!((274..=296).contains(&covering), "{covering}");
    }
}

/// Draws pairs of runs from some made beforehand, so that the true mean is known exactly.
struct Urn(Vec<Ledger>);

impl Executor for Urn {
    fn execute(
        &mut self,
        _: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        deliver: &mut dyn FnMut(Ledger),
    ) {
        for run in plan.made..plan.runs {
            let mut stream = Key::new(plan.seed).number(run.into()).stream();
            let pair = stream.below(self.0.len() as u32 / 2) as usize;
            self.0[2 * pair..][..2].iter().cloned().for_each(&mut *deliver);
        }
    }

    fn is_stopped(&self) -> bool {
        false
    }
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn by_default_a_quiet_scenario_is_run_until_its_intervals_cover() {
    const PAIRS: u32 = 4_000;
    // Ten visitors a run, and a VIP at the wheel in few runs.
    // The urn holds only runs at first, so nobody may respond.
    let scenario =
        room(&[("\"1h\"", "\"20m\"")], "[market]\nprice_response = 0\nchoice_response = 0");
    let subjects = [&subject(&scenario, &[]), &subject(&scenario, &["games.wheel.zeros=2"])];
    let mut urn = Urn(Vec::new());
    Threads(&AtomicBool::new(false)).execute(&subjects, plan(1, PAIRS), &mut |run| urn.0.push(run));
    let gains = urn.0.chunks(2).map(|pair| pair[1].totals().theo - pair[0].totals().theo);
    let truth = gains.sum::<f64>() / f64::from(PAIRS);

    let [at_100_runs, by_default] = [Some(100), None].map(|runs| {
        let covers = |&seed: &u64| {
            let comparison = compare(subjects, RunPlan::new(seed, runs), &mut urn, |_, _| {});
            let [low, high] = comparison.unwrap().difference.theo.ci95;
            (low..=high).contains(&truth)
        };
        (0..200).filter(covers).count()
    });
    println!("Of 200 intervals, {at_100_runs} cover at 100 runs and {by_default} by default");
    // 190 are expected, give or take 3.1.
    assert!(at_100_runs < 184 && by_default >= 184, "{at_100_runs}, {by_default}");
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn a_default_study_is_that_of_the_number_of_runs_that_it_came_to() {
    let folder = Folder::with(room(&[("1h", "5m"), ("= 30", "= 360")], "[profiles.casual]"));
    for study in [
        "forecast room.toml",
        "compare room.toml --set-b games.penny.rtp=0.85",
        "sweep room.toml --vary games.penny.rtp=0.85,0.9",
    ] {
        // Thirty visitors a run come to 10,000 at the second doubling.
        let default = folder.json(study);
        assert_eq!(default["runs"], 400, "{study}");
        assert_eq!(default, folder.json(&format!("{study} --runs 400")), "{study}");
    }
}

#[test]
fn a_few_runs_give_a_count_of_losses_and_no_chance() {
    let folder = Folder::with(ROOM);
    let losses = |runs: u32| {
        // With no high roller and no jackpot, no run loses.
        let busy = "--example corner-room --set profiles.vip.share=0 --set games.penny.sd=3";
        let printed = folder.run(&format!("forecast {busy} --runs {runs}")).stdout;
        printed.lines().find(|line| line.starts_with("Win ")).unwrap().to_owned()
    };
    assert!(losses(4).ends_with(" 0 of 4 runs"), "{}", losses(4));
    assert!(losses(40).ends_with(" under 7%"), "{}", losses(40));
}
