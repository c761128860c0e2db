//! The manual stays short, its links lead somewhere, and its commands work.

use crate::support::{Folder, Outcome};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

const MOST_WORDS: usize = 26_800;
/// The pages whose commands `tests/studies/guide.rs` and `tests/cards/manual.rs` run.
const RUN_ELSEWHERE: [&str; 2] = ["casinos/what-if.md", "cards/first-game.md"];

/// The Markdown files at, or anywhere under, these paths of the repository.
fn pages(paths: &[&str]) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut waiting: Vec<_> = paths.iter().map(|path| root.join(path)).collect();
    let mut found = Vec::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "md") {
            found.push(path);
        }
    }
    found.sort();
    found
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap()
}

/// A page without its fenced blocks.
fn prose(page: &Path) -> String {
    read(page).split("```").step_by(2).collect()
}

#[test]
fn the_manual_keeps_to_its_length() {
    let mut written = pages(&["README.md", "docs"]);
    written.retain(|page| !page.ends_with("keys.md"));
    let words: usize = written.iter().map(|page| read(page).split_whitespace().count()).sum();
    assert!(words <= MOST_WORDS, "the manual has {words} words, so cut a topic");
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let mut title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    title.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    title
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, part) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    let is_part = |line: &str| line.starts_with('#') && anchor(line) == part;
    target.exists() && (part.is_empty() || prose(&target).lines().any(is_part))
}

#[test]
fn every_link_and_anchor_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages(&["README.md", "CHANGELOG.md", "docs", "bench/README.md", "bench/results"]) {
        for rest in prose(&page).split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            if !link.contains("://") && !leads_somewhere(&page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// A command in a block of the manual.
struct Example {
    arguments: Vec<String>,
    /// The lines that follow it in a `console` block, each of which it must print.
    quoted: Vec<String>,
}

/// Splits a line as a shell would, up to any comment, `&` or redirection.
fn shell_words(line: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    for letter in line.chars() {
        match (quote, letter) {
            (None, '#' | '&' | '>' | '|') => break,
            (None, '\'' | '"') => quote = Some(letter),
            (None, ' ') => words.push(std::mem::take(&mut word)),
            _ if quote == Some(letter) => quote = None,
            _ => word.push(letter),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

fn examples(page: &Path) -> Vec<Example> {
    let text = read(page).replace("\\\n", "").replace("cargo run --release -- ", "ridotto ");
    let mut found: Vec<Example> = Vec::new();
    let mut fence = None;
    for line in text.lines() {
        if let Some(language) = line.strip_prefix("```") {
            fence = if fence.is_none() { Some(language) } else { None };
        } else if fence.is_some() || line.starts_with("    ") {
            if let Some(typed) = line.trim_start_matches([' ', '$']).strip_prefix("ridotto ") {
                found.push(Example { arguments: shell_words(typed), quoted: Vec::new() });
            } else if let (Some("console"), Some(example)) = (fence, found.last_mut()) {
                example.quoted.push(line.to_owned());
            }
        }
    }
    found
}

/// A folder with a small made-up file under each name that the manual uses.
fn files() -> Folder {
    let folder = Folder::with("");
    let write = |name: &str, text: &str| fs::write(folder.path(name), text).unwrap();
    for name in ["casino.toml", "mine.toml", "today.toml", "proposal.toml"] {
        write(name, include_str!("../../examples/corner-room.toml"));
    }
    fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/plans/feet.dxf"),
        folder.path("floor.dxf"),
    )
    .unwrap();

    let mut meters = String::from("Date,Machine,Coin in,Win\n");
    for day in 1..=28 {
        for (machine, stakes) in [("M1", 400 + day % 2 * 200), ("M2", 1_100 - day % 2 * 200)] {
            writeln!(meters, "2027-02-{day:02},{machine},{stakes},{}", stakes * 8 / 100).unwrap();
        }
    }
    write("meters.csv", &meters);

    let mut revenue = String::from("Month,Slot win\n");
    let mut state = String::from("Month,Property,Slot win\n");
    for month in 1..=12 {
        let win = 90_000 + month * 7 % 5 * 3_000;
        writeln!(revenue, "2026-{month:02},{win}").unwrap();
        writeln!(state, "2026-{month:02},Tioga,{win}\n2026-{month:02},Other,{}", win * 2).unwrap();
    }
    // The reader goes by a file's bytes, and not by its name.
    write("revenue.xlsx", &revenue);
    write("state-report.csv", &state);
    folder
}

/// What to add to a command so that it ends quickly.
///
/// One that serves, needs a database or takes long gets `--help`, which is printed only if all the
/// arguments before it are accepted. Other tests run such commands in full.
fn shortening(arguments: &[String]) -> &'static [&'static str] {
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    match arguments[0].as_str() {
        "serve" | "copy-store" | "fit" | "optimise" => &["--help"],
        _ if has("--store") || has("--from") => &["--help"],
        "forecast" | "compare" | "sweep" if !has("--runs") => {
            &["--runs", "2", "--set", "time.duration=1h"]
        }
        _ => &[],
    }
}

#[test]
fn the_commands_work_and_print_what_is_quoted() {
    let mut written = pages(&["README.md", "docs"]);
    written.retain(|page| !RUN_ELSEWHERE.iter().any(|other| page.ends_with(other)));
    let mut all: Vec<_> = written.iter().flat_map(|page| examples(page)).collect();
    // Plain `ridotto` would open the studio.
    all.retain(|example| !example.arguments.is_empty());
    assert!(all.len() > 30 && all.iter().any(|example| !example.quoted.is_empty()));

    for Example { arguments, quoted } in all {
        let folder = files();
        if arguments[0] == "new" {
            fs::remove_file(folder.path(&arguments[1])).ok();
        }
        let mut command = folder.command("");
        command.args(&arguments).args(shortening(&arguments));
        let outcome = Outcome::of(command);
        assert_eq!(outcome.status, Some(0), "{arguments:?}: {outcome:#?}");
        for line in quoted {
            let is_printed = outcome.stdout.lines().any(|printed| printed.trim_end() == line);
            assert!(is_printed, "{arguments:?} no longer prints {line:?}:\n{}", outcome.stdout);
        }
    }
    files().run("serve --port many --help").assert_fails(2, "--port");
}
