//! How far machines have themselves been made dearer or cheaper, as against play moving among them.

use ridotto_compile::{CheckedScenario, Unit};
use ridotto_games::{Bet, Kind};
use ridotto_model::{Edge, Experiences, Stakes};
use std::collections::BTreeMap;

/// For each game of machines, the factor that takes its edge back to what it would be if every one
/// of them had its usual edge.
pub(super) type Repricing = BTreeMap<String, f64>;

fn machines(scenario: &CheckedScenario) -> impl Iterator<Item = &Unit> {
    scenario.units.iter().filter(|unit| scenario.games[unit.game].kind == Kind::Slot)
}

/// By the id of each machine, or of its bank.
pub(super) fn edges(scenario: &CheckedScenario) -> BTreeMap<String, Edge> {
    let edge = |unit: &Unit| Edge(rounded(unit.rules.odds(Bet(0)).edge));
    machines(scenario).map(|unit| (scenario.keys_of(unit).id.clone(), edge(unit))).collect()
}

fn rounded(edge: f64) -> f64 {
    (edge * 1e6).round() / 1e6
}

/// A new machine is set against its game as it was, or else against all the machines that there were.
pub(super) fn repricing(
    (usual, edges): (&Experiences, &BTreeMap<String, Edge>),
    scenario: &CheckedScenario,
    handle_at: &dyn Fn(&Unit) -> f64,
) -> Repricing {
    let (mut played, mut all) = (BTreeMap::<_, Stakes>::new(), Stakes::default());
    for (game, stakes) in
        usual.values().filter_map(|it| it.kinds.get("slot")).flat_map(|it| &it.games)
    {
        played.entry(game).or_default().add(stakes, 1.0);
        all.add(stakes, 1.0);
    }
    let mut games = BTreeMap::<_, [f64; 2]>::new();
    for unit in machines(scenario) {
        let (game, own) = (&scenario.games[unit.game].name, unit.rules.odds(Bet(0)).edge);
        let bank = unit.id.rsplit_once('-').map_or("", |(bank, _)| bank);
        let edge = match edges.get(&unit.id).or(edges.get(bank)) {
            Some(&Edge(edge)) if edge == rounded(own) => own,
            Some(&Edge(edge)) => edge,
            None => played.get(game).map_or(all.theo / all.handle, |it| it.theo / it.handle),
        };
        let ([as_usual, as_now], handle) =
            (games.entry(game.clone()).or_default(), handle_at(unit));
        (*as_usual, *as_now) = (*as_usual + edge * handle, *as_now + own * handle);
    }
    let games = games.into_iter().map(|(game, [as_usual, as_now])| (game, as_usual / as_now));
    games.filter(|(_, factor)| factor.is_finite()).collect()
}
