//! Tax in bands on the year's win.

use crate::{GameId, Period};
use ridotto_model::{Band, Scenario, Tax, Time};
use ridotto_syntax::{Faults, Path};

/// Games that have the same bands, and so are taxed on their wins together.
#[derive(Debug)]
pub struct TaxPool {
    /// Its games.
    pub games: Vec<GameId>,
    bands: Vec<Band>,
    /// The length of the run.
    years: f64,
}

impl TaxPool {
    pub(crate) fn all(scenario: &Scenario, period: &Period, faults: &mut Faults) -> Vec<Self> {
        let a_year_on = period.moment(Time::ZERO).saturating_add(jiff::Span::new().years(1));
        let year = a_year_on.duration_since(period.moment(Time::ZERO)).as_secs_f64();
        let years = period.duration.seconds() / year.max(1.0);
        let mut pools: Vec<Self> = Vec::new();
        for (id, (name, game)) in scenario.games.iter().enumerate() {
            let Tax::Bands(bands) = &game.tax else { continue };
            if !bands.is_sorted_by(|lower, higher| lower.from < higher.from) {
                let remedy = "list them from the lowest `from` to the highest, each once";
                faults.add(
                    Path::of("games").join(name).join("tax"),
                    "the bands are out of order",
                    remedy,
                );
            }
            match pools.iter_mut().find(|pool| pool.bands == *bands) {
                Some(pool) => pool.games.push(id.into()),
                None => pools.push(Self { games: vec![id.into()], bands: bands.clone(), years }),
            }
        }
        pools
    }

    /// The tax on a run's win, in the scenario's currency.
    ///
    /// A run of under a year takes the rest of the year to go on at its own theo, and bears its
    /// share of that year's tax. A longer one is taken as equal years.
    pub fn due(&self, win: f64, theo: f64) -> f64 {
        if self.years >= 1.0 {
            return self.on_a_year(win / self.years) * self.years;
        }
        let expected = theo / self.years;
        self.on_a_year(expected - theo + win) - self.on_a_year(expected) * (1.0 - self.years)
    }

    fn on_a_year(&self, win: f64) -> f64 {
        let mut rate_below = 0.0;
        let more_tax = |band: &Band| {
            // A band from 0 reaches below it, so that a loss gives a credit.
            let above = if band.from == 0.0 { win } else { (win - band.from).max(0.0) };
            above * (band.rate - std::mem::replace(&mut rate_below, band.rate))
        };
        self.bands.iter().map(more_tax).sum()
    }
}
