//! A kind of customer, as they come to this floor.

use crate::{Game, ProfileId, TiVec};
use ridotto_games::Kind;
use ridotto_model::{self as model, Curve, Mix, PerKind, Scenario, WeekTime, Weight, Written};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path};
use std::collections::BTreeMap;

/// One kind of customer.
#[derive(Debug)]
pub struct Profile {
    /// Its name in the scenario.
    pub name: String,
    /// Its table in the scenario.
    pub keys: model::Profile,
    /// The weight of each of `Kind::ALL` as a favourite, on this floor.
    pub likes: [f64; Kind::ALL.len()],
}

impl Profile {
    pub(crate) fn check_all(scenario: &Scenario, faults: &mut Faults) -> TiVec<ProfileId, Self> {
        let check = |(name, keys): (&String, &model::Profile)| {
            let path = Path::of("profiles").join(name);
            check_spreads(keys, &path, faults);
            check_weights(keys, &path, faults);
            check_custom_bets(keys, scenario, &path, faults);
            let likes = Kind::ALL.map(|kind| keys.likes.get(&kind).map_or(0.0, |weight| weight.0));
            Self { name: name.clone(), keys: keys.clone(), likes }
        };
        let profiles: TiVec<_, Self> = scenario.profiles.iter().map(check).collect();
        if let Some(first) = profiles.first()
            && profiles.iter().all(|profile| profile.keys.share.0 == 0.0)
        {
            let path = Path::of("profiles").join(&first.name).join("share");
            faults.add(
                path,
                "every profile's `share` is zero",
                "give at least one a share above zero",
            );
        }
        profiles
    }

    pub(crate) fn forget_unknown_kinds(&mut self, is_offered: impl Fn(Kind) -> bool) {
        for (kind, weight) in Kind::ALL.into_iter().zip(&mut self.likes) {
            if kind.manners().is_sought_only_if_offered && !is_offered(kind) {
                *weight = 0.0;
            }
        }
    }

    /// Its weight among those who arrive at a moment. `mix` is an event's, if one is under way.
    pub fn share_at(&self, time: WeekTime, mix: Option<&BTreeMap<String, Weight>>) -> f64 {
        let Weight(share) = *mix.and_then(|mix| mix.get(&self.name)).unwrap_or(&self.keys.share);
        // If every curve is at zero, the plain shares decide.
        let by_hour = |curve: &Written<Curve>| curve.rate(time.minute()).max(1e-12);
        share * self.keys.share_by_hour.as_ref().map_or(1.0, by_hour)
    }

    /// The weight of each way of playing a game. Some weight is above zero.
    pub fn bet_weights(&self, game: &Game) -> impl Iterator<Item = f64> + Clone {
        let weights = game.ways.iter().map(|bet| self.keys.bet_weight(game.kind, bet));
        let has_any = weights.clone().any(|weight| weight > 0.0);
        weights.map(move |weight| if has_any { weight } else { 1.0 })
    }
}

fn check_spreads(keys: &model::Profile, path: &Path, faults: &mut Faults) {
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

fn check_weights(keys: &model::Profile, path: &Path, faults: &mut Faults) {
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

fn check_custom_bets(keys: &model::Profile, scenario: &Scenario, path: &Path, faults: &mut Faults) {
    let known: Vec<&str> =
        scenario.games.values().flat_map(|game| game.rules.custom_bets()).collect();
    for bet in keys.custom_bets.keys().filter(|bet| !known.contains(&bet.as_str())) {
        if !faults.is_damaged(&Path::of("games")) && !faults.is_full() {
            let cause = format!("no custom game has a bet named {}", quoted(bet));
            faults.add(
                path.join("custom_bets").join(bet),
                cause,
                suggest(bet, known.iter().copied()),
            );
        }
    }
}
