//! How people get from place to place. The rest of a run knows only this contract.

mod path;
mod timed;
mod walking;

use crate::customers::CustomerIndex;
use ridotto_chance::Key;
use ridotto_compile::{CheckedScenario, DoorId, SeatId};
use ridotto_crowd::Movement;
use ridotto_floor::Point;
use ridotto_model::Time;
use serde::Serialize;

/// Where somebody is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    /// A seat that is so many metres off on foot.
    Seat(SeatId, f64),
    /// The nearest door on foot.
    Exit,
    /// One random spot after another, in the hope of noticing a seat.
    Tour,
    /// Anywhere, since no seat on the floor would do for now.
    Stroll,
}

/// How much steering a run has simulated, warm-up included. Timed travel has none.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Work {
    /// One for each walker moved on each step.
    pub walker_steps: u64,
    /// Those in which a walker squeezed past others.
    pub squeezes: u64,
}

/// The bodies on a floor. They move in steps, and a new destination counts from the last step.
pub(crate) trait Travel: Send {
    /// Puts somebody in a doorway, or returns false if it has no room now. `key` names their streams.
    fn enter(&mut self, who: CustomerIndex, door: DoorId, key: Key) -> bool;

    /// Sends somebody somewhere. If they are seated, they stand up.
    fn send(&mut self, who: CustomerIndex, to: Destination);

    /// Stops somebody where they are.
    fn sit(&mut self, who: CustomerIndex);

    fn remove(&mut self, who: CustomerIndex);

    /// Takes the step that ends at `now`, and tells `reached` of those who are at their seat or exit.
    fn step(&mut self, now: Time, reached: &mut dyn FnMut(CustomerIndex));

    /// The time before which no step needs to be taken, if any does.
    fn next_due(&self) -> Option<Time>;

    /// Passes over steps that did not need to be taken, the last of which ends at `now`.
    fn wait_until(&mut self, now: Time);

    /// Where somebody is, if they are on the floor. Asking changes nothing that happens.
    fn position(&mut self, who: CustomerIndex) -> Option<Point>;

    /// Shows `see` each of those who are on their feet, likewise.
    fn walkers(&mut self, see: &mut dyn FnMut(CustomerIndex, Point));

    /// Changes how people walk, from the next step on.
    fn set_movement(&mut self, movement: Movement);

    fn work(&self) -> Work;

    /// A hint that somebody may soon be sent somewhere.
    fn prefetch(&self, _: CustomerIndex) {}
}

/// An empty floor, with the way of getting about that the scenario asks for.
pub(crate) fn for_scenario(scenario: &CheckedScenario) -> Box<dyn Travel> {
    if scenario.is_timed() {
        Box::new(timed::Timed::new(scenario))
    } else {
        Box::new(walking::Walking::new(scenario))
    }
}
