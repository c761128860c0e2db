//! What a cut card does to the cards that a round starts from.
//!
//! Tens make short rounds. So a shoe that gives up its tens early fits more rounds before the cut
//! card, and the average round starts from a shoe that is slightly poor in them.

use super::round::{House, Seats};
use super::rules::MAX_SPARE;
use crate::shoe::{Card, Shoe, copies};
use crate::{Bet, Cents, Wager};
use ridotto_chance::Key;

/// The cards dealt to measure one tilt.
const SAMPLE: usize = 500_000;

/// How far each value's share of the shoe at the start of a round is, on average, from a deck's.
///
/// A value's share of the undealt cards is a martingale, so every round of a shoe may be credited
/// with the share at the cut card. The tilt is then that share's covariance with the number of
/// rounds, over their mean. Wins and losses play no part, so a small sample on a fixed seed will do.
pub(super) fn tilt(house: &House, skill: Bet, players: usize) -> [f64; 10] {
    let (decks, cut) = (house.rules.decks, house.rules.cut(players));
    if cut <= 2 * (players + 1) {
        return [0.0; 10]; // The deal alone reaches the cut card.
    }
    let mut stream = Key::new(0).name("cut card").stream();
    let (mut shoe, mut seats) = (Shoe::new(decks), Seats::default());
    let mut wagers = vec![Wager::new(skill, Cents(1), Cents(MAX_SPARE as i64)); players];

    let (mut shoes, mut all_rounds, mut all_cards) = (0.0, 0.0, 0);
    let (mut shares, mut shares_by_rounds) = ([0.0; 10], [0.0; 10]);
    while all_cards < SAMPLE {
        let mut left: [u32; 10] = std::array::from_fn(|index| copies(index as Card + 1, decks));
        let (mut dealt, mut rounds) = (0, 0.0);
        while dealt < cut {
            shoe.start_round(cut);
            house.play(&mut wagers, &mut seats, &mut || {
                let card = shoe.draw(&mut stream);
                left[usize::from(card) - 1] -= u32::from(dealt < cut);
                dealt += 1;
                card
            });
            rounds += 1.0;
        }
        for (index, left) in left.into_iter().enumerate() {
            let share = f64::from(left) / (52 * decks as usize - cut) as f64;
            shares[index] += share;
            shares_by_rounds[index] += share * rounds;
        }
        (shoes, all_rounds, all_cards) = (shoes + 1.0, all_rounds + rounds, all_cards + dealt);
    }
    std::array::from_fn(|index| shares_by_rounds[index] / all_rounds - shares[index] / shoes)
}
