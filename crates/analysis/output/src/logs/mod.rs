//! A run's logs, row by row.

mod columns;
mod folder;

use crate::rows::Cell::{self, Blank, Count, Money, Number, Text};
use crate::rows::Rows;
use columns::{BETS, HOURS, Layout, PATHS, SITTINGS, UNITS, VISITS};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Event, Observer, Reason, Summary};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

/// The logs that are large, and so are kept only on request.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    /// Every bet.
    pub bets: bool,
    /// Every walker's every step.
    pub paths: bool,
}

/// Takes down a run's events as they come.
pub struct Logs<'a, Log> {
    scenario: &'a CheckedScenario,
    visits: Log,
    sittings: Log,
    bets: Option<Log>,
    paths: Option<Log>,
    /// Raised on the first error, since the rest of the run would be wasted.
    stop: &'a AtomicBool,
    error: Option<io::Error>,
}

impl<'a, Log: Rows> Logs<'a, Log> {
    pub(crate) fn begin(
        details: Details,
        scenario: &'a CheckedScenario,
        stop: &'a AtomicBool,
        open: impl Fn(Layout) -> io::Result<Log>,
    ) -> io::Result<Self> {
        Ok(Self {
            scenario,
            visits: open(VISITS)?,
            sittings: open(SITTINGS)?,
            bets: details.bets.then(|| open(BETS)).transpose()?,
            paths: details.paths.then(|| open(PATHS)).transpose()?,
            stop,
            error: None,
        })
    }

    /// The error that stopped the run, if one did.
    pub fn check(&mut self) -> io::Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Adds the sums, and gives each log with its name.
    pub(crate) fn end(
        self,
        summary: &Summary,
        open: impl Fn(Layout) -> io::Result<Log>,
    ) -> io::Result<Vec<(&'static str, Log)>> {
        let (mut units, mut hours) = (open(UNITS)?, open(HOURS)?);
        self.write_sums(summary, &mut units, &mut hours)?;
        let always =
            [(VISITS, self.visits), (SITTINGS, self.sittings), (UNITS, units), (HOURS, hours)];
        let details = [Some(BETS).zip(self.bets), Some(PATHS).zip(self.paths)];
        let all = always.into_iter().chain(details.into_iter().flatten());
        Ok(all.map(|((name, _), log)| (name, log)).collect())
    }

    fn write_sums(&self, summary: &Summary, units: &mut Log, hours: &mut Log) -> io::Result<()> {
        let optional = |number: Option<f64>| number.map_or(Blank, Number);
        for unit in &self.scenario.units {
            let sums = &summary.by_unit[&unit.id];
            units.write(&[
                Text(&unit.id),
                Text(&self.scenario.games[unit.game].name),
                optional(sums.rounds),
                Number(sums.bets),
                Number(sums.handle),
                Number(sums.drop),
                Number(sums.win),
                Number(sums.theo),
                Number(sums.occupancy.unwrap_or(0.0)),
                Number(sums.sittings),
                optional(sums.share_won),
                optional(sums.mean_stake),
                Number(sums.profit),
            ])?;
        }
        for (number, hour) in (0..).zip(&summary.by_hour) {
            hours.write(&[
                Count(number),
                optional(hour.arrivals),
                Number(hour.handle),
                Number(hour.win),
                Number(hour.theo),
                optional(hour.present),
                optional(hour.customer_bankrolls),
                Number(hour.drop),
                Number(hour.occupancy.unwrap_or(0.0)),
                Number(hour.profit),
            ])?;
        }
        Ok(())
    }

    fn write(&mut self, time: Time, event: &Event) -> io::Result<()> {
        let CheckedScenario { units, games, profiles, .. } = self.scenario;
        let end = |reason| if reason == Reason::StillInside { Blank } else { seconds(time) };
        match (event, &mut self.bets, &mut self.paths) {
            (Event::Bet(bet), Some(bets), _) => bets.write(&[
                seconds(time),
                Text(&units[bet.unit].id),
                Count(bet.round),
                Count(bet.customer.0),
                Text(bet.strategy.name()),
                Money(bet.stake),
                Money(bet.net),
                Text(&units[bet.unit].rules.bets()[usize::from(bet.bet.0)]),
            ]),
            (Event::Moved { customer, to }, _, Some(paths)) => {
                paths.write(&[seconds(time), Count(customer.0), Number(to.x), Number(to.y)])
            }
            (Event::Stood(sitting), ..) => self.sittings.write(&[
                Count(sitting.customer.0),
                Text(&units[sitting.unit].id),
                Text(&games[units[sitting.unit].game].name),
                seconds(sitting.sat),
                end(sitting.reason),
                Count(sitting.bets),
                Money(sitting.net),
                Text(sitting.reason.name()),
            ]),
            (Event::Left(visit), ..) => self.visits.write(&[
                Count(visit.customer.0),
                Text(&profiles[visit.profile].name),
                seconds(visit.arrived),
                end(visit.reason),
                Money(visit.bankroll_start),
                Money(visit.bankroll_end),
                Count(visit.sittings),
                Text(visit.reason.name()),
            ]),
            _ => Ok(()),
        }
    }
}

fn seconds(time: Time) -> Cell<'static> {
    Number(time.seconds())
}

impl<Log: Rows> Observer for Logs<'_, Log> {
    fn observe(&mut self, time: Time, event: &Event) {
        if time >= Time::ZERO
            && let Err(error) = self.write(time, event)
        {
            self.error.get_or_insert(error);
            self.stop.store(true, Ordering::Relaxed);
        }
    }

    fn follows_bets(&self) -> bool {
        self.bets.is_some()
    }

    fn follows_walkers(&self) -> bool {
        self.paths.is_some()
    }
}
