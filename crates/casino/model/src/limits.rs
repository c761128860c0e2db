//! The most that a scenario may ask for. The schema holds the range of each single key.

/// Bytes in a scenario file.
pub const FILE_BYTES: u64 = 4_000_000;
/// Bytes in a card room's rule file.
pub const RULE_FILE_BYTES: u64 = ridotto_rules::MOST_BYTES;
/// Metres along one side of the floor.
pub const FLOOR_SIDE: f64 = 2_000.0;
/// Square metres of floor.
pub const FLOOR_AREA: f64 = 250_000.0;
/// Tables and machines, counting each one in a bank.
pub const UNITS: usize = 50_000;
/// Seats at all units together.
pub const SEATS: usize = 100_000;
/// Rectangles and straight stretches of wall.
pub const WALL_PIECES: usize = 5_000;
/// Metres of line wall.
pub const WALL_LENGTH: f64 = 100_000.0;
/// Doors.
pub const DOORS: usize = 200;
/// Games.
pub const GAMES: usize = 500;
/// Profiles.
pub const PROFILES: usize = 100;
/// People per hour, with every door at its peak.
pub const ARRIVAL_RATE: f64 = 100_000.0;
/// Days of `duration`, and of `warm_up`.
pub const DAYS: i64 = 1_100;
/// Characters in a name or an id.
pub const NAME_LENGTH: usize = 200;
/// A stake, in the scenario's currency.
pub const STAKE: f64 = 1e8;
/// A bankroll on arrival, in the scenario's currency.
pub const BANKROLL: f64 = 1e12;
/// Dated events.
pub const EVENTS: usize = 2_000;
/// One factor on arrivals.
pub const DEMAND_FACTOR: f64 = 100.0;
/// Days, weeks or months of recorded takings.
pub const RECORDED_PERIODS: usize = 2_000;
/// The factor on one profile's arrivals, once they have settled.
pub const VISIT_FACTOR: f64 = 4.0;
/// Skills among the staff.
pub const SKILLS: usize = 20;
/// People who have one skill.
pub const STAFF: u32 = 100_000;
/// The corners of the floor's outline.
pub const OUTLINE_CORNERS: usize = 1_000;
