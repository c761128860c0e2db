//! Rounds dealt from stacked shoes. A stack runs: each seat's first card, the upcard, each seat's
//! second card, the hole card if there is one, and then the draws.

use super::analyst::Analyst;
use super::chart::Action;
use super::dealer::Dealer;
use super::stock::Stock;
use super::*;
use crate::shoe::{ACE, Card, TEN};
use ridotto_chance::Key;
use serde_json::{Value, json};

const BASIC: Bet = Bet(0);
const AVERAGE: Bet = Bet(1);
const NEVER_BUST: Bet = Bet(2);
const MIMIC: Bet = Bet(3);

fn house(keys: Value) -> Arc<House> {
    let rules: Rules = serde_json::from_value(keys).unwrap();
    Analysis::new(&rules, rules.natural_returns().unwrap()).house
}

fn wager(skill: Bet, stake: i64, spare: i64) -> Wager {
    Wager::new(skill, Cents(stake), Cents(spare))
}

/// Each seat's net. The round must use the whole stack and no more.
#[track_caller]
fn nets<const SEATS: usize>(
    house: &House,
    mut wagers: [Wager; SEATS],
    stack: &[Card],
) -> [i64; SEATS] {
    let mut cards = stack.iter().copied();
    house.play(&mut wagers, &mut Seats::default(), || cards.next().expect("too few cards"));
    assert_eq!(cards.len(), 0, "cards left over");
    wagers.map(|wager| wager.net.0)
}

/// The net of a stake of 100 played by basic strategy with plenty of money.
#[track_caller]
fn net(house: &House, stack: &[Card]) -> i64 {
    nets(house, [wager(BASIC, 100, 10_000)], stack)[0]
}

#[test]
fn the_higher_total_wins_and_a_bust_player_loses_without_the_dealer_drawing() {
    let house = house(json!({}));
    assert_eq!(net(&house, &[10, 10, 10, 9]), 100);
    assert_eq!(net(&house, &[10, 10, 9, 9]), 0);
    assert_eq!(net(&house, &[10, 10, 8, 9]), -100);
    assert_eq!(net(&house, &[10, 6, 3, 10, 10]), 100);
    assert_eq!(net(&house, &[10, 10, 5, 6, 10]), -100);
}

#[test]
fn seats_share_the_dealer_whose_bust_does_not_save_a_bust_player() {
    let seats = [wager(BASIC, 100, 0), wager(BASIC, 300, 0), wager(BASIC, 500, 0)];
    let stack = [10, 10, 1, 10, 5, 8, 10, 6, 10, 10];
    assert_eq!(nets(&house(json!({})), seats, &stack), [-100, 300, 750]);
}

#[test]
fn a_natural_pays_its_odds_rounded_down_and_pushes_against_another() {
    for (odds, won) in [("3:2", 151), ("6:5", 121), ("4:3", 134), ("1:1", 101)] {
        let house = house(json!({ "blackjack_pays": odds }));
        assert_eq!(nets(&house, [wager(BASIC, 101, 0)], &[1, 6, 10, 5]), [won]);
        assert_eq!(net(&house, &[1, 10, 10, 1]), 0);
    }
}

#[test]
fn the_dealer_hits_soft_17_only_under_that_rule() {
    assert_eq!(net(&house(json!({})), &[10, 6, 8, 1]), 100);
    let hits = house(json!({ "dealer_hits_soft_17": true }));
    assert_eq!(net(&hits, &[10, 6, 8, 1, 4]), -100);
    assert_eq!(net(&hits, &[10, 6, 8, 10, 1]), 100);
}

#[test]
fn doubling_is_limited_to_the_totals_that_the_rule_names() {
    let stacks = [[1, 6, 6, 10, 3, 10], [5, 6, 4, 10, 10, 10], [6, 6, 4, 10, 10, 10]];
    for (double_on, won) in
        [("any", [200; 3]), ("9-11", [100, 200, 200]), ("10-11", [100, 100, 200])]
    {
        let house = house(json!({ "double_on": double_on }));
        assert_eq!(stacks.map(|stack| net(&house, &stack)), won, "{double_on}");
    }
}

#[test]
fn a_double_gets_one_card_and_needs_a_whole_further_stake() {
    let house = house(json!({}));
    assert_eq!(nets(&house, [wager(BASIC, 100, 100)], &[6, 9, 5, 10, 2]), [-200]);
    assert_eq!(nets(&house, [wager(BASIC, 100, 99)], &[6, 9, 5, 10, 2, 7]), [100]);
}

#[test]
fn split_hands_double_only_with_the_rule_and_the_money() {
    let stack = [8, 6, 8, 10, 3, 10, 2, 10, 10];
    let usual = house(json!({}));
    let won = [100, 200, 300].map(|spare| nets(&usual, [wager(BASIC, 100, spare)], &stack)[0]);
    assert_eq!(won, [200, 300, 400]);
    assert_eq!(nets(&usual, [wager(BASIC, 100, 99)], &[8, 6, 8, 10, 10]), [100]);
    assert_eq!(net(&house(json!({ "double_after_split": false })), &stack), 200);
}

#[test]
fn pairs_are_split_up_to_the_limit() {
    let stacks: [&[Card]; 4] = [
        &[8, 6, 8, 10, 10],
        &[8, 6, 8, 10, 8, 8, 10],
        &[8, 6, 8, 10, 8, 8, 8, 8, 10],
        &[8, 6, 8, 10, 8, 8, 8, 8, 8, 8, 10],
    ];
    for (hands, stack) in (1..).zip(stacks) {
        assert_eq!(net(&house(json!({ "split_to": hands })), stack), 100 * hands);
    }
}

#[test]
fn split_aces_get_one_card_each_and_their_21_is_no_natural() {
    let house = house(json!({}));
    assert_eq!(net(&house, &[1, 9, 1, 10, 2, 1]), -200);
    assert_eq!(net(&house, &[1, 9, 1, 10, 10, 10]), 200);
    assert_eq!(net(&house, &[1, 9, 1, 2, 10, 10, 10]), 0);
}

#[test]
fn split_aces_are_split_again_or_hit_under_those_rules() {
    assert_eq!(net(&house(json!({ "resplit_aces": true })), &[1, 9, 1, 10, 1, 10, 10, 10]), 300);
    assert_eq!(net(&house(json!({ "hit_split_aces": true })), &[1, 6, 1, 10, 5, 4, 9, 10]), 200);
}

#[test]
fn surrender_returns_half_rounded_down_but_not_after_a_hit_or_a_split() {
    let house = house(json!({ "surrender": true }));
    assert_eq!(nets(&house, [wager(BASIC, 101, 0)], &[10, 10, 6, 5]), [-51]);
    assert_eq!(net(&house, &[10, 10, 6, 1]), -100);
    assert_eq!(net(&house, &[10, 10, 2, 10, 4, 5]), 100);
    assert_eq!(net(&house, &[8, 10, 8, 10, 7, 6, 7, 6]), 200);
    // Eights are split if the money is there, and surrendered if not.
    assert_eq!(nets(&house, [wager(BASIC, 100, 0)], &[8, 10, 8, 10]), [-50]);
}

#[test]
fn a_peeked_natural_ends_the_round_before_anyone_acts() {
    assert_eq!(net(&house(json!({})), &[1, 10, 1, 1]), -100);
}

#[test]
fn with_no_hole_card_a_natural_takes_splits_and_surrendered_stakes() {
    let house = house(json!({ "hole_card": false, "surrender": true }));
    assert_eq!(net(&house, &[1, 10, 1, 10, 10, 1]), -200);
    assert_eq!(net(&house, &[10, 10, 6, 1]), -100);
    assert_eq!(net(&house, &[10, 10, 6, 5]), -50);
    assert_eq!(net(&house, &[1, 10, 10, 1]), 0);
    // Knowing that, basic strategy no longer doubles 11 against a ten.
    assert_eq!(net(&house, &[6, 10, 5, 10, 1]), -100);
}

#[test]
fn each_skill_plays_by_its_own_chart() {
    let house = house(json!({}));
    let by = |skill, stack: &[Card]| nets(&house, [wager(skill, 100, 1000)], stack)[0];
    assert_eq!(by(BASIC, &[10, 7, 6, 10, 5]), 100);
    assert_eq!(by(AVERAGE, &[10, 7, 6, 10]), -100);
    assert_eq!(by(AVERAGE, &[10, 7, 2, 10, 9]), 100);
    assert_eq!(by(NEVER_BUST, &[10, 7, 2, 10]), -100);
    assert_eq!(by(MIMIC, &[8, 6, 8, 10, 10]), -100);
}

/// Splits are too rare for whole-game figures to show an error in them, so these are dealt to order.
#[test]
fn the_analysis_of_a_split_matches_its_play_for_every_amount_of_money() {
    let house = house(json!({ "decks": 1, "resplit_aces": true }));
    let (mut stream, mut seats) = (Key::new(1).stream(), Seats::default());
    for (pair, upcard) in [(8, 6), (2, 5), (1, 7)] {
        let dealt = [pair, upcard, pair];
        let mut dealer = Dealer::new(&house.rules, Stock::of_decks(1), upcard);
        let seen = dealer.start().with(pair).with(pair);
        let mut rest: Vec<Card> = (ACE..=TEN)
            .flat_map(|card| vec![card; dealer.stock.copies_left(seen, card) as usize])
            .collect();
        let column = &house.charts[0][usize::from(upcard) - 1];
        let mut analyst = Analyst::new(&house.rules, column, &mut dealer);
        for spare in [1, 2, 3, MAX_SPARE] {
            let (rounds, mut sum, mut squares) = (500_000, 0.0, 0.0);
            for _ in 0..rounds {
                let (mut wagers, mut first, mut next) =
                    ([wager(BASIC, 1, spare as i64)], dealt.iter(), 0);
                house.play(&mut wagers, &mut seats, || {
                    first.next().copied().unwrap_or_else(|| {
                        let pick = next + stream.below((rest.len() - next) as u32) as usize;
                        rest.swap(next, pick);
                        next += 1;
                        rest[next - 1]
                    })
                });
                let net = wagers[0].net.0 as f64;
                (sum, squares) = (sum + net, squares + net * net);
            }
            let (played, error) = (sum / f64::from(rounds), squares.sqrt() / f64::from(rounds));
            let worth = analyst.worth(Action::Split, [pair, pair], seen, spare);
            assert!((played - worth).abs() < 4.0 * error, "{dealt:?} {spare}: {played} {worth}");
        }
    }
}
