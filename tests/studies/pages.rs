//! `--report F.html`, and what holds for any report's file.

use crate::support::{Folder, ROOM, number, room};
use crate::{STUDIES, hostile_room};
use ridotto_syntax::wording::grouped;
use std::collections::BTreeSet;

/// Every tag that a report is made of. None of them can fetch or run anything.
const TAGS: &str = "!DOCTYPE html head meta title style body header main footer section div p h1 h2 \
    dl dt dd ul li i b table thead tbody tr th td figure figcaption svg g rect circle line \
    polyline path text h3 ol polygon";

/// Holds that a page with the hostile name in it shows that as text, and fetches and runs nothing.
#[track_caller]
pub(crate) fn assert_is_inert(page: &str, command: &str) {
    let known: BTreeSet<_> = TAGS.split_whitespace().collect();
    let tags: Vec<_> = page.split('<').skip(1).map(|tag| tag.split_once('>').unwrap().0).collect();
    let mut open = Vec::new();
    for tag in tags.iter().map(|tag| tag.split(' ').next().unwrap()) {
        match tag.strip_prefix('/') {
            Some(closed) => assert_eq!(open.pop(), Some(closed), "{command}"),
            None if matches!(tag, "meta" | "!DOCTYPE") => {}
            None => open.push(tag),
        }
        assert!(known.contains(tag.trim_start_matches('/')), "{command}: {tag}");
    }
    assert!(open.is_empty() && !page.contains("<b>&") && !page.contains('\u{1b}'));
    assert!(page.contains("&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt;&amp;amp;"));
    assert!(["href", "src=", "url(", "@import"].iter().all(|link| !page.contains(link)));
}

pub(crate) fn page(folder: &Folder, command: &str) -> String {
    folder.json(&format!("{command} --report out/report.HTML"));
    assert_eq!(folder.list("out"), ["report.HTML"]);
    folder.read("out/report.HTML")
}

#[test]
fn a_page_has_the_floor_the_charts_the_assumptions_and_what_repeats_it() {
    let folder = Folder::with(ROOM);
    for command in STUDIES {
        let (page, result) = (page(&folder, command), folder.json(command));
        let hash = result["scenario"]["hash"].as_str().unwrap();
        let version = format!("Ridotto {}", env!("CARGO_PKG_VERSION"));
        let parts =
            ["Heat map", "class=\"chart\"", "Assumptions", "zeros = ", "Seed 7", hash, &version];
        for part in parts.into_iter().chain(["Loss per visit", "Visitors who hit their loss limit"])
        {
            assert!(page.contains(part), "{command}: {part}");
        }
        // Each floor is drawn twice, with its seven units.
        let floors = if command.starts_with("compare") { 2 } else { 1 };
        assert_eq!(page.matches("class=\"unit\"").count(), floors * 2 * 7, "{command}");
        assert_eq!(page, self::page(&folder, &format!("{command} --threads 3")));
    }
}

#[test]
fn a_forecasts_page_leads_with_the_figures_of_its_json() {
    let folder = Folder::with(ROOM);
    let command = format!("{} --set games.wheel.cost_per_hour=30", STUDIES[0]);
    let (page, result) = (page(&folder, &command), folder.json(&command));
    let totals = &result["average"]["totals"];
    for (name, figure) in [
        ("Expected win", grouped(number(&result["theo"]["mean"]), 0)),
        ("Expected profit", grouped(number(&result["theo_profit"]["mean"]), 0)),
        ("Loss per visit", grouped(number(&totals["theo_per_visit"]), 0)),
        (
            "Visitors who hit their loss limit",
            grouped(number(&totals["share_lost_all"]) * 100.0, 1) + "%",
        ),
    ] {
        assert!(page.contains(&format!("{name}</dt><dd class=\"figure\">{figure}<")), "{name}");
    }
}

#[test]
fn users_text_stays_text_on_a_page_and_on_the_terminal() {
    let folder = Folder::with(hostile_room());
    for command in STUDIES {
        let page = page(&folder, command);
        assert_is_inert(&page, command);
        assert!(!folder.run(command).stdout.contains('\u{1b}'), "{command}");
    }
}

#[test]
fn an_empty_casino_or_a_single_run_still_makes_both_reports() {
    let bare = ROOM.split("[[units]]").next().unwrap().to_owned();
    for scenario in [room(&[("arrivals = 30", "arrivals = 0")], ""), bare] {
        let folder = Folder::with(scenario);
        for command in STUDIES.map(|command| command.replace("--runs 5", "--runs 1")) {
            let page = page(&folder, &format!("{command} --report book.xlsx"));
            assert!(!page.contains("NaN") && !page.contains("inf\""), "{command}");
        }
    }
}

#[test]
fn a_report_that_cannot_be_written_is_refused_before_any_run() {
    let folder = Folder::with(ROOM);
    std::fs::create_dir(folder.path("taken.html")).unwrap();
    let too_long = format!("{}.html", "x".repeat(300));
    for command in STUDIES {
        for (file, words) in [
            ("report.pdf", "end it in .html or .xlsx"),
            ("room.toml", "end it in .html or .xlsx"),
            ("taken.html", "folder"),
            ("room.toml/report.xlsx", "cannot be written"),
            (&too_long, "cannot be written"),
        ] {
            // These runs would take hours.
            let command = command.replace("--runs 5", "--runs 9999 --set time.duration=1000d");
            folder.run(&format!("{command} --report {file}")).assert_fails(2, words);
        }
    }
    assert_eq!(folder.list("."), ["room.toml", "taken.html"]);
}
