//! The keys of `[movement]`.

use super::Case;
use super::Effect::{Lowers, Raises};
use super::measures::*;
use crate::support::Setup;

/// Twenty people with nowhere to sit.
fn tourers() -> Setup {
    Setup::room().admit(20).lasting("30m")
}

fn fine_steps() -> Setup {
    tourers().set("movement.step", 0.2)
}

/// People cross the room to a free slot, play for a moment and go.
fn crossing() -> Setup {
    Setup::playing_alone("slot", 6)
        .set("units.slot.at", "[17, 2]")
        .guest("stay", "1m")
        .lasting("20m")
}

/// More people than seats.
fn queueing() -> Setup {
    Setup::playing_alone("slot", 3).guest("stay", "3m").arrivals(120)
}

pub(super) const CASES: &[Case] = &[
    Case {
        key: "travel",
        says: "`walking` steers each of them round the others",
        setup: tourers,
        values: ["timed", "walking"],
        effect: Raises(elbow_room),
    },
    Case {
        key: "step",
        says: "A shorter one draws finer paths",
        setup: tourers,
        values: ["1", "0.25"],
        effect: Lowers(stride),
    },
    Case {
        key: "max_speed",
        says: "The speed of a walker",
        setup: crossing,
        values: ["0.7", "2"],
        effect: Lowers(time_to_a_seat),
    },
    Case {
        key: "body_radius",
        says: "keep further from walls",
        setup: tourers,
        values: ["0.1", "0.4"],
        effect: Raises(|record| places(record).map(|[_, y]| y.min(12.0 - y)).fold(6.0, f64::min)),
    },
    Case {
        key: "body_radius",
        says: "and from each other",
        setup: || tourers().set("movement.cohesion", 4).set("movement.separation", 0),
        values: ["0.1", "0.5"],
        effect: Raises(elbow_room),
    },
    Case {
        key: "perception_radius",
        says: "a neighbour to keep in step with",
        setup: || fine_steps().set("movement.alignment", 3),
        values: ["0", "6"],
        effect: Raises(walking_in_step),
    },
    Case {
        key: "avoid_radius",
        says: "for a walker to steer away",
        setup: || tourers().set("movement.separation", 4),
        values: ["0", "2"],
        effect: Raises(elbow_room),
    },
    Case {
        key: "sitting_radius",
        says: "How near to a seat a walker must come",
        setup: crossing,
        values: ["0.2", "3"],
        effect: Lowers(time_to_a_seat),
    },
    Case {
        key: "separation",
        says: "More spreads a crowd out",
        setup: tourers,
        values: ["0", "5"],
        effect: Raises(elbow_room),
    },
    Case {
        key: "alignment",
        says: "More makes people walk the same way",
        setup: tourers,
        values: ["0", "5"],
        effect: Raises(walking_in_step),
    },
    Case {
        key: "cohesion",
        says: "More draws a crowd together",
        setup: tourers,
        values: ["0", "4"],
        effect: Lowers(elbow_room),
    },
    Case {
        key: "attraction",
        says: "More gets people there sooner",
        setup: crossing,
        values: ["0.2", "5"],
        effect: Lowers(time_to_a_seat),
    },
    Case {
        key: "tour",
        says: "More takes them further afield",
        setup: || tourers().guest("stay", "30s"),
        values: ["0", "3"],
        effect: Raises(|record| mean(places(record).map(|[x, _]| x))),
    },
    Case {
        key: "wander",
        says: "walks longer",
        setup: crossing,
        values: ["0", "5"],
        effect: Raises(time_to_a_seat),
    },
    Case {
        key: "look_interval",
        says: "Longer leaves freed seats empty for longer",
        setup: queueing,
        values: ["1", "120"],
        effect: Lowers(|record| record.summary.totals.occupancy.unwrap()),
    },
];
