//! A game as the house offers it: its rules, with limits, pace and tax.

use crate::Offer;
use crate::cache::Cache;
use ridotto_games::{CardGame, Cents, HouseGame, Kind, Manners, Rules};
use ridotto_model::{self as model, RuleFile, Scenario, Tax};
use ridotto_syntax::{Fault, Faults, Path, toml_schema};

use std::sync::Arc;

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
    /// What a player chooses among on sitting down.
    pub ways: Vec<String>,
    /// Whether a seat may have more than one wager for one round.
    pub has_spots: bool,
    /// Whether its units share one outcome, and need no dealer.
    pub is_at_terminals: bool,
    /// Stakes and limits are multiples of this.
    pub chip: Cents,
    /// How many must be seated before a round can start.
    pub quorum: usize,
    /// Its limits and pace, at units that do not have their own.
    pub offer: Offer,
    /// The share of win that goes in tax. It is 0 if the game is in a [`TaxPool`](crate::TaxPool).
    pub flat_tax: f64,
}

impl Game {
    pub(crate) fn new(scenario: &Scenario, name: &str, faults: &mut Faults) -> Option<Self> {
        let (keys, path) = (&scenario.games[name], Path::of("games").join(name));
        let offer = Offer::of_game(keys, &path, faults);
        let rules = build_rules(scenario, name, faults)?;
        let ways = match keys.rules.kind().way_names() {
            [] => rules.bets().to_vec(),
            names => names.iter().map(|&name| name.to_owned()).collect(),
        };
        Some(Self {
            ways,
            has_spots: rules.has_spots(),
            is_at_terminals: keys.terminals,
            name: name.to_owned(),
            kind: keys.rules.kind(),
            manners: keys.rules.kind().manners(),
            quorum: rules.quorum().unwrap_or(1),
            rules,
            chip: Cents::from_amount(keys.chip),
            offer,
            flat_tax: if let Tax::Flat(share) = keys.tax { share } else { 0.0 },
        })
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
