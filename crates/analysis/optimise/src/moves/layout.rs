//! Moves that swap two banks, so that the one which earns more from each passer-by meets more of them.

use crate::plan::{Aspect, Plan, Setting};
use crate::survey::{Survey, margin};
use ridotto_compile::UnitId;
use ridotto_sim::Figures;

/// Each end of the floor's ranking gives this many banks to pair.
const MOST_BANKS: usize = 40;

/// Two entries of `[[units]]`, the earlier first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Swap([usize; 2]);

struct Bank {
    entry: usize,
    is_machine: bool,
    seats: f64,
    /// What it keeps of an hour's play in one seat.
    rate: f64,
    /// The hours of play that each of its seats gets for each unit of appeal, and the same at its game.
    footfall: f64,
    usual_footfall: f64,
    appeal: f64,
}

pub(super) fn propose(survey: &Survey, plan: &Plan, offer: &mut dyn FnMut(Swap, f64)) {
    let mut banks = banks(survey, plan);
    let worth = |bank: &Bank| bank.rate * bank.usual_footfall * bank.appeal;
    let place = |bank: &Bank| bank.footfall / bank.usual_footfall;
    // From good banks in poor places to poor banks in good ones.
    banks.sort_by(|a, b| (worth(b) / place(b)).total_cmp(&(worth(a) / place(a))));
    if banks.len() > 2 * MOST_BANKS {
        banks.drain(MOST_BANKS..banks.len() - MOST_BANKS);
    }
    for (index, one) in banks.iter().enumerate() {
        for other in banks[index + 1..].iter().filter(|it| it.is_machine == one.is_machine) {
            let seats = one.seats.min(other.seats);
            let (better, busier) = (worth(one) - worth(other), place(other) - place(one));
            // A game that has one bank tells nothing of how good its place is.
            let promise = seats * ((better * busier).max(0.0) + 0.1 * better.abs());
            offer(Swap([one.entry.min(other.entry), one.entry.max(other.entry)]), promise);
        }
    }
}

impl Swap {
    pub(super) fn make(self, plan: &mut Plan) {
        if !self.0.iter().any(|&entry| has_moved(plan, entry)) {
            plan.0.insert(Aspect::Place(self.0[0]), Setting::SwappedWith(self.0[1]));
        }
    }
}

fn has_moved(plan: &Plan, entry: usize) -> bool {
    plan.0.contains_key(&Aspect::Place(entry))
        || plan.0.values().any(|it| *it == Setting::SwappedWith(entry))
}

/// Roughly what a bank's place is worth.
pub(super) fn stake(survey: &Survey, entry: usize) -> f64 {
    let units = survey.floor.scenario.units.iter().zip(&survey.units);
    0.1 * units.filter(|(unit, _)| unit.entry == entry).map(|(_, it)| margin(it)).sum::<f64>()
}

/// Those that are free to move.
fn banks(survey: &Survey, plan: &Plan) -> Vec<Bank> {
    let (floor, scenario) = (&survey.floor, survey.floor.scenario);
    let draw =
        |unit: UnitId| scenario.units[unit].seat_count() as f64 * scenario.units[unit].appeal;
    let mut of_games = vec![[1e-9; 2]; scenario.games.len()];
    for (id, unit) in scenario.units.iter_enumerated() {
        let [hours, drawn] = &mut of_games[usize::from(unit.game)];
        (*hours, *drawn) = (*hours + survey.units[id].seat_hours, *drawn + draw(id));
    }
    let ids: Vec<UnitId> = scenario.units.keys().collect();
    let bank = |ids: &[UnitId]| {
        let first = &scenario.units[ids[0]];
        let sum = |figure: fn(&Figures) -> f64| {
            ids.iter().map(|&it| figure(&survey.units[it])).sum::<f64>()
        };
        let (hours, seats) =
            (sum(|it| it.seat_hours) + 1e-9, (ids.len() * first.seat_count()) as f64);
        let [game_hours, game_draw] = of_games[usize::from(first.game)];
        let stays = |&it: &UnitId| floor.is_locked[it] || plan.0.contains_key(&Aspect::Machine(it));
        // A change could not name a bank that has the id of another bank's unit.
        let id = &scenario.keys_of(first).id;
        let is_namesake = scenario.units.iter().any(|it| it.id == *id && it.entry != first.entry);
        let is_fixed = has_moved(plan, first.entry) || is_namesake || ids.iter().any(stays);
        (!is_fixed).then(|| Bank {
            entry: first.entry,
            is_machine: scenario.games[first.game].manners.is_machine,
            seats,
            rate: sum(margin) / hours,
            footfall: hours / (seats * first.appeal).max(1e-9),
            usual_footfall: game_hours / game_draw,
            appeal: first.appeal,
        })
    };
    ids.chunk_by(|&a, &b| scenario.units[a].entry == scenario.units[b].entry)
        .filter_map(bank)
        .collect()
}
