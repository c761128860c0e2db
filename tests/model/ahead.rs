//! A sitting that is played ahead is the one that is played spin by spin.

use ridotto_chance::{Key, Stream};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{CustomerId, Event, Ledger, Observer, PlacedBet, Reason, RunSeed, Simulation};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Marks so low that people often sit down past them, and then cross them both ways.
const TOUCHY: &str = "[moods]
    frustration_stand = 6
    frustration_leave = 30
    frustration_relief = 0
    boredom_stand = 10
    boredom_relief = 1";

/// Two kinds of machine that close and change their prices, and players whose rules change their stakes.
fn random_scenario(stream: &mut Stream, moods: &str) -> Arc<CheckedScenario> {
    let mut one_of =
        |choices: &[&'static str]| choices[stream.below(choices.len() as u32) as usize];
    let mut text = format!(
        "format = 1
        time = {{ start = '2027-01-10 22:{}', duration = '{}', warm_up = '{}' }}
        floor = {{ size = [20, 10] }}
        movement = {{ travel = '{}', step = {} }}
        doors = [{{ id = 'main', at = [0, 5], arrivals = {} }}]\n",
        one_of(&["00", "17"]),
        one_of(&["150m", "2h0m7s"]),
        one_of(&["0s", "70m"]),
        one_of(&["timed", "timed", "walking"]),
        one_of(&["0.5", "0.7", "2"]),
        one_of(&["10", "40"]),
    );
    for (name, y) in [("a", 1), ("b", 7)] {
        text += &format!(
            "[games.{name}]
            kind = 'slot'
            rtp = {}
            min_bet = 0.5
            max_bet = 20
            chip = {}
            min_bet_at = {{ {} }}
            pace = {{ base = {} }}
            tax = 0.3
            [[units]]
            id = '{name}'
            game = '{name}'
            at = [4, {y}]
            repeat = {{ count = 9, step = [1, 0] }}
            open = [{}]\n",
            one_of(&["0.7", "0.94", "1.2"]),
            one_of(&["0.01", "0.25"]),
            one_of(&["", "'22:40-23:05' = 1.5", "'23:20-00:10' = 5, '22:30-22:31' = 0.25"]),
            one_of(&["6", "0.3", "4.321", "60"]),
            one_of(&["'00:00-24:00'", "'21:00-23:13', '23:30-00:20'", "'sun'"]),
        );
    }
    for name in ["p", "q"] {
        text += &format!(
            "[profiles.{name}]
            likes = {{ slot = 1 }}
            bankroll = {{ min = 5, max = {} }}
            stay = {{ min = '5m', max = '2h' }}
            stake = {}
            stop_loss = {}
            take_profit = {}
            boredom = {}
            frustration = {}
            buy_in = {}
            comps = 0.1
            rules = [{}]\n",
            one_of(&["50", "900"]),
            one_of(&["1", "'0.4%'", "'3%'"]),
            one_of(&["0", "0.5"]),
            one_of(&["1.3", "5"]),
            one_of(&["0", "1", "6"]),
            one_of(&["0", "1", "9"]),
            one_of(&["1", "7.5"]),
            one_of(&[
                "",
                "{ when = 'losses >= 4', to = 'martingale', stake = 3 }, { when = 'losses == 0', to = 'flat', stake = '1%' }",
                "{ game = 'slot', when = 'minutes > 7 and frustration > 3 or bankroll_ratio > 1.1', to = 'flat', stake = 2 }",
            ]),
        );
    }
    Arc::new(ridotto_catalog::parse("", &(text + moods)).unwrap().check().unwrap())
}

#[derive(Default)]
struct Listener {
    follows_bets: bool,
    bets: BTreeMap<CustomerId, Vec<(Time, PlacedBet)>>,
    others: Vec<(Time, Event)>,
    /// The bets that were told after a later one.
    early: usize,
    latest: Time,
    switches: usize,
}

impl Observer for Listener {
    fn observe(&mut self, time: Time, event: &Event) {
        let Event::Bet(bet) = *event else { return self.others.push((time, *event)) };
        self.bets.entry(bet.customer).or_default().push((time, bet));
        self.early += usize::from(Time::ZERO < time && time < self.latest);
        self.latest = self.latest.max(time);
    }

    fn follows_bets(&self) -> bool {
        self.follows_bets
    }
}

/// What is heard of a run, and its books at each pause. It is taken to those by `advance`.
fn listen(
    scenario: &Arc<CheckedScenario>,
    (seed, pauses): (u64, &[Time]),
    follows_bets: bool,
    advance: fn(&mut Simulation, Time, &mut dyn Observer),
) -> (Listener, Vec<Vec<u8>>) {
    let mut simulation = Simulation::new(Arc::clone(scenario), RunSeed { seed, run: 0 });
    let mut ledger = Ledger::new(Arc::clone(scenario));
    let mut listener = Listener { follows_bets, ..Listener::default() };
    let mut books = Vec::new();
    for &pause in pauses {
        while simulation.now() < pause {
            advance(&mut simulation, pause, &mut (&mut ledger, &mut listener));
        }
        books.push(simulation.books_so_far(&ledger).to_bytes());
        let decisions = listener.bets.keys().filter_map(|&id| simulation.portrait(id));
        listener.switches += decisions.filter(|it| it.decided.1.starts_with("Switched")).count();
    }
    (listener, books)
}

#[test]
fn a_sitting_played_ahead_is_the_same_bet_for_bet_through_closings_prices_and_rules() {
    let (mut endings, mut early, mut switches) = (BTreeMap::new(), 0, 0);
    for seed in 0..150 {
        let stream = &mut Key::new(seed).stream();
        let scenario = random_scenario(stream, if seed < 120 { "" } else { TOUCHY });
        let end = scenario.period.duration;
        let mut pauses: Vec<_> =
            (0..3).map(|_| Time(stream.below(end.0 as u32).into())).chain([end]).collect();
        pauses.sort();

        let run = |follows_bets, advance| listen(&scenario, (seed, &pauses), follows_bets, advance);
        let (by_spin, books) = run(true, |simulation, _, events| simulation.step(events));
        let (ahead, books_ahead) = run(true, Simulation::leap_towards);
        let (unwatched, books_unwatched) = run(false, Simulation::leap_towards);
        assert!(by_spin.bets == ahead.bets, "the bets differ with seed {seed}");
        assert!(
            by_spin.others == ahead.others && by_spin.others == unwatched.others,
            "seed {seed}"
        );
        assert!(
            books == books_ahead && books == books_unwatched,
            "the books differ with seed {seed}"
        );
        assert_eq!((by_spin.early, by_spin.switches), (0, ahead.switches));

        (early, switches) = (early + ahead.early, switches + ahead.switches);
        for (_, event) in by_spin.others {
            if let Event::Stood(sitting) = event {
                *endings.entry(sitting.reason).or_insert(0) += 1;
            }
        }
    }
    assert!(
        early > 100_000 && switches > 100,
        "{early} bets were played ahead, with {switches} switches"
    );
    assert!(endings.contains_key(&Reason::Closed) && endings.contains_key(&Reason::TooDear));
    assert!(endings.len() == 9 && endings.values().all(|&count| count > 20), "{endings:?}");
}
