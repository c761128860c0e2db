//! Roulette with one, two or three zeros.

use crate::game::owned;
use crate::keys::{Built, KindRules};
use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::{Bet, Cents, Conventions, HouseGame, Manners, Odds, RuleFault, Table, Wager};
use ridotto_chance::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// The rules of a roulette wheel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "RouletteRules")]
pub struct Rules {
    /// How many zeros the wheel has: 1 on a European wheel and 2 on an American one.
    #[schemars(range(min = 1, max = 3))]
    zeros: u32,
    /// Whether an even-money bet gets half its stake back when a zero comes up.
    la_partage: bool,
    /// Whether it stays for one more spin instead, and then comes back if it would have won.
    en_prison: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { zeros: 1, la_partage: false, en_prison: false }
    }
}

impl KindRules for Rules {
    const NAME: &str = "roulette";
    const BETS: &[&str] = &[
        "red", "black", "odd", "even", "low", "high", "dozen", "column", "six-line", "corner",
        "street", "split", "straight",
    ];
    const CONVENTIONS: Conventions = Conventions {
        seats: 6,
        chip: Cents(100),
        base_seconds: 55.0,
        seconds_per_player: 5.0,
        size: [3.0, 1.5],
    };

    const MANNERS: Manners = Manners::ONE_OUTCOME;

    fn build(self) -> Built {
        if self.la_partage && self.en_prison {
            let cause = "this wheel has both `la_partage` and `en_prison`";
            return Err(vec![RuleFault::new(&["en_prison"], cause, "choose one of them")]);
        }
        let payouts = LAYOUT.iter().map(|placements| {
            let (placement, pockets) = (placements[0], 1..=36 + self.zeros);
            let two_spins =
                pockets.clone().flat_map(|at| pockets.clone().map(move |next| (at, next)));
            let back = |(at, next)| match self.imprisons(placement, at) {
                true => (released(placement, next), 1.0),
                false => (self.back(placement, at), 1.0),
            };
            let returns: Vec<_> =
                two_spins.filter(|it| self.en_prison || it.1 == 1).map(back).collect();
            Payouts::new(&returns, Multiple::STAKE)
        });
        Ok(Arc::new(Roulette { rules: self, bets: owned(Self::BETS), payouts: payouts.collect() }))
    }
}

/// 1 to 36 are themselves; the zeros are 37, 38 and 39.
type Pocket = u32;

/// The numbers that a chip covers, as bits.
type Placement = u64;

/// Every place on the cloth for each bet, in the order of the bets' names.
static LAYOUT: LazyLock<[Vec<Placement>; 13]> = LazyLock::new(|| {
    const RED: [u32; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
    let numbers = |covers: &dyn Fn(u32) -> bool| -> Placement {
        (1..=36).filter(|&number| covers(number)).map(|number| 1 << number).sum()
    };
    // The cloth is twelve rows of three. These are all the blocks of a given size on it.
    let blocks = |rows: u32, columns: u32| -> Vec<Placement> {
        let first = numbers(&|number| (number - 1) / 3 < rows && (number - 1) % 3 < columns);
        let shifts = (0..=12 - rows).flat_map(|row| (0..=3 - columns).map(move |by| 3 * row + by));
        shifts.map(|shift| first << shift).collect()
    };
    [
        vec![numbers(&|number| RED.contains(&number))],
        vec![numbers(&|number| !RED.contains(&number))],
        vec![numbers(&|number| number % 2 == 1)],
        vec![numbers(&|number| number % 2 == 0)],
        vec![numbers(&|number| number <= 18)],
        vec![numbers(&|number| number > 18)],
        blocks(4, 3).into_iter().step_by(4).collect(),
        blocks(12, 1),
        blocks(2, 3),
        blocks(2, 2),
        blocks(1, 3),
        [blocks(1, 2), blocks(2, 1)].concat(),
        blocks(1, 1),
    ]
});

/// A number of draws that every size of wheel divides evenly.
const DRAWS: u32 = 37 * 38 * 39;

impl Rules {
    /// Every wheel stops on the same pocket for the same draw, unless an extra zero takes the
    /// ball. That keeps a comparison of two wheels closely paired, whatever the bets.
    fn pocket(self, draw: u32) -> Pocket {
        let (single, double, triple) = (draw % 37, draw / 37 % 38, draw / (37 * 38));
        match self.zeros {
            3 if triple == 0 => 39,
            2 | 3 if double == 0 => 38,
            _ => single + 1,
        }
    }

    fn imprisons(self, placement: Placement, pocket: Pocket) -> bool {
        self.en_prison && pocket > 36 && placement.count_ones() == 18
    }

    fn back(self, placement: Placement, pocket: Pocket) -> Multiple {
        let covered = placement.count_ones();
        if placement >> pocket & 1 == 1 {
            Multiple::whole(36 / covered)
        } else if self.la_partage && pocket > 36 && covered == 18 {
            Multiple::HALF
        } else {
            Multiple::NOTHING
        }
    }
}

/// What comes back from prison. A second zero takes the stake.
fn released(placement: Placement, pocket: Pocket) -> Multiple {
    if placement >> pocket & 1 == 1 { Multiple::STAKE } else { Multiple::NOTHING }
}

#[derive(Debug)]
struct Roulette {
    rules: Rules,
    bets: Vec<String>,
    payouts: Vec<Payouts>,
}

impl HouseGame for Roulette {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, bet: Bet) -> Odds {
        self.payouts[bet.index()].odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.payouts[wager.bet.index()].theo(wager.stake)
    }

    fn has_spots(&self) -> bool {
        self.rules.en_prison
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(Wheel { rules: self.rules, pocket: 1, terminal: 0 })
    }
}

#[derive(Debug)]
struct Wheel {
    rules: Rules,
    /// Where the last spin stopped.
    pocket: Pocket,
    terminal: u64,
}

impl Table for Wheel {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        // Players share one spin; private spins would understate the table's risk.
        self.pocket = self.rules.pocket(stream.below(DRAWS));
        // Placements come from a side stream, so later spins do not depend on who played.
        let mut choices = ridotto_chance::Key::new(stream.bits() ^ self.terminal).stream();
        for wager in wagers {
            let placements = &LAYOUT[wager.bet.index()];
            let placement = placements[choices.below(placements.len() as u32) as usize];
            wager.net = self.rules.back(placement, self.pocket).of(wager.stake) - wager.stake;
            wager.stands = self.rules.imprisons(placement, self.pocket);
        }
    }

    fn set_terminal(&mut self, number: u64) {
        self.terminal = number;
    }

    fn decide(&self, _: usize, wager: &mut Wager, _: &Stream) {
        let back = released(LAYOUT[wager.bet.index()][0], self.pocket);
        (wager.net, wager.stands) = (back.of(wager.stake) - wager.stake, false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pocket_of_every_wheel_is_equally_likely() {
        for zeros in 1..=3 {
            let mut counts = vec![0; 36 + zeros as usize];
            let rules = Rules { zeros, ..Rules::default() };
            (0..DRAWS).for_each(|draw| counts[rules.pocket(draw) as usize - 1] += 1);
            assert!(counts.iter().all(|&count| count == DRAWS / (36 + zeros)), "{counts:?}");
        }
    }

    #[test]
    fn the_cloth_has_every_placement_on_the_36_numbers() {
        let places = LAYOUT.each_ref().map(Vec::len);
        assert_eq!(places, [1, 1, 1, 1, 1, 1, 3, 3, 11, 22, 12, 57, 36]);
        for (placements, covered) in
            LAYOUT.iter().zip([18, 18, 18, 18, 18, 18, 12, 12, 6, 4, 3, 2, 1])
        {
            let on_the_cloth = |placement: &Placement| placement & ((1 << 37) - 2);
            assert!(placements.iter().all(|place| on_the_cloth(place).count_ones() == covered));
        }
        assert!(LAYOUT[9].contains(&(1 << 17 | 1 << 18 | 1 << 20 | 1 << 21)));
        assert!(!LAYOUT[11].contains(&(1 << 3 | 1 << 4)));
    }
}
