//! Blackjack: real play from a shoe, and an analysis of the same rules that gives its edge.

mod analyst;
mod basic;
mod chart;
mod cut_card;
mod dealer;
mod hand;
mod round;
mod rules;
mod stock;
#[cfg(test)]
mod tests;

use crate::game::owned;
use crate::kind::{Built, KindRules};
use crate::money::Multiple;
use crate::shoe::{ACE, Shoe, TEN};
use crate::{Bet, Cents, Conventions, HouseGame, MAX_SEATS, Odds, Table, Wager};
use analyst::{Analyst, BySpare, Figures};
use chart::{Chart, Column};
use cut_card::Response;
use dealer::Dealer;
use ridotto_chance::Stream;
use round::{House, Seats, spare_stakes};
use rules::MAX_SPARE;
pub(crate) use rules::Rules;
use std::sync::{Arc, OnceLock};
use stock::Stock;

const SKILLS: usize = Rules::BETS.len();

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

#[derive(Debug)]
struct Analysis {
    house: Arc<House>,
    /// By skill, for the first round after a shuffle.
    off_the_top: [BySpare; SKILLS],
    responses: [OnceLock<Response>; SKILLS],
    /// By skill and then by players less one, for the average round of a shoe.
    at_table: Vec<[OnceLock<BySpare>; MAX_SEATS]>,
}

impl Analysis {
    fn new(rules: &Rules, natural_returns: Multiple) -> Self {
        let mut charts = vec![Chart::new(); SKILLS];
        let mut off_the_top = [BySpare::default(); SKILLS];
        for upcard in ACE..=TEN {
            // The charts share the dealer, whose results are most of the work.
            let mut dealer = Dealer::new(rules, Stock::of_decks(rules.decks), upcard);
            let basic = basic::derive(rules, &mut dealer);
            let (average, never_bust) = (basic.average(upcard), basic.never_bust());
            let columns = [basic, average, never_bust, Column::mimic_dealer(rules)];
            for (skill, column) in columns.into_iter().enumerate() {
                Analyst::new(rules, &column, &mut dealer).figures(&mut off_the_top[skill]);
                charts[skill].push(column);
            }
        }
        let house = Arc::new(House { rules: rules.clone(), natural_returns, charts });
        Self {
            house,
            off_the_top,
            responses: Default::default(),
            at_table: vec![Default::default(); SKILLS],
        }
    }

    #[inline]
    fn at_table(&self, skill: Bet, players: usize) -> &BySpare {
        let players = players.clamp(1, MAX_SEATS);
        self.at_table[skill.index()][players - 1].get_or_init(|| self.with_cut_card(skill, players))
    }

    #[cold]
    fn with_cut_card(&self, skill: Bet, players: usize) -> BySpare {
        let first = &self.off_the_top[skill.index()];
        if self.house.rules.cut(players) <= 2 * (players + 1) {
            return *first; // The deal alone reaches the cut card, so every round is a first.
        }
        let response =
            self.responses[skill.index()].get_or_init(|| Response::new(&self.house, skill));
        response.apply(first, &self.house, skill, players)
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
        self.shoe.start_round(self.house.rules.cut(wagers.len()));
        self.house.play(wagers, &mut self.seats, &mut || self.shoe.draw(stream));
    }
}
