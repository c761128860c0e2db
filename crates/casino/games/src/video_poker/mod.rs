//! Jacks or Better, from its pay table.

mod analysis;

use crate::game::owned;
use crate::keys::{Built, KindRules, Prize};
use crate::multiple::Multiple;
use crate::{Bet, Cents, Conventions, HouseGame, Machine, Manners, Odds, Table, Wager};
use ridotto_chance::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The pay table of a Jacks or Better machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "VideoPokerRules")]
pub struct Rules {
    /// What comes back for a royal flush, with the most coins.
    royal_flush: Prize,
    /// What comes back for a straight flush.
    straight_flush: Prize,
    /// What comes back for four of a kind.
    four_of_a_kind: Prize,
    /// What comes back for a full house.
    full_house: Prize,
    /// What comes back for a flush.
    flush: Prize,
    /// What comes back for a straight.
    straight: Prize,
    /// What comes back for three of a kind.
    three_of_a_kind: Prize,
    /// What comes back for two pair.
    two_pair: Prize,
    /// What comes back for a pair of jacks or better.
    high_pair: Prize,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            royal_flush: Prize(800.0),
            straight_flush: Prize(50.0),
            four_of_a_kind: Prize(25.0),
            full_house: Prize(9.0),
            flush: Prize(6.0),
            straight: Prize(4.0),
            three_of_a_kind: Prize(3.0),
            two_pair: Prize(2.0),
            high_pair: Prize(1.0),
        }
    }
}

impl KindRules for Rules {
    const NAME: &str = "video-poker";
    const BETS: &[&str] = &["best", "ordinary"];
    const USUAL_WAYS: &[(&str, f64)] = &[("best", 10.0), ("ordinary", 90.0)];
    const CONVENTIONS: Conventions = Conventions {
        seats: 1,
        chip: Cents(5),
        base_seconds: 8.0,
        seconds_per_player: 0.0,
        size: [0.8, 0.8],
    };

    const MANNERS: Manners =
        Manners { bet_is_skill: true, is_sought_only_if_offered: true, ..Manners::MACHINE };

    fn build(self) -> Built {
        let pays = [
            Prize(0.0),
            self.high_pair,
            self.two_pair,
            self.three_of_a_kind,
            self.straight,
            self.flush,
            self.full_house,
            self.four_of_a_kind,
            self.straight_flush,
            self.royal_flush,
        ];
        let (bets, machines) = (owned(Self::BETS), OnceLock::new());
        Ok(Arc::new(VideoPoker { pays: pays.map(|prize| prize.0), bets, machines }))
    }
}

type Pays = [f64; analysis::HANDS];

#[derive(Debug)]
struct VideoPoker {
    pays: Pays,
    bets: Vec<String>,
    /// By skill. They take a few tenths of a second, so they are made on first use.
    machines: OnceLock<Machines>,
}

/// Each hand is from a fresh deck, so a way of holding is just a table of prizes and chances.
#[derive(Clone, Debug)]
struct Machines(Arc<[Machine; 2]>);

impl Machines {
    fn paying(pays: Pays) -> Self {
        // An ordinary player prefers a likely small prize to an unlikely large one.
        let weights = analysis::weights([pays, pays.map(f64::sqrt)]);
        Self(Arc::new(weights.map(|weights| {
            let returns = pays.into_iter().map(Multiple::decimal).zip(weights);
            Machine::new(&returns.collect::<Vec<_>>()).expect("every deal ends in some hand")
        })))
    }
}

impl VideoPoker {
    fn machines(&self) -> &Machines {
        /// An editor makes the game afresh after every change, so the last few are kept.
        static RECENT: Mutex<Vec<(Pays, Machines)>> = Mutex::new(Vec::new());
        const MOST_KEPT: usize = 16;
        self.machines.get_or_init(|| {
            let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
            let known = recent.iter().position(|(pays, _)| *pays == self.pays);
            let machines =
                known.map_or_else(|| Machines::paying(self.pays), |at| recent.remove(at).1);
            recent.insert(0, (self.pays, machines.clone()));
            recent.truncate(MOST_KEPT);
            machines
        })
    }
}

impl HouseGame for VideoPoker {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, skill: Bet) -> Odds {
        self.machines().0[skill.index()].odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.machines().0[wager.bet.index()].theo(wager.stake)
    }

    fn machine(&self, skill: Bet) -> Option<&Machine> {
        self.machines().0.get(skill.index())
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(self.machines().clone())
    }
}

impl Table for Machines {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        wagers.iter_mut().for_each(|it| it.net = self.0[it.bet.index()].spin(it.stake, stream));
    }
}
