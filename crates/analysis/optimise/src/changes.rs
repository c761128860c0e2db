//! A plan as a list of changes, each of which can be taken or left.

use crate::Lever;
use crate::floor::Floor;
use crate::plan::{Aspect, Removal, Setting, swapped};
use ridotto_file::{UnitChanges, values};
use ridotto_model::Unit;
use ridotto_syntax::dotted;
use ridotto_syntax::wording::plain;
use serde::Serialize;
use serde_json::{Map, Value};

/// One thing to do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS), ts(rename = "AdvisedChange"))]
pub struct Change {
    /// As `--set` spells it. For a swap, it is the first bank's place.
    pub key: String,
    /// Its value as things stand.
    pub from: Value,
    /// Its new value. Null for a machine that goes.
    pub to: Value,
    /// Its rough share of the whole gain.
    pub gain: f64,
    /// What kind of change it is.
    pub kind: Lever,
    /// It in plain words.
    pub advice: String,
    /// Every key that it sets, by the id of the unit or the bank.
    pub units: UnitChanges,
}

impl Change {
    pub(crate) fn new(floor: &Floor, aspect: Aspect, setting: &Setting, gain: f64) -> Self {
        let pairs: Vec<(&Unit, Option<Unit>)> = match (aspect, setting) {
            (Aspect::Place(one), &Setting::SwappedWith(other)) => {
                let banks = [one, other].map(|entry| &floor.scenario.model.units[entry]);
                banks.into_iter().zip(swapped(floor, [one, other]).map(Some)).collect()
            }
            _ => {
                let units = aspect.unit().into_iter().map(|unit| &floor.units[unit]);
                units
                    .map(|unit| (unit, setting.changed(floor, unit.clone(), Removal::Gone)))
                    .collect()
            }
        };
        let keys = |(old, new): &(&Unit, Option<Unit>)| {
            (old.id.clone(), new.as_ref().map(|new| differing_keys(old, new)))
        };
        let units: UnitChanges = pairs.iter().map(keys).collect();
        let (old, new) = &pairs[0];
        let key = match aspect {
            Aspect::Place(_) => Some("at"),
            Aspect::Machine(_) => None,
            _ => units[&old.id].iter().flatten().next().map(|(key, _)| key.as_str()),
        };
        let [from, to] = [Some(*old), new.as_ref()].map(|unit| match key {
            Some(key) => {
                let inherited = values(&floor.scenario.model.games[&old.game])[key].take();
                values(&unit).get(key).cloned().unwrap_or(inherited)
            }
            None => values(&unit),
        });
        Self {
            key: dotted(["units", &old.id].into_iter().chain(key)),
            from,
            to,
            gain: (gain * 100.0).round() / 100.0,
            kind: aspect.lever(),
            advice: in_words(floor, aspect, &pairs),
            units,
        }
    }
}

fn differing_keys(old: &Unit, new: &Unit) -> Map<String, Value> {
    let [old, new] = [old, new].map(values);
    let keys = [&new, &old].into_iter().filter_map(Value::as_object).flat_map(Map::keys);
    keys.filter(|&key| old[key] != new[key]).map(|key| (key.clone(), new[key].clone())).collect()
}

fn in_words(floor: &Floor, aspect: Aspect, pairs: &[(&Unit, Option<Unit>)]) -> String {
    let (old @ Unit { id, .. }, new) = &pairs[0];
    let title = |unit: &Unit| unit.title.clone().unwrap_or_else(|| unit.game.clone());
    let Some(new) = new else { return format!("Remove {id} ({})", title(old)) };
    match aspect {
        Aspect::Place(_) => format!("Swap {id} and {}", pairs[1].0.id),
        Aspect::Hours(_) if new.open.is_empty() => format!("Close {id}"),
        Aspect::Hours(_) => format!("Open {id} {}", opening_hours(new)),
        Aspect::Minimums(_) => format!("Minimum at {id}: {}", minimums(floor, new)),
        Aspect::Machine(_) => format!("Replace {id} ({}) with {}", title(old), title(new)),
    }
}

pub(crate) fn opening_hours(unit: &Unit) -> String {
    match unit.open.iter().map(|hours| hours.text()).collect::<Vec<_>>()[..] {
        [] => "never".to_owned(),
        ["00:00-24:00"] => "always".to_owned(),
        ref hours => hours.join("; "),
    }
}

/// "25 fri-sat 20:00-02:00, otherwise 10".
pub(crate) fn minimums(floor: &Floor, unit: &Unit) -> String {
    let game = &floor.scenario.model.games[&unit.game];
    let by_hour = unit.min_bet_at.as_ref().unwrap_or(&game.min_bet_at);
    let otherwise = if by_hour.is_empty() { "" } else { ", otherwise " };
    let by_hour: Vec<_> =
        by_hour.iter().map(|(hours, &it)| format!("{} for {hours}", plain(it))).collect();
    format!("{}{otherwise}{}", by_hour.join("; "), plain(unit.min_bet.unwrap_or(game.min_bet)))
}
