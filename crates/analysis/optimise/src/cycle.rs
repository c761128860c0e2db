//! The hours that a plan repeats: a day where every day is alike, and otherwise a week.

use ridotto_compile::CheckedScenario;
use ridotto_model::{Time, WEEKDAYS, WeekTime};
use std::collections::BTreeMap;

const DAY: usize = 24;
const WEEK: usize = 7 * DAY;
/// As a share of the people in the busiest hour.
pub(crate) const NEXT_TO_NOBODY: f64 = 0.03;

/// Its hours count from midnight, or from Monday's.
pub(crate) struct Cycle {
    pub(crate) hours: usize,
    /// The one in which the run starts.
    pub(crate) first: usize,
    /// Those that the run covers. A plan decides only these.
    pub(crate) is_counted: Vec<bool>,
    /// Whether next to nobody comes in all the others.
    pub(crate) is_rest_deserted: bool,
    /// Whether people are still playing when the run ends.
    pub(crate) is_cut_short: bool,
}

/// The moment that stands for an hour.
pub(crate) fn middle_of(hour: usize) -> WeekTime {
    WeekTime(Time::HOUR.times(hour as i64) + Time::MINUTE.times(30))
}

impl Cycle {
    pub(crate) fn of(scenario: &CheckedScenario) -> Self {
        let hours = if are_days_alike(scenario) { DAY } else { WEEK };
        let [start, end] = [Time::ZERO, scenario.period.duration - Time(1)]
            .map(|time| scenario.period.in_week(time).0.whole(Time::HOUR));
        let first = start.rem_euclid(hours as i64) as usize;
        let is_counted = |hour: usize| ((hour + hours - first) % hours) as i64 <= end - start;
        let arrivals: Vec<_> = (0..hours).map(|hour| arrivals(scenario, hour)).collect();
        let few = NEXT_TO_NOBODY * arrivals.iter().copied().fold(0.0, f64::max);
        Self {
            hours,
            first,
            is_counted: (0..hours).map(is_counted).collect(),
            is_cut_short: false,
            is_rest_deserted: (0..hours).all(|hour| is_counted(hour) || arrivals[hour] <= few),
        }
    }

    pub(crate) fn is_week(&self) -> bool {
        self.hours == WEEK
    }

    /// Whether nobody would be at a table in an uncounted hour, given whether it is open as the run ends.
    pub(crate) fn is_deserted(&self, hour: usize, is_open: &[bool]) -> bool {
        /// Few who are playing then would stay for longer.
        const LINGERING_HOURS: usize = 6;
        if self.is_counted[hour] || !self.is_rest_deserted {
            return false;
        }
        let last = self.counted().last().unwrap_or(self.first);
        !(self.is_cut_short
            && is_open[last]
            && self.span(last + 1, LINGERING_HOURS).any(|it| it == hour))
    }

    /// The counted hours, in the run's order.
    pub(crate) fn counted(&self) -> impl Iterator<Item = usize> + Clone {
        self.span(self.first, self.hours).filter(|&hour| self.is_counted[hour])
    }

    pub(crate) fn span(
        &self,
        start: usize,
        length: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let hours = self.hours;
        (start..start + length).map(move |hour| hour % hours)
    }

    /// The start and the length of each stretch over which a value holds. They go round.
    pub(crate) fn stretches<T: PartialEq>(&self, values: &[T]) -> Vec<(usize, usize)> {
        let changes = |&hour: &usize| values[hour] != values[(hour + self.hours - 1) % self.hours];
        let starts: Vec<_> = (0..self.hours).filter(changes).collect();
        let Some(first) = starts.first() else { return vec![(0, self.hours)] };
        let ends = starts.iter().skip(1).copied().chain([first + self.hours]);
        starts.iter().zip(ends).map(|(&start, end)| (start, end - start)).collect()
    }

    /// Whether each stretch is as long as its value calls for, or is an uncounted one of `usual`.
    pub(crate) fn is_workable<T: PartialEq>(
        &self,
        [values, usual]: [&[T]; 2],
        least: impl Fn(&T) -> usize,
    ) -> bool {
        let usual = self.stretches(usual);
        self.stretches(values).into_iter().all(|(start, length)| {
            let is_counted = self.span(start, length).any(|it| self.is_counted[it]);
            length >= least(&values[start]) || !is_counted && usual.contains(&(start, length))
        })
    }

    /// Fills the gaps, and then drops the openings, that are shorter than `least` and wholly counted.
    pub(crate) fn smooth(&self, is_open: &mut [bool], least: impl Fn(&bool) -> usize) {
        for state in [false, true] {
            for (start, length) in self.stretches(is_open) {
                let mut hours = self.span(start, length);
                if is_open[start] == state
                    && length < least(&state)
                    && hours.all(|it| self.is_counted[it])
                {
                    self.span(start, length).for_each(|hour| is_open[hour] = !state);
                }
            }
        }
    }

    /// Some hours as a scenario writes them.
    pub(crate) fn spell(&self, is_in: &[bool]) -> Vec<String> {
        let mut days_of_times = BTreeMap::<_, Vec<usize>>::new();
        for (mut start, length) in self.stretches(is_in).into_iter().filter(|it| is_in[it.0]) {
            let end = start + length;
            while start < end {
                // One entry holds a day at most, so longer stretches are cut at midnight.
                let until = if end - start <= DAY { end } else { (start / DAY + 1) * DAY };
                days_of_times
                    .entry((start % DAY, until - start))
                    .or_default()
                    .push(start / DAY % 7);
                start = until;
            }
        }
        let mut entries: Vec<_> = days_of_times.into_iter().collect();
        entries.iter_mut().for_each(|(_, days)| days.sort_unstable());
        entries.sort_by_key(|(times, days)| (days[0], *times));
        let entry = |((start, length), days): ((usize, usize), Vec<usize>)| {
            let times = format!("{start:02}:00-{:02}:00", (start + length - 1) % DAY + 1);
            if self.is_week() && days.len() < 7 {
                format!("{} {times}", spell_days(&days))
            } else {
                times
            }
        };
        entries.into_iter().map(entry).collect()
    }

    /// "Fri 18:00", or only the time if every day is alike.
    pub(crate) fn label(&self, hour: usize) -> String {
        let (initial, rest) = WEEKDAYS[hour / DAY][..3].split_at(1);
        let day = if self.is_week() {
            format!("{}{rest} ", initial.to_uppercase())
        } else {
            String::new()
        };
        format!("{day}{:02}:00", hour % DAY)
    }
}

fn spell_days(days: &[usize]) -> String {
    let name = |day: usize| &WEEKDAYS[day][..3];
    let range = |days: &[usize]| match *days {
        [first, .., last] => format!("{}-{}", name(first), name(last)),
        _ => name(days[0]).to_owned(),
    };
    days.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(",")
}

fn arrivals(scenario: &CheckedScenario, hour: usize) -> f64 {
    scenario.doors.iter().map(|door| door.rate(middle_of(hour).minute())).sum()
}

fn are_days_alike(scenario: &CheckedScenario) -> bool {
    let terms = |hour: usize| {
        let time = middle_of(hour);
        let shares: Vec<_> = scenario.profiles.iter().map(|it| it.share_at(time, None)).collect();
        let groups = scenario.groups.iter().filter(|group| group.open.turns().count() == 0);
        let offers: Vec<_> =
            groups.map(|it| (it.open.contain(time), it.offer.minimum(time))).collect();
        (arrivals(scenario, hour), shares, offers)
    };
    // A run of up to a week is searched whole, so a day that has an event can have its own hours.
    let days = scenario.period.day_count() as i64;
    let factor = |day| scenario.calendar.day(day).factor;
    let has_event = scenario.period.duration <= Time::DAY.times(7)
        && (1..days).any(|day| (factor(day) - factor(0)).abs() > 0.05 * factor(0));
    !has_event && (DAY..WEEK).all(|hour| terms(hour) == terms(hour - DAY))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;
    use ridotto_model::{Hours, Notation};

    #[test]
    fn smoothed_hours_are_workable_and_read_back_as_they_were_spelt() {
        let mut stream = Key::new(1).stream();
        for trial in 0..200 {
            let hours = [DAY, WEEK][trial % 2];
            let cycle = Cycle {
                hours,
                first: 0,
                is_counted: vec![true; hours],
                is_rest_deserted: false,
                is_cut_short: false,
            };
            let (mut state, flips) = (stream.chance(0.5), stream.uniform() * stream.uniform());
            let flipped = |_| {
                state ^= stream.chance(flips / 2.0);
                state
            };
            let mut is_open: Vec<_> = (0..hours).map(flipped).collect();
            let least = |&is_open: &bool| if is_open { 4 } else { 3 };
            cycle.smooth(&mut is_open, least);
            assert!(cycle.is_workable([&is_open; 2].map(Vec::as_slice), least), "{is_open:?}");
            let spelt = cycle.spell(&is_open);
            let read =
                Hours::union(&spelt.iter().map(|it| Hours::parse(it).unwrap()).collect::<Vec<_>>());
            assert!(
                (0..WEEK).all(|it| read.contain(middle_of(it)) == is_open[it % hours]),
                "{spelt:?}"
            );
        }
    }
}
