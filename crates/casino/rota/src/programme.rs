//! A rota as an integer programme: a whole number of people for each crew, start and length.

use crate::{Shift, Shortage, Task};
use microlp::ComparisonOp::{Ge, Le};
use microlp::{OptimizationDirection, Problem, SolutionStatus, SolveOptions, Variable};
use std::collections::BTreeMap;

/// A limit on nodes, unlike one on time, gives the same rota on any machine.
const MOST_NODES: u64 = 2_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    LeastCost,
    LeastShortage,
}

/// A sum of variables, each with its factor.
type Sum = Vec<(Variable, f64)>;

pub(crate) struct Programme<'a> {
    task: &'a Task,
    problem: Problem,
    shifts: Vec<(Variable, Shift)>,
    /// By the hour and the post, the people who fill it.
    cover: BTreeMap<(usize, usize), Sum>,
    /// The same for those who are lacking. It is empty unless that is the goal.
    lacking: Vec<((usize, usize), Variable)>,
}

impl<'a> Programme<'a> {
    pub(crate) fn new(task: &'a Task, crews: &[usize], goal: Goal) -> Self {
        let problem = Problem::new(OptimizationDirection::Minimize);
        let (shifts, cover, lacking) = Default::default();
        let mut programme = Self { task, problem, shifts, cover, lacking };
        for &crew in crews {
            let on_duty = programme.add_shifts(crew, goal);
            programme.add_to_posts(crew, on_duty);
        }
        for (&(hour, post), people) in &mut programme.cover {
            if goal == Goal::LeastShortage {
                let lacking = programme.problem.add_var(1.0, (0.0, f64::INFINITY));
                programme.lacking.push(((hour, post), lacking));
                people.push((lacking, 1.0));
            }
            programme.problem.add_constraint(&people[..], Ge, task.needs[post][hour].into());
        }
        programme
    }

    /// Adds a crew's shifts and the limits on them. Gives those who are on duty in each hour.
    fn add_shifts(&mut self, index: usize, goal: Goal) -> Vec<Sum> {
        /// Keeps the rota lean where wages are 0.
        const LEAST_WAGE: f64 = 0.01;
        let (task, crew) = (self.task, &self.task.crews[index]);
        let wage = if goal == Goal::LeastCost { crew.wage.max(LEAST_WAGE) } else { 0.0 };
        let need = |hour: usize| crew.posts.iter().map(|&post| task.needs[post][hour]).sum::<u32>();
        let needs: Vec<_> = (0..task.hours).map(need).collect();
        let (mut on_duty, mut all) = (vec![Sum::new(); task.hours], Sum::new());
        let mut unavailable = BTreeMap::<i64, Sum>::new();
        for (start, hours) in task.possible_shifts() {
            let most = task.hours_in(start, hours).map(|hour| needs[hour]).max().unwrap_or(0);
            if most == 0 {
                continue;
            }
            let people = self.problem.add_integer_var(wage * f64::from(hours), (0.0, most.into()));
            self.shifts.push((people, Shift { start, hours, crew: index, count: 0 }));
            task.hours_in(start, hours).for_each(|hour| on_duty[hour].push((people, 1.0)));
            for hour in start..start + i64::from(hours + task.terms.rest) {
                let hour = if task.repeats { hour % task.hours as i64 } else { hour };
                unavailable.entry(hour).or_default().push((people, 1.0));
            }
            all.push((people, 1.0));
        }
        if let Some(count) = crew.count.map(f64::from).filter(|_| !all.is_empty()) {
            for busy in unavailable.values() {
                self.problem.add_constraint(&busy[..], Le, count);
            }
            self.problem.add_constraint(&all[..], Le, count * f64::from(task.terms.most_shifts));
        }
        on_duty
    }

    /// Shares out a crew among its posts. Whole numbers on duty can always be shared out whole.
    fn add_to_posts(&mut self, crew: usize, on_duty: Vec<Sum>) {
        for (hour, mut spare) in on_duty.into_iter().enumerate() {
            let posts = self.task.crews[crew].posts.iter().copied();
            let posts: Vec<_> = posts.filter(|&post| self.task.needs[post][hour] > 0).collect();
            if let [post] = posts[..] {
                self.cover.entry((hour, post)).or_default().extend(spare);
            } else if !posts.is_empty() {
                for post in posts {
                    let posted = self.problem.add_var(0.0, (0.0, f64::INFINITY));
                    self.cover.entry((hour, post)).or_default().push((posted, 1.0));
                    spare.push((posted, -1.0));
                }
                self.problem.add_constraint(&spare[..], Ge, 0.0);
            }
        }
    }

    /// Shifts that cover every post, and whether they are known to be the best.
    pub(crate) fn solve(&self) -> Result<(Vec<Shift>, bool), Shortage> {
        let short = |(hour, post)| Shortage { hour, post, is_unreachable: false };
        let need = |&(hour, post): &(usize, usize)| self.task.needs[post][hour];
        let Some(busiest) = self.cover.keys().copied().max_by_key(need) else {
            return Ok((Vec::new(), true));
        };
        let mut options = SolveOptions::default();
        options.node_limit = Some(MOST_NODES);
        let outcome = self.problem.solve_with(options).ok();
        let solution = outcome.and_then(|it| it.into_solution().ok()).ok_or(short(busiest))?;
        if let Some(&(place, _)) = self.lacking.iter().find(|(_, it)| solution[*it] > 1e-3) {
            return Err(short(place));
        }
        let filled = |&(people, shift): &(Variable, Shift)| Shift {
            count: solution[people].round() as u32,
            ..shift
        };
        let shifts = self.shifts.iter().map(filled).filter(|shift| shift.count > 0);
        Ok((shifts.collect(), solution.status() == SolutionStatus::Optimal))
    }
}
