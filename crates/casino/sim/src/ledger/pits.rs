//! The play at each table game in each hour of the week, from which a spread is planned.

use super::Ledger;
use ridotto_compile::{CheckedScenario, GameId};
use serde::{Deserialize, Serialize};

const HOURS_A_WEEK: usize = 168;

/// One game's play in one hour.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct PitHour {
    /// In the scenario's currency.
    pub theo: f64,
    /// Hours spent in seats, which is the mean number of players.
    pub players: f64,
}

/// By the game, and then by the hour from the start, going round each week. Machines have no hours.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pits(Vec<Vec<PitHour>>);

impl Pits {
    pub(super) fn new(scenario: &CheckedScenario) -> Self {
        let hours = scenario.period.hour_count().min(HOURS_A_WEEK);
        let counts = scenario.games.iter().map(|it| if it.manners.is_machine { 0 } else { hours });
        Self(counts.map(|count| vec![PitHour::default(); count]).collect())
    }

    pub(super) fn note(&mut self, game: GameId, hour: usize, more: PitHour) {
        if let Some(sums) = self.0[usize::from(game)].get_mut(hour % HOURS_A_WEEK) {
            sums.theo += more.theo;
            sums.players += more.players;
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (game, hours) in other.0.iter().enumerate() {
            hours.iter().enumerate().for_each(|(hour, &more)| self.note(game.into(), hour, more));
        }
    }
}

impl Ledger {
    /// A table game's play in each hour of an average run. Later weeks are added to the first.
    pub fn pit_hours(&self, game: GameId) -> impl Iterator<Item = PitHour> {
        let runs = f64::from(self.runs);
        let hours = self.pits.0[usize::from(game)].iter();
        hours.map(move |sums| PitHour { theo: sums.theo / runs, players: sums.players / runs })
    }
}
