//! What a manager describes: the floor, its games and its customers.

mod card_games;
mod draft;
mod edit;
mod floor;
mod game;
pub mod limits;
mod moods;
mod movement;
mod notation;
mod parcel;
mod period;
mod profile;
mod schema;
mod warm_up;

pub use card_games::RuleFinder;
pub use draft::{Draft, Outline};
pub use edit::{Edit, Step, edit};
pub use floor::{BankSketch, Door, DoorSketch, Facing, Sketch, Unit, WallSketch};
pub use game::Game;
pub use notation::{Moment, weekly_arrivals};
pub use parcel::Parcel;
pub use period::Period;
pub use profile::{Profile, Strategy};
pub use schema::schema;

pub(crate) use floor::{Offer, Spacing};
pub(crate) use moods::{Marks, Moods};
pub(crate) use movement::{adjustable, is_in_range};
pub(crate) use notation::Readings;
pub(crate) use profile::{Rule, Stake};

use crate::time::{Time, WeekTime};
use ridotto_crowd::{Movement, Term, Terrain};
use ridotto_syntax::{Faults, Path};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// A scenario that has passed every check. All of its runs share it.
pub struct Scenario {
    /// What reports call it.
    pub name: String,
    /// What its money is called; may be empty.
    pub currency: String,
    /// Changes with any value, defaults included, but not with comments, order or spacing.
    pub hash: u64,
    /// When it runs.
    pub period: Period,
    /// Its games, by name.
    pub games: Vec<Game>,
    /// Its tables and machines, in the file's order.
    pub units: Vec<Unit>,
    /// Its doors, in the file's order.
    pub doors: Vec<Door>,
    /// Its kinds of customer, by name.
    pub profiles: Vec<Profile>,
    /// The picture of its floor.
    pub sketch: Sketch,
    /// Half a person's width, in metres.
    pub body_radius: f64,
    pub(crate) offers: Vec<Offer>,
    pub(crate) terrain: Arc<Terrain>,
    pub(crate) movement: Movement,
    pub(crate) extra_terms: Vec<(f64, Arc<dyn Term>)>,
    pub(crate) look_interval: Time,
    pub(crate) moods: Moods,
}

impl Scenario {
    /// The time from one walking step to the next.
    pub fn step(&self) -> Time {
        Time::from_seconds(self.movement.step)
    }

    /// Whether a unit is open in a minute counted from Monday 00:00.
    pub fn is_open(&self, unit: &Unit, minute_of_week: i64) -> bool {
        self.offers[unit.offer].open.contain(WeekTime(Time::MINUTE.times(minute_of_week)))
    }
}

/// One table's keys, or `None` if a fault took away one that it cannot do without.
fn read_keys<'a, T: Deserialize<'a>>(
    value: &'a Value,
    path: &Path,
    faults: &mut Faults,
) -> Option<T> {
    // The schema has already faulted whatever fails here, so this is dropped as an echo.
    let unreadable =
        |error: serde_json::Error| faults.add(path.clone(), error.to_string(), "correct it");
    T::deserialize(value).map_err(unreadable).ok()
}

/// The readable entries of a top-level list such as `[[units]]`, each with its path.
fn read_list<'a, T: Deserialize<'a>>(
    root: &'a Value,
    key: &str,
    faults: &mut Faults,
) -> Vec<(Path, T)> {
    let entries = root[key].as_array().into_iter().flatten().enumerate();
    let read = |(position, entry)| {
        let path = Path::of(key).join(position);
        read_keys(entry, &path, faults).map(|keys| (path, keys))
    };
    entries.filter_map(read).collect()
}

/// One entry of a top-level table such as `[games.NAME]`.
struct Named<T> {
    name: String,
    path: Path,
    keys: Option<T>,
}

/// The entries of such a table by name, so that their order in the file changes nothing.
fn read_named<'a, T: Deserialize<'a>>(
    root: &'a Value,
    key: &str,
    faults: &mut Faults,
) -> Vec<Named<T>> {
    let read = |(name, entry): (&String, &'a Value)| {
        let path = Path::of(key).join(name);
        Named { name: name.clone(), keys: read_keys(entry, &path, faults), path }
    };
    let mut entries: Vec<_> = root[key].as_object().into_iter().flatten().map(read).collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
