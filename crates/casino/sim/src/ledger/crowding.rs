//! How crowded the aisles are, which tells whether timed travel can stand in for walking.

use crate::Event;
use ridotto_compile::{CheckedScenario, Door, floor_area};
use ridotto_model::{self as model, Scenario, Time};
use serde::{Deserialize, Serialize};

/// Other walkers to a square metre of floor, as the average walker finds it. It is set low:
/// at twice this, the two ways of travel were still within 2% at each game of the corner room.
const DENSEST: f64 = 0.02;

/// People an hour for each metre of a door's width. Walkers leave by it too, so this is about half
/// of what a doorway carries in one direction.
const BUSIEST_DOOR: f64 = 2_000.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Crowding {
    on_foot: u32,
    /// When that last changed, in milliseconds. The warm-up counts as no time.
    since: i64,
    /// Walkers times hours, and the same with each walker counted once for every other.
    walker_hours: f64,
    pair_hours: f64,
}

impl Crowding {
    pub(super) fn observe(&mut self, time: Time, event: &Event) {
        let change = match event {
            Event::Arrived { .. } | Event::Stood(_) => 1,
            Event::Sat { .. } | Event::Left(_) => -1,
            _ => return,
        };
        let now = time.0.max(0);
        let walker_hours = f64::from(self.on_foot) * Time(now - self.since).hours();
        self.walker_hours += walker_hours;
        self.pair_hours += walker_hours * (f64::from(self.on_foot) - 1.0);
        (self.on_foot, self.since) = (self.on_foot.saturating_add_signed(change), now);
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.walker_hours += other.walker_hours;
        self.pair_hours += other.pair_hours;
    }

    /// Why walking would matter, if the scenario's travel is timed and it would.
    pub(super) fn caution(&self, scenario: &CheckedScenario) -> Option<String> {
        let Scenario { floor, doors, movement, .. } = &scenario.model;
        let is_swamped =
            |(door, keys): (&Door, &model::Door)| door.peak() > BUSIEST_DOOR * keys.width;
        let model::Movement { step, max_speed, .. } = *movement;
        let usual = ridotto_crowd::Movement { step, max_speed, ..Default::default() };
        let reason = if !scenario.is_timed() {
            return None;
        } else if self.pair_hours > DENSEST * floor_area(floor) * self.walker_hours {
            "the aisles are crowded"
        } else if scenario.doors.iter().zip(doors).any(is_swamped) {
            "a door is narrow for its arrivals"
        } else if !scenario.extra_terms.is_empty()
            || (ridotto_crowd::Movement { step, ..movement.steering() }) != usual
        {
            "the steering is not the usual"
        } else {
            return None;
        };
        Some(format!(
            "Walking would matter here, since {reason}, and timed travel takes no account of that. \
             To allow for it, set movement.travel to \"walking\"."
        ))
    }
}
