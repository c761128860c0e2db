//! Kinds of customer.

mod keys;
mod values;

pub use values::Strategy;

pub(super) use keys::{inherit, schema};
pub(crate) use values::{Rule, Stake};

use super::game::GameKeys;
use super::{Game, Named, read_named};
use keys::ProfileKeys;
use ridotto_games::Kind;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path};
use serde_json::Value;
use std::collections::BTreeMap;
use values::{Mix, PerKind, Weight};

/// One kind of customer.
#[derive(Debug)]
pub struct Profile {
    /// Its name in the scenario.
    pub name: String,
    pub(crate) keys: ProfileKeys,
    /// The weight of each of `Kind::ALL` as a favourite, on this floor.
    pub(crate) likes: [f64; Kind::ALL.len()],
}

impl Profile {
    pub(super) fn read_all(
        root: &Value,
        games: &[Named<GameKeys>],
        faults: &mut Faults,
    ) -> Option<Vec<Self>> {
        let entries = read_named::<ProfileKeys>(root, "profiles", faults);
        let check = |Named { name, path, keys }: Named<ProfileKeys>| {
            let keys = keys?;
            check_spreads(&keys, &path, faults);
            check_weights(&keys, &path, faults);
            check_custom_bets(&keys, games, &path, faults);
            let likes = Kind::ALL.map(|kind| keys.likes.get(&kind).map_or(0.0, |weight| weight.0));
            Some(Self { name, keys, likes })
        };
        let checked: Vec<_> = entries.into_iter().map(check).collect();
        let profiles: Vec<Self> = checked.into_iter().collect::<Option<_>>()?;
        if profiles.iter().all(|profile| profile.keys.share.0 == 0.0) {
            let path = Path::of("profiles").join(&profiles.first()?.name).join("share");
            faults.add(
                path,
                "every profile's `share` is zero",
                "give at least one a share above zero",
            );
        }
        Some(profiles)
    }

    /// Nobody comes looking for a house's own game, or its card room, at a house that has none.
    pub(super) fn forget_unknown_kinds(&mut self, is_offered: impl Fn(Kind) -> bool) {
        for (kind, weight) in Kind::ALL.into_iter().zip(&mut self.likes) {
            if matches!(kind, Kind::Custom | Kind::CardRoom) && !is_offered(kind) {
                *weight = 0.0;
            }
        }
    }

    /// The weight of each of a game's bets. Some weight is above zero.
    pub(crate) fn bet_weights(&self, game: &Game) -> Vec<f64> {
        let listed = |weights: &BTreeMap<String, Weight>, bet| {
            weights.get(bet).map_or(0.0, |weight: &Weight| weight.0)
        };
        let weight = |bet| match game.kind {
            Kind::Blackjack => self.keys.skill.weight(bet),
            Kind::Roulette => listed(&self.keys.roulette_bets, bet),
            Kind::Baccarat => listed(&self.keys.baccarat_bets, bet),
            _ => listed(&self.keys.custom_bets, bet),
        };
        let weights: Vec<f64> = game.rules.bets().iter().map(weight).collect();
        if weights.iter().any(|&weight| weight > 0.0) { weights } else { vec![1.0; weights.len()] }
    }
}

fn check_spreads(keys: &ProfileKeys, path: &Path, faults: &mut Faults) {
    for (key, flaw) in [("bankroll", keys.bankroll.flaw()), ("stay", keys.stay.flaw())] {
        if let Some(flaw) = flaw {
            faults.add(
                path.join(key),
                format!("in `{key}`, {flaw}"),
                "make the first above zero and the second no smaller",
            );
        }
    }
}

fn check_weights(keys: &ProfileKeys, path: &Path, faults: &mut Faults) {
    fn are_zero<K>(weights: &BTreeMap<K, Weight>) -> bool {
        weights.values().all(|weight| weight.0 == 0.0)
    }
    fn is_zero<T: Ord>(mix: &Mix<T>) -> bool {
        matches!(mix, Mix::Weights(weights) if are_zero(weights))
    }
    let no_strategy = match &keys.strategy {
        PerKind::All(mix) => is_zero(mix),
        PerKind::Each(mixes) => mixes.values().any(is_zero),
    };
    for (key, has_no_weight) in [
        ("likes", are_zero(&keys.likes)),
        ("strategy", no_strategy),
        ("skill", is_zero(&keys.skill)),
        ("roulette_bets", are_zero(&keys.roulette_bets)),
        ("baccarat_bets", are_zero(&keys.baccarat_bets)),
    ] {
        if has_no_weight {
            faults.add(
                path.join(key),
                format!("`{key}` leaves nothing to choose"),
                "give at least one a weight above zero",
            );
        }
    }
}

fn check_custom_bets(
    keys: &ProfileKeys,
    games: &[Named<GameKeys>],
    path: &Path,
    faults: &mut Faults,
) {
    let tables = games.iter().filter_map(|game| game.keys.as_ref()?.own.get("bets")?.as_object());
    let known: Vec<&str> = tables.flat_map(|bets| bets.keys().map(String::as_str)).collect();
    for bet in keys.custom_bets.keys().filter(|bet| !known.contains(&bet.as_str())) {
        if !faults.spoil(&Path::of("games")) && !faults.is_full() {
            let cause = format!("no custom game has a bet named {}", quoted(bet));
            faults.add(
                path.join("custom_bets").join(bet),
                cause,
                suggest(bet, known.iter().copied()),
            );
        }
    }
}
