//! The units on a floor, sorted in the ways that a forecast adds them up.

use crate::{Game, GameId, TiVec, Unit, UnitId};
use ridotto_games::Kind;
use ridotto_model::Scenario;
use std::collections::BTreeMap;

/// The units of each kind, maker and title. One that has no maker or title is under none.
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "they are their names")]
pub struct Lineup {
    pub kinds: BTreeMap<Kind, Vec<UnitId>>,
    pub makers: BTreeMap<String, Vec<UnitId>>,
    pub titles: BTreeMap<String, Vec<UnitId>>,
}

impl Lineup {
    pub(crate) fn of(
        model: &Scenario,
        games: &TiVec<GameId, Game>,
        units: &TiVec<UnitId, Unit>,
    ) -> Self {
        let mut lineup = Self::default();
        for (id, unit) in units.iter_enumerated() {
            let keys = &model.units[unit.entry];
            lineup.kinds.entry(games[unit.game].kind).or_default().push(id);
            for (sorted, name) in
                [(&mut lineup.makers, &keys.maker), (&mut lineup.titles, &keys.title)]
            {
                if let Some(name) = name.as_ref().filter(|name| !name.is_empty()) {
                    sorted.entry(name.clone()).or_default().push(id);
                }
            }
        }
        lineup
    }
}
