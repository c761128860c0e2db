//! Settles the order of day, month and year, from all the dates of a file.

use super::{Fault, Witness};
use crate::DateOrder::{self, DayFirst, MonthFirst, YearFirst};
use crate::cell::date::Stamp;
use jiff::civil::Date;
use ridotto_syntax::wording::quoted;

#[derive(Default)]
pub(super) struct OrderEvidence {
    /// For each order, the first date that it cannot read.
    against: [Option<Witness>; 3],
    /// The first date that day first and month first read differently, and likewise year first.
    doubtful: [Option<Witness>; 2],
    /// For each order, the earliest and the latest day.
    ranges: [Option<(Date, Date)>; 3],
    /// For each order, whether any day is not the first of its month.
    has_later_days: [bool; 3],
    /// For each order, a bit for each month.
    months: [u16; 3],
    /// Of dates that read alike in every order: a bit for each month, and the greatest day.
    sure: (u16, i8),
}

impl OrderEvidence {
    pub(super) fn add(&mut self, stamp: &Stamp, witness: impl Fn() -> Witness) {
        let [day_first, month_first, year_first] = stamp.days;
        if let Some(day) = day_first.filter(|_| stamp.days == [day_first; 3]) {
            self.sure = (self.sure.0 | 1 << day.month(), self.sure.1.max(day.day()));
            return;
        }
        for (order, day) in stamp.days.into_iter().enumerate() {
            let Some(day) = day else {
                self.against[order].get_or_insert_with(&witness);
                continue;
            };
            let (first, last) = self.ranges[order].unwrap_or((day, day));
            self.ranges[order] = Some((first.min(day), last.max(day)));
            self.has_later_days[order] |= day.day() > 1;
            self.months[order] |= 1 << day.month();
        }
        let pairs = [day_first.zip(month_first), year_first.zip(day_first.or(month_first))];
        for (doubtful, pair) in self.doubtful.iter_mut().zip(pairs) {
            if pair.is_some_and(|(a, b)| a != b) {
                doubtful.get_or_insert_with(&witness);
            }
        }
    }

    /// The order, if it matters, and a warning if only custom gave it. Fails with a cause and a
    /// remedy. `are_months` says that a header calls the dates months.
    pub(super) fn settle(
        &self,
        hint: Option<DateOrder>,
        are_months: bool,
    ) -> Result<(Option<DateOrder>, Option<String>), Fault> {
        let days = |order: DateOrder| {
            self.ranges[order as usize].map_or(0, |(first, last)| (last - first).get_days())
        };
        let mut orders = hint.map_or(vec![DayFirst, MonthFirst, YearFirst], |order| vec![order]);
        let against = |order: DateOrder| self.against[order as usize].as_ref();
        if orders.iter().all(|&order| against(order).is_some()) {
            let contrary = orders.iter().take(2).filter_map(|&order| against(order));
            if let Some(last) = contrary.max_by_key(|witness| (witness.table, witness.line)) {
                let shown = quoted(&last.text);
                let cause = format!("{shown} has day and month in the other order than the rest");
                return Err((
                    last.clone(),
                    cause,
                    "write every date one way, and give `--dates` that order",
                ));
            }
        }
        orders.retain(|&order| against(order).is_none());
        // Read with the year first, the days of a month would be spread over thirty years.
        if orders.len() > 1
            && days(orders[0]).min(days(orders[orders.len() - 2])) <= days(YearFirst)
        {
            orders.retain(|&order| order != YearFirst);
        }
        let witness = self.doubtful[usize::from(orders.contains(&YearFirst))].as_ref();
        let (&[_, _, ..], Some(witness)) = (orders.as_slice(), witness) else {
            let matters = hint.is_some() || orders.len() == 1;
            return self.check_half_converted().map(|()| (matters.then(|| orders[0]), None));
        };
        let of_months = |order: &&DateOrder| {
            let months = |order: DateOrder| self.months[order as usize].count_ones();
            let mut others = orders.iter().filter(|other| other != order);
            match self.has_later_days[**order as usize] {
                // Read the other way, they would be the first days of several Januaries.
                false => are_months || others.all(|&other| days(other) > 31),
                true => are_months && others.all(|&other| months(other) < months(**order)),
            }
        };
        let shown = quoted(&witness.text);
        let cause = format!("day and month cannot be told apart in {shown} or any other date");
        if let Some(&order) = orders.iter().find(of_months) {
            Ok((Some(order), None))
        } else if orders.contains(&YearFirst) {
            let cause = format!("day and year cannot be told apart in {shown} or any other date");
            let remedy = "add `--dates year-first`, `--dates day-first` or `--dates month-first`";
            Err((witness.clone(), cause, remedy))
        } else if witness.text.split(' ').next().is_some_and(|date| date.contains('.')) {
            // Wherever dates are written with dots, the day comes first.
            let warning =
                format!("{cause}, so the usual reading was taken; `--dates` overrules it");
            Ok((Some(DayFirst), Some(warning)))
        } else {
            Err((witness.clone(), cause, "add `--dates day-first`, or `--dates month-first`"))
        }
    }

    /// A spreadsheet of another country swaps the dates that it can, and leaves the rest as text.
    fn check_half_converted(&self) -> Result<(), Fault> {
        let (months, greatest_day) = self.sure;
        let is_swapped =
            months.count_ones() > 2 && greatest_day <= 12 && self.doubtful[0].is_none();
        match self.against[..2].iter().flatten().next().filter(|_| is_swapped) {
            Some(witness) => Err((
                witness.clone(),
                format!(
                    "only dates after the 12th, such as {}, are text, so a spreadsheet has likely \
                     swapped day and month in the others",
                    quoted(&witness.text)
                ),
                "give the export as it was before it was opened",
            )),
            None => Ok(()),
        }
    }
}
