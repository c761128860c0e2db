//! Puts an outlook together, one figure at a time.

use crate::history::{History, Timeline, arrange};
use crate::model::{self, Answers, Calendar, Moments, Question};
use crate::periods::{By, Grid, Period, days_between};
use crate::plan::OutlookPlan;
use crate::{FuturePeriod, Options, Outlook, PastPeriod, Series, backtest, findings};
use ridotto_import::Figure::{self, SlotHandle, SlotTheo, SlotWin, TableDrop, TableWin, Win};
use ridotto_import::Takings;
use ridotto_syntax::Diagnostic;
use std::collections::BTreeMap;

/// A figure that stops this many days before the others is no longer reported.
const STALE_DAYS: f64 = 93.0;

/// Forecasts each figure of a casino's takings, and back-tests the forecasts.
pub fn outlook(takings: &Takings, options: &Options) -> Result<Outlook, Diagnostic> {
    let origin = takings.property.as_deref().unwrap_or("the records");
    let (mut timeline, mut histories) = arrange(takings, origin)?;
    let plan = OutlookPlan::new(&mut timeline, options)?;
    let mut notes = leave_out_unfit(&timeline, &mut histories, origin)?;
    let (calendar, questions) = (Calendar::new(&timeline), plan.questions(&timeline));

    let mut answers: BTreeMap<Figure, Answers> = BTreeMap::new();
    // A volume comes before its win in the figures' order.
    for (&figure, history) in &histories {
        let mut own = model::follow(&calendar, history, &questions);
        if let Some(volume) = volume_of(figure).filter(|volume| answers.contains_key(volume)) {
            let volume = (&histories[&volume], answers[&volume].forecasts.as_slice());
            model::add_hold(&calendar, (history, &mut own.forecasts), volume, &questions);
        }
        if matches!(figure, SlotHandle | TableDrop) {
            own.forecasts.iter_mut().flatten().for_each(Moments::mark_as_demand);
        }
        answers.insert(figure, own);
    }
    let describe = |figure, history: &History, answers: &Answers| {
        describe(figure, &calendar, &plan, history, answers)
    };
    let mut series: BTreeMap<_, _> = histories
        .iter()
        .map(|(&figure, history)| (figure, describe(figure, history, &answers[&figure])))
        .collect();

    let parts: Vec<_> =
        [SlotWin, TableWin].into_iter().filter(|win| series.contains_key(win)).collect();
    match parts[..] {
        [_, ..] if series.contains_key(&Win) => {
            notes.push(
                "Win is the records' own figure, and not the sum of slots and tables.".into(),
            );
        }
        [only] => {
            series.insert(Win, Series { label: label(Win).into(), ..series[&only].clone() });
        }
        [slots, tables] => {
            let both = [slots, tables].map(|part| (&histories[&part], &answers[&part]));
            let (history, answers) = add_up(&calendar, both, &questions);
            series.insert(Win, describe(Win, &history, &answers));
        }
        _ => {}
    }
    Ok(Outlook { property: takings.property.clone(), by: options.by, series, notes })
}

fn volume_of(figure: Figure) -> Option<Figure> {
    match figure {
        SlotWin => Some(SlotHandle),
        TableWin => Some(TableDrop),
        _ => None,
    }
}

fn label(figure: Figure) -> &'static str {
    match figure {
        SlotHandle => "Coin-in",
        SlotWin => "Slot win",
        SlotTheo => "Slot theo",
        TableDrop => "Table drop",
        TableWin => "Table win",
        Win => "Win",
    }
}

/// Removes the figures that are too short or that have stopped, and says why.
fn leave_out_unfit(
    timeline: &Timeline,
    histories: &mut BTreeMap<Figure, History>,
    origin: &str,
) -> Result<Vec<String>, Diagnostic> {
    let by = timeline.grid.by;
    let count = |history: &History| history.rates(timeline).iter().flatten().count();
    let least = model::least_steps(by);
    let longest = histories.values().map(count).max().unwrap_or(0);
    let mut notes = Vec::new();
    histories.retain(|&figure, history| {
        let last =
            timeline.steps[history.entries.iter().rposition(|entry| entry.days > 0.0).unwrap_or(0)];
        let reason = if count(history) < least {
            format!("it has {} of takings, and needs {least}", by.counted(count(history)))
        } else if days_between(last.until, timeline.steps[timeline.past - 1].until) > STALE_DAYS {
            format!("its records stop in {}", By::Month.spell(last.from))
        } else {
            return true;
        };
        notes.push(format!("{} is left out: {reason}.", label(figure)));
        false
    });
    if !histories.is_empty() {
        return Ok(notes);
    }
    let cause = if longest < least {
        format!("there is too little history: {} of takings", by.counted(longest))
    } else {
        notes.join(" ")
    };
    let remedy = format!(
        "an outlook needs at least {}, and more than a year to see a season",
        by.counted(least)
    );
    Err(Diagnostic::new(origin, cause, remedy))
}

/// The whole win. A part that had not yet begun at an origin adds nothing to its forecast.
fn add_up(
    calendar: &Calendar,
    [slots, tables]: [(&History, &Answers); 2],
    questions: &[Question],
) -> (History, Answers) {
    let add = |(place, question): (usize, &Question)| {
        let has_begun = |(history, _): &(&History, &Answers)| {
            history.extent.from < calendar.timeline.steps[question.origin].from
        };
        let parts = [slots, tables].into_iter().filter(has_begun);
        let parts: Option<Vec<_>> = parts.map(|(_, answers)| answers.forecasts[place]).collect();
        parts?.into_iter().reduce(Moments::plus)
    };
    let history = slots.0.plus(tables.0);
    let forecasts = questions.iter().enumerate().map(add).collect();
    let effects = model::follow(calendar, &history, &[]).effects;
    (history, Answers { forecasts, effects })
}

fn describe(
    figure: Figure,
    calendar: &Calendar,
    plan: &OutlookPlan,
    history: &History,
    answers: &Answers,
) -> Series {
    let timeline = calendar.timeline;
    let findings = findings::recognise(calendar, plan.grid, history, answers.effects.as_ref());
    let (trials, to_come) = answers.forecasts.split_at(plan.trials.len());
    let mut to_come = to_come.iter().map(|moments| moments.unwrap_or_default().prediction());
    let mut with_total = |grid: Grid, periods: &[Period]| {
        let future = |(&period, prediction): (&Period, _)| FuturePeriod {
            from: period.from,
            prediction,
            last_year: history.whole_sum(timeline, grid.year_before(period)),
        };
        let periods: Vec<_> = periods.iter().zip(&mut to_come).map(future).collect();
        let last_year = periods.iter().map(|period| period.last_year).sum::<Option<f64>>();
        (periods, to_come.next().unwrap_or_default(), last_year)
    };
    let (periods, total, total_last_year) = with_total(plan.grid, &plan.ahead);
    let (budget, budget_total, budget_last_year) =
        with_total(Grid { by: By::Month, ..plan.grid }, &plan.budget);
    let as_read = |&period: &Period| {
        Some(PastPeriod { from: period.from, value: history.sum(timeline, period)? })
    };
    Series {
        label: label(figure).to_owned(),
        history: plan.past.iter().filter_map(as_read).collect(),
        periods,
        total,
        total_last_year,
        budget,
        budget_total,
        budget_last_year,
        backtest: backtest::score(timeline, plan, history, trials, &findings),
        findings,
    }
}
