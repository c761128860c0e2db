//! The pot, the rake and the odd cents, with a card game whose winners are known.

use super::*;
use ridotto_chance::Stream;
use ridotto_games::CardGame;

/// Of four players, the first and the third in playing order always win.
#[derive(Debug)]
struct Rigged;

impl CardGame for Rigged {
    fn players(&self) -> usize {
        4
    }

    fn deal(&self, _: &mut Stream) -> u32 {
        0b0101
    }
}

#[test]
fn winners_share_the_pot_less_the_rake_and_the_deal_moves_on() {
    let room = rules(Kind::CardRoom, json!({ "rules": "any", "rake": 0.0725 }))
        .unwrap()
        .build(Some(Arc::new(Rigged)))
        .unwrap();
    let mut table = room.open_table();
    let mut play = || {
        let mut wagers = [100, 500, 100, 300].map(|it| Wager::new(Bet(0), Cents(it), Cents::ZERO));
        table.play(&mut wagers, &mut Key::new(1).stream());
        assert!(wagers.iter().all(|wager| wager.stake == Cents(100)));
        assert_eq!(wagers.iter().map(|wager| room.theo(wager, 4)).sum::<f64>(), 29.0);
        wagers.map(|wager| wager.net.0)
    };
    // The pot of 400 pays 371: 185 each, and the odd cent to the lower seat.
    assert_eq!(play(), [86, -100, 85, -100]);
    assert_eq!(play(), [-100, 86, -100, 85]);
    assert_eq!(play(), [86, -100, 85, -100]);
}
