//! The keys of `[moods]`.

use super::Case;
use super::Effect::{Lowers, Raises};
use super::measures::*;
use crate::support::Setup;

/// Ten people at machines that lose four spins in five and return 60%, so that moods grow steadily.
pub(super) fn poor_slots() -> Setup {
    let reels = "reels = [{ prize = 1, blank = 4 }]\npays = [{ line = ['prize'], pays = 3 }]";
    Setup::room()
        .game_with("slot", "slot", reels)
        .set("games.slot.pace", "{ base = 6, per_player = 0 }")
        .unit("slot", "slot", [3.0, 2.0])
        .row("slot", 20, 1.0)
        .admit(10)
        .lasting("4h")
}

fn bored() -> Setup {
    poor_slots().guest("boredom", 2)
}

fn frustrated() -> Setup {
    poor_slots().guest("frustration", 2)
}

fn seatless() -> Setup {
    Setup::room().admit(3)
}

pub(super) const CASES: &[Case] = &[
    Case {
        key: "absorption",
        says: "by which it stretches a `stay`",
        setup: || poor_slots().set("units.slot.appeal", 4).guest("stay", "20m"),
        values: ["0", "0.5"],
        effect: Raises(visit_length),
    },
    Case {
        key: "frustration_waiting",
        says: "More makes people give up sooner",
        setup: || Setup::playing("card-room").admit(3).guest("frustration", 1),
        values: ["2", "8"],
        effect: Lowers(sitting_length::<0>),
    },
    Case {
        key: "boredom_playing",
        says: "More shortens sittings",
        setup: bored,
        values: ["1", "2"],
        effect: Lowers(sitting_length::<0>),
    },
    Case {
        key: "boredom_touring",
        says: "More sends home sooner those who find no seat",
        setup: || seatless().guest("boredom", 1),
        values: ["4", "8"],
        effect: Lowers(visit_length),
    },
    Case {
        key: "boredom_relief",
        says: "More lengthens visits",
        setup: bored,
        values: ["10", "50"],
        effect: Raises(visit_length),
    },
    Case {
        key: "boredom_relief_fade",
        says: "More shortens visits",
        setup: bored,
        values: ["8", "30"],
        effect: Lowers(visit_length),
    },
    Case {
        key: "boredom_stand",
        says: "Higher lengthens sittings",
        setup: bored,
        values: ["20", "40"],
        effect: Raises(sitting_length::<0>),
    },
    Case {
        key: "boredom_leave",
        says: "Higher lengthens visits",
        setup: || bored().set("moods.boredom_relief", 0),
        values: ["80", "100"],
        effect: Raises(visit_length),
    },
    Case {
        key: "frustration_losing",
        says: "More shortens sittings",
        setup: frustrated,
        values: ["2", "5"],
        effect: Lowers(sitting_length::<0>),
    },
    Case {
        key: "frustration_low_bankroll",
        says: "More shortens sittings",
        setup: || frustrated().guest("bankroll", 400),
        values: ["0", "20"],
        effect: Lowers(sitting_length::<0>),
    },
    Case {
        key: "frustration_searching",
        says: "More sends home sooner those who find none",
        setup: || seatless().guest("frustration", 1),
        values: ["4", "8"],
        effect: Lowers(visit_length),
    },
    Case {
        key: "frustration_winning",
        says: "More lengthens sittings",
        setup: frustrated,
        values: ["0", "4"],
        effect: Raises(sitting_length::<0>),
    },
    Case {
        key: "frustration_relief",
        says: "More lengthens the next sitting",
        setup: frustrated,
        values: ["10", "40"],
        effect: Raises(sitting_length::<1>),
    },
    Case {
        key: "frustration_stand",
        says: "Higher lengthens sittings",
        setup: frustrated,
        values: ["20", "40"],
        effect: Raises(sitting_length::<0>),
    },
    Case {
        key: "frustration_leave",
        says: "Higher keeps longer those who find no seat",
        setup: || seatless().guest("frustration", 1),
        values: ["80", "100"],
        effect: Raises(visit_length),
    },
];
