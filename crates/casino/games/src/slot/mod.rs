//! Slot machines, given by their reels or by the figures on their par sheet.

mod ladder;
mod reels;

use crate::game::owned;
use crate::keys::{Built, KindRules};
use crate::multiple::Multiple;
use crate::{Bet, HouseGame, Machine, Odds, Table, Wager};
use crate::{Cents, Conventions, Manners, RuleFault};
use reels::{PayLine, Reel};
use ridotto_chance::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The rules of a slot machine: either `reels` and `pays`, or `rtp`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SlotRules {
    /// The reels from left to right, each giving the weight or number of stops of its symbols.
    #[schemars(length(min = 1, max = 8))]
    reels: Option<Vec<Reel>>,
    /// The pay table that goes with `reels`, of which only the best matching line pays.
    #[schemars(length(min = 1, max = reels::MAX_LINES))]
    pays: Option<Vec<PayLine>>,
    /// The machine's payback as a share of stakes, or 1 less its hold, for when you do not give `reels`.
    #[schemars(range(min = 0.01, max = 2), extend("x-unit" = "share"))]
    pub rtp: Option<f64>,
    /// With `rtp`, the volatility: the standard deviation of one spin's return.
    #[serde(default = "usual_sd")]
    #[schemars(range(min = 0.1, max = 100), extend("x-unit" = "stakes"))]
    pub sd: f64,
    /// With `rtp`, the share of spins that pay anything at all.
    #[serde(default = "usual_hit_rate")]
    #[schemars(range(min = 0.001, max = 1), extend("x-unit" = "share"))]
    pub hit_rate: f64,
}

fn usual_sd() -> f64 {
    6.0
}

fn usual_hit_rate() -> f64 {
    0.25
}

/// Each return and its chance, smallest first, so that a luckier draw never pays less.
type PrizeTable = Vec<(Multiple, f64)>;

impl KindRules for SlotRules {
    const NAME: &str = "slot";
    const BETS: &[&str] = &["spin"];
    const CONVENTIONS: Conventions = Conventions {
        seats: 1,
        chip: Cents(1),
        base_seconds: 6.0,
        seconds_per_player: 0.0,
        size: [0.8, 0.8],
    };

    const MANNERS: Manners = Manners::MACHINE;

    fn build(self) -> Built {
        Ok(Slot::of(self.prize_table()?))
    }
}

impl SlotRules {
    /// A machine known by its par sheet, whose `rtp` is yet to be set. Figures that are not given are the usual ones.
    pub fn by_figures(sd: Option<f64>, hit_rate: Option<f64>) -> Self {
        let (sd, hit_rate) = (sd.unwrap_or_else(usual_sd), hit_rate.unwrap_or_else(usual_hit_rate));
        Self { reels: None, pays: None, rtp: None, sd, hit_rate }
    }

    /// Whether it is given by `reels` and `pays`.
    pub fn has_reels(&self) -> bool {
        self.reels.is_some()
    }

    fn prize_table(&self) -> Result<PrizeTable, Vec<RuleFault>> {
        let mut faults = self.mixed_keys();
        let table = match (&self.reels, &self.pays, self.rtp) {
            (Some(reels), Some(pays), _) => reels::prize_table(reels, pays),
            (None, _, Some(rtp)) => ladder::prize_table(rtp, self.sd, self.hit_rate),
            (Some(_), None, _) => Err(vec![RuleFault::new(
                &["reels"],
                "the reels have no pay table",
                "add `pays`, such as [{ line = [\"bar\", \"bar\", \"bar\"], pays = 50 }]",
            )]),
            (None, _, None) => Err(vec![RuleFault::new(
                &[],
                "this slot has neither `reels` nor `rtp`",
                "add `rtp`, such as 0.92, or `reels` with `pays`",
            )]),
        };
        match table {
            Ok(table) if faults.is_empty() => return Ok(table),
            Ok(_) => {}
            Err(more) => faults.extend(more),
        }
        Err(faults)
    }

    /// Keys that belong to the other way of describing a machine.
    fn mixed_keys(&self) -> Vec<RuleFault> {
        if self.reels.is_none() {
            let stray = self.pays.is_some() && self.rtp.is_some();
            let remedy = "remove `pays`, or give `reels` in place of `rtp`";
            let fault = || RuleFault::new(&["pays"], "a pay table needs `reels`", remedy);
            return stray.then(fault).into_iter().collect();
        }
        // A scenario with its defaults filled in has the usual figures beside its reels.
        let given = [
            ("rtp", self.rtp.is_some()),
            ("sd", self.sd != usual_sd()),
            ("hit_rate", self.hit_rate != usual_hit_rate()),
        ];
        let fault = |key| {
            let cause = format!("this slot has both `reels` and `{key}`, which its reels decide");
            RuleFault::new(&[key], cause, format!("remove `{key}`, or else `reels` and `pays`"))
        };
        given.into_iter().filter(|&(_, given)| given).map(|(key, _)| fault(key)).collect()
    }
}

#[derive(Debug)]
struct Slot {
    bets: Vec<String>,
    prizes: PrizeTable,
    machine: Arc<Machine>,
}

impl Slot {
    fn of(prizes: PrizeTable) -> Arc<dyn HouseGame> {
        let machine = Machine::new(&prizes).expect("the chances in a prize table add up to 1");
        Arc::new(Self { bets: owned(SlotRules::BETS), prizes, machine: Arc::new(machine) })
    }
}

impl HouseGame for Slot {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, _: Bet) -> Odds {
        self.machine.odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.machine.theo(wager.stake)
    }

    fn machine(&self, _: Bet) -> Option<&Machine> {
        Some(&self.machine)
    }

    /// Every prize comes more or less often by one factor, as with the reel strips of a real title.
    fn paying(&self, rtp: f64) -> Option<Arc<dyn HouseGame>> {
        let whole: f64 = self.prizes.iter().map(|(_, weight)| weight).sum();
        let factor = rtp / (1.0 - self.machine.odds.edge) / whole;
        let prizes = self.prizes.iter().filter(|(back, _)| *back != Multiple::NOTHING);
        let mut prizes: PrizeTable =
            prizes.map(|&(back, weight)| (back, weight * factor)).collect();
        let misses = 1.0 - prizes.iter().map(|(_, chance)| chance).sum::<f64>();
        prizes.insert(0, (Multiple::NOTHING, misses));
        (factor.is_finite() && misses >= 0.0).then(|| Self::of(prizes))
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(Arc::clone(&self.machine))
    }
}

impl Table for Arc<Machine> {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        let draw = stream.bits();
        wagers.iter_mut().for_each(|wager| wager.net = self.net(wager.stake, draw));
    }
}
