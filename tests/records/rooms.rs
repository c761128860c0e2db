//! A small casino with known settings, and records made from its logs or from a formula.

use crate::support::{Folder, cell};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;

/// Slots play slowly here, only to keep the tests quick.
pub(crate) const ROOM: &str = r#"# The room that the tests fit.
format = 1

[time]
start = "2027-02-01 00:00" # a Monday
duration = "28d"

[floor]
size = [16, 10]

[[doors]]
id = "main"
at = [0, 5]
# Busiest at nine.
arrivals = "gaussian(peak = 16, mean = 21:30, sd = 2h) + 2"

[games.penny]
kind = "slot"
rtp = 0.91 # from the par sheet
min_bet = 0.2
max_bet = 20
pace = { base = 60, per_player = 0 }

[games.wheel]
kind = "roulette"
min_bet = 2
max_bet = 500

[[units]]
id = "bank"
game = "penny"
at = [1, 0]
size = [0.8, 0.8]
repeat = { count = 18, step = [0.8, 0] }

[[units]]
id = "pit"
game = "wheel"
at = [2, 7]
size = [3, 1.5]
facing = "north"
repeat = { count = 3, step = [4.6, 0] }

[profiles.regular]
bankroll = { median = 400, p90 = 700 }
stay = { median = "80m", p90 = "150m" }
likes = { slot = 1, roulette = 1 }
strategy = "flat"
boredom = 2
stake = { slot = "0.4%", roulette = "3%" }
"#;

/// The room's arrivals in a day: the bell's area, and 2 in each hour.
pub(crate) const DAILY_ARRIVALS: f64 = 16.0 * 2.0 * 2.506_628 + 48.0;

pub(crate) fn room() -> Folder {
    Folder::with(ROOM)
}

pub(crate) fn write(folder: &Folder, name: &str, bytes: impl AsRef<[u8]>) {
    fs::write(folder.path(name), bytes).unwrap();
}

/// The date and time so many minutes into February 2027.
pub(crate) fn stamp(minutes: usize) -> String {
    let (month, day) = (2 + minutes / 1_440 / 28, 1 + minutes / 1_440 % 28);
    format!("2027-{month:02}-{day:02} {:02}:{:02}", minutes / 60 % 24, minutes % 60)
}

/// A header, and what `rest` gives for each hour after its date and time.
pub(crate) fn hourly(header: &str, days: usize, rest: impl Fn(usize) -> Vec<String>) -> String {
    let rows =
        |hour| rest(hour).into_iter().map(move |rest| format!("{},{rest}\n", stamp(hour * 60)));
    format!("{header}\n{}", (0..days * 24).flat_map(rows).collect::<String>())
}

/// Runs `room.toml`, and writes `doors.csv`, `heads.csv`, `meters.csv` and `ratings.csv` from its logs.
pub(crate) fn export(folder: &Folder) {
    folder.json("run room.toml --seed 77 --out logs --log bets");
    let hours = folder.rows("logs/hours.csv");
    for (file, header, column) in
        [("doors.csv", "Time,Entries", "arrivals"), ("heads.csv", "Time,Head count", "present")]
    {
        write(
            folder,
            file,
            hourly(header, hours.len() / 24, |hour| vec![hours[hour][column].clone()]),
        );
    }

    let mut meters: BTreeMap<_, [f64; 3]> = BTreeMap::new();
    let mut stakes: BTreeMap<_, Vec<(f64, f64)>> = BTreeMap::new();
    for line in folder.read("logs/bets.csv").lines().skip(1) {
        let cells: Vec<_> = line.split(',').collect();
        let [time, stake, net] = [0, 5, 6].map(|column| cells[column].parse::<f64>().unwrap());
        if cells[1].starts_with("bank") {
            let sums = meters.entry((time as usize / 3_600, cells[1].to_owned())).or_default();
            *sums = [sums[0] + 1.0, sums[1] + stake, sums[2] - net];
        } else {
            stakes.entry(cells[3].to_owned()).or_default().push((time, stake));
        }
    }
    let meter = |((hour, unit), [games, handle, win]): (&(usize, String), &[f64; 3])| {
        format!("{},{unit},{games},{handle:.2},{win:.2},{:.4}\n", stamp(hour * 60), handle * 0.09)
    };
    let rows: String = meters.iter().map(meter).collect();
    write(folder, "meters.csv", "Hour,Machine,Games,Coin In,Win,Theo Win\n".to_owned() + &rows);

    let mut ratings = "Table,Start,Minutes,Avg Bet,Win\n".to_owned();
    for sitting in folder.rows("logs/sittings.csv") {
        // The log lacks the bets of a sitting that began in the warm-up.
        let is_whole = cell(&sitting, "sat_s") >= 0.0 && !sitting["stood_s"].is_empty();
        if sitting["game"] == "wheel" && is_whole && sitting["bets"] != "0" {
            let [sat, stood, bets, net] =
                ["sat_s", "stood_s", "bets", "net"].map(|key| cell(&sitting, key));
            let own =
                stakes[&sitting["customer"]].iter().filter(|bet| (sat..stood).contains(&bet.0));
            let bet = own.map(|bet| bet.1).sum::<f64>() / bets;
            let (start, minutes) = (stamp(sat as usize / 60), (stood - sat) / 60.0);
            ratings += &format!("{},{start},{minutes:.1},{bet:.2},{:.2}\n", sitting["unit"], -net);
        }
    }
    write(folder, "ratings.csv", ratings);
}

/// The new value of a key that a fit changed.
#[track_caller]
pub(crate) fn changed<'a>(fit: &'a Value, key: &str) -> &'a Value {
    let change = fit["changes"].as_array().unwrap().iter().find(|change| change["key"] == key);
    &change.unwrap_or_else(|| panic!("{key} was not changed: {fit:#}"))["to"]
}

/// The 168 rates that a fit gave a door.
#[track_caller]
pub(crate) fn rates(fit: &Value, door: &str) -> Vec<f64> {
    let curve = changed(fit, &format!("doors.{door}.arrivals")).as_str().unwrap();
    let values = curve.strip_prefix("hourly(").unwrap().strip_suffix(')').unwrap().split(',');
    values.map(|value| value.trim().parse().unwrap()).cycle().take(168).collect()
}

#[track_caller]
pub(crate) fn assert_says(sentences: &Value, words: &str) {
    let mut all = sentences.as_array().unwrap().iter();
    assert!(
        all.any(|sentence| sentence.as_str().unwrap().contains(words)),
        "{words}: {sentences:#}"
    );
}

#[track_caller]
pub(crate) fn assert_within(share: f64, found: f64, truth: f64) {
    assert!((found / truth - 1.0).abs() <= share, "{found} is not within {share} of {truth}");
}
