//! Threads for whatever takes too long for those that carry the sockets.
//!
//! Each kind of work has its own queue, so a crowd of one kind delays no other, and bots yield the
//! processor to people.

use crate::error::{ApiError, Outcome};
use crate::locks::lock;
use ridotto_chance::Stream;
use ridotto_turns::{Bot, Input, Match, Seat};
use serde_json::Value;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};
use tokio::sync::oneshot;

/// The time that a thread takes to get once round its queue of searches, however long that is.
const ROUND: Duration = Duration::from_secs(1);
/// A search this short shows what a longer one would cost.
const TRIAL_ITERATIONS: u32 = 16;
/// What a plain `search` is taken to need.
const USUAL_ITERATIONS: u32 = 3_000;

/// Is told its fair share of time.
type Job = Box<dyn FnOnce(Duration) + Send>;

pub(crate) struct ThreadPools {
    /// Opening, loading and replaying shipped games.
    chores: ThreadPool,
    /// Their `random` and `greedy` bots.
    quick_bots: ThreadPool,
    searches: ThreadPool,
    /// The chores and quick bots of pasted rules.
    pasted: ThreadPool,
    pasted_searches: ThreadPool,
}

impl ThreadPools {
    pub(crate) fn start() -> io::Result<Self> {
        Ok(Self {
            chores: ThreadPool::start("chores", 0)?,
            quick_bots: ThreadPool::start("quick_bots", 5)?,
            searches: ThreadPool::start("searches", 10)?,
            pasted: ThreadPool::start("pasted", 5)?,
            pasted_searches: ThreadPool::start("pasted-searches", 10)?,
        })
    }

    pub(crate) fn for_chore(&self, is_pasted: bool) -> &ThreadPool {
        if is_pasted { &self.pasted } else { &self.chores }
    }

    pub(crate) fn for_bot(&self, is_pasted: bool, bot: Bot) -> &ThreadPool {
        match bot {
            Bot::Search(_) | Bot::Deaf(_) if is_pasted => &self.pasted_searches,
            Bot::Search(_) | Bot::Deaf(_) => &self.searches,
            Bot::Random | Bot::Greedy if is_pasted => &self.pasted,
            Bot::Random | Bot::Greedy => &self.quick_bots,
        }
    }

    pub(crate) fn waiting(&self) -> u32 {
        let pools =
            [&self.chores, &self.quick_bots, &self.searches, &self.pasted, &self.pasted_searches];
        pools.iter().map(|pool| pool.waiting.load(Ordering::Relaxed)).sum()
    }
}

/// Its queue holds at most one job for each match and each connection.
pub(crate) struct ThreadPool {
    jobs: mpsc::Sender<Job>,
    waiting: Arc<AtomicU32>,
}

impl ThreadPool {
    fn start(name: &str, niceness: i32) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (queue, waiting) = (Arc::new(Mutex::new(queue)), Arc::<AtomicU32>::default());
        let threads =
            thread::available_parallelism().map_or(1, |cores| cores.get() / 2).clamp(1, 8);
        for _ in 0..threads {
            let (queue, waiting) = (queue.clone(), waiting.clone());
            let next = move || lock(&queue).recv();
            thread::Builder::new().name(name.to_owned()).spawn(move || {
                be_nice(niceness);
                while let Ok(job) = next() {
                    let sharers = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(threads as u32);
                    // A job that panics fails alone.
                    catch_unwind(AssertUnwindSafe(|| job(ROUND / sharers))).ok();
                }
            })?;
        }
        Ok(Self { jobs, waiting })
    }

    /// Queues work at once. It is skipped if by its turn nobody waits for it.
    pub(crate) fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (reply, answer) = oneshot::channel();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let job = move |share| {
            if !reply.is_closed() {
                reply.send(work(share)).ok();
            }
        };
        self.jobs.send(Box::new(job)).ok();
        answer
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        self.queue(|_| work()).await.map_err(|_| ApiError::internal())?
    }
}

/// Only Linux gives each thread a priority of its own this way.
fn be_nice(_niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(_niceness).ok();
}

/// A bot's move. A search that would overrun its time gets fewer iterations.
pub(crate) fn think(
    table: &dyn Match,
    seat: Seat,
    bot: Bot,
    luck: &mut Stream,
    time: Duration,
) -> Option<Value> {
    let Bot::Search(wanted) = bot else { return table.choose(seat, bot, luck) };
    let (wanted, end) = (wanted.unwrap_or(USUAL_ITERATIONS), Instant::now() + time);
    let mut iterations = TRIAL_ITERATIONS;
    while iterations < wanted {
        let began = Instant::now();
        let action = table.choose(seat, Bot::Search(Some(iterations)), luck);
        let left = end.saturating_duration_since(Instant::now());
        let affordable = (f64::from(iterations) * left.div_duration_f64(began.elapsed())) as u32;
        if affordable < 2 * iterations {
            return action;
        }
        // A short trial overrates the cost, so it is tried again at more length before settling.
        iterations = if affordable >= wanted { wanted } else { affordable.min(16 * iterations) };
    }
    table.choose(seat, bot, luck)
}

/// A bot's moves for the rest of a seat's turn, such as three cards to pass.
pub(crate) fn think_through_turn(
    table: &dyn Match,
    seat: Seat,
    bot: Bot,
    luck: &mut Stream,
    time: Duration,
) -> Vec<Value> {
    let (mut trial, mut moves, began) = (table.fork(), Vec::new(), Instant::now());
    while trial.turn(seat) == table.turn(seat)
        && let Some(action) = think(&*trial, seat, bot, luck, time.saturating_sub(began.elapsed()))
        && trial.apply(&Input::Move { seat, action: action.clone() }, 0).is_ok()
    {
        moves.push(action);
    }
    moves
}
