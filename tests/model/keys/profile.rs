//! The keys of `[profiles.NAME]`.

use super::Case;
use super::Effect::{Lowers, Raises};
use super::measures::*;
use super::moods::poor_slots;
use crate::support::Record;
use crate::support::Setup;
use ridotto::Reason;

/// A bank of slots, and across the door from it the bank `other`, whose game is `other` too.
fn two_banks(kind: &str, own_keys: &str) -> Setup {
    poor_slots()
        .game_with("other", kind, own_keys)
        .set("games.other.seats", 1)
        .unit("other", "other", [3.0, 8.0])
        .with("size = [0.8, 0.8]")
        .row("other", 20, 1.0)
        .guest("stay", "2m")
        .arrivals(150)
        .lasting("1h")
}

/// Slots whose one prize comes up so many times in 1,000 and pays so much.
fn other_slots(chances: u32, pays: u32) -> Setup {
    let blanks = 1000 - chances;
    let reels = format!("reels = [{{ prize = {chances}, blank = {blanks} }}]");
    two_banks("slot", &format!("{reels}\npays = [{{ line = ['prize'], pays = {pays} }}]"))
}

fn short_of_money() -> Setup {
    poor_slots().guest("bankroll", 100).guest("stop_loss", 0.5).guest("stake", 1)
}

fn dearer_slots() -> Setup {
    other_slots(200, 3).set("games.other.min_bet", 5)
}

fn slots_and_wheels() -> Setup {
    two_banks("roulette", "").guest("likes", "{ slot = 1, roulette = 1 }")
}

fn table(kind: &str) -> Setup {
    Setup::playing(kind).admit(5).lasting("3h")
}

fn taken_home(record: &Record, reason: Reason) -> f64 {
    mean(record.visits.iter().filter(|it| it.reason == reason).map(|visit| visit.took as f64))
}

fn share_keeping_their_kind(record: &Record) -> f64 {
    let moves = record.visits.iter().flat_map(|visit| visit.sittings.windows(2));
    mean(moves.map(|pair| f64::from(pair[0].unit[..4] == pair[1].unit[..4])))
}

pub(super) const CASES: &[Case] = &[
    Case {
        key: "free_play",
        says: "adds to their bankroll",
        setup: short_of_money,
        values: ["0", "50"],
        effect: Raises(|record| record.summary.totals.handle),
    },
    Case {
        key: "share_by_hour",
        says: "What `share` is multiplied by",
        setup: || slots_and_wheels().with("[profiles.others]\nshare = 1\nstay = '1s'"),
        values: ["'hour / 1000'", "'1 + hour'"],
        effect: Raises(|record| record.summary.by_profile["guest"].arrivals.unwrap()),
    },
    Case {
        key: "share",
        says: "weight among the arrivals",
        setup: || slots_and_wheels().with("[profiles.others]\nshare = 1\nstay = '1s'"),
        values: ["0.5", "2"],
        effect: Raises(|record| record.summary.by_profile["guest"].arrivals.unwrap()),
    },
    Case {
        key: "bankroll",
        says: "The money that they bring",
        setup: poor_slots,
        values: ["50", "200"],
        effect: Raises(|record| record.summary.totals.win),
    },
    Case {
        key: "stay",
        says: "The longest that they will stay",
        setup: poor_slots,
        values: ["20m", "1h"],
        effect: Raises(visit_length),
    },
    Case {
        key: "take_profit",
        says: "They leave once the bankroll is this many times",
        setup: || slots_and_wheels().hurry("other").guest("bankroll", 10),
        values: ["1.2", "2"],
        effect: Raises(|record| taken_home(record, Reason::TakeProfit)),
    },
    Case {
        key: "stop_loss",
        says: "They leave once the bankroll is down to this share",
        setup: || poor_slots().guest("bankroll", 100),
        values: ["0.2", "0.8"],
        effect: Raises(|record| taken_home(record, Reason::StopLoss)),
    },
    Case {
        key: "boredom",
        says: "More shortens sittings",
        setup: poor_slots,
        values: ["1", "3"],
        effect: Lowers(sitting_length::<0>),
    },
    Case {
        key: "frustration",
        says: "More shortens sittings",
        setup: poor_slots,
        values: ["1", "4"],
        effect: Lowers(sitting_length::<0>),
    },
    Case {
        key: "likes",
        says: "The weight of each kind of game as a favourite",
        setup: slots_and_wheels,
        values: ["{ slot = 3, roulette = 1 }", "{ slot = 1, roulette = 3 }"],
        effect: Raises(share_at_other),
    },
    Case {
        key: "loyalty",
        says: "keep their favourite kind on standing up",
        setup: || slots_and_wheels().guest("stay", "1h").guest("boredom", 10).admit(15),
        values: ["0.1", "0.9"],
        effect: Raises(share_keeping_their_kind),
    },
    Case {
        key: "search_radius",
        says: "Less leaves more of them without one",
        setup: slots_and_wheels,
        values: ["30", "2"],
        effect: Raises(|record| record.summary.lost_demand.iter().map(|lost| lost.searches).sum()),
    },
    Case {
        key: "walk_tolerance",
        says: "More spreads play further",
        setup: slots_and_wheels,
        values: ["1", "50"],
        effect: Raises(time_to_a_seat),
    },
    Case {
        key: "patience",
        says: "before they try another",
        setup: || poor_slots().guest("likes", "{ baccarat = 1000, slot = 1 }"),
        values: ["30s", "5m"],
        effect: Raises(time_to_a_seat),
    },
    Case {
        key: "stretch",
        says: "The highest minimum that they will sit at",
        setup: dearer_slots,
        values: ["4.9", "5"],
        effect: Raises(share_at_other),
    },
    Case {
        key: "limits_taste",
        says: "prefer a game whose limits hold their usual stake",
        setup: dearer_slots,
        values: ["0", "2"],
        effect: Lowers(share_at_other),
    },
    Case {
        key: "odds_taste",
        says: "prefer a low house edge",
        setup: || other_slots(320, 3),
        values: ["0", "2"],
        effect: Raises(share_at_other),
    },
    Case {
        key: "prize_taste",
        says: "prefer a big top prize",
        setup: || other_slots(6, 100),
        values: ["0", "1"],
        effect: Raises(share_at_other),
    },
    Case {
        key: "strategy",
        says: "How they size stakes",
        setup: || table("roulette").set("games.roulette.max_bet", 4),
        values: ["flat", "martingale"],
        effect: Raises(mean_stake),
    },
    Case {
        key: "stake",
        says: "Their usual stake",
        setup: || table("roulette"),
        values: ["2", "0.001%"],
        effect: Raises(mean_stake),
    },
    Case {
        key: "buy_in",
        says: "More raises drop",
        setup: || table("roulette"),
        values: ["2", "100"],
        effect: Raises(|record| record.summary.totals.drop),
    },
    Case {
        key: "skill",
        says: "The chart by which they play blackjack",
        setup: || table("blackjack"),
        values: ["basic", "average"],
        effect: Raises(edge),
    },
    Case {
        key: "roulette_bets",
        says: "The weight of each roulette bet",
        setup: || table("roulette"),
        values: ["{ red = 1 }", "{ straight = 1 }"],
        effect: Lowers(|record| record.summary.totals.share_won.unwrap()),
    },
    Case {
        key: "baccarat_bets",
        says: "The weight of each baccarat bet",
        setup: || table("baccarat"),
        values: ["{ banker = 1 }", "{ tie = 1 }"],
        effect: Raises(edge),
    },
    Case {
        key: "custom_bets",
        says: "The weight of each bet at custom games",
        setup: || table("custom"),
        values: ["{ double = 1 }", "{ star = 1 }"],
        effect: Raises(edge),
    },
    Case {
        key: "ways",
        says: "the weight of each way to play craps",
        setup: || table("craps"),
        values: ["{ craps = { odds = 1 } }", "{ craps = { props = 1 } }"],
        effect: Raises(edge),
    },
    Case {
        key: "comps",
        says: "play on past their stop-loss",
        setup: short_of_money,
        values: ["0", "0.5"],
        effect: Raises(|record| record.summary.totals.handle),
    },
    Case {
        key: "comps",
        says: "that the house gives back",
        setup: poor_slots,
        values: ["0", "0.3"],
        effect: Lowers(|record| record.summary.totals.profit),
    },
    Case {
        key: "rules",
        says: "switch strategy or stake during a sitting",
        setup: poor_slots,
        values: ["[]", "[{ when = 'minutes >= 30', to = 'flat', stake = 5 }]"],
        effect: Raises(mean_stake),
    },
];
