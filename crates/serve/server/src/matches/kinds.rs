//! The kinds of game, and the types that describe each one's JSON. Nothing else here names a game.

use super::wire::{GameInfo, MatchResult, Seating};
use ridotto_battleship::{self as battleship, Battleship};
use ridotto_catalog::games::{self, CARD_GAMES, Kind};
use ridotto_syntax::Report;
use ridotto_tricks as cards;
use ridotto_turns::Seat;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// Decides the form of a game's views, moves and events.
#[derive(Clone, Copy, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameKind {
    Cards,
    Battleship,
}

impl From<Kind> for GameKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Cards => Self::Cards,
            Kind::Battleship => Self::Battleship,
        }
    }
}

pub(super) fn shipped() -> Vec<GameInfo> {
    let describe = |&(name, text): &(&str, &str)| {
        Some(GameInfo { name: name.to_owned(), ..describe_rules(text).ok()? })
    };
    let battleship = GameInfo {
        name: Battleship::NAME.to_owned(),
        title: "Battleship".to_owned(),
        about: "Hide your fleet, then take turns to shoot. The first to sink the other's wins."
            .to_owned(),
        kind: GameKind::Battleship,
        seatings: vec![Seating { players: 2, name: None, teams: vec![vec![0], vec![1]] }],
    };
    [battleship].into_iter().chain(CARD_GAMES.iter().filter_map(describe)).collect()
}

pub(super) fn describe_rules(text: &str) -> Result<GameInfo, Report> {
    let rules = games::parse("the rules", text)?.check()?;
    let seating = |table: cards::Table| Seating {
        players: table.players(),
        name: table.seating_name().map(str::to_owned),
        teams: table.teams().to_vec(),
    };
    Ok(GameInfo {
        name: rules.name.clone(),
        title: rules.name.clone(),
        about: rules.about.clone(),
        kind: GameKind::Cards,
        seatings: rules.tables().map(seating).collect(),
    })
}

/// What one seat, or a watcher, knows.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "View")]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum AnyView {
    Cards(Box<cards::View<'static>>),
    Battleship(battleship::View),
}

/// A move.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "Move")]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum AnyMove {
    Cards(cards::Move),
    Battleship(battleship::Move),
}

/// Something that happened.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "Event")]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum AnyEvent {
    Common(CommonEvent),
    Cards(cards::Event),
    Battleship(battleship::Event),
}

/// Something that can happen in any game.
#[derive(Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum CommonEvent {
    /// A seat's time ran out. Three strikes in a row forfeit the match.
    Timeout { seat: Seat, strikes: u8 },
    /// A seat has forfeited, and its side comes last.
    Forfeit { seat: Seat },
    /// The match has ended.
    Over { result: MatchResult },
}
