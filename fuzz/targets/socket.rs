//! Messages on a match's socket, one to a line, sent to a match in each phase that takes moves.
#![no_main]

use ridotto_catalog::games;
use ridotto_fuzz::play_on;
use ridotto_turns::{Input, Match, Record};
use serde_json::Value;
use std::sync::LazyLock;

/// Each game, after so many inputs: passing, following, naming trumps, placing and shooting.
const POSITIONS: [(&str, usize); 5] =
    [("hearts", 1), ("hearts", 15), ("marafone", 1), ("battleship", 0), ("battleship", 14)];

static TABLES: LazyLock<[Box<dyn Match>; 5]> = LazyLock::new(|| {
    POSITIONS.map(|(game, inputs)| {
        let mut record = Record { game: game.to_owned(), ..Record::default() };
        let mut table = games::open(&mut record).unwrap().game.begin(None, 0);
        play_on(&mut *table, inputs);
        table
    })
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut tables = TABLES.each_ref().map(|table| table.fork());
    for message in bytes.split(|&byte| byte == b'\n') {
        match ridotto_matches::read_socket_message(message) {
            Ok(action) => tables.iter_mut().for_each(|table| offer(&mut **table, &action)),
            Err(refusal) => {
                let refusal: Value = serde_json::from_str(&refusal).unwrap();
                assert!(refusal["error"]["message"].is_string());
            }
        }
    }
});

/// A refusal changes nothing. A move that is taken must be read back from its journal, or the
/// match would be lost at the next restart.
fn offer(table: &mut dyn Match, action: &Value) {
    let Some(&seat) = table.to_act().first() else { return };
    let (input, version) = (Input::Move { seat, action: action.clone() }, table.version());
    if table.apply(&input, 0).is_err() {
        return assert_eq!(table.version(), version);
    }
    let entry = serde_json::json!({ "input": input }).to_string();
    let mut stored: Value = serde_json::from_str(&entry).unwrap();
    assert_eq!(serde_json::from_value::<Input>(stored["input"].take()).unwrap(), input);
}
