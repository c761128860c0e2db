//! A TOML file as plain values that remember where they were written.

use crate::report::Excerpt;
use crate::{Diagnostic, Fault, Faults, Path, Report, Span, Spot};
use serde_json::{Map, Value};
use std::collections::HashMap;
use toml::de::{DeTable, DeValue};

/// Where a pair stands in the text. An entry of a list has its value's span for both.
#[derive(Clone, Debug)]
struct Place {
    key: Span,
    value: Span,
}

/// The values of one file, and what is needed to point at any of them.
#[derive(Clone, Debug)]
pub struct Document {
    /// The values. A number that is not finite is `null`, and a date is its text.
    pub root: Value,
    origin: String,
    text: String,
    line_starts: Vec<usize>,
    places: HashMap<Path, Place>,
    /// Values that no longer come from the text, each with what replaced it.
    pub(crate) overridden: Vec<(Path, String)>,
}

impl Document {
    /// A document that was never text, so that its faults have keys but no lines.
    pub fn from_values(origin: &str, root: Value) -> Self {
        Self {
            root,
            origin: origin.to_owned(),
            text: String::new(),
            line_starts: vec![0],
            places: HashMap::new(),
            overridden: Vec::new(),
        }
    }

    /// Reads TOML with any line endings, with or without a byte-order mark.
    pub fn parse(origin: &str, text: &str) -> Result<Self, Report> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut document = Self::from_values(origin, Value::Null);
        document.line_starts.extend(text.match_indices('\n').map(|(newline, _)| newline + 1));
        document.text.clone_from(&text);

        let (table, errors) = DeTable::parse_recoverable(&text);
        if !errors.is_empty() {
            return Err(document.syntax_report(&errors));
        }
        document.places.insert(Path::default(), Place { key: 0..0, value: 0..0 });
        let table = DeValue::Table(table.into_inner());
        document.root = convert(&table, &Path::default(), &mut document.places);
        Ok(document)
    }

    /// Gives each fault its line.
    pub fn report(&self, faults: Faults) -> Report {
        Report::new(faults.found.into_iter().map(|fault| self.locate(fault)).collect())
    }

    fn syntax_report(&self, errors: &[toml::de::Error]) -> Report {
        let diagnose = |error: &toml::de::Error| {
            let excerpt = self.excerpt(error.span().unwrap_or(0..0));
            let remedy = syntax_remedy(error.message(), &excerpt.text);
            let cause = format!("this is not valid TOML: {}", error.message());
            Diagnostic { excerpt: Some(excerpt), ..Diagnostic::new(&self.origin, cause, remedy) }
        };
        let mut diagnostics: Vec<Diagnostic> = errors.iter().map(diagnose).collect();
        // One slip often trips the parser several times on its line.
        diagnostics.sort_by_key(Diagnostic::line);
        diagnostics.dedup_by_key(|diagnostic| diagnostic.line());
        Report::new(diagnostics)
    }

    fn locate(&self, fault: Fault) -> Diagnostic {
        let holds_fault = |path: &Path| fault.path.steps().starts_with(path.steps());
        let key = self.spell(&fault.path);
        let (origin, excerpt) = match self.overridden.iter().rfind(|(path, _)| holds_fault(path)) {
            Some((_, assignment)) => (assignment.clone(), None),
            None if self.places.is_empty() => (format!("{}: {key}", self.origin), None),
            None => (self.origin.clone(), Some(self.excerpt(self.span_of(&fault)))),
        };
        Diagnostic { origin, key, cause: fault.cause, remedy: fault.remedy, excerpt }
    }

    /// Where the fault is written, or else the nearest table that is.
    fn span_of(&self, fault: &Fault) -> Span {
        let Some(place) = self.places.get(&fault.path) else {
            let holder = fault.path.ancestors().find_map(|path| self.places.get(&path));
            return holder.map_or(0..0, |place| place.value.clone());
        };
        match &fault.spot {
            Spot::Key => place.key.clone(),
            Spot::Value => place.value.clone(),
            Spot::Within(span) => {
                let written = self.text.get(place.value.clone()).unwrap_or_default();
                match opening_quote_length(written) {
                    Some(skip) => {
                        let start = place.value.start + skip;
                        start + span.start..start + span.end
                    }
                    None => place.value.clone(),
                }
            }
        }
    }

    /// The line on which `span` starts, cut down if it is very long.
    fn excerpt(&self, span: Span) -> Excerpt {
        const REACH: usize = 300;
        let text = &self.text;
        let boundary = |at: usize| (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = boundary(span.start.min(text.trim_end_matches('\n').len()));
        let line = self.line_starts.partition_point(|&line_start| line_start <= start);
        let line_end = self.line_starts.get(line).map_or(text.len(), |next| next - 1);
        let from = boundary(self.line_starts[line - 1].max(start.saturating_sub(REACH)));
        let to = boundary(line_end.min(start + REACH));
        let marked = start - from..boundary(span.end.clamp(start, to)) - from;
        Excerpt { line, text: text[from..to].to_owned(), marked }
    }

    /// A path as users write it, with list entries going by their `id`.
    fn spell(&self, path: &Path) -> String {
        let mut value = &self.root;
        let mut names = Vec::new();
        for step in path.steps() {
            let position = step.parse::<usize>().ok().filter(|_| value.is_array());
            value = position.map_or_else(|| &value[step], |position| &value[position]);
            names.push(position.and_then(|_| value["id"].as_str()).unwrap_or(step));
        }
        names.join(".")
    }
}

/// How far into a TOML string its text starts, unless escapes make its bytes differ from the text.
fn opening_quote_length(written: &str) -> Option<usize> {
    let openings = ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"];
    let opening = openings.iter().find(|opening| written.starts_with(**opening))?;
    (!written.contains('\\')).then_some(opening.len())
}

fn syntax_remedy(message: &str, line: &str) -> &'static str {
    let has_decimal_comma = !line.contains(['[', '{', '"'])
        && line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b',');
    if message.contains("duplicate") {
        "keep one of the two, and remove or rename the other"
    } else if line.contains(['“', '”', '‘', '’']) {
        "replace the curly quotes with straight ones"
    } else if line.contains('\u{a0}') {
        "replace the no-break spaces on this line with ordinary ones"
    } else if has_decimal_comma {
        "write numbers with a decimal point and no thousands commas, as in 1250.5"
    } else {
        "write `key = value`, with text in straight quotes and every bracket closed"
    }
}

/// One value in TOML's notation, such as `[1, 2]`.
pub(crate) fn parse_value(text: &str) -> Option<Value> {
    let value = DeValue::parse(text).ok()?;
    Some(convert(value.get_ref(), &Path::default(), &mut HashMap::new()))
}

fn convert(value: &DeValue<'_>, path: &Path, places: &mut HashMap<Path, Place>) -> Value {
    let mut child = |path: Path, key: Span, value: &toml::Spanned<DeValue<'_>>| {
        let converted = convert(value.get_ref(), &path, places);
        places.insert(path, Place { key, value: value.span() });
        converted
    };
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Datetime(datetime) => datetime.to_string().into(),
        DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix())
            .map_or_else(|_| digits.as_str().parse::<f64>().ok().into(), Value::from),
        DeValue::Float(digits) => digits.as_str().parse::<f64>().ok().into(),
        DeValue::Array(items) => {
            let entries = items.iter().enumerate();
            entries.map(|(position, item)| child(path.join(position), item.span(), item)).collect()
        }
        DeValue::Table(table) => {
            let pairs = table.iter().map(|(key, value)| {
                (key.get_ref().to_string(), child(path.join(key.get_ref()), key.span(), value))
            });
            pairs.collect::<Map<_, _>>().into()
        }
    }
}
