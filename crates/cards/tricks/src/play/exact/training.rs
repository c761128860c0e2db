//! Makes `weights.txt`, in about a minute. Run it after any change to the signs:
//!
//! `cargo test --release -p ridotto-tricks --lib -- --ignored`
//!
//! At each choice in a deal, every card is played out by the network as it stands. The ratings then
//! climb the gradient of the lead that a softmax over them would bring.

use super::{SIGNS, Signs, WIDTH, Weights, rating, with_signs};
use crate::play::{Deal, Standing, Step, Table, any_of};
use ridotto_chance::{Key, Stream};
use ridotto_rules::Draft;
use ridotto_rules::cards::{Card, Cards, each, only};
use ridotto_syntax::Document;

const BATCHES: usize = 16_000;
const DEALS_A_BATCH: usize = 24;
/// Adam's step at the start. It shrinks to nothing by the end.
const STEP: f32 = 0.01;
/// The reward for staying undecided, as a share of a deal's usual margin. It keeps the gradient alive.
const OPENNESS: f32 = 0.01;

fn tables() -> Vec<Table> {
    let seated = |(game, players)| {
        let path = format!("{}/../../../games/{game}.toml", env!("CARGO_MANIFEST_DIR"));
        let document = Document::parse(game, &std::fs::read_to_string(path).unwrap()).unwrap();
        Table::seated(&Draft::new(document).check().unwrap(), Some(players), None).unwrap()
    };
    [("oh-hell", 3), ("oh-hell", 4), ("oh-hell", 4), ("oh-hell", 4), ("oh-hell", 5), ("wizard", 4)]
        .map(seated)
        .into()
}

/// Adds one choice's share to the gradient.
fn study(table: &Table, deal: &Deal, moves: Cards, weights: &Weights, gradient: &mut Weights) {
    let signs = Signs::new(table, deal);
    let all_signs = |card| signs.of_hand().chain(signs.of_position()).chain(signs.of_card(card));
    let units = |card| with_signs([0.0; WIDTH], weights, all_signs(card));
    let ratings = Vec::from_iter(each(moves).map(|card| rating(&units(card), weights)));
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    let odds = Vec::from_iter(ratings.iter().map(|rating| (rating - best).exp()));
    let all_odds: f32 = odds.iter().sum();

    let gain = |(card, rating): (Card, &f32)| {
        let mut next = *deal;
        next.make(table, card);
        next.play_tricks(table, |deal, moves| choice(table, deal, moves, weights));
        (next.lead_of(table, deal.turn()) / table.usual_margin()) as f32 - OPENNESS * rating
    };
    let gains = Vec::from_iter(each(moves).zip(&ratings).map(gain));
    let mean = gains.iter().zip(&odds).map(|(gain, odds)| gain * odds).sum::<f32>() / all_odds;
    for ((card, gain), odds) in each(moves).zip(gains).zip(odds) {
        let (pull, units) = (odds / all_odds * (gain - mean), units(card));
        for unit in (0..WIDTH).filter(|&unit| units[unit] > 0.0) {
            gradient[SIGNS][unit] += pull * units[unit];
        }
        let by_unit: [f32; WIDTH] =
            std::array::from_fn(|unit| pull * weights[SIGNS][unit] * f32::from(units[unit] > 0.0));
        for sign in all_signs(card) {
            gradient[sign].iter_mut().zip(by_unit).for_each(|(sum, pull)| *sum += pull);
        }
    }
}

fn choice(table: &Table, deal: &Deal, moves: Cards, weights: &Weights) -> Card {
    if moves.is_power_of_two() {
        moves.trailing_zeros() as Card
    } else {
        deal.best_rated(table, moves, weights)
    }
}

/// Plays a deal and studies its choices. Some bids and cards are odd, as those of other players are.
fn practise(table: &Table, weights: &Weights, gradient: &mut Weights, stream: &mut Stream) {
    let deals = stream.below(table.most_deals());
    let layout = table.shuffled(|bound| stream.below(bound));
    table.play_deal(&Standing { deals, ..Standing::default() }, &layout, |deal, moves| {
        if deal.step != Step::Playing {
            let usual = only(deal.usual_choice(table, moves));
            return any_of(
                if stream.chance(0.4) { moves & (usual | usual << 1 | usual >> 1) } else { usual },
                stream,
            );
        }
        if !moves.is_power_of_two() {
            study(table, deal, moves, weights, gradient);
        }
        if stream.chance(0.05) {
            any_of(moves, stream)
        } else {
            choice(table, deal, moves, weights)
        }
    });
}

#[test]
#[ignore = "it rewrites weights.txt"]
fn learn_the_weights() {
    let (tables, mut stream) = (tables(), Key::new(0).name("training").stream());
    let none: Weights = [[0.0; WIDTH]; _];
    let mut weights = none.map(|layer| layer.map(|_| 0.15 * stream.normal() as f32));
    let mut moments = [[0.0_f32; 2]; WIDTH * (SIGNS + 1)];
    for batch in 0..BATCHES {
        let mut gradient = none;
        for table in tables.iter().cycle().take(DEALS_A_BATCH) {
            practise(table, &weights, &mut gradient, &mut stream);
        }
        let step = STEP * (1.0 - batch as f32 / BATCHES as f32);
        let slopes = gradient.as_flattened().iter().zip(&mut moments);
        for (weight, (slope, [mean, square])) in weights.as_flattened_mut().iter_mut().zip(slopes) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight += step * *mean / (square.sqrt() + 1e-3);
        }
    }
    let rows = weights.map(|layer| format!("{layer:.2?},\n")).concat();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/play/exact/weights.txt");
    std::fs::write(path, format!("// Made by training.rs.\n[\n{rows}]\n")).unwrap();
}
