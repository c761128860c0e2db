//! A game's charts, and what a round is worth by each of them.

use super::analyst::{Analyst, BySpare};
use super::chart::{Chart, Column};
use super::cut_card::Response;
use super::dealer::Dealer;
use super::round::House;
use super::stock::Stock;
use super::{Rules, basic};
use crate::keys::KindRules;
use crate::multiple::Multiple;
use crate::shoe::{ACE, TEN};
use crate::{Bet, MAX_SEATS};
use std::sync::{Arc, OnceLock};

const SKILLS: usize = Rules::BETS.len();

#[derive(Debug)]
pub(super) struct Analysis {
    pub(super) house: Arc<House>,
    /// By skill, for the first round after a shuffle.
    off_the_top: [BySpare; SKILLS],
    responses: [OnceLock<Response>; SKILLS],
    /// By skill and then by players less one, for the average round of a shoe.
    at_table: Vec<[OnceLock<BySpare>; MAX_SEATS]>,
}

impl Analysis {
    pub(super) fn new(rules: &Rules, natural_returns: Multiple) -> Self {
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
        let house = Arc::new(House::new(rules, natural_returns, charts));
        Self {
            house,
            off_the_top,
            responses: Default::default(),
            at_table: vec![Default::default(); SKILLS],
        }
    }

    #[inline]
    pub(super) fn at_table(&self, skill: Bet, players: usize) -> &BySpare {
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
