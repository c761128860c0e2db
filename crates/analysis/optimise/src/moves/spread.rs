//! Moves that open and close tables.

use super::window::Window;
use crate::plan::Plan;
use crate::survey::{Pit, Survey};
use ridotto_compile::UnitId;

/// What an open table may be asked to bring in, in percent of its cost. Much of that would be
/// staked at the other tables anyway, so the best is well above 100.
const YIELDS: [u16; 7] = [100, 150, 220, 320, 450, 650, 1_000];
/// A pit of more tables than this is not worked on one table at a time.
const FEW_TABLES: usize = 8;

/// Each names its pit by its place in the survey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Respread {
    /// In each hour, opens as many tables as would each bring in so much. `None` is every pit.
    ToYield { pit: Option<usize>, percent: u16 },
    /// Opens or closes so many more.
    By { pit: usize, window: Window, tables: i32 },
    /// Has one table open, or else closed, in every counted hour.
    Throughout { table: UnitId, is_open: bool },
    /// Opens one table in an hour for which it is closed, or the reverse.
    Flip { table: UnitId, hour: usize },
    /// Moves one table's hours an hour earlier or later.
    Slide { table: UnitId, is_later: bool },
    /// Gives two tables each other's hours.
    Exchange([UnitId; 2]),
}

pub(super) fn propose(survey: &Survey, plan: &Plan, offer: &mut dyn FnMut(Respread, f64)) {
    let floor = &survey.floor;
    let mut of_all_pits = [0.0; YIELDS.len()];
    for (index, pit) in survey.pits.iter().enumerate().filter(|(_, pit)| !pit.free.is_empty()) {
        let [open, free] = [&pit.tables, &pit.free].map(|tables| Pit::open(tables, floor, plan));
        let by = |hour: usize, change: i32| {
            let change = change.clamp(-(free[hour] as i32), (pit.free.len() - free[hour]) as i32);
            promise(pit, hour, open[hour], change)
        };
        for (percent, of_all) in YIELDS.into_iter().zip(&mut of_all_pits).filter(|_| pit.cost > 0.0)
        {
            let change = |hour| wanted(survey, pit, hour, percent) - open[hour] as i32;
            let promise = floor.cycle.counted().map(|hour| by(hour, change(hour))).sum();
            offer(Respread::ToYield { pit: Some(index), percent }, promise);
            *of_all += promise;
        }
        let steps =
            [1, 2, 4, 8, 16].into_iter().filter(|&it| it == 1 || it <= pit.free.len() as i32 / 3);
        for (window, hours) in Window::all(floor, pit) {
            for tables in steps.clone().flat_map(|step| [-step, step]) {
                let promise = hours.iter().map(|&hour| by(hour, tables)).sum();
                offer(Respread::By { pit: index, window, tables }, promise);
            }
        }
        for (place, &table) in pit.free.iter().enumerate().filter(|_| pit.free.len() <= FEW_TABLES)
        {
            let own = plan.is_open(floor, table);
            let flip = |hour: usize| by(hour, if own[hour] { -1 } else { 1 });
            for flag in [false, true] {
                let hours = floor.cycle.counted().filter(|&hour| own[hour] != flag);
                offer(Respread::Throughout { table, is_open: flag }, hours.map(flip).sum());
                let edges = floor.cycle.stretches(own).into_iter().map(|(start, _)| flip(start));
                offer(Respread::Slide { table, is_later: flag }, edges.sum());
            }
            for (start, length) in floor.cycle.stretches(own) {
                for hour in [start, (start + length - 1) % floor.cycle.hours] {
                    offer(Respread::Flip { table, hour }, flip(hour));
                }
            }
            for &other in &pit.free[..place] {
                let theirs = plan.is_open(floor, other);
                let hours = floor.cycle.counted().filter(|&hour| own[hour] != theirs[hour]);
                let [a, b] = [table, other].map(|it| survey.units[it].theo_profit);
                let gap = (a - b).abs() / floor.trial.period.duration.hours();
                offer(Respread::Exchange([other, table]), gap * hours.count() as f64);
            }
        }
    }
    for (percent, promise) in YIELDS.into_iter().zip(of_all_pits) {
        offer(Respread::ToYield { pit: None, percent }, promise);
    }
}

/// What changing the count of open tables in one hour might gain.
fn promise(pit: &Pit, hour: usize, open: usize, change: i32) -> f64 {
    let of_table = |count: i32| {
        let each = pit.margins[hour] / f64::from(count);
        let hope = if change < 0 { pit.cost - 0.2 * each } else { 0.6 * each - pit.cost };
        // Players who are turned from a table may do better for the house elsewhere.
        hope.max(0.1 * pit.cost + 0.02 * each)
    };
    let ends = [open as i32, open as i32 + change];
    (ends[0].min(ends[1]) + 1..=ends[0].max(ends[1])).map(of_table).sum()
}

/// How many tables would each bring in so much.
fn wanted(survey: &Survey, pit: &Pit, hour: usize, percent: u16) -> i32 {
    let seats = survey.floor.scenario.units[pit.tables[0]].seat_count() as f64;
    let covered = pit.margins[hour] / pit.cost;
    // The first table is worth most, since without it the game is gone. And while tables pay for
    // themselves, nobody should go without a seat.
    let to_seat_all = (pit.players[hour] / (0.7 * seats)).ceil().min(covered.floor());
    (covered * 100.0 / f64::from(percent) + 0.7).floor().max(to_seat_all) as i32
}

impl Respread {
    pub(super) fn make(self, survey: &Survey, plan: &mut Plan) {
        let floor = &survey.floor;
        match self {
            Self::ToYield { pit: only, percent } => {
                let pits = survey.pits.iter().enumerate();
                for (_, pit) in
                    pits.filter(|(it, pit)| only.is_none_or(|only| only == *it) && pit.cost > 0.0)
                {
                    let open = Pit::open(&pit.tables, floor, plan);
                    let change =
                        |hour| (hour, wanted(survey, pit, hour, percent) - open[hour] as i32);
                    change_counts(survey, pit, plan, floor.cycle.counted().map(change).collect());
                }
            }
            Self::By { pit, window, tables } => {
                let pit = &survey.pits[pit];
                let (hours, mut counts) =
                    (window.hours(floor, pit), Pit::open(&pit.free, floor, plan));
                for &hour in &hours {
                    counts[hour] =
                        counts[hour].saturating_add_signed(tables as isize).min(pit.free.len());
                }
                let misses = |plan: &Plan| {
                    let open = Pit::open(&pit.free, floor, plan);
                    floor.cycle.counted().map(|it| open[it].abs_diff(counts[it])).sum::<usize>()
                };
                let mut staggered = plan.clone();
                change_counts(
                    survey,
                    pit,
                    plan,
                    hours.iter().map(|&hour| (hour, tables)).collect(),
                );
                if pit.free.len() <= FEW_TABLES && misses(plan) > 0 {
                    stagger(survey, pit, &mut staggered, &counts);
                    if misses(&staggered) == 0 {
                        *plan = staggered;
                    }
                }
            }
            Self::Throughout { table, is_open } => {
                plan.set_hours(floor, table, vec![is_open; floor.cycle.hours])
            }
            Self::Flip { table, hour } => {
                let mut is_open = plan.is_open(floor, table).to_vec();
                is_open[hour] ^= true;
                plan.set_hours(floor, table, is_open);
            }
            Self::Slide { table, is_later } => {
                let mut is_open = plan.is_open(floor, table).to_vec();
                is_open.rotate_right(if is_later { 1 } else { floor.cycle.hours - 1 });
                plan.set_hours(floor, table, is_open);
            }
            Self::Exchange(tables) => {
                let [one, other] = tables.map(|table| plan.is_open(floor, table).to_vec());
                plan.set_hours(floor, tables[0], other);
                plan.set_hours(floor, tables[1], one);
            }
        }
    }
}

/// In each of some hours, opens the first so many closed tables, or closes the last so many open ones.
fn change_counts(survey: &Survey, pit: &Pit, plan: &mut Plan, changes: Vec<(usize, i32)>) {
    let floor = &survey.floor;
    let mut tables: Vec<_> =
        pit.free.iter().map(|&it| (it, plan.is_open(floor, it).to_vec())).collect();
    tables.sort_by_key(|(_, is_open)| floor.cycle.counted().filter(|&hour| !is_open[hour]).count());
    for (hour, change) in changes {
        let mut able: Vec<_> = tables.iter_mut().map(|(_, is_open)| &mut is_open[hour]).collect();
        able.retain(|is_open| **is_open == (change < 0));
        if change < 0 {
            able.reverse();
        }
        able.into_iter()
            .take(change.unsigned_abs() as usize)
            .for_each(|is_open| *is_open = change > 0);
    }
    for (table, is_open) in tables {
        if is_open != plan.is_open(floor, table) {
            plan.set_hours(floor, table, is_open);
        }
    }
}

/// Opens so many in each hour, closing the first to have opened. That makes the shortest opening as
/// long as it can be, so it can give counts that no one table's hours could be changed to.
fn stagger(survey: &Survey, pit: &Pit, plan: &mut Plan, counts: &[usize]) {
    let (floor, cycle) = (&survey.floor, &survey.floor.cycle);
    let mut hours: Vec<_> = cycle.counted().collect();
    let quietest = (0..hours.len()).min_by_key(|&place| counts[hours[place]]).unwrap_or(0);
    let goes_round = hours.len() == cycle.hours;
    let always = if goes_round { counts[hours[quietest]] } else { 0 };
    hours.rotate_left(if goes_round { quietest } else { 0 });
    let mut is_open = vec![vec![false; cycle.hours]; pit.free.len()];
    let mut open = Vec::from_iter(0..always);
    for hour in hours {
        open.drain(always..always + open.len().saturating_sub(counts[hour]));
        let closed: Vec<_> = (0..pit.free.len()).filter(|it| !open.contains(it)).collect();
        open.extend(&closed[..counts[hour] - open.len()]);
        open.iter().for_each(|&table| is_open[table][hour] = true);
    }
    pit.free
        .iter()
        .zip(is_open)
        .for_each(|(&table, is_open)| plan.set_hours(floor, table, is_open));
}
