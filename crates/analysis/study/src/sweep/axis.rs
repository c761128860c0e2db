//! A key and the values to try for it, written `games.wheel.zeros=1,2`.

use ridotto_model::schema;
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Assignment, Diagnostic, is_currency_sign};
use std::collections::HashSet;

/// One key to vary.
#[derive(Clone, Debug)]
pub struct Axis {
    pub(crate) key: String,
    pub(crate) steps: Vec<Assignment>,
    pub(super) origin: String,
}

impl Axis {
    /// Reads `key=value,value`, split at the commas that are outside brackets and quotes.
    ///
    /// `origin` is how faults will name it.
    pub fn parse(origin: &str, text: &str) -> Result<Self, Diagnostic> {
        let fault = |cause: &str, remedy| Diagnostic::new(origin, cause, remedy);
        let form = "write KEY=V1,V2, as in games.wheel.zeros=1,2";
        let unclosed = || fault("its brackets or quotes do not match", "close each that is opened");
        let equals = *outside(text, '=')
            .ok_or_else(unclosed)?
            .first()
            .ok_or_else(|| fault("there are no values to try", form))?;
        let (key, list) = (text[..equals].trim(), &text[equals + 1..]);

        let (mut steps, mut seen, mut start, mut before) = (Vec::new(), HashSet::new(), 0, "");
        for end in outside(list, ',').ok_or_else(unclosed)?.into_iter().chain([list.len()]) {
            let text = &list[start..end];
            if text.trim().is_empty() {
                return Err(fault("one of its values is empty", form));
            }
            if is_one_amount(before, text) {
                let both = quoted(format!("{before},{text}").trim());
                let remedy = "write an amount with no commas in it, and give each its sign";
                return Err(fault(&format!("{both} could be one amount or two"), remedy));
            }
            let step = Assignment::new(origin, key, text)?.without_signs(schema());
            if !seen.insert(step.value().to_string()) {
                let remedy = "list each value once, and write numbers with no commas in them";
                return Err(fault(&format!("{} is listed twice", quoted(text.trim())), remedy));
            }
            steps.push(step);
            (start, before) = (end + 1, text);
        }
        Ok(Self { key: key.to_owned(), steps, origin: origin.to_owned() })
    }

    pub(super) fn last_name(&self) -> &str {
        let (key, mark) = self.key.strip_suffix('"').map_or((&*self.key, '.'), |key| (key, '"'));
        key.rsplit(mark).next().unwrap_or(key)
    }

    /// Whether setting this key would undo the other: it is the same, or a table that holds it.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|axis| {
            axis.key.split('.').map(|name| name.trim().trim_matches('"')).collect::<Vec<_>>()
        });
        theirs.starts_with(&ours)
    }
}

/// Whether two neighbours in a list may be the halves of one amount, such as `$1,500`.
fn is_one_amount(before: &str, after: &str) -> bool {
    let is_group = after.len() == 3 && after.bytes().all(|byte| byte.is_ascii_digit());
    is_group && before.trim().starts_with(is_currency_sign)
}

/// Where `mark` stands outside all brackets and quotes, or `None` if those do not match.
fn outside(text: &str, mark: char) -> Option<Vec<usize>> {
    let (mut places, mut depth, mut quote, mut previous) = (Vec::new(), 0_usize, None, ' ');
    let mut letters = text.char_indices();
    while let Some((place, letter)) = letters.next() {
        match (quote, letter) {
            (Some('"'), '\\') => drop(letters.next()),
            (Some(open), _) if letter == open => quote = None,
            (Some(_), _) => {}
            // An apostrophe, as in "Bob's", opens nothing.
            (None, '\'') if previous.is_alphanumeric() => {}
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.checked_sub(1)?,
            (None, _) if letter == mark && depth == 0 => places.push(place),
            (None, _) => {}
        }
        previous = letter;
    }
    (depth == 0 && quote.is_none()).then_some(places)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn values(text: &str) -> Value {
        Axis::parse("", text).unwrap().steps.iter().map(|step| step.value().clone()).collect()
    }

    #[test]
    fn commas_inside_brackets_and_quotes_do_not_split() {
        for (text, expected) in [
            ("k=1, 2.5 ,true", json!([1, 2.5, true])),
            ("k=3:2,6:5", json!(["3:2", "6:5"])),
            ("k=[1,2],[],{ a = 1, b = [2, 3] }", json!([[1, 2], [], { "a": 1, "b": [2, 3] }])),
            ("k=max(1, hour),9", json!(["max(1, hour)", 9])),
            (r#"k="mon,wed",'a,(',"\",""#, json!(["mon,wed", "a,(", "\","])),
            ("k=Bob's,Al's", json!(["Bob's", "Al's"])),
            (r#"games."a=b,c".zeros=1,2"#, json!([1, 2])),
        ] {
            assert_eq!(values(text), expected);
        }
    }

    #[test]
    fn a_sign_is_read_where_the_key_takes_money_or_a_share() {
        for (text, expected) in [
            ("games.g.min_bet=$5, 7.50 €,£ 10, 250", json!([5, 7.5, 10, 250])),
            (r#"games.g.min_bet_at."sat 20:00-02:00"=$25"#, json!([25])),
            ("games.g.cost_per_hour=$30", json!([30])),
            ("profiles.p.bankroll.median=$300", json!([300])),
            ("games.g.rtp=90%,91.3 %,0.95", json!([0.9, 0.913, 0.95])),
            ("games.g.tax=7%,$7", json!([0.07, "$7"])),
            ("profiles.p.stake.slot=2%,$2", json!(["2%", 2])),
            ("games.g.min_bet=90%,$$5,$", json!(["90%", "$$5", "$"])),
            ("units.u.game=$5,90%", json!(["$5", "90%"])),
        ] {
            assert_eq!(values(text), expected, "{text}");
        }
    }

    #[test]
    fn an_amount_with_a_comma_or_in_two_spellings_is_refused() {
        for (list, words) in [("$5,$1,500", "one amount or two"), ("$10,10", "listed twice")] {
            let fault = Axis::parse("", &format!("games.g.min_bet={list}")).unwrap_err();
            assert!(fault.cause.contains(words), "{fault:?}");
        }
    }
}
