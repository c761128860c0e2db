//! Numbered jobs on several threads, with their results handed back in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

/// The most threads that a study will use.
pub const MAX_THREADS: usize = 1_024;

/// How many threads this machine can keep busy.
pub fn every_core() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does jobs 0 to `count - 1`, and delivers their results up to the first that gives none.
///
/// Sums of floats depend on their order, so this is what makes the thread count change nothing.
pub fn in_order<T: Send>(
    threads: usize,
    count: u64,
    job: impl Fn(u64) -> Option<T> + Sync,
    mut deliver: impl FnMut(T),
) {
    let threads = threads.clamp(1, MAX_THREADS).min(count.try_into().unwrap_or(usize::MAX));
    // A browser's worker can start no thread.
    if cfg!(target_family = "wasm") {
        return (0..count).map_while(job).for_each(deliver);
    }
    let (next_job, job) = (&AtomicU64::new(0), &job);
    let (sender, results) = mpsc::sync_channel(threads);
    thread::scope(|scope| {
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next_job.fetch_add(1, Ordering::Relaxed));
                let mut done = numbers
                    .take_while(|&number| number < count)
                    .map_while(|number| Some((number, job(number)?)));
                // Sending fails only if the receiver has panicked, which the scope will pass on.
                done.try_for_each(|result| sender.send(result)).ok();
            });
        }
        let (mut early, mut awaited) = (BTreeMap::new(), 0);
        for (number, result) in results {
            early.insert(number, result);
            while let Some(result) = early.remove(&awaited) {
                deliver(result);
                awaited += 1;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_stop_at_the_first_gap() {
        for threads in [1, 2, 7] {
            let mut delivered = Vec::new();
            in_order(
                threads,
                500,
                |number| (number != 300).then_some(number),
                |number| delivered.push(number),
            );
            assert_eq!(delivered, (0..300).collect::<Vec<_>>());
        }
    }
}
