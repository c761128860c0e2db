//! Covers each hour's need for staff with shifts, at least cost. It knows nothing of casinos.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod programme;
mod task;

pub use task::{Crew, Shift, Shortage, Task, Terms};

use programme::{Goal, Programme};

/// The shifts that cover a task.
#[derive(Debug)]
pub struct Rota {
    /// By their start, and then their crew.
    pub shifts: Vec<Shift>,
    /// False if the solver stopped before it had shown that none is cheaper.
    pub is_cheapest: bool,
}

/// The cheapest rota, or else an hour that none can cover.
pub fn solve(task: &Task) -> Result<Rota, Shortage> {
    if let Some(shortage) = task.plain_shortage() {
        return Err(shortage);
    }
    let mut rota = Rota { shifts: Vec::new(), is_cheapest: true };
    for crews in task.independent_crews() {
        let cover = Programme::new(task, &crews, Goal::LeastCost).solve();
        let (shifts, is_cheapest) = cover.or_else(|_| {
            // This one always has a solution, which shows where the staff run out.
            let nearest = Programme::new(task, &crews, Goal::LeastShortage).solve();
            nearest.map(|(shifts, _)| (shifts, false))
        })?;
        rota.shifts.extend(shifts);
        rota.is_cheapest &= is_cheapest;
    }
    rota.shifts.sort_by_key(|shift| (shift.start, shift.crew, shift.hours));
    Ok(rota)
}
