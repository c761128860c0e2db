//! Slots' return to player, from their meters.

use crate::fitted::FittedScenario;
use crate::goal::Goal;
use crate::sample::Sample;
use crate::tally::{Mean, Measure, Tally};
use ridotto_compile::{CheckedScenario, GameId};
use ridotto_games::{Bet, Odds, Rules, SlotRules};
use ridotto_model::Game;
use ridotto_study::words::several;
use ridotto_syntax::wording::{grouped, quoted};

/// Reels are given up only for a gap in hold wider than this.
const REELS_TOLERANCE: f64 = 0.0005;

fn odds(scenario: &CheckedScenario, game: GameId) -> Odds {
    scenario.games[game].rules.odds(Bet(0))
}

/// The hold of some games, each weighted by its simulated handle, or else by its units.
fn hold_of(scenario: &CheckedScenario, games: &[GameId], sample: Option<&Sample>) -> Mean {
    let mut hold = Mean::default();
    for &game in games {
        let units = scenario.units.iter().filter(|unit| unit.game == game).count() as f64;
        let weight = sample.map_or(units, |sample| sample.play[game].stake.sum + 1e-6 * units);
        hold.add(odds(scenario, game).edge * weight, weight);
    }
    hold
}

pub(crate) fn predicted(
    scenario: &CheckedScenario,
    goal: &Goal,
    sample: Option<&Sample>,
) -> Option<f64> {
    hold_of(scenario, &Vec::from_iter(goal.games.iter().copied()), sample).value()
}

/// Moves the goal's games by the same number of points, or says why not.
pub(crate) fn fit(
    start: &CheckedScenario,
    goal: &Goal,
    recorded: &Tally,
    sample: Option<&Sample>,
    model: &mut FittedScenario,
) -> Result<(), String> {
    let games = Vec::from_iter(goal.games.iter().copied());
    let given = |game: GameId| &start.model.games[&start.games[game].name];
    for &game in &games {
        model.scenario.games.insert(start.games[game].name.clone(), given(game).clone());
    }
    let (kept, all) = (recorded.measure(Measure::Hold), hold_of(start, &games, sample));
    let (Some(hold), Some(was)) = (kept.value(), all.value()) else { return Ok(()) };
    let (title, spell) = (goal.title(start), |hold| Measure::Hold.spell(hold));
    let mut basis = format!(
        "{} over a handle of {} in {}",
        if recorded.has_theo() { "theo" } else { "win" },
        grouped(kept.weight, 0),
        several(recorded.rows as usize, "row")
    );
    if !recorded.has_theo() {
        let margin = margin_of_luck(start, &games, recorded);
        basis += &format!(", give or take {}", spell(margin));
        if (hold - was).abs() < margin {
            return Err(format!(
                "the {title} was kept: luck can explain the gap between {} and the meters' {} \
                 ({basis}); a column of theo would settle it, or the par by --column hold=HEADER",
                spell(was),
                spell(hold)
            ));
        }
    }

    // Pooled meters cannot say that some reels are wrong, so the other games make up the gap.
    let has_reels =
        |game: GameId| matches!(&given(game).rules, Rules::Slot(slot) if slot.has_reels());
    let (with_reels, mut moved): (Vec<GameId>, Vec<GameId>) =
        games.iter().partition(|&&g| has_reels(g));
    let gives_up_reels =
        moved.is_empty() || hold_of(start, &moved, sample).weight < all.weight / 2.0;
    if gives_up_reels && (hold - was).abs() <= REELS_TOLERANCE {
        return Ok(());
    } else if gives_up_reels {
        moved.extend(&with_reels);
    }
    let shift = (hold - was) * all.weight / hold_of(start, &moved, sample).weight;
    let evidence = format!("the {title} is {} ({basis}), where it was {}", spell(hold), spell(was));
    let mut fitted = Vec::new();
    for game in moved {
        let (odds, name) = (odds(start, game), &start.games[game].name);
        let round = |figure: f64, scale: f64| (figure * scale).round() / scale;
        let mut slot = match &given(game).rules {
            Rules::Slot(slot) if !slot.has_reels() => slot.clone(),
            _ => SlotRules::by_figures(
                odds.sd.map(|sd| round(sd, 1e2)),
                odds.hit_rate.map(|rate| round(rate, 1e4)),
            ),
        };
        slot.rtp = Some(round(1.0 - odds.edge - shift, 1e4));
        fitted.push((name.clone(), Game { rules: Rules::Slot(slot), ..given(game).clone() }));
    }
    let mut trial = model.scenario.clone();
    trial.games.extend(fitted.iter().cloned());
    if let Err(report) = ridotto_file::check("", &trial) {
        let name = report.diagnostics().iter().find_map(|fault| fault.steps.get(1));
        let name = name.map_or_else(|| "a game".to_owned(), |name| quoted(name));
        return Err(format!("{name} cannot be given a hold of {} ({basis})", spell(hold)));
    }
    for (name, game) in fitted {
        for key in ["rtp", "sd", "hit_rate", "reels", "pays"] {
            model.explain(["games", &name, key].map(Into::into), &evidence);
        }
        model.scenario.games.insert(name, game);
    }
    Ok(())
}

/// Two standard errors of win over handle. Without a count of games, each is taken to stake 1.
fn margin_of_luck(start: &CheckedScenario, games: &[GameId], recorded: &Tally) -> f64 {
    let spins = recorded.win.weight / recorded.stake.value().unwrap_or(1.0);
    let sd = games.iter().filter_map(|&game| odds(start, game).sd).fold(0.0, f64::max);
    2.0 * sd / spins.max(1.0).sqrt()
}
