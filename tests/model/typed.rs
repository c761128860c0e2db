//! The typed model: it holds all that a file says, and checks of it share their costly parts.

use ridotto_compile::{CheckedScenario, GameId};
use ridotto_file::check;
use ridotto_model::{Amount, Scenario, Spread};
use std::sync::Arc;

fn example(name: &str) -> CheckedScenario {
    ridotto_catalog::example(name).unwrap().check().unwrap()
}

#[test]
fn a_model_comes_back_whole_from_another_thread_and_a_second_check() {
    let fixture = ridotto_catalog::load("tests/fixtures/format-1/scenario.toml".as_ref());
    for checked in ridotto_catalog::EXAMPLES
        .map(|(name, _)| example(name))
        .into_iter()
        .chain([fixture.unwrap().check().unwrap()])
    {
        let again = std::thread::scope(|scope| {
            scope.spawn(|| check("", &checked.model).unwrap()).join().unwrap()
        });
        assert!(again.model == checked.model && again.hash == checked.hash);
    }
}

#[test]
fn a_typed_change_is_the_same_as_an_override_and_is_held_to_the_same_limits() {
    let mut model: Scenario = example("corner-room").model;
    model.profiles.get_mut("vip").unwrap().bankroll = Spread::Fixed(Amount(70.0));
    let mut draft = ridotto_catalog::example("corner-room").unwrap();
    draft.assign(ridotto_syntax::Assignment::parse("", "profiles.vip.bankroll=70"));
    assert_eq!(check("", &model).unwrap().hash, draft.check().unwrap().hash);

    model.movement.step = 0.0;
    model.units[0].game = "absent".into();
    let report = check("mine", &model).err().unwrap();
    let keys: Vec<_> = report.diagnostics().iter().map(|fault| fault.steps.join(".")).collect();
    assert_eq!(keys, ["movement.step", "units.0.game"]);
}

#[test]
fn routes_and_odds_are_shared_until_what_they_rest_on_changes() {
    let before = example("resort");
    let shares = |change: fn(&mut Scenario)| {
        let mut model = before.model.clone();
        change(&mut model);
        let after = check("", &model).unwrap();
        let has_own_odds =
            |&id: &GameId| !Arc::ptr_eq(&before.games[id].rules, &after.games[id].rules);
        (
            Arc::ptr_eq(&before.terrain, &after.terrain),
            before.games.keys().filter(has_own_odds).count(),
        )
    };
    assert_eq!(
        shares(|model| model
            .games
            .values_mut()
            .for_each(|game| game.tax = ridotto_model::Tax::Flat(0.5))),
        (true, 0)
    );
    assert_eq!(shares(|model| model.units[0].at.0[0] += 0.1), (false, 0));
    assert_eq!(shares(|model| model.movement.body_radius = 0.21), (false, 0));
    let tighten = |model: &mut Scenario| {
        if let ridotto_games::Rules::Slot(slot) = &mut model.games.get_mut("penny").unwrap().rules {
            slot.rtp = Some(0.8123);
        }
    };
    assert_eq!(shares(tighten), (true, 1));
}
