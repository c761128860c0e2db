//! `ridotto odds`

use crate::cli::arguments::{Seed, Source, Threads};
use crate::cli::print::table::{NONE, percent, table, whole};
use crate::cli::{Answer, Failure, progress};
use ridotto_compile::{CheckedScenario, Game};
use ridotto_games::Bet;
use ridotto_study::{Trial, document, trial};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{grouped, plain, printable, quoted, suggest};
use serde_json::json;

const MAX_ROUNDS: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The game's name in the scenario
    game: String,
    /// The bet, such as straight, tie, place-6 or a side bet [default: the game's first]
    #[arg(long, value_name = "B")]
    bet: Option<String>,
    /// At blackjack basic, average, never-bust or mimic-dealer; at video poker best or ordinary [default: the first]
    #[arg(long, value_name = "S")]
    skill: Option<String>,
    /// Also play one seat for this many rounds, with the code that runs use
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_ROUNDS))]
    rounds: Option<u64>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
}

pub(in crate::cli) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let scenario = arguments.source.load()?;
    let game = find_game(&scenario, &arguments.game)?;
    let bet = find_bet(game, &arguments)?;
    let simulate = |rounds| {
        let bar = progress::bar(rounds, "{percent}%");
        let (seed, threads) = (arguments.seed.seed, arguments.threads.count());
        trial((&*game.rules, bet), (seed, rounds), threads, progress::stop_flag(), |played| {
            bar.set_position(played)
        })
        .ok_or(Failure::Interrupted)
    };
    let simulated = arguments.rounds.map(simulate).transpose()?;

    let odds = game.rules.odds(bet);
    let computed = json!({
        "game": game.name,
        "kind": game.kind,
        "bet": game.rules.bets()[usize::from(bet.0)],
        "edge": odds.edge,
        "sd": odds.sd,
        "hit_rate": odds.hit_rate,
        "top_prize": odds.top_prize,
    });
    let played =
        simulated.map(|simulated| json!({ "seed": arguments.seed.seed, "simulated": simulated }));
    let json = document::about(&scenario, [computed].into_iter().chain(played));
    Ok(Answer { text: describe(game, bet, simulated), json: json.into(), is_complete: true })
}

fn find_game<'a>(scenario: &'a CheckedScenario, name: &str) -> Result<&'a Game, Diagnostic> {
    scenario.games.iter().find(|game| game.name == name).ok_or_else(|| {
        let remedy = suggest(name, scenario.games.iter().map(|game| game.name.as_str()));
        Diagnostic::new(
            "the command line",
            format!("the scenario has no game named {}", quoted(name)),
            remedy,
        )
    })
}

/// What one of a game's bets is called on the command line.
fn way_to_play(game: &Game, bet: Bet) -> &'static str {
    let is_side_bet = game.rules.side_bets().iter().any(|side| side.bet == bet);
    if game.manners.bet_is_skill && !is_side_bet { "skill" } else { "bet" }
}

fn find_bet(game: &Game, arguments: &Arguments) -> Result<Bet, Diagnostic> {
    let known = game.rules.bets();
    let mut bet = Bet(0);
    for (flag, given) in [("bet", &arguments.bet), ("skill", &arguments.skill)] {
        let Some(name) = given else { continue };
        let fault = |remedy| {
            let cause = format!("{} has no {flag} named {}", quoted(&game.name), quoted(name));
            Diagnostic::new(&format!("--{flag} {name}"), cause, remedy)
        };
        let found = known.iter().position(|known| known == name).map(|index| Bet(index as u16));
        let if_unknown = if game.manners.bet_is_skill { flag } else { "bet" };
        let proper = found.map_or(if_unknown, |bet| way_to_play(game, bet));
        if flag != proper {
            return Err(fault(format!("use --{proper} in place of --{flag}")));
        }
        bet = found.ok_or_else(|| fault(suggest(name, known.iter().map(String::as_str))))?;
    }
    Ok(bet)
}

fn describe(game: &Game, bet: Bet, simulated: Option<Trial>) -> String {
    let bets = game.rules.bets();
    let edge = percent(game.rules.odds(bet).edge, 4);
    let subject = printable(&format!(
        "{}, {} {}",
        game.name,
        way_to_play(game, bet),
        bets[usize::from(bet.0)]
    ));
    let mut text = format!("{subject}: the house edge is {edge} of the opening stake.\n");
    if let Some(Trial { rounds, edge, standard_error, sd }) = simulated {
        let (rounds, edge, error) =
            (whole(rounds as f64), percent(edge, 4), percent(standard_error, 4));
        text += &format!(
            "Over {rounds} rounds it was {edge}, with a standard error of {error} and an SD of {sd:.4}.\n"
        );
    }
    let row = |(index, name): (u16, &String)| {
        let odds = game.rules.odds(Bet(index));
        let sd = odds.sd.map_or(NONE.to_owned(), |sd| grouped(sd, 4));
        [name.clone(), percent(odds.edge, 4), sd, percent(odds.hit_rate, 2), plain(odds.top_prize)]
    };
    let heading = match (game.manners.bet_is_skill, game.rules.side_bets()) {
        (true, []) => "Skill",
        (true, _) => "Skill or side bet",
        _ => "Bet",
    };
    text + "\n"
        + &table([heading, "Edge", "SD", "Hit rate", "Top return"], 1, (0..).zip(bets).map(row))
}
