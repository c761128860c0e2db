//! The bodies and messages of `/api`. Their doc comments become the OpenAPI document's.

#[cfg(test)]
pub(crate) mod kinds;

use ridotto_game_catalog::games::Kind;
use ridotto_turns::{Outcome, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// How the server is.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Health {
    /// Ridotto's version.
    pub(crate) version: &'static str,
    /// Whether the store is open, and did as it was last asked.
    pub(crate) matches: bool,
    /// Its `--public-url`, for links that are to be shared.
    pub(crate) public_url: Option<String>,
}

/// The shipped games.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Games {
    pub(crate) games: Vec<GameInfo>,
}

/// A game, as a lobby offers it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct GameInfo {
    /// What to give as `game`. For pasted rules, the name in them.
    pub(crate) name: String,
    /// What people call it.
    pub(crate) title: String,
    pub(crate) about: String,
    pub(crate) kind: GameKind,
    /// The first is the usual one.
    pub(crate) seatings: Vec<Seating>,
}

/// Decides the form of a game's views, moves and events.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameKind {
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

/// One way to sit down to a game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Seating {
    pub(crate) players: usize,
    /// What to give as the option `seating`, if it has a name.
    pub(crate) name: Option<String>,
    /// The sides: each team, and each seat that plays alone.
    pub(crate) teams: Vec<Vec<Seat>>,
    /// Words to find it by, such as `teams` or `secret partner`.
    pub(crate) traits: Vec<&'static str>,
    /// A card game's rules in plain words.
    pub(crate) rules: Vec<ridotto_rules::Section>,
}

/// A match's rules in plain words. Battleship has none.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct RulesInWords {
    pub(crate) rules: Vec<ridotto_rules::Section>,
}

/// A rule file to check.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct RuleFile {
    /// Its text.
    pub(crate) rules: String,
}

/// A match to create.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, ts(optional_fields))]
pub(crate) struct NewMatch {
    /// A shipped game's name.
    pub(crate) game: Option<String>,
    /// A rule file's text, which takes the place of `game`.
    pub(crate) rules: Option<String>,
    /// For each seat `human`, `random`, `greedy`, `search` or `search:N`. By default, people fill
    /// the game's usual seating.
    pub(crate) seats: Option<Vec<String>>,
    /// The game's own options.
    #[cfg_attr(test, ts(type = "Record<string, unknown>", optional))]
    pub(crate) options: Option<Map<String, Value>>,
    /// The time for a turn: 30 by default, and 0 for no clock.
    pub(crate) turn_seconds: Option<f64>,
    /// Whether it is in the public list, and can be joined with no invite. By default it is not.
    pub(crate) listed: Option<bool>,
}

/// What it takes to join a match.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Invitation {
    pub(crate) id: String,
    pub(crate) invite: String,
}

/// A page of the listed matches, newest first.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct MatchList {
    pub(crate) matches: Vec<Listed>,
    /// What to give as `after` for the next page; null on the last.
    pub(crate) next: Option<String>,
}

/// A listed match.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Listed {
    pub(crate) id: String,
    /// A shipped game's name, or the name in pasted rules.
    pub(crate) game: String,
    pub(crate) status: Status,
    pub(crate) seats: Vec<SeatInfo>,
    /// 0 for no clock.
    pub(crate) turn_seconds: f64,
}

/// How far a match has got.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Waiting,
    Playing,
    Over,
}

/// Who has a seat.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct SeatInfo {
    /// `human`, or a bot such as `search`.
    pub(crate) kind: String,
    /// What the person calls themselves, as plain text. Null for a bot, and if none was given.
    pub(crate) name: Option<String>,
    /// Always true of a bot.
    pub(crate) joined: bool,
}

/// A request for a seat.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub(crate) struct Join {
    /// Up to 100 characters, on one line.
    pub(crate) name: Option<String>,
    /// Needed unless the match is listed.
    pub(crate) invite: Option<String>,
    /// A random token of your own, of 16 to 256 visible ASCII characters. Asking again with the
    /// same one gives the same seat.
    pub(crate) token: Option<String>,
    /// The seat to take if it is free, so that a rematch keeps its teams.
    pub(crate) seat: Option<Seat>,
}

/// A seat, and the token that plays it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Joined {
    pub(crate) seat: Seat,
    pub(crate) token: String,
}

/// The first message on a socket.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub(crate) struct Hello {
    /// A seat's token. Leave it out to watch.
    pub(crate) token: Option<String>,
}

/// A seat's own name for one of its moves: a whole number, or text of up to 128 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(untagged, expecting = "`id` must be text or a whole number")]
pub(crate) enum MoveId {
    Text(String),
    Number(i64),
}

/// A move to make.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub(crate) struct MoveRequest {
    /// The same id and move again change nothing, and succeed.
    pub(crate) id: MoveId,
    #[serde(rename = "move")]
    #[cfg_attr(test, ts(type = "Move"))]
    #[cfg_attr(test, schemars(with = "kinds::AnyMove"))]
    pub(crate) action: Value,
    /// The `turn` of the snapshot that prompted it, so that it cannot land on a later one.
    pub(crate) turn: Option<u64>,
}

// The part of a snapshot that has the same form in every game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Heading<'a> {
    /// Rises with every change.
    pub(crate) version: u64,
    /// Changes only when the caller's own chance to move has passed.
    pub(crate) turn: u64,
    /// `waiting` until every seat is taken, and then the game's own.
    pub(crate) phase: &'static str,
    pub(crate) to_act: Vec<Seat>,
    /// When the seats that are to act run out of time, in RFC 3339.
    pub(crate) deadline: Option<String>,
    /// Null until the match is over.
    pub(crate) result: Option<MatchResult>,
    /// What the change that led here told the caller. Empty if the snapshot was only asked for.
    #[cfg_attr(test, ts(type = "Array<Event>"))]
    #[cfg_attr(test, schemars(with = "Vec<kinds::AnyEvent>"))]
    pub(crate) events: Vec<&'a Value>,
    /// The server's clock, in RFC 3339.
    pub(crate) now: String,
    /// A shipped game's name, or the name in pasted rules.
    pub(crate) game: &'a str,
    pub(crate) kind: GameKind,
    pub(crate) seats: &'a [SeatInfo],
    /// The caller's; null for a watcher.
    pub(crate) seat: Option<Seat>,
    /// The id of the caller's latest stored move.
    pub(crate) last_move_id: Option<&'a MoveId>,
    /// The match that follows this one, once a player has asked for it. Watchers get no invite.
    pub(crate) rematch: Option<Rematch<'a>>,
}

/// Where a rematch is.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Rematch<'a> {
    pub(crate) id: &'a str,
    pub(crate) invite: Option<&'a str>,
}

/// How a match came out.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct MatchResult {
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
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Hint {
    /// The first of `moves`.
    #[serde(rename = "move")]
    #[cfg_attr(test, ts(type = "Move"))]
    #[cfg_attr(test, schemars(with = "kinds::AnyMove"))]
    pub(crate) action: Value,
    /// The rest of the turn, in order: every card of a pass, or every ship of a fleet.
    #[cfg_attr(test, ts(type = "Array<Move>"))]
    #[cfg_attr(test, schemars(with = "Vec<kinds::AnyMove>"))]
    pub(crate) moves: Vec<Value>,
}

/// Up to 100 steps of a match. The first of all is the table before any move or deal.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Steps {
    pub(crate) steps: Vec<Step>,
    /// How many the match has so far.
    pub(crate) total: usize,
}

/// A match after one deal, move, timeout or forfeit, as one seat or a watcher saw it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Step {
    pub(crate) phase: &'static str,
    pub(crate) to_act: Vec<Seat>,
    #[cfg_attr(test, ts(type = "View"))]
    #[cfg_attr(test, schemars(with = "kinds::AnyView"))]
    pub(crate) view: Value,
    #[cfg_attr(test, ts(type = "Array<Event>"))]
    #[cfg_attr(test, schemars(with = "Vec<kinds::AnyEvent>"))]
    pub(crate) events: Vec<Value>,
}
