//! Computed odds against exact figures.

use super::*;

#[test]
fn every_roulette_bet_has_the_edge_of_its_zeros() {
    for (zeros, red_sd, straight_sd) in
        [(1, 0.9996, 5.8378), (2, 0.9986, 5.7626), (3, 0.9970, 5.6902)]
    {
        let wheel = game(Kind::Roulette, json!({ "zeros": zeros }));
        let (zeros, pockets) = (f64::from(zeros), f64::from(36 + zeros));
        for (index, covered) in
            (0..).zip([18, 18, 18, 18, 18, 18, 12, 12, 6, 4, 3, 2, 1].map(f64::from))
        {
            let odds = wheel.odds(Bet(index));
            assert_near(odds.edge, zeros / pockets, 1e-15);
            assert_near(odds.hit_rate.unwrap(), covered / pockets, 1e-15);
            assert_eq!(odds.top_prize, 36.0 / covered);
        }
        assert_near(wheel.odds(bet(&*wheel, "red")).sd.unwrap(), red_sd, 5e-5);
        assert_near(wheel.odds(bet(&*wheel, "straight")).sd.unwrap(), straight_sd, 5e-5);
    }
}

#[test]
fn la_partage_halves_the_edge_of_even_money_bets_alone() {
    let wheel = game(Kind::Roulette, json!({ "la_partage": true }));
    assert_near(wheel.odds(Bet(0)).edge, 1.0 / 74.0, 1e-15);
    assert_near(wheel.odds(Bet(0)).sd.unwrap(), 0.9897, 5e-5);
    assert_near(wheel.odds(bet(&*wheel, "dozen")).edge, 1.0 / 37.0, 1e-15);
    assert_near(wheel.theo(&wager(Bet(0), 101, 0), 1), 51.0 / 37.0, 1e-12);
}

#[test]
fn baccarat_has_its_published_edges_and_deviations() {
    let table = game(Kind::Baccarat, json!({}));
    let published =
        [("banker", 1.0579, 0.9274), ("player", 1.2351, 0.9512), ("tie", 14.3596, 2.6409)];
    for (name, edge, sd) in published {
        let odds = table.odds(bet(&*table, name));
        assert_near(100.0 * odds.edge, edge, 5e-5);
        assert_near(odds.sd.unwrap(), sd, 5e-5);
    }
}

#[test]
fn baccarat_edges_follow_the_commission_and_the_tie_odds() {
    let (banker, player, tie) = (0.458597, 0.446247, 0.095156);
    let table = game(Kind::Baccarat, json!({ "commission": 0.04, "tie_pays": 9 }));
    assert_near(table.odds(Bet(0)).edge, player - 0.96 * banker, 1e-6);
    assert_near(table.odds(Bet(2)).edge, 1.0 - 10.0 * tie, 1e-5);
    // A win on 30 cents pays 28, not 28.8.
    assert_near(table.theo(&wager(Bet(0), 30, 0), 1), 30.0 * player - 28.0 * banker, 1e-4);
}

#[test]
fn three_sevens_returns_61_100_of_64_000_in_any_order_of_lines() {
    let mut keys = three_sevens();
    let odds = game(Kind::Slot, keys.clone()).odds(Bet(0));
    assert_near(odds.edge, 2900.0 / 64_000.0, 1e-14);
    assert_eq!(odds.top_prize, 1000.0);
    keys["pays"].as_array_mut().unwrap().reverse();
    assert_near(game(Kind::Slot, keys).odds(Bet(0)).edge, odds.edge, 1e-14);
}

#[test]
fn five_reels_of_a_dozen_symbols_with_a_wild_match_a_count_of_every_spin() {
    const WILD: usize = 11;
    let weight = |reel: usize, symbol: usize| 1 + (reel + 2 * symbol) % 7;
    let prize = |symbol: usize, run: usize| (symbol + 1) * run * run;
    let reel = |reel| Value::from_iter((0..12).map(|at| (format!("s{at}"), weight(reel, at))));
    let mut pays = Vec::new();
    for (symbol, run) in (0..WILD).flat_map(|symbol| (3..=5).map(move |run| (symbol, run))) {
        let place = |at| if at < run { format!("s{symbol} | s{WILD}") } else { "*".into() };
        pays.push(
            json!({ "line": Value::from_iter((0..5).map(place)), "pays": prize(symbol, run) }),
        );
    }
    let slot =
        game(Kind::Slot, json!({ "reels": Value::from_iter((0..5).map(reel)), "pays": pays }));

    let (mut paid, mut spins) = (0, 0);
    for spin in 0..12usize.pow(5) {
        let shown = [0, 1, 2, 3, 4].map(|reel| spin / 12usize.pow(reel) % 12);
        let ways: usize = (0..5).map(|reel| weight(reel, shown[reel])).product();
        let run = |symbol| shown.iter().take_while(|&&at| at == symbol || at == WILD).count();
        let wins = (0..WILD).filter(|&symbol| run(symbol) >= 3);
        paid += ways * wins.map(|symbol| prize(symbol, run(symbol))).max().unwrap_or(0);
        spins += ways;
    }
    assert_near(slot.odds(Bet(0)).edge, 1.0 - paid as f64 / spins as f64, 1e-12);
}

#[test]
fn a_slot_made_from_figures_meets_them() {
    for rtp in [0.8, 0.905, 0.99, 1.02] {
        for (sd, hit_rate) in
            [(2.0, 0.25), (2.0, 0.45), (3.5, 0.1), (6.0, 0.25), (15.0, 0.1), (15.0, 0.45)]
        {
            let odds = game(Kind::Slot, json!({ "rtp": rtp, "sd": sd, "hit_rate": hit_rate }))
                .odds(Bet(0));
            assert_near(odds.edge, 1.0 - rtp, 1e-10);
            assert_near(odds.sd.unwrap(), sd, 1e-9);
            assert_near(odds.hit_rate.unwrap(), hit_rate, 1e-12);
        }
    }
}

#[test]
fn a_custom_game_lists_its_bets_by_name_with_their_exact_odds() {
    let wheel = game(Kind::Custom, money_wheel());
    assert_eq!(wheel.bets(), ["five", "one", "spread"]);
    assert_near(wheel.odds(Bet(0)).edge, 12.0 / 54.0, 1e-15);
    assert_near(wheel.odds(Bet(1)).edge, 6.0 / 54.0, 1e-15);
    // Seven cents come back as 0, 8 or 54.
    assert_near(wheel.theo(&wager(Bet(2), 7, 0), 1), 7.0 - (15.0 * 8.0 + 4.0 * 54.0) / 54.0, 1e-12);
}

#[test]
fn a_prize_that_cannot_come_up_is_not_the_top_prize() {
    let keys = json!({ "outcomes": { "a": 1, "b": 0 }, "bets": { "x": { "a": 0.5, "b": 99 } } });
    assert_eq!(game(Kind::Custom, keys).odds(Bet(0)).top_prize, 0.5);
}
