//! A TOML file as plain values that remember where they were written.

use crate::malformed::{nested_too_deep, slips};
use crate::report::Excerpt;
use crate::{Diagnostic, Fault, Faults, Path, Report, Span, Spot, TextFault};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use toml::de::{DeTable, DeValue};

/// The deepest nesting of lists and tables.
const MAX_DEPTH: usize = 32;

/// Where a pair stands in the text. An entry of a list has its value's span for both.
#[derive(Clone, Debug, Default)]
struct Place {
    key: Span,
    value: Span,
    entries: Vec<Place>,
    pairs: BTreeMap<String, Place>,
}

impl Place {
    fn inner(&self, step: &str) -> Option<&Self> {
        self.pairs.get(step).or_else(|| self.entries.get(step.parse::<usize>().ok()?))
    }
}

/// The values of one file, and what is needed to point at any of them.
#[derive(Clone, Debug)]
pub struct Document {
    /// The values. A number that is not finite is `null`, and a date is its text.
    pub root: Value,
    origin: String,
    text: String,
    line_starts: Vec<usize>,
    place: Option<Place>,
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
            place: None,
            overridden: Vec::new(),
        }
    }

    /// Reads TOML with any line endings, with or without a byte-order mark.
    pub fn parse(origin: &str, text: &str) -> Result<Self, Report> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut document = Self::from_values(origin, Value::Null);
        document.line_starts.extend(text.match_indices('\n').map(|(newline, _)| newline + 1));
        document.text.clone_from(&text);

        let table =
            DeTable::parse(&text).map_err(|first| document.syntax_report(slips(&text, first)))?;
        let mut place = Place::default();
        document.root = convert(&DeValue::Table(table.into_inner()), &mut place, 0)
            .map_err(|fault| document.syntax_report(vec![fault]))?;
        document.place = Some(place);
        Ok(document)
    }

    /// Gives each fault its line.
    pub fn report(&self, faults: Faults) -> Report {
        Report::new(faults.found.into_iter().map(|fault| self.locate(fault)).collect())
    }

    fn syntax_report(&self, faults: Vec<TextFault>) -> Report {
        let diagnose = |TextFault { span, cause, remedy }| Diagnostic {
            excerpt: Some(self.excerpt(span)),
            ..Diagnostic::new(&self.origin, cause, remedy)
        };
        Report::new(faults.into_iter().take(Faults::MOST).map(diagnose).collect())
    }

    fn locate(&self, fault: Fault) -> Diagnostic {
        let steps = fault.path.steps();
        let place = self.place.as_ref();
        let is_written =
            place.and_then(|root| steps.iter().try_fold(root, |at, step| at.inner(step))).is_some();
        // A default that is at fault was spoilt by whichever override reached into it.
        let holds_fault = |path: &Path| {
            steps.starts_with(path.steps()) || (!is_written && path.steps().starts_with(steps))
        };
        let key = self.spell(&fault.path);
        let assignment = self.overridden.iter().rfind(|(path, _)| holds_fault(path));
        let (origin, excerpt) = match (assignment, place) {
            (Some((_, assignment)), _) => (assignment.clone(), None),
            (None, None) => (format!("{}: {key}", self.origin), None),
            (None, Some(root)) => {
                (self.origin.clone(), Some(self.excerpt(self.span_of(&fault, root))))
            }
        };
        let steps = steps.into();
        Diagnostic { origin, key, steps, cause: fault.cause, remedy: fault.remedy, excerpt }
    }

    /// Where the fault is written, or else the nearest table that is.
    fn span_of(&self, fault: &Fault, mut place: &Place) -> Span {
        for step in fault.path.steps() {
            let Some(inner) = place.inner(step) else { return place.value.clone() };
            place = inner;
        }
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
    fn excerpt(&self, span: Span) -> Box<Excerpt> {
        const REACH: usize = 300;
        let text = &self.text;
        let boundary = |at: usize| (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = boundary(span.start.min(text.trim_end_matches('\n').len()));
        let line = self.line_starts.partition_point(|&line_start| line_start <= start);
        let line_end = self.line_starts.get(line).map_or(text.len(), |next| next - 1);
        let from = boundary(self.line_starts[line - 1].max(start.saturating_sub(REACH)));
        let to = boundary(line_end.min(start + REACH));
        let marked = start - from..boundary(span.end.clamp(start, to)) - from;
        Box::new(Excerpt { line, text: text[from..to].to_owned(), marked })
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

/// One value in TOML's notation, such as `[1, 2]`.
pub(crate) fn parse_value(text: &str) -> Option<Value> {
    let value = DeValue::parse(text).ok()?;
    convert(value.get_ref(), &mut Place::default(), 0).ok()
}

/// The plain form of `value`. The places of what it holds go into `place`.
fn convert(value: &DeValue<'_>, place: &mut Place, depth: usize) -> Result<Value, TextFault> {
    if depth > MAX_DEPTH {
        return Err(nested_too_deep(place.key.clone()));
    }
    let child = |key: Span, value: &toml::Spanned<DeValue<'_>>| {
        let mut place = Place { key, value: value.span(), ..Place::default() };
        convert(value.get_ref(), &mut place, depth + 1).map(|converted| (converted, place))
    };
    Ok(match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Datetime(datetime) => datetime.to_string().into(),
        DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix())
            .map_or_else(|_| digits.as_str().parse::<f64>().ok().into(), Value::from),
        DeValue::Float(digits) => digits.as_str().parse::<f64>().ok().into(),
        DeValue::Array(items) => {
            let entries = items.iter().map(|item| child(item.span(), item));
            let values: Vec<Value>;
            (values, place.entries) = entries.collect::<Result<_, _>>()?;
            values.into()
        }
        DeValue::Table(table) => {
            let mut values = Map::new();
            for (key, value) in table {
                let (converted, inner) = child(key.span(), value)?;
                values.insert(key.get_ref().to_string(), converted);
                place.pairs.insert(key.get_ref().to_string(), inner);
            }
            values.into()
        }
    })
}
