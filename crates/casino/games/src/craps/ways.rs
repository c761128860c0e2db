//! What each way of playing craps keeps on the layout.
//!
//! Each bet is also a way: to keep that bet up, with the line bet that it needs if it is odds.

use super::bets::Proposition::{
    self, Come, DontCome, DontPass, Field, Hard, LayOdds, Odds, OneRoll, Pass, Place,
};
use super::{Dice, bets, proposition};
use crate::{Bet, Cents, Wager};

/// A bet that is listed twice is kept up twice.
const SYSTEMS: [(&str, &[Proposition]); 4] = [
    ("three-point", &[Pass, Odds, Come, Come]),
    ("inside", &[Pass, Place(6), Place(8), Place(5), Place(9)]),
    ("iron-cross", &[Place(6), Place(8), Place(5), Field]),
    ("props", &[Pass, Place(6), Place(8), Hard(6), Hard(8), OneRoll(&[11], 15)]),
];

pub(super) const NAMES: [&str; bets::ALL.len() + SYSTEMS.len()] = {
    let (mut names, mut way) = ([""; bets::ALL.len() + SYSTEMS.len()], 0);
    while way < names.len() {
        names[way] =
            if way < bets::ALL.len() { bets::ALL[way].0 } else { SYSTEMS[way - bets::ALL.len()].0 };
        way += 1;
    }
    names
};

impl Dice {
    /// The first wager that a way calls for and lacks, of those that the table takes now.
    pub(super) fn wanted(&self, way: Bet, stake: Cents, laid: &[Wager]) -> Option<Wager> {
        let kept = match bets::ALL.get(way.index()) {
            Some((_, Odds)) => &[Pass, Odds],
            Some((_, LayOdds)) => &[DontPass, LayOdds],
            Some((_, bet)) => std::slice::from_ref(bet),
            None => SYSTEMS[way.index() - bets::ALL.len()].1,
        };
        let on = |bet| laid.iter().filter(move |wager| proposition(wager.bet) == bet);
        kept.iter().find_map(|&bet| {
            let (point, stake) = match bet {
                Odds | LayOdds => {
                    let lines = |point| match bet {
                        Odds => on(Pass).chain(on(Come)).filter(|it| it.point == point).count(),
                        _ => on(DontPass).count(),
                    };
                    let is_bare = |line: &&Wager| {
                        let odds = on(bet).filter(|odds| odds.point == line.point);
                        proposition(line.bet).is_line()
                            && line.point > 0
                            && odds.count() < lines(line.point)
                    };
                    let line = laid.iter().find(is_bare)?;
                    (line.point, line.stake * self.rules.odds.into())
                }
                _ if on(bet).count() >= kept.iter().filter(|&&it| it == bet).count() => {
                    return None;
                }
                Pass | DontPass if self.point > 0 => return None,
                Come | DontCome if on(bet).any(|wager| wager.point == 0) => return None,
                Come | DontCome | Place(_) | Hard(_) if self.point == 0 => return None,
                Field | OneRoll(..) if self.point == 0 && kept.len() > 1 => return None,
                // So that 7 to 6 comes to whole chips.
                Place(6 | 8) => (0, Cents(stake.0 * 6 / 5)),
                Hard(_) | OneRoll(..) if kept.len() > 1 => (0, Cents(stake.0 / 5)),
                _ => (0, stake),
            };
            let bet = Bet(bets::ALL.iter().position(|it| it.1 == bet)? as u16);
            Some(Wager { point, ..Wager::new(bet, stake, Cents::ZERO) })
        })
    }
}
