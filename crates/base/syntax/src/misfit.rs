//! What to say of a value that its schema does not allow.

use crate::forms::is_share;
use crate::wording::{plain, quoted};
use crate::{Fault, Path};
use serde_json::Value;

/// A value that has the type of none of the `forms`.
pub(crate) fn wrong_type(value: &Value, forms: &[&Value], path: &Path) -> Fault {
    let found = match value {
        Value::Null => "is not a finite number".to_owned(),
        Value::Bool(truth) => format!("cannot be `{truth}`"),
        Value::Number(number) => format!("cannot be the number {number}"),
        Value::String(text) => format!("cannot be the text {}", quoted(text)),
        Value::Array(_) => "cannot be a list".to_owned(),
        Value::Object(_) => "cannot be a table".to_owned(),
    };
    let mut wanted: Vec<String> = forms.iter().map(|form| describe(form, path)).collect();
    wanted.dedup();
    let mut remedy = format!("write {}", wanted.join(", or "));
    if let (Some(text), [form]) = (value.as_str(), forms)
        && !form["maximum"].is_null()
    {
        let percent = text.strip_suffix('%').and_then(|number| number.trim().parse().ok());
        let hint = percent.and_then(|percent| percent_hint(percent, form));
        let is_number = text.trim().parse::<f64>().is_ok();
        let plainly = if is_number { ", without quotes" } else { ", in plain digits" };
        remedy += hint.as_deref().unwrap_or(plainly);
    }
    Fault::new(path.clone(), format!("{} {found}", quoted(path.name())), remedy)
}

/// A number outside its form's range.
pub(crate) fn out_of_range(number: f64, problem: &str, form: &Value, path: &Path) -> Fault {
    let cause = format!("{} is {}, which is {problem}", quoted(path.name()), plain(number));
    let hint = percent_hint(number, form).unwrap_or_default();
    Fault::new(path.clone(), cause, format!("write {}{hint}", describe(form, path)))
}

/// Managers speak of shares as percentages.
fn percent_hint(percent: f64, form: &Value) -> Option<String> {
    (is_share(form) && percent > 0.0 && percent <= 100.0)
        .then(|| format!(": {}% is {}", plain(percent), plain(percent / 100.0)))
}

fn example_text(form: &Value) -> Option<&Value> {
    let candidates = [&form["examples"][0], &form["enum"][0], &form["default"]];
    candidates.into_iter().find(|text| text.as_str().is_some_and(|text| !text.is_empty()))
}

/// What a form takes, as a remedy says it.
fn describe(form: &Value, path: &Path) -> String {
    let range = match (form["minimum"].as_f64(), form["maximum"].as_f64()) {
        (Some(least), Some(most)) if least == most => return plain(least),
        (Some(least), Some(most)) => format!(" from {} to {}", plain(least), plain(most)),
        _ => String::new(),
    };
    let unit = form["x-unit"].as_str().map(|unit| format!(" ({unit})")).unwrap_or_default();
    match form["type"].as_str() {
        Some("number") => format!("a number{range}{unit}"),
        Some("integer") => format!("a whole number{range}{unit}"),
        Some("boolean") => "true or false, without quotes".to_owned(),
        Some("string") => match example_text(form) {
            Some(example) => format!("text in quotes, such as {example}"),
            None => "text in quotes".to_owned(),
        },
        Some("array") if form["items"]["type"] == "object" => {
            format!("a list of tables, each headed `[[{}]]` or in braces", path.name())
        }
        Some("array") => match form["items"]["examples"].get(0) {
            Some(example) => format!("a list in square brackets, such as [{example}]"),
            None if form["maxItems"] == 2 => {
                "two numbers in square brackets, such as [3, 2]".into()
            }
            None => "a list in square brackets".to_owned(),
        },
        _ => "a table of keys and values".to_owned(),
    }
}
