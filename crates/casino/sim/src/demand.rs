//! Who comes, and when. It depends on the seed, the run and each door's id, and on nothing inside.

use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, Door, ProfileId};
use ridotto_model::{Spacing, Time};

/// One door's arrivals.
///
/// Where more come than usual, further layers of them are laid over the first. Each layer is thinned,
/// so whoever comes at one level of `market.visits` also comes at any higher one.
pub(crate) struct Arrivals(Vec<(Layer, Option<Time>)>);

/// Arrivals at a door's own rate.
struct Layer {
    key: Key,
    gaps: Stream,
    count: u64,
    /// The time of the last arrival drawn, in minutes from the start.
    drawn_to: f64,
}

/// A door, in a run that has these factors on each day, as the calendar draws them.
pub(crate) type Setting<'a> = (&'a CheckedScenario, &'a Door, &'a [f64]);

impl Arrivals {
    pub(crate) fn new(setting @ (scenario, door, _): Setting, run: Key) -> Self {
        let most = scenario.model.market.visits.values().fold(1.0, |most, it| it.0.max(most));
        let layer = |number: u64| {
            let key = run.name("door").name(&door.id);
            let key = if number == 0 { key } else { key.name("layer").number(number) };
            let (gaps, drawn_to) = (key.name("gaps").stream(), scenario.period.first().minutes());
            let mut layer = Layer { key, gaps, count: 0, drawn_to };
            let first = layer.draw_next(setting);
            (layer, first)
        };
        Self((0..most.ceil() as u64).map(layer).collect())
    }

    pub(crate) fn next_due(&self) -> Option<Time> {
        self.0.iter().filter_map(|(_, due)| *due).min()
    }

    /// Gives the profile of the one who is due and the key that decides all else about them, unless they stay away.
    pub(crate) fn take(&mut self, setting @ (scenario, ..): Setting) -> Option<(ProfileId, Key)> {
        let now = self.next_due()?;
        let number = self.0.iter().position(|(_, due)| *due == Some(now))?;
        let (layer, due) = &mut self.0[number];
        layer.count += 1;
        let key = layer.key.name("customer").number(layer.count);
        *due = layer.draw_next(setting);
        let profile = draw_profile(scenario, key, now);
        let factor = scenario.model.market.visits_of(&scenario.profiles[profile].name);
        (number as f64 + key.name("comes").stream().uniform() < factor).then_some((profile, key))
    }
}

fn draw_profile(scenario: &CheckedScenario, customer: Key, time: Time) -> ProfileId {
    let (period, events) = (&scenario.period, &scenario.model.demand.events);
    let mix = scenario.calendar.day(period.day_at(time)).mix.map(|event| &events[event].profiles);
    let shares = scenario.profiles.iter().map(|it| it.share_at(period.in_week(time), mix));
    customer.name("profile").stream().pick(shares).unwrap_or(0).into()
}

impl Layer {
    /// The next arrival comes when the curve has brought so many more people's worth.
    fn draw_next(&mut self, (scenario, door, factors): Setting) -> Option<Time> {
        let CheckedScenario { period, calendar, .. } = scenario;
        let mut to_come = match door.spacing {
            Spacing::Random => self.gaps.exponential(),
            // Half a gap at first makes the count the nearest whole number to the curve's area.
            Spacing::Even if self.count == 0 => 0.5,
            Spacing::Even => 1.0,
        };
        let start_minute = period.in_week(Time::ZERO).minute();
        while self.drawn_to < period.duration.minutes() {
            let minute = self.drawn_to.floor();
            let factor = factors[calendar.place(period.day_at(Time::MINUTE.times(minute as i64)))];
            let per_minute = factor * door.rate(start_minute + minute as i64) / 60.0;
            let in_this_minute = per_minute * (minute + 1.0 - self.drawn_to);
            if to_come < in_this_minute {
                self.drawn_to += to_come / per_minute;
                return Some(Time::from_seconds(self.drawn_to * 60.0));
            }
            to_come -= in_this_minute;
            self.drawn_to = minute + 1.0;
        }
        None
    }
}
