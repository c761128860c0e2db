//! A scenario on its way from text to checked.

use super::card_games::{CardGames, RuleFinder};
use super::floor::{Floor, Sketch};
use super::game::GameKeys;
use super::moods::Moods;
use super::movement::MovementKeys;
use super::notation::{Curve, Moment, check_format};
use super::parcel::Parcel;
use super::period::{Period, TimeKeys};
use super::schema::{FORMAT, schema};
use super::{Door, Game, Profile, Scenario, profile, read_keys, read_named, warm_up};
use crate::Time;
use ridotto_chance::Key;
use ridotto_crowd::Term;
use ridotto_games::HouseGame;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Assignment, Diagnostic, Document, Faults, Path, Report, conform};
use serde_json::{Value, json};
use std::rc::Rc;
use std::sync::Arc;

type RateFunction = Rc<dyn Fn(Moment) -> f64>;

/// A scenario that can still be changed, and has not been checked.
#[derive(Clone)]
pub struct Draft {
    document: Document,
    rate_functions: Vec<(String, RateFunction)>,
    extra_terms: Vec<(f64, Arc<dyn Term>)>,
    refused_changes: Vec<Diagnostic>,
    rule_finder: Option<RuleFinder>,
}

/// What can be shown of a draft, whatever its faults.
pub struct Outline {
    /// The values as the file and its overrides give them, faulty ones too.
    pub written: Value,
    /// The same with defaults filled in, and in place of faulty values.
    pub filled: Value,
    /// The picture of its floor.
    pub sketch: Sketch,
}

impl Draft {
    /// The scenario that a document describes.
    pub fn new(document: Document) -> Self {
        let (rate_functions, extra_terms, refused_changes, rule_finder) = Default::default();
        Self { document, rate_functions, extra_terms, refused_changes, rule_finder }
    }

    /// The same, with a way to find its card rooms' rule files.
    #[must_use]
    pub fn finding_rules(self, finder: RuleFinder) -> Self {
        Self { rule_finder: Some(finder), ..self }
    }

    /// Overrides one key, as if every default had been written out.
    ///
    /// A fault in the override is reported with the rest, by [`check`](Self::check).
    pub fn assign(&mut self, assignment: Result<Assignment, Diagnostic>) {
        // An empty `[profiles]` stands for the built-in ones, and must go on doing so.
        if let Some(file) = self.document.root.as_object_mut() {
            file.retain(|key, value| key != "profiles" || *value != json!({}));
        }
        let defaults = with_defaults(&self.document.root, &mut Faults::default());
        let applied = assignment.and_then(|assignment| {
            assignment.without_signs(schema()).apply(&mut self.document, &defaults)
        });
        self.refused_changes.extend(applied.err());
    }

    /// Adds an entry to a top-level list such as `units`.
    pub fn push(&mut self, list: &str, entry: Value) {
        match &mut self.document.root[list] {
            Value::Array(entries) => entries.push(entry),
            absent @ Value::Null => *absent = Value::Array(vec![entry]),
            // Anything else is a fault that the check will report.
            _ => {}
        }
    }

    /// Replaces a door's arrival curve with a function that gives people per hour.
    pub fn set_arrivals(&mut self, door: &str, rate: impl Fn(Moment) -> f64 + 'static) {
        self.rate_functions.push((door.to_owned(), Rc::new(rate)));
    }

    /// Adds a steering term with a weight in m/s².
    pub fn add_term(&mut self, weight: f64, term: Arc<dyn Term>) {
        self.extra_terms.push((weight, term));
    }

    /// Its values and its floor, without the cost of a check.
    pub fn outline(&self) -> Outline {
        let (filled, _) = self.filled(&mut Faults::default());
        Outline { written: self.document.root.clone(), sketch: Sketch::of(&filled), filled }
    }

    /// All that another machine needs to make the same scenario.
    pub fn pack(&self) -> Parcel {
        Parcel::new(&self.document.root, self.rule_finder.as_ref())
    }

    /// The scenario, or every fault in it.
    pub fn check(&self) -> Result<Scenario, Report> {
        let mut faults = Faults::default();
        let scenario = self.read(&mut faults);
        match scenario {
            Some(scenario) if faults.is_empty() && self.refused_changes.is_empty() => Ok(scenario),
            _ => {
                let in_file = self.document.report(faults);
                Err(Report::new([&self.refused_changes, in_file.diagnostics()].concat()))
            }
        }
    }

    /// The play and odds of one of its games, unless that game's own keys have a fault.
    pub fn rules_of(&self, game: &str) -> Option<Arc<dyn HouseGame>> {
        let mut faults = Faults::default();
        let (root, card_games) = self.filled(&mut faults);
        let games = read_named::<GameKeys>(&root, "games", &mut faults);
        let entry = games.iter().find(|entry| entry.name == game)?;
        let is_spoilt =
            entry.keys.as_ref()?.own.keys().any(|key| faults.spoil(&entry.path.join(key)));
        Game::build_rules(entry, &card_games, &mut faults).filter(|_| !is_spoilt)
    }

    fn filled(&self, faults: &mut Faults) -> (Value, CardGames) {
        let mut root = self.document.root.clone();
        let card_games = CardGames::read(&mut root, self.rule_finder.as_ref());
        (with_defaults(&root, faults), card_games)
    }

    /// Reads as much as it can, so that all faults are found. With any, the result is not to be run.
    fn read(&self, faults: &mut Faults) -> Option<Scenario> {
        if let Some(format) = self.document.root["format"].as_f64().filter(|&n| n > FORMAT.into()) {
            // A newer file would fail many checks that say nothing of the cause.
            let cause =
                format!("this file has format {format}, and this Ridotto reads up to {FORMAT}");
            faults.add(Path::of("format"), cause, "upgrade Ridotto to a newer version");
            return None;
        }
        let (mut root, card_games) = self.filled(faults);
        if faults.is_full() {
            return None;
        }

        let time = read_keys::<TimeKeys>(&root["time"], &Path::of("time"), faults);
        let states_warm_up = time.as_ref().is_some_and(TimeKeys::states_warm_up);
        let period = time.and_then(|keys| Period::new(keys, faults));
        let movement = read_keys::<MovementKeys>(&root["movement"], &Path::of("movement"), faults)?;
        let moods = read_keys::<Moods>(&root["moods"], &Path::of("moods"), faults)?;
        moods.check(faults);
        let game_keys = read_named::<GameKeys>(&root, "games", faults);
        let games: Vec<_> =
            game_keys.iter().map(|entry| Game::new(entry, &card_games, faults)).collect();
        let profiles = Profile::read_all(&root, &game_keys, faults);
        let mut floor = Floor::read(&root, &game_keys, movement.body_radius, faults)?;
        let mut period = period?;
        if !states_warm_up {
            period.warm_up = warm_up::length(profiles.as_deref().unwrap_or_default());
        }

        root.sort_all_objects();
        let mut hash = card_games.mix_into(Key::new(0).name(&root.to_string()));
        hash = self.apply_rate_functions(&mut floor.doors, &period, hash, faults);
        if !self.rate_functions.is_empty() && faults.is_empty() {
            Door::check_total_rate(&floor.doors, faults);
        }
        if !states_warm_up && !warm_up::is_needed(&period, &floor.doors) {
            period.warm_up = Time::ZERO;
        }
        for &(weight, _) in &self.extra_terms {
            MovementKeys::check_extra_weight(weight, faults);
            hash = hash.number(weight.to_bits());
        }

        let games: Vec<Game> = games.into_iter().collect::<Option<_>>()?;
        let is_offered = |kind| floor.offers.iter().any(|offer| games[offer.game].kind == kind);
        let mut profiles = profiles?;
        profiles.iter_mut().for_each(|profile| profile.forget_unknown_kinds(is_offered));

        Some(Scenario {
            name: root["name"].as_str()?.to_owned(),
            currency: root["currency"].as_str()?.to_owned(),
            hash: hash.hash(),
            period,
            games,
            units: floor.units,
            doors: floor.doors,
            sketch: floor.sketch,
            body_radius: movement.body_radius,
            offers: floor.offers,
            profiles,
            terrain: Arc::new(floor.terrain),
            movement: movement.movement(),
            extra_terms: self.extra_terms.clone(),
            look_interval: movement.look_interval(),
            moods,
        })
    }

    /// Gives doors their rate functions, and returns the hash with those rates mixed in.
    fn apply_rate_functions(
        &self,
        doors: &mut [Door],
        period: &Period,
        mut hash: Key,
        faults: &mut Faults,
    ) -> Key {
        for (id, rate) in &self.rate_functions {
            let Some(index) = doors.iter().position(|door| door.id == *id) else {
                let remedy = suggest(id, doors.iter().map(|door| door.id.as_str()));
                faults.add(Path::of("doors"), format!("there is no door {}", quoted(id)), remedy);
                continue;
            };
            match Curve::sample(period, &**rate) {
                Some(curve) => {
                    hash = curve
                        .rates()
                        .iter()
                        .fold(hash.name(id), |hash, rate| hash.number(rate.to_bits()));
                    doors[index].arrivals = curve;
                }
                None => {
                    let cause = "the arrival function gave a number that is not finite";
                    faults.add(doors[index].path.join("arrivals"), cause, "return people per hour");
                }
            }
        }
        hash
    }
}

/// The values with their defaults filled in and their faulty parts taken out.
pub(super) fn with_defaults(root: &Value, faults: &mut Faults) -> Value {
    let mut root = root.clone();
    profile::inherit(&mut root);
    conform(&mut root, schema(), check_format, faults);
    root
}
