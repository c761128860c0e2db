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
use crate::shoe::Shoe;
use crate::{Bet, Cents, Conventions, HouseGame, Manners, Odds, Table, Wager};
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
        let (bets, analysis) = (owned(Self::BETS), OnceLock::new());
        Ok(Arc::new(Blackjack { rules: self, natural_returns, bets, analysis }))
    }
}

#[derive(Debug)]
struct Blackjack {
    rules: Rules,
    natural_returns: Multiple,
    bets: Vec<String>,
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
        let edge = self.edge(&self.analysis().at_table(skill, 1)[MAX_SPARE]);
        Odds { edge, top_prize: self.natural_returns.value(), sd: None, hit_rate: None }
    }

    fn theo(&self, wager: &Wager, players: usize) -> f64 {
        let figures = &self.analysis().at_table(wager.bet, players)[spare_stakes(wager)];
        self.edge(figures) * wager.stake.0 as f64
            + figures.paid_naturals * self.natural_returns.breakage(wager.stake)
            + figures.surrenders * Multiple::HALF.breakage(wager.stake)
    }

    fn open_table(&self) -> Box<dyn Table> {
        let (house, shoe) = (self.analysis().house.clone(), Shoe::new(self.rules.decks));
        Box::new(BlackjackTable { house, shoe, seats: Seats::default() })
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
}

impl Table for BlackjackTable {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        self.shoe.start_round(self.house.cuts[wagers.len()]);
        self.house.play(
            wagers,
            &mut self.seats,
            #[inline(always)]
            || self.shoe.draw(stream),
        );
    }
}
