//! The one suite that every game must pass, by random play.

use crate::game::to_json;
use crate::{Bot, Game, Input, Machine, Match, Notice, Seat};
use ridotto_chance::{Key, Stream};
use serde_json::Value;
use std::collections::HashSet;
use std::sync::Arc;

/// A match with more inputs than this is taken to be endless.
const MOST_INPUTS: usize = 200_000;
/// Enough to reach every part of a search, and few enough to be quick.
const SEARCH: Bot = Bot::Search(Some(24));
/// How often a seat's time runs out.
const TIMEOUT_CHANCE: f64 = 0.01;

/// What a passed suite tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// Matches played to their end and replayed.
    pub matches: usize,
    /// Positions in which every move was tried and the secrets were changed.
    pub positions: usize,
    /// Those of them in which there was a secret to change.
    pub disguises: usize,
}

/// A promise that a game broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Breach(String);

fn require(holds: bool, breach: impl FnOnce() -> String) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(Breach(breach())) }
}

/// Plays random matches until it has examined `positions` positions, and ends the last match.
pub fn run<G: Game>(game: &Arc<G>, seed: u64, positions: usize) -> Result<Trial, Breach> {
    let mut suite = Suite {
        game,
        all_moves: game.all_moves().iter().map(to_json).collect(),
        stream: Key::new(seed).name("conformance").stream(),
        trial: Trial::default(),
    };
    while suite.trial.positions < positions {
        suite.play_match(positions)?;
    }
    Ok(suite.trial)
}

struct Suite<'a, G> {
    game: &'a Arc<G>,
    all_moves: Vec<Value>,
    stream: Stream,
    trial: Trial,
}

impl<G: Game> Suite<'_, G> {
    fn begin(&self) -> Machine<G> {
        Machine::new(self.game.clone(), Some(0), 0)
    }

    fn play_match(&mut self, positions: usize) -> Result<(), Breach> {
        let (mut live, mut journal) = (self.begin(), Vec::new());
        while live.result().is_none() {
            require(journal.len() < MOST_INPUTS, || "random play does not end".to_owned())?;
            let input = self.random_input(&live);
            let input =
                input.ok_or_else(|| Breach(format!("play sticks while {}", live.phase())))?;
            if self.trial.positions < positions {
                self.trial.positions += 1;
                self.try_every_move(&live)?;
                self.change_secrets(&live, &input)?;
            }
            live.apply(&input, 0)
                .map_err(|refusal| Breach(format!("{} was refused: {refusal}", to_json(&input))))?;
            journal.push(to_json(&input));
        }
        require(!journal.is_empty(), || "the match is over before it begins".to_owned())?;
        self.try_every_move(&live)?;
        self.trial.matches += 1;

        let mut replayed = self.begin();
        let is_accepted = journal.into_iter().all(|entry| {
            serde_json::from_value(entry).is_ok_and(|input| replayed.apply(&input, 0).is_ok())
        });
        require(is_accepted && replayed == live, || "a replay differs from live play".to_owned())
    }

    fn random_input(&mut self, live: &Machine<G>) -> Option<Input> {
        if live.awaits_deal() {
            return Some(Input::Deal { deal: live.shuffle(&mut |bound| self.stream.below(bound)) });
        }
        if self.stream.chance(TIMEOUT_CHANCE) {
            return live.expiry(0, &mut self.stream);
        }
        let due = live.to_act();
        let seat = *due.get(self.stream.below(due.len() as u32) as usize)?;
        Some(Input::Move { seat, action: live.choose(seat, Bot::Random, &mut self.stream)? })
    }

    /// Every listed move is accepted, and every other is refused and changes nothing.
    fn try_every_move(&self, live: &Machine<G>) -> Result<(), Breach> {
        let mut copy = live.clone();
        for seat in 0..self.game.seats() {
            let legal: HashSet<Value> = live.legal(seat).into_iter().collect();
            let mut accepted = HashSet::new();
            for action in &self.all_moves {
                let is_accepted =
                    copy.apply(&Input::Move { seat, action: action.clone() }, 0).is_ok();
                require(is_accepted == legal.contains(action), || {
                    let fate =
                        if is_accepted { "accepted but not listed" } else { "listed but refused" };
                    format!("{action} by seat {seat} is {fate}")
                })?;
                if is_accepted {
                    accepted.insert(action);
                    copy = live.clone();
                } else {
                    require(copy == *live, || format!("refusing {action} changed the match"))?;
                }
            }
            require(accepted.len() == legal.len(), || {
                "a legal move is missing from the list of all moves".to_owned()
            })?;
        }
        Ok(())
    }

    /// What a seat cannot know changes nothing that it sees, hears or does.
    fn change_secrets(&mut self, live: &Machine<G>, input: &Input) -> Result<(), Breach> {
        let anyone = self.stream.below(self.game.seats() as u32) as Seat;
        let seat = input.seat().filter(|_| self.stream.chance(0.5)).unwrap_or(anyone);
        let mut worlds = [live.clone(), live.disguised(seat, &mut self.stream)];
        self.trial.disguises += usize::from(worlds[0] != worlds[1]);
        let leak = |what: &str| format!("{what} of seat {seat} depends on what it cannot know");

        let sights = |worlds: &[Machine<G>; 2]| {
            worlds.each_ref().map(|world| {
                (world.view(Some(seat)), world.view(None), world.to_act(), world.legal(seat))
            })
        };
        let [first, second] = sights(&worlds);
        require(first == second, || leak("the view"))?;
        for bot in [Bot::Random, Bot::Greedy, SEARCH] {
            let luck = Key::new(self.stream.bits());
            let [one, other] =
                worlds.each_ref().map(|world| world.choose(seat, bot, &mut luck.stream()));
            require(one == other, || leak(&format!("the `{bot}` move")))?;
            let is_legal = one.map_or(first.3.is_empty(), |action| first.3.contains(&action));
            require(is_legal, || format!("`{bot}` finds no legal move for seat {seat}"))?;
        }

        // A move may bring a secret to light, but the events must tell no more than the view does.
        let heard = |notices: Vec<Notice>| -> Vec<Notice> {
            notices.into_iter().filter(|notice| notice.reaches(Some(seat))).collect()
        };
        if let [Ok(one), Ok(other)] =
            worlds.each_mut().map(|world| world.apply(input, 0).map(heard))
        {
            let [first, second] = sights(&worlds);
            require(one == other || first != second, || leak("an event"))?;
        }
        Ok(())
    }
}
