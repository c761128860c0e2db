//! The `[moods]` table.

use ridotto_syntax::{Faults, Path};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Moods {
    /// Boredom gained at one game. More shortens sittings.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1, "x-unit" = "points a minute"))]
    pub(crate) boredom_playing: f64,
    /// Boredom gained while touring the floor. More sends home sooner those who find no seat.
    #[schemars(range(min = 0, max = 1000), extend("default" = 0.3, "x-unit" = "points a minute"))]
    pub(crate) boredom_touring: f64,
    /// Boredom lost on the first change of unit or strategy. More lengthens visits.
    #[schemars(range(min = 0, max = 100), extend("default" = 50, "x-unit" = "points"))]
    pub(crate) boredom_relief: f64,
    /// How much less each change helps than the one before. More shortens visits.
    #[schemars(range(min = 0, max = 100), extend("default" = 8, "x-unit" = "points"))]
    pub(crate) boredom_relief_fade: f64,
    /// The boredom at which a player stands up. Higher lengthens sittings.
    #[schemars(range(min = 1, max = 100), extend("default" = 60, "x-unit" = "points"))]
    boredom_stand: f64,
    /// The boredom at which a customer goes home. Higher lengthens visits.
    #[schemars(range(min = 1, max = 100), extend("default" = 80, "x-unit" = "points"))]
    boredom_leave: f64,
    /// Frustration gained in rounds that lose the stake. More shortens sittings.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1.4, "x-unit" = "points a minute"))]
    pub(crate) frustration_losing: f64,
    /// The extra sting of a loss as the bankroll nears nothing; 1 doubles it. More shortens sittings.
    #[schemars(range(min = 0, max = 100), extend("default" = 1))]
    pub(crate) frustration_low_bankroll: f64,
    /// Frustration gained while finding no seat. More sends home sooner those who find none.
    #[schemars(range(min = 0, max = 1000), extend("default" = 6, "x-unit" = "points a minute"))]
    pub(crate) frustration_searching: f64,
    /// Frustration gained while a card table waits for players. More makes people give up sooner.
    #[schemars(range(min = 0, max = 1000), extend("default" = 2, "x-unit" = "points a minute"))]
    pub(crate) frustration_waiting: f64,
    /// Frustration lost in winning rounds, for each stake won. More lengthens sittings.
    #[schemars(range(min = 0, max = 1000), extend("default" = 1.4, "x-unit" = "points a minute"))]
    pub(crate) frustration_winning: f64,
    /// Frustration lost on standing up. More lengthens the next sitting.
    #[schemars(range(min = 0, max = 100), extend("default" = 40, "x-unit" = "points"))]
    pub(crate) frustration_relief: f64,
    /// The frustration at which a player stands up. Higher lengthens sittings.
    #[schemars(range(min = 1, max = 100), extend("default" = 50, "x-unit" = "points"))]
    frustration_stand: f64,
    /// The frustration at which a customer goes home. Higher keeps longer those who find no seat.
    #[schemars(range(min = 1, max = 100), extend("default" = 80, "x-unit" = "points"))]
    frustration_leave: f64,
}

/// The levels of one mood at which a customer acts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marks {
    pub(crate) stand: f64,
    pub(crate) leave: f64,
}

impl Moods {
    pub(crate) fn boredom_marks(&self) -> Marks {
        Marks { stand: self.boredom_stand, leave: self.boredom_leave }
    }

    pub(crate) fn frustration_marks(&self) -> Marks {
        Marks { stand: self.frustration_stand, leave: self.frustration_leave }
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        for (mood, Marks { stand, leave }) in
            [("boredom", self.boredom_marks()), ("frustration", self.frustration_marks())]
        {
            let keys = [format!("{mood}_stand"), format!("{mood}_leave")];
            if stand > leave && !faults.spoil_any(&Path::of("moods"), &[&keys[0], &keys[1]]) {
                faults.add(
                    Path::of("moods").join(&keys[0]),
                    format!("`{mood}_stand` is {stand}, which is above `{mood}_leave` at {leave}"),
                    "make them equal if people should go home without trying another seat",
                );
            }
        }
    }
}
