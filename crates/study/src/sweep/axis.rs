//! A key and the values to try for it, written `games.wheel.zeros=1,2`.

use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Assignment, Diagnostic, Document};
use serde_json::Value;
use std::collections::HashSet;

/// One key to vary.
#[derive(Clone, Debug)]
pub struct Axis {
    pub(crate) key: String,
    pub(crate) steps: Vec<Step>,
    pub(super) origin: String,
}

/// One of its values.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) value: Value,
    pub(super) assignment: Assignment,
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

        let (mut steps, mut seen, mut start) = (Vec::new(), HashSet::new(), 0);
        for end in outside(list, ',').ok_or_else(unclosed)?.into_iter().chain([list.len()]) {
            let text = list[start..end].trim();
            if text.is_empty() {
                return Err(fault("one of its values is empty", form));
            }
            if !seen.insert(text) {
                let remedy = "list each value once, and write numbers with no commas in them";
                return Err(fault(&format!("{} is listed twice", quoted(text)), remedy));
            }
            steps
                .push(Step { value: typed(text), assignment: Assignment::new(origin, key, text)? });
            start = end + 1;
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

/// The value as an override reads it: as TOML, or else as text.
fn typed(text: &str) -> Value {
    let document = Document::parse("", &format!("value = {text}"));
    document.map_or_else(|_| text.into(), |mut document| document.root["value"].take())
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
    use serde_json::json;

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
            let steps = Axis::parse("", text).unwrap().steps;
            assert_eq!(steps.into_iter().map(|step| step.value).collect::<Value>(), expected);
        }
    }
}
