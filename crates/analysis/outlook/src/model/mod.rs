//! The forecasting model. It reads a history once, from first to last, and can forecast from any
//! point on the way, so a back-test sees nothing of its own future.

mod calendar;
mod filter;
mod moments;
mod opening;
mod panel;

pub(crate) use moments::Moments;
pub(crate) use panel::Effects;

use crate::history::{History, Timeline, Window};
use crate::periods::By;
use filter::Step;
use opening::Opening;
use panel::{Panel, Subject};

/// The weight of a win's own past against its volume times its hold, were there no luck.
const MOST_TRUST: f64 = 0.75;
/// The luck in a step, as a share of its win, that halves that weight.
const HALVING_LUCK: f64 = 0.06;

/// A timeline with the calendar's traits for each of its steps.
pub(crate) struct Calendar<'a> {
    pub(crate) timeline: &'a Timeline,
    steps: Vec<Step>,
}

impl<'a> Calendar<'a> {
    pub(crate) fn new(timeline: &'a Timeline) -> Self {
        let step = |&period| Step {
            row: calendar::row(period, timeline.grid.by),
            month: period.from.month() as usize - 1,
        };
        Self { timeline, steps: timeline.steps.iter().map(step).collect() }
    }

    /// How much the calendar adds to the logarithm of a day's takings in a step.
    pub(crate) fn effect(&self, effects: &Effects, step: usize) -> f64 {
        effects.on(&self.steps[step])
    }
}

/// A forecast to make: of `window`, from the first `origin` steps.
pub(crate) struct Question {
    pub(crate) origin: usize,
    pub(crate) window: Window,
}

/// What the model made of one figure.
pub(crate) struct Answers {
    /// One for each question, unless nothing was known at its origin.
    pub(crate) forecasts: Vec<Option<Moments>>,
    /// The calendar's effects after all the records, unless the figure is too often a loss.
    pub(crate) effects: Option<Effects>,
}

/// The fewest steps with takings that a forecast can start from.
pub(crate) fn least_steps(by: By) -> usize {
    by.pick([14, 4, 3])
}

/// The mean size of the first values, which no forecast comes before.
fn usual_size(values: impl Iterator<Item = f64>, by: By) -> f64 {
    let sizes: Vec<f64> = values.take(least_steps(by)).map(f64::abs).collect();
    (sizes.iter().sum::<f64>() / sizes.len().max(1) as f64).max(1e-9)
}

/// Forecasts a figure from its own past. Questions come in the order of their origins.
pub(crate) fn follow(calendar: &Calendar, history: &History, questions: &[Question]) -> Answers {
    let Calendar { timeline, steps } = calendar;
    let by = timeline.grid.by;
    let rates = history.rates(timeline);
    let mut opening = Opening::new(by);
    let mut steady = Panel::new(Subject::Steady, by);
    let mut erratic =
        rates.iter().flatten().any(|&rate| rate < 0.0).then(|| {
            Panel::new(Subject::Erratic(usual_size(rates.iter().flatten().copied(), by)), by)
        });
    let (mut seen, mut losses) = (0, 0);
    let is_erratic = |seen, losses| losses * 50 > seen;
    let mut forecasts = Vec::with_capacity(questions.len());
    for (origin, step) in steps[..=timeline.past].iter().enumerate() {
        let asked = questions[forecasts.len()..].iter().take_while(|next| next.origin == origin);
        let panel = erratic.as_ref().filter(|_| is_erratic(seen, losses)).unwrap_or(&steady);
        forecasts.extend(asked.map(|Question { window, .. }| {
            (seen >= least_steps(by)).then(|| forecast(calendar, panel, &opening, origin, window))
        }));
        let Some(&rate) = rates.get(origin) else { break };
        let period = timeline.steps[origin];
        let is_past_its_end = period.from >= history.extent.until;
        let reopens = !is_past_its_end && opening.advance(period, history.entries[origin].is_open);
        let weight = history.entries[origin].days / period.days();
        for panel in [Some(&mut steady), erratic.as_mut()].into_iter().flatten() {
            if reopens {
                panel.reopen();
            }
            panel.advance(step, rate.map(|rate| (rate, weight)));
        }
        seen += usize::from(rate.is_some());
        losses += usize::from(rate.is_some_and(|rate| rate < 0.0));
    }
    let is_steady = steady.is_started() && !is_erratic(seen, losses);
    Answers { forecasts, effects: is_steady.then(|| steady.effects()) }
}

fn forecast(
    calendar: &Calendar,
    panel: &Panel,
    opening: &Opening,
    origin: usize,
    window: &Window,
) -> Moments {
    let periods = &calendar.timeline.steps;
    let chances = || {
        window
            .steps()
            .map(|(step, share)| (opening.chance(periods[step]), share * periods[step].days()))
    };
    let days: Vec<f64> = chances().map(|(chance, days)| chance * days).collect();
    let steps = &calendar.steps[window.first..][..days.len()];
    let mut moments = panel.forecast(window.first - origin, steps, &days);
    let open_days: f64 = days.iter().sum();
    if open_days > 0.0 {
        let idle: f64 = chances().map(|(chance, days)| chance * (1.0 - chance) * days * days).sum();
        moments.skewed += idle * (moments.mean / open_days) * (moments.mean / open_days);
    }
    moments
}

/// Forecasts a win again as its volume times its hold, which tells luck from demand, and mixes
/// that into the forecasts from its own past.
pub(crate) fn add_hold(
    calendar: &Calendar,
    (win, forecasts): (&History, &mut [Option<Moments>]),
    (volume, volume_forecasts): (&History, &[Option<Moments>]),
    questions: &[Question],
) {
    let Calendar { timeline, steps } = calendar;
    let by = timeline.grid.by;
    let hold = |step: usize| {
        let staked = volume.rate(timeline, step).filter(|&staked| staked > 0.0)?;
        let won = win.entries[step];
        (won.days > 0.0).then(|| (won.value / won.days / staked, staked))
    };
    let holds: Vec<_> = (0..timeline.past).map(hold).collect();
    let usual_hold = usual_size(holds.iter().flatten().map(|&(hold, _)| hold), by);
    let mut panel = Panel::new(Subject::Hold(usual_hold), by);
    let (mut seen, mut unmatched, mut usual_volume, mut answered) = (0, 0, 0.0, 0);
    for origin in 0..=timeline.past {
        while let Some(Question { window, .. }) =
            questions.get(answered).filter(|next| next.origin == origin)
        {
            let is_current = seen >= least_steps(by) && unmatched < least_steps(by);
            if let (true, Some(direct), Some(volume)) =
                (is_current, &mut forecasts[answered], volume_forecasts[answered])
            {
                let whole: f64 = window.shares.iter().sum();
                let shares: Vec<f64> = window.shares.iter().map(|share| share / whole).collect();
                let steps = &steps[window.first..][..shares.len()];
                let hold = panel.forecast(window.first - origin, steps, &shares);
                // The more that luck moves a step's win, the less its own past can show of demand.
                let luck = hold.luck.unwrap_or(0.0) * whole / (hold.mean * hold.mean);
                let trust = MOST_TRUST / (1.0 + luck / (HALVING_LUCK * HALVING_LUCK));
                let trust = if trust.is_finite() { trust } else { 0.0 };
                *direct = Moments::mix(&[(*direct, trust), (volume.held_at(hold), 1.0 - trust)]);
            }
            answered += 1;
        }
        let Some(&hold) = holds.get(origin) else { break };
        if let Some((_, staked)) = hold {
            (seen, unmatched) = (seen + 1, 0);
            usual_volume += (staked - usual_volume) / seen.min(by.pick([60, 26, 12])) as f64;
        } else {
            unmatched += usize::from(win.rate(timeline, origin).is_some());
        }
        // Luck evens out as more is staked.
        panel.advance(&steps[origin], hold.map(|(hold, staked)| (hold, staked / usual_volume)));
    }
}
