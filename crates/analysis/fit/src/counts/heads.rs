//! Arrival curves from head counts: those that make the simulated head counts match.

use crate::backtest::Backtest;
use crate::counts::doors::{Curves, is_daily};
use crate::counts::pool::Pool;
use crate::evidence::Evidence;
use crate::fitted::{FittedScenario, door_rates};
use crate::meter::{Counted, Presence};
use crate::names::Target;
use crate::response::Response;
use crate::result::Notes;
use crate::sample::{Effort, FitSimulator};
use crate::weekly::usual_week;
use ridotto_compile::{CheckedScenario, TiVec, UnitId};
use ridotto_import::calendar::{DAY, Hour, WEEK, Weekly};
use ridotto_import::{Error, RecordKind};
use ridotto_study::words::several;
use ridotto_syntax::wording::grouped;
use std::array::from_fn;
use std::collections::{BTreeMap, BTreeSet};

/// Fuller than this, seats take a flood of arrivals for each extra player.
const FULLEST: f64 = 0.9;
const ROUGH: Effort = Effort { visits: 1_000.0, least_hours: DAY, is_timed: false };
const ROUGH_ROUNDS: usize = 5;
/// Counted visits in a full simulation, which give their mean stay to about 1.5%.
const COUNTED_VISITS: f64 = 3_000.0;
const MOST_VISITS: f64 = 15_000.0;

/// The head counts before some hour.
pub(crate) struct Heads<'a> {
    start: &'a CheckedScenario,
    pool: Pool<'a>,
    counted: Counted,
    /// The most people that the scenario can show in each hour.
    room: Weekly,
}

/// What has been learnt of the scenario, which a later fit can start from.
#[derive(Clone)]
pub(crate) struct Learnt {
    response: Response,
    /// The share of the counts that more arrivals can bring about.
    reach: f64,
    effort: Effort,
}

fn mean(week: impl IntoIterator<Item = Option<f64>>) -> f64 {
    let known: Vec<f64> = week.into_iter().flatten().collect();
    known.iter().sum::<f64>() / known.len().max(1) as f64
}

impl<'a> Heads<'a> {
    /// `None` if there are none.
    pub(crate) fn new(
        start: &'a CheckedScenario,
        evidence: &'a Evidence,
        cut: Hour,
    ) -> Option<Self> {
        let all = evidence.heads.iter().filter(|(_, series)| !series.split(cut).0.is_empty());
        let targets: BTreeSet<_> = all.clone().map(|(target, _)| target).collect();
        // Those at any one game are in a count of the whole building too.
        let is_whole = targets.contains(&Target::All);
        let series = all.filter(|(target, _)| !is_whole || *target == Target::All);
        let is_counted = |unit| targets.iter().any(|target| target.covers(start, unit));
        let units: TiVec<UnitId, bool> = start.units.keys().map(is_counted).collect();
        let room = from_fn(|hour| {
            let counted = start.units.iter().zip(&units).filter(|&(_, &is_counted)| is_counted);
            let open =
                counted.filter(|(unit, _)| is_whole || start.is_open(unit, hour as i64 * 60 + 30));
            let seats = open.map(|(unit, _)| unit.seat_count() as f64).sum::<f64>();
            // Those who find no seat soon leave, so a building holds few more than it seats.
            if is_whole { (1.5 * seats).max(50.0) } else { seats }
        });
        let pool = Pool::new(series.map(|(_, series)| series), cut, &[1.0; WEEK]);
        let counted = (!is_whole).then_some(units);
        (!targets.is_empty()).then_some(Self { start, pool, counted, room })
    }

    /// The usual week's peak and the seats at which it was counted, if those cannot hold it.
    pub(crate) fn overflow(&self) -> Option<(f64, f64)> {
        let peak = self.pool.week().into_iter().flatten().fold(0.0, f64::max);
        let seats = self.room.into_iter().fold(0.0, f64::max);
        (self.counted.is_some() && peak.round() > seats).then_some((peak, seats))
    }

    /// The counts, as far as the scenario has room for them.
    fn wanted(&self, reach: f64) -> Weekly<Option<f64>> {
        let week = self.pool.week();
        from_fn(|hour| {
            let present = week[hour].filter(|_| self.room[hour] > 0.0)?;
            Some(reach * present.min(FULLEST * self.room[hour]))
        })
    }

    fn write(&self, arrivals: &Weekly<Option<f64>>, model: &mut FittedScenario) {
        let mut curves = Curves::default();
        curves.add(self.start, &self.start.doors.keys().collect(), arrivals);
        let counts = several(self.pool.counts(), "head count");
        curves.write(
            self.start,
            model,
            &format!("by matching simulated people present to {counts}"),
        );
    }

    fn watch(
        &self,
        simulator: &FitSimulator,
        model: &FittedScenario,
        effort: Effort,
    ) -> Result<Presence, Error> {
        Ok(simulator.sample(model, &self.counted, effort)?.presence)
    }

    /// Simulates until it knows how arrivals become counts. `None` if they never do.
    pub(crate) fn learn(
        &self,
        simulator: &FitSimulator,
        model: &FittedScenario,
    ) -> Result<Option<Learnt>, Error> {
        let mut model = model.clone();
        // The first guess errs low: an overfull floor is slow to simulate and tells little.
        let mut arrivals = self.wanted(1.0).map(|present| Some(present.unwrap_or(0.0) / 2.0));
        let (mut reach, mut share_counted) = (1.0, 1.0);
        let mut previous: Option<(Weekly<Option<f64>>, f64)> = None;
        for _ in 0..ROUGH_ROUNDS {
            self.write(&arrivals, &mut model);
            let sample = self.watch(simulator, &model, ROUGH)?;
            let Some(response) = Response::of(&sample) else { return Ok(None) };
            share_counted = sample.counted / sample.visits;
            let next = response.arrivals_for(&self.wanted(1.0)).map(|rate| rate.or(Some(0.0)));
            let reached = mean(arrivals) / mean(next);
            if let Some((before, reached_before)) = previous.filter(|(before, reached_before)| {
                let growth = mean(arrivals) / mean(*before);
                growth > 1.3 && reached / reached_before < libm::pow(growth, 0.25)
            }) {
                (arrivals, reach) = (before, reached_before);
                break;
            }
            previous = Some((arrivals, reached));
            arrivals = next.map(|rate| rate.map(|rate| rate * (8.0 * reached).min(1.0)));
            if (reached - 1.0).abs() < 0.05 {
                break;
            }
        }
        self.write(&arrivals, &mut model);
        let visits = (COUNTED_VISITS / share_counted).min(MOST_VISITS);
        let effort = Effort { visits, least_hours: WEEK, ..ROUGH };
        let sample = self.watch(simulator, &model, effort)?;
        Ok(Response::of(&sample).map(|response| Learnt { response, reach, effort }))
    }

    pub(crate) fn fit(&self, learnt: &Learnt, model: &mut FittedScenario) {
        self.write(&learnt.response.arrivals_for(&self.wanted(learnt.reach)), model);
    }

    /// Says what the counts leave open, and where the scenario cannot follow them.
    pub(crate) fn notes(&self, learnt: Option<&Learnt>, notes: &mut Notes) {
        let Some(learnt) = learnt else {
            return notes.miss(
                "nobody is where the head counts were taken, in the records or else in the \
                         simulation, so they were not fitted"
                    .into(),
            );
        };
        let week = self.pool.week();
        notes.extend(self.pool.gaps("the head counts"));
        let is_over =
            |&hour: &usize| week[hour].is_some_and(|n| n > (FULLEST * self.room[hour]).max(0.5));
        let excess = |hour: &usize| week[*hour].unwrap_or(0.0) - self.room[*hour];
        let over: Vec<_> = (0..WEEK).filter(is_over).collect();
        if let Some(&worst) = over.iter().max_by(|a, b| excess(a).total_cmp(&excess(b))) {
            notes.miss(format!(
                "the scenario has too few seats to reach the head counts in {} of the week: on {} \
                 they come to {} and it has room for {}; add units or opening hours, and fit again",
                several(over.len(), "hour"),
                Hour(worst as i32).spell("%A at %H:%M"),
                grouped(week[worst].unwrap_or(0.0), 0),
                grouped(self.room[worst], 0),
            ));
        }
        if learnt.reach < 1.0 {
            notes.miss(format!(
                "more arrivals hardly add to those counted, so the fit stops at {}% of the head \
                 counts; look at the seats, the minimums and the profiles' `likes`",
                grouped(learnt.reach * 100.0, 0)
            ));
        }
        notes.extend([match self.counted {
            None => "head counts cannot tell many short visits from a few long ones, \
                                   so the arrivals rest on how long the profiles stay"
                .into(),
            Some(_) => "the head counts are of some seats only, and were fitted as one \
                                   total, so the arrivals rest on the profiles' `likes` and `stay`"
                .into(),
        }]);
    }

    /// A scenario's usual week of head counts. One that is the same every day needs no whole week.
    fn simulate(
        &self,
        simulator: &FitSimulator,
        model: &FittedScenario,
        visits: f64,
    ) -> Result<(Weekly, Presence), Error> {
        let scenario = model.check()?;
        let rates = door_rates(&scenario, scenario.doors.keys());
        let least_hours = if is_daily(&rates) && is_daily(&self.room) { DAY } else { WEEK };
        let sample = self.watch(simulator, model, Effort { visits, least_hours, ..ROUGH })?;
        Ok((
            usual_week(&sample.hourly(|run| &run.present)).map(|present| present.unwrap_or(0.0)),
            sample,
        ))
    }

    /// Scores two models on the later counts. The fitted one's simulation adds to what is learnt.
    pub(crate) fn score(
        &self,
        simulator: &FitSimulator,
        [fitted, unfitted]: [&FittedScenario; 2],
        learnt: Option<&mut Learnt>,
        cut: Hour,
    ) -> Result<Option<Backtest>, Error> {
        let visits = learnt.as_ref().map_or(COUNTED_VISITS, |learnt| learnt.effort.visits);
        let (fitted, sample) = self.simulate(simulator, fitted, visits)?;
        let (unfitted, _) = self.simulate(simulator, unfitted, COUNTED_VISITS)?;
        if let (Some(learnt), Some(response)) = (learnt, Response::of(&sample)) {
            learnt.response = response;
        }
        let mut points = BTreeMap::new();
        self.pool.score(&fitted, &unfitted, &mut points);
        let points = points.into_values().collect();
        Ok(Backtest::of(RecordKind::HeadCounts, "people present".into(), cut, points))
    }
}
