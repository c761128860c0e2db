//! The scoring and the end of a match, in words.

use super::phrases::{cards, text, texts};
use crate::formula::typeset;
use serde_json::Value;

fn priced(table: &Value) -> Option<String> {
    let all = Vec::from_iter(
        table.as_object()?.iter().map(|(set, points)| format!("{points} for {}", cards(set))),
    );
    (!all.is_empty()).then(|| all.join("; "))
}

pub(super) fn of_score(score: &Value) -> Vec<String> {
    let number = |key: &str| score[key].as_i64().filter(|&it| it != 0);
    let list = |key: &str| score[key].as_array().into_iter().flatten();
    let mut all = Vec::from_iter(
        priced(&score["cards"])
            .map(|it| format!("The cards that a side takes count as points, which add up: {it}.")),
    );
    all.extend(number("trick").map(|it| format!("Each trick counts {it}.")));
    all.extend(text(&score["tricks_count"]).map(|it| format!("Tricks count only {it}.")));
    all.extend(number("last_trick").map(|it| format!("The last trick counts {it}.")));
    all.extend(
        text(&score["talon"])
            .map(|_| "The talon and the discards count for the declarer.".to_owned()),
    );
    all.extend(list("melds").map(|meld| {
        let when =
            if meld["shown"].is_null() { "before the play" } else { "once they have been played" };
        let set = cards(text(&meld["cards"]).unwrap_or_default());
        format!(
            "Holding {} cards, each {set}, counts {}. They are announced {when}.",
            meld["at_least"], meld["points"]
        )
    }));
    all.extend(text(&score["sweep"]).map(|it| match it {
        "others take it" => {
            "A side that takes all the points gives them to each of the others instead.".to_owned()
        }
        _ => {
            "If only one side scores, it gives that score to each of the others instead.".to_owned()
        }
    }));
    all.extend(
        number("divide_by")
            .filter(|&it| it > 1)
            .map(|it| format!("The sum is divided by {it}, and rounded down.")),
    );
    all.extend(
        text(&score["remainder"])
            .map(|_| "The last trick takes the fractions that are left over.".to_owned()),
    );
    all.extend(number("over").map(|it| format!("Only points over {it} count.")));
    let bands = Vec::from_iter(
        list("bands").map(|band| format!("{} or more score {}", band["at_least"], band["points"])),
    );
    all.extend(
        (!bands.is_empty())
            .then(|| format!("Of those points, {}. Fewer score nothing.", bands.join(", and "))),
    );
    all.extend(
        number("all_tricks")
            .map(|it| format!("A side that takes every trick scores {it} instead.")),
    );
    all.extend(
        priced(&score["honours"])
            .map(|it| format!("Honours go to the side that takes them: {it}.")),
    );
    all.extend(
        text(&score["vulnerable"]).map(|it| format!("A side is vulnerable if {}.", typeset(it))),
    );
    all.extend(of_formulas(score));
    all.extend(list("tallies").map(|tally| {
        let [name, add] = ["name", "add"].map(|key| text(&tally[key]).unwrap_or_default());
        format!(
            "Each side counts its {name} through the match: {}. Every {} of them score {}.",
            typeset(add),
            tally["every"],
            tally["points"]
        )
    }));
    all.extend(
        text(&score["hold_over"])
            .map(|it| format!("This is kept for the winners of the next deal: {}.", typeset(it))),
    );
    if all.iter().any(|it| it.contains("matadors")) {
        all.push("Matadors are the trumps in a row from the top that the declarer's side had all of, or none of.".to_owned());
    }
    all
}

/// The formulas of `[score]`, or of a contract.
pub(super) fn of_formulas(keys: &Value) -> Vec<String> {
    let lines = |key: &str, one: &str, several: &str| {
        let lines = Vec::from_iter(texts(&keys[key]).map(typeset));
        (!lines.is_empty()).then(|| {
            format!("{} {}.", if lines.len() == 1 { one } else { several }, lines.join("; "))
        })
    };
    let all = [
        lines(
            "worth",
            "The deal's worth is",
            "The deal's worth is the sum of all these that apply:",
        ),
        text(&keys["made"]).map(|it| {
            format!("The contract is made if, for the declarer's side, {}.", typeset(it))
        }),
        lines("result", "A side scores", "A side scores the first of these that applies:"),
        lines(
            "each_player",
            "Each player scores",
            "Each player scores the first of these that applies:",
        ),
    ];
    all.into_iter().flatten().collect()
}

pub(super) fn of_match(keys: &Value, most_deals: u32) -> Vec<String> {
    let (by_making, proviso) = if keys["must_make"] == true {
        (" by making a contract", ". A side that goes out so wins, even from behind")
    } else {
        ("", ", unless the lead is shared")
    };
    let falls =
        keys["lose_at"].as_i64().map(|it| format!(", or falls to {it}")).unwrap_or_default();
    let length = match (keys["target"].as_i64(), most_deals) {
        (Some(target), _) => {
            format!(
                "The match ends when a side reaches {target}{by_making}{falls}{proviso}. It has {most_deals} deals at most."
            )
        }
        (_, 1) => "The match is one deal.".to_owned(),
        _ => format!("The match is {most_deals} deals."),
    };
    vec![format!(
        "{length} The winner has the {}.",
        typeset(text(&keys["wins"]).unwrap_or_default())
    )]
}
