use super::*;
use proptest::prelude::*;

const FILE: &str = r#"# My casino
format = 1

[time]
duration = "8h"   # one shift
# warm_up = "2h"

# The wheel by the bar.
[games.wheel]
kind = "roulette"
# Ask the regulator first.
zeros = 1
min_bet = 5.0
max_bet = 500

[[units]]
id = "a"
game = "wheel"
at = [1, 1.50]
repeat = { count = 2, step = [3, 0] }
open = [
  "mon", # quiet
  "fri", # busy
]

[floor]
size = [20, 12]
"#;

fn after(text: &str, edits: Value) -> String {
    edit(text, &Vec::<Edit>::deserialize(edits).unwrap()).unwrap()
}

#[track_caller]
fn assert_replaces(one: Value, old: &str, new: &str) {
    assert!(FILE.contains(old));
    assert_eq!(after(FILE, json!([one])), FILE.replacen(old, new, 1));
}

fn set(path: Value, value: Value) -> Value {
    json!({ "op": "set", "path": path, "value": value })
}

fn remove(path: Value) -> Value {
    json!({ "op": "remove", "path": path })
}

#[test]
fn setting_a_value_changes_only_what_differs() {
    assert_replaces(set(json!(["time", "duration"]), json!("9h")), "8h", "9h");
    assert_replaces(set(json!(["units", 0, "at"]), json!([2, 1.5])), "[1, 1.50]", "[2, 1.50]");
    assert_replaces(set(json!(["games", "wheel", "min_bet"]), json!(5)), "", "");
}

#[test]
fn a_new_entry_goes_after_its_fellows() {
    let append = |path, value| json!({ "op": "append", "path": path, "value": value });
    let unit = append(json!(["units"]), json!({ "id": "b" }));
    assert_replaces(unit, "\n[floor]", "\n[[units]]\nid = \"b\"\n\n[floor]");
    let hours = append(json!(["units", 0, "open"]), json!("sat"));
    assert_replaces(hours, "# busy\n", "# busy\n  \"sat\",\n");
    let game = set(json!(["games", "x y"]), json!({ "kind": "slot" }));
    assert_replaces(game, "\n[[units]]", "\n[games.\"x y\"]\nkind = \"slot\"\n\n[[units]]");
}

#[test]
fn a_removed_thing_takes_only_its_own_comments() {
    assert_replaces(remove(json!(["games", "wheel", "zeros"])), "zeros = 1\n", "");
    assert_replaces(remove(json!(["units", 0, "open", 0])), "  \"mon\", # quiet\n", "");
    assert_replaces(remove(json!(["units", 0, "open", 1])), "  \"fri\", # busy\n", "");
    assert_replaces(remove(json!(["units", 0, "repeat", "step"])), ", step = [3, 0]", "");
    let game = &FILE[FILE.find("\n# The wheel").unwrap()..FILE.find("\n[[units]]").unwrap()];
    assert_replaces(remove(json!(["games", "wheel"])), game, "");
}

#[test]
fn a_comment_apart_from_a_removed_entry_stays() {
    let list =
        "units = [\n  # { id = 'old' },\n\n  # Its own.\n  { id = 'a' },\n  { id = 'b' },\n]\n";
    let expected = list.replace("  # Its own.\n  { id = 'a' },\n", "");
    assert_eq!(after(list, json!([remove(json!(["units", 0]))])), expected);
}

#[test]
fn units_follow_a_renamed_game() {
    let rename = json!([{ "op": "rename", "path": ["games", "wheel"], "to": "big" }]);
    let expected = FILE.replace("games.wheel", "games.big").replace("\"wheel\"", "\"big\"");
    assert_eq!(after(FILE, rename), expected);
}

#[test]
fn changing_part_of_a_built_in_profile_keeps_all_else() {
    let mut expected = filled(FILE);
    expected["profiles"]["vip"]["likes"]["slot"] = 1.into();
    let edited = after(FILE, json!([set(json!(["profiles", "vip", "likes", "slot"]), json!(1))]));
    assert_eq!(filled(&edited), expected);
}

#[test]
fn a_renamed_profile_keeps_what_it_inherited() {
    let rename = json!([{ "op": "rename", "path": ["profiles", "vip"], "to": "whale" }]);
    assert_eq!(filled(&after(FILE, rename))["profiles"]["whale"], filled(FILE)["profiles"]["vip"]);
}

#[test]
fn a_byte_order_mark_and_line_endings_are_kept() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let edits = json!([set(json!(["movement", "wander"]), json!(2))]);
    assert_eq!(after(&windows(FILE), edits.clone()), windows(&after(FILE, edits)));
}

fn any_path() -> impl Strategy<Value = Value> {
    let keys = ["time", "games", "wheel", "units", "at", "open", "repeat", "zeros", "floor", "new"];
    let key = prop::sample::select(keys.to_vec()).prop_map(Value::from);
    let step = prop_oneof![3 => key, 1 => (0..3).prop_map(Value::from)];
    let starts = vec![json!([]), json!(["units", 0]), json!(["games", "wheel"])];
    (prop::sample::select(starts), prop::collection::vec(step, 1..3))
        .prop_map(|(start, rest)| start.as_array().unwrap().iter().cloned().chain(rest).collect())
}

fn any_edit() -> impl Strategy<Value = Value> {
    let values = json!([1, "a\"\n#", [], [1, 2], {}, { "a": [{ "b": 1 }] }, [{ "a": 1 }, {}]]);
    let value = prop::sample::select(values.as_array().unwrap().clone());
    let op = prop::sample::select(vec!["set", "remove", "append", "rename"]);
    (op, any_path(), value).prop_map(
        |(op, path, value)| json!({ "op": op, "path": path, "value": value, "to": "new" }),
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_leave_valid_toml_that_holds_what_was_set(
        edits in prop::collection::vec(any_edit(), 1..20),
    ) {
        let mut text = FILE.to_owned();
        for one in edits {
            let Ok(edited) = edit(&text, &[Edit::deserialize(&one).unwrap()]) else { continue };
            let file = written(&edited);
            prop_assert!(file.is_object(), "{one} broke\n{text}\ninto\n{edited}");
            let steps = one["path"].as_array().unwrap().iter();
            let pointer: String = steps.map(|step| format!("/{step}").replace('"', "")).collect();
            // An empty table or list of tables need not be written at all.
            if one["op"] == "set" && one["value"] != json!([]) && one["value"] != json!({}) {
                prop_assert_eq!(file.pointer(&pointer), Some(&one["value"]), "{}", edited);
            }
            text = edited;
        }
    }
}

#[test]
fn a_bank_is_taken_apart_in_its_place_only_if_its_units_come_to_differ() {
    let changed = |changes: Value| {
        let units = Edit::Units { changes: serde_json::from_value(changes).unwrap() };
        edit(FILE, &[units]).unwrap()
    };
    let alike = changed(json!([{ "a-1": { "appeal": 2 } }, { "a-2": { "appeal": 2 } }]));
    assert_eq!(alike, FILE.replace("]\n\n[floor]", "]\nappeal = 2\n\n[floor]"));

    let apart = changed(json!([{ "a-2": { "appeal": 2 } }, { "a-2": { "open": null } }]));
    let second =
        "]\n\n[[units]]\nid = \"a-2\"\ngame = \"wheel\"\nat = [4, 1.5]\nappeal = 2\n\n[floor]";
    let first =
        FILE.replace("\"a\"", "\"a-1\"").replace("repeat = { count = 2, step = [3, 0] }\n", "");
    assert_eq!(apart, first.replace("]\n\n[floor]", second));
    assert_eq!(changed(json!([{ "a-2": null }])), first);
    assert!(!changed(json!([{ "a-1": null, "a-2": null }])).contains("[[units]]"));
}

#[test]
fn a_change_to_a_unit_keeps_its_banks_comments_and_spares_a_bank_of_its_name() {
    let bank = |id| {
        format!(
            "[[units]]\nid = '{id}'\nat = [1, 1]\n# leased\nrepeat = {{ count = 2, step = [3, 0] }} # a pair\n"
        )
    };
    let changes = serde_json::from_value(json!([{ "a-1": { "appeal": 2 } }])).unwrap();
    let edited = edit(&(bank("a") + &bank("a-1")), &[Edit::Units { changes }]).unwrap();
    assert!(edited.ends_with(&bank("a-1")), "{edited}");
    assert_eq!(["# leased", "# a pair", "appeal"].map(|it| edited.matches(it).count()), [2, 2, 1]);
}
