//! One run, a step at a time.

use crate::{Event, Summary};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Ledger, Observer, RunSeed, Simulation};
use std::fmt;
use std::sync::Arc;

/// One run of a scenario. Observing it changes nothing in it.
///
/// ```
/// use ridotto::{Event, Scenario};
///
/// let mut run = Scenario::example("textbook")?.run(1, 0);
/// let mut bets = 0.0;
/// while run.step(|_, event| bets += f64::from(matches!(event, Event::Bet { .. }))) {}
/// assert_eq!(run.finish().totals.bets, bets);
/// # Ok::<(), ridotto::Error>(())
/// ```
pub struct Run {
    scenario: Arc<CheckedScenario>,
    simulation: Simulation,
    ledger: Ledger,
}

impl Run {
    pub(crate) fn new(scenario: Arc<CheckedScenario>, seed: RunSeed) -> Self {
        let simulation = Simulation::new(Arc::clone(&scenario), seed);
        Self { simulation, ledger: Ledger::new(Arc::clone(&scenario)), scenario }
    }

    /// Advances by one walking step, and returns whether there are more.
    ///
    /// `observe` gets each event in order, with its time. Those of the warm-up have negative times.
    pub fn step(&mut self, mut observe: impl FnMut(f64, Event<'_>)) -> bool {
        let mut listener = Listener { scenario: &self.scenario, observe: &mut observe };
        self.simulation.step(&mut (&mut self.ledger, &mut listener));
        !self.simulation.is_over()
    }

    /// The time of the last step.
    pub fn seconds(&self) -> f64 {
        self.simulation.now().seconds()
    }

    /// How many customers are inside.
    pub fn present(&self) -> usize {
        self.simulation.present()
    }

    /// Takes whatever steps are left, and gives the run's figures.
    pub fn finish(mut self) -> Summary {
        self.simulation.finish(&mut self.ledger, |_| true);
        self.ledger.summary()
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Run").field("seconds", &self.seconds()).finish_non_exhaustive()
    }
}

struct Listener<'a> {
    scenario: &'a CheckedScenario,
    observe: &'a mut dyn FnMut(f64, Event<'_>),
}

impl Observer for Listener<'_> {
    fn observe(&mut self, time: Time, event: &ridotto_sim::Event) {
        if let Some(event) = Event::named(event, self.scenario) {
            (self.observe)(time.seconds(), event);
        }
    }

    fn follows_bets(&self) -> bool {
        true
    }

    fn follows_walkers(&self) -> bool {
        true
    }
}
