//! A scenario that has passed every check.

use crate::floor::Floor;
use crate::{
    Calendar, Door, Extras, Game, Lineup, Period, Profile, Sketch, Staffing, TaxPool, TiVec, Unit,
    UnitGroup, warm_up,
};
use crate::{DoorId, GameId, GroupId, ProfileId, UnitId};
use ridotto_chance::Key;
use ridotto_crowd::{Kernel, Term};
use ridotto_floor::Terrain;
use ridotto_games::Cents;
use ridotto_model::{Marks, Moods, Scenario, Time, Travel, WeekTime};
use ridotto_syntax::{Faults, Path};
use std::sync::Arc;

/// Under `travel = "auto"`, people walk in runs of up to this length.
const LONGEST_WALKED: Time = Time(2 * Time::DAY.0);

/// A scenario that is ready to run. All of its runs share it.
pub struct CheckedScenario {
    /// What it was made from. To change it, change a copy of this and check that.
    pub model: Scenario,
    /// Changes with any value, defaults included, but not with comments, order or spacing.
    pub hash: u64,
    /// When it runs.
    pub period: Period,
    /// The demand on each of its days.
    pub calendar: Calendar,
    /// Its games that are taxed in bands.
    pub tax_pools: Vec<TaxPool>,
    /// Its rota, if it has a wage.
    pub staffing: Option<Staffing>,
    /// How often a walker takes stock.
    pub look_interval: Time,
    /// Its games.
    pub games: TiVec<GameId, Game>,
    /// Its tables and machines.
    pub units: TiVec<UnitId, Unit>,
    /// Those, by what they offer.
    pub groups: TiVec<GroupId, UnitGroup>,
    /// The same by kind, maker and title.
    pub lineup: Lineup,
    /// Its doors.
    pub doors: TiVec<DoorId, Door>,
    /// Its kinds of customer.
    pub profiles: TiVec<ProfileId, Profile>,
    /// The least that can be staked anywhere at any hour. Zero on a floor without games.
    pub lowest_minimum: Cents,
    /// The picture of its floor.
    pub sketch: Sketch,
    /// The routes across its floor.
    pub terrain: Arc<Terrain>,
    /// A program's own steering terms, each with its weight.
    pub extra_terms: Vec<(f64, Arc<dyn Term>)>,
    /// Whether a program has added anything that its model does not hold.
    pub has_extras: bool,
    /// Which code steers.
    pub kernel: Kernel,
}

impl CheckedScenario {
    /// Checks as much as it can, so that all faults are found. With any, it gives `None`.
    ///
    /// The model must be within its schema's limits. Where `faults` tells of a value that was
    /// lost, the model holds a stand-in, which is not judged.
    pub fn new(model: Scenario, extras: &Extras, faults: &mut Faults) -> Option<Self> {
        let mut period = Period::new(&model.time, faults);
        check_moods(&model.moods, faults);
        let games: Vec<_> =
            model.games.keys().map(|name| Game::new(&model, name, faults)).collect();
        let mut profiles = Profile::check_all(&model, faults);
        let mut floor = Floor::check(&model, &games, faults)?;

        let states_warm_up = model.time.warm_up.is_some();
        if !states_warm_up {
            period.warm_up = warm_up::length(&profiles.raw);
        }
        let hash = extras.apply(&mut floor.doors, &period, hash_of(&model), faults).hash();
        if !states_warm_up && !warm_up::is_needed(&period, &floor.doors.raw) {
            period.warm_up = Time::ZERO;
        }

        let calendar = Calendar::new(&model, &period, &floor.doors.raw, faults);
        let tax_pools = TaxPool::all(&model, &period, faults);
        let mut games: TiVec<GameId, Game> = games.into_iter().collect::<Option<_>>()?;
        crate::jackpots::link(&model, &mut games.raw, &mut floor.units.raw, faults);
        crate::market::check(&model, &games, &floor.units.raw, faults);
        let staffing = Staffing::new(&model, &period, (&games, &floor.groups.raw), faults);
        let is_offered = |kind| floor.groups.iter().any(|group| games[group.game].kind == kind);
        profiles.iter_mut().for_each(|profile| profile.forget_unknown_kinds(is_offered));
        let minimums = floor.groups.iter().map(|group| group.offer.lowest_minimum());
        let lowest_minimum = minimums.min().unwrap_or_default();
        let Floor { doors, units, groups, terrain, sketch } = floor;
        let (extra_terms, kernel) = (extras.steering.clone(), extras.kernel);
        faults.is_empty().then_some(Self {
            look_interval: Time::from_seconds(model.movement.look_interval),
            lineup: Lineup::of(&model, &games, &units),
            has_extras: !extras.arrivals.is_empty() || !extra_terms.is_empty(),
            model,
            hash,
            period,
            calendar,
            tax_pools,
            staffing,
            games,
            units,
            groups,
            doors,
            profiles,
            lowest_minimum,
            sketch,
            terrain,
            extra_terms,
            kernel,
        })
    }

    /// A changed copy of its model, checked, unless that has faults. It lacks what a program added.
    pub fn remade(&self, model: Scenario) -> Option<Arc<Self>> {
        let extras = Extras { kernel: self.kernel, ..Extras::default() };
        Self::new(model, &extras, &mut Faults::default()).map(Arc::new)
    }

    /// Whether a walk is one event, as long as its route. If not, people are steered step by step.
    pub fn is_timed(&self) -> bool {
        match self.model.movement.travel {
            // A program that gives its own steering terms means them to act.
            Travel::Auto => self.period.duration > LONGEST_WALKED && self.extra_terms.is_empty(),
            Travel::Walking => false,
            Travel::Timed => true,
        }
    }

    /// The time from one walking step to the next.
    pub fn step(&self) -> Time {
        Time::from_seconds(self.model.movement.step)
    }

    /// The game at a unit.
    #[inline]
    pub fn game_at(&self, unit: UnitId) -> &Game {
        &self.games[self.units[unit].game]
    }

    /// A unit's entry in the model.
    pub fn keys_of(&self, unit: &Unit) -> &ridotto_model::Unit {
        &self.model.units[unit.entry]
    }

    /// Whether a unit is open in a minute of the week of the start, counted from Monday 00:00.
    pub fn is_open(&self, unit: &Unit, minute_of_week: i64) -> bool {
        let week = Time::DAY.times(7);
        let monday = week.times(self.period.in_week(Time::ZERO).0.whole(week));
        self.groups[unit.group].open.contain(WeekTime(monday + Time::MINUTE.times(minute_of_week)))
    }
}

fn hash_of(model: &Scenario) -> Key {
    // Only a map whose keys are not text can fail, and there is none.
    let values = serde_json::to_string(model).unwrap_or_default();
    model.rule_files.values().fold(Key::new(0).name(&values), |hash, file| hash.name(&file.essence))
}

fn check_moods(moods: &Moods, faults: &mut Faults) {
    for (mood, Marks { stand, leave }) in
        [("boredom", moods.boredom_marks()), ("frustration", moods.frustration_marks())]
    {
        let keys = [format!("{mood}_stand"), format!("{mood}_leave")];
        if stand > leave && !faults.is_any_lost(&Path::of("moods"), &[&keys[0], &keys[1]]) {
            faults.add(
                Path::of("moods").join(&keys[0]),
                format!("`{mood}_stand` is {stand}, which is above `{mood}_leave` at {leave}"),
                "make them equal if people should go home without trying another seat",
            );
        }
    }
}
