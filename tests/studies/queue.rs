//! Studies whose runs are made by real workers, through a real database.

use crate::postgres::Database;
use crate::processes::{Signal, eventually, signal};
use crate::support::{Folder, ROOM, room};
use crate::{STUDIES, hostile_room};
use std::fs::{self, File};
use std::process::Child;
use std::sync::LazyLock;

/// Long enough to be caught midway.
const FORECAST: &str = "forecast room.toml --set time.duration=6h --runs 30 --json";

/// A command at work in a folder of its own.
struct Running {
    process: Child,
    folder: Folder,
}

impl Running {
    fn start(scenario: &str, arguments: &str, database: &Database) -> Self {
        let folder = Folder::with(scenario);
        let [out, err] = ["out", "err"].map(|name| File::create(folder.path(name)).unwrap());
        let mut command = folder.command(&format!("{arguments} --store {}", database.url));
        Self { process: command.stdout(out).stderr(err).spawn().unwrap(), folder }
    }

    fn worker(database: &Database) -> Self {
        let worker = Self::start("", "worker --threads 1", database);
        eventually("the worker is ready", || {
            worker.folder.read("out").contains("Waiting for runs")
        });
        worker
    }

    #[track_caller]
    fn wait_to_say(&self, words: &str) {
        eventually(words, || self.folder.read("err").contains(words));
    }

    /// Its status and its standard output.
    fn finish(&mut self) -> (Option<i32>, String) {
        eventually("it ends", || self.process.try_wait().unwrap().is_some());
        (self.process.wait().unwrap().code(), self.folder.read("out"))
    }

    /// Freezes the only worker once it has handed in some runs and holds others.
    fn freeze_midway(&self, database: &Database) {
        let is_midway = "SELECT EXISTS (SELECT FROM ridotto.results)
            AND EXISTS (SELECT FROM ridotto.tasks WHERE worker IS NOT NULL)";
        eventually("the worker is midway", || {
            signal(&self.process, Signal::CONT);
            std::thread::sleep(std::time::Duration::from_millis(20));
            signal(&self.process, Signal::STOP);
            database.sql(is_midway) == "t"
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn local_forecast() -> (Option<i32>, String) {
    static OUTPUT: LazyLock<String> = LazyLock::new(|| Folder::with(ROOM).run(FORECAST).stdout);
    (Some(0), OUTPUT.clone())
}

#[test]
fn every_study_over_two_workers_equals_the_local_one_byte_for_byte() {
    let database = Database::new();
    let _workers = [(); 2].map(|()| Running::worker(&database));
    // The workers' folders have no such rule file.
    let card_room =
        "[games.cards]\nkind = 'card-room'\nrules = 'house.toml'\nmin_bet = 5\nmax_bet = 50
        [[units]]\nid = 'cards'\ngame = 'cards'\nat = [15, 9]
        [profiles.regular]\nlikes = { card-room = 5, roulette = 1 }";
    for scenario in [hostile_room(), room(&[], card_room)] {
        let folder = Folder::with(scenario);
        fs::write(folder.path("house.toml"), include_str!("../../games/briscola.toml")).unwrap();
        for command in STUDIES
            .iter()
            .flat_map(|study| [format!("{study} --json"), format!("{study} --report r.html")])
        {
            let output = |more: &str| {
                let outcome = folder.run(&format!("{command} {more}"));
                assert_eq!(outcome.status, Some(0), "{outcome:?}");
                let report = fs::read(folder.path("r.html")).ok();
                fs::remove_file(folder.path("r.html")).ok();
                (outcome.stdout, report)
            };
            assert!(output("") == output(&format!("--store {}", database.url)), "{command}");
        }
    }
}

#[test]
fn a_study_that_finds_it_needs_more_runs_orders_them_from_the_workers() {
    // Seventy visitors a run, who cannot afford to stay.
    let scenario = room(&[("1h", "10m"), ("= 30", "= 420")], "[profiles.casual]\nbankroll = 0.01");
    let (database, folder) = (Database::new(), Folder::with(scenario));
    let _worker = Running::worker(&database);
    for study in [
        "compare room.toml --set-b games.wheel.cost_per_hour=6",
        // On the same seed, it would find the comparison's runs of the room as it stands.
        "sweep room.toml --vary games.wheel.cost_per_hour=12,18 --seed 5",
    ] {
        let outcome = folder.run(&format!("{study} --json --store {}", database.url));
        assert!(outcome.json()["runs"] == 200 && !outcome.stderr.contains("Resuming"), "{study}");
        assert_eq!(outcome.json(), folder.json(study));
    }
}

#[test]
fn a_forecast_is_the_same_though_a_worker_is_killed_midway() {
    let database = Database::new();
    let (victim, mut forecast) =
        (Running::worker(&database), Running::start(ROOM, FORECAST, &database));
    victim.freeze_midway(&database);
    let _survivor = Running::worker(&database);
    drop(victim);
    assert_eq!(forecast.finish(), local_forecast());
}

#[test]
fn a_forecast_that_is_killed_and_started_again_resumes_and_is_the_same() {
    let database = Database::new();
    let (worker, forecast) =
        (Running::worker(&database), Running::start(ROOM, FORECAST, &database));
    worker.freeze_midway(&database);
    drop(forecast);
    let mut again = Running::start(ROOM, FORECAST, &database);
    again.wait_to_say("Resuming");
    // Runs that have lost two workers are made one at a time.
    database.sql("UPDATE ridotto.tasks SET attempts = 2 WHERE run > 26");
    signal(&worker.process, Signal::CONT);
    assert_eq!(again.finish(), local_forecast());
    assert_eq!(database.sql("SELECT count(*) FROM ridotto.results"), "30");
}

#[test]
fn a_forecast_and_its_worker_outlast_a_crash_of_the_database() {
    let database = Database::on_own_server();
    let (worker, mut forecast) =
        (Running::worker(&database), Running::start(ROOM, FORECAST, &database));
    worker.freeze_midway(&database);
    database.stop("immediate");
    signal(&worker.process, Signal::CONT);
    [&worker, &forecast].iter().for_each(|it| it.wait_to_say("Waiting for the database"));
    database.start_again();
    assert_eq!(forecast.finish(), local_forecast());
    assert!(
        [worker, forecast].iter().all(|it| !it.folder.read("err").contains(database.password()))
    );
}

#[test]
fn with_no_worker_it_says_so_and_ctrl_c_takes_its_runs_out_of_the_queue() {
    let database = Database::new();
    let mut forecast = Running::start(ROOM, FORECAST, &database);
    forecast.wait_to_say("No worker is alive");
    database.sql("INSERT INTO ridotto.workers VALUES (0, 'other', 1, now() + interval '1 hour')");
    forecast.wait_to_say("only 1 worker of another");
    signal(&forecast.process, Signal::INT);
    assert_eq!(forecast.finish().0, Some(1));
    assert_eq!(database.sql("SELECT count(*) FROM ridotto.tasks"), "0");
}

#[test]
fn a_worker_that_is_told_to_stop_hands_its_runs_back() {
    let database = Database::new();
    let (mut worker, _forecast) =
        (Running::worker(&database), Running::start(ROOM, FORECAST, &database));
    worker.freeze_midway(&database);
    signal(&worker.process, Signal::TERM);
    signal(&worker.process, Signal::CONT);
    assert_eq!(worker.finish().0, Some(0));
    let traces =
        "SELECT FROM ridotto.workers UNION ALL SELECT FROM ridotto.tasks WHERE attempts > 0";
    assert_eq!(database.sql(&format!("SELECT count(*) FROM ({traces}) AS traces")), "0");
}

#[test]
fn a_job_that_keeps_failing_or_is_misunderstood_is_reported_and_tried_no_more() {
    let spoil = |old, new| {
        format!(r#"UPDATE ridotto.jobs SET recipe = replace(recipe, '"{old}"', '"{new}"')"#)
    };
    for (mishap, report) in [
        (spoil("roulette", "rolette"), "run 0 failed 5 times"),
        (spoil("Room", "Hall"), "not of this scenario"),
        ("ALTER TABLE ridotto.results ADD CHECK (false)".into(), "could not be stored"),
        ("UPDATE ridotto.tasks SET attempts = 5".into(), "its worker vanished"),
    ] {
        let database = Database::new();
        let mut forecast = Running::start(ROOM, FORECAST, &database);
        forecast.wait_to_say("No worker is alive");
        database.sql(&mishap);
        let _worker = Running::worker(&database);
        let (status, said) = forecast.finish();
        assert!(status == Some(1) && said.contains(report), "{said}");
        eventually("the queue is empty", || {
            database.sql("SELECT count(*) FROM ridotto.tasks") == "0"
        });
    }
}

#[test]
fn a_search_over_workers_equals_the_local_one() {
    let database = Database::new();
    let _worker = Running::worker(&database);
    let folder = Folder::with(include_str!("wheels.toml"));
    let command = "optimise room.toml --effort 1 --change tables --lock wheel-1";
    let advice = folder.json(command);
    assert_eq!(advice["changes"][0]["key"], "units.wheel-2.open");
    assert_eq!(folder.json(&format!("{command} --store {}", database.url)), advice);
}
