//! Ties a run's clock to the real one.

use ridotto_model::Time;
use std::time::Duration;
use web_time::Instant;

const FASTEST: f64 = 100_000.0;
/// Real seconds of lag that are made up. An engine that is further behind just runs flat out.
const MOST_LAG: f64 = 0.25;

pub(super) struct Pace {
    pub(super) is_playing: bool,
    /// Simulated seconds for each real one.
    speed: f64,
    /// A moment at which the two clocks were known to agree.
    anchor: Option<(Instant, Time)>,
}

impl Pace {
    pub(super) fn new() -> Self {
        Self { is_playing: false, speed: 1.0, anchor: None }
    }

    pub(super) fn play(&mut self) {
        self.is_playing = true;
    }

    pub(super) fn pause(&mut self) {
        (self.is_playing, self.anchor) = (false, None);
    }

    pub(super) fn set_speed(&mut self, speed: f64) {
        (self.speed, self.anchor) = (speed.clamp(1.0, FASTEST), None);
    }

    /// How long until a run that has reached `now` may take its next step.
    pub(super) fn wait(&mut self, now: Time) -> Duration {
        let (then, reached) = *self.anchor.get_or_insert_with(|| (Instant::now(), now));
        let lead = (now - reached).seconds() / self.speed - then.elapsed().as_secs_f64();
        if lead < -MOST_LAG {
            self.anchor = None;
        }
        Duration::from_secs_f64(lead.max(0.0))
    }
}
