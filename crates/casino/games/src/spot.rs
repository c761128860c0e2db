//! All that one seat has on the layout, where that can be more than one wager for one round.

use crate::{Bet, Cents, HouseGame, MAX_SEATS, SideBet, Table, Wager};
use ridotto_chance::Stream;

/// One seat's wagers. Their stakes stay in the player's bankroll until they are decided.
#[derive(Clone, Debug, Default)]
pub struct Spot {
    way: Bet,
    side_bets: Vec<SideBet>,
    chip: Cents,
    /// The stake for the next round, and the money that is not yet laid, if they mean to bet.
    means: Option<[Cents; 2]>,
    laid: Vec<Wager>,
    /// The wagers that the last round decided. An opening one comes first.
    pub decided: Vec<Wager>,
    /// What its side bets added to the last round.
    pub seconds: f64,
    /// The rolls that it had money on, and the sum of that money. None where hands are dealt.
    rolls: (u32, Cents),
}

impl Spot {
    /// An empty one, for a player who plays this way and takes these side bets.
    pub fn new(way: Bet, side_bets: Vec<SideBet>, chip: Cents) -> Self {
        Self { way, side_bets, chip, ..Self::default() }
    }

    /// The sum of the stakes that stand.
    pub fn at_risk(&self) -> Cents {
        self.laid.iter().map(|wager| wager.stake).sum()
    }

    /// The mean money on its layout at a roll, which is how a pit rates a craps player.
    pub fn mean_at_risk(&self) -> Option<Cents> {
        let (count, Cents(sum)) = self.rolls;
        sum.checked_div(count.into()).map(Cents)
    }

    /// Makes ready to bet in the next round, from `free` money of at least `stake`.
    pub fn offer(&mut self, stake: Cents, free: Cents) {
        self.means = Some([stake, free]);
    }

    /// Takes back what the rules allow, and says whether that was everything.
    pub fn take_down(&mut self, game: &dyn HouseGame) -> bool {
        self.laid.retain(|wager| !game.may_take_down(wager.bet));
        self.laid.is_empty()
    }

    /// Plays one round for all the seats at a table.
    pub fn play(spots: &mut [Self], table: &mut dyn Table, stream: &mut Stream) {
        let (mut openings, mut count) = ([Wager::default(); MAX_SEATS], 0);
        let mut hands = [None; MAX_SEATS];
        for (spot, hand) in spots.iter_mut().zip(&mut hands) {
            if let Some(opening) = spot.lay(table) {
                (openings[count], *hand) = (opening, Some(count));
                count += 1;
            } else if !table.deals_hands() && !spot.laid.is_empty() {
                spot.rolls = (spot.rolls.0 + 1, spot.rolls.1 + spot.at_risk());
            }
        }
        table.play(&mut openings[..count], stream);
        for (spot, hand) in spots.iter_mut().zip(hands) {
            spot.laid.iter_mut().for_each(|it| table.decide(hand.unwrap_or(0), it, stream));
            spot.laid.splice(..0, hand.map(|hand| openings[hand]));
            spot.decided.clear();
            spot.decided.extend(spot.laid.extract_if(.., |wager| !wager.stands));
        }
    }

    /// Puts up what its way of playing calls for, and gives the opening wager, if there is one.
    fn lay(&mut self, table: &dyn Table) -> Option<Wager> {
        self.seconds = 0.0;
        let [stake, mut free] = self.means.take()?;
        let in_chips = |Cents(amount)| self.chip * (amount / self.chip.0).max(1);
        if !table.deals_hands() {
            while let Some(mut wager) = table.next_wager(self.way, stake, &self.laid) {
                // Odds and place bets are cut to the money that there is, down to the usual stake.
                wager.stake = in_chips(wager.stake.min(free.max(stake)));
                if wager.stake > free {
                    break;
                }
                free -= wager.stake;
                self.laid.push(wager);
            }
            return None;
        }
        for side in &self.side_bets {
            let beside = in_chips(Cents((stake.0 as f64 * side.stake).round() as i64));
            // They keep enough to raise or double.
            if beside + stake * 2 <= free {
                (free, self.seconds) = (free - beside, self.seconds + side.seconds);
                self.laid.push(Wager::new(side.bet, beside, Cents::ZERO));
            }
        }
        Some(Wager::new(self.way, stake, free - stake))
    }
}
