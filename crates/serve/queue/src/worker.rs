//! Leases runs from the queue, makes them, and hands them in.

use crate::job::{Job, revision};
use crate::link::Link;
use crate::{Error, Notice};
use ridotto_store::Address;
use ridotto_store::queue::{self, JobId, LEASE, Lease, Queue};
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The work in one lease: enough to hide the cost of asking, and little to lose.
const WORK_IN_A_LEASE: Duration = Duration::from_secs(2);
const MOST_RUNS_IN_A_LEASE: u32 = 200;
/// A job is given up once a run has failed, or its worker has vanished, this often.
const MOST_ATTEMPTS: u32 = 5;
const SUSPECT_AFTER: u32 = 2;
/// Jobs that are kept ready to run.
const JOBS_KEPT: usize = 8;
const POLL_INTERVAL: Duration = Duration::from_millis(100);
const PRUNE_INTERVAL: Duration = Duration::from_secs(60);

/// A process that makes runs for whoever orders them.
pub struct Worker<'a> {
    place: queue::Worker,
    link: Link<'a>,
    threads: usize,
    /// Held by the one idle thread that asks for work.
    asking: Mutex<()>,
    leases: Mutex<Vec<Lease>>,
    /// Newest first.
    jobs: Mutex<VecDeque<Arc<Known>>>,
}

/// A job that this worker has met.
struct Known {
    id: JobId,
    job: OnceLock<Result<Job, String>>,
    runs_in_a_lease: AtomicU32,
}

/// No panic can leave what these locks guard half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Worker<'a> {
    /// Connects and joins the workers. From here on it waits out any outage.
    pub fn enlist(
        address: &Address,
        threads: usize,
        stop: &'a AtomicBool,
        tell: &'a (dyn Fn(Notice) + Sync),
    ) -> Result<Self, Error> {
        let link = Link::new(stop, tell)?;
        let place = link
            .once(async { Queue::open(address, revision()).await?.enlist(threads as u32).await })?;
        let (asking, leases, jobs) = Default::default();
        Ok(Self { place, link, threads, asking, leases, jobs })
    }

    /// Works until `stop` is raised, and then hands back what it has not finished.
    pub fn work(self) {
        thread::scope(|scope| {
            for _ in 0..self.threads {
                scope.spawn(|| self.keep_working());
            }
            scope.spawn(|| self.keep_pruning());
            self.keep_checking_in();
        });
        self.link.attempt(self.place.retire()).ok();
    }

    /// False if it was stopped meanwhile.
    fn rest(&self, time: Duration) -> bool {
        let end = Instant::now() + time;
        while !self.link.is_stopped() && Instant::now() < end {
            thread::sleep(POLL_INTERVAL);
        }
        !self.link.is_stopped()
    }

    fn keep_checking_in(&self) {
        let mut has_told = false;
        while self.rest(LEASE / 4) {
            let leases = lock(&self.leases).clone();
            let has_foreign_jobs = self.link.insist(|| self.place.check_in(&leases)) == Some(true);
            if has_foreign_jobs && !has_told {
                (self.link.tell)(Notice::ForeignJobs);
            }
            has_told = has_foreign_jobs;
        }
    }

    fn keep_pruning(&self) {
        while self.rest(PRUNE_INTERVAL) {
            while self.link.attempt(self.place.prune()) == Ok(true) && self.rest(POLL_INTERVAL) {}
        }
    }

    fn keep_working(&self) {
        loop {
            let asking = lock(&self.asking);
            let Some(lease) = self.next_lease() else { return };
            lock(&self.leases).push(lease.clone());
            // A run that kills its worker takes others with it. Made alone, each shows if it is the one.
            let is_suspect = lease.failed_attempts >= SUSPECT_AFTER && lease.last_failure.is_none();
            let asking = is_suspect.then_some(asking);
            while asking.is_some() && lock(&self.leases).len() > 1 && self.rest(POLL_INTERVAL) {}
            self.fulfil(&lease);
            lock(&self.leases).retain(|held| *held != lease);
        }
    }

    fn next_lease(&self) -> Option<Lease> {
        while !self.link.is_stopped() {
            let sizes: Vec<_> = lock(&self.jobs)
                .iter()
                .map(|it| (it.id, it.runs_in_a_lease.load(Relaxed)))
                .collect();
            if let Some(lease) = self.link.insist(|| self.place.lease(&sizes))? {
                return Some(lease);
            }
            self.rest(POLL_INTERVAL);
        }
        None
    }

    fn fulfil(&self, lease: &Lease) {
        if lease.failed_attempts >= MOST_ATTEMPTS {
            let cause = lease
                .last_failure
                .as_deref()
                .unwrap_or("its worker vanished, perhaps for want of memory");
            let failure = format!(
                "run {} failed {} times; the last time, {cause}",
                lease.runs[0], lease.failed_attempts
            );
            self.link.insist(|| self.place.give_up(lease.job, &failure));
            return (self.link.tell)(Notice::Failed(failure));
        }
        let mut results = Vec::new();
        let made = catch_unwind(AssertUnwindSafe(|| self.make(lease, &mut results)));
        let failure = made
            .unwrap_or_else(|_| Err("Ridotto itself failed; see the worker's output".into()))
            .err();
        if failure.is_some() {
            lock(&self.jobs).retain(|known| known.id != lease.job);
        }
        // Results that the database refuses are a failure too, or they would be offered for ever.
        self.link.insist(|| async {
            let Err(refusal) = self.place.settle(lease, &results, failure.as_deref()).await else {
                return Ok(());
            };
            let failure = format!("its result could not be stored: {refusal}");
            self.place.settle(lease, &[], Some(&failure)).await
        });
    }

    /// Makes a lease's runs in order, for as long as it is not stopped.
    fn make(&self, lease: &Lease, results: &mut Vec<Vec<u8>>) -> Result<(), String> {
        let known = self.known(lease.job);
        let job = match known.job.get_or_init(|| self.fetch(lease.job)) {
            Ok(job) => job,
            Err(_) if self.link.is_stopped() => return Ok(()),
            Err(cause) => return Err(cause.clone()),
        };
        let began = Instant::now();
        for &run in &lease.runs {
            let Some(result) = job.run(run, self.link.stop) else { return Ok(()) };
            results.push(result);
        }
        let affordable = WORK_IN_A_LEASE.div_duration_f64(began.elapsed()) * results.len() as f64;
        known.runs_in_a_lease.store((affordable as u32).clamp(1, MOST_RUNS_IN_A_LEASE), Relaxed);
        Ok(())
    }

    fn known(&self, id: JobId) -> Arc<Known> {
        let mut jobs = lock(&self.jobs);
        let kept = jobs.iter().position(|it| it.id == id).and_then(|place| jobs.remove(place));
        let known = kept.unwrap_or_else(|| {
            Arc::new(Known { id, job: OnceLock::new(), runs_in_a_lease: 1.into() })
        });
        jobs.push_front(known.clone());
        jobs.truncate(JOBS_KEPT);
        known
    }

    fn fetch(&self, id: JobId) -> Result<Job, String> {
        let recipe = self.link.insist(|| self.place.recipe(id)).flatten();
        let job = Job::read(&recipe.ok_or("the job has expired")?)?;
        (self.link.tell)(Notice::Working(job.scenario.model.name.clone()));
        Ok(job)
    }
}
