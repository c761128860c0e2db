//! Sets the records beside a fresh simulation of the fitted scenario.

use super::aims::Aims;
use super::calibrate::Group;
use super::machines::Machines;
use super::tables::Tables;
use super::trend::Trend;
use crate::Check;
use crate::evidence::Evidence;
use crate::meter::{Presence, Sample};
use crate::weekly::usual_week;
use ridotto_compile::{CheckedScenario, UnitId};
use ridotto_games::Kind;
use ridotto_import::Figure::{SlotHandle, SlotWin, TableDrop, TableWin, Win};
use ridotto_import::calendar::Weekly;
use ridotto_syntax::wording::quoted;

const ROOM: &str = "the number of units, their opening hours and their limits";

pub(super) struct Checker<'a> {
    pub(super) scenario: &'a CheckedScenario,
    pub(super) evidence: &'a Evidence,
    pub(super) trend: Option<&'a Trend<'a>>,
    pub(super) sample: &'a Sample,
}

/// `tolerance` is widened by what the simulation's own luck could do over so many sittings.
fn check(
    measure: String,
    [recorded, simulated]: [f64; 2],
    (tolerance, sittings): (f64, f64),
    remedy: &'static str,
) -> Check {
    let tolerance = tolerance + (3.0 / sittings.sqrt()).min(tolerance);
    Check {
        measure,
        recorded,
        simulated: if simulated.is_finite() { simulated } else { 0.0 },
        tolerance,
        remedy,
    }
}

impl Checker<'_> {
    /// What the checks are against.
    pub(super) fn basis(&self) -> String {
        let Some(trend) = self.trend else { return "the records".to_owned() };
        let [from, to] = trend.dates.map(|date| date.strftime("%-d %b %Y"));
        match self.evidence.has_report {
            true => format!(
                "the level of the year to {to}, with the mix and hold that the outlook gives for the next month"
            ),
            false => format!("the records from {from} to {to}"),
        }
    }

    pub(super) fn all(&self, groups: &[Group], machines: &Machines, tables: &Tables) -> Vec<Check> {
        let mut checks = Vec::new();
        for (Group { aims, .. }, presence) in groups.iter().zip(&self.sample.watched) {
            if aims.kind == Kind::Slot {
                checks.extend(self.of_slots(aims, machines, presence));
            }
            let play = self.sample.play_at(&aims.units);
            let stake = aims.stake.map(|stake| [stake, aims.stake_in(&play)]);
            let remedy = if stake.is_some_and(|[recorded, simulated]| simulated > recorded) {
                "`min_bet`"
            } else {
                "`max_bet`"
            };
            let measure = format!("mean stake at {}", aims.kind.name());
            checks.extend(stake.map(|stakes| check(measure, stakes, (0.1, play.sittings), remedy)));
        }
        let units: Vec<_> = groups
            .iter()
            .filter(|it| it.aims.kind != Kind::Slot)
            .flat_map(|it| it.aims.units.clone())
            .collect();
        if !units.is_empty() {
            checks.extend(self.of_tables(&units, tables));
        }
        checks
    }

    fn of_slots(&self, aims: &Aims, machines: &Machines, presence: &Presence) -> Vec<Check> {
        let Some(trend) = self.trend.filter(|_| aims.volume.is_some()) else { return Vec::new() };
        let (play, days) = (self.sample.play_at(&aims.units), self.sample.days);
        let figure = |figure| {
            if self.evidence.has_report { trend.level(figure) } else { trend.recorded(figure) }
        };
        let floor =
            machines.holds.as_ref().map(|holds| holds.floor).filter(|floor| floor.variance < 1.0);
        let luck = floor.map_or(0.0, |floor| 2.0 * floor.variance.sqrt() / floor.value.abs());
        let (handle, win) = (figure(SlotHandle), figure(SlotWin).or_else(|| figure(Win)));
        let shape = aims.week.map(|week| {
            let simulated = usual_week(&presence.hourly(|run| &run.handle));
            let measure = "correlation of coin-in by the hour of the week".to_owned();
            Check {
                tolerance: 0.1,
                ..check(
                    measure,
                    [1.0, correlation(&week, &simulated)],
                    (0.0, 1.0),
                    "the opening hours, and any door counts",
                )
            }
        });
        let checks = [
            handle.map(|handle| {
                check(
                    "coin-in a day".into(),
                    [handle, play.handle / days],
                    (0.03, play.sittings),
                    ROOM,
                )
            }),
            win.map(|win| {
                check(
                    "slot win a day".into(),
                    [win, play.theo / days],
                    (luck.max(0.05), play.sittings),
                    "`rtp`, and the coin-in",
                )
            }),
            shape.filter(|shape| shape.simulated != 0.0),
        ];
        checks.into_iter().flatten().collect()
    }

    fn of_tables(&self, units: &[UnitId], tables: &Tables) -> Vec<Check> {
        let (scenario, sample, mut checks) = (self.scenario, self.sample, Vec::new());
        let (ratings, play) = (tables.at(&|_| true), sample.play_at(units));
        for (id, game) in scenario.games.iter_enumerated() {
            let own: Vec<_> =
                units.iter().copied().filter(|&unit| scenario.units[unit].game == id).collect();
            let hours = tables.at(&|unit| own.contains(&unit)).sum(|it| Some(it.minutes? / 60.0));
            let (play, measure) =
                (sample.play_at(&own), format!("hours played a day at {}", quoted(&game.name)));
            let hours = hours
                .zip(tables.days)
                .map(|(hours, days)| [hours / days, play.hours / sample.days]);
            checks.extend(hours.map(|hours| check(measure, hours, (0.1, play.sittings), ROOM)));
        }
        let reported = |figure| self.trend.filter(|_| self.evidence.has_report)?.level(figure);
        let rated = |sum: Option<f64>| Some(sum? / tables.days?);
        let drop = rated(ratings.sum(|it| it.buy_in))
            .or_else(|| reported(TableDrop))
            .filter(|&drop| drop > 0.0);
        let remedy = "the limits, and the profiles' `bankroll`";
        checks.extend(drop.map(|drop| {
            check(
                "table drop a day".into(),
                [drop, play.drop / sample.days],
                (0.15, play.sittings),
                remedy,
            )
        }));
        let luck =
            ratings.win().map_or(0.0, |win| 2.0 * win.variance.sqrt() / win.value.abs().max(1.0));
        let win = rated(ratings.win().map(|win| win.value)).or_else(|| reported(TableWin));
        let remedy = "the games' rules and limits";
        checks.extend(win.map(|win| {
            check(
                "table win a day".into(),
                [win, play.theo / sample.days],
                (luck.max(0.2), play.sittings),
                remedy,
            )
        }));
        checks
    }
}

/// Over the hours that both have. It is not a number if the first has no shape to speak of.
fn correlation(first: &Weekly<Option<f64>>, second: &Weekly<Option<f64>>) -> f64 {
    let pairs: Vec<_> =
        first.iter().zip(second).filter_map(|(a, b)| Some([(*a)?, (*b)?])).collect();
    let means =
        [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>() / pairs.len() as f64);
    let product = |a: usize, b: usize| {
        pairs.iter().map(|pair| (pair[a] - means[a]) * (pair[b] - means[b])).sum::<f64>()
    };
    let is_flat = product(0, 0) < 0.05 * pairs.len() as f64 * means[0] * means[0];
    if is_flat { f64::NAN } else { product(0, 1) / (product(0, 0) * product(1, 1)).sqrt() }
}
