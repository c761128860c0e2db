//! Blackjack: real play from a shoe, and an analysis of the same rules that gives its edge.

mod analysis;
mod analyst;
mod basic;
mod chart;
mod cut_card;
mod dealer;
mod hand;
mod playbook;
mod round;
mod rules;
mod stock;
#[cfg(test)]
mod tests;

use crate::game::owned;
use crate::keys::{Built, KindRules};
use crate::multiple::Multiple;
use crate::shoe::{ACE, Card, Shoe};
use crate::side_bets::{Proposition, SideBets};
use crate::{Bet, Cents, Conventions, HouseGame, Manners, Odds, SideBet, Table, Wager};
use analysis::Analysis;
use analyst::Figures;
use ridotto_chance::Stream;
use round::{House, Seats};
use rules::MAX_SPARE;
pub(crate) use rules::Rules;
use std::sync::{Arc, OnceLock};

impl KindRules for Rules {
    const NAME: &str = "blackjack";
    const BETS: &[&str] = &["basic", "average", "never-bust", "mimic-dealer"];
    const CONVENTIONS: Conventions = Conventions {
        seats: 7,
        chip: Cents(100),
        base_seconds: 8.6,
        seconds_per_player: 8.6,
        size: [2.2, 1.2],
    };

    const MANNERS: Manners = Manners { bet_is_skill: true, ..Manners::TABLE };

    fn build(self) -> Built {
        let natural_returns = self.natural_returns().map_err(|fault| vec![fault])?;
        let (mut bets, analysis) = (owned(Self::BETS), OnceLock::new());
        let all = [
            ("perfect-pairs", self.perfect_pairs, Proposition::Pair(self.perfect_pairs_pays)),
            (
                "21+3",
                self.twenty_one_plus_three,
                Proposition::PokerHand(self.twenty_one_plus_three_pays),
            ),
        ];
        let sides =
            SideBets::new(&all, [self.side_stake, self.side_seconds], self.decks, &mut bets);
        Ok(Arc::new(Blackjack { rules: self, natural_returns, bets, sides, analysis }))
    }
}

#[derive(Debug)]
struct Blackjack {
    rules: Rules,
    natural_returns: Multiple,
    bets: Vec<String>,
    sides: SideBets,
    /// Made on first use, so that checking a file is instant.
    analysis: OnceLock<Analysis>,
}

impl Blackjack {
    fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| Analysis::new(&self.rules, self.natural_returns))
    }

    fn edge(&self, figures: &Figures) -> f64 {
        -figures.gain - figures.paid_naturals * (self.natural_returns.value() - 1.0)
    }
}

impl HouseGame for Blackjack {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, skill: Bet) -> Odds {
        if let Some(side) = self.sides.payouts(skill) {
            return side.odds;
        }
        let edge = self.edge(&self.analysis().at_table(skill, 1)[MAX_SPARE]);
        Odds { edge, top_prize: self.natural_returns.value(), sd: None, hit_rate: None }
    }

    fn theo(&self, wager: &Wager, players: usize) -> f64 {
        if let Some(side) = self.sides.payouts(wager.bet) {
            return side.theo(wager.stake);
        }
        let figures = &self.analysis().at_table(wager.bet, players)[spare_stakes(wager)];
        self.edge(figures) * wager.stake.0 as f64
            + figures.paid_naturals * self.natural_returns.breakage(wager.stake)
            + figures.surrenders * Multiple::HALF.breakage(wager.stake)
    }

    fn side_bets(&self) -> &[SideBet] {
        &self.sides.offered
    }

    fn open_table(&self) -> Box<dyn Table> {
        let (house, shoe) = (self.analysis().house.clone(), Shoe::new(self.rules.decks));
        let sides = self.sides.clone();
        Box::new(BlackjackTable { house, shoe, seats: Seats::default(), upcard: ACE, sides })
    }
}

/// How many further stakes a wager can put up, as far as a round can use them.
#[inline]
fn spare_stakes(wager: &Wager) -> usize {
    if wager.spare >= wager.stake * MAX_SPARE as i64 {
        MAX_SPARE
    } else {
        (wager.spare.0.max(0) / wager.stake.0.max(1)) as usize
    }
}

#[derive(Debug)]
struct BlackjackTable {
    house: Arc<House>,
    shoe: Shoe,
    seats: Seats,
    upcard: Card,
    sides: SideBets,
}

impl Table for BlackjackTable {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        self.shoe.start_round(self.house.cuts[wagers.len()]);
        self.upcard = self.house.play(
            wagers,
            &mut self.seats,
            #[inline(always)]
            || self.shoe.draw(stream),
        );
    }

    fn decide(&self, hand: usize, wager: &mut Wager, stream: &Stream) {
        let [first, second] = self.seats[hand].cards;
        self.sides.decide(wager, hand, [self.upcard, first, second], stream);
    }
}
