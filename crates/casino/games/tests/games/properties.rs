//! What holds for any rules and any wagers.

use super::*;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ridotto_games::MAX_SEATS;
use std::sync::LazyLock;

static GAMES: LazyLock<[Arc<dyn HouseGame>; 5]> =
    LazyLock::new(|| BANKED.map(|kind| game(kind, sample(kind))));

/// Values of any shape, made of the words that rules use.
fn any_value() -> impl Strategy<Value = Value> {
    let words = || select(&["a", "b", "*", "a|b", "", "3:2", "any", "line", "pays"]);
    let numbers = select(&[0.0, -1.0, 0.3, 0.9, 5e-324, 1e6, 1e300]);
    let leaf = prop_oneof![
        words().prop_map(Value::from),
        numbers.prop_map(Value::from),
        (-1..10).prop_map(Value::from),
        any::<Option<bool>>().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 16, 3, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(Value::from),
            btree_map(words(), inner, 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// The JSON pointer of everything within `value`.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let items =
        value.as_array().into_iter().flatten().enumerate().map(|(at, item)| (at.to_string(), item));
    let entries = value.as_object().into_iter().flatten().map(|(key, item)| (key.clone(), item));
    let within =
        items.chain(entries).flat_map(|(key, item)| pointers(item, format!("{here}/{key}")));
    within.chain([here.clone()]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn nobody_loses_more_than_they_have_or_wins_more_than_can_be_paid(
        kind in select(&BANKED),
        seats in vec((any::<u16>(), 1..=10_000_000_000i64, 0..900i64), 0..=MAX_SEATS),
        seed: u64,
    ) {
        let game = &GAMES[kind.index()];
        let seats = seats.into_iter().map(|(bet, stake, percent)| {
            wager(Bet(bet % game.bets().len() as u16), stake, stake * percent / 100)
        });
        let mut wagers: Vec<Wager> = seats.collect();
        let most: Vec<f64> = wagers.iter().map(|wager| {
            let top = wager.stake.0 as f64 * (game.odds(wager.bet).top_prize - 1.0);
            if kind == Kind::Blackjack { top + wager.spare.0 as f64 } else { top }
        }).collect();
        let (mut table, mut stream) = (game.open_table(), Key::new(seed).stream());
        for _ in 0..200 {
            table.play(&mut wagers, &mut stream);
            for (wager, most) in wagers.iter().zip(&most) {
                prop_assert!(-wager.net <= wager.stake + wager.spare);
                prop_assert!(wager.net.0 as f64 <= most.ceil());
            }
        }
    }

    #[test]
    fn rounding_adds_less_than_a_cent_to_theo(kind in select(&BANKED), bet: u16, stake in 1..1_000_000i64) {
        let game = &GAMES[kind.index()];
        let bet = Bet(bet % game.bets().len() as u16);
        let added = game.theo(&wager(bet, stake, 7 * stake), 1) - game.odds(bet).edge * stake as f64;
        prop_assert!((0.0..1.0).contains(&added));
    }

    #[test]
    fn a_slot_meets_its_figures_or_names_the_one_that_cannot_be_met(
        rtp in 0.01..2.0, sd in 0.1..60.0, hit_rate in 0.001..1.0,
    ) {
        match build(Kind::Slot, json!({ "rtp": rtp, "sd": sd, "hit_rate": hit_rate })) {
            Ok(slot) => {
                assert_near(slot.odds(Bet(0)).edge, 1.0 - rtp, 1e-9);
                assert_near(slot.odds(Bet(0)).sd.unwrap(), sd, 1e-9);
            }
            Err(faults) => prop_assert!(faults[0].key == ["sd"] || faults[0].key == ["hit_rate"]),
        }
    }

    #[test]
    fn damaged_rules_give_faults_or_a_sound_game(
        kind in select(&BANKED), place: prop::sample::Index, damage in any_value(),
    ) {
        let reels = (kind == Kind::Slot).then(three_sevens);
        for mut keys in reels.into_iter().chain([sample(kind)]) {
            let pointer = place.get(&pointers(&keys, String::new())).clone();
            *keys.pointer_mut(&pointer).unwrap() = damage.clone();
            match build(kind, keys) {
                Ok(game) => prop_assert!(game.odds(Bet(0)).edge.is_finite()),
                Err(faults) => prop_assert!(!faults.is_empty()),
            }
        }
    }
}
