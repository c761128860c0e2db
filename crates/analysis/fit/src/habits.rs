//! The profiles' stakes, moods, stays, bankrolls and buy-ins, each scaled by one factor for all of them.

use crate::model::{Model, rounded};
use crate::tally::Ending;
use ridotto_casino::{Scenario, limits};
use ridotto_games::Kind;
use ridotto_syntax::parse_duration;
use serde_json::{Map, Value, json};

/// Something about every profile that a fit can scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Habit {
    Stake(Kind),
    /// How long it takes before this ends a sitting.
    Patience(Ending),
    BuyIn,
}

impl Habit {
    fn key(self) -> &'static str {
        match self {
            Self::Stake(_) => "stake",
            Self::Patience(Ending::Boredom) => "boredom",
            Self::Patience(Ending::Frustration) => "frustration",
            Self::Patience(Ending::Stay) => "stay",
            Self::Patience(Ending::Money) => "bankroll",
            Self::BuyIn => "buy_in",
        }
    }

    /// A stake that is a share of the bankroll must move against it, so that the bet stays the same.
    fn touches(self, key: &str) -> bool {
        key == self.key() || (key, self.key()) == ("stake", "bankroll")
    }

    /// Whether scaling it could change anything. A mood may be switched off.
    pub(crate) fn is_live(self, start: &Scenario, model: &Model) -> bool {
        let mut values =
            start.profiles.iter().map(|p| model.given(&json!(["profiles", p.name, self.key()])));
        values.any(|value| value.as_f64() != Some(0.0))
    }
}

/// One habit's factor, and the reason for it.
pub(crate) struct Scaling {
    pub(crate) habit: Habit,
    pub(crate) factor: f64,
    pub(crate) evidence: String,
}

/// Sets every profile to its given values times these factors.
pub(crate) fn write(start: &Scenario, scalings: &[Scaling], model: &mut Model) {
    for key in ["stake", "bankroll", "boredom", "frustration", "stay", "buy_in"] {
        let own =
            scalings.iter().filter(|scaling| scaling.habit.touches(key) && scaling.factor != 1.0);
        let mut reasons: Vec<&str> = own.clone().map(|scaling| &*scaling.evidence).collect();
        reasons.dedup();
        for profile in &start.profiles {
            let path = json!(["profiles", profile.name, key]);
            let value =
                own.clone().fold(model.given(&path).clone(), |value, scaling| {
                    match scaling.habit.key() == key {
                        true => scale(value, scaling.habit, scaling.factor, start, model),
                        false => each(value, &|stake| {
                            if stake.is_string() {
                                scale_stake(&stake, 1.0 / scaling.factor)
                            } else {
                                stake
                            }
                        }),
                    }
                });
            model.set(path, value, &reasons.join("; "));
        }
    }
}

fn scale(value: Value, habit: Habit, factor: f64, start: &Scenario, model: &Model) -> Value {
    let number = value.as_f64().unwrap_or_default();
    match habit {
        Habit::BuyIn => rounded((number * factor).clamp(1.0, 1e6), 1).into(),
        Habit::Patience(Ending::Stay) => each(value, &|stay| scale_stay(stay, factor)),
        Habit::Patience(Ending::Money) => each(value, &|sum| {
            rounded((sum.as_f64().unwrap_or_default() * factor).clamp(0.01, limits::BANKROLL), 2)
                .into()
        }),
        Habit::Patience(_) => rounded((number / factor).min(1e3), 4).into(),
        Habit::Stake(kind) => {
            let mut stakes: Map<_, _> = match value {
                Value::Object(stakes) => stakes,
                one => Kind::ALL.iter().map(|kind| (kind.name().to_owned(), one.clone())).collect(),
            };
            // A kind that is left out is played at the minimum, which cannot be lowered.
            let games = start.games.iter().filter(|game| game.kind == kind && factor > 1.0);
            let least = games.filter_map(|game| model.limit(game, "min_bet")).reduce(f64::min);
            if let Some(stake) = stakes.get(kind.name()).cloned().or(least.map(Value::from)) {
                stakes.insert(kind.name().to_owned(), scale_stake(&stake, factor));
            }
            stakes.into()
        }
    }
}

fn scale_stake(stake: &Value, factor: f64) -> Value {
    let percent = stake.as_str().and_then(|text| text.replace('%', "").trim().parse::<f64>().ok());
    match (percent, stake.as_f64()) {
        (Some(percent), _) => {
            format!("{}%", rounded((percent * factor).clamp(1e-4, 100.0), 6)).into()
        }
        (_, Some(amount)) => rounded((amount * factor).clamp(0.01, limits::STAKE), 2).into(),
        _ => stake.clone(),
    }
}

fn scale_stay(stay: Value, factor: f64) -> Value {
    let Some(Ok(seconds)) = stay.as_str().map(parse_duration) else { return stay };
    format!("{}m", (seconds * factor / 60.0).round().clamp(1.0, 1e6)).into()
}

/// Changes a value, or every entry of a table.
fn each(value: Value, change: &dyn Fn(Value) -> Value) -> Value {
    match value {
        Value::Object(table) => {
            table.into_iter().map(|(key, entry)| (key, change(entry))).collect()
        }
        one => change(one),
    }
}
