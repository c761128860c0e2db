//! One known history, written in random dress, comes back whole or is refused with a cause.
//!
//! `DRESSES=5000 cargo test -p ridotto-import --test dress -- --nocapture` tells how often each
//! cause refuses.

mod counts;
mod saving;
mod takings;

use ridotto_chance::{Key, Stream};
use ridotto_import::{Error, Export, Hints, JobControl};
use std::collections::BTreeMap;

/// A file's name and bytes.
type File = (String, Vec<u8>);

fn one_of<T: Clone>(chance: &mut Stream, choices: &[T]) -> T {
    choices[chance.below(choices.len() as u32) as usize].clone()
}

/// `dress` writes the files, and says what a reading of them gets wrong.
fn try_dresses<T>(
    dress: impl Fn(&mut Stream) -> (Vec<File>, Hints),
    read: impl Fn(Vec<(Export, Hints)>, JobControl) -> Result<T, Error>,
    check: impl Fn(&T) -> Result<(), String>,
) {
    let dresses = std::env::var("DRESSES").map_or(150, |count| count.parse().unwrap());
    let mut refusals: BTreeMap<String, (u64, String)> = BTreeMap::new();
    for seed in 0..dresses {
        let (files, hints) = dress(&mut Key::new(seed).stream());
        let export = |(name, bytes): &File| {
            (Export::new(name, std::io::Cursor::new(bytes.clone())), hints.clone())
        };
        let control = JobControl { stop: &false.into(), progress: &|_| () };
        let keep = || {
            let folder =
                std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("dress-{seed}"));
            std::fs::create_dir_all(&folder).unwrap();
            files
                .iter()
                .for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes).unwrap());
            folder.display().to_string()
        };
        match read(files.iter().map(export).collect(), control) {
            Ok(found) => check(&found).unwrap_or_else(|miss| panic!("{}: {miss}", keep())),
            Err(Error::BadInput(report)) => {
                let fault = &report.diagnostics()[0];
                assert!(
                    fault.line().is_some() && fault.remedy.contains("`--"),
                    "{}: {report}",
                    keep()
                );
                let cause = fault.cause.split('`').step_by(2).collect::<Vec<_>>().join("…");
                refusals.entry(cause).or_insert_with(|| (0, keep())).0 += 1;
            }
            Err(other) => panic!("dress {seed}: {other:?}"),
        }
    }
    let refused = refusals.values().map(|(times, _)| times).sum::<u64>();
    println!("{refused} of {dresses} were refused");
    refusals.iter().for_each(|(cause, (times, kept))| println!("{times:6} {cause}, as in {kept}"));
    assert!(10 * refused <= dresses, "a reader that refuses so much is of little use");
}

#[test]
fn door_counts_come_back_in_any_dress() {
    try_dresses(counts::dress, ridotto_import::read, counts::check);
}

#[test]
fn takings_come_back_in_any_dress() {
    try_dresses(takings::dress, ridotto_import::read_takings, |(read, _)| takings::check(read));
}
