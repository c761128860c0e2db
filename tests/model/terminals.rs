//! Electronic terminals.

use crate::support::{Setup, cents};
use ridotto::Event;
use std::collections::BTreeMap;

/// By the second at which each round starts, its players' gains.
fn rounds(kind: &str, bets: (&str, &str)) -> BTreeMap<i64, Vec<i64>> {
    let setup = Setup::room()
        .game_with(kind, kind, "terminals = true")
        .unit(kind, kind, [3.0, 2.0])
        .row(kind, 8, 1.0)
        .with("[staff]\nwage = 20")
        .guest("likes", format!("{{ {kind} = 1 }}"))
        .guest(bets.0, bets.1)
        .guest("stake", 10)
        .guest("stay", "20m")
        .arrivals(12)
        .lasting("6h");
    let (mut run, mut rounds) = (setup.build().run(1, 0), BTreeMap::<_, Vec<_>>::new());
    while run.step(|seconds, event| {
        if let Event::Bet { net, .. } = event {
            rounds.entry(seconds.round() as i64).or_default().push(cents(net));
        }
    }) {}
    assert_eq!(run.finish().totals.costs, 0.0, "there is no dealer to pay");
    assert!(rounds.keys().all(|second| second % 30 == 0));
    assert!(rounds.values().filter(|nets| nets.len() > 2).count() > 100);
    rounds
}

fn are_alike(nets: &[i64]) -> bool {
    nets.iter().all(|net| *net == nets[0])
}

#[test]
fn all_who_make_one_bet_win_or_lose_together_whenever_they_sat_down() {
    for (kind, bets) in [
        ("roulette", ("roulette_bets", "{ red = 1 }")),
        ("baccarat", ("baccarat_bets", "{ banker = 1 }")),
        ("craps", ("ways", "{ craps = { field = 1 } }")),
    ] {
        assert!(rounds(kind, bets).values().all(|nets| are_alike(nets)), "{kind}");
    }
}

#[test]
fn each_chooses_their_own_numbers() {
    let rounds = rounds("roulette", ("roulette_bets", "{ dozen = 1 }"));
    assert!(rounds.values().filter(|nets| !are_alike(nets)).count() > 100);
}
