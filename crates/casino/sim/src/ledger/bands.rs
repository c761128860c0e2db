//! Tax in bands, which can be entered only once a whole run's win is known.

use super::Ledger;
use super::books::{Books, Play};
use std::borrow::Cow;

impl Ledger {
    /// The books with that tax in them. It is shared among units, profiles and hours by their theo.
    pub(super) fn with_band_tax(&self) -> Cow<'_, Self> {
        if self.scenario.tax_pools.is_empty() || self.has_band_tax {
            return Cow::Borrowed(self);
        }
        let (mut taxed, mut in_all) = (Self { has_band_tax: true, ..self.clone() }, [0.0; 2]);
        let cents_in_all_runs = 100.0 * f64::from(self.runs);
        for pool in &self.scenario.tax_pools {
            let units = self.scenario.units.iter().zip(&mut taxed.units);
            let pooled: Vec<_> = units
                .filter(|(unit, _)| pool.games.contains(&unit.game))
                .map(|pair| pair.1)
                .collect();
            let Play { win, theo, .. } = pooled.iter().map(|books| &**books).sum::<Books>().play;
            let due = |win: f64| {
                pool.due(win / cents_in_all_runs, theo / cents_in_all_runs) * cents_in_all_runs
            };
            let dues = [due(win as f64), due(theo)];
            share_out(dues, pooled);
            in_all = [in_all[0] + dues[0], in_all[1] + dues[1]];
        }
        share_out(in_all, taxed.profiles.iter_mut().collect());
        share_out(in_all, taxed.hours.iter_mut().collect());
        Cow::Owned(taxed)
    }
}

fn share_out([on_win, on_theo]: [f64; 2], parts: Vec<&mut Books>) {
    // A fair game has a win to tax, and no theo.
    let weight = |play: &Play| play.theo.abs() + f64::from(play.bets > 0) * 1e-9;
    let whole = parts.iter().map(|books| weight(&books.play)).sum::<f64>().max(f64::MIN_POSITIVE);
    for Books { play, .. } in parts {
        let share = weight(play) / whole;
        play.tax += on_win * share;
        play.tax_on_theo += on_theo * share;
    }
}
