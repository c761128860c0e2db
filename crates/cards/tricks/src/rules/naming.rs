//! The `[deck]` table, and the names that suits and ranks may have.

use super::Dealing;
use super::keys::DeckKeys;
use crate::cards::MOST_CARDS;
use crate::deck::{Deck, folded};
use crate::set::KEYWORDS;
use ridotto_syntax::wording::{printable, quoted};
use ridotto_syntax::{Faults, Path};

pub(super) fn read_deck(DeckKeys { suits, ranks }: DeckKeys, faults: &mut Faults) -> Option<Deck> {
    let (mut seen, mut is_sound) = (Vec::new(), true);
    for (key, names) in [("suits", &suits), ("ranks", &ranks)] {
        for (index, name) in names.iter().enumerate() {
            if let Some(problem) = name_problem(name, key == "suits", &seen) {
                let cause = format!("the name {} {problem}", quoted(name));
                faults.add(Path::of("deck").join(key).join(index), cause, "choose another name");
                is_sound &= seen.contains(&folded(name));
            }
            seen.push(folded(name));
        }
    }
    let size = suits.len() * ranks.len();
    if size > MOST_CARDS {
        let cause = format!("the deck has {size} cards, which is past the limit of {MOST_CARDS}");
        faults.add(Path::of("deck").join("ranks"), cause, "use fewer suits or ranks");
    }
    // With a name that cannot be read, every set that uses it would be faulted too.
    (is_sound && size <= MOST_CARDS).then(|| Deck::new(suits, ranks))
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
