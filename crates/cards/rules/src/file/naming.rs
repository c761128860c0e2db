//! The `[deck]` table, and the names that suits and ranks may have.

use super::Dealing;
use super::keys::DeckKeys;
use crate::cards::{Cards, MOST_CARDS};
use crate::deck::{Deck, folded};
use crate::set::KEYWORDS;
use ridotto_syntax::wording::{printable, quoted, suggest};
use ridotto_syntax::{Faults, Path};
use serde_json::Value;

pub(super) fn read_deck(keys: &DeckKeys, faults: &mut Faults) -> Option<Deck> {
    let path = |key: &str| Path::of("deck").join(key);
    let suits =
        keys.suits.iter().enumerate().map(|(at, name)| (name, path("suits").join(at), true));
    let ranks =
        keys.ranks.iter().enumerate().map(|(at, name)| (name, path("ranks").join(at), false));
    let jokers = keys.jokers.keys().map(|name| (name, path("jokers").join(name), false));
    let (mut seen, mut is_sound) = (Vec::new(), true);
    for (name, path, is_suit) in suits.chain(ranks).chain(jokers) {
        if let Some(problem) = name_problem(name, is_suit, &seen) {
            faults.add(path, format!("the name {} {problem}", quoted(name)), "choose another name");
            is_sound &= seen.contains(&folded(name));
        }
        seen.push(folded(name));
    }
    let count =
        |(name, count): (&String, &Value)| (name.clone(), count.as_u64().unwrap_or(1) as usize);
    let (jokers, copies): (Vec<_>, _) =
        (keys.jokers.iter().map(count).collect(), keys.copies.unwrap_or(1));
    let size =
        keys.suits.len() * keys.ranks.len() * copies + jokers.iter().map(|it| it.1).sum::<usize>();
    if size > MOST_CARDS {
        let cause = format!("the deck has {size} cards, which is past the limit of {MOST_CARDS}");
        faults.add(path("ranks"), cause, "use fewer suits or ranks");
    }
    // With a name that cannot be read, every set that uses it would be faulted too.
    let mut deck = (is_sound && size <= MOST_CARDS)
        .then(|| Deck::new(keys.suits.clone(), keys.ranks.clone(), copies, jokers))?;
    deck.colours = read_colours(&keys.colours, &deck, faults);
    Some(deck)
}

/// By suit, the cards of its colour. A suit that is not listed has a colour to itself.
fn read_colours(colours: &[Vec<String>], deck: &Deck, faults: &mut Faults) -> Vec<Cards> {
    let mut groups: Vec<Cards> = Vec::new();
    for (colour, names) in colours.iter().enumerate() {
        groups.push(0);
        for (place, name) in names.iter().enumerate() {
            let path = Path::of("deck").join("colours").join(colour).join(place);
            match deck.suit(name).map(|suit| deck.of_suit(suit)) {
                Some(cards) if groups.iter().all(|group| group & cards == 0) => {
                    groups[colour] |= cards
                }
                Some(_) => {
                    faults.add(path, format!("{} has two colours", quoted(name)), "list it once")
                }
                None => {
                    let remedy = suggest(name, deck.suits.iter().map(String::as_str));
                    faults.add(path, format!("there is no suit {}", quoted(name)), remedy);
                }
            }
        }
    }
    let colour =
        |suit| groups.iter().fold(suit, |all, group| if group & suit != 0 { *group } else { all });
    (0..deck.no_suit()).map(|suit| colour(deck.of_suit(suit))).collect()
}

fn name_problem(name: &str, is_suit: bool, seen: &[String]) -> Option<String> {
    let plain = folded(name);
    if plain.is_empty() {
        Some("is empty".to_owned())
    } else if name.contains(['(', ')']) || printable(name) != name {
        Some("holds a bracket or a control character".to_owned())
    } else if let Some(word) = plain.split(' ').find(|word| KEYWORDS.contains(word)) {
        Some(format!("uses the keyword `{word}`"))
    } else if is_suit && Dealing::TRUMP_RULES.iter().any(|(keyword, _)| *keyword == plain) {
        Some("is a keyword of `trump`".to_owned())
    } else {
        seen.contains(&plain).then(|| "is used twice".to_owned())
    }
}
