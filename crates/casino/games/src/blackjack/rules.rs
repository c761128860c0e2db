//! The house rules of a blackjack table.

use super::hand::Hand;
use crate::RuleFault;
use crate::multiple::Multiple;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most hands that one seat can split to.
pub(super) const MAX_HANDS: usize = 4;

/// The most further stakes that one seat can use: every hand split off, and every hand doubled.
pub(super) const MAX_SPARE: usize = 2 * MAX_HANDS - 1;

/// The rules of a blackjack table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "BlackjackRules")]
pub struct Rules {
    /// How many decks are in the shoe.
    #[schemars(range(min = 1, max = 8), extend("x-unit" = "decks"))]
    pub(super) decks: u32,
    /// Whether the dealer takes another card on a soft 17.
    pub(super) dealer_hits_soft_17: bool,
    /// What a natural wins, written as odds such as "3:2" or "6:5".
    pub(super) blackjack_pays: String,
    /// Which two-card hands may be doubled: any, or only hard totals of 9 to 11 or 10 to 11.
    pub(super) double_on: DoubleOn,
    /// Whether a hand may be doubled after a split.
    pub(super) double_after_split: bool,
    /// The most hands that one player may split to, so that 1 forbids splitting.
    #[schemars(range(min = 1, max = MAX_HANDS), extend("x-unit" = "hands"))]
    pub(super) split_to: u8,
    /// Whether a split ace that draws another ace may be split again.
    pub(super) resplit_aces: bool,
    /// Whether split aces may be hit (though never doubled), instead of getting one card each.
    pub(super) hit_split_aces: bool,
    /// Whether a player may give up the first two cards for half the stake (late surrender).
    pub(super) surrender: bool,
    /// Whether they may do so before the dealer looks for a natural, whatever `surrender` says.
    pub(super) early_surrender: bool,
    /// Whether the dealer checks for a natural before play; if not, it takes doubles and splits too.
    pub(super) hole_card: bool,
    /// The share of the shoe that is dealt before the cut card, or 0 to shuffle after every round.
    #[schemars(range(min = 0, max = 0.95), extend("x-unit" = "share"))]
    pub(super) penetration: f64,
    /// The share of players who also bet that their first two cards are a pair.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    pub(super) perfect_pairs: f64,
    /// What that wins, to 1, for a pair of one suit, of one colour, and of two colours.
    #[schemars(inner(range(min = 1, max = 1000)))]
    pub(super) perfect_pairs_pays: [u32; 3],
    /// The share of players who also bet on 21+3: that their two cards and the dealer's make a flush, a straight or three of a kind.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    pub(super) twenty_one_plus_three: f64,
    /// What that wins.
    #[schemars(range(min = 1, max = 1000), extend("x-unit" = "to 1"))]
    pub(super) twenty_one_plus_three_pays: u32,
    /// A side bet's stake, as a share of the opening one. It is a chip at least.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    pub(super) side_stake: f64,
    /// What each side bet adds to a round.
    #[schemars(range(min = 0, max = 600), extend("x-unit" = "s"))]
    pub(super) side_seconds: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            decks: 6,
            dealer_hits_soft_17: false,
            blackjack_pays: "3:2".into(),
            double_on: DoubleOn::Any,
            double_after_split: true,
            split_to: 4,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: false,
            early_surrender: false,
            hole_card: true,
            penetration: 0.75,
            perfect_pairs: 0.0,
            perfect_pairs_pays: [25, 12, 6],
            twenty_one_plus_three: 0.0,
            twenty_one_plus_three_pays: 9,
            side_stake: 0.2,
            side_seconds: 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(super) enum DoubleOn {
    #[serde(rename = "any")]
    Any,
    #[serde(rename = "9-11")]
    NineToEleven,
    #[serde(rename = "10-11")]
    TenOrEleven,
}

impl Rules {
    #[inline]
    pub(super) fn dealer_hits(&self, hand: Hand) -> bool {
        hand.total() < 17 + u8::from(self.dealer_hits_soft_17 && hand.is_soft())
    }

    #[inline]
    pub(super) fn may_double(&self, hand: Hand) -> bool {
        match self.double_on {
            DoubleOn::Any => true,
            DoubleOn::NineToEleven => (9..=11).contains(&hand.total()),
            DoubleOn::TenOrEleven => (10..=11).contains(&hand.total()),
        }
    }

    /// The shoe is shuffled between rounds once this many cards have been dealt.
    ///
    /// Whatever the cut card says, a dealer starts no round that looks like emptying the shoe.
    #[inline]
    pub(super) fn cut(&self, players: usize) -> usize {
        let cards = 52 * self.decks as usize;
        let cut_card = (cards as f64 * self.penetration + 0.5) as usize;
        cut_card.min(cards.saturating_sub(7 + 3 * players))
    }

    /// What comes back for a natural, the stake included.
    pub(super) fn natural_returns(&self) -> Result<Multiple, RuleFault> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=1000).contains(side));
        let sides = self.blackjack_pays.split_once(':');
        let fault = |cause| {
            let remedy =
                "write two whole numbers for odds from 1:1 to 3:1, such as \"3:2\" or \"6:5\"";
            RuleFault::new(
                &["blackjack_pays"],
                format!("`{}` {cause}", self.blackjack_pays),
                remedy,
            )
        };
        match sides.and_then(|(win, stake)| side(win).zip(side(stake))) {
            Some((win, stake)) if (stake..=3 * stake).contains(&win) => {
                Ok(Multiple::ratio(win + stake, stake))
            }
            Some(_) => Err(fault("is out of range")),
            None => Err(fault("cannot be read as odds")),
        }
    }
}
