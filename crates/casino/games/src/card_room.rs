//! A table at which customers play each other for a pot, and the house takes a rake.

use crate::game::owned;
use crate::keys::{Built, KindRules};
use crate::multiple::Multiple;
use crate::{Bet, Cents, Conventions, HouseGame, Manners, Odds, RuleFault, Table, Wager};
use ridotto_chance::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use std::fmt::Debug;
use std::sync::Arc;

/// The card game itself, which this crate knows only by its outcome.
pub trait CardGame: Send + Sync + Debug {
    /// How many it takes.
    fn players(&self) -> usize;

    /// Plays a deal, and gives a bit for each winner by their place in playing order. One is set.
    fn deal(&self, stream: &mut Stream) -> u32;
}

/// The rules of a card room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CardRoomRules")]
pub struct Rules {
    /// A shipped game's name, or the path of a rule file from this file's folder.
    #[schemars(title = "Card game", length(min = 1, max = 1000), extend("format" = "name-or-path"))]
    pub(crate) rules: String,
    /// The share of each pot that the house keeps.
    #[schemars(range(min = 0, max = 1))]
    #[serde(default = "usual_rake")]
    rake: f64,
}

fn usual_rake() -> f64 {
    0.05
}

impl KindRules for Rules {
    const NAME: &str = "card-room";
    const BETS: &[&str] = &["buy-in"];
    const CONVENTIONS: Conventions = Conventions {
        seats: 4,
        chip: Cents(100),
        base_seconds: 240.0,
        seconds_per_player: 15.0,
        size: [1.4, 1.4],
    };

    const MANNERS: Manners =
        Manners { is_played_flat: true, is_sought_only_if_offered: true, ..Manners::TABLE };

    fn build(self) -> Built {
        let cause = "a card room cannot be built without its card game";
        Err(vec![RuleFault::new(&["rules"], cause, "load its rule file")])
    }
}

impl Rules {
    /// The card room, given the game that its `rules` name.
    pub(crate) fn playing(&self, game: Arc<dyn CardGame>) -> Arc<dyn HouseGame> {
        let table = CardTable { game, paid_out: Multiple::decimal(1.0 - self.rake), first: 0 };
        Arc::new(CardRoom { bets: owned(Self::BETS), rake: self.rake, table })
    }
}

#[derive(Debug)]
struct CardRoom {
    bets: Vec<String>,
    rake: f64,
    table: CardTable,
}

impl HouseGame for CardRoom {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, _: Bet) -> Odds {
        let top_prize = self.table.game.players() as f64 * self.table.paid_out.value();
        Odds { edge: self.rake, top_prize, sd: None, hit_rate: None }
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        let players = self.table.game.players();
        let pot = wager.stake * players as i64;
        (pot - self.table.paid_out.of(pot)).0 as f64 / players as f64
    }

    fn quorum(&self) -> Option<usize> {
        Some(self.table.game.players())
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(self.table.clone())
    }
}

#[derive(Clone, Debug)]
struct CardTable {
    game: Arc<dyn CardGame>,
    /// The share of the pot that goes to the winners.
    paid_out: Multiple,
    /// The seat that is first in playing order. The deal moves on, so that no seat is favoured.
    first: usize,
}

impl Table for CardTable {
    /// The buy-in is the smallest stake. Seats with no wager are played by stand-ins who pay it too.
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        let Some(buy_in) = wagers.iter().map(|wager| wager.stake).min() else { return };
        let (players, winners) = (self.game.players(), self.game.deal(stream));
        let prize = self.paid_out.of(buy_in * players as i64).0;
        let count = i64::from(winners.count_ones());
        let mut odd_cents = prize % count;
        for (seat, wager) in wagers.iter_mut().enumerate() {
            let has_won = winners >> ((seat + players - self.first) % players) & 1 == 1;
            let back = if has_won { prize / count + std::mem::take(&mut odd_cents) } else { 0 };
            (wager.stake, wager.net) = (buy_in, Cents(back) - buy_in);
        }
        self.first = (self.first + 1) % players;
    }
}
