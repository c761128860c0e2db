//! Numbers as managers write them: `$10` for money, and `90%` for a share.

use crate::conform::forms;
use crate::document::parse_value;
use serde_json::Value;

/// Whether a form takes a number that people speak of as a percentage.
pub(crate) fn is_share(form: &Value) -> bool {
    form["type"] == "number" && (form["maximum"] == 1 || form["x-unit"] == "share")
}

fn is_money(form: &Value) -> bool {
    form["x-unit"].as_str().is_some_and(|unit| unit.starts_with("money"))
}

/// Whether a letter is `$`, `£`, `¥`, or in Unicode's block of currency symbols, as `€` is.
pub fn is_currency_sign(letter: char) -> bool {
    matches!(letter, '$' | '£' | '¥' | '\u{20a0}'..='\u{20cf}')
}

/// The number that some text stands for, if its sign suits the key. A name may look like money,
/// and a stake of "2%" is meant to stay text.
pub(crate) fn number(text: &str, keys: &[String], schema: &Value) -> Option<Value> {
    let forms = forms_at(keys, schema);
    let digits = match text.strip_suffix('%') {
        // Dividing by 100 would not always give the number that its decimal does.
        Some(percent) if forms.iter().copied().any(is_share) => format!("{}e-2", percent.trim()),
        None if forms.iter().copied().any(is_money) => {
            let amount = text.strip_prefix(is_currency_sign);
            amount.or_else(|| text.strip_suffix(is_currency_sign))?.trim().to_owned()
        }
        _ => return None,
    };
    parse_value(&digits).filter(Value::is_number)
}

/// Every form that a dotted key may take.
fn forms_at<'s>(keys: &[String], schema: &'s Value) -> Vec<&'s Value> {
    keys.iter().fold(forms(schema), |holders, key| {
        let inner = |holder: &'s Value| {
            [&holder["properties"][key], &holder["additionalProperties"], &holder["items"]]
                .into_iter()
                .find(|inner| inner.is_object())
        };
        holders.into_iter().filter_map(inner).flat_map(forms).collect()
    })
}
