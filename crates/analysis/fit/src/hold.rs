//! Slots' return to player, from their meters.

use crate::goal::Goal;
use crate::model::Model;
use crate::sample::Sample;
use crate::tally::{Mean, Measure, Tally};
use ridotto_casino::Scenario;
use ridotto_games::{Bet, Kind, Odds};
use ridotto_study::words::several;
use ridotto_syntax::wording::{grouped, quoted};
use serde_json::{Value, json};

/// Reels are given up only for a gap in hold wider than this.
const REELS_TOLERANCE: f64 = 0.0005;

fn odds(scenario: &Scenario, game: usize) -> Odds {
    scenario.games[game].rules.odds(Bet(0))
}

/// The hold of some games, each weighted by its simulated handle, or else by its units.
fn hold_of(scenario: &Scenario, games: &[usize], sample: Option<&Sample>) -> Mean {
    let mut hold = Mean::default();
    for &game in games {
        let units = scenario.units.iter().filter(|unit| unit.game == game).count() as f64;
        let weight = sample.map_or(units, |sample| sample.play[game].stake.sum + 1e-6 * units);
        hold.add(odds(scenario, game).edge * weight, weight);
    }
    hold
}

pub(crate) fn predicted(scenario: &Scenario, goal: &Goal, sample: Option<&Sample>) -> Option<f64> {
    hold_of(scenario, &Vec::from_iter(goal.games.iter().copied()), sample).value()
}

/// Moves the goal's games by the same number of points, or says why not.
pub(crate) fn fit(
    start: &Scenario,
    goal: &Goal,
    recorded: &Tally,
    sample: Option<&Sample>,
    model: &mut Model,
) -> Result<(), String> {
    let games = Vec::from_iter(goal.games.iter().copied());
    let names = games.iter().map(|&game| &start.games[game].name);
    for (name, key) in
        names.flat_map(|n| ["rtp", "sd", "hit_rate", "reels", "pays"].map(|k| (n, k)))
    {
        model.reset(&json!(["games", name, key]));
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
        |game: usize| model.given(&json!(["games", start.games[game].name, "reels"])).is_array();
    let (with_reels, mut moved): (Vec<usize>, Vec<usize>) =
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
    let mut settings = Vec::new();
    for game in moved {
        let (odds, name) = (odds(start, game), &start.games[game].name);
        let round = |figure: Option<f64>, scale: f64| figure.map(|x| (x * scale).round() / scale);
        let keys = json!({
            "rtp": round(Some(1.0 - odds.edge - shift), 1e4),
            "sd": round(odds.sd, 1e2),
            "hit_rate": round(odds.hit_rate, 1e4),
        });
        if Kind::Slot.build(keys.clone()).is_err() {
            let name = quoted(name);
            return Err(format!("{name} cannot be given a hold of {} ({basis})", spell(hold)));
        }
        settings.push((json!(["games", name, "rtp"]), keys["rtp"].clone()));
        if with_reels.contains(&game) {
            let rest = ["sd", "hit_rate", "reels", "pays"];
            settings.extend(rest.map(|key| (json!(["games", name, key]), keys[key].clone())));
        }
    }
    settings
        .into_iter()
        .for_each(|(path, value): (Value, Value)| model.set(path, value, &evidence));
    Ok(())
}

/// Two standard errors of win over handle. Without a count of games, each is taken to stake 1.
fn margin_of_luck(start: &Scenario, games: &[usize], recorded: &Tally) -> f64 {
    let spins = recorded.win.weight / recorded.stake.value().unwrap_or(1.0);
    let sd = games.iter().filter_map(|&game| odds(start, game).sd).fold(0.0, f64::max);
    2.0 * sd / spins.max(1.0).sqrt()
}
