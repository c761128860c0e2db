//! Refusals, turns, clocks and forfeits, with the time moved by hand.

use crate::table::*;
use ridotto_chance::Key;
use ridotto_turns::{AnyGame, Code, Input, Match, Record, Recording};
use serde_json::{Value, json};

/// A match with 30 seconds a turn, dealt at time 1,000, and its deal.
fn dealt(game: &str) -> (Box<dyn Match>, Input) {
    let mut table = tables(&changed(game, &[]))[0].begin(Some(30_000), 0);
    assert_eq!((table.phase(), table.deadline(), table.to_act()), ("dealing", None, vec![]));
    let mut stream = Key::new(1).stream();
    let deal = Input::Deal { deal: table.shuffle(&mut |bound| stream.below(bound)) };
    table.apply(&deal, 1_000).unwrap();
    (table, deal)
}

fn first_move(table: &dyn Match, seat: usize) -> Input {
    Input::Move { seat, action: table.legal(seat).remove(0) }
}

fn expire(table: &mut dyn Match) -> Input {
    let (deadline, stream) = (table.deadline().unwrap(), &mut Key::new(1).stream());
    assert_eq!(table.expiry(deadline - 1, stream), None);
    let timeout = table.expiry(deadline, stream).unwrap();
    table.apply(&timeout, deadline).unwrap();
    timeout
}

#[test]
fn each_refusal_has_its_name_and_changes_nothing() {
    let (mut table, deal) = dealt("briscola");
    let by = |seat, action: Value| Input::Move { seat, action };
    let (own, others) = (view(&*table, 0).hand.remove(0), view(&*table, 1).hand.remove(0));
    for (input, code) in [
        (by(2, json!({ "play": own })), Code::NoSuchSeat),
        (by(1, json!({ "play": others })), Code::NotYourTurn),
        (by(0, json!({ "pass": own })), Code::WrongPhase),
        (deal, Code::WrongPhase),
        (by(0, json!({ "play": "joker" })), Code::Malformed),
        (by(0, json!(7)), Code::Malformed),
        (by(0, json!({ "play": others })), Code::Illegal),
        (Input::Timeout { seat: 0, moves: vec![] }, Code::Illegal),
    ] {
        assert_eq!(table.apply(&input, 5_000).unwrap_err().code, code, "{input:?}");
        assert_eq!(
            (table.version(), table.deadline(), view(&*table, 0).hand.len()),
            (1, Some(31_000), 3)
        );
    }
}

#[test]
fn seats_pass_at_once_in_secret_on_one_clock() {
    let (mut table, _) = dealt("hearts");
    for seat in [2, 0, 2, 2] {
        let notices = table.apply(&first_move(&*table, seat), 9_000).unwrap();
        assert!(notices.iter().all(|notice| notice.to == Some(seat)));
    }
    assert_eq!((table.to_act(), table.deadline()), (vec![0, 1, 3], Some(31_000)));
    assert_eq!([0, 1, 2, 3].map(|seat| table.turn(seat)), [0, 0, 1, 0]);
    let made = [(); 3].map(|()| match expire(&mut *table) {
        Input::Timeout { seat, moves } => (seat, moves.len()),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        (made, table.phase(), table.deadline()),
        ([(0, 2), (1, 3), (3, 3)], "playing", Some(61_000))
    );
    table.restart_clock(500_000);
    assert_eq!(table.deadline(), Some(530_000));
}

#[test]
fn three_strikes_in_a_row_forfeit_for_the_whole_team_and_the_record_says_so() {
    let (mut table, deal) = dealt("whist");
    let mut record = Record::default();
    record.push(deal);
    let mut is_late = [true, true, false, true, true, true].into_iter();
    while let Some(&seat) = table.to_act().first() {
        record.push(if seat == 1 && is_late.next().unwrap() {
            expire(&mut *table)
        } else {
            let input = first_move(&*table, seat);
            table.apply(&input, 0).unwrap();
            input
        });
    }
    assert_eq!((is_late.next(), table.phase(), table.deadline()), (None, "over", None));
    assert_eq!(table.result().unwrap().places, [0, 1, 0, 1]);
    assert_eq!(
        table.apply(&Input::Forfeit { seat: 0, forfeit: true }, 0).unwrap_err().code,
        Code::MatchOver
    );

    let saved = Record::parse("record", &record.to_json().to_string()).unwrap();
    let replayed =
        Recording::replay("record", &tables(&changed("whist", &[]))[0], saved, drop).unwrap();
    assert_eq!(replayed.table().result(), table.result());
}

#[test]
fn a_watcher_sees_no_card_but_the_one_turned_up() {
    let view = dealt("briscola").0.view(None);
    let names = view.to_string();
    let cards: usize = view["suits"]
        .as_array()
        .unwrap()
        .iter()
        .map(|suit| names.matches(&format!(" of {}", suit.as_str().unwrap())).count())
        .sum();
    assert_eq!((cards, &view["stock"]), (1, &json!(34)));
}
