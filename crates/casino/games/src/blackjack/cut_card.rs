//! What a cut card does to the average round.
//!
//! Tens make short rounds. So a shoe that gives up its tens early fits more rounds before the cut
//! card, and the average round starts from a shoe that is slightly poor in them.
//!
//! A round's figures are a polynomial in each value's share of the undealt cards. [`Response`] holds
//! its leading terms, and [`drift`] says how far the cut card moves the mean of each.

use super::analyst::{Analyst, BySpare};
use super::dealer::Dealer;
use super::round::{House, Seats};
use super::rules::MAX_SPARE;
use super::stock::Stock;
use crate::shoe::{ACE, Card, Shoe, TEN, copies};
use crate::{Bet, Cents, Wager};
use ridotto_chance::Key;

/// The cards dealt to measure the drift of one deck. More decks drift less, and need fewer.
const SAMPLE: usize = 1_500_000;

/// Second-order terms fall with the square of the decks, and are left out for more than this.
const SMALL_SHOE: u32 = 3;

/// The change in a share over which derivatives are taken.
const NUDGE: f64 = 1e-5;

/// A value's excess share, or the product of two. Tens make up the rest, so they have no term.
#[derive(Clone, Copy, Debug)]
struct Term(Card, Option<Card>);

impl Term {
    /// The term's value among the cards `left`. Products are of two draws without replacement.
    fn among(self, left: &[f64; 10], count: f64) -> f64 {
        const USUAL: f64 = 1.0 / 13.0;
        let copies = |card: Card| left[usize::from(card) - 1];
        let Self(first, Some(second)) = self else { return copies(self.0) / count - USUAL };
        let pairs = copies(first) * (copies(second) - f64::from(first == second));
        (pairs / (count - 1.0) - USUAL * (copies(first) + copies(second))) / count + USUAL * USUAL
    }
}

/// How one chart's figures respond to the make-up of the shoe: each term with its coefficient.
#[derive(Debug)]
pub(super) struct Response(Vec<(Term, BySpare)>);

impl Response {
    pub(super) fn new(house: &House, skill: Bet) -> Self {
        let nudged = |cards: &[Card]| {
            let mut tilt = [0.0; 10];
            for &card in cards {
                tilt[usize::from(card) - 1] += NUDGE;
                tilt[usize::from(TEN) - 1] -= NUDGE;
            }
            endless_figures(house, skill, tilt)
        };
        let level = nudged(&[]);
        let once: Vec<BySpare> = (ACE..TEN).map(|card| nudged(&[card])).collect();
        let once = |card: Card| &once[usize::from(card) - 1];
        let mut terms = Vec::new();
        for first in ACE..TEN {
            let slope = combined([(once(first), 1.0), (&level, -1.0)], 1.0 / NUDGE);
            terms.push((Term(first, None), slope));
            for second in (first..TEN).filter(|_| house.rules.decks <= SMALL_SHOE) {
                let both = nudged(&[first, second]);
                let parts =
                    [(&both, 1.0), (once(first), -1.0), (once(second), -1.0), (&level, 1.0)];
                let scale = if first == second { 0.5 } else { 1.0 } / (NUDGE * NUDGE);
                terms.push((Term(first, Some(second)), combined(parts, scale)));
            }
        }
        Self(terms)
    }

    /// The figures of the average round at a table of `players`, from those of a shoe's first.
    pub(super) fn apply(
        &self,
        first: &BySpare,
        house: &House,
        skill: Bet,
        players: usize,
    ) -> BySpare {
        let terms: Vec<Term> = self.0.iter().map(|&(term, _)| term).collect();
        let coefficients = self.0.iter().map(|(_, coefficient)| coefficient);
        combined(coefficients.zip(drift(&terms, house, skill, players)).chain([(first, 1.0)]), 1.0)
    }
}

fn combined<'a>(parts: impl IntoIterator<Item = (&'a BySpare, f64)>, scale: f64) -> BySpare {
    let mut sum = BySpare::default();
    for (part, weight) in parts {
        sum.iter_mut().zip(part).for_each(|(sum, &part)| sum.add(part, weight * scale));
    }
    sum
}

fn endless_figures(house: &House, skill: Bet, tilt: [f64; 10]) -> BySpare {
    let mut figures = BySpare::default();
    for (upcard, column) in (ACE..=TEN).zip(&house.charts[skill.index()]) {
        let mut dealer = Dealer::new(&house.rules, Stock::endless(tilt), upcard);
        Analyst::new(&house.rules, column, &mut dealer).figures(&mut figures);
    }
    figures
}

/// Each term's mean at the start of a round, less its value in a full shoe.
///
/// A term is a martingale as cards are dealt, so every round of a shoe may be credited with its
/// value at the cut card. The drift is then that value's covariance with the number of rounds, over
/// their mean. Wins and losses play no part, so a small sample on a fixed seed will do.
fn drift(terms: &[Term], house: &House, skill: Bet, players: usize) -> Vec<f64> {
    let (decks, cut) = (house.rules.decks, house.rules.cut(players));
    let behind_the_cut = (52 * decks as usize - cut) as f64;
    let mut stream = Key::new(0).name("cut card").stream();
    let (mut shoe, mut seats) = (Shoe::new(decks), Seats::default());
    let mut wagers = vec![Wager::new(skill, Cents(1), Cents(MAX_SPARE as i64)); players];

    let (mut shoes, mut all_rounds, mut all_cards) = (0.0, 0.0, 0);
    // Each term's sum by shoe and by round.
    let mut sums = vec![(0.0, 0.0); terms.len()];
    while all_cards < SAMPLE / decks.min(SMALL_SHOE) as usize {
        let mut left: [u32; 10] = std::array::from_fn(|index| copies(index as Card + 1, decks));
        let (mut dealt, mut rounds) = (0, 0.0);
        while dealt < cut {
            shoe.start_round(cut);
            house.play(
                &mut wagers,
                &mut seats,
                #[inline(always)]
                || {
                    let card = shoe.draw(&mut stream);
                    left[usize::from(card) - 1] -= u32::from(dealt < cut);
                    dealt += 1;
                    card
                },
            );
            rounds += 1.0;
        }
        let left = left.map(f64::from);
        for (term, (by_shoe, by_round)) in terms.iter().zip(&mut sums) {
            let value = term.among(&left, behind_the_cut);
            *by_shoe += value;
            *by_round += value * rounds;
        }
        (shoes, all_rounds, all_cards) = (shoes + 1.0, all_rounds + rounds, all_cards + dealt);
    }
    sums.into_iter().map(|(by_shoe, by_round)| by_round / all_rounds - by_shoe / shoes).collect()
}
