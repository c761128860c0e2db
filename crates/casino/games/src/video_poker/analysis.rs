//! How often each hand is made, over every deal and every draw, by a player who holds the cards
//! whose mean worth to them is greatest.

use crate::deck::{ACE, CARDS, Face, JACK, SETS, each_set, place_of};
use std::array::from_fn;

/// Nothing, a high pair, two pair, and so on up to a royal flush.
pub(super) const HANDS: usize = 10;
/// Each way to hold some of five cards, as bits.
const HOLDS: usize = 32;

fn rate(cards: &[Face]) -> usize {
    let (mut seen, mut repeated, mut matches) = (0u16, 0u16, 0);
    for (place, card) in cards.iter().enumerate() {
        matches += cards[..place].iter().filter(|it| it.rank() == card.rank()).count();
        (seen, repeated) = (seen | 1 << card.rank(), repeated | seen & 1 << card.rank());
    }
    let is_flush = cards.iter().all(|card| card.suit() == cards[0].suit());
    let is_straight = seen >> seen.trailing_zeros() == 0b11111 || seen == 1 << ACE | 0b1111;
    match (matches, is_flush, is_straight) {
        (0, true, true) if seen == 0b11111 << (ACE - 4) => 9,
        (0, true, true) => 8,
        (6, ..) => 7,
        (4, ..) => 6,
        (0, true, _) => 5,
        (0, _, true) => 4,
        (3, ..) => 3,
        (2, ..) => 2,
        _ => usize::from(repeated >= 1 << JACK),
    }
}

fn place_held(cards: &[Face], hold: usize) -> usize {
    place_of(cards.iter().enumerate().filter(|(at, _)| hold >> at & 1 == 1).map(|it| *it.1))
}

/// How many deals differ from this one only in their suits' names, if it is the first of them.
fn likes(cards: &[Face]) -> Option<f64> {
    let mut suits = [0u16; 4];
    cards.iter().for_each(|card| suits[usize::from(card.suit())] |= 1 << card.rank());
    let orders = |same: &[u16]| (1..=same.len()).product::<usize>();
    let alike = || suits.chunk_by(|a, b| a == b).map(orders).product::<usize>();
    suits.is_sorted().then(|| (24 / alike()) as f64)
}

/// For each player's worth of each hand, how often they end with each. The weights have no scale.
pub(super) fn weights<const PLAYERS: usize>(
    worths: [[f64; HANDS]; PLAYERS],
) -> [[f64; HANDS]; PLAYERS] {
    // For each set of up to four cards, the five-card hands of each kind that contain it.
    let mut within: [Vec<[i32; HANDS]>; 5] =
        from_fn(|size| vec![[0; HANDS]; SETS[size][usize::from(CARDS)]]);
    let mut deals = Vec::new();
    each_set(5, &mut |cards| {
        let hand = rate(cards);
        (0..5).for_each(|gone| within[4][place_held(cards, !(1 << gone))][hand] += 1);
        deals.extend(likes(cards).map(|likes| (from_fn::<_, 5, _>(|at| cards[at]), hand, likes)));
    });
    for size in (0..4).rev() {
        each_set(size + 1, &mut |cards| {
            let counts = within[size + 1][place_held(cards, !0)];
            for gone in 0..=size {
                let sums = &mut within[size][place_held(cards, !(1 << gone))];
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            }
        });
        // A hand has been counted once for each of its other cards.
        within[size].iter_mut().flatten().for_each(|count| *count /= 5 - size as i32);
    }

    let mut weights = [[0.0; HANDS]; PLAYERS];
    for (cards, dealt, likes) in deals {
        let mut draws: [[i32; HANDS]; HOLDS] = from_fn(|hold| match hold.count_ones() as usize {
            5 => from_fn(|hand| (hand == dealt).into()),
            size => within[size][place_held(&cards, hold)],
        });
        // Takes out the hands that have a discarded card, by inclusion and exclusion.
        for card in (0..5).map(|at| 1 << at) {
            for hold in (0..HOLDS).filter(|hold| hold & card == 0) {
                draws[hold] = from_fn(|hand| draws[hold][hand] - draws[hold | card][hand]);
            }
        }
        let ways =
            |hold: usize| SETS[5 - hold.count_ones() as usize][usize::from(CARDS) - 5] as f64;
        for (worths, weights) in worths.iter().zip(&mut weights) {
            let means: [f64; HOLDS] = from_fn(|hold| {
                (0..HANDS).map(|hand| f64::from(draws[hold][hand]) * worths[hand]).sum::<f64>()
                    / ways(hold)
            });
            let best = (0..HOLDS).max_by(|&a, &b| means[a].total_cmp(&means[b])).unwrap_or(0);
            for (weight, count) in weights.iter_mut().zip(draws[best]) {
                *weight += likes * f64::from(count) / ways(best);
            }
        }
    }
    weights
}
