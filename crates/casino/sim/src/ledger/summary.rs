//! The figures that people read, worked out from the books.

use super::books::Books;
use super::{Ledger, Money};
use crate::Reason;
use ridotto_compile::{Game, GameId, TiVec, UnitId};
use ridotto_model::Time;

use serde::Serialize;
use std::collections::BTreeMap;

/// The figures of one run, or of the average run in a forecast.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The whole casino.
    pub totals: Figures,
    /// By the game's name.
    pub by_game: BTreeMap<String, Figures>,
    /// By the kind of game, for those on the floor.
    pub by_kind: BTreeMap<String, Figures>,
    /// By the `maker` of the units that have one.
    pub by_maker: BTreeMap<String, Figures>,
    /// By their `title`.
    pub by_title: BTreeMap<String, Figures>,
    /// By the profile's name. Their profit is before the units' costs.
    pub by_profile: BTreeMap<String, Figures>,
    /// By the hour from the start. The last hour may be short.
    pub by_hour: Vec<Figures>,
    /// By the unit's id.
    pub by_unit: BTreeMap<String, Figures>,
    /// Searches that found no seat at first sight.
    pub lost_demand: Vec<LostDemand>,
    /// How people got about: `walking` or `timed`.
    pub travel: &'static str,
    /// Why walking would matter, if travel was timed and it would.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
}

/// The figures for the casino, or for one game, unit, profile or hour.
///
/// Money is in the scenario's currency, rounded to the cent. Every ratio is a ratio of sums. A figure
/// is `None` where it makes no sense, or would divide by zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// Bets placed.
    pub bets: f64,
    /// The sum of opening stakes.
    pub handle: f64,
    /// Cash bought in.
    pub drop: f64,
    /// What customers lost.
    pub win: f64,
    /// The win with the luck taken out: each stake times its bet's edge.
    pub theo: f64,
    /// Tax on the win.
    pub tax: f64,
    /// The open units' hourly costs, the cost of events, and the rota's wages.
    pub costs: f64,
    /// The share of theo that was given back.
    pub comps: f64,
    /// Free play given. What is lost of it is part of the win.
    pub free_play: f64,
    /// What the jackpots' meters hold at the end, which the house owes. Only the whole casino has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jackpots_owed: Option<f64>,
    /// How much that has grown since the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jackpots_growth: Option<f64>,
    /// Win less tax, costs, comps, free play and the growth of the jackpots.
    pub profit: f64,
    /// The profit if the win had equalled theo.
    pub theo_profit: f64,
    /// Sittings that ended.
    pub sittings: f64,
    /// Hours spent in seats: time on device.
    pub seat_hours: f64,
    /// The mean length of the sittings that ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes_per_sitting: Option<f64>,
    /// Handle over bets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_stake: Option<f64>,
    /// The share of bets in which the customer gained.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share_won: Option<f64>,
    /// Seat-hours used over seat-hours open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occupancy: Option<f64>,
    /// Spins, deals and coups.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<f64>,
    /// Win over drop at tables, and over handle at slots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<f64>,
    /// The same for theo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theo_hold: Option<f64>,
    /// Win for each unit, open or not, in 24 hours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_per_unit_day: Option<f64>,
    /// The same for theo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theo_per_unit_day: Option<f64>,
    /// People who came in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrivals: Option<f64>,
    /// The mean loss of the visits that ended, each taken whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss_per_visit: Option<f64>,
    /// The same for theo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theo_per_visit: Option<f64>,
    /// The mean length of the visits that ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes_per_visit: Option<f64>,
    /// The share of those visits that ended broke or at the stop-loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share_lost_all: Option<f64>,
    /// Visits that ended, by the name of their reason.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub departures: BTreeMap<String, f64>,
    /// People inside at an hour's end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub present: Option<f64>,
    /// The money that they hold then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub customer_bankrolls: Option<f64>,
}

/// Searches for one kind of game that found no seat at first sight, for one cause.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LostDemand {
    /// The kind of game that was wanted, such as `blackjack`.
    pub kind: String,
    /// `full`, `closed`, `too-dear` or `not-found`.
    pub cause: String,
    /// How many searches there were.
    pub searches: f64,
    /// Those that ended with the customer trying another kind or going home.
    pub gave_up: f64,
    /// The time that they all spent with no seat in sight.
    pub minutes: f64,
}

fn ratio(above: f64, below: f64) -> Option<f64> {
    (below > 0.0).then(|| above / below)
}

/// Cents as money. Adding zero turns -0 into 0.
fn money(cents: f64) -> f64 {
    cents.round() / 100.0 + 0.0
}

impl Ledger {
    /// Every figure, as an average if the ledger holds several runs.
    pub fn summary(&self) -> Summary {
        self.with_band_tax().summarise()
    }

    fn summarise(&self) -> Summary {
        let scenario = &*self.scenario;
        let by_name = |sorted: &BTreeMap<String, Vec<UnitId>>| {
            sorted.iter().map(|(name, units)| (name.clone(), self.some_units(units))).collect()
        };
        let kinds = scenario.lineup.kinds.iter();
        let profiles = scenario.profiles.iter().zip(&self.profiles);
        let units = scenario.units.iter_enumerated();
        let hour = |books: &Books| Figures {
            rounds: Some(self.each_run(books.play.rounds as f64)),
            arrivals: Some(self.each_run(books.arrivals as f64)),
            present: Some(self.each_run(books.present as f64)),
            customer_bankrolls: Some(money(self.each_run(books.bankrolls as f64))),
            ..self.of_play(books)
        };
        let lost_demand = self.searches.iter().map(|(&(kind, cause), searches)| LostDemand {
            kind: kind.name().to_owned(),
            cause: cause.name().to_owned(),
            searches: self.each_run(searches.count as f64),
            gave_up: self.each_run(searches.given_up as f64),
            minutes: self.each_run(searches.minutes),
        });
        Summary {
            totals: self.totals(),
            by_game: scenario
                .games
                .iter()
                .map(|game| game.name.clone())
                .zip(self.games())
                .collect(),
            by_kind: kinds
                .map(|(kind, units)| (kind.name().to_owned(), self.some_units(units)))
                .collect(),
            by_maker: by_name(&scenario.lineup.makers),
            by_title: by_name(&scenario.lineup.titles),
            by_profile: profiles
                .map(|(profile, books)| (profile.name.clone(), self.of_visitors(books, books)))
                .collect(),
            by_hour: self.hours.iter().map(hour).collect(),
            by_unit: units.map(|(index, unit)| (unit.id.clone(), self.unit(index))).collect(),
            lost_demand: lost_demand.collect(),
            travel: if scenario.is_timed() { "timed" } else { "walking" },
            caution: self.caution(),
        }
    }

    /// The whole casino's figures.
    pub fn totals(&self) -> Figures {
        let mut units: Books = self.with_band_tax().units.iter().sum();
        units.costs += self.overheads;
        let rounds = Some(self.each_run(units.play.rounds as f64));
        let mut totals =
            Figures { rounds, ..self.of_visitors(&units, &self.profiles.iter().sum()) };
        if !self.scenario.model.jackpots.is_empty() {
            let [start, end] = self.owed.map(|cents| self.each_run(cents).floor());
            (totals.jackpots_owed, totals.jackpots_growth) =
                (Some(money(end)), Some(money(end - start)));
            totals.profit = money(100.0 * totals.profit - (end - start));
        }
        totals
    }

    /// One unit's figures.
    pub fn unit(&self, id: UnitId) -> Figures {
        self.with_band_tax().some_units(&[id])
    }

    /// What at least one unit took, before any tax in bands.
    pub fn money_at(&self, units: &[UnitId]) -> Money {
        let Figures { handle, drop, win, theo, .. } = self.some_units(units);
        Money { handle, drop, win, theo }
    }

    fn some_units(&self, ids: &[UnitId]) -> Figures {
        let books = ids.iter().map(|&id| &self.units[id]).sum();
        self.of_units(&books, ids.len() as u32, self.scenario.game_at(ids[0]))
    }

    /// Each game's figures.
    pub fn games(&self) -> TiVec<GameId, Figures> {
        let mut games: TiVec<GameId, _> =
            vec![(Books::default(), 0); self.scenario.games.len()].into();
        for (unit, books) in self.scenario.units.iter().zip(&self.with_band_tax().units) {
            games[unit.game].0.add(books);
            games[unit.game].1 += 1;
        }
        games
            .iter()
            .zip(&self.scenario.games)
            .map(|((books, units), game)| self.of_units(books, *units, game))
            .collect()
    }

    fn each_run(&self, sum: f64) -> f64 {
        sum / f64::from(self.runs)
    }

    fn of_play(&self, books: &Books) -> Figures {
        let money_each_run = |cents: f64| money(self.each_run(cents));
        let outgoings = books.costs + books.play.comps + books.play.free_play;
        Figures {
            bets: self.each_run(books.play.bets as f64),
            handle: money_each_run(books.play.handle as f64),
            drop: money_each_run(books.play.drop as f64),
            win: money_each_run(books.play.win as f64),
            theo: money_each_run(books.play.theo),
            tax: money_each_run(books.play.tax),
            costs: money_each_run(books.costs),
            comps: money_each_run(books.play.comps),
            free_play: money_each_run(books.play.free_play),
            profit: money_each_run(books.play.win as f64 - books.play.tax - outgoings),
            theo_profit: money_each_run(books.play.theo - books.play.tax_on_theo - outgoings),
            sittings: self.each_run(books.sittings as f64),
            seat_hours: self.each_run(books.seat_hours),
            minutes_per_sitting: ratio(books.sitting_minutes, books.sittings as f64),
            mean_stake: ratio(books.play.handle as f64, books.play.bets as f64).map(money),
            share_won: ratio(books.play.bets_won as f64, books.play.bets as f64),
            // Rounding in the two sums must not take a full unit past 100%.
            occupancy: ratio(books.seat_hours, books.open_seat_hours).map(|share| share.min(1.0)),
            ..Figures::default()
        }
    }

    fn of_units(&self, books: &Books, units: u32, game: &Game) -> Figures {
        let held_from =
            if game.manners.is_machine { books.play.handle } else { books.play.drop } as f64;
        let days = self.scenario.period.duration.hours() / Time::DAY.hours();
        let unit_days = f64::from(units) * days * f64::from(self.runs);
        Figures {
            rounds: Some(self.each_run(books.play.rounds as f64)),
            hold: ratio(books.play.win as f64, held_from),
            theo_hold: ratio(books.play.theo, held_from),
            win_per_unit_day: ratio(books.play.win as f64, unit_days).map(money),
            theo_per_unit_day: ratio(books.play.theo, unit_days).map(money),
            ..self.of_play(books)
        }
    }

    fn of_visitors(&self, books: &Books, visits: &Books) -> Figures {
        let departures =
            Reason::TO_LEAVE.into_iter().zip(visits.departures.map(|count| count as f64));
        let ended = departures.clone().map(|(_, count)| count).sum();
        let at_limit = departures
            .clone()
            .filter(|(reason, _)| matches!(reason, Reason::Broke | Reason::StopLoss));
        Figures {
            arrivals: Some(self.each_run(visits.arrivals as f64)),
            loss_per_visit: ratio(visits.visit_win as f64, ended).map(money),
            theo_per_visit: ratio(visits.visit_theo, ended).map(money),
            minutes_per_visit: ratio(visits.visit_minutes, ended),
            share_lost_all: ratio(at_limit.map(|(_, count)| count).sum(), ended),
            departures: departures
                .map(|(reason, count)| (reason.name().to_owned(), self.each_run(count)))
                .collect(),
            ..self.of_play(books)
        }
    }
}
