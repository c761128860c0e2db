//! The bodies and messages of `/api`. Their doc comments become the OpenAPI document's.

use super::error::ApiError;
use super::kinds::{AnyEvent, AnyMove, AnyView, GameKind};
use ridotto_turns::{Outcome, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

/// How the server is.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Health {
    /// Ridotto's version.
    pub(super) version: &'static str,
    /// Whether the store is open, and did as it was last asked.
    pub(super) matches: bool,
    /// Its `--public-url`, for links that are to be shared.
    pub(super) public_url: Option<String>,
}

/// The shipped games.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Games {
    pub(super) games: Vec<GameInfo>,
}

/// A game, as a lobby offers it.
#[derive(Clone, Serialize, TS, JsonSchema)]
pub(super) struct GameInfo {
    /// What to give as `game`. For pasted rules, the name in them.
    pub(super) name: String,
    /// What people call it.
    pub(super) title: String,
    pub(super) about: String,
    pub(super) kind: GameKind,
    /// The first is the usual one.
    pub(super) seatings: Vec<Seating>,
}

/// One way to sit down to a game.
#[derive(Clone, Serialize, TS, JsonSchema)]
pub(super) struct Seating {
    pub(super) players: usize,
    /// What to give as the option `seating`, if it has a name.
    pub(super) name: Option<String>,
    /// The sides: each team, and each seat that plays alone.
    pub(super) teams: Vec<Vec<Seat>>,
}

/// A rule file to check.
#[derive(Deserialize, TS, JsonSchema)]
pub(super) struct RuleFile {
    /// Its text.
    pub(super) rules: String,
}

/// A match to create.
#[derive(Default, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct NewMatch {
    /// A shipped game's name.
    pub(super) game: Option<String>,
    /// A rule file's text, which takes the place of `game`.
    pub(super) rules: Option<String>,
    /// For each seat `human`, `random`, `greedy`, `search` or `search:N`. By default, people fill
    /// the game's usual seating.
    pub(super) seats: Option<Vec<String>>,
    /// The game's own options.
    #[ts(type = "Record<string, unknown>", optional)]
    pub(super) options: Option<Map<String, Value>>,
    /// The time for a turn: 30 by default, and 0 for no clock.
    pub(super) turn_seconds: Option<f64>,
    /// Whether it is in the public list, and can be joined with no invite. By default it is not.
    pub(super) listed: Option<bool>,
}

/// What it takes to join a match.
#[derive(Clone, Serialize, Deserialize, TS, JsonSchema)]
pub(super) struct Invitation {
    pub(super) id: String,
    pub(super) invite: String,
}

/// A page of the listed matches, newest first.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct MatchList {
    pub(super) matches: Vec<Listed>,
    /// What to give as `after` for the next page; null on the last.
    pub(super) next: Option<String>,
}

/// A listed match.
#[derive(Serialize, Deserialize, TS, JsonSchema)]
pub(super) struct Listed {
    pub(super) id: String,
    /// A shipped game's name, or the name in pasted rules.
    pub(super) game: String,
    pub(super) status: Status,
    pub(super) seats: Vec<SeatInfo>,
    /// 0 for no clock.
    pub(super) turn_seconds: f64,
}

/// How far a match has got.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Waiting,
    Playing,
    Over,
}

/// Who has a seat.
#[derive(Clone, Serialize, Deserialize, TS, JsonSchema)]
pub(super) struct SeatInfo {
    /// `human`, or a bot such as `search`.
    pub(super) kind: String,
    /// What the person calls themselves, as plain text. Null for a bot, and if none was given.
    pub(super) name: Option<String>,
    /// Always true of a bot.
    pub(super) joined: bool,
}

/// A request for a seat.
#[derive(Default, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub(super) struct Join {
    /// Up to 100 characters, on one line.
    pub(super) name: Option<String>,
    /// Needed unless the match is listed.
    pub(super) invite: Option<String>,
    /// A random token of your own, of 16 to 256 visible ASCII characters. Asking again with the
    /// same one gives the same seat.
    pub(super) token: Option<String>,
    /// The seat to take if it is free, so that a rematch keeps its teams.
    pub(super) seat: Option<Seat>,
}

/// A seat, and the token that plays it.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Joined {
    pub(super) seat: Seat,
    pub(super) token: String,
}

/// The first message on a socket.
#[derive(Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub(super) struct Hello {
    /// A seat's token. Leave it out to watch.
    pub(super) token: Option<String>,
}

/// A seat's own name for one of its moves: a whole number, or text of up to 128 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged, expecting = "`id` must be text or a whole number")]
pub(super) enum MoveId {
    Text(String),
    Number(i64),
}

/// A move to make.
#[derive(Clone, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub(super) struct MoveRequest {
    /// The same id and move again change nothing, and succeed.
    pub(super) id: MoveId,
    #[serde(rename = "move")]
    #[ts(type = "Move")]
    #[schemars(with = "AnyMove")]
    pub(super) action: Value,
    /// The `turn` of the snapshot that prompted it, so that it cannot land on a later one.
    pub(super) turn: Option<u64>,
}

/// A match as one seat, or a watcher, may see it.
#[derive(TS, JsonSchema)]
#[expect(dead_code, reason = "only its schema is used: the game writes its own parts")]
pub(super) struct Snapshot<'a> {
    #[ts(flatten)]
    #[schemars(flatten)]
    heading: Heading<'a>,
    /// The caller's own moves.
    #[ts(type = "Array<Move>")]
    legal: Vec<AnyMove>,
    #[ts(type = "View")]
    view: AnyView,
}

// The part of a snapshot that has the same form in every game.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Heading<'a> {
    /// Rises with every change.
    pub(super) version: u64,
    /// Changes only when the caller's own chance to move has passed.
    pub(super) turn: u64,
    /// `waiting` until every seat is taken, and then the game's own.
    pub(super) phase: &'static str,
    pub(super) to_act: Vec<Seat>,
    /// When the seats that are to act run out of time, in RFC 3339.
    pub(super) deadline: Option<String>,
    /// Null until the match is over.
    pub(super) result: Option<MatchResult>,
    /// What the change that led here told the caller. Empty if the snapshot was only asked for.
    #[ts(type = "Array<Event>")]
    #[schemars(with = "Vec<AnyEvent>")]
    pub(super) events: Vec<&'a Value>,
    /// The server's clock, in RFC 3339.
    pub(super) now: String,
    /// A shipped game's name, or the name in pasted rules.
    pub(super) game: &'a str,
    pub(super) kind: GameKind,
    pub(super) seats: &'a [SeatInfo],
    /// The caller's; null for a watcher.
    pub(super) seat: Option<Seat>,
    /// The id of the caller's latest stored move.
    pub(super) last_move_id: Option<&'a MoveId>,
    /// The match that follows this one, once a player has asked for it. Watchers get no invite.
    pub(super) rematch: Option<Rematch<'a>>,
}

/// Where a rematch is.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Rematch<'a> {
    pub(super) id: &'a str,
    pub(super) invite: Option<&'a str>,
}

/// How a match came out.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct MatchResult {
    /// The seats in first place.
    winners: Vec<Seat>,
    /// By seat, its side's score.
    scores: Vec<i64>,
    /// By seat, how many sides did better than its own.
    places: Vec<usize>,
    /// Whether several sides share first place.
    is_draw: bool,
    /// The seat that forfeited the match, if one did.
    forfeited: Option<Seat>,
}

impl From<Outcome> for MatchResult {
    fn from(Outcome { winners, scores, places, is_draw, forfeited }: Outcome) -> Self {
        Self { winners, scores, places, is_draw, forfeited }
    }
}

/// What the `search` bot would do.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Hint {
    /// The first of `moves`.
    #[serde(rename = "move")]
    #[ts(type = "Move")]
    #[schemars(with = "AnyMove")]
    pub(super) action: Value,
    /// The rest of the turn, in order: every card of a pass, or every ship of a fleet.
    #[ts(type = "Array<Move>")]
    #[schemars(with = "Vec<AnyMove>")]
    pub(super) moves: Vec<Value>,
}

/// Up to 100 steps of a match. The first of all is the table before any move or deal.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Steps {
    pub(super) steps: Vec<Step>,
    /// How many the match has so far.
    pub(super) total: usize,
}

/// A match after one deal, move, timeout or forfeit, as one seat or a watcher saw it.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Step {
    pub(super) phase: &'static str,
    pub(super) to_act: Vec<Seat>,
    #[ts(type = "View")]
    #[schemars(with = "AnyView")]
    pub(super) view: Value,
    #[ts(type = "Array<Event>")]
    #[schemars(with = "Vec<AnyEvent>")]
    pub(super) events: Vec<Value>,
}

/// The body of every refusal, and the message for one on a socket.
#[derive(Serialize, TS, JsonSchema)]
pub(super) struct Refused {
    pub(super) error: ApiError,
    /// On a socket, the id of the move that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(super) id: Option<MoveId>,
}
