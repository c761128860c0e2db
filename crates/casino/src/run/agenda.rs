//! What is due to happen, so that seated customers cost nothing between rounds.

use crate::{Period, Time};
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

pub(super) struct Agenda {
    first: Time,
    end: Time,
    entries: BinaryHeap<Reverse<u64>>,
}

impl Agenda {
    pub(super) fn new(period: &Period) -> Self {
        Self { first: period.first(), end: period.duration, entries: BinaryHeap::new() }
    }

    /// Schedules a task, unless the run will be over. Only the last hour's end falls on the run's.
    pub(super) fn add(&mut self, time: Time, task: Task) {
        let (kind, index) = match task {
            Task::EndHour => (0, 0),
            _ if time >= self.end => return,
            Task::Round { unit } => (1, unit as u64),
            Task::Look(BodyId(body)) => (2, body.into()),
            Task::Arrive { door } => (3, door as u64),
        };
        let elapsed = (time - self.first).0 as u64;
        self.entries.push(Reverse(elapsed << TASK_BITS | kind << INDEX_BITS | index));
    }

    /// The earliest task that is due by `now`.
    #[inline]
    pub(super) fn take_due(&mut self, now: Time) -> Option<(Time, Task)> {
        let &Reverse(entry) = self.entries.peek()?;
        let time = self.first + Time((entry >> TASK_BITS) as i64);
        if time > now {
            return None;
        }
        self.entries.pop();
        let index = (entry & ((1 << INDEX_BITS) - 1)) as usize;
        let task = match entry >> INDEX_BITS & 3 {
            0 => Task::EndHour,
            1 => Task::Round { unit: index },
            2 => Task::Look(BodyId(index as u32)),
            _ => Task::Arrive { door: index },
        };
        Some((time, task))
    }
}

const _: () = assert!(2 * crate::limits::DAYS * Time::DAY.0 < 1 << (64 - TASK_BITS));
