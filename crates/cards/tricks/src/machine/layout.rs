//! A deal as records hold it: `{"hands": [[…], …], "stock": […]}`.

use crate::cards::{MOST_CARDS, each, only};
use crate::play::{Layout, Table};
use crate::rules::TrumpRule;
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

pub(super) fn write(table: &Table, layout: &Layout) -> Value {
    let seating = &table.seating;
    let names: Vec<_> =
        layout[..seating.size()].iter().map(|&card| table.rules.deck.name(card)).collect();
    let (hands, stock) = names.split_at(seating.dealt());
    json!({ "hands": hands.chunks(seating.hand).collect::<Vec<_>>(), "stock": stock })
}

pub(super) fn read(table: &Table, deal: &Value) -> Result<Layout, Refusal> {
    let written = Written::deserialize(deal).map_err(|error| printable(&error.to_string()));
    written
        .and_then(|written| lay_out(table, &written))
        .map_err(|cause| Refusal::new(Code::Malformed, cause))
}

fn lay_out(table: &Table, Written { hands, stock }: &Written) -> Result<Layout, String> {
    let (seating, deck, dealing) = (&table.seating, &table.rules.deck, &table.rules.dealing);
    if hands.len() != seating.players {
        return Err(format!("it has {} hands for {} players", hands.len(), seating.players));
    }
    if let Some((seat, hand)) =
        hands.iter().enumerate().find(|(_, hand)| hand.len() != seating.hand)
    {
        return Err(format!(
            "seat {seat} has {} cards, and should have {}",
            hand.len(),
            seating.hand
        ));
    }
    let (mut layout, mut unused) = ([0; MOST_CARDS], seating.cards);
    for (place, name) in hands.iter().flatten().chain(stock).enumerate() {
        let card = deck.card(name)?;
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
    // A stock that takes no part in the game need not be written out.
    let is_excused = stock.is_empty() && !dealing.draw && dealing.trump != TrumpRule::TurnedUp;
    if let Some(card) = each(unused).next().filter(|_| !is_excused) {
        return Err(format!(
            "the stock lacks {} of its cards, such as {}",
            unused.count_ones(),
            quoted(deck.name(card))
        ));
    }
    layout[seating.dealt()..].iter_mut().zip(each(unused)).for_each(|(place, card)| *place = card);
    Ok(layout)
}
