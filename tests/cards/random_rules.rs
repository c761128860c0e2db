//! What holds for any valid rule file, tried on files that are made up from a seed.

use crate::author::Author;
use crate::table::*;
use ridotto_catalog::games;
use ridotto_chance::Key;
use ridotto_turns::play_out;
use ridotto_turns::{AnyGame, Bot, Record, Recording};

fn valid_files(count: usize) -> impl Iterator<Item = (u64, String)> {
    valid(Author::file, count)
}

fn valid(write: fn(&mut Author) -> String, count: usize) -> impl Iterator<Item = (u64, String)> {
    let files = (0..).map(move |seed| (seed, write(&mut Author(Key::new(seed).stream()))));
    files.filter(|(_, text)| games::parse("rules", text).unwrap().check().is_ok()).take(count)
}

#[test]
fn any_valid_file_passes_the_conformance_suite() {
    for (seed, text) in valid_files(120) {
        tables(&text)[0].conform(seed, 25).unwrap_or_else(|breach| panic!("{breach}\n{text}"));
    }
}

#[test]
fn any_valid_file_with_bidding_conforms_and_can_be_put_into_words() {
    let mut all = String::new();
    for (seed, text) in valid(Author::file_with_bidding, 120) {
        let game = tables(&text).remove(0);
        game.conform(seed, 25).unwrap_or_else(|breach| panic!("{breach}\n{text}"));
        assert!(game.in_words().iter().all(|section| !section.paragraphs.is_empty()), "{text}");
        all += &text;
    }
    for rare in ["holder of called card", "is dummy", "chooses contract", "deal up to", "sits out"]
    {
        assert!(all.contains(rare), "no valid file has `{rare}`");
    }
}

#[test]
fn no_card_is_lost_or_doubled_and_a_saved_record_replays_to_the_same_end() {
    for (seed, text) in valid_files(120) {
        let game = tables(&text).remove(0);
        let live = play_at_random(&game, seed, |table, _| {
            let views: Vec<_> = (0..game.players()).map(|seat| view(table, seat)).collect();
            let aside =
                views.iter().filter_map(|view| view.pass.as_ref()).filter(|pass| !pass.is_done);
            let open = &views[0];
            let played = open
                .tricks
                .iter()
                .flat_map(|trick| &trick.plays)
                .chain(&open.trick)
                .map(|play| &play.card);
            let mut cards: Vec<_> = views
                .iter()
                .flat_map(|view| &view.hand)
                .chain(aside.flat_map(|pass| &pass.given))
                .chain(played)
                .collect();
            let deck =
                open.suits.len() * (open.ranks.len() - usize::from(text.contains("remove =")));
            assert_eq!(cards.len() + open.stock, deck, "{text}");
            cards.sort();
            assert!(cards.windows(2).all(|pair| pair[0] != pair[1]), "{text}");
        });
        let saved =
            Record { seed: None, rules: Some(text), ..live.record().clone() }.to_json().to_string();
        let replayed =
            Recording::replay("record", &game, Record::parse("record", &saved).unwrap(), drop)
                .unwrap();
        assert!(
            live.table().result().is_some() && live.table().result() == replayed.table().result()
        );
        assert_eq!(live.table().view(Some(0)), replayed.table().view(Some(0)));
    }
}

#[test]
fn the_quick_way_through_a_match_ends_as_the_machine_does() {
    let files = valid_files(120).chain(valid(Author::file_with_bidding, 40));
    let made_up = files.flat_map(|(_, text)| tables(&text));
    for (seed, game) in (0..).zip(shipped_tables().chain(made_up)) {
        let bots = &[Bot::Greedy, Bot::Random].repeat(4)[..game.players()];
        let in_full = play_out(&mut *game.begin(None, 0), bots, seed, Key::new(seed));
        assert_eq!(game.play_out(bots, seed, Key::new(seed)).unwrap(), in_full.unwrap());
    }
}

#[test]
fn looking_up_a_tricks_winner_agrees_with_reading_the_rules() {
    for seed in 0..60 {
        let mut author = Author(Key::new(seed).stream());
        let rungs = [author.set(5, 2), "led suit or r1".to_owned(), author.set(5, 1)];
        let outcome = |condition: &str| {
            let winner = rungs.each_ref().map(|set| format!("highest ({set}){condition}"));
            let text = format!(
                "format = 1\nname = 'Ladder'\nseatings = [{{ players = 4 }}]\nscore.trick = 1\nmatch.deals = 5\n\
                 deck = {{ suits = ['s0', 's1', 's2'], ranks = ['r0', 'r1', 'r2', 'r3'] }}\n\
                 deal = {{ hand = 3, trump = 'chosen' }}\nplay = {{ follow = ['winning'], winner = {winner:?} }}"
            );
            tables(&text)[0].play_out(&[Bot::Random; 4], seed, Key::new(seed)).unwrap()
        };
        // A condition that always holds changes nothing, but cannot be looked up.
        assert_eq!(outcome(""), outcome(" if played(any)"), "{rungs:?}");
    }
}

#[test]
fn looking_up_the_legal_cards_agrees_with_reading_the_rules() {
    for seed in 0..200 {
        let mut author = Author(Key::new(seed).stream());
        let mut duty = || {
            let set = |_| {
                let (fixed, seen, other) = (author.set(5, 1), author.set(5, 1), author.set(5, 1));
                let cards =
                    author.pick(&["any", "led suit", "winning", "not (winning or led suit)"]);
                let condition = [
                    String::new(),
                    format!("if played({seen})"),
                    format!("if played({seen}) and not played({other}) or first trick"),
                    "if stock empty".to_owned(),
                ];
                let (join, index) = (author.pick(&["and", "or"]), author.number(0, 3) as usize);
                format!("({fixed}) {join} {cards} {}", condition[index])
            };
            (0..1 + seed % 5).map(set).collect::<Vec<_>>()
        };
        let duties = [duty(), duty()];
        let outcome = |last: &str| {
            let [lead, follow] = duties.clone().map(|sets| [sets, vec![last.to_owned()]].concat());
            let text = format!(
                "format = 1\nname = 'Duties'\nseatings = [{{ players = 3 }}]\nmatch.deals = 8\n\
                 deck = {{ suits = ['s0', 's1', 's2'], ranks = ['r0', 'r1', 'r2', 'r3', 'r4', 'r5'] }}\n\
                 deal = {{ hand = 4, draw = true, trump = 'chosen' }}\n\
                 score = {{ trick = 1, cards = {{ r0 = 100, s1 = 10000 }} }}\n\
                 play = {{ lead = {lead:?}, follow = {follow:?} }}"
            );
            tables(&text)[0].play_out(&[Bot::Random; 3], seed, Key::new(seed)).unwrap()
        };
        // Both last sets are empty, but one cannot be looked up.
        assert_eq!(outcome("not any"), outcome("highest not any"), "{duties:?}");
    }
}

#[test]
fn a_mangled_file_is_refused_or_played_but_never_panics() {
    let mut author = Author(Key::new(1).stream());
    let mut refused = 0;
    for (_, text) in games::CARD_GAMES.iter().cycle().take(600) {
        let text = text.replace(|letter: char| !letter.is_ascii(), "?");
        let at = author.number(0, text.len() as u32 - 9) as usize;
        let scrap = author.pick(&[
            "",
            "0",
            "9",
            "-",
            "(",
            ")",
            "é",
            " of ",
            " if ",
            "\"",
            "[",
            "not ",
            "99999999999",
        ]);
        let text = format!("{}{scrap}{}", &text[..at], &text[at + author.number(0, 2) as usize..]);
        match games::parse("rules", &text).and_then(|draft| draft.check()) {
            Ok(rules) => ridotto_tricks::Table::all(&rules)
                .for_each(|table| assert!(table.greedy_deal(&mut author.0).count() > 0)),
            Err(report) => {
                assert!(
                    !report.diagnostics().is_empty() && !report.to_string().is_empty(),
                    "{text}"
                );
                refused += 1;
            }
        }
    }
    assert!((300..580).contains(&refused), "{refused}");
}
