//! Moves, views and events, as they are spelled in JSON. A card is a name such as `Q of spades`.

use ridotto_turns::Seat;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A view is made for every seat at every move, so it borrows its words from the rules.
type Text<'a> = Cow<'a, str>;

/// A move in a card game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "describe", schemars(rename = "CardMove"))]
pub enum Move {
    /// Plays a card to the trick.
    Play(String),
    /// Sets one card aside to be passed.
    Pass(String),
    /// Names a suit as trumps.
    Trump(String),
}

/// A card and the seat that played or drew it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Play<'a> {
    /// Who.
    pub seat: Seat,
    /// Which card.
    pub card: Text<'a>,
}

/// A finished trick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Trick<'a> {
    /// Its cards, the lead first.
    pub plays: Vec<Play<'a>>,
    /// Who took it.
    pub winner: Seat,
    /// What its cards and the trick itself are worth, before any division.
    pub points: i64,
    /// Those of the cards drawn after it that the viewer saw.
    pub draws: Vec<Play<'a>>,
}

/// A meld, which is announced with its cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Meld<'a> {
    /// Who holds it.
    pub seat: Seat,
    /// Its cards.
    pub cards: Vec<Text<'a>>,
    /// What it is worth, before any division.
    pub points: i64,
}

/// The passing of cards in one deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Passing<'a> {
    /// How many each seat passes.
    pub cards: u32,
    /// How many seats onward they go.
    pub to: usize,
    /// Whether everyone has chosen, and the cards have changed hands.
    pub is_done: bool,
    /// What the viewer has chosen.
    pub given: Vec<Text<'a>>,
    /// What the viewer has received.
    pub received: Vec<Text<'a>>,
}

/// All that one seat, or a watcher, knows. Lists by seat give each seat its side's figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(feature = "describe", schemars(rename = "CardView"))]
pub struct View<'a> {
    /// The game's name.
    pub name: Text<'a>,
    /// A line or two about it.
    pub about: Text<'a>,
    /// The suits.
    pub suits: Vec<Text<'a>>,
    /// The ranks, weakest first.
    pub ranks: Vec<Text<'a>>,
    /// The sides: each team, and each seat that plays alone.
    pub teams: Vec<Vec<Seat>>,
    /// The win rule, unless it is written in Rust.
    pub wins: Option<Text<'a>>,
    /// The score that ends the match, if one does.
    pub target: Option<i64>,
    /// The most deals that the match can have.
    pub max_deals: u32,
    /// What a deal's points are divided by.
    pub divide_by: i64,
    /// The viewer; null for a watcher.
    pub seat: Option<Seat>,
    /// The number of the deal on the table, from 1; 0 before the first.
    pub deal: u32,
    /// Who dealt it.
    pub dealer: Seat,
    /// Who leads to its first trick, once that is known.
    pub first: Option<Seat>,
    /// The viewer's cards, suit by suit and weakest first.
    pub hand: Vec<Text<'a>>,
    /// By seat, how many cards it holds.
    pub hand_sizes: Vec<u32>,
    /// The passing, if this deal has any.
    pub pass: Option<Passing<'a>>,
    /// The trump suit, if there is one yet.
    pub trump: Option<Text<'a>>,
    /// The card that was shown to set trumps.
    pub shown: Option<Text<'a>>,
    /// How many cards are in no hand yet, a turned-up one included.
    pub stock: usize,
    /// The melds announced in this deal.
    pub melds: Vec<Meld<'a>>,
    /// The open trick, the lead first.
    pub trick: Vec<Play<'a>>,
    /// This deal's finished tricks.
    pub tricks: Vec<Trick<'a>>,
    /// The latest finished trick, which may be from the deal before.
    pub last_trick: Option<Trick<'a>>,
    /// By seat, the points taken in this deal, before any division.
    pub deal_points: Vec<i64>,
    /// For each finished deal, the scores by seat.
    pub deal_scores: Vec<Vec<i64>>,
    /// By seat, the total score of the finished deals.
    pub scores: Vec<i64>,
    /// By seat, the tricks taken in the finished deals.
    pub total_tricks: Vec<i64>,
}

/// Something that happened in a card game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields mean what they do in a view")]
#[cfg_attr(feature = "describe", schemars(rename = "CardEvent"))]
pub enum Event {
    /// A deal begins.
    Deal { deal: u32, dealer: Seat },
    /// To one seat: the cards that it was dealt.
    Hand { seat: Seat, cards: Vec<String> },
    /// To one seat: it set a card aside.
    Pass { seat: Seat, card: String },
    /// To one seat: the cards that were passed to it.
    Receive { seat: Seat, cards: Vec<String> },
    /// Trumps are known, from a card that was shown or a seat's choice or the rules alone.
    Trump { suit: String, shown: Option<String>, seat: Option<Seat> },
    /// A meld is announced.
    Meld(Meld<'static>),
    /// A card is played.
    Play(Play<'static>),
    /// A trick is taken.
    Trick { winner: Seat, points: i64 },
    /// To one seat, unless the card is shown: it drew a card.
    Draw(Play<'static>),
    /// A deal is scored. `sweep` lists the seats of a side that swept it.
    Score { deal: u32, deal_scores: Vec<i64>, scores: Vec<i64>, sweep: Vec<Seat> },
}
