//! Blackjack's analysis against published figures, and its play against the analysis.

use super::*;

/// Each published edge in percent, and its rules.
fn published() -> impl Iterator<Item = (f64, Value)> {
    let lines = include_str!("blackjack-edges.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let mut words = line.split(' ');
        let [edge, cut]: [f64; 2] = [(); 2].map(|()| words.next().unwrap().parse().unwrap());
        let pairs = words.map(|word| word.split_once('=').unwrap());
        let mut keys =
            Value::from_iter(pairs.map(|(key, text)| (key, text.parse::<Value>().unwrap())));
        keys["penetration"] = json!(cut / 52.0 / keys["decks"].as_f64().unwrap());
        (edge, keys)
    })
}

#[track_caller]
fn assert_published(chosen: impl Fn(&Value) -> bool, count: usize, tolerance: f64) {
    let games: Vec<_> = published().filter(|(_, keys)| chosen(keys)).collect();
    assert_eq!(games.len(), count);
    for (edge, keys) in games {
        let ours = 100.0 * game(Kind::Blackjack, keys.clone()).odds(Bet(0)).edge;
        assert!((ours - edge).abs() < tolerance, "{ours} against {edge} for {keys}");
    }
}

#[test]
fn edges_without_a_cut_card_match_the_published_ones_to_their_last_digit() {
    assert_published(|keys| keys["penetration"] == 0.0, 35, 0.001);
}

#[test]
fn edges_with_a_cut_card_match_the_published_simulations() {
    assert_published(|keys| keys["penetration"] != 0.0 && keys["decks"] != 1, 9, 0.005);
    assert_published(|keys| keys["penetration"] != 0.0 && keys["decks"] == 1, 6, 0.02);
}

#[test]
fn no_spare_money_costs_what_is_published_for_never_doubling_or_splitting() {
    // From the same source as the data file, under "Subset of player actions".
    for (penetration, edge, tolerance) in [(0.0, 2.565, 0.001), (0.75, 2.580, 0.005)] {
        let keys = json!({ "dealer_hits_soft_17": true, "penetration": penetration });
        assert_near(game(Kind::Blackjack, keys).theo(&wager(Bet(0), 100, 99), 1), edge, tolerance);
    }
}

#[test]
fn each_further_stake_lowers_theo_until_all_can_be_used() {
    let table = game(Kind::Blackjack, json!({}));
    let theo = |stakes: i64| table.theo(&wager(Bet(0), 100, 100 * stakes), 1);
    assert!((0..7).all(|stakes| theo(stakes + 1) < theo(stakes)));
    assert_near(theo(7), 100.0 * table.odds(Bet(0)).edge, 1e-12);
    assert_eq!(theo(7), theo(1000));
}

#[test]
fn the_average_player_gives_up_about_a_point_and_the_others_more() {
    let table = game(Kind::Blackjack, json!({}));
    let [basic, average, never_bust, mimic] = [0, 1, 2, 3].map(|skill| table.odds(Bet(skill)).edge);
    assert_near(average - basic, 0.01, 0.001);
    assert!(average < never_bust && never_bust < mimic);
}

#[test]
fn a_hand_has_the_published_deviation_and_covariance_with_its_neighbour() {
    let table = game(Kind::Blackjack, json!({}));
    let [one, two] = [1, 2].map(|seats| {
        assert_wins_its_theo(&*table, &vec![wager(Bet(0), 100, 700); seats], 4_000_000).sd / 100.0
    });
    assert_near(one, 1.15, 0.01);
    assert_near(two * two / 2.0 - one * one, 0.48, 0.01);
}

#[test]
fn one_deck_with_a_cut_card_wins_its_theo_and_not_that_of_a_fresh_deck() {
    let (seats, fresh) = ([wager(Bet(0), 100, 700); 7], json!({ "decks": 1, "penetration": 0 }));
    let played =
        assert_wins_its_theo(&*game(Kind::Blackjack, json!({ "decks": 1 })), &seats, 6_000_000);
    let fresh_theo = 7.0 * game(Kind::Blackjack, fresh).theo(&seats[0], 7);
    assert!(played.mean - fresh_theo > 4.0 * played.standard_error);
}

#[test]
fn short_money_and_european_rules_win_their_theo() {
    let keys = json!({ "decks": 2, "hole_card": false, "surrender": true, "hit_split_aces": true });
    let table = game(Kind::Blackjack, keys);
    for spare in [0, 101, 250] {
        assert_wins_its_theo(&*table, &[wager(Bet(0), 101, spare)], 4_000_000);
    }
}

#[test]
fn one_deck_serves_a_table_that_empties_it_in_mid_round() {
    let table = game(Kind::Blackjack, json!({ "decks": 1, "penetration": 0.95 }));
    for seats in [12, 20] {
        assert_wins_its_theo(&*table, &vec![wager(Bet(0), 100, 700); seats], 100_000);
    }
}
