//! Making or changing a scenario in code.

use crate::{Error, Moment, Scenario};
use ridotto_catalog::Original;
use ridotto_crowd::{Sense, Term};
use ridotto_file::Draft;
use ridotto_floor::Point;
use ridotto_syntax::{Assignment, Document, Report};
use serde_json::json;
use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

/// A scenario that can still be changed. Nothing is checked until [`build`](Self::build), which
/// reports every fault at once.
///
/// ```
/// let scenario = ridotto::ScenarioBuilder::example("corner-room")?
///     .set("games.wheel.zeros", 2)
///     .arrivals("main", |moment| if moment.hour >= 21.0 { 25.0 } else { 5.0 })
///     .build()?;
/// # Ok::<(), ridotto::Error>(())
/// ```
#[must_use]
pub struct ScenarioBuilder {
    draft: Draft,
    original: Original,
}

impl ScenarioBuilder {
    /// An empty floor of this width and height, to be run for a duration such as `"8h"`.
    pub fn new(size: [f64; 2], duration: &str) -> Self {
        let root =
            json!({ "format": 1, "time": { "duration": duration }, "floor": { "size": size } });
        let original = text_of("");
        let draft = Draft::new(Document::from_values(&original.origin, root));
        Self { draft: draft.finding_rules(ridotto_catalog::rules_from(&original.folder)), original }
    }

    /// Starts from a TOML file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::of(Original::file(path.as_ref()))
    }

    /// Starts from TOML text.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::of(Ok(text_of(text)))
    }

    /// Starts from a built-in example.
    pub fn example(name: &str) -> Result<Self, Error> {
        Self::of(Original::example(name))
    }

    pub(crate) fn of(original: Result<Original, Report>) -> Result<Self, Error> {
        let original = original.map_err(Error::new)?;
        Ok(Self { draft: original.draft().map_err(Error::new)?, original })
    }

    /// Sets any key, as `--set KEY=VALUE` does: the value is read as TOML, or else as text.
    pub fn set(mut self, key: &str, value: impl fmt::Display) -> Self {
        let value = value.to_string();
        self.draft.assign(Assignment::new(&format!("{key}={value}"), key, &value));
        self
    }

    /// Adds a rectangular wall by its top-left corner.
    pub fn wall(mut self, at: [f64; 2], size: [f64; 2]) -> Self {
        self.draft.push("walls", json!({ "at": at, "size": size }));
        self
    }

    /// Adds a door by its centre, with an arrival curve such as `"40"` or `"40 + 10 * sin(hour)"`.
    pub fn door(mut self, id: &str, at: [f64; 2], arrivals: &str) -> Self {
        self.draft.push("doors", json!({ "id": id, "at": at, "arrivals": arrivals }));
        self
    }

    /// Adds a game of a kind such as `"roulette"`, with its smallest and largest stakes.
    pub fn game(mut self, name: &str, kind: &str, [min_bet, max_bet]: [f64; 2]) -> Self {
        let game = json!({ "kind": kind, "min_bet": min_bet, "max_bet": max_bet });
        self.draft.assign(Ok(Assignment::of(&["games", name], game)));
        self
    }

    /// Adds a table or machine by its top-left corner, at its usual size and facing south.
    pub fn unit(mut self, id: &str, game: &str, at: [f64; 2]) -> Self {
        self.draft.push("units", json!({ "id": id, "game": game, "at": at }));
        self
    }

    /// Replaces a door's arrival curve with a function that gives people per hour.
    ///
    /// `build` calls it once for the middle of every minute. A negative rate is 0.
    pub fn arrivals(mut self, door: &str, rate: impl Fn(Moment) -> f64 + 'static) -> Self {
        self.draft.extras.arrivals.push((door.to_owned(), Rc::new(rate)));
        self
    }

    /// Adds a steering term: each step, a walker accelerates by `weight` (m/s²) times `direction`.
    ///
    /// Runs stay repeatable as long as `direction` depends on the walker alone.
    pub fn steering(
        mut self,
        weight: f64,
        direction: impl Fn(&Walker) -> [f64; 2] + Send + Sync + 'static,
    ) -> Self {
        self.draft.extras.steering.push((weight, Arc::new(OwnTerm(direction))));
        self
    }

    /// Checks the scenario.
    pub fn build(self) -> Result<Scenario, Error> {
        let Self { draft, mut original } = self;
        let checked = Arc::new(draft.check().map_err(Error::new)?);
        // Its rule files must still be found if the program moves to another folder.
        original.folder =
            Path::new(".").join(&original.folder).canonicalize().unwrap_or(original.folder);
        Ok(Scenario { checked, source: Arc::new((original, draft.written().clone())) })
    }
}

fn text_of(text: &str) -> Original {
    Original { origin: "the scenario".into(), text: text.into(), folder: PathBuf::new() }
}

impl fmt::Debug for ScenarioBuilder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("ScenarioBuilder").finish_non_exhaustive()
    }
}

/// What a steering term knows of the walker that it steers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walker {
    /// Where they are.
    pub position: [f64; 2],
    /// In metres a second.
    pub velocity: [f64; 2],
}

struct OwnTerm<F>(F);

impl<F: Fn(&Walker) -> [f64; 2] + Send + Sync> Term for OwnTerm<F> {
    fn direction(&self, sense: &Sense) -> Point {
        let [position, velocity] = [sense.position, sense.velocity].map(|point| [point.x, point.y]);
        let [x, y] = (self.0)(&Walker { position, velocity });
        Point::new(x, y)
    }
}
