//! The rounds of bidding and the contracts, in words.

use super::phrases::{cards, first, listed, text, texts, top_trumps};
use super::scoring::of_formulas;
use crate::deck::folded;
use crate::formula::typeset;
use serde_json::Value;
use std::collections::BTreeMap;

/// What a key's value adds to the account of a round.
const OPTIONS: [(&str, &str, &str); 9] = [
    ("may_bid", "once", "Each player speaks only once."),
    ("may_bid", "even after passing", "Someone who has passed may bid again."),
    ("may_equal", "dealer", "The dealer may take the bid by equalling it."),
    ("may_equal", "earlier seat", "A player who spoke earlier may take the bid by equalling it."),
    ("doubling", "allowed", "An opponent may double a bid, and its side may redouble."),
    (
        "doubling",
        "ends the bidding",
        "An opponent may double a bid. Nobody may then bid higher, but its side may redouble.",
    ),
    (
        "declarer",
        "first to name it",
        "The declarer is whoever on the winning side first named that contract.",
    ),
    ("all_pass", "dealer must bid", "If all the others pass, the last to speak must bid."),
    ("all_pass", "next dealer", "If all pass, the next dealer deals again."),
];

fn entries<'a>(file: &'a Value, key: &str) -> &'a [Value] {
    file[key].as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn of_rounds(file: &Value) -> Vec<String> {
    let rounds = entries(file, "bidding");
    let of_round = |(place, round): (usize, &Value)| {
        let start =
            if round["opens"] == "dealer" { "the dealer" } else { "the player after the dealer" };
        let what = match round["style"].as_str() {
            Some("everyone bids") => "everyone bids once",
            Some("first to accept") => {
                "each may pass or accept, and the first to accept is the declarer"
            }
            _ => "each passes or beats the last bid, and the highest bidder is the declarer",
        };
        let mut all = vec![format!(
            "{} {start}, {what}.",
            if place == 0 { "Starting with" } else { "If all pass, then from" }
        )];
        all.extend(text(&round["bids"]).map(|it| {
            format!("The bids are {}.", folded(it).replace("hand", "the number of cards in a hand"))
        }));
        let names = round["names"].as_object().into_iter().flatten();
        all.extend(names.map(|(number, name)| {
            format!("A bid of {number} is called {}.", text(name).unwrap_or_default())
        }));
        all.extend(
            text(&round["forbid"]).map(|it| format!("No bid may make this true: {}.", typeset(it))),
        );
        all.extend(
            (round["style"] == "highest bidder" && round["may_bid"].is_null())
                .then(|| "Whoever passes is out.".to_owned()),
        );
        let is_open_ended = place + 1 == rounds.len()
            && round["style"] != "everyone bids"
            && round["all_pass"].is_null();
        let is_chosen = |&&(key, value, _): &&(&str, &str, &str)| {
            round[key] == value || (is_open_ended && value == "next dealer")
        };
        let (if_all_pass, others): (Vec<_>, Vec<_>) =
            OPTIONS.iter().filter(is_chosen).partition(|option| option.0 == "all_pass");
        let sentence = |option: &(&str, &str, &str)| option.2.to_owned();
        all.extend(
            others
                .into_iter()
                .map(sentence)
                .chain(of_sequel(round))
                .chain(if_all_pass.into_iter().map(sentence)),
        );
        all.join(" ")
    };
    let has_exceptions = entries(file, "contracts").iter().any(|it| !it["partner"].is_null());
    let sides = of_partner(&file["sides"])
        .map(|it| it + if has_exceptions { " Some contracts differ." } else { "" });
    rounds.iter().enumerate().map(of_round).chain(sides).collect()
}

/// A contract `is_chosen` after the bidding, or else it is bid.
pub(super) fn of_contracts(file: &Value, is_chosen: bool) -> Vec<String> {
    let of_contract = |contract: &Value| {
        let mut all = vec![format!("“{}”.", text(&contract["name"]).unwrap_or_default())];
        all.extend(text(&contract["above"]).map(|it| format!("It ranks just above {it}.")));
        all.extend(contract["value"].as_i64().map(|it| format!("Its value is {it}.")));
        all.extend(
            text(&contract["forbid"]).map(|it| format!("It is not allowed if {}.", typeset(it))),
        );
        all.extend(of_sequel(contract));
        let ranks = Vec::from_iter(texts(&contract["ranks"]));
        all.extend(
            (!ranks.is_empty())
                .then(|| format!("From the weakest up, the ranks are {}.", ranks.join(", "))),
        );
        let none = contract["top_trumps"]
            .is_array()
            .then(|| "Every card keeps to its own suit.".to_owned());
        all.extend(top_trumps(&contract["top_trumps"]).or(none));
        all.extend(of_partner(contract));
        all.extend(text(&contract["first"]).map(first));
        all.extend(of_formulas(contract));
        (all.len() > 1).then(|| all.join(" "))
    };
    let contracts = entries(file, "contracts");
    let name = |contract: &Value| text(&contract["name"]).unwrap_or_default().to_owned();
    let order = if is_chosen {
        format!("They are {}.", listed(&Vec::from_iter(contracts.iter().map(name))))
    } else {
        let mut levels = BTreeMap::<u64, Vec<String>>::new();
        for (place, contract) in (1..).zip(contracts).filter(|(_, it)| it["above"].is_null()) {
            levels
                .entry(contract["level"].as_u64().unwrap_or(place))
                .or_default()
                .push(name(contract));
        }
        let level = |names: &Vec<String>| {
            listed(names) + if names.len() > 1 { ", which are equal" } else { "" }
        };
        format!("From the lowest up: {}.", Vec::from_iter(levels.values().map(level)).join("; "))
    };
    (contracts.len() > 1)
        .then_some(order)
        .into_iter()
        .chain(contracts.iter().filter_map(of_contract))
        .collect()
}

/// A table's `trump` and `then`.
fn of_sequel(keys: &Value) -> Vec<String> {
    let trump = text(&keys["trump"]).map(|set| match folded(set).as_str() {
        "none" => "There is no trump suit.".to_owned(),
        "any" => "The declarer names any suit as trumps.".to_owned(),
        "held" => "The declarer names as trumps a suit that they hold.".to_owned(),
        "called suit" | "turned suit" => format!("Trumps are the {}.", set.trim()),
        "not turned suit" => "The declarer names any other suit as trumps.".to_owned(),
        plain if !plain.contains(' ') => format!("Trumps are {}.", set.trim()),
        _ => format!("The declarer names as trumps the suit of {}.", cards(set)),
    });
    let steps = Vec::from_iter(texts(&keys["then"]).map(of_step));
    trump
        .into_iter()
        .chain((!steps.is_empty()).then(|| format!("Then {}.", steps.join(", and then "))))
        .collect()
}

fn of_step(step: &str) -> String {
    let plain = folded(step);
    if let Some(size) = plain.strip_prefix("deal up to ") {
        return format!("each hand is made up to {size} cards");
    }
    match (
        step.split_once(" calls "),
        step.split_once(" of ").filter(|_| plain.contains("discards")),
    ) {
        (Some((_, set)), _) => format!("the declarer calls {}", cards(set)),
        (_, Some((discards, set))) if folded(set) == "any" => format!("the {}", folded(discards)),
        (_, Some((discards, set))) => format!("the {}, each {}", folded(discards), cards(set)),
        _ if plain == "partner is dummy" => {
            "the partner's hand is laid face up after the first lead, and the declarer plays it"
                .to_owned()
        }
        _ => ["turned", "talon", "contract", "hand", "first"]
            .iter()
            .fold(format!("the {plain}"), |said, word| {
                said.replace(&format!(" {word}"), &format!(" the {word}"))
            }),
    }
}

fn of_partner(keys: &Value) -> Option<String> {
    let partner = text(&keys["partner"])?;
    Some(match folded(partner).as_str() {
        "none" => "The declarer plays alone against all the others.".to_owned(),
        _ => format!(
            "The {} is the declarer's partner, which stays secret until that card is played. If no other player holds it, the declarer is alone.",
            partner.trim().replacen(" of ", " of the ", 1)
        ),
    })
}
