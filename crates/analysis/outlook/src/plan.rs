//! Which periods to forecast, and which to back-test.

use crate::history::Timeline;
use crate::model::Question;
use crate::periods::{By, Grid, Period};
use ridotto_syntax::Diagnostic;
use serde::Deserialize;

const BUDGET_MONTHS: usize = 12;

/// What to forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(default)]
#[cfg_attr(feature = "describe", ts(rename = "OutlookOptions"))]
pub struct Options {
    /// How many periods, up to five years of months, three of weeks or two of days.
    pub ahead: usize,
    /// The length of each.
    pub by: By,
}

impl Default for Options {
    fn default() -> Self {
        Self { ahead: 12, by: By::Month }
    }
}

pub(crate) struct OutlookPlan {
    pub(crate) grid: Grid,
    /// Every period that the records touch.
    pub(crate) past: Vec<Period>,
    /// The last of those, which the back-test tries.
    pub(crate) trials: Vec<Period>,
    pub(crate) ahead: Vec<Period>,
    pub(crate) budget: Vec<Period>,
}

impl OutlookPlan {
    /// Also lengthens the timeline to hold all that is planned.
    pub(crate) fn new(timeline: &mut Timeline, options: &Options) -> Result<Self, Diagnostic> {
        let Options { ahead, by } = *options;
        let most = by.pick([731, 156, 60]);
        if !(1..=most).contains(&ahead) {
            let cause = format!("an outlook cannot go {} ahead", by.counted(ahead));
            return Err(Diagnostic::new("--ahead", cause, format!("ask for 1 to {most}")));
        }
        if by < timeline.grid.by {
            let (asked, theirs) = (by.name(), timeline.grid.by.name());
            let cause = format!("the records go by the {theirs}, so they cannot show a {asked}");
            let remedy = format!("use --by {theirs}, or give records by the day or the hour");
            return Err(Diagnostic::new(&format!("--by {asked}"), cause, remedy));
        }
        let grid = Grid { by, ..timeline.grid };
        let (first, last) = (timeline.steps[0].from, timeline.steps[timeline.past - 1].last_day());
        let after = |grid: Grid, count| grid.periods_from(last).skip(1).take(count).collect();
        let past: Vec<_> = grid.periods_from(first).take_while(|next| next.from <= last).collect();
        let plan = Self {
            grid,
            trials: past[past.len().saturating_sub(by.pick([91, 52, 24]))..].to_vec(),
            past,
            ahead: after(grid, ahead),
            budget: after(Grid { by: By::Month, ..grid }, BUDGET_MONTHS),
        };
        timeline.extend_over(whole(&plan.ahead));
        timeline.extend_over(whole(&plan.budget));
        Ok(plan)
    }

    /// The trials, the periods ahead, their total, the budget's months and their total.
    pub(crate) fn questions(&self, timeline: &Timeline) -> Vec<Question> {
        let ask = |period| {
            let window = timeline.window(period);
            Question { origin: window.first.min(timeline.past), window }
        };
        let with_total = |periods: &[Period]| [periods, &[whole(periods)]].concat();
        let periods = [self.trials.clone(), with_total(&self.ahead), with_total(&self.budget)];
        periods.into_iter().flatten().map(ask).collect()
    }
}

fn whole(periods: &[Period]) -> Period {
    Period { from: periods[0].from, until: periods[periods.len() - 1].until }
}
