//! Several names' counts that together tell of one thing, such as the people at a pit's tables.

use crate::backtest::Point;
use crate::weekly::usual_week;
use ridotto_import::calendar::{DAY, Hour, WEEK, Weekly, spell_hours};
use ridotto_import::{Count, Series};
use std::array::from_fn;
use std::collections::BTreeMap;

pub(crate) struct Pool<'a> {
    /// Each name that has counts before the cut, with the usual week of those.
    members: Vec<(&'a Series, Weekly<Option<f64>>)>,
    cut: Hour,
}

impl<'a> Pool<'a> {
    /// A count that covers several hours is shared among them as `shape` is, if that suits.
    pub(crate) fn new(all: impl Iterator<Item = &'a Series>, cut: Hour, shape: &Weekly) -> Self {
        let member = |series: &'a Series| {
            let (counts, _) = series.split(cut);
            let hourly = counts.iter().filter(|count| count.span == 1);
            let mut hours: Vec<_> = hourly.map(|count| (count.hour, count.people)).collect();
            let coarse: Vec<_> = counts.iter().filter(|count| count.span > 1).copied().collect();
            if !coarse.is_empty() {
                // A name that was counted by the hour for a time has shown its own shape.
                let own = Some(usual_week(&hours)).filter(|week| !week.contains(&None));
                let own = own.map(|week| week.map(Option::unwrap_or_default));
                hours.extend(spread(&coarse, own.as_ref().unwrap_or(shape)));
                hours.sort_by_key(|&(hour, _)| hour);
            }
            (!counts.is_empty()).then(|| (series, usual_week(&hours)))
        };
        Self { members: all.filter_map(member).collect(), cut }
    }

    /// Each name's own week is found first, so one that was counted for less long weighs no less.
    pub(crate) fn week(&self) -> Weekly<Option<f64>> {
        from_fn(|hour| self.members.iter().filter_map(|(_, week)| week[hour]).reduce(|a, b| a + b))
    }

    /// How many counts it rests on.
    pub(crate) fn counts(&self) -> usize {
        self.members.iter().map(|(series, _)| series.split(self.cut).0.len()).sum()
    }

    /// What its counts leave open.
    pub(crate) fn gaps(&self, what: &str) -> Vec<String> {
        let mut is_seen = [false; WEEK];
        for (series, _) in &self.members {
            for count in series.split(self.cut).0 {
                hours_of(count).for_each(|hour| is_seen[hour] = true);
            }
        }
        let week = self.week();
        let borrowed = (0..WEEK).filter(|&hour| week[hour].is_some() && !is_seen[hour]).count();
        let is_partial = |hour: usize| {
            week[hour].is_some() && self.members.iter().any(|(_, own)| own[hour].is_none())
        };
        let mut gaps = Vec::new();
        if week.contains(&None) {
            let hours = spell_hours(|hour| week[hour].is_none());
            gaps.push(format!(
                "{what} never cover {hours}; arrivals that they cannot show were kept"
            ));
        }
        if borrowed > 0 {
            gaps.push(format!(
                "{what} never cover {borrowed} hours of the week, which were taken from the same \
                 time on other days"
            ));
        }
        if (0..DAY).any(is_partial) {
            let hours = spell_hours(is_partial);
            gaps.push(format!("some names in {what} never cover {hours}, and add nobody then"));
        }
        let longest =
            self.members.iter().map(|member| member.0).max_by_key(|series| series.counts.len());
        let is_apart = |series: &Series| {
            !series
                .counts
                .iter()
                .any(|count| longest.and_then(|other| other.at(count.hour)).is_some())
        };
        if self.members.iter().any(|(series, _)| is_apart(series)) {
            gaps.push(format!(
                "some names in {what} are never counted in the same hour, and were added up; if \
                 they are one place under two names, add --column name="
            ));
        }
        if self.members.iter().any(|(series, _)| series.counts.iter().any(|count| count.span > 1)) {
            gaps.push(format!(
                "{what} are not hourly, so each was shared among its hours by the scenario's own \
                 shape as far as they bear that out, and otherwise evenly"
            ));
        }
        gaps
    }

    /// Adds the held-out counts, and what two weeks of the whole pool predict for them.
    pub(crate) fn score(
        &self,
        fitted: &Weekly,
        unfitted: &Weekly,
        points: &mut BTreeMap<Hour, Point>,
    ) {
        let whole = self.week();
        for (series, own) in &self.members {
            // A name that was not counted in an hour must not be predicted for it either.
            let part = |week: &Weekly, hour: usize| {
                let share = match (own[hour]?, whole[hour]?) {
                    (_, 0.0) => 1.0 / self.members.len() as f64,
                    (own, whole) => own / whole,
                };
                Some(share * week[hour])
            };
            for count @ &Count { hour, span, people: actual } in series.split(self.cut).1 {
                let predict = |week| hours_of(count).map(|h| part(week, h)).sum();
                if let (Some(fitted), Some(unfitted)) = (predict(fitted), predict(unfitted)) {
                    let last_week = series.at(hour.a_week_before()).filter(|c| c.span == span);
                    let last_week = last_week.map(|count| count.people);
                    let point = Point { actual, fitted, unfitted: Some(unfitted), last: last_week };
                    points.entry(hour).and_modify(|sum| sum.add(point)).or_insert(point);
                }
            }
        }
    }
}

fn hours_of(count: &Count) -> impl Iterator<Item = usize> + use<> {
    let first = count.hour.of_week();
    (0..count.span.into()).map(move |step: usize| (first + step) % WEEK)
}

fn spread(counts: &[Count], shape: &Weekly) -> Vec<(Hour, f64)> {
    // The last ten years say all that there is to say about a week.
    let recent = &counts[counts.len().saturating_sub(520 * WEEK / usize::from(counts[0].span))..];
    let whole = |count: &Count| hours_of(count).map(|hour| shape[hour]).sum::<f64>();
    let trust = trust_in_shape(recent, whole);
    let share_out = |count: &Count| {
        let &Count { hour: first, span, people } = count;
        let (whole, trust, even) =
            (whole(count), trust[first.of_week() % DAY], 1.0 / f64::from(span));
        (first.0..).zip(hours_of(count)).map(move |(hour, of_week)| {
            let shaped = if whole > 0.0 { shape[of_week] / whole } else { even };
            (Hour(hour), people * (trust * shaped + (1.0 - trust) * even))
        })
    };
    recent.iter().flat_map(share_out).collect()
}

/// How far, from 0 to 1, a shape may be believed within the count that starts at each time of day.
///
/// One that misjudges how the day divides among the counts cannot know the hours within them, and
/// scaling up its faint tail would invent a peak.
fn trust_in_shape(counts: &[Count], expected: impl Fn(&Count) -> f64) -> [f64; DAY] {
    /// With this share of the day's people in the wrong counts, nothing of the shape is kept.
    const MOST_MISPLACED: f64 = 0.25;
    let mut sums = [[0.0; DAY]; 2];
    for count in counts {
        sums[0][count.hour.of_week() % DAY] += count.people;
        sums[1][count.hour.of_week() % DAY] += expected(count);
    }
    let [seen, shaped] = sums.map(|day| {
        let all = day.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        day.map(|sum| sum / all)
    });
    let misplaced: f64 = (0..DAY).map(|clock| (seen[clock] - shaped[clock]).max(0.0)).sum();
    let overall = (1.0 - misplaced / MOST_MISPLACED).max(0.0);
    from_fn(|at| if seen[at] > shaped[at] { overall * shaped[at] / seen[at] } else { overall })
}
