//! Output for programs.

use serde::Serialize;
use serde_json::Value;

/// A command's answer for programs, as text: a year's hours would take five times the memory as values.
pub(in crate::cli) struct Json(pub(in crate::cli) String);

impl From<Value> for Json {
    fn from(document: Value) -> Self {
        Self::of(&document)
    }
}

impl Json {
    /// A document's keys, followed by those of a large result.
    pub(in crate::cli) fn with_bulk(keys: Value, bulk: &impl Serialize) -> Self {
        #[derive(Serialize)]
        struct Both<Bulk> {
            #[serde(flatten)]
            keys: Value,
            #[serde(flatten)]
            bulk: Bulk,
        }
        Self::of(&Both { keys, bulk })
    }

    fn of(document: &impl Serialize) -> Self {
        // Only a map whose keys are not text can fail, and there is none.
        let pretty = serde_json::to_string_pretty(document).unwrap_or_default();
        let mut text = String::with_capacity(pretty.len() + 1);
        for line in pretty.lines() {
            let (value, comma) = line.strip_suffix(',').map_or((line, ""), |value| (value, ","));
            // Counts are held as floats because averages are too, but a run has 120 bets and not 120.0.
            let (value, zero) =
                value.strip_suffix("-0.0").map_or((value, ""), |start| (start, "0"));
            for letter in value.strip_suffix(".0").unwrap_or(value).chars() {
                match letter {
                    // JSON lets these controls stand as they are, but a terminal would obey them.
                    '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(letter)),
                    _ => text.push(letter),
                }
            }
            text.extend([zero, comma, "\n"]);
        }
        Self(text)
    }
}
