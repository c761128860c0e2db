//! Keeps `docs/casinos/keys.md` equal to the schema. To rewrite it, run this test with `UPDATE_DOCS=1`.

use ridotto_syntax::wording::plain;
use serde_json::Value;

const INTRODUCTION: &str = "# Scenario keys

Every key, with its range, unit and default. This page is made from the schema that `ridotto schema` prints.
[Scenario files](scenarios.md) explains the notations, and [the model](model.md) says which defaults are assumptions.
";

#[test]
fn the_key_reference_matches_the_schema() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/casinos/keys.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page(), "run this test with UPDATE_DOCS=1");
}

fn page() -> String {
    let schema = ridotto_model::schema();
    let is_table = |schema: &Value| matches!(schema["type"].as_str(), Some("object" | "array"));
    let top = rows(schema, "")
        .into_iter()
        .filter(|(key, _)| !is_table(&schema["properties"][key.split('.').next().unwrap()]));
    let mut page = format!("{INTRODUCTION}\n## At the top\n\n{}", table(top.collect()));
    for (name, inner) in
        schema["properties"].as_object().unwrap().iter().filter(|(_, inner)| is_table(inner))
    {
        let (heading, body) = match (&inner["items"], &inner["additionalProperties"]) {
            (entry @ Value::Object(_), _) => (format!("[[{name}]]"), table(rows(entry, ""))),
            (_, entry) if entry["anyOf"].is_array() => {
                (format!("[{name}.NAME]"), kinds(entry["anyOf"].as_array().unwrap()))
            }
            (_, entry @ Value::Object(_)) => (format!("[{name}.NAME]"), table(rows(entry, ""))),
            _ => (format!("[{name}]"), table(rows(inner, ""))),
        };
        page +=
            &format!("\n## `{heading}`\n\n{}\n\n{body}", inner["description"].as_str().unwrap());
    }
    page
}

/// The keys that every kind of game has alike, and then each kind's others.
fn kinds(forms: &[Value]) -> String {
    let is_common = |row: &(String, String)| forms.iter().all(|form| rows(form, "").contains(row));
    let mut text = table(rows(&forms[0], "").into_iter().filter(is_common).collect());
    for form in forms {
        let own = rows(form, "").into_iter().filter(|row| !is_common(row) && row.0 != "kind");
        text += &format!("\n### `kind = {}`\n\n{}", form["title"], table(own.collect()));
    }
    text
}

fn table(rows: Vec<(String, String)>) -> String {
    let lines = rows.iter().map(|(key, rest)| format!("| `{key}` | {rest} |\n"));
    "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n".to_owned()
        + &lines.collect::<String>()
}

/// A row for each key, and for each documented key of the tables inside.
fn rows(table: &Value, prefix: &str) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    for (key, schema) in table["properties"].as_object().into_iter().flatten() {
        let Some(help) = schema["description"].as_str() else { continue };
        let default = match &schema["default"] {
            Value::Null
                if table["required"]
                    .as_array()
                    .is_some_and(|keys| keys.contains(&key.as_str().into())) =>
            {
                "required".into()
            }
            Value::Null => String::new(),
            default => format!("`{}`", as_toml(default)),
        };
        rows.push((
            format!("{prefix}{key}"),
            format!("{} | {default} | {}", takes(schema), help.replace('|', "\\|")),
        ));
        rows.extend(
            [schema, &schema["items"]]
                .iter()
                .flat_map(|inner| self::rows(inner, &format!("{prefix}{key}."))),
        );
    }
    rows
}

fn takes(schema: &Value) -> String {
    let unit = schema["x-unit"].as_str().map(|unit| format!(" ({unit})")).unwrap_or_default();
    let shape = if let Some(forms) = schema["anyOf"].as_array() {
        let mut shapes: Vec<String> = forms.iter().map(takes).collect();
        shapes.dedup();
        shapes.join(" or ").replace("table or table", "table")
    } else if let Some(choices) = schema["enum"].as_array() {
        choices
            .iter()
            .map(|choice| format!("`{}`", choice.as_str().unwrap()))
            .collect::<Vec<_>>()
            .join(", ")
    } else {
        let bound = |keyword: &str| plain(schema[keyword].as_f64().unwrap());
        match schema["type"].as_str() {
            Some("number" | "integer") => format!("{} to {}", bound("minimum"), bound("maximum")),
            Some("boolean") => "`true`, `false`".into(),
            Some("array") if schema["maxItems"] == 2 => {
                format!("two of {}", takes(&schema["items"]))
            }
            Some("array") => "list".into(),
            Some("object") => "table".into(),
            _ => schema["format"].as_str().unwrap_or("text").replace('-', " "),
        }
    };
    shape + &unit
}

fn as_toml(value: &Value) -> String {
    match value {
        Value::Number(number) => number.as_f64().unwrap().to_string(),
        Value::Object(table) if !table.is_empty() => {
            let pairs: Vec<_> =
                table.iter().map(|(key, value)| format!("{key} = {}", as_toml(value))).collect();
            format!("{{ {} }}", pairs.join(", "))
        }
        other => other.to_string(),
    }
}
