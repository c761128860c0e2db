//! The executor that orders runs from the workers, and waits for them.

use crate::job::{recipe, revision};
use crate::link::Link;
use crate::{Error, Notice};
use ridotto_compile::CheckedScenario;
use ridotto_model::Scenario;
use ridotto_sim::Ledger;
use ridotto_store::Address;
use ridotto_store::queue::{JobId, Order, Queue, Standing};
use ridotto_study::{Executor, RunPlan};
use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How often it asks what is keeping a run.
const INQUIRY_INTERVAL: Duration = Duration::from_secs(1);

/// One study's use of the queue.
pub struct Submitter<'a> {
    queue: Queue,
    link: Link<'a>,
    /// Each with how many runs are ordered, by the hash of its recipe, which is too large to keep.
    jobs: HashMap<u64, (JobId, u32)>,
    hasher: RandomState,
    /// How many runs come before its next order.
    place: u64,
    /// Runs that were found made, and have not been told of.
    found_made: u64,
    inquire_at: Instant,
    lack_of_workers: Option<Notice>,
    failure: Option<Error>,
}

/// One scenario's runs on their way in.
struct Delivery {
    order: Order,
    job: JobId,
    results: VecDeque<Vec<u8>>,
}

impl<'a> Submitter<'a> {
    /// Connects. From here on it waits out any outage, until `stop` is raised.
    pub fn connect(
        address: &Address,
        stop: &'a AtomicBool,
        tell: &'a (dyn Fn(Notice) + Sync),
    ) -> Result<Self, Error> {
        let link = Link::new(stop, tell)?;
        Ok(Self {
            queue: link.once(Queue::open(address, revision()))?,
            link,
            jobs: HashMap::new(),
            hasher: RandomState::new(),
            place: 0,
            found_made: 0,
            inquire_at: Instant::now(),
            lack_of_workers: None,
            failure: None,
        })
    }

    /// Ends the study, and says if it failed. What was made of an unfinished one is kept for resuming.
    pub fn finish(self) -> Result<(), Error> {
        let jobs: Vec<_> = self.jobs.values().map(|&(job, _)| job).collect();
        let tidy = async {
            if !self.is_stopped() {
                return self.queue.release(&jobs).await;
            }
            for &job in &jobs {
                self.queue.withdraw(job).await?;
            }
            Ok(())
        };
        // Whatever is left behind expires by itself.
        self.link.once(tidy).ok();
        self.failure.map_or(Ok(()), Err)
    }

    fn job_for(&mut self, order: &Order) -> Option<JobId> {
        let key = self.hasher.hash_one(&order.recipe);
        let ordered = self.jobs.get(&key).map_or(0, |&(_, runs)| runs);
        if ordered < order.runs {
            let (job, made) = self.link.insist(|| self.queue.order(order))?;
            self.jobs.insert(key, (job, order.runs));
            // Runs that this study ordered itself are no news.
            self.found_made += made.saturating_sub(ordered.into());
        }
        self.jobs.get(&key).map(|&(job, _)| job)
    }

    fn gather(
        &mut self,
        scenarios: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        deliver: &mut dyn FnMut(Ledger),
    ) -> Option<()> {
        let mut deliveries = Vec::new();
        for scenario in scenarios {
            let order = Order {
                recipe: recipe(&scenario.model, plan.seed),
                runs: plan.runs,
                place: self.place,
            };
            deliveries.push(Delivery {
                job: self.job_for(&order)?,
                order,
                results: VecDeque::new(),
            });
        }
        if self.found_made > 0 {
            (self.link.tell)(Notice::Resuming(std::mem::take(&mut self.found_made)));
        }
        for run in plan.made..plan.runs {
            for (scenario, delivery) in scenarios.iter().zip(&mut deliveries) {
                let Some(ledger) = Ledger::from_bytes(scenario, &self.wait_for(delivery, run)?)
                else {
                    self.failure = Some(Error::Misfit);
                    return None;
                };
                deliver(ledger);
            }
        }
        Some(())
    }

    fn wait_for(&mut self, delivery: &mut Delivery, run: u32) -> Option<Vec<u8>> {
        while delivery.results.is_empty() && !self.is_stopped() {
            let made =
                self.link.insist(|| self.queue.results(delivery.job, run, delivery.order.runs))?;
            delivery.results.extend(made);
            if delivery.results.is_empty() {
                self.inquire(delivery, run)?;
                std::thread::sleep(POLL_INTERVAL);
            }
        }
        delivery.results.pop_front()
    }

    /// Now and then, finds out whether a run will ever come.
    fn inquire(&mut self, delivery: &mut Delivery, run: u32) -> Option<()> {
        if Instant::now() < self.inquire_at {
            return Some(());
        }
        let Standing { failure, is_queued, workers, other_workers } =
            self.link.insist(|| self.queue.standing(delivery.job, run))?;
        self.inquire_at = Instant::now() + INQUIRY_INTERVAL;
        if let Some(failure) = failure {
            self.failure = Some(Error::GivenUp(failure));
            return None;
        }
        // Somebody else who wanted the same runs may have withdrawn them.
        if !is_queued {
            (delivery.job, _) = self.link.insist(|| self.queue.order(&delivery.order))?;
        }
        let lack = (workers == 0).then_some(Notice::NoWorker { of_other_revisions: other_workers });
        if lack != self.lack_of_workers {
            (self.link.tell)(lack.clone().unwrap_or(Notice::Workers(workers)));
            self.lack_of_workers = lack;
        }
        Some(())
    }
}

impl Executor for Submitter<'_> {
    fn execute(
        &mut self,
        scenarios: &[&Arc<CheckedScenario>],
        plan: RunPlan,
        deliver: &mut dyn FnMut(Ledger),
    ) {
        if !self.is_stopped() {
            self.gather(scenarios, plan, deliver);
        }
    }

    fn expect(&mut self, scenario: &Scenario, plan: RunPlan) {
        self.job_for(&Order {
            recipe: recipe(scenario, plan.seed),
            runs: plan.runs,
            place: self.place,
        });
        self.place += u64::from(plan.runs);
    }

    fn is_stopped(&self) -> bool {
        self.link.is_stopped() || self.failure.is_some()
    }
}
