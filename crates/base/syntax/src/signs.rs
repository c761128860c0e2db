//! Numbers as managers write them: `$10` for money, and `90%` for a share.

use crate::document::parse_value;
use crate::forms::{forms_at, is_money, is_share};
use serde_json::Value;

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
