//! One tree of moves for all worlds (Cowling, Powley and Whitehouse, 2012).

use super::{Rewards, World, bits};
use ridotto_chance::Stream;

/// Visits before a position gets branches. With few, the tree's guesses play worse than habit.
const RIPE: u32 = 300;
/// How strongly moves that have seldom been tried are favoured.
const CURIOSITY: f32 = 0.25;
/// The head start, in reward, of the move that habit would make with the cards in hand.
const TRUST: f32 = 0.15;
/// The root is nobody's child or sibling, so its index can mean "none".
const NONE: usize = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    action: u8,
    mover: u8,
    visits: u32,
    /// How often its move was legal when its parent was visited.
    chances: u32,
    /// The mover's rewards, summed.
    total: f32,
    first_child: usize,
    next_sibling: usize,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    path: Vec<usize>,
}

impl Tree {
    pub(super) fn new() -> Self {
        Self { nodes: vec![Node::default()], path: Vec::new() }
    }

    /// Plays a world to its end, by the tree and then by habit, and learns from the result.
    pub(super) fn explore<W: World>(&mut self, mut world: W, stream: &mut Stream) -> Rewards {
        let mut at = 0;
        self.path.clear();
        self.path.push(at);
        while let Some(mover) = world.mover() {
            let mut action = world.habit(stream);
            if self.nodes[at].visits >= RIPE {
                at = self.descend(at, mover as u8, world.moves(), action);
                self.path.push(at);
                action = self.nodes[at].action;
            }
            world.make(action);
        }
        let rewards = world.rewards();
        for &index in &self.path {
            let node = &mut self.nodes[index];
            node.visits += 1;
            node.total += rewards[usize::from(node.mover)];
        }
        rewards
    }

    /// The most promising child among the legal moves, which are given nodes if they have none.
    fn descend(&mut self, parent: usize, mover: u8, legal: u64, habit: u8) -> usize {
        let mut untried = legal;
        let (mut best, mut best_promise) = (NONE, f32::MIN);
        let mut child = self.nodes[parent].first_child;
        while child != NONE {
            let node = &mut self.nodes[child];
            if node.mover == mover && legal >> node.action & 1 == 1 {
                untried &= !(1 << node.action);
                node.chances += 1;
                let visits = node.visits as f32;
                let doubt = ((node.chances as f32).sqrt() / visits).sqrt();
                let trust = if node.action == habit { TRUST } else { 0.0 };
                let promise = node.total / visits + CURIOSITY * doubt + trust;
                if promise > best_promise {
                    (best, best_promise) = (child, promise);
                }
            }
            child = node.next_sibling;
        }
        let fresh = if untried >> habit & 1 == 1 { Some(habit) } else { bits(untried).next() };
        let Some(action) = fresh else { return best };
        let (index, next_sibling) = (self.nodes.len(), self.nodes[parent].first_child);
        self.nodes.push(Node { action, mover, chances: 1, next_sibling, ..Node::default() });
        self.nodes[parent].first_child = index;
        index
    }
}
