//! Ties machines to their progressive jackpots.

use crate::{Game, GameId, JackpotId, Unit};
use ridotto_games::{HouseGame, linked};
use ridotto_model::Scenario;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The most of the stakes that a jackpot may pay out.
const MOST_COST: f64 = 0.5;

/// Gives each unit its jackpot, and each unit and game odds that are net of its own.
pub(crate) fn link(model: &Scenario, games: &mut [Game], units: &mut [Unit], faults: &mut Faults) {
    for (name, jackpot) in &model.jackpots {
        let path = Path::of("jackpots").join(name);
        if !faults.is_damaged(&path) && !(0.0..=MOST_COST).contains(&jackpot.cost()) {
            let cause = "`average` must be so far above `seed` that the jackpot takes at most half of the stakes";
            faults.add(path.join("average"), cause, "raise it, or lower `seed` or `contribution`");
        }
    }
    for game in games {
        let jackpot =
            model.games[&game.name].jackpot.as_ref().and_then(|it| model.jackpots.get(it));
        if let Some(net) = jackpot.and_then(|jackpot| linked(&game.rules, jackpot.cost())) {
            game.rules = net;
        }
    }
    let (mut blamed, mut made) = (BTreeSet::new(), Made::new());
    for unit in units {
        let keys = &model.units[unit.entry];
        let game = &model.games[&keys.game];
        let Some(name) = keys.jackpot.as_ref().or(game.jackpot.as_ref()) else { continue };
        let mut blame = |cause: String, remedy: String| {
            let entry = keys.jackpot.as_ref().map(|_| unit.entry);
            let path =
                entry.map_or(Path::of("games").join(&keys.game), |it| Path::of("units").join(it));
            if blamed.insert((entry, &keys.game)) && !faults.is_damaged(&Path::of("jackpots")) {
                faults.add(path.join("jackpot"), cause, remedy);
            }
        };
        let Some((id, jackpot)) = model.jackpots.iter().enumerate().find(|it| it.1.0 == name)
        else {
            let names = model.jackpots.keys().map(String::as_str);
            blame(format!("there is no jackpot named {}", quoted(name)), suggest(name, names));
            continue;
        };
        let net = || linked(&unit.rules, jackpot.1.cost());
        match made.entry((unit.game, keys.rtp.map(f64::to_bits), id)).or_insert_with(net) {
            None => blame(
                format!("{} is not a machine, so it cannot have a `jackpot`", quoted(&keys.game)),
                "remove `jackpot`".to_owned(),
            ),
            Some(_) if jackpot.1.handle_per_hit() < keys.max_bet.unwrap_or(game.max_bet) => blame(
                format!("{} would be hit more than once in a spin", quoted(name)),
                "raise its `average`, or lower `max_bet`".to_owned(),
            ),
            Some(rules) => {
                (unit.rules, unit.jackpot) = (Arc::clone(rules), Some(JackpotId::from(id)))
            }
        }
    }
}

/// By the game, the unit's own payback and the jackpot, so that like units share their odds.
type Made = BTreeMap<(GameId, Option<u64>, usize), Option<Arc<dyn HouseGame>>>;
