//! What a manager describes, as typed values that can be changed: a floor, its games and its customers.
//!
//! Internal to Ridotto: nothing here is a stable interface. Each table of a scenario file is one
//! struct, whose doc comments, ranges and defaults make the [`schema`]. Nothing here is checked.

mod demand;
mod floor;
mod game;
mod jackpot;
pub mod limits;
mod market;
mod moods;
mod movement;
mod notation;
mod optimise;
mod profile;
mod recorded;
mod rule_file;
mod scenario;
mod staff;
mod time;

pub use demand::{DatedEvent, Demand};
pub use floor::{Arrivals, Door, Facing, Floor, Pair, Repeat, Size, Spacing, Unit, Wall};
pub use game::{Band, Game, Pace, Tax};
pub use jackpot::Jackpot;
pub use market::{
    Doubt, Edge, Experience, Experiences, KindExperience, Market, Stakes, USUAL_LEAST_RTP, Usual,
    VisitFactor,
};
pub use moods::{Marks, Moods};
pub use movement::{MOST_STEERING_WEIGHT, Movement, Travel};
pub use notation::{
    Curve, Day, Hours, Moment, Month, Notation, Readings, Share, Start, Trigger, Written,
};
pub use notation::{check_format, weekly_arrivals};
pub use optimise::Optimise;
pub use profile::built_in_profiles;
pub use profile::{Amount, Mix, PerKind, Profile, Rule, Sizing, Spread, Stake, Strategy, Weight};
pub use recorded::{Recorded, RecordedDay, RecordedPeriod, Sum};
pub use rule_file::RuleFile;
pub use scenario::{FORMAT, Luck, Scenario, Timing, schema};
pub use staff::{Dealers, Skill, Staff, Supervisors};
pub use time::{Time, WEEKDAYS, WeekTime};
