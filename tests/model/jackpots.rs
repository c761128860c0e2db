//! Progressive jackpots: what they owe, what they cost, and whom they draw.

use crate::support::{Sample, Setup, assert_near, cents};
use ridotto::Event;

const JACKPOT: &str = "[jackpots.big]\nseed = 100\ncontribution = 0.02\naverage = 300";

/// Six slots that pay back 90%, and a jackpot that is hit once in 10,000 of stakes and costs 3% more.
fn linked() -> Setup {
    Setup::playing_alone("slot", 6)
        .with(JACKPOT)
        .set("games.slot.jackpot", "big")
        .set("movement.travel", "timed")
        .guest("stake", 2)
        .admit(6)
        .lasting("4h")
}

#[test]
fn the_meter_holds_its_seeds_and_contributions_less_its_prizes_however_the_run_is_played() {
    // The game's own prizes are then 0 or 2 stakes, so a larger gain holds a jackpot.
    let reels = "reels = [{ a = 9, b = 11 }]\npays = [{ line = ['a'], pays = 2 }]\njackpot = 'big'";
    let setup = linked().game_with("even", "slot", reels).set("units.*.game", "even");
    let (scenario, mut all_hits) = (setup.build(), 0);
    for seed in 0..8 {
        let (mut run, mut hits, mut large) = (scenario.run(seed, 0), 0, 0);
        while run.step(|_, event| {
            if let Event::Bet { net, .. } = event
                && net > 2.0
            {
                (hits, large) = (hits + 1, large + cents(net));
            }
        }) {}
        let totals = run.finish().totals;
        assert_eq!(totals, scenario.run(seed, 0).finish().totals, "played ahead");
        let owed = 300.0 + 100.0 * f64::from(hits) + 0.02 * totals.handle - large as f64 / 100.0;
        assert_near(totals.jackpots_owed.unwrap(), owed, 0.02 + 2.0 * f64::from(hits), "owed");
        let growth = cents(totals.jackpots_owed.unwrap()) - 30_000;
        assert_eq!(cents(totals.profit), cents(totals.win) - growth);
        all_hits += hits;
    }
    assert!(all_hits > 10, "{all_hits}");
}

#[test]
fn theo_is_net_of_the_jackpot_and_is_the_mean_of_win_less_the_meters_growth() {
    let runs = linked().summaries(3_000);
    let totals = || runs.iter().map(|run| &run.totals);
    assert_near(runs[0].totals.theo / runs[0].totals.handle, 0.07, 1e-6, "edge");
    let luck: Sample = totals().map(|it| (it.profit - it.theo) / it.handle).collect();
    luck.assert_mean(0.0, 0.004, "profit less theo, as a share of handle");
}

#[test]
fn a_games_edge_is_net_of_its_jackpot() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("room.toml");
    let game = "[games.it]\nkind = 'slot'\nrtp = 0.9\nmin_bet = 1\nmax_bet = 1\njackpot = 'big'";
    let room = "format = 1\ntime.duration = '1h'\nfloor.size = [9, 9]\ndoors = [{ id = 'd', at = [0, 4], arrivals = 1 }]";
    std::fs::write(&file, format!("{room}\n{game}\n{JACKPOT}")).unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_ridotto"))
        .arg("odds")
        .arg(file)
        .arg("it")
        .output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(text.contains("the house edge is 7.0000%"), "{text}");
}

#[test]
fn a_meter_draws_players_as_it_grows() {
    // One that starts at its average and is seldom hit in a run, beside as many plain machines.
    let share = |pull: f64| {
        let setup = Setup::playing_alone("slot", 12)
            .with(&format!(
                "[jackpots.big]\nseed = 0\ncontribution = 0.05\naverage = 500\npull = {pull}"
            ))
            .game("plain", "slot")
            .unit("plain", "plain", [3.0, 8.0])
            .row("plain", 12, 1.0)
            .set("games.slot.jackpot", "big")
            .set("movement.travel", "timed")
            .guest("odds_taste", 0)
            .guest("stay", "10m")
            .arrivals(12)
            .lasting("8h");
        let runs = setup.summaries(60);
        let grown = runs.iter().filter(|run| run.totals.jackpots_growth > Some(0.0));
        let shares = grown.map(|run| run.by_game["slot"].sittings / run.totals.sittings);
        shares.collect::<Sample>().mean()
    };
    assert!(share(2.0) > share(0.0) + 0.03, "{} and {}", share(2.0), share(0.0));
}
