//! The records check each other. What that proves is mended, and what it leaves in doubt stops the
//! reading until a flag settles it.

use crate::reading::inspect;
use crate::rooms::{assert_says, hourly, rates, room, stamp, write};
use crate::support::number;
use serde_json::json;

/// A day's shape that no counter could be mistaken for.
fn busy(hour: usize) -> usize {
    10 + hour * 7 % 13
}

fn doors(days: usize, count: impl Fn(usize) -> Option<usize>) -> String {
    hourly("Time,In", days, |hour| Vec::from_iter(count(hour).map(|count| count.to_string())))
}

fn daily(header: &str, days: usize, rest: impl Fn(usize) -> String) -> String {
    let row = |day| format!("{},{}\n", &stamp(day * 1_440)[..10], rest(day));
    format!("{header}\n{}", (0..days).map(row).collect::<String>())
}

/// The sum of a figure, with each flag that the refusal must offer.
#[track_caller]
fn assert_stops(text: &str, cause: &str, figure: &str, answers: &[(&str, f64)]) {
    let folder = room();
    write(&folder, "export.csv", text);
    let outcome = folder.run("inspect export.csv");
    outcome.assert_fails(2, cause);
    for (flag, total) in answers {
        outcome.assert_fails(2, flag);
        assert_eq!(number(&inspect(text, flag)["totals"][figure]), *total, "{flag}");
    }
}

#[test]
fn rows_must_add_up_to_their_totals() {
    let short = "Machine,Coin in\nA1,100\nA2,250\nTotal,900\n";
    assert_stops(short, "this total is 900.00", "handle", &[("--assume wrong-totals", 350.0)]);
    for label in ["Yhteensä", "Итого", "合計", "Total général", "Samtals"] {
        let read =
            inspect(format!("Machine,Coin in,Win\nA1,100,10\nA2,250,20\n{label},350,30"), "");
        assert_eq!(read["totals"]["handle"], 350, "{label}");
    }
    let on_top = "Machine,Coin in\nTotal,350\nA1,100\nA2,250\n";
    assert_eq!(inspect(on_top, "")["totals"]["handle"], 350);
}

#[test]
fn a_pivot_of_several_levels_is_counted_once() {
    let rows = "Floor,1290\nNorth,475\nA1,125\nA2,350\nSouth,815\nB1,400\nB2,415\nAnnex,622\n\
                East,212\nC1,101\nC2,111\nWest,410\nD1,410\n";
    let read = inspect(format!("Row Labels,Sum of Coin in\n{rows}"), "");
    assert_eq!([&read["totals"]["handle"], &read["rows"]], [1_912, 7]);
}

#[test]
fn a_sum_that_may_be_chance_is_not_decided() {
    assert_eq!(inspect("Machine,Coin in\nA1,100\nA2,200\nA3,300\n", "")["totals"]["handle"], 600);
    let answers = [("--assume sums-are-totals", 357.0), ("--assume sums-are-records", 714.0)];
    assert_stops("Machine,Coin in\nA1,123\nA2,234\nA3,357\n", "their total", "handle", &answers);
}

#[test]
fn a_door_that_is_always_the_sum_of_the_others_is_their_total() {
    let block = |name: &str, count: &dyn Fn(usize) -> usize| -> String {
        (0..48).map(|hour| format!("{},{name},{}\n", stamp(hour * 60), count(hour))).collect()
    };
    let (a, b) = (busy, |hour| busy(hour * hour));
    let text = [block("a", &a), block("Haus", &|hour| a(hour) + b(hour)), block("b", &b)].concat();
    let read = inspect(format!("Time,Door,In\n{text}"), "");
    assert_eq!(read["totals"]["arrivals"], (0..48).map(|hour| a(hour) + b(hour)).sum::<usize>());
}

#[test]
fn win_must_be_in_less_out() {
    let text = "Machine,Coin in,Coin out,Win\nA1,1000,920,-80\nA2,2000,1850,-150\n";
    let answers = [("--assume win-as-stated", -230.0), ("--column win=", 230.0)];
    assert_stops(text, "what went in less what came out is 80.00", "win", &answers);
    let with_jackpots = "Machine,Coin in,Coin out,Jackpots,Win\nA1,1000,900,60,40\n";
    assert_eq!(inspect(with_jackpots, "")["warnings"], json!([]));
}

#[test]
fn a_second_row_for_one_name_and_time_is_not_guessed_at() {
    let text = doors(2, |hour| Some(busy(hour))) + &format!("{},500\n", stamp(600));
    let all = (0..48).map(busy).sum::<usize>() as f64 + 500.0;
    let flags = |word| format!("--assume {word} --assume outliers-real");
    let folder = room();
    write(&folder, "export.csv", &text);
    folder.run("inspect export.csv").assert_fails(2, "the time and name of line 12");
    for (word, total) in [("repeats-add", all), ("repeats-replace", all - busy(10) as f64)] {
        assert_eq!(number(&inspect(&text, &flags(word))["totals"]["arrivals"]), total);
    }
}

#[test]
fn overlapping_files_count_once_and_a_second_edition_stops() {
    let folder = room();
    let meters = |days: std::ops::Range<usize>, more: usize| {
        daily("Date,Machine,Coin in", days.end, |day| format!("A1,{}", 1_000 * busy(day) + more))
            .lines()
            .enumerate()
            .filter(|&(line, _)| line == 0 || line > days.start)
            .fold(String::new(), |text, (_, line)| text + line + "\n")
    };
    write(&folder, "a.csv", meters(0..10, 0));
    write(&folder, "b.csv", meters(5..15, 0));
    write(&folder, "c.csv", meters(5..15, 7));
    let read = folder.json("inspect a.csv b.csv");
    assert_eq!(read["totals"]["handle"], 1_000 * (0..15).map(busy).sum::<usize>());
    assert_eq!([&read["rows"], &read["records"][1]["rows_left_out"]], [15, 5]);
    folder.run("inspect a.csv c.csv").assert_fails(2, "line 7 of a.csv");
}

#[test]
fn a_log_that_was_pasted_twice_counts_once() {
    let entry = |at: usize| format!("{}:{:02},1\n", stamp(at * at / 40), at * 17 % 60);
    let log: String = (0..200).chain([199]).map(entry).collect();
    assert_eq!(inspect(format!("Time,Entries\n{log}{log}"), "")["totals"]["arrivals"], 201);
}

#[test]
fn a_lifetime_meter_is_differenced_across_a_rollover_and_beside_a_daily_win() {
    let reading = |day: usize, machine: usize| {
        let played: usize = (0..=day).map(|day| 100 * busy(day + machine)).sum();
        (980_000 - 500_000 * machine + played) % 1_000_000
    };
    let rows = |day| [0, 1].map(|m| format!("m{m},{},90", reading(day, m)));
    let text = [0, 1].map(|m| daily("Date,Machine,Coin in,Win", 20, |day| rows(day)[m].clone()));
    let read = inspect(text.concat(), "");
    let rolls_over = (1..20).find(|&day| reading(day, 0) < reading(day - 1, 0)).unwrap();
    let played: usize = (1..20).map(|day| 100 * (busy(day) + busy(day + 1))).sum();
    assert_eq!(
        read["totals"],
        json!({ "handle": played - 100 * busy(rolls_over), "win": 37 * 90 })
    );
}

#[test]
fn daily_counts_that_only_rise_may_be_growth_or_a_counter() {
    let text = daily("Date,Visitors", 15, |day| (1_000 + 20 * day).to_string());
    let answers = [("--assume counter", 280.0), ("--assume no-counter", 17_100.0)];
    assert_stops(&text, "may be running totals", "arrivals", &answers);
    let weeks =
        daily("Date,Visitors", 28, |day| [100, 110, 120, 150, 200, 260, 280][day % 7].to_string());
    assert_eq!(inspect(weeks, "")["totals"]["arrivals"], 4 * 1_220);
}

#[test]
fn a_dead_counters_fortnight_is_missing_and_a_closed_monday_is_not() {
    let folder = room();
    let week = |is_zero: &dyn Fn(usize) -> bool| {
        write(
            &folder,
            "doors.csv",
            doors(42, |hour| Some(if is_zero(hour / 24) { 0 } else { 20 })),
        );
        rates(&folder.json("fit room.toml doors.csv --out new.toml --force"), "main")
    };
    assert_eq!(week(&|day| (10..24).contains(&day)), [20.0; 168]);
    assert_eq!(week(&|day| day % 7 == 0), [vec![0.0; 24], vec![20.0; 144]].concat());
}

#[test]
fn a_reading_far_above_the_rest_is_left_out_or_asked_about() {
    let with = |spike| doors(2, |hour| Some(if hour == 30 { spike } else { 20 }));
    assert_says(&inspect(with(4_000), "")["warnings"], "(line 32) left out as a faulty reading");
    let answers = [("--assume outliers-real", 1_140.0), ("--assume outliers-faulty", 940.0)];
    assert_stops(&with(200), "10 times the usual peak", "arrivals", &answers);
}

#[test]
fn an_export_that_omits_its_zeros_is_asked_about() {
    let folder = room();
    write(&folder, "doors.csv", doors(14, |hour| Some(hour * 7 % 5).filter(|&count| count > 0)));
    let fit = "fit room.toml doors.csv --out new.toml --force";
    folder.run(fit).assert_fails(2, "no count is 0");
    for (word, mean) in [("gaps-zero", 2.0), ("gaps-missing", 2.5)] {
        let week = rates(&folder.json(&format!("{fit} --assume {word}")), "main");
        assert!((week.iter().sum::<f64>() / 168.0 - mean).abs() < 0.05, "{word}");
    }
}

#[test]
fn units_that_a_column_does_not_show_are_asked_for() {
    let pars = "Machine,Coin in,Par %\nVP1,1000,0.46\nVP2,2000,0.8\n";
    assert_stops(pars, "percentage or a share", "theo", &[("--unit hold=percent", 20.6)]);
    let lengths = "Table,Duration,Avg bet\nA,15:30,5\nB,2:00,5\n";
    let answers = [("--unit minutes=mm:ss", 17.5), ("--unit minutes=h:mm", 1_050.0)];
    assert_stops(lengths, "or minutes and seconds", "minutes", &answers);
    let spelled = "Table,Duration,Avg bet\nA,1h 30m,5\nB,４５,5\n";
    assert_eq!(inspect(spelled, "")["totals"]["minutes"], 135);
    let cents = inspect("Machine,Games,Coin in\nA,5,1250\n", "--unit money=cents");
    assert_eq!(cents["totals"], json!({ "games": 5, "handle": 12.5 }));
}

#[test]
fn a_figure_that_is_lost_or_has_two_columns_stops_the_reading() {
    let garbled = "Machine,Coin in\nA1,100\nA2,2O0\nA3,350\n";
    assert_stops(garbled, "1 of 3 rows cannot", "handle", &[("--assume bad-rows-lost", 450.0)]);
    let both = "Machine,Cash coin in,Ticket coin in\nA1,100,250\n";
    assert_stops(both, "could be `handle`", "handle", &[]);
    let doors = "Time,North entries,South entries\n2027-02-01 10:00,5,7\n";
    assert_eq!(inspect(doors, "")["totals"]["arrivals"], 12);
}

#[test]
fn dates_that_cannot_be_trusted_are_reported_as_that() {
    for (dates, cause) in [
        (&["27-01-15", "27-01-16", "27-01-17"][..], "--dates year-first"),
        (&["2027.015", "2027.016"], "in a style that is not known: `2027.015`"),
        (&["Jan 5", "Jan 6", "Jan 7"], "nothing shows the year of `Jan 5`"),
        (&["2027-10-01", "2027-11-01", "2027-12-01", "13/01/2027"], "swapped day and month"),
    ] {
        let rows: String = dates.iter().map(|date| format!("{date},A1,100\n")).collect();
        assert_stops(&format!("Date,Machine,Coin in\n{rows}"), cause, "handle", &[]);
    }
}

#[test]
fn a_zone_follows_daylight_saving_and_hours_to_24_are_ends() {
    let text = "Time,In\n2027-03-14T09:00:00Z,5\n2027-03-14T10:00:00Z,6\n";
    let read = inspect(text, "--zone America/Los_Angeles");
    assert_eq!([&read["first"], &read["last"]], ["2027-03-14 01:00", "2027-03-14 03:00"]);
    let hours: String =
        (1..=24).map(|hour| format!("2027-02-01,{hour},{}\n", busy(hour))).collect();
    let read = inspect(format!("Date,Hour,In\n{hours}"), "");
    assert_eq!([&read["first"], &read["last"]], ["2027-02-01 00:00", "2027-02-01 23:00"]);
}

#[test]
fn a_file_past_a_limit_is_refused_by_its_name() {
    let wide = format!("Time,In{}\n2027-02-01 10:00,5\n", ",x".repeat(999));
    assert_stops(&wide, "past the limit of 1,000 columns", "arrivals", &[]);
    let titled = |titles: usize| "A title\n".repeat(titles) + "Time,In\n2027-02-01 10:00,5\n";
    assert_eq!(inspect(titled(99), "")["rows"], 1);
    for titles in [100, 5_000] {
        assert_stops(
            &titled(titles),
            "past the limit of 99 rows above the header",
            "arrivals",
            &[],
        );
    }
}
