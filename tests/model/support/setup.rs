//! Small scenarios that owe nothing to the tuning of the built-in profiles.

use super::{Logs, Record};
use ridotto::{Scenario, ScenarioBuilder, Summary};
use std::fmt::Display;

/// It opens empty, on a Friday.
const ROOM: &str = r#"
format = 1
time = { start = "2027-01-08 18:00", duration = "1h", warm_up = "0s" }
floor = { size = [24, 12] }
doors = [{ id = "main", at = [0, 6], width = 3, arrivals = 60 }]
"#;

/// Rich, tireless, and content with any seat.
const GUEST: &str = r#"
[profiles.guest]
share = 1
bankroll = 1000000
stay = "100d"
take_profit = 1000000
stop_loss = 0
boredom = 0
frustration = 0
likes = { slot = 1 }
loyalty = 1
search_radius = 1000
walk_tolerance = 10
patience = "2m"
stretch = 1000
limits_taste = 0
odds_taste = 0
prize_taste = 0
strategy = "flat"
stake = 1
buy_in = 10
skill = "basic"
roulette_bets = { red = 1 }
baccarat_bets = { banker = 1 }
comps = 0
rules = []
"#;

/// A scenario's text and overrides, which the library and the command can both run.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    text: String,
    overrides: Vec<(String, String)>,
}

impl Setup {
    pub(crate) fn text(text: &str) -> Self {
        Self { text: text.to_owned(), overrides: Vec::new() }
    }

    /// An empty room, 24 m by 12, with the door `main` in its west side and the built-in profiles.
    pub(crate) fn public_room() -> Self {
        Self::text(ROOM)
    }

    /// The same with the one profile `guest`.
    pub(crate) fn room() -> Self {
        Self::public_room().with(GUEST)
    }

    /// A room with one unit of a game that the guests like. Both are named for the kind.
    pub(crate) fn playing(kind: &str) -> Self {
        Self::room()
            .game(kind, kind)
            .unit(kind, kind, [3.0, 2.0])
            .guest("likes", format!("{{ {kind} = 1 }}"))
    }

    /// The same with a row of such units, each with one seat.
    pub(crate) fn playing_alone(kind: &str, count: usize) -> Self {
        Self::playing(kind)
            .set(&format!("games.{kind}.seats"), 1)
            .set(&format!("units.{kind}.size"), "[0.8, 0.8]")
            .row(kind, count, 1.0)
    }

    /// Adds TOML tables.
    pub(crate) fn with(mut self, tables: &str) -> Self {
        self.text += &format!("\n{tables}\n");
        self
    }

    /// Adds a game with limits of 1 and 1,000. A slot returns 90%, and so does the custom `double`.
    pub(crate) fn game(self, name: &str, kind: &str) -> Self {
        let own_keys = match kind {
            "slot" => "rtp = 0.9\nsd = 3\nhit_rate = 0.3",
            "custom" => {
                "outcomes = { high = 9, low = 10, star = 1 }\n\
                 bets = { double = { high = 2 }, star = { star = 15 } }"
            }
            "card-room" => "rules = 'whist'\nrake = 0.07",
            _ => "",
        };
        self.game_with(name, kind, own_keys)
    }

    pub(crate) fn game_with(self, name: &str, kind: &str, own_keys: &str) -> Self {
        self.with(&format!(
            "[games.{name}]\nkind = '{kind}'\nmin_bet = 1\nmax_bet = 1000\n{own_keys}"
        ))
    }

    pub(crate) fn unit(self, id: &str, game: &str, at: [f64; 2]) -> Self {
        self.with(&format!("[[units]]\nid = '{id}'\ngame = '{game}'\nat = {at:?}"))
    }

    pub(crate) fn wall(self, at: [f64; 2], size: [f64; 2]) -> Self {
        self.with(&format!("[[walls]]\nat = {at:?}\nsize = {size:?}"))
    }

    /// Repeats a unit eastwards.
    pub(crate) fn row(self, id: &str, count: usize, step: f64) -> Self {
        self.set(
            &format!("units.{id}.repeat"),
            format!("{{ count = {count}, step = [{step}, 0] }}"),
        )
    }

    pub(crate) fn set(mut self, key: &str, value: impl Display) -> Self {
        self.overrides.push((key.to_owned(), value.to_string()));
        self
    }

    pub(crate) fn guest(self, key: &str, value: impl Display) -> Self {
        self.set(&format!("profiles.guest.{key}"), value)
    }

    pub(crate) fn lasting(self, duration: &str) -> Self {
        self.set("time.duration", duration)
    }

    pub(crate) fn arrivals(self, curve: impl Display) -> Self {
        self.set("doors.main.arrivals", curve)
    }

    /// Exactly so many people come, all in the first five minutes.
    pub(crate) fn admit(self, people: usize) -> Self {
        self.arrivals(format!("step(low = 0, high = {}, from = 18:00, to = 18:05)", people * 12))
            .set("doors.main.spacing", "even")
    }

    /// Ten rounds a second.
    pub(crate) fn hurry(self, game: &str) -> Self {
        self.set(&format!("games.{game}.pace"), "{ base = 0.1, per_player = 0 }")
    }

    pub(crate) fn builder(&self) -> ScenarioBuilder {
        let builder = ScenarioBuilder::parse(&self.text).unwrap();
        self.overrides.iter().fold(builder, |builder, (key, value)| builder.set(key, value))
    }

    pub(crate) fn build(&self) -> Scenario {
        self.builder().build().unwrap()
    }

    /// The figures of each of so many runs.
    pub(crate) fn summaries(&self, runs: u64) -> Vec<Summary> {
        let scenario = self.build();
        (0..runs).map(|run| scenario.run(1, run).finish()).collect()
    }

    pub(crate) fn summary(&self) -> Summary {
        self.build().run(1, 0).finish()
    }

    pub(crate) fn record(&self) -> Record {
        Record::of(&self.build(), 0)
    }

    /// Makes the same run with the command, adding `flags`.
    pub(crate) fn logs(&self, flags: &[&str]) -> Logs {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("scenario.toml");
        std::fs::write(&file, &self.text).unwrap();
        let overrides: Vec<_> =
            self.overrides.iter().map(|(key, value)| format!("--set={key}={value}")).collect();
        let mut arguments = vec![file.to_str().unwrap()];
        arguments.extend(overrides.iter().map(String::as_str).chain(flags.iter().copied()));
        Logs::of(&arguments)
    }
}
