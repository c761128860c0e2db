//! The limits and the pace at which a game is offered: its own, or those of one unit.

use ridotto_games::Cents;
use ridotto_model::{self as model, Hours, Notation, Pace, Time, WeekTime};
use ridotto_syntax::{Faults, Path};
use std::collections::BTreeMap;

const SHORTEST_ROUND_SECONDS: f64 = 0.01;

/// A game's limits and pace at some units.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer {
    /// The smallest stake, outside the hours that have their own.
    pub min_bet: Cents,
    /// The largest opening stake.
    pub max_bet: Cents,
    min_bet_at: Vec<(Hours, Cents)>,
    /// By the number of players.
    round_lengths: Vec<Time>,
}

impl Offer {
    /// A game's own. `path` is the game's.
    pub(crate) fn of_game(game: &model::Game, path: &Path, faults: &mut Faults) -> Self {
        check_limits(game, path, faults);
        check_pace(game.pace, path, faults);
        Self::new(game, [game.min_bet, game.max_bet], &game.min_bet_at, game.pace)
    }

    /// A game's, as far as a unit does not have its own. `path` is the unit's.
    pub(crate) fn of_unit(
        game: &model::Game,
        unit: &model::Unit,
        path: &Path,
        faults: &mut Faults,
    ) -> Self {
        let limits = [unit.min_bet.unwrap_or(game.min_bet), unit.max_bet.unwrap_or(game.max_bet)];
        let is_game_sound = !faults.is_damaged(&Path::of("games").join(&unit.game));
        for (key, own) in [("min_bet", unit.min_bet), ("max_bet", unit.max_bet)] {
            if let Some(own) = own.filter(|_| is_game_sound) {
                check_chips(own, game.chip, path.join(key), faults);
            }
        }
        for (hours, &own) in unit.min_bet_at.iter().flatten().filter(|_| is_game_sound) {
            check_chips(own, game.chip, path.join("min_bet_at").join(hours), faults);
        }
        let by_hour = unit.min_bet_at.as_ref().unwrap_or(&game.min_bet_at);
        let highest = by_hour.values().copied().fold(limits[0], f64::max);
        if is_game_sound
            && highest > limits[1]
            && !faults.is_any_lost(path, &["min_bet", "min_bet_at", "max_bet"])
        {
            let key = match (unit.min_bet, unit.max_bet) {
                (Some(own), _) if own == highest => "min_bet",
                (_, None) if unit.min_bet_at.is_some() => "min_bet_at",
                _ => "max_bet",
            };
            let cause =
                format!("this unit's minimum, {highest}, is above its maximum, {}", limits[1]);
            faults.add(
                path.join(key),
                cause,
                "lower the minimum, or give the unit a higher `max_bet`",
            );
        }
        if game.terminals && unit.pace.is_some() {
            let cause = "terminals share their rounds, so one cannot have its own `pace`";
            faults.add(path.join("pace"), cause, "set the game's `pace`");
        }
        unit.pace.into_iter().for_each(|pace| check_pace(pace, path, faults));
        Self::new(game, limits, by_hour, unit.pace.unwrap_or(game.pace))
    }

    fn new(
        game: &model::Game,
        limits: [f64; 2],
        by_hour: &BTreeMap<String, f64>,
        Pace { base, per_player }: Pace,
    ) -> Self {
        let [min_bet, max_bet] = limits.map(Cents::from_amount);
        let minimum = |(hours, &amount): (&String, &f64)| {
            Some((Hours::parse(hours).ok()?, Cents::from_amount(amount)))
        };
        let length = |players| Time::from_seconds(base + per_player * players as f64);
        Self {
            min_bet,
            max_bet,
            min_bet_at: by_hour.iter().filter_map(minimum).collect(),
            round_lengths: (0..=game.seats).map(length).collect(),
        }
    }

    /// The smallest stake at a moment.
    #[inline]
    pub fn minimum(&self, time: WeekTime) -> Cents {
        let in_force = self.min_bet_at.iter().filter(|(hours, _)| hours.contain(time));
        in_force.map(|&(_, minimum)| minimum).max().unwrap_or(self.min_bet)
    }

    /// The hours that have minimums of their own.
    pub fn priced_hours(&self) -> impl Iterator<Item = &Hours> {
        self.min_bet_at.iter().map(|(hours, _)| hours)
    }

    /// The lowest minimum at any hour.
    pub(crate) fn lowest_minimum(&self) -> Cents {
        self.min_bet_at.iter().map(|&(_, minimum)| minimum).fold(self.min_bet, Cents::min)
    }

    /// How long a round takes.
    #[inline]
    pub fn round_length(&self, players: usize) -> Time {
        self.round_lengths[players]
    }
}

fn check_pace(Pace { base, per_player }: Pace, path: &Path, faults: &mut Faults) {
    if base + per_player < SHORTEST_ROUND_SECONDS {
        let remedy =
            format!("make `base` and `per_player` add up to {SHORTEST_ROUND_SECONDS} s or more");
        faults.add(path.join("pace"), "a round would take no time", remedy);
    }
}

fn is_multiple(amount: f64, step: f64) -> bool {
    ((amount / step).round() * step - amount).abs() < 1e-6
}

/// Says whether a limit is a whole number of chips.
fn check_chips(limit: f64, chip: f64, path: Path, faults: &mut Faults) -> bool {
    let is_whole = is_multiple(limit, chip);
    if !is_whole {
        let cause = format!("the limit {limit} is not a multiple of this game's `chip`, {chip}");
        faults.add(path, cause, "change the limit, or set `chip` to a value that divides it");
    }
    is_whole
}

fn check_limits(keys: &model::Game, path: &Path, faults: &mut Faults) {
    if !is_multiple(keys.chip, 0.01) {
        let remedy = "give it two decimals at most";
        return faults.add(path.join("chip"), "`chip` is not a whole number of cents", remedy);
    }
    let by_hour = keys
        .min_bet_at
        .iter()
        .map(|(hours, &amount)| (path.join("min_bet_at").join(hours), amount));
    let all = [(path.join("min_bet"), keys.min_bet), (path.join("max_bet"), keys.max_bet)];
    for (limit_path, amount) in all.into_iter().chain(by_hour) {
        let is_sound = !faults.is_lost(&limit_path)
            && (faults.is_damaged(&path.join("chip"))
                || check_chips(amount, keys.chip, limit_path.clone(), faults));
        if is_sound && amount > keys.max_bet && !faults.is_lost(&path.join("max_bet")) {
            let cause = format!("the minimum {amount} is above `max_bet`, {}", keys.max_bet);
            faults.add(limit_path, cause, "lower the minimum or raise `max_bet`");
        }
    }
}
