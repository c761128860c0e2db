//! Strategy charts: what a player does with each hand against each of the dealer's cards.

use super::Rules;
use super::hand::Hand;
use crate::shoe::{ACE, Card, TEN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Stand,
    Hit,
    Double,
    Split,
    Surrender,
}

/// How much the player favours each action. Only an action above zero is ever taken.
///
/// Keeping amounts, not one action, gives the next best when the rules or money forbid the best.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gains {
    /// Over standing.
    pub(super) hit: f64,
    /// These three are over the better of hitting and standing.
    pub(super) double: f64,
    pub(super) split: f64,
    pub(super) surrender: f64,
}

/// A line of a chart: a hard total, a soft total or a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Row(u8);

impl Row {
    const FIRST_SOFT: u8 = 32;
    const FIRST_PAIR: u8 = 54;
    const COUNT: usize = (Self::FIRST_PAIR + TEN + 1) as usize;

    #[inline]
    pub(super) fn of_total(hand: Hand) -> Self {
        Self(hand.total() + Self::FIRST_SOFT * u8::from(hand.is_soft()))
    }

    #[inline]
    pub(super) fn of_two(cards: [Card; 2]) -> Self {
        let total = Self::of_total(Hand::of(&cards));
        if cards[0] == cards[1] { Self(Self::FIRST_PAIR + cards[0]) } else { total }
    }

    /// Every row, with a hand that stands for it and, for a pair, its card.
    fn all() -> impl Iterator<Item = (Self, Hand, Option<Card>)> {
        let hard = (4..=21).map(|total| Hand::of(&[2, total - 2]));
        let soft = (ACE..=TEN).map(|card| Hand::of(&[ACE, card]));
        let pairs = (ACE..=TEN).map(|at| (Self::of_two([at, at]), Hand::of(&[at, at]), Some(at)));
        hard.chain(soft).map(|hand| (Self::of_total(hand), hand, None)).chain(pairs)
    }
}

/// The part of a chart for one upcard.
#[derive(Clone, Debug)]
pub(super) struct Column([Gains; Row::COUNT]);

/// A column for each upcard, ace first.
pub(super) type Chart = Vec<Column>;

impl Column {
    pub(super) fn set(&mut self, row: Row, gains: Gains) {
        self.0[usize::from(row.0)] = gains;
    }

    #[inline]
    pub(super) fn gains(&self, row: Row) -> &Gains {
        &self.0[usize::from(row.0)]
    }

    /// Whether a hand of three or more cards takes another. A bust hand never does.
    #[inline]
    pub(super) fn hits(&self, hand: Hand) -> bool {
        self.gains(Row::of_total(hand)).hit > 0.0
    }

    /// The action on two cards, for a seat that has `hands` hands and may afford another stake.
    #[inline]
    pub(super) fn action(
        &self,
        rules: &Rules,
        cards: [Card; 2],
        hands: u8,
        can_pay: bool,
    ) -> Action {
        let gains = self.gains(Row::of_two(cards));
        let (unsplit, split_ace) = (hands == 1, hands > 1 && cards[0] == ACE);
        let may_hit = !split_ace || rules.hit_split_aces;
        let may_double = !split_ace && (unsplit || rules.double_after_split);
        let may_split = hands < rules.split_to && (!split_ace || rules.resplit_aces);
        let options = [
            (
                Action::Double,
                gains.double,
                can_pay & may_double & rules.may_double(Hand::of(&cards)),
            ),
            (Action::Split, gains.split, can_pay & may_split),
            (
                Action::Surrender,
                gains.surrender,
                unsplit & (rules.surrender | rules.early_surrender),
            ),
        ];
        let mut best = (if may_hit & (gains.hit > 0.0) { Action::Hit } else { Action::Stand }, 0.0);
        for (action, gain, allowed) in options {
            if allowed & (gain > best.1) {
                best = (action, gain);
            }
        }
        best.0
    }

    /// Hits when the dealer would, and does nothing else.
    pub(super) fn mimic_dealer(rules: &Rules) -> Self {
        let blank = Self([Gains::default(); Row::COUNT]);
        blank.edited(|gains, hand, _| gains.hit = rules.dealer_hits(hand).into())
    }

    /// This column, but never taking a card that could bust.
    pub(super) fn never_bust(&self) -> Self {
        self.edited(|gains, hand, _| {
            if hand.with(TEN).is_bust() {
                (gains.hit, gains.double) = (0.0, 0.0);
            }
        })
    }

    /// This column with a timid player's mistakes, which together cost about one point.
    pub(super) fn average(&self, upcard: Card) -> Self {
        self.edited(|gains, hand, pair| {
            let stands_from = match upcard {
                _ if hand.is_soft() => 18,
                2..=6 => 12,
                7..=9 => 16,
                _ => 15,
            };
            if hand.total() >= stands_from {
                gains.hit = 0.0;
            }
            if !(10..=11).contains(&hand.total()) || matches!(upcard, ACE | TEN) {
                gains.double = 0.0;
            }
            if !matches!(pair, Some(ACE | 8)) {
                gains.split = 0.0;
            }
            gains.surrender = 0.0;
        })
    }

    fn edited(&self, edit: impl Fn(&mut Gains, Hand, Option<Card>)) -> Self {
        let mut column = self.clone();
        Row::all()
            .for_each(|(row, hand, pair)| edit(&mut column.0[usize::from(row.0)], hand, pair));
        column
    }
}
