//! Derives total-dependent basic strategy for the rules in force.

use super::Rules;
use super::analyst::Analyst;
use super::chart::{Action, Column, Gains, Row};
use super::dealer::Dealer;
use super::hand::{Hand, is_natural};
use super::rules::MAX_SPARE;
use super::stock::{Seen, Stock};
use std::collections::BTreeMap;

/// The best column against this dealer, by policy iteration.
///
/// The first passes use an endless shoe, so that the costly ones start from a nearly right chart.
pub(super) fn derive(rules: &Rules, dealer: &mut Dealer) -> Column {
    let mut endless = Dealer::new(rules, Stock::endless([0.0; 10]), dealer.upcard);
    let rough =
        (0..4).fold(Column::mimic_dealer(rules), |last, _| improve(rules, &last, &mut endless));
    (0..2).fold(rough, |last, _| improve(rules, &last, dealer))
}

/// Weighs each row's actions over all the hands in it, by how often `column` reaches them.
fn improve(rules: &Rules, column: &Column, dealer: &mut Dealer) -> Column {
    let stock = dealer.stock;
    let mut analyst = Analyst::new(rules, column, dealer);
    let mut rows: BTreeMap<Row, Gains> = BTreeMap::new();
    // The hands that take another card, and the chance of holding each.
    let mut hitting: BTreeMap<(Seen, Hand), f64> = BTreeMap::new();

    for (cards, chance, seen) in analyst.deals().into_iter().filter(|deal| !is_natural(deal.0)) {
        let row = Row::of_two(cards);
        let mut worth = |action| chance * analyst.worth(action, cards, seen, MAX_SPARE);
        let (hit, stand) = (worth(Action::Hit), worth(Action::Stand));
        let plain = if column.gains(row).hit > 0.0 { hit } else { stand };
        let gains = rows.entry(row).or_default();
        gains.hit += hit - stand;
        gains.double += worth(Action::Double) - plain;
        gains.surrender += worth(Action::Surrender) - plain;
        if cards[0] == cards[1] && rules.split_to > 1 {
            gains.split += worth(Action::Split) - plain;
        }
        if column.action(rules, cards, 1, true) == Action::Hit {
            *hitting.entry((seen, Hand::of(&cards))).or_default() += chance;
        }
    }

    while !hitting.is_empty() {
        let mut longer: BTreeMap<(Seen, Hand), f64> = BTreeMap::new();
        for ((seen, hand), reach) in hitting {
            for (card, chance, seen) in stock.draws(seen) {
                let hand = hand.with(card);
                // Standing on a hard 17 is never close, and weighing it would double the work.
                if hand.is_soft() || hand.total() < 17 {
                    *longer.entry((seen, hand)).or_default() += reach * chance;
                }
            }
        }
        for (&(seen, hand), reach) in &longer {
            let gain = analyst.hit(seen, hand) - analyst.stand(seen, hand);
            rows.entry(Row::of_total(hand)).or_default().hit += reach * gain;
        }
        longer.retain(|&(_, hand), _| column.hits(hand));
        hitting = longer;
    }

    let mut improved = column.clone();
    rows.into_iter().for_each(|(row, gains)| improved.set(row, gains));
    improved
}
