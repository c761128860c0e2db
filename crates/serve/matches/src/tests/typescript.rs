//! The play pages' types, made from ours.

use crate::error::{ApiError, Code, Fault, Refused};
use crate::wire::kinds::{CommonEvent, Snapshot};
use crate::wire::*;
use ridotto_typescript::{declarations, require_current};

fn namespace(name: &str, declarations: &str) -> String {
    format!("export namespace {name} {{\n{declarations}}}\n")
}

#[test]
fn the_play_pages_types_match_ours() {
    let api = declarations![
        Health,
        Games,
        GameInfo,
        GameKind,
        Seating,
        RuleFile,
        RulesInWords,
        ridotto_rules::Section,
        NewMatch,
        Invitation,
        MatchList,
        Listed,
        Status,
        SeatInfo,
        Join,
        Joined,
        Hello,
        MoveId,
        MoveRequest,
        Snapshot,
        Rematch,
        MatchResult,
        CommonEvent,
        Hint,
        Steps,
        Step,
        Refused,
        ApiError,
        Code,
        Fault,
    ];
    let cards = {
        use ridotto_tricks::*;
        declarations![
            View, Move, Event, Play, Trick, Meld, Passing, Bid, Said, Contract, OpenHand, Tally,
            Reckoning, SheetLine
        ]
    };
    let battleship = {
        use ridotto_battleship::*;
        declarations![View, Move, Event, Placing, Ship, PlacedShip, Shot, Board]
    };
    let parts = [
        "/* eslint-disable @typescript-eslint/no-namespace */",
        "export type View = Cards.View | Battleship.View;",
        "export type Move = Cards.Move | Battleship.Move;",
        "export type Event = CommonEvent | Cards.Event | Battleship.Event;\n",
        &api,
        &namespace("Cards", &cards),
        &namespace("Battleship", &battleship),
    ];
    require_current("play/wire.ts", &parts.join("\n"));
}
