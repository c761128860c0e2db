//! The bots and their duels. The full measurements are made by `bench/duels.py`.

use crate::support::{Folder, number};
use crate::table::*;
use ridotto_chance::Key;
use ridotto_turns::{AnyGame, Bot, seeded_deal};
use serde_json::Value;

fn duel(arguments: &str) -> Value {
    Folder::with("").json(&format!("duel {arguments}"))
}

#[test]
fn greedy_wins_85_to_89_percent_of_briscola_against_random_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        duel(&format!("briscola --bots greedy,random --matches 4001 --threads {threads}"))
    });
    assert_eq!(one, three);
    let figure = |bot: usize, key: &str| number(&one["bots"][bot][key]);
    assert!((0.85..0.89).contains(&figure(0, "win_rate")) && one["matches"] == 4001, "{one}");
    assert!(
        (figure(0, "win_rate") + figure(1, "win_rate") + figure(0, "draw_rate") - 1.0).abs() < 1e-9
    );
    assert!((figure(0, "mean_score") + figure(1, "mean_score") - 120.0).abs() < 1e-9);
}

#[test]
fn rotation_cancels_all_luck_between_equal_bots() {
    let result = duel("hearts --bots greedy,greedy,greedy,greedy --matches 40");
    assert!((1..4).all(|bot| result["bots"][bot] == result["bots"][0]), "{result}");
}

#[test]
fn even_a_short_search_beats_greedy_whether_points_are_wanted_or_not() {
    for arguments in [
        "briscola --bots search:300,greedy --matches 200",
        "rovescino --bots search:150,greedy,greedy --matches 24",
    ] {
        let bots = &duel(arguments)["bots"];
        assert!(number(&bots[0]["ci95"][0]) > number(&bots[1]["win_rate"]), "{bots}");
    }
}

/// The contracts that four searches reach in some whole matches.
fn contracts_among_searches(game: &str, matches: u64) -> Vec<String> {
    let seats = ["search:300"; 4].join(",");
    let play = |seed| Folder::with("").run(&format!("play {game} --seats {seats} --seed {seed}"));
    let told: String = (1..=matches).map(|seed| play(seed).stdout).collect();
    told.lines().filter_map(|line| Some(line.split_once(" is the declarer: ")?.1.into())).collect()
}

#[test]
fn searches_do_not_run_from_each_others_doubles_to_a_slam() {
    let contracts = contracts_among_searches("bridge", 3);
    let slams = contracts.iter().filter(|it| it.starts_with(['6', '7'])).count();
    assert!(contracts.len() == 12 && slams <= 1, "{contracts:?}");
}

#[test]
fn a_search_that_trails_does_not_keep_gambling_on_an_open_misere() {
    let contracts = contracts_among_searches("solo-whist", 3);
    let gambles = contracts.iter().filter(|it| it.starts_with("misère ouverte")).count();
    assert!(contracts.len() >= 20 && gambles <= 2, "{contracts:?}");
}

#[test]
fn the_card_rooms_deal_has_the_winners_of_a_whole_match_of_one_deal() {
    for game in tables(&changed("briscola", &[]))
        .iter()
        .chain(&tables(&changed("hearts", &[("target = 100", "")])))
    {
        for seed in 0..100 {
            let outcome =
                game.play_out(&vec![Bot::Greedy; game.players()], seed, Key::new(0)).unwrap();
            assert_eq!(
                game.greedy_deal(&mut seeded_deal(seed, 0)).collect::<Vec<_>>(),
                outcome.winners
            );
        }
    }
}
