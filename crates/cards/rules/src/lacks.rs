//! The words that mean nothing in one rule file, because of what the rest of it lacks.

use ridotto_syntax::{Span, TextFault};
use serde_json::Value;

struct Lack {
    phrases: &'static [&'static str],
    reason: &'static str,
    remedy: &'static str,
}

#[derive(Default)]
pub(crate) struct Lacks(Vec<Lack>);

impl Lacks {
    /// Of a file as it was written, so that a slip in one key does not fault the words that need it.
    pub(crate) fn of(root: &Value) -> Self {
        let list = |key: &str| root[key].as_array().into_iter().flatten();
        let has = |table: &str, key: &str| {
            let mut holders = list("contracts").chain([&root[table]]);
            holders.any(|holder| !holder[key].is_null())
        };
        let says = |value: &Value, word: &str| value.to_string().to_lowercase().contains(word);
        let has_step =
            |word| list("bidding").chain(list("contracts")).any(|it| says(&it["then"], word));
        let has_holder =
            list("contracts").chain([&root["sides"]]).any(|it| says(&it["partner"], "holder"));
        let deal = &root["deal"];
        let is_turned = deal["turn_up"] == true || says(&deal["trump"], "up");
        let lack = |is_so: bool, phrases, reason, remedy| {
            is_so.then_some(Lack { phrases, reason, remedy })
        };
        let all = [
            lack(
                list("bidding").next().is_none(),
                &["bid", "all bids", "highest bid"],
                "nobody bids",
                "add a round of `[[bidding]]`",
            ),
            lack(
                list("bidding").all(|round| round["style"] == "everyone bids"),
                &[
                    "declarer",
                    "attacking",
                    "defending",
                    "alone",
                    "made",
                    "matadors",
                    "partner",
                    "[[contracts]]",
                ],
                "nobody becomes the declarer",
                "add a round of `[[bidding]]` whose style is `highest bidder` or `first to accept`",
            ),
            lack(
                !is_turned && !says(&deal["trump"], "last"),
                &["turned card", "turned suit"],
                "no card is turned up",
                "add `turn_up = true` to `[deal]`",
            ),
            lack(
                !is_turned,
                &["takes turned card"],
                "no card of the stock is turned up",
                "add `turn_up = true` to `[deal]`",
            ),
            lack(
                !has_step("call"),
                &["called card", "called suit"],
                "no card is called",
                "add a step such as `declarer calls any` to `then`",
            ),
            lack(
                deal["talon"].is_null(),
                &["talon", "took talon"],
                "there is no talon",
                "give its size in `[deal]`, as in `talon = 2`",
            ),
            lack(
                root["deck"]["colours"].is_null(),
                &["trump colour"],
                "the suits have no colours",
                "pair them in `[deck]`, as in `colours = [[\"clubs\", \"spades\"], …]`",
            ),
            lack(
                has_holder,
                &["partner winning"],
                "the cards that it allows would give a secret partner away",
                "take it out, or use fixed `teams`",
            ),
            lack(
                list("contracts").next().is_none(),
                &["value", "contract"],
                "there are no contracts",
                "add `[[contracts]]`",
            ),
            lack(
                !has("score", "made"),
                &["made"],
                "it is not defined",
                "say in `[score]` what it takes, as in `made = \"tricks >= bid\"`",
            ),
            lack(
                !has("score", "worth"),
                &["worth"],
                "it is not defined",
                "list its parts in `[score]`, as `worth = […]`",
            ),
            lack(
                !has("score", "vulnerable"),
                &["vulnerable"],
                "it is not defined",
                "say in `[score]` when a side is, as in `vulnerable = \"dealer\"`",
            ),
            lack(
                !has("score", "honours"),
                &["honours"],
                "no card is one",
                "list them in `[score]`, as in `honours = { \"J and trump\" = 1 }`",
            ),
        ];
        Self(all.into_iter().flatten().collect())
    }

    /// Fails if this phrase, which is written at `span`, means nothing here.
    pub(crate) fn allow(&self, phrase: &str, span: Span) -> Result<(), TextFault> {
        let Some(lack) = self.0.iter().find(|lack| lack.phrases.contains(&phrase)) else {
            return Ok(());
        };
        let cause = format!("`{phrase}` cannot be used, since {}", lack.reason);
        Err(TextFault::new(span, cause, lack.remedy))
    }
}
