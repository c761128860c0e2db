//! Holds a scenario to its `[market]`.

use crate::{Game, GameId, TiVec, Unit};
use ridotto_games::Bet;
use ridotto_model::Scenario;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path};
use std::collections::BTreeSet;

pub(crate) fn check(
    model: &Scenario,
    games: &TiVec<GameId, Game>,
    units: &[Unit],
    faults: &mut Faults,
) {
    /// A payback is solved for, and so may be a hair under the figure given.
    const HAIR: f64 = 1e-6;
    let names = || model.profiles.keys().map(String::as_str);
    for name in model.market.visits.keys().filter(|&name| !model.profiles.contains_key(name)) {
        let cause = format!("there is no profile named {}", quoted(name));
        faults.add(Path::of("market").join("visits").join(name), cause, suggest(name, names()));
    }
    let Some(least) = model.market.least_rtp else { return };
    let mut blamed = BTreeSet::new();
    for unit in units.iter().filter(|unit| games[unit.game].manners.is_machine) {
        let (payback, keys) = (1.0 - unit.rules.odds(Bet(0)).edge, &model.units[unit.entry]);
        let (name, path) = match keys.rtp {
            Some(_) => (&keys.id, Path::of("units").join(unit.entry)),
            None => (&keys.game, Path::of("games").join(&keys.game)),
        };
        if payback < least - HAIR && blamed.insert((name, keys.rtp.is_some())) {
            let [payback, least] = [payback, least].map(|share| (share * 1e4).round() / 1e2);
            let cause = format!(
                "{} pays back {payback}%, and `market.least_rtp` allows no less than {least}%",
                quoted(name)
            );
            let remedy = "raise its payback, or lower `market.least_rtp` if your law allows that";
            faults.add(path.join("rtp"), cause, remedy);
        }
    }
}
