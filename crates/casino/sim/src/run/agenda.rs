//! What is due to happen, so that seated customers cost nothing between rounds.

use crate::Time;
use ridotto_crowd::BodyId;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Tasks due at the same time go in this order, and then by their index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    EndHour,
    Round { unit: usize },
    Look(BodyId),
    Arrive { door: usize },
}

/// An entry is one word, which sorts by time, then kind of task, then index. The 38 bits of time
/// hold eight years of milliseconds, and no floor holds 2²⁴ people.
const INDEX_BITS: u32 = 24;
const TASK_BITS: u32 = INDEX_BITS + 2;

/// Most tasks are due within seconds. They are jotted on the page for their half-second, which is
/// sorted when it is turned to: far quicker than passing each through a heap.
const PAGE_BITS: u32 = TASK_BITS + 9;
const PAGES: u64 = 64;

pub(super) struct Agenda {
    first: Time,
    end: Time,
    /// The number of the open page, its entries in order, and how many of them have been taken.
    page: u64,
    open: Vec<u64>,
    taken: usize,
    later_pages: [Vec<u64>; PAGES as usize],
    /// Entries that came too late for their page, or lie beyond the last.
    loose: BinaryHeap<Reverse<u64>>,
}

impl Agenda {
    pub(super) fn new(first: Time, end: Time) -> Self {
        let (open, loose) = Default::default();
        let later_pages = [const { Vec::new() }; PAGES as usize];
        Self { first, end, page: 0, open, taken: 0, later_pages, loose }
    }

    /// Schedules a task, unless the run will be over. Only the last hour's end falls on the run's.
    #[inline]
    pub(super) fn add(&mut self, time: Time, task: Task) {
        let (kind, index) = match task {
            Task::EndHour => (0, 0),
            _ if time >= self.end => return,
            Task::Round { unit } => (1, unit as u64),
            Task::Look(BodyId(body)) => (2, body.into()),
            Task::Arrive { door } => (3, door as u64),
        };
        let entry = self.first_entry_at(time) | kind << INDEX_BITS | index;
        let page = entry >> PAGE_BITS;
        if (self.page + 1..=self.page + PAGES).contains(&page) {
            self.later_pages[(page % PAGES) as usize].push(entry);
        } else {
            self.loose.push(Reverse(entry));
        }
    }

    /// The earliest task that is due by `now`.
    #[inline]
    pub(super) fn take_due(&mut self, now: Time) -> Option<(Time, Task)> {
        let too_late = self.first_entry_at(now + Time(1));
        while self.taken == self.open.len() && self.page < too_late >> PAGE_BITS {
            self.turn_page();
        }
        let on_page = self.open.get(self.taken).copied().unwrap_or(u64::MAX);
        let entry = self.loose.peek().map_or(on_page, |&Reverse(loose)| loose.min(on_page));
        if entry >= too_late {
            return None;
        } else if entry == on_page {
            self.taken += 1;
        } else {
            self.loose.pop();
        }
        Some((self.first + Time((entry >> TASK_BITS) as i64), task_of(entry)))
    }

    /// Once for each batch of tasks that is taken: most of the batch that comes next.
    #[inline]
    pub(super) fn next_batch(&self, size: usize) -> impl Iterator<Item = Task> {
        let rest = if self.taken % size == 1 { &self.open[self.taken..] } else { &[] };
        rest.iter().take(size).map(|&entry| task_of(entry))
    }

    fn turn_page(&mut self) {
        self.page += 1;
        self.taken = 0;
        self.open.clear();
        self.open.append(&mut self.later_pages[(self.page % PAGES) as usize]);
        // Rounds of one length arrive in order, which this sort makes use of.
        self.open.sort();
    }

    fn first_entry_at(&self, time: Time) -> u64 {
        ((time - self.first).0 as u64) << TASK_BITS
    }
}

fn task_of(entry: u64) -> Task {
    let index = (entry & ((1 << INDEX_BITS) - 1)) as usize;
    match entry >> INDEX_BITS & 3 {
        0 => Task::EndHour,
        1 => Task::Round { unit: index },
        2 => Task::Look(BodyId(index as u32)),
        _ => Task::Arrive { door: index },
    }
}

const _: () = assert!(2 * crate::limits::DAYS * Time::DAY.0 < 1 << (64 - TASK_BITS));

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    #[test]
    fn tasks_come_in_the_order_of_a_plain_sorted_list() {
        let mut stream = Key::new(1).stream();
        for step in [50, 500, 2_000] {
            let mut agenda = Agenda::new(Time(-7_000), Time::DAY);
            let mut list = Vec::new();
            let mut add = |agenda: &mut Agenda, list: &mut Vec<_>, after: Time| {
                let longest = [1, 600, 7_000, 70_000][stream.below(4) as usize];
                let (time, unit) = (after + Time(stream.below(longest).into()), stream.below(9));
                agenda.add(time, Task::Round { unit: unit as usize });
                list.push((time, unit as usize));
            };
            (0..200).for_each(|_| add(&mut agenda, &mut list, Time(-7_000)));
            for now in (-7_000..200_000).step_by(step).map(Time) {
                while let Some(taken) = agenda.take_due(now) {
                    list.sort_unstable_by_key(|&entry| Reverse(entry));
                    let (time, unit) = list.pop().unwrap();
                    assert!(taken == (time, Task::Round { unit }) && time <= now);
                    add(&mut agenda, &mut list, time);
                }
                assert!(list.iter().all(|&(time, _)| time > now));
            }
        }
    }
}
