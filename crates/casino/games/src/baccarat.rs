//! Punto banco: baccarat in which the rules make every choice.

use crate::game::owned;
use crate::keys::{Built, KindRules};
use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::shoe::{ACE, Card, Shoe, TEN, copies};
use crate::side_bets::{Proposition, SideBets};
use crate::{Bet, Cents, Conventions, HouseGame, Manners, Odds, SideBet, Table, Wager};
use ridotto_chance::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

/// The rules of a baccarat table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "BaccaratRules")]
pub struct Rules {
    /// How many decks are in the shoe.
    #[schemars(range(min = 1, max = 12), extend("x-unit" = "decks"))]
    decks: u32,
    /// The share of a banker bet's winnings that the house keeps.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    commission: f64,
    /// What a tie bet wins on top of its stake, so that 8 means 8 to 1.
    #[schemars(range(min = 1, max = 100), extend("x-unit" = "to 1"))]
    tie_pays: f64,
    /// The share of players who also bet that the player's first two cards are a pair.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    pair: f64,
    /// What that wins.
    #[schemars(range(min = 1, max = 1000), extend("x-unit" = "to 1"))]
    pair_pays: u32,
    /// A side bet's stake, as a share of the opening one. It is a chip at least.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    side_stake: f64,
    /// What each side bet adds to a round.
    #[schemars(range(min = 0, max = 600), extend("x-unit" = "s"))]
    side_seconds: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            decks: 8,
            commission: 0.05,
            tie_pays: 8.0,
            pair: 0.0,
            pair_pays: 11,
            side_stake: 0.2,
            side_seconds: 1.0,
        }
    }
}

impl KindRules for Rules {
    const NAME: &str = "baccarat";
    const BETS: &[&str] = &["banker", "player", "tie"];
    const CONVENTIONS: Conventions = Conventions {
        seats: 7,
        chip: Cents(100),
        base_seconds: 47.0,
        seconds_per_player: 1.0,
        size: [2.4, 1.2],
    };

    const MANNERS: Manners = Manners::ONE_OUTCOME;

    fn build(self) -> Built {
        let (lose, push) = (Multiple::NOTHING, Multiple::STAKE);
        let returns = [
            [Multiple::decimal(2.0 - self.commission), lose, push],
            [lose, Multiple::whole(2), push],
            [lose, lose, Multiple::decimal(1.0 + self.tie_pays)],
        ];
        let (mut bets, payouts) = (owned(Self::BETS), OnceLock::new());
        let pair = [("pair", self.pair, Proposition::Pair([self.pair_pays; 3]))];
        let sides =
            SideBets::new(&pair, [self.side_stake, self.side_seconds], self.decks, &mut bets);
        Ok(Arc::new(Baccarat { decks: self.decks, bets, returns, payouts, sides }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Winner {
    Banker,
    Player,
    Tie,
}

/// What comes back, by bet and then by [`Winner`].
type Returns = [[Multiple; 3]; 3];

/// Deals one coup. `None` means that `draw` ran out of cards first.
fn coup(mut draw: impl FnMut() -> Option<Card>) -> Option<Winner> {
    let cards = [draw()?, draw()?, draw()?, draw()?];
    let (mut player, mut banker) = ((cards[0] + cards[2]) % 10, (cards[1] + cards[3]) % 10);
    if player < 8 && banker < 8 {
        let third = if player <= 5 { Some(draw()? % 10) } else { None };
        player = (player + third.unwrap_or(0)) % 10;
        if banker_draws(banker, third) {
            banker = (banker + draw()?) % 10;
        }
    }
    Some(match banker.cmp(&player) {
        Ordering::Greater => Winner::Banker,
        Ordering::Less => Winner::Player,
        Ordering::Equal => Winner::Tie,
    })
}

fn banker_draws(total: u8, players_third: Option<u8>) -> bool {
    match (total, players_third) {
        (0..=5, None) | (0..=2, _) => true,
        (3, Some(third)) => third != 8,
        (4, Some(third)) => (2..=7).contains(&third),
        (5, Some(third)) => (4..=7).contains(&third),
        (6, Some(third)) => (6..=7).contains(&third),
        _ => false,
    }
}

/// Adds to `wins` the orders of a shoe's top six cards that begin with `dealt`, by winner.
fn count_wins(decks: u32, dealt: &mut Vec<Card>, orders: u64, wins: &mut [u64; 3]) {
    let mut cards = dealt.iter().copied();
    if let Some(winner) = coup(|| cards.next()) {
        let unseen = (dealt.len() as u64..6).map(|gone| u64::from(52 * decks) - gone);
        wins[winner as usize] += orders * unseen.product::<u64>();
        return;
    }
    // A hand's first two cards count the same in either order, so only one order is followed.
    let first = matches!(dealt.len(), 2 | 3).then(|| dealt[dealt.len() - 2]);
    for card in first.unwrap_or(ACE)..=TEN {
        let orders = orders * if first.is_some_and(|first| first != card) { 2 } else { 1 };
        let left = copies(card, decks) - dealt.iter().filter(|&&gone| gone == card).count() as u32;
        if left > 0 {
            dealt.push(card);
            count_wins(decks, dealt, orders * u64::from(left), wins);
            dealt.pop();
        }
    }
}

#[derive(Debug)]
struct Baccarat {
    decks: u32,
    bets: Vec<String>,
    returns: Returns,
    payouts: OnceLock<[Payouts; 3]>,
    sides: SideBets,
}

impl Baccarat {
    fn payouts(&self, bet: Bet) -> &Payouts {
        let enumerate = || {
            let mut wins = [0; 3];
            count_wins(self.decks, &mut Vec::new(), 1, &mut wins);
            self.returns.map(|returns| {
                let weighted = [0, 1, 2].map(|winner| (returns[winner], wins[winner] as f64));
                Payouts::new(&weighted, Multiple::STAKE)
            })
        };
        self.sides.payouts(bet).unwrap_or_else(|| &self.payouts.get_or_init(enumerate)[bet.index()])
    }
}

impl HouseGame for Baccarat {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, bet: Bet) -> Odds {
        self.payouts(bet).odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.payouts(wager.bet).theo(wager.stake)
    }

    fn side_bets(&self) -> &[SideBet] {
        &self.sides.offered
    }

    fn open_table(&self) -> Box<dyn Table> {
        let (returns, shoe) = (self.returns, Shoe::new(self.decks));
        Box::new(BaccaratTable {
            returns,
            shoe,
            coups_per_shoe: 52 * self.decks / 6,
            coups: 0,
            sides: self.sides.clone(),
        })
    }
}

#[derive(Debug)]
struct BaccaratTable {
    returns: Returns,
    shoe: Shoe,
    /// As many as always fit. Unlike a cut card, a fixed number gives every coup the first's odds.
    coups_per_shoe: u32,
    coups: u32,
    sides: SideBets,
}

impl Table for BaccaratTable {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        self.shoe.start_round(if self.coups == 0 { 0 } else { usize::MAX });
        self.coups = (self.coups + 1) % self.coups_per_shoe;
        let winner = coup(|| Some(self.shoe.draw(stream))).expect("a shoe always gives a card");
        for wager in wagers {
            let back = self.returns[wager.bet.index()][winner as usize];
            wager.net = back.of(wager.stake) - wager.stake;
        }
    }

    /// There is one player's hand, whoever bets on it.
    fn decide(&self, _: usize, wager: &mut Wager, stream: &Stream) {
        let cards = self.shoe.on_the_table();
        self.sides.decide(wager, 0, [cards[1], cards[0], cards[2]], stream);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_decks_give_the_wizard_of_odds_counts_to_the_last_digit() {
        let mut wins = [0; 3];
        count_wins(8, &mut Vec::new(), 1, &mut wins);
        assert_eq!(wins, [2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216]);
    }

    #[test]
    fn stacked_coups_take_exactly_the_cards_that_the_rules_call_for() {
        let coups: [(&[Card], Winner); 7] = [
            (&[4, 10, 4, 2], Winner::Player),      // A natural stops both hands.
            (&[3, 10, 4, 7], Winner::Tie),         // Both stand on 7.
            (&[3, 2, 3, 3, 2], Winner::Banker),    // The player stands, so 5 draws.
            (&[2, 1, 3, 2, 8], Winner::Tie),       // 3 stands against an 8.
            (&[2, 1, 3, 2, 9, 5], Winner::Banker), // 3 draws against a 9.
            (&[10, 3, 1, 3, 6, 4], Winner::Player), // 6 draws against a 6.
            (&[10, 2, 1, 2, 10], Winner::Banker),  // 4 stands against a ten.
        ];
        for (cards, winner) in coups {
            let mut stack = cards.iter().copied();
            assert_eq!(coup(|| stack.next()), Some(winner), "{cards:?}");
            assert_eq!(stack.next(), None, "{cards:?}");
        }
    }
}
