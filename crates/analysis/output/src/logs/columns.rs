//! The name and the columns of each log.

use crate::rows::Kind::{self, Count, Decimal, Number, Text};

pub(crate) type Layout = (&'static str, &'static [(&'static str, Kind)]);

const MONEY: Kind = Decimal(2);
const SHARE: Kind = Decimal(4);

pub(super) const VISITS: Layout = (
    "visits",
    &[
        ("customer", Count),
        ("profile", Text),
        ("arrived_s", Number),
        ("left_s", Number),
        ("bankroll_start", MONEY),
        ("bankroll_end", MONEY),
        ("sittings", Count),
        ("reason", Text),
    ],
);

pub(super) const SITTINGS: Layout = (
    "sittings",
    &[
        ("customer", Count),
        ("unit", Text),
        ("game", Text),
        ("sat_s", Number),
        ("stood_s", Number),
        ("bets", Count),
        ("net", MONEY),
        ("reason", Text),
    ],
);

pub(super) const BETS: Layout = (
    "bets",
    &[
        ("time_s", Number),
        ("unit", Text),
        ("round", Count),
        ("customer", Count),
        ("strategy", Text),
        ("stake", MONEY),
        ("net", MONEY),
        ("bet", Text),
    ],
);

pub(super) const PATHS: Layout =
    ("paths", &[("time_s", Number), ("customer", Count), ("x", Decimal(4)), ("y", Decimal(4))]);

pub(super) const UNITS: Layout = (
    "units",
    &[
        ("unit", Text),
        ("game", Text),
        ("rounds", Count),
        ("bets", Count),
        ("handle", MONEY),
        ("drop", MONEY),
        ("win", MONEY),
        ("theo", MONEY),
        ("occupancy", SHARE),
        ("sittings", Count),
        ("share_won", SHARE),
        ("mean_stake", MONEY),
        ("profit", MONEY),
    ],
);

pub(super) const HOURS: Layout = (
    "hours",
    &[
        ("hour", Count),
        ("arrivals", Count),
        ("handle", MONEY),
        ("win", MONEY),
        ("theo", MONEY),
        ("present", Count),
        ("customer_bankrolls", MONEY),
        ("drop", MONEY),
        ("occupancy", SHARE),
        ("profit", MONEY),
    ],
);
