//! What the inspector shows of one customer or one unit.

use super::diary::Diary;
use crate::wire::watch::{CustomerCard, Player, RecentBet, Takings, UnitCard};
use ridotto_compile::{CheckedScenario, UnitId};
use ridotto_model::Time;
use ridotto_sim::{Figures, Ledger, PlacedBet, Portrait, Simulation, UnitNow};

pub(super) fn takings(&Figures { bets, handle, drop, win, theo, .. }: &Figures) -> Takings {
    Takings { bets, handle, drop, win, theo }
}

/// The ledger hears of a sitting only at its end, so those under way are added.
pub(super) fn occupancy(now: &UnitNow, figures: &Figures) -> Option<f64> {
    let used = figures.seat_hours + now.running_seat_hours;
    (now.open_seat_hours > 0.0).then(|| (used / now.open_seat_hours).min(1.0))
}

pub(super) fn customer(
    portrait: Portrait,
    scenario: &CheckedScenario,
    diary: &Diary,
) -> CustomerCard {
    let recent = |(time, bet): &(Time, PlacedBet)| RecentBet {
        seconds: time.seconds(),
        unit: scenario.units[bet.unit].id.clone(),
        stake: bet.stake.amount(),
        net: bet.net.amount(),
    };
    let (strategy, bet) = portrait.play.map(|(strategy, bet)| (strategy.name(), bet)).unzip();
    CustomerCard {
        number: portrait.id.0,
        profile: portrait.profile.into(),
        arrived: portrait.arrived.seconds(),
        until: portrait.out_of_time.seconds(),
        brought: portrait.brought.amount(),
        bankroll: portrait.bankroll.amount(),
        boredom: portrait.boredom,
        frustration: portrait.frustration,
        favourite: portrait.favourite.name(),
        doing: if diary.ending.is_some() { "Gone home".into() } else { portrait.doing },
        strategy,
        bet,
        decided: Some(portrait.decided.0.seconds()),
        decision: Some(portrait.decided.1),
        recent_bets: diary.bets.get(&portrait.id).into_iter().flatten().map(recent).collect(),
    }
}

pub(super) fn unit(
    index: UnitId,
    scenario: &CheckedScenario,
    simulation: &Simulation,
    ledger: &Ledger,
) -> UnitCard {
    let (unit, now, figures) = (&scenario.units[index], simulation.unit(index), ledger.unit(index));
    let player = |&id| {
        let Portrait { profile, bankroll, play, .. } = simulation.portrait(id)?;
        Some(Player {
            number: id.0,
            profile: profile.into(),
            bankroll: bankroll.amount(),
            strategy: play?.0.name(),
        })
    };
    UnitCard {
        index: index.into(),
        id: unit.id.clone(),
        game: scenario.games[unit.game].name.clone(),
        is_open: now.is_open,
        minimum: now.minimum.amount(),
        seats: unit.seat_count(),
        players: now.players.iter().filter_map(player).collect(),
        rounds: figures.rounds.unwrap_or_default(),
        takings: takings(&figures),
        mean_stake: figures.mean_stake,
        share_won: figures.share_won,
        hold: figures.hold,
        occupancy: occupancy(&now, &figures),
    }
}
