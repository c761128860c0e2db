//! Turns the profiles' habits until simulated play shows the recorded stakes, sittings and buy-ins.
//!
//! None can be copied from the records: limits, bankrolls and strategies all come between a
//! profile's `stake` and what it bets, and a sitting ends for any of several reasons.

use crate::fitted::FittedScenario;
use crate::goal::Goal;
use crate::habits::{self, Habit, Scaling};
use crate::holdout::HoldoutDates;
use crate::sample::{Counted, Effort, FitSimulator, Sample};
use crate::secant::SecantSearch;
use crate::tally::{Ending, Measure};
use ridotto_compile::CheckedScenario;
use ridotto_games::Kind;
use ridotto_import::{Error, RecordKind};
use ridotto_study::words::several;

pub(crate) const ROUGH: Effort = Effort { visits: 2_000.0, least_hours: 1 };
const MOST_VISITS: f64 = 16_000.0;
/// The rounds of the rough stage and of the fine one, and the share by which each may miss.
const STAGES: [(usize, f64); 2] = [(5, 0.08), (4, 0.025)];
/// A miss that the user is told of.
const NOTABLE_MISS: f64 = 0.08;

/// The factors so far, which a later fit can start from.
#[derive(Clone, Default)]
pub(crate) struct Tuning {
    searches: Vec<SecantSearch>,
    /// The simulation of those factors.
    pub(crate) sample: Option<Sample>,
}

/// One goal as the records before the cut show it.
struct Aim<'a> {
    index: usize,
    goal: &'a Goal,
    value: f64,
    rows: f64,
}

impl Aim<'_> {
    fn shown_by(&self, sample: &Sample) -> Option<f64> {
        sample.play_at(&self.goal.games).measure(self.goal.measure).value().filter(|&v| v > 0.0)
    }
}

impl Tuning {
    /// Fits to the records before the cuts, and returns where the scenario could not follow them.
    pub(crate) fn fit(
        &mut self,
        simulator: &FitSimulator,
        start: &CheckedScenario,
        (goals, cuts): (&[Goal], HoldoutDates),
        model: &mut FittedScenario,
    ) -> Result<Vec<String>, Error> {
        let aim = |(index, goal): (usize, _)| {
            let recorded = Goal::recorded(goal, cuts);
            let value = recorded.measure(goal.measure).value().filter(|&value| value > 0.0)?;
            (goal.measure != Measure::Hold).then_some(Aim {
                index,
                goal,
                value,
                rows: recorded.rows,
            })
        };
        let aims: Vec<_> = goals.iter().enumerate().filter_map(aim).collect();
        if aims.is_empty() {
            return Ok(Vec::new());
        }
        let stages = if self.sample.is_some() { &STAGES[1..] } else { &STAGES };
        let (mut effort, mut is_settled) = (ROUGH, false);
        for (stage, &(rounds, tolerance)) in stages.iter().enumerate() {
            let is_fine = stage + 1 == stages.len();
            if let Some(sample) = self.sample.as_ref().filter(|_| is_fine) {
                effort.visits = visits_needed(&aims, sample);
            }
            // The simulation that ended an earlier fit or stage may serve to start this one.
            let mut ready = self
                .sample
                .take()
                .filter(|_| stage == 0 || is_settled && effort.visits == ROUGH.visits);
            for round in 1..=rounds {
                let sample = match ready.take() {
                    Some(sample) => sample,
                    None => simulator.sample(model, &Counted::Everybody, effort)?,
                };
                // The last word goes to a simulation, so what is reported has been seen.
                let is_last = is_fine && round == rounds;
                let has_turned = !is_last && self.turn(start, &aims, &sample, tolerance);
                self.write(start, &aims, &sample, model);
                self.sample = Some(sample);
                is_settled = !has_turned;
                if is_settled {
                    break;
                }
            }
        }
        Ok(aims.iter().filter_map(|aim| miss(start, aim, self.sample.as_ref()?)).collect())
    }

    /// Takes a step of the search for each aim that is missed, and says whether any moved.
    fn turn(
        &mut self,
        start: &CheckedScenario,
        aims: &[Aim],
        sample: &Sample,
        tolerance: f64,
    ) -> bool {
        let mut has_turned = false;
        for aim in aims {
            let Some(shown) = aim.shown_by(sample) else { continue };
            let habits = habits_for(start, aims, aim, sample, shown);
            let place = self
                .searches
                .iter()
                .position(|search| search.goal == aim.index && search.habits == habits);
            let place = place.unwrap_or_else(|| {
                self.searches.push(SecantSearch::new(aim.index, habits));
                self.searches.len() - 1
            });
            // What another search of this goal last saw is about to be out of date.
            let others = self.searches.iter_mut().enumerate().filter(|(other, _)| *other != place);
            others
                .filter(|(_, search)| search.goal == aim.index)
                .for_each(|(_, search)| search.last = None);
            let (search, mut wanted) = (&mut self.searches[place], aim.value);
            let before = search.setting;
            if aim.goal.measure == Measure::Stake {
                let games = || aim.goal.games.iter().map(|&game| &start.games[game]);
                let least = games().map(|game| game.min_bet.amount()).fold(f64::MAX, f64::min);
                let most = games().map(|game| game.max_bet.amount()).fold(0.0, f64::max);
                wanted = wanted.max(least).min(most);
                let players =
                    aim.goal.kinds(start).into_iter().map(|kind| sample.players[kind.index()]);
                if search.spare_players(players.sum::<f64>() / sample.visits, wanted < 1.3 * least)
                {
                    has_turned |= search.setting != before;
                    continue;
                }
            }
            // There is no sense in chasing a figure more closely than its records know it.
            let blur = (1.0 / aim.rows.sqrt()).min(0.04);
            if (shown / wanted - 1.0).abs() > tolerance.max(blur) && search.can_turn() {
                search.turn(libm::log(shown), libm::log(wanted));
                has_turned |= search.setting != before;
            }
        }
        has_turned
    }

    fn write(
        &self,
        start: &CheckedScenario,
        aims: &[Aim],
        sample: &Sample,
        model: &mut FittedScenario,
    ) {
        let mut scalings = Vec::new();
        for (search, aim) in
            self.searches.iter().filter_map(|d| Some((d, aims.iter().find(|a| a.index == d.goal)?)))
        {
            let spell = |value| aim.goal.measure.spell(value);
            let evidence = format!(
                "the {} is {} in {}, and {} when simulated",
                aim.goal.title(start),
                spell(aim.value),
                several(aim.rows as usize, "row"),
                aim.shown_by(sample).map_or("unknown".into(), spell),
            );
            let factor = libm::exp(search.setting);
            scalings.extend(search.habits.iter().map(|&habit| Scaling {
                habit,
                factor,
                evidence: evidence.clone(),
            }));
        }
        habits::write(start, &scalings, model);
    }
}

/// Enough that the simulation is surer than the records, which more would not improve.
fn visits_needed(aims: &[Aim], sample: &Sample) -> f64 {
    let at_tables = aims.iter().filter(|aim| aim.goal.records == RecordKind::TableRatings);
    let needed = |aim: &Aim| {
        let sittings = sample.play_at(&aim.goal.games).rows;
        (sittings > 0.0).then(|| (3.0 * aim.rows).min(6_000.0) * sample.visits / sittings)
    };
    at_tables.filter_map(needed).fold(ROUGH.visits, f64::max).min(MOST_VISITS)
}

/// What to turn in order to meet an aim.
fn habits_for(
    start: &CheckedScenario,
    aims: &[Aim],
    aim: &Aim,
    sample: &Sample,
    shown: f64,
) -> Vec<Habit> {
    match aim.goal.measure {
        Measure::Stake => {
            // A kind with records of its own does not also follow those of a wider pool.
            let earlier = aims
                .iter()
                .filter(|other| other.index < aim.index && other.goal.measure == Measure::Stake);
            let taken: Vec<Kind> = earlier.flat_map(|other| other.goal.kinds(start)).collect();
            aim.goal
                .kinds(start)
                .into_iter()
                .filter(|kind| !taken.contains(kind))
                .map(Habit::Stake)
                .collect()
        }
        Measure::Sitting => {
            let endings = sample.play_at(&aim.goal.games).endings;
            let ended = |ending: Ending| endings[ending as usize].count_under(aim.value);
            let is_boring = start.profiles.iter().any(|profile| profile.keys.boredom != 0.0);
            // Boredom moves people to another seat, and so leaves their visit most nearly as it was.
            let ending = match (shown > aim.value, is_boring) {
                (true, true) => Ending::Boredom,
                (true, false) => Ending::Stay,
                (false, _) => {
                    let weight = |&ending: &Ending| {
                        ended(ending) * (1 + u64::from(ending == Ending::Boredom))
                    };
                    let all = [Ending::Stay, Ending::Money, Ending::Frustration, Ending::Boredom];
                    all.into_iter().max_by_key(weight).unwrap_or(Ending::Boredom)
                }
            };
            vec![Habit::Patience(ending)]
        }
        Measure::BuyIn | Measure::Hold => vec![Habit::BuyIn],
    }
}

fn miss(start: &CheckedScenario, aim: &Aim, sample: &Sample) -> Option<String> {
    let (title, measure) = (aim.goal.title(start), aim.goal.measure);
    let Some(shown) = aim.shown_by(sample) else {
        return Some(format!(
            "the {title} was not fitted, since nobody plays there when simulated"
        ));
    };
    let why = match measure {
        Measure::Stake if shown > aim.value => "`min_bet`",
        Measure::Stake => "`max_bet` and the profiles' `bankroll`",
        Measure::Sitting => "the profiles' `bankroll`, `stop_loss` and `take_profit`",
        Measure::BuyIn | Measure::Hold => "the profiles' `bankroll`",
    };
    let [recorded, simulated] = [aim.value, shown].map(|value| measure.spell(value));
    ((shown / aim.value - 1.0).abs() > NOTABLE_MISS).then(|| {
        format!("the {title} is {recorded} in the records, but the fit reached {simulated}; look at {why}")
    })
}
