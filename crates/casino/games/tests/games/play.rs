//! What holds for the play of every kind.

use super::*;

#[test]
fn every_bet_of_every_kind_plays_to_its_odds() {
    let games = BANKED.map(|kind| game(kind, sample(kind)));
    for game in games.iter().chain([&game(Kind::Slot, three_sevens())]) {
        for bet in (0..game.bets().len() as u16).map(Bet) {
            let (odds, played) =
                (game.odds(bet), play(&**game, &[wager(bet, 1000, 7000)], 2_000_000));
            assert_near(played.mean, 1000.0 * odds.edge, 4.0 * played.standard_error);
            if let Some(sd) = odds.sd {
                // A top prize that comes up a handful of times makes the sample's own sd loose.
                let share = if odds.top_prize > 100.0 { 0.25 } else { 0.01 };
                assert_near(played.sd / 1000.0, sd, share * sd);
            }
        }
    }
}

#[test]
fn theo_includes_the_rounding_of_odd_cents_at_tables() {
    for kind in BANKED.into_iter().filter(|&kind| kind != Kind::Slot) {
        let game = game(kind, sample(kind));
        let bet = if kind == Kind::Custom { bet(&*game, "spread") } else { Bet(0) };
        let played = assert_wins_its_theo(&*game, &[wager(bet, 1, 7)], 2_000_000);
        // The rounding is large enough here that leaving it out would have failed.
        assert!(played.mean - game.odds(bet).edge > 6.0 * played.standard_error, "{kind:?}");
        assert_wins_its_theo(&*game, &[wager(bet, 3, 0), wager(Bet(0), 7, 7)], 1_000_000);
    }
}

#[test]
fn a_slot_pays_its_stated_return_at_every_stake() {
    let reels = json!({ "reels": [{ "a": 4, "b": 1 }], "pays": [{ "line": ["a"], "pays": 1.15 }] });
    for keys in [json!({ "rtp": 0.92 }), reels] {
        let slot = game(Kind::Slot, keys);
        for stake in [1, 2, 3, 5, 25] {
            let (wager, hold) = (wager(Bet(0), stake, 0), 0.08 * stake as f64);
            assert_near(slot.theo(&wager, 1), hold, 1e-7);
            let played = play(&*slot, &[wager], 4_000_000);
            assert_near(played.mean, hold, 4.0 * played.standard_error);
        }
    }
}

#[test]
fn players_at_one_table_share_the_outcome() {
    for kind in [Kind::Roulette, Kind::Baccarat, Kind::Custom] {
        let game = game(kind, sample(kind));
        let [one, two] =
            [1, 2].map(|seats| play(&*game, &vec![wager(Bet(0), 100, 0); seats], 1000));
        assert_eq!((two.mean, two.sd), (2.0 * one.mean, 2.0 * one.sd), "{kind:?}");
    }
}

#[test]
fn two_straight_bets_are_placed_apart() {
    let wheel = game(Kind::Roulette, json!({}));
    let straight = wager(bet(&*wheel, "straight"), 1, 0);
    assert_near(play(&*wheel, &[straight; 2], 500_000).sd, 5.8378 * 2f64.sqrt(), 0.15);
}

/// Two games' nets on the same stream, round by round.
fn paired(kind: Kind, keys: [Value; 2], bet: Bet) -> Vec<[Cents; 2]> {
    let mut tables = keys.map(|keys| (game(kind, keys).open_table(), Key::new(1).stream()));
    let round = |_| {
        tables.each_mut().map(|(table, stream)| {
            let mut wagers = [wager(bet, 100, 0)];
            table.play(&mut wagers, stream);
            wagers[0].net
        })
    };
    (0..20_000).map(round).collect()
}

#[test]
fn a_second_zero_changes_only_the_spins_that_it_takes() {
    for bet in (0..13).map(Bet) {
        let nets = paired(Kind::Roulette, [json!({ "zeros": 1 }), json!({ "zeros": 2 })], bet);
        assert!(nets.iter().all(|[one, two]| two <= one));
        assert!((1..350).contains(&nets.iter().filter(|[one, two]| two < one).count()));
    }
}

#[test]
fn similar_slots_pay_alike_on_one_stream() {
    let nets = paired(Kind::Slot, [json!({ "rtp": 0.9 }), json!({ "rtp": 0.92 })], Bet(0));
    assert!(nets.iter().filter(|[a, b]| a != b).count() < 400);
}

#[test]
fn the_largest_prize_on_the_largest_stake_is_paid_to_the_cent() {
    let keys = json!({ "outcomes": { "a": 1 }, "bets": { "x": { "a": 999_999.9 } } });
    let mut wagers = [wager(Bet(0), 9_999_999_999, 0)];
    game(Kind::Custom, keys).open_table().play(&mut wagers, &mut Key::new(1).stream());
    assert_eq!(wagers[0].net, Cents(9_999_999_999 * 9_999_989 / 10));
}
