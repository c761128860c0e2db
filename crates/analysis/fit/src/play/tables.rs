//! Works out the aims of table players, from ratings or from a report.

use super::aims::{Aims, Drop, Players, Volume};
use super::history::{Sitting, UNDATED, end_of};
use super::merit;
use super::shrink::Reading;
use super::trend::Trend;
use crate::evidence::{Evidence, Tied};
use crate::fitted::{FittedScenario, rounded};
use crate::mean::{Mean, quantile};
use ridotto_compile::{CheckedScenario, GameId, UnitId};
use ridotto_games::Kind;
use ridotto_import::Figure::{TableDrop, TableWin};
use ridotto_import::calendar::{DAY, Hour};
use ridotto_model::Pace;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The players at a table for which ratings state a pace.
const USUAL_PLAYERS: f64 = 3.0;

/// The last year of the ratings.
pub(crate) struct Tables<'a> {
    all: &'a [Tied],
    first: i32,
    until: i32,
    /// How many days of usual demand their play stands for. `None` if they have no dates.
    pub(crate) days: Option<f64>,
}

/// Some ratings, each with the part of it that counts.
pub(crate) struct Ratings(Vec<(Sitting, f64)>);

impl Ratings {
    pub(crate) fn sum(&self, figure: impl Fn(&Sitting) -> Option<f64>) -> Option<f64> {
        // Those that lack the figure are taken to be like the rest.
        Some(self.mean(figure)? * self.0.iter().map(|(_, part)| part).sum::<f64>())
    }

    fn mean(&self, figure: impl Fn(&Sitting) -> Option<f64>) -> Option<f64> {
        Mean::of(self.0.iter().filter_map(|(sitting, part)| Some((figure(sitting)?, *part))))
            .value()
    }

    pub(crate) fn hours(&self) -> f64 {
        self.sum(|it| Some(it.hours())).unwrap_or(0.0)
    }

    /// Their win, with the variance that luck gives it.
    pub(crate) fn win(&self) -> Option<Reading> {
        Some(Reading {
            value: self.sum(|it| it.win)?,
            variance: self.sum(|it| Some(it.win? * it.win?))?,
        })
    }

    fn stakes(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().filter_map(|(sitting, part)| Some((sitting.stake?, sitting.hours() * part)))
    }
}

impl<'a> Tables<'a> {
    pub(crate) fn of(evidence: &'a Evidence, trend: Option<&Trend>) -> Self {
        let all = &evidence.tables;
        let until = end_of(all.iter().map(|table| &table.history));
        let first = all.iter().filter_map(|table| Some(table.history.periods.first()?.day)).min();
        let first = first.unwrap_or(UNDATED).max(until.saturating_sub(366));
        let dates = || [first, until - 1].map(|day| Hour(day * DAY as i32).date());
        let days = (first > UNDATED)
            .then(|| f64::from(until - first) * trend.map_or(1.0, |it| it.factor_between(dates())));
        let mut tables = Self { all, first, until, days };
        // A report has the unrated play too, which is taken to be like the rated.
        let whole = trend.filter(|_| evidence.has_report).and_then(|trend| trend.level(TableWin));
        let rated = tables.at(&|_| true).win().map(|win| win.value).filter(|&win| win > 0.0);
        tables.days = rated.zip(whole).map(|(rated, whole)| rated / whole).or(tables.days);
        tables
    }

    /// The ratings at some units. A name that could be any of several is shared among them.
    pub(crate) fn at(&self, is_wanted: &dyn Fn(UnitId) -> bool) -> Ratings {
        let own = self.all.iter().flat_map(|table| {
            let part = table.units.iter().filter(|&&unit| is_wanted(unit)).count() as f64
                / table.units.len() as f64;
            let sittings =
                table.history.sittings.iter().filter(move |it| part > 0.0 && it.day >= self.first);
            sittings.map(move |&sitting| (sitting, part))
        });
        Ratings(own.collect())
    }

    /// Gives each game the pace that its ratings state, and each table its own where that differs.
    pub(crate) fn set_paces(&self, model: &mut FittedScenario) {
        let start = model.start.scenario();
        let paced = |pace: Pace, rounds: f64| {
            quicker(pace, rounds * (pace.base + USUAL_PLAYERS * pace.per_player) / 3_600.0)
        };
        for (id, game) in start.games.iter_enumerated() {
            let Some(usual) = self.at(&|unit| start.units[unit].game == id).mean(|it| it.pace)
            else {
                continue;
            };
            let given = start.model.games[&game.name].pace;
            model
                .scenario
                .games
                .entry(game.name.clone())
                .and_modify(|game| game.pace = paced(given, usual));
            for unit in
                self.all.iter().filter_map(Tied::unit).filter(|&unit| start.units[unit].game == id)
            {
                let own = self.at(&|other| other == unit).mean(|it| it.pace);
                model.unit(unit).pace =
                    own.filter(|own| (own / usual - 1.0).abs() > 0.05).map(|own| paced(given, own));
            }
        }
    }

    /// One for each kind of table that the records tell of.
    pub(crate) fn aims(
        &self,
        evidence: &Evidence,
        trend: Option<&Trend>,
        scenario: &CheckedScenario,
    ) -> Vec<Aims> {
        let kinds = || scenario.lineup.kinds.iter().filter(|(kind, _)| !kind.manners().is_machine);
        if !self.all.is_empty() {
            return kinds()
                .filter_map(|(&kind, units)| self.aims_of(kind, units, scenario))
                .collect();
        }
        let Some((trend, win)) =
            trend.filter(|_| evidence.has_report).and_then(|it| Some((it, it.level(TableWin)?)))
        else {
            return Vec::new();
        };
        // A card room's rake is reported apart.
        let kinds = || kinds().filter(|(kind, _)| **kind != Kind::CardRoom);
        let tables: usize = kinds().map(|(_, units)| units.len()).sum();
        let of_kind = |(&kind, units): (&Kind, &Vec<UnitId>)| {
            let least = units
                .iter()
                .map(|&unit| scenario.groups[scenario.units[unit].group].offer.min_bet)
                .min();
            // A few large players are what makes a month's table win as unsure as reports show it to be.
            let stake = 3.0 * least.unwrap_or_default().amount();
            Aims {
                volume: Some((Volume::Theo, win * units.len() as f64 / tables as f64)),
                drop: trend.level(TableDrop).map(|drop| Drop::OverTheo(drop / win)),
                players: vec![players(kind, [stake, 4.0 * stake], None)],
                ..Aims::new(kind, units.clone())
            }
        };
        kinds().map(of_kind).collect()
    }

    fn aims_of(&self, kind: Kind, units: &[UnitId], scenario: &CheckedScenario) -> Option<Aims> {
        let is_own = |unit: UnitId| scenario.game_at(unit).kind == kind;
        let (ratings, mut aims) = (self.at(&is_own), Aims::new(kind, units.to_vec()));
        let count = ratings.sum(|_| Some(1.0))?;
        aims.sitting = ratings
            .mean(|it| it.minutes)
            .map(|minutes| minutes / 60.0)
            .filter(|&hours| hours > 0.0);
        let volume = if aims.sitting.is_some() {
            (Volume::Hours, ratings.hours())
        } else {
            (Volume::Sittings, count)
        };
        aims.volume = self.days.map(|days| (volume.0, volume.1 / days));
        aims.stake = Mean::of(ratings.stakes()).value();
        aims.drop = ratings.mean(|it| it.buy_in).filter(|&cash| cash > 0.0).map(Drop::EachSitting);

        let games: BTreeSet<GameId> = units.iter().map(|&unit| scenario.units[unit].game).collect();
        for game in games {
            let own = self.at(&|unit| scenario.units[unit].game == game);
            let staked = own.hours() * Mean::of(own.stakes()).value().unwrap_or(0.0);
            let per_stake = |win: Reading| Reading {
                value: win.value / staked,
                variance: win.variance / (staked * staked),
            };
            aims.yields.extend(
                own.win()
                    .filter(|_| staked > 0.0 && aims.sitting.is_some())
                    .map(|win| (game, per_stake(win))),
            );
            aims.shares.extend(self.shares_at(game, own.hours() / ratings.hours(), scenario));
        }
        let middle_and_high = |values: &dyn Fn() -> Vec<(f64, f64)>| {
            Some([quantile(values().into_iter(), 0.5)?, quantile(values().into_iter(), 0.9)?])
        };
        let least = scenario.groups[scenario.units[units[0]].group].offer.min_bet.amount();
        let stake =
            middle_and_high(&|| ratings.stakes().collect()).unwrap_or([2.0 * least, 5.0 * least]);
        let sitting = middle_and_high(&|| {
            ratings.0.iter().filter_map(|(it, part)| Some((it.minutes?, *part))).collect()
        });
        aims.players.push(players(kind, stake, sitting));
        Some(aims)
    }

    /// Splits a game's share among its tables as they have lately been played, if the ratings name them.
    fn shares_at(
        &self,
        game: GameId,
        share: f64,
        scenario: &CheckedScenario,
    ) -> Vec<(Rc<[UnitId]>, Reading)> {
        let named = self.all.iter().filter_map(|table| Some((table.unit()?, table)));
        let named: BTreeMap<_, _> =
            named.filter(|&(unit, _)| scenario.units[unit].game == game).collect();
        let histories: Vec<_> = named.values().map(|table| &table.history).collect();
        let shares = merit::shares(&histories, self.until);
        if shares.iter().all(|own| own.value == 0.0) {
            let units =
                scenario.units.keys().filter(|&unit| scenario.units[unit].game == game).collect();
            return vec![(units, Reading { value: share, variance: 1e-4 })];
        }
        let own = named.values().zip(shares).filter(|(_, own)| own.value > 0.0);
        own.map(|(table, own)| {
            (Rc::clone(&table.units), Reading { value: own.value * share, ..own })
        })
        .collect()
    }
}

fn players(kind: Kind, stake: [f64; 2], sitting: Option<[f64; 2]>) -> Players {
    Players { name: format!("{}-players", kind.name()), share: 1.0, stake, sitting }
}

/// A pace with so many times the rounds.
pub(super) fn quicker(Pace { base, per_player }: Pace, factor: f64) -> Pace {
    let [base, per_player] =
        [base, per_player].map(|seconds| rounded((seconds / factor).min(3_600.0), 2));
    Pace { base: if base + per_player < 1.0 { 1.0 } else { base }, per_player }
}
