//! A match's record, which must replay, be saved as it was read, and play on from where it stops.
#![no_main]

use ridotto_catalog::games;
use ridotto_fuzz::{play_on, show};
use ridotto_syntax::Report;
use ridotto_turns::{Record, Recording};

const ORIGIN: &str = "record.json";

libfuzzer_sys::fuzz_target!(|text: &str| {
    replay(text).unwrap_or_else(show);
});

fn replay(text: &str) -> Result<(), Report> {
    let mut record = Record::parse(ORIGIN, text)?;
    let opened = games::open(&mut record)?;
    let recording = Recording::replay(ORIGIN, &*opened.game, record, drop)?;
    let saved = recording.record().to_json().to_string();
    assert_eq!(Record::parse(ORIGIN, &saved).as_ref(), Ok(recording.record()));
    play_on(&mut *recording.table().fork(), 4);
    Ok(())
}
