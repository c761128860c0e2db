//! Three Card Poker: ante and play against the dealer, and Pair Plus on one's own hand.

use crate::deck::{CARDS, Face, QUEEN, SETS, Trio, each_set, place_of, rate_trio};
use crate::game::owned;
use crate::keys::{Built, KindRules};
use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::{Bet, Cents, Conventions, HouseGame, MAX_SEATS, Manners, Odds, SideBet, Table, Wager};
use ridotto_chance::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::sync::{Arc, OnceLock};

type Rating = (Trio, [u8; 3]);

/// Queen high.
const DEALER_QUALIFIES: Rating = (Trio::HighCard, [QUEEN, 0, 0]);
/// Queen, six, four: the least hand that loses less by playing than by folding.
const WORTH_PLAYING: Rating = (Trio::HighCard, [QUEEN, 4, 2]);
const PAIR_PLUS: Bet = Bet(1);

/// The rules of a Three Card Poker table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ThreeCardPokerRules")]
pub struct Rules {
    /// What the ante also wins, to 1, for a straight flush, three of a kind and a straight.
    #[schemars(inner(range(min = 0, max = 1000)))]
    ante_bonus: [u32; 3],
    /// The share of players who also bet on Pair Plus.
    #[schemars(range(min = 0, max = 1), extend("x-unit" = "share"))]
    pair_plus: f64,
    /// What that wins, to 1, for a straight flush, three of a kind, a straight, a flush and a pair.
    #[schemars(inner(range(min = 0, max = 1000)))]
    pair_plus_pays: [u32; 5],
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
            ante_bonus: [5, 4, 1],
            pair_plus: 0.8,
            pair_plus_pays: [40, 30, 6, 3, 1],
            side_stake: 0.5,
            side_seconds: 2.0,
        }
    }
}

impl KindRules for Rules {
    const NAME: &str = "three-card-poker";
    const BETS: &[&str] = &["ante", "pair-plus"];
    const WAYS: &[&str] = &["ante"];
    const CONVENTIONS: Conventions = Conventions {
        seats: 6,
        chip: Cents(100),
        base_seconds: 45.0,
        seconds_per_player: 10.0,
        size: [2.2, 1.2],
    };

    const MANNERS: Manners = Manners { is_sought_only_if_offered: true, ..Manners::TABLE };

    fn build(self) -> Built {
        let (share, stake, seconds) = (self.pair_plus, self.side_stake, self.side_seconds);
        let side = [SideBet { bet: PAIR_PLUS, share, stake, seconds }];
        let (bets, figures) = (owned(Self::BETS), OnceLock::new());
        Ok(Arc::new(ThreeCardPoker { rules: self, bets, side, figures }))
    }
}

impl Rules {
    /// The gain in antes and in play bets. `against` is `None` if the dealer does not qualify.
    fn gains(&self, hand: Rating, against: Option<Ordering>) -> [i64; 2] {
        let bonus = i64::from(prize(&self.ante_bonus, hand.0).unwrap_or(0));
        match against {
            _ if hand < WORTH_PLAYING => [-1, 0],
            None => [bonus + 1, 0],
            Some(order) => [bonus + order as i64, order as i64],
        }
    }

    fn pair_plus_back(&self, hand: Trio) -> Multiple {
        prize(&self.pair_plus_pays, hand).map_or(Multiple::NOTHING, |it| Multiple::whole(it + 1))
    }
}

/// A pay table runs from the best hand down.
fn prize(pays: &[u32], hand: Trio) -> Option<u32> {
    pays.get(Trio::StraightFlush as usize - hand as usize).copied()
}

/// Some hands, counted by each card and each two cards that they hold.
#[derive(Clone)]
struct Tally([Vec<i64>; 4]);

impl Tally {
    /// The size and the place of each subset of a hand.
    fn parts(hand: [Face; 3]) -> impl Iterator<Item = (usize, usize)> {
        (0..8u8).map(move |part| {
            let cards = (0..3).filter(|card| part >> card & 1 == 1).map(|card| hand[card]);
            (part.count_ones() as usize, place_of(cards))
        })
    }

    fn add(&mut self, hand: [Face; 3]) {
        Self::parts(hand).for_each(|(size, place)| self.0[size][place] += 1);
    }

    /// How many share no card with a hand, by inclusion and exclusion.
    fn apart_from(&self, hand: [Face; 3]) -> i64 {
        Self::parts(hand).map(|(size, place)| [1, -1][size % 2] * self.0[size][place]).sum()
    }
}

#[derive(Debug)]
struct Figures {
    ante: Odds,
    /// The player's mean gain for each unit of the ante, and of the play bet.
    gains: [f64; 2],
    pair_plus: Payouts,
}

impl Figures {
    /// Over every hand against every hand of the dealer's.
    fn new(rules: &Rules) -> Self {
        let mut hands = Vec::new();
        each_set(3, &mut |it| hands.push([it[0], it[1], it[2]]));
        let mut hands: Vec<_> = hands.into_iter().map(|hand| (rate_trio(hand), hand)).collect();
        hands.sort_unstable();
        let mut so_far = Tally(std::array::from_fn(|size| vec![0; SETS[size][usize::from(CARDS)]]));
        let mut unqualified = so_far.clone();
        hands.iter().filter(|it| it.0 < DEALER_QUALIFIES).for_each(|it| unqualified.add(it.1));
        let (dealers, mut outcomes) = (SETS[3][usize::from(CARDS) - 3] as i64, Vec::new());
        for equals in hands.chunk_by(|a, b| a.0 == b.0) {
            let lower: Vec<_> = equals.iter().map(|it| so_far.apart_from(it.1)).collect();
            equals.iter().for_each(|it| so_far.add(it.1));
            for (&(rating, hand), lower) in equals.iter().zip(lower) {
                let (idle, no_higher) = (unqualified.apart_from(hand), so_far.apart_from(hand));
                // A hand that folds gains the same in all four, so only their sum matters.
                let counts = [idle, lower - idle, no_higher - lower, dealers - no_higher];
                let results = [None, Some(Greater), Some(Equal), Some(Less)];
                outcomes.extend(results.map(|it| rules.gains(rating, it)).into_iter().zip(counts));
            }
        }
        let mean = |figure: &dyn Fn([i64; 2]) -> i64| {
            let sum: i64 = outcomes.iter().map(|&(gains, count)| figure(gains) * count).sum();
            sum as f64 / (hands.len() as i64 * dealers) as f64
        };
        let gain = mean(&|[ante, play]| ante + play);
        let best = outcomes.iter().map(|&([ante, play], _)| ante + play).max().unwrap_or(0);
        let ante = Odds {
            edge: -gain,
            top_prize: 1.0 + best as f64,
            sd: Some((mean(&|[ante, play]| (ante + play).pow(2)) - gain * gain).sqrt()),
            hit_rate: Some(mean(&|[ante, play]| (ante + play > 0).into())),
        };
        let returns: Vec<_> = hands.iter().map(|it| (rules.pair_plus_back(it.0.0), 1.0)).collect();
        let pair_plus = Payouts::new(&returns, Multiple::STAKE);
        Self { ante, gains: [mean(&|it| it[0]), mean(&|it| it[1])], pair_plus }
    }
}

#[derive(Debug)]
struct ThreeCardPoker {
    rules: Rules,
    bets: Vec<String>,
    side: [SideBet; 1],
    figures: OnceLock<Figures>,
}

impl ThreeCardPoker {
    fn figures(&self) -> &Figures {
        self.figures.get_or_init(|| Figures::new(&self.rules))
    }
}

/// One who is short of a whole play bet plays for what they have.
fn play_bet(wager: &Wager) -> Cents {
    wager.stake.min(wager.spare)
}

impl HouseGame for ThreeCardPoker {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, bet: Bet) -> Odds {
        if bet == PAIR_PLUS { self.figures().pair_plus.odds } else { self.figures().ante }
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        let Figures { gains: [ante, play], pair_plus, .. } = self.figures();
        match wager.bet {
            PAIR_PLUS => pair_plus.theo(wager.stake),
            _ => -ante * wager.stake.0 as f64 - play * play_bet(wager).0 as f64,
        }
    }

    fn side_bets(&self) -> &[SideBet] {
        &self.side
    }

    fn open_table(&self) -> Box<dyn Table> {
        let deck = std::array::from_fn(|card| Face(card as u8));
        Box::new(Deal { rules: self.rules, deck, hands: [Trio::HighCard; MAX_SEATS] })
    }
}

#[derive(Debug)]
struct Deal {
    rules: Rules,
    deck: [Face; CARDS as usize],
    hands: [Trio; MAX_SEATS],
}

impl Deal {
    /// Shuffles the three cards from `first` out of those that follow.
    fn deal(&mut self, first: usize, stream: &mut Stream) -> Rating {
        rate_trio(std::array::from_fn(|card| {
            let place = first + card;
            self.deck.swap(place, place + stream.below(u32::from(CARDS) - place as u32) as usize);
            self.deck[place]
        }))
    }
}

impl Table for Deal {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        /// What is left after the dealer's. Further seats are dealt those cards again.
        const HANDS_IN_A_DECK: usize = 16;
        let dealer = self.deal(0, stream);
        for (seat, wager) in wagers.iter_mut().enumerate() {
            let hand = self.deal(3 + 3 * (seat % HANDS_IN_A_DECK), stream);
            let against = (dealer >= DEALER_QUALIFIES).then(|| hand.cmp(&dealer));
            let [ante, play] = self.rules.gains(hand, against);
            (wager.net, self.hands[seat]) = (wager.stake * ante + play_bet(wager) * play, hand.0);
        }
    }

    fn decide(&self, hand: usize, wager: &mut Wager, _: &Stream) {
        wager.net = self.rules.pair_plus_back(self.hands[hand]).of(wager.stake) - wager.stake;
    }
}
