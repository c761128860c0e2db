//! What each craps bet does on one roll, and so its exact odds.

use crate::multiple::Multiple;
use crate::payouts::Payouts;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Proposition {
    Pass,
    DontPass,
    Come,
    DontCome,
    /// Behind a line or a come bet, and against the point behind a don't pass.
    Odds,
    LayOdds,
    Place(u8),
    Field,
    Hard(u8),
    /// These totals on the next roll, and what they win to 1.
    OneRoll(&'static [u8], u32),
}

use Proposition::{Come, DontCome, DontPass, Field, Hard, LayOdds, Odds, OneRoll, Pass, Place};

pub(super) const ALL: [(&str, Proposition); 23] = [
    ("pass", Pass),
    ("dont-pass", DontPass),
    ("come", Come),
    ("dont-come", DontCome),
    ("odds", Odds),
    ("lay-odds", LayOdds),
    ("place-4", Place(4)),
    ("place-5", Place(5)),
    ("place-6", Place(6)),
    ("place-8", Place(8)),
    ("place-9", Place(9)),
    ("place-10", Place(10)),
    ("field", Field),
    ("hard-4", Hard(4)),
    ("hard-6", Hard(6)),
    ("hard-8", Hard(8)),
    ("hard-10", Hard(10)),
    ("any-seven", OneRoll(&[7], 4)),
    ("any-craps", OneRoll(&[2, 3, 12], 7)),
    ("two", OneRoll(&[2], 30)),
    ("three", OneRoll(&[3], 15)),
    ("eleven", OneRoll(&[11], 15)),
    ("twelve", OneRoll(&[12], 30)),
];

pub(super) const POINTS: [u8; 6] = [4, 5, 6, 8, 9, 10];

/// Of the 36 rolls, how many give a total.
fn ways(total: u8) -> u32 {
    u32::from(6 - total.abs_diff(7))
}

fn wins(odds: u32, to: u32) -> Option<Multiple> {
    Some(Multiple::ratio(odds + to, to))
}

impl Proposition {
    /// Whether its first roll gives it a point, unless that roll decides it.
    pub(super) fn is_line(self) -> bool {
        matches!(self, Pass | DontPass | Come | DontCome)
    }

    /// What comes back, or `None` if it stands. `field` is what the field wins on 2 and on 12.
    pub(super) fn back(
        self,
        point: u8,
        [one, other]: [u8; 2],
        field: [u32; 2],
    ) -> Option<Multiple> {
        let (total, loses) = (one + other, Some(Multiple::NOTHING));
        match (self, point, total) {
            (Pass | Come, 0, 7 | 11) | (DontPass | DontCome, 0, 2 | 3) => wins(1, 1),
            (Pass | Come, 0, 2 | 3 | 12) | (DontPass | DontCome, 0, 7 | 11) => loses,
            (DontPass | DontCome, 0, 12) => Some(Multiple::STAKE),
            (Pass | Come, ..) if total == point => wins(1, 1),
            (DontPass | DontCome, _, 7) => wins(1, 1),
            (Odds, ..) if total == point => wins(6, ways(point)),
            (LayOdds, _, 7) => wins(ways(point), 6),
            (DontPass | DontCome | LayOdds, ..) if total == point => loses,
            (Place(number @ (4 | 10)), ..) if total == number => wins(9, 5),
            (Place(number @ (5 | 9)), ..) if total == number => wins(7, 5),
            (Place(number), ..) if total == number => wins(7, 6),
            (Hard(number @ (4 | 10)), ..) if total == number && one == other => wins(7, 1),
            (Hard(number), ..) if total == number && one == other => wins(9, 1),
            (Hard(number), ..) if total == number => loses,
            (Pass | Come | Odds | Place(_) | Hard(_), _, 7) => loses,
            (Field, _, 2) => wins(field[0], 1),
            (Field, _, 12) => wins(field[1], 1),
            (Field, _, 3 | 4 | 9..=11) => wins(1, 1),
            (OneRoll(totals, pays), ..) if totals.contains(&total) => wins(pays, 1),
            (Field | OneRoll(..), ..) => loses,
            _ => None,
        }
    }

    /// Of one wager, played until it is decided.
    pub(super) fn payouts(self, field: [u32; 2]) -> Payouts {
        let rolls = || (1..=6).flat_map(|one| (1..=6).map(move |other| [one, other]));
        // Rolls that leave a wager as it was change nothing, so the others share all the chance.
        let in_the_end = |point: u8, weight: f64| {
            let backs: Vec<_> = rolls().filter_map(|roll| self.back(point, roll, field)).collect();
            backs.iter().map(|&back| (back, weight / backs.len() as f64)).collect::<Vec<_>>()
        };
        let from_points = || POINTS.into_iter().flat_map(|it| in_the_end(it, ways(it).into()));
        let returns: Vec<_> = match self {
            Odds | LayOdds => from_points().collect(),
            _ if self.is_line() => in_the_end(0, 12.0).into_iter().chain(from_points()).collect(),
            _ => in_the_end(0, 1.0),
        };
        let mut payouts = Payouts::new(&returns, Multiple::STAKE);
        // A fair bet's sum falls a hair to one side of nothing.
        payouts.odds.edge = (payouts.odds.edge * 1e14).round() / 1e14 + 0.0;
        payouts
    }
}
