//! The JSON Schema of a scenario file: what checks it, fills its defaults and documents it.

use super::floor::{DoorKeys, FloorKeys, UnitKeys, WallKeys};
use super::moods::Moods;
use super::movement::MovementKeys;
use super::period::TimeKeys;
use super::{game, limits, profile};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;
use std::sync::LazyLock;

/// The version of the file format that this build writes and reads.
pub(super) const FORMAT: u32 = 1;

/// A casino's floor, games and customers.
#[derive(JsonSchema)]
#[schemars(title = "Ridotto scenario", deny_unknown_fields)]
#[expect(dead_code, reason = "each table is read by itself, so that one fault hides no other")]
struct File {
    /// The version of the file format, which is 1.
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// What reports call this scenario.
    #[schemars(length(max = limits::NAME_LENGTH), extend("default" = "Casino"))]
    name: String,
    /// What the money is called, such as "USD". It is only a label.
    #[schemars(length(max = 20), extend("default" = ""))]
    currency: String,
    /// When the run starts and how long it lasts.
    time: TimeKeys,
    /// The room. Its origin is the top-left corner; x runs right and y down.
    floor: FloorKeys,
    /// What people walk round: rectangles, or lines with a thickness.
    #[schemars(length(max = limits::WALL_PIECES), extend("default" = []))]
    walls: Vec<WallKeys>,
    /// Where people come in and go out.
    #[schemars(length(max = limits::DOORS), extend("default" = []))]
    doors: Vec<DoorKeys>,
    /// The games on offer, each under a name of your choice.
    #[schemars(schema_with = "games", extend("default" = {}))]
    games: (),
    /// The tables and machines.
    #[schemars(length(max = limits::UNITS), extend("default" = []))]
    units: Vec<UnitKeys>,
    /// How people walk.
    #[schemars(extend("default" = {}))]
    movement: MovementKeys,
    /// How boredom and frustration grow and ease. Each runs from 0 to 100.
    #[schemars(extend("default" = {}))]
    moods: Moods,
    /// The kinds of customer, each under a name. A file without any gets the four built-in ones.
    #[schemars(schema_with = "profiles", extend("default" = {}))]
    profiles: (),
}

fn games(generator: &mut SchemaGenerator) -> Schema {
    by_name(game::schema(generator), limits::GAMES)
}

fn profiles(generator: &mut SchemaGenerator) -> Schema {
    by_name(profile::schema(generator), limits::PROFILES)
}

fn by_name(entry: Schema, most: usize) -> Schema {
    json_schema!({
        "type": "object",
        "maxProperties": most,
        "propertyNames": { "minLength": 1, "maxLength": limits::NAME_LENGTH },
        "additionalProperties": entry,
    })
}

/// The schema, in draft 7, which editors of TOML understand.
pub fn schema() -> &'static Value {
    static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
        let settings = SchemaSettings::draft07()
            .with(|settings| settings.inline_subschemas = true)
            .with_transform(RecursiveTransform(fit_to_toml));
        settings.into_generator().into_root_schema_for::<File>().to_value()
    });
    &SCHEMA
}

/// Takes out what means nothing in TOML, and makes every key with a default optional.
fn fit_to_toml(schema: &mut Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|_, value| !value.is_null());
    for keyword in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(choices)) = keywords.get_mut(keyword) {
            choices.retain(|choice| {
                !(choice.is_null() || choice == "null" || choice["type"] == "null")
            });
        }
    }
    if let Some(Value::Array(types)) = keywords.get("type") {
        keywords["type"] = types[0].clone();
    }
    if keywords.get("type").is_some_and(|kind| kind != "string") {
        keywords.shift_remove("format");
    }
    if let Some(Value::String(help)) = keywords.get_mut("description") {
        *help = help.replace('\n', " ");
    }
    let properties = keywords.get("properties").cloned().unwrap_or_default();
    if let Some(Value::Array(required)) = keywords.get_mut("required") {
        required.retain(|key| properties[key.as_str().unwrap_or_default()]["default"].is_null());
    }
    keywords.retain(|keyword, value| keyword != "required" || value != &Value::Array(Vec::new()));
}
