//! A game as the house offers it: its rules, with limits, pace and costs.

use crate::cache::Cache;
use ridotto_games::{CardGame, Cents, HouseGame, Kind, MAX_SEATS, Manners, Rules};
use ridotto_model::{self as model, Hours, Notation, Pace, RuleFile, Scenario, Time, WeekTime};
use ridotto_syntax::{Fault, Faults, Path, toml_schema};
use std::array::from_fn;
use std::sync::Arc;

const SHORTEST_ROUND_SECONDS: f64 = 0.01;

/// Analysing a blackjack game takes a tenth of a second.
static HOUSE_GAMES: Cache<(Rules, Option<Arc<RuleFile>>), dyn HouseGame> = Cache::new();

/// One game as the house offers it.
#[derive(Debug)]
pub struct Game {
    /// Its name in the scenario.
    pub name: String,
    /// Its kind.
    pub kind: Kind,
    /// How customers behave at it.
    pub manners: Manners,
    /// Its play and odds.
    pub rules: Arc<dyn HouseGame>,
    /// Stakes and limits are multiples of this.
    pub chip: Cents,
    /// The smallest stake, outside the hours that have their own.
    pub min_bet: Cents,
    /// The largest opening stake.
    pub max_bet: Cents,
    /// The share of win that goes in tax.
    pub tax: f64,
    /// In the scenario's currency, for each open unit.
    pub cost_per_hour: f64,
    /// How many must be seated before a round can start.
    pub quorum: usize,
    min_bet_at: Vec<(Hours, Cents)>,
    /// By the number of players.
    round_lengths: [Time; MAX_SEATS + 1],
}

impl Game {
    pub(crate) fn new(scenario: &Scenario, name: &str, faults: &mut Faults) -> Option<Self> {
        let (keys, path) = (&scenario.games[name], Path::of("games").join(name));
        check_limits(keys, &path, faults);
        let Pace { base, per_player } = keys.pace;
        if base + per_player < SHORTEST_ROUND_SECONDS {
            let remedy = format!(
                "make `base` and `per_player` add up to {SHORTEST_ROUND_SECONDS} s or more"
            );
            faults.add(path.join("pace"), "a round would take no time", remedy);
        }
        let rules = build_rules(scenario, name, faults)?;
        let minimum = |(hours, &amount): (&String, &f64)| {
            Some((Hours::parse(hours).ok()?, Cents::from_amount(amount)))
        };
        Some(Self {
            name: name.to_owned(),
            kind: keys.rules.kind(),
            manners: keys.rules.kind().manners(),
            quorum: rules.quorum().unwrap_or(1),
            rules,
            chip: Cents::from_amount(keys.chip),
            min_bet: Cents::from_amount(keys.min_bet),
            max_bet: Cents::from_amount(keys.max_bet),
            tax: keys.tax,
            cost_per_hour: keys.cost_per_hour,
            min_bet_at: keys.min_bet_at.iter().map(minimum).collect::<Option<_>>()?,
            round_lengths: from_fn(|players| {
                Time::from_seconds(base + per_player * players as f64)
            }),
        })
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

/// The play and odds of one of a scenario's games, unless that game's own keys have a fault.
pub fn house_game(
    scenario: &Scenario,
    name: &str,
    faults: &mut Faults,
) -> Option<Arc<dyn HouseGame>> {
    let is_whole = !has_damaged_rules(scenario.games.get(name)?, name, faults);
    build_rules(scenario, name, faults).filter(|_| is_whole)
}

fn has_damaged_rules(game: &model::Game, name: &str, faults: &Faults) -> bool {
    let path = Path::of("games").join(name);
    faults.is_lost(&path) && {
        let own = toml_schema(|generator| game.rules.kind().rules_schema(generator));
        let mut keys = own["properties"].as_object().into_iter().flatten();
        keys.any(|(key, _)| faults.is_lost(&path.join(key)))
    }
}

fn build_rules(scenario: &Scenario, name: &str, faults: &mut Faults) -> Option<Arc<dyn HouseGame>> {
    let (keys, path) = (&scenario.games[name], Path::of("games").join(name));
    let is_damaged = has_damaged_rules(keys, name, faults);
    // These kinds' keys refer to each other, so with one lost the rest would seem wrong.
    let is_interwoven = matches!(keys.rules, Rules::Slot(_) | Rules::Custom(_));
    if faults.is_lost(&path.join("kind")) || is_damaged && is_interwoven {
        return None;
    }
    let rule_file = match keys.rules.rule_file() {
        // Whoever looked for one that is not here has said why.
        Some(file) => Some(Arc::clone(scenario.rule_files.get(file)?)),
        None => None,
    };
    if let Some(players) =
        rule_file.as_ref().map(|file| file.players()).filter(|&n| n != keys.seats)
    {
        faults.add(
            path.join("seats"),
            format!("this card game's first seating has {players} seats, not {}", keys.seats),
            "leave `seats` out, or put the seating that you want first in the rule file",
        );
        return None;
    }
    let content = (keys.rules.clone(), rule_file.clone());
    if let Some(game) = HOUSE_GAMES.find(&content) {
        return Some(game);
    }
    let built = keys.rules.build(rule_file.map(|file| file as _));
    for fault in built.as_ref().err().into_iter().flatten() {
        let place = fault.key.iter().fold(path.clone(), |path, step| path.join(step));
        if is_damaged {
            faults.add(place, &fault.cause, &fault.remedy);
        } else {
            faults.add_unfiltered(Fault::new(place, &fault.cause, &fault.remedy));
        }
    }
    built.inspect(|game| HOUSE_GAMES.keep(content, game)).ok()
}

fn check_limits(keys: &model::Game, path: &Path, faults: &mut Faults) {
    let is_multiple =
        |amount: f64, step: f64| ((amount / step).round() * step - amount).abs() < 1e-6;
    if !is_multiple(keys.chip, 0.01) {
        faults.add(
            path.join("chip"),
            "`chip` is not a whole number of cents",
            "give it two decimals at most",
        );
        return;
    }
    let by_hour = keys
        .min_bet_at
        .iter()
        .map(|(hours, &amount)| (path.join("min_bet_at").join(hours), amount));
    let all = [(path.join("min_bet"), keys.min_bet), (path.join("max_bet"), keys.max_bet)];
    for (limit_path, amount) in all.into_iter().chain(by_hour) {
        if faults.is_lost(&limit_path) {
            continue;
        }
        if !is_multiple(amount, keys.chip) && !faults.is_damaged(&path.join("chip")) {
            let cause = format!(
                "the limit {amount} is not a multiple of this game's `chip`, {}",
                keys.chip
            );
            faults.add(
                limit_path,
                cause,
                "change the limit, or set `chip` to a value that divides it",
            );
        } else if amount > keys.max_bet && !faults.is_lost(&path.join("max_bet")) {
            let cause = format!("the minimum {amount} is above `max_bet`, {}", keys.max_bet);
            faults.add(limit_path, cause, "lower the minimum or raise `max_bet`");
        }
    }
}
