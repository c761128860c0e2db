//! What is due to happen, so that nobody costs anything in between.

use crate::customers::CustomerIndex;
use ridotto_compile::{DoorId, UnitId};
use ridotto_model::{Time, limits};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Tasks due at the same time go in this order, and then by their index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    EndHour,
    Round(UnitId),
    Look(CustomerIndex),
    Arrive(DoorId),
}

/// An entry is one word, which sorts by time, then kind of task, then index. The 38 bits of time
/// hold eight years of milliseconds, and no floor holds 2²⁴ people.
const INDEX_BITS: u32 = 24;
const TASK_BITS: u32 = INDEX_BITS + 2;
const _: () = assert!(2 * limits::DAYS * Time::DAY.0 < 1 << (64 - TASK_BITS));

pub(crate) struct Agenda {
    first: Time,
    end: Time,
    entries: BinaryHeap<Reverse<u64>>,
}

impl Agenda {
    pub(crate) fn new(first: Time, end: Time) -> Self {
        Self { first, end, entries: BinaryHeap::new() }
    }

    /// Schedules a task, unless the run will be over. Only the last hour's end falls on the run's.
    pub(crate) fn add(&mut self, time: Time, task: Task) {
        let (kind, index) = match task {
            Task::EndHour => (0, 0),
            _ if time >= self.end => return,
            Task::Round(UnitId(unit)) => (1, unit),
            Task::Look(CustomerIndex(customer)) => (2, customer),
            Task::Arrive(DoorId(door)) => (3, door),
        };
        let time = (time - self.first).0 as u64;
        self.entries.push(Reverse(time << TASK_BITS | kind << INDEX_BITS | u64::from(index)));
    }

    /// When the earliest task is due.
    pub(crate) fn next_due(&self) -> Option<Time> {
        self.entries.peek().map(|Reverse(entry)| self.first + Time((entry >> TASK_BITS) as i64))
    }

    /// The earliest task that is due by `now`.
    pub(crate) fn take_due(&mut self, now: Time) -> Option<(Time, Task)> {
        let due = self.next_due().filter(|&time| time <= now).zip(self.next_task())?;
        self.entries.pop();
        Some(due)
    }

    /// The earliest task, which stays on the agenda.
    #[inline]
    pub(crate) fn next_task(&self) -> Option<Task> {
        let &Reverse(entry) = self.entries.peek()?;
        let index = (entry & ((1 << INDEX_BITS) - 1)) as u32;
        Some(match entry >> INDEX_BITS & 3 {
            0 => Task::EndHour,
            1 => Task::Round(UnitId(index)),
            2 => Task::Look(CustomerIndex(index)),
            _ => Task::Arrive(DoorId(index)),
        })
    }
}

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
                agenda.add(time, Task::Round(UnitId(unit)));
                list.push((time, unit));
            };
            (0..200).for_each(|_| add(&mut agenda, &mut list, Time(-7_000)));
            for now in (-7_000..200_000).step_by(step).map(Time) {
                while let Some(taken) = agenda.take_due(now) {
                    list.sort_unstable_by_key(|&entry| Reverse(entry));
                    let (time, unit) = list.pop().unwrap();
                    assert!(taken == (time, Task::Round(UnitId(unit))) && time <= now);
                    add(&mut agenda, &mut list, time);
                }
                assert!(list.iter().all(|&(time, _)| time > now));
            }
        }
    }
}
