//! Card sets and other values of a rule file, as parts of sentences.

use crate::deck::folded;
use serde_json::Value;

/// Whole sets that have a shorter way of being said.
const USUAL: [(&str, &str); 9] = [
    ("any", "any card"),
    ("trump", "a trump"),
    ("not trump", "a card that is no trump"),
    ("led suit", "a card of the suit led"),
    ("highest trump", "the highest trump"),
    ("highest led suit", "the highest card of the suit led"),
    ("lowest trump", "the lowest trump"),
    ("led suit and winning", "a card of the suit led that beats the trick so far"),
    ("trump and winning", "a trump that beats the trick so far"),
];

/// What each phrase of a set becomes after "a card that is". One comes before any that it begins with.
const WORDS: [(&str, &str); 20] = [
    ("led suit", "of the suit led"),
    ("last suit", "of the suit just played"),
    ("led rank", "of the rank led"),
    ("last rank", "of the rank just played"),
    ("trump suit", "of the trump suit"),
    ("trump colour", "of the colour of trumps"),
    ("trump", "a trump"),
    ("turned card", "the turned card"),
    ("turned suit", "of the turned suit"),
    ("called card", "the called card"),
    ("called suit", "of the called suit"),
    ("held suit", "of a suit that you hold"),
    ("held (", "you hold one that is ("),
    ("held", "in your hand"),
    ("partner winning", "your partner is winning the trick"),
    ("winning", "able to beat the trick so far"),
    ("first trick", "this is the first trick"),
    ("stock empty", "the stock is empty"),
    ("played (", "one has been played that is ("),
    ("highest", "the highest that is"),
];

pub(super) fn text(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.trim().is_empty())
}

pub(super) fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(text)
}

/// "a, b and c".
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

fn reworded(text: &str) -> String {
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    let (words, mut said, mut at) = (Vec::from_iter(spaced.split_whitespace()), Vec::new(), 0);
    while at < words.len() {
        let length = |phrase: &str| phrase.split(' ').count();
        let is_next = |(phrase, _): &&(&str, &str)| {
            words
                .get(at..at + length(phrase))
                .is_some_and(|run| run.join(" ").eq_ignore_ascii_case(phrase))
        };
        let (phrase, meaning) =
            WORDS.iter().find(is_next).copied().unwrap_or((words[at], words[at]));
        said.push(meaning);
        at += length(phrase);
    }
    // Brackets round one word say nothing.
    while let Some(at) = said.windows(3).position(|run| run[0].ends_with('(') && run[2] == ")") {
        said[at] = said[at].trim_end_matches(['(', ' ']);
        said.remove(at + 2);
    }
    said.retain(|words| !words.is_empty());
    said.join(" ").replace("( ", "(").replace(" )", ")")
}

/// A card set, as one card of it: "a card of the suit led".
pub(super) fn cards(set: &str) -> String {
    let (set, condition) = set.split_once(" if ").map_or((set, None), |(set, it)| (set, Some(it)));
    let plain = folded(set);
    let has_keyword =
        plain.contains('(') || plain.split(' ').any(|word| ["and", "or", "not"].contains(&word));
    let said = match USUAL.iter().find(|(known, _)| *known == plain) {
        Some((_, meaning)) => (*meaning).to_owned(),
        None if !has_keyword && plain.starts_with("highest ") && plain.split(' ').count() == 2 => {
            format!("the {plain}")
        }
        None if !has_keyword && reworded(set) == set.trim() => {
            format!("{} {}", if plain.contains(" of ") { "the" } else { "any" }, set.trim())
        }
        None => format!("a card that is {}", reworded(set)),
    };
    said + &condition.map(|it| format!(", if {}", reworded(it))).unwrap_or_default()
}

pub(super) fn top_trumps(sets: &Value) -> Option<String> {
    let sets = Vec::from_iter(texts(sets).map(cards));
    (!sets.is_empty()).then(|| {
        format!("These are trumps, whatever suit they show, and beat all other trumps. From the weakest up: {}.", sets.join("; "))
    })
}

/// Who leads first, by the value of `first`.
pub(super) fn first(rule: &str) -> String {
    let who = match folded(rule).as_str() {
        "after dealer" => "The player after the dealer",
        "declarer" => "The declarer",
        "after declarer" => "The player after the declarer",
        _ => {
            let (holder, in_turn) = rule.split_once(',').map_or((rule, ""), |it| {
                (it.0, " in the first deal, and then each player in turn")
            });
            return format!("The {} leads first{in_turn}.", holder.trim());
        }
    };
    format!("{who} leads first.")
}
