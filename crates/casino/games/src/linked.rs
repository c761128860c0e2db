//! A machine that also pays into a progressive jackpot.

use crate::{Bet, HouseGame, Machine, Odds, Table, Wager};
use std::sync::Arc;

/// Its spins are the plain game's, but its edge and its theo are net of what the jackpot costs.
#[derive(Debug)]
struct Linked {
    game: Arc<dyn HouseGame>,
    /// By skill.
    machines: Vec<Machine>,
}

/// The same game, less a share of each stake that goes to a jackpot. `None` if it is no machine.
pub fn linked(game: &Arc<dyn HouseGame>, share: f64) -> Option<Arc<dyn HouseGame>> {
    let net = |skill: usize| {
        let mut machine = game.machine(Bet(skill as u16))?.clone();
        machine.odds.edge -= share;
        Some(machine)
    };
    let machines = (0..game.bets().len()).map(net).collect::<Option<_>>()?;
    Some(Arc::new(Linked { game: Arc::clone(game), machines }))
}

impl HouseGame for Linked {
    fn bets(&self) -> &[String] {
        self.game.bets()
    }

    fn odds(&self, skill: Bet) -> Odds {
        self.machines[skill.index()].odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.machines[wager.bet.index()].theo(wager.stake)
    }

    fn machine(&self, skill: Bet) -> Option<&Machine> {
        self.machines.get(skill.index())
    }

    fn open_table(&self) -> Box<dyn Table> {
        self.game.open_table()
    }
}
