//! Information-set tree search, for any game that can imagine the worlds it might be in.
//!
//! Every open move is tried in the same worlds with the same luck, so that the luck cancels in their
//! comparison, and the worse half is dropped round by round (sequential halving). Below each move
//! grows one tree for all worlds. Near the end, each world is solved outright. The winner must
//! then beat the game's own first choice by more than luck would, and the search ends early once no
//! move has any hope of that.

mod solver;
mod tree;

use crate::Seat;
use ridotto_chance::{Key, Stream};
use tree::Tree;

/// The most seats that a search can play for.
pub const MOST_SEATS: usize = 8;
/// An ending with no more lines of play than this is solved.
const SOLVABLE_LINES: u32 = 400;

/// The standard errors by which a move must beat the first choice, to be made in its place.
const CONVICTION: f64 = 1.0;

/// After every so many worlds, the moves that have no hope are dropped.
const REVIEW: u32 = 50;
/// The standard errors behind the first choice at which a move has none.
const DESPAIR: f64 = 3.0;
/// Nor has one that has ended just as the first choice did in so many worlds.
const ALIKE: u32 = 200;

/// By seat, how good an ending is, from 0 to 1.
pub type Rewards = [f32; MOST_SEATS];

/// A position with all its secrets filled in. Moves are numbered from 0 to 63.
pub trait World: Copy {
    /// Who moves next, or `None` at the end.
    fn mover(&self) -> Option<Seat>;
    /// The mover's moves that are worth a branch of the tree, as bits.
    fn moves(&self) -> u64;
    /// Those that are worth trying at the root. Where they score alike, the earlier is made.
    fn shortlist(&self) -> Vec<u8>;
    /// Makes a legal move.
    fn make(&mut self, action: u8);
    /// A quick and fair move, which uses none of the other seats' secrets.
    fn habit(&self, stream: &mut Stream) -> u8;
    /// The worth of the end that has been reached.
    fn rewards(&self) -> Rewards;
    /// No fewer than the number of ways in which play can go on from here.
    fn lines(&self) -> u32;
}

/// The numbers of the bits that are set, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(bit)
    })
}

struct Candidate {
    action: u8,
    tree: Tree,
    /// The sums of its gain over the first choice in each world, and of that gain's square.
    gain: f64,
    squares: f64,
}

impl Candidate {
    /// Whether it is ahead of the first choice by more than so many standard errors.
    fn leads_by(&self, errors: f64, worlds: u32) -> bool {
        let scatter = (self.squares - self.gain * self.gain / f64::from(worlds)).max(0.0);
        self.gain > errors * scatter.sqrt()
    }

    fn has_hope(&self, worlds: u32) -> bool {
        if self.squares == 0.0 { worlds < ALIKE } else { self.leads_by(-DESPAIR, worlds) }
    }
}

/// The best move for whoever is to move in the worlds that `imagine` draws.
pub fn best_move<W: World>(
    mut imagine: impl FnMut(&mut Stream) -> W,
    iterations: u32,
    stream: &mut Stream,
) -> Option<u8> {
    let first = imagine(stream);
    let seat = first.mover()?;
    let candidate = |action| Candidate { action, tree: Tree::new(), gain: 0.0, squares: 0.0 };
    let mut open: Vec<_> = first.shortlist().into_iter().map(candidate).collect();

    let lines = first.lines();
    let is_solvable = lines <= SOLVABLE_LINES;
    let effort = if is_solvable { iterations / (4 + lines / 16) } else { iterations };
    let (rounds, mut worlds) = (open.len().next_power_of_two().trailing_zeros(), 0);
    for round in 1..=rounds {
        for _ in 0..(effort / rounds / open.len() as u32).max(1) {
            if open.len() == 1 {
                break;
            }
            let (world, luck) = (imagine(stream), Key::new(stream.bits()).stream());
            let mut yardstick = None;
            for candidate in &mut open {
                let mut world = world;
                world.make(candidate.action);
                let rewards = if is_solvable {
                    solver::solve(&world)
                } else {
                    candidate.tree.explore(world, &mut luck.clone())
                };
                let gain = f64::from(rewards[seat] - *yardstick.get_or_insert(rewards[seat]));
                candidate.gain += gain;
                candidate.squares += gain * gain;
            }
            worlds += 1;
            if worlds % REVIEW == 0 {
                open.extract_if(1.., |rival| !rival.has_hope(worlds)).for_each(drop);
            }
        }
        // The first choice stays to the end. The sort is stable, so ties keep their order.
        open[1..].sort_by(|a, b| b.gain.total_cmp(&a.gain));
        open.truncate(if round == rounds { 2 } else { 1 + (open.len() - 1).div_ceil(2) });
    }
    let is_convincing = |rival: &&Candidate| rival.leads_by(CONVICTION, worlds);
    open.get(1).filter(is_convincing).or(open.first()).map(|candidate| candidate.action)
}
