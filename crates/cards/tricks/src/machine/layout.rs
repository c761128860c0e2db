//! A deal as records hold it: `{"hands": [[…], …], "stock": […]}`.

use crate::play::{Layout, Table};
use ridotto_rules::Task;
use ridotto_rules::cards::{MOST_CARDS, each, only};
use ridotto_syntax::wording::{printable, quoted};
use ridotto_turns::{Code, Refusal};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `hands` and `stock`")]
struct Written {
    hands: Vec<Vec<String>>,
    #[serde(default)]
    stock: Vec<String>,
}

pub(super) fn write(table: &Table, hand: usize, layout: &Layout) -> Value {
    let seating = &table.seating;
    let names: Vec<_> =
        layout[..seating.size()].iter().map(|&card| table.rules.deck.name(card)).collect();
    let (hands, stock) = names.split_at(seating.players * hand);
    json!({ "hands": hands.chunks(hand).collect::<Vec<_>>(), "stock": stock })
}

pub(super) fn read(table: &Table, hand: usize, deal: &Value) -> Result<Layout, Refusal> {
    let written = Written::deserialize(deal).map_err(|error| printable(&error.to_string()));
    written
        .and_then(|written| lay_out(table, hand, &written))
        .map_err(|cause| Refusal::new(Code::Malformed, cause))
}

fn lay_out(
    table: &Table,
    size: usize,
    Written { hands, stock }: &Written,
) -> Result<Layout, String> {
    let (seating, deck, dealing) = (&table.seating, &table.rules.deck, &table.rules.dealing);
    if hands.len() != seating.players {
        return Err(format!("it has {} hands for {} players", hands.len(), seating.players));
    }
    if let Some((seat, hand)) = hands.iter().enumerate().find(|(_, hand)| hand.len() != size) {
        return Err(format!("seat {seat} has {} cards, and should have {size}", hand.len()));
    }
    let (mut layout, mut unused) = ([0; MOST_CARDS], seating.cards);
    for (place, name) in hands.iter().flatten().chain(stock).enumerate() {
        let card = deck.card_among(name, unused)?;
        if unused & only(card) == 0 {
            let problem = if seating.cards & only(card) == 0 {
                "is removed at this seating"
            } else {
                "is there twice"
            };
            return Err(format!("{} {problem}", quoted(name)));
        }
        (layout[place], unused) = (card, unused & !only(card));
    }
    // Of a stock that takes no part in the game, only a turned card need be written out.
    let tasks =
        table.rules.rounds.iter().flat_map(|round| &round.programs).flat_map(|it| &it.tasks);
    let is_used = dealing.draw
        || dealing.talon > 0
        || tasks.into_iter().any(|it| matches!(it.0, Task::DealUpTo(_)));
    let is_excused = !is_used && stock.len() == usize::from(dealing.turns_up);
    if let Some(card) = each(unused).next().filter(|_| !is_excused) {
        return Err(format!(
            "the stock lacks {} of its cards, such as {}",
            unused.count_ones(),
            quoted(deck.name(card))
        ));
    }
    let rest = &mut layout[seating.players * size..seating.size()];
    rest[stock.len()..].iter_mut().zip(each(unused)).for_each(|(place, card)| *place = card);
    rest.rotate_left(stock.len());
    Ok(layout)
}
