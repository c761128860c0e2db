//! Craps, the poker games, side bets and wagers that stand.

use super::*;
use ridotto_games::{SideBet, Spot};

const STAKE: i64 = 3_000;

/// The house's mean win from one bet's wagers for each unit staked, and its standard error.
fn played_edge(game: &dyn HouseGame, bet: Bet, rounds: u32) -> [f64; 2] {
    let side = game.side_bets().iter().copied().find(|side| side.bet == bet);
    let way = side.map_or(bet, |_| Bet(0));
    let mut spots = [Spot::new(way, Vec::from_iter(side), Cents(1))];
    let (mut table, mut stream) = (game.open_table(), Key::new(1).stream());
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for _ in 0..rounds {
        spots[0].offer(Cents(STAKE), Cents(100 * STAKE));
        Spot::play(&mut spots, &mut *table, &mut stream);
        for wager in spots[0].decided.iter().filter(|wager| wager.bet == bet) {
            let win = -wager.net.0 as f64 / wager.stake.0 as f64;
            (count, sum, squares) = (count + 1.0, sum + win, squares + win * win);
        }
    }
    [sum / count, ((squares / count - sum * sum / count / count) / count).sqrt()]
}

#[test]
fn edges_are_the_exact_or_published_ones_and_play_bears_them_out() {
    let exact = 1e-12;
    let eight = json!({ "decks": 8, "perfect_pairs": 1 });
    for (kind, keys, name, edge, tolerance) in [
        (Kind::Craps, json!({}), "pass", 7.0 / 495.0, exact),
        (Kind::Craps, json!({}), "come", 7.0 / 495.0, exact),
        (Kind::Craps, json!({}), "dont-pass", 3.0 / 220.0, exact),
        (Kind::Craps, json!({}), "dont-come", 3.0 / 220.0, exact),
        (Kind::Craps, json!({}), "odds", 0.0, 0.0),
        (Kind::Craps, json!({}), "lay-odds", 0.0, 0.0),
        (Kind::Craps, json!({}), "place-6", 1.0 / 66.0, exact),
        (Kind::Craps, json!({}), "place-9", 1.0 / 25.0, exact),
        (Kind::Craps, json!({}), "place-4", 1.0 / 15.0, exact),
        (Kind::Craps, json!({}), "field", 1.0 / 18.0, exact),
        (Kind::Craps, json!({ "field_pays": [2, 3] }), "field", 1.0 / 36.0, exact),
        (Kind::Craps, json!({}), "hard-6", 1.0 / 11.0, exact),
        (Kind::Craps, json!({}), "hard-10", 1.0 / 9.0, exact),
        (Kind::Craps, json!({}), "any-seven", 1.0 / 6.0, exact),
        (Kind::Craps, json!({}), "any-craps", 1.0 / 9.0, exact),
        (Kind::Craps, json!({}), "twelve", 5.0 / 36.0, exact),
        (Kind::Baccarat, json!({ "pair": 1 }), "pair", 43.0 / 415.0, exact),
        (Kind::Blackjack, eight, "perfect-pairs", 17.0 / 415.0, exact),
        (Kind::Blackjack, json!({ "twenty_one_plus_three": 1 }), "21+3", 0.0324, 5e-5),
        (Kind::Roulette, json!({ "en_prison": true }), "red", 19.0 / 37.0 / 37.0, exact),
        (Kind::Roulette, json!({ "en_prison": true }), "dozen", 1.0 / 37.0, exact),
        (Kind::ThreeCardPoker, json!({}), "pair-plus", 1_608.0 / 22_100.0, exact),
        (Kind::ThreeCardPoker, json!({}), "ante", 0.0337, 5e-5),
        (Kind::VideoPoker, json!({}), "best", 0.004_561, 5e-7),
        (Kind::VideoPoker, json!({ "full_house": 8, "flush": 5 }), "best", 0.027_016, 5e-7),
    ] {
        let game = game(kind, keys);
        let bet = bet(&*game, name);
        let computed = game.odds(bet).edge;
        assert!((computed - edge).abs() <= tolerance, "{name}: {computed}, not {edge}");
        let [played, error] = played_edge(&*game, bet, 1_000_000);
        assert!((played - edge).abs() < 4.0 * error, "{name}: {played} ± {error}, not {edge}");
    }
}

#[test]
fn every_way_of_playing_wins_its_theo_and_never_lays_more_than_there_is() {
    let both = json!({ "perfect_pairs": 1, "twenty_one_plus_three": 1 });
    for (kind, keys) in
        [(Kind::Craps, json!({})), (Kind::ThreeCardPoker, json!({})), (Kind::Blackjack, both)]
    {
        let game = game(kind, keys);
        for way in (0..kind.way_names().len() as u16).map(Bet) {
            let mut spots = vec![Spot::new(way, game.side_bets().to_vec(), Cents(1)); 2];
            let (mut table, mut stream) = (game.open_table(), Key::new(2).stream());
            // Rounds depend on each other, so the error is taken over batches of them.
            let mut batch = || {
                let mut luck = 0.0;
                for _ in 0..1_000 {
                    let has = [Cents(1_200), Cents(9_000)];
                    for (spot, has) in spots.iter_mut().zip(has) {
                        let free = has - spot.at_risk();
                        (free >= Cents(700)).then(|| spot.offer(Cents(700), free));
                    }
                    Spot::play(&mut spots, &mut *table, &mut stream);
                    for (spot, has) in spots.iter().zip(has) {
                        let net: Cents = spot.decided.iter().map(|wager| wager.net).sum();
                        assert!(spot.at_risk() - net <= has, "{spot:?}");
                        luck += spot.decided.iter().map(|it| game.theo(it, 2)).sum::<f64>();
                        luck += net.0 as f64;
                    }
                }
                luck
            };
            let lucks: Vec<f64> = (0..100).map(|_| batch()).collect();
            let mean = lucks.iter().sum::<f64>() / 100.0;
            let error =
                (lucks.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / 9_900.0).sqrt();
            assert!(mean.abs() < 4.0 * error, "{kind:?} {way:?}: {mean} ± {error}");
        }
    }
}

#[test]
fn only_line_bets_keep_a_player_at_craps() {
    let craps = game(Kind::Craps, json!({}));
    let way = Kind::Craps.way_names().iter().position(|&way| way == "inside").unwrap();
    let mut spots = [Spot::new(Bet(way as u16), Vec::new(), Cents(100))];
    let (mut table, mut stream) = (craps.open_table(), Key::new(1).stream());
    // The pass line, 12 each on the 6 and the 8, and 10 each on the 5 and the 9.
    let rolls = (0..1_000).take_while(|_| {
        spots[0].offer(Cents(1_000), Cents(100_000));
        Spot::play(&mut spots, &mut *table, &mut stream);
        spots[0].at_risk() != Cents(5_400)
    });
    assert!(rolls.count() < 1_000);
    assert!(!spots[0].take_down(&*craps));
    assert_eq!(spots[0].at_risk(), Cents(1_000));
}

#[test]
fn a_wager_above_the_usual_stake_is_cut_to_the_money_that_there_is() {
    let craps = game(Kind::Craps, json!({}));
    let mut spots = [Spot::new(bet(&*craps, "place-6"), Vec::new(), Cents(100))];
    let (mut table, mut stream) = (craps.open_table(), Key::new(1).stream());
    let first = (0..100).find_map(|_| {
        spots[0].offer(Cents(9_000), Cents(10_000));
        Spot::play(&mut spots, &mut *table, &mut stream);
        spots[0].decided.first().map(|wager| wager.stake)
    });
    assert_eq!(first, Some(Cents(10_000)));
}

#[test]
fn side_bets_leave_the_cards_as_they_were() {
    let blackjack = game(Kind::Blackjack, json!({ "perfect_pairs": 1 }));
    let nets = |side_bets: &[SideBet]| {
        let mut spots = [Spot::new(Bet(0), side_bets.to_vec(), Cents(100))];
        let (mut table, mut stream) = (blackjack.open_table(), Key::new(1).stream());
        let round = |_| {
            spots[0].offer(Cents(1_000), Cents(100_000));
            Spot::play(&mut spots, &mut *table, &mut stream);
            spots[0].decided[0].net
        };
        (0..500).map(round).collect::<Vec<_>>()
    };
    assert_eq!(nets(&[]), nets(blackjack.side_bets()));
}

#[test]
fn early_surrender_gives_the_player_the_published_six_tenths_of_a_point() {
    for hole_card in [true, false] {
        let [plain, early] = [false, true].map(|it| {
            game(Kind::Blackjack, json!({ "early_surrender": it, "hole_card": hole_card }))
        });
        if hole_card {
            assert_near(plain.odds(Bet(0)).edge - early.odds(Bet(0)).edge, 0.0063, 2e-4);
        }
        assert_wins_its_theo(&*early, &[wager(Bet(0), 1_000, 7_000)], 8_000_000);
    }
}

#[test]
fn an_ordinary_video_poker_player_loses_more_than_the_best() {
    let machine = game(Kind::VideoPoker, json!({}));
    let [best, ordinary] = [0, 1].map(|skill| machine.odds(Bet(skill)));
    // The published variance at best play.
    assert_near(best.sd.map(|sd| sd * sd).unwrap(), 19.51, 0.005);
    assert!((0.005..0.04).contains(&(ordinary.edge - best.edge)), "{ordinary:?}");
    assert_wins_its_theo(&*machine, &[wager(Bet(1), 125, 0)], 4_000_000);
}
