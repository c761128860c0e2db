//! Two rules of thumb for the play. They read the mover's own cards and what lies open, and nothing else.

use super::{Contract, Deal, Step, Table};
use ridotto_rules::cards::{Card, Cards, each, only, or_else, set_of};
use std::hint::select_unpredictable;

impl Deal {
    /// The move of `greedy`, among the mover's [`moves`](Self::moves). Bids are reckoned on the
    /// shrewd rule, so it plays by that where there is bidding.
    #[inline(always)]
    pub(crate) fn greedy(&self, table: &Table, moves: u64) -> u8 {
        match self.step {
            Step::Playing if table.rules.rounds.is_empty() => self.simple_card(table, moves),
            _ => self.shrewd(table, moves),
        }
    }

    /// The move that a search starts from, and that its playouts make.
    #[inline]
    pub(crate) fn shrewd(&self, table: &Table, moves: u64) -> u8 {
        let contract = self.contract(table);
        match self.step {
            Step::Playing if moves.is_power_of_two() => moves.trailing_zeros() as Card,
            // Good cards are saved for the tricks that count.
            Step::Playing
                if !table.rules.scoring.counts_early_tricks
                    && self.next_draw < self.end_of_draws =>
            {
                self.simple_card(table, moves)
            }
            Step::Playing if table.aims.has_exact_bids() && self.enough[self.turn()] < u8::MAX => {
                self.card_for_exact_bid(table, moves)
            }
            Step::Playing if self.has_enough() && !self.has_overshot(table) => {
                self.shrewd_duck(table, contract, moves)
            }
            Step::Playing if self.trick_length == 0 => self.shrewd_lead(table, contract, moves),
            Step::Playing => self.shrewd_follow(table, contract, moves),
            Step::Passing if table.avoids_tricks() => contract.highest(moves),
            Step::Passing => contract.lowest(moves),
            _ => self.usual_choice(table, moves),
        }
    }

    #[inline(always)]
    fn has_enough(&self) -> bool {
        self.tricks[self.turn()] >= self.enough[self.turn()]
    }

    /// A bid of nothing is lost, so there is no more reason to duck.
    #[inline(always)]
    fn has_overshot(&self, table: &Table) -> bool {
        self.auction.bids[self.turn()].is_some_and(|rung| table.aims.is_exact(rung))
            && self.tricks[self.turn()] > 0
    }

    #[inline(always)]
    fn is_ally_winning(&self) -> bool {
        self.sides.allies[self.turn()] >> self.taker() & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn simple_card(&self, table: &Table, moves: Cards) -> Card {
        let contract = self.contract(table);
        if self.trick_length == 0 {
            return contract.lowest(moves);
        }
        let winning = self.winning(table, contract, moves);
        let losing = moves & !winning;
        if self.has_enough() {
            return select_unpredictable(
                losing != 0,
                self.duck(contract, losing),
                contract.lowest(moves),
            );
        }
        contract
            .lowest(or_else(select_unpredictable(self.is_ally_winning(), losing, winning), moves))
    }

    /// The most dangerous of some cards that lose, but no penalty for a partner if that can be helped.
    #[inline(always)]
    fn duck(&self, contract: &Contract, losing: Cards) -> Card {
        match (self.is_ally_winning(), losing & !contract.counters) {
            (false, _) => contract.highest(losing),
            (true, 0) => contract.lowest(losing),
            (true, harmless) => contract.highest(harmless),
        }
    }

    /// The moves that are plainly worse than another, though playouts are too rough to see it.
    pub(crate) fn wasteful(&self, table: &Table, moves: Cards) -> Cards {
        if self.step != Step::Playing || self.trick_length == 0 {
            return 0;
        }
        let contract = self.contract(table);
        let (trumps, winning) = (contract.order.trumps, self.winning(table, contract, moves));
        let is_dear = |&card: &Card| {
            contract.points_of(only(card)) * table.seating.size() as i64 > 2 * contract.all_points
        };
        let dear_losers = set_of(each(moves & contract.prizes & !winning).filter(is_dear));
        let (is_last, is_ours) = (self.still_to_play() == 0, self.is_ally_winning());
        if self.has_enough() {
            // Keeping a heavy penalty that an opponent would have to take.
            let can_unload = is_last && !is_ours && table.avoids_tricks() && dear_losers != 0;
            if can_unload { moves & !winning & !dear_losers } else { 0 }
        } else if is_ours {
            // Trumping a trick that a partner wants and has safe.
            let is_wanted = self.tricks[self.taker()] < self.enough[self.taker()];
            if is_last && is_wanted && moves & !trumps != 0 { winning & trumps } else { 0 }
        } else {
            // Throwing a dear card under an opponent's lead of trumps.
            let is_trump_led = trumps & only(self.trick[0]) != 0;
            if is_trump_led && moves & !contract.prizes != 0 { dear_losers & !trumps } else { 0 }
        }
    }

    /// A move, and any cards in the same hand that would do just what it does.
    pub(crate) fn equals_of(&self, table: &Table, action: u8) -> u64 {
        let (contract, hand) = (self.contract(table), self.hands[self.turn()]);
        if self.step != Step::Playing || !contract.counts_only_tricks {
            return only(action);
        }
        let others = table.seating.cards & !(self.gathered | hand);
        let above = |card: Card| contract.above[usize::from(card)] & others;
        let suit = each(hand & contract.order.same_suit(action));
        only(action) | set_of(suit.filter(|&card| above(card) == above(action)))
    }

    /// The cards that may yet be played against the mover.
    #[inline]
    pub(super) fn unseen(&self, table: &Table) -> Cards {
        let (mover, mut own) = (self.mover(), self.hands[self.turn()]);
        if self.sides.has_dummy && self.sides.declarer == Some(mover as u8) {
            own |= self.sides.dummy().filter(|&it| self.is_open(it)).map_or(0, |it| self.hands[it])
                | self.hands[mover];
        }
        table.seating.cards & !(self.played() | own | self.discarded[mover])
    }

    #[inline]
    pub(super) fn still_to_play(&self) -> u32 {
        (self.sides.in_play - self.trick_length - 1).into()
    }

    fn shrewd_duck(&self, table: &Table, contract: &Contract, moves: Cards) -> Card {
        let losing = moves & !self.winning(table, contract, moves);
        let is_defending =
            self.sides.attack().is_some_and(|side| side != self.sides.of(self.turn()));
        let declarer = self.sides.declarer.map(usize::from);
        if is_defending && self.trick_length == 0 {
            if let Some(seat) = declarer.filter(|&seat| self.is_open(seat)) {
                return self.lead_at_open_hand(table, contract, moves, self.hands[seat]);
            }
        } else if is_defending {
            // Only the declarer's tricks matter, so high cards go once the declarer is safe.
            let has_played =
                self.seats_in_trick().take(self.trick().len()).any(|it| Some(it) == declarer);
            if !has_played && moves & contract.order.suits[usize::from(self.led_suit)] != 0 {
                return contract.lowest(moves);
            } else if declarer != Some(self.taker()) {
                return contract.highest(moves);
            }
        }
        if losing != 0 {
            return self.duck(contract, losing);
        }
        // The last to play takes the trick anyway, and so gets rid of a high card.
        let harmless = moves & !contract.counters;
        if self.still_to_play() == 0 && harmless != 0 {
            contract.highest(harmless)
        } else {
            contract.lowest(moves)
        }
    }

    /// Against a declarer who wants no tricks: a low card of the suit in which `shown` can least
    /// well stay under. A suit that it lacks would give it a discard.
    fn lead_at_open_hand(
        &self,
        table: &Table,
        contract: &Contract,
        moves: Cards,
        shown: Cards,
    ) -> Card {
        let unseen = self.unseen(table) & !shown;
        let above = |card: Card| contract.above[usize::from(card)];
        let promise = |&suit: &Cards| {
            let (lead, held) = (contract.lowest(moves & suit), shown & suit);
            let is_forcing = above(lead) & held == held;
            // Another defender may have to overtake, which would save the declarer.
            let exposed = if is_forcing { contract.lowest(held) } else { contract.highest(held) };
            let lower = suit & (unseen | moves) & !above(exposed);
            let higher = unseen & above(exposed);
            (is_forcing, lower.count_ones() as i32 - higher.count_ones() as i32)
        };
        let suits = contract.order.suits.iter().copied();
        let best = suits.filter(|suit| suit & moves != 0 && suit & shown != 0).max_by_key(promise);
        contract.lowest(best.map_or(moves, |suit| moves & suit))
    }

    fn shrewd_lead(&self, table: &Table, contract: &Contract, moves: Cards) -> Card {
        let (trumps, unseen) = (contract.order.trumps, self.unseen(table));
        let (own, theirs) = ((moves & trumps).count_ones(), (unseen & trumps).count_ones());
        let masters = contract.masters(moves, unseen);
        // Where nobody need follow, any good card would be trumped.
        if table.rules.duties[1].is_free && theirs > 0 {
            return contract.lowest(moves);
        }
        let is_attacking = self.sides.attack() == Some(self.sides.of(self.turn()));
        let draws_trumps = theirs > 0 && own > 0 && (is_attacking || 2 * own > theirs);
        if draws_trumps && masters & trumps != 0 {
            contract.highest(masters & trumps)
        } else if masters & !trumps != 0 {
            contract.highest(masters & !trumps)
        } else if draws_trumps && 2 * own > theirs {
            contract.lowest(moves & trumps)
        } else {
            contract.lowest(moves)
        }
    }

    fn shrewd_follow(&self, table: &Table, contract: &Contract, moves: Cards) -> Card {
        let (trumps, unseen, behind) =
            (contract.order.trumps, self.unseen(table), self.still_to_play());
        let (led, winning) = (
            contract.order.suits[usize::from(self.led_suit)],
            self.winning(table, contract, moves),
        );
        let (losing, is_free) = (moves & !winning, table.rules.duties[1].is_free);
        let cheapest = || contract.lowest(or_else(losing, moves));
        let may_be_trumped =
            unseen & trumps != 0 && (is_free || (unseen & led).count_ones() < 2 * behind);
        // Those of some cards that would probably hold the trick to its end.
        let sure = |cards: Cards| match behind {
            0 => cards,
            _ => contract.masters(if may_be_trumped { cards & trumps } else { cards }, unseen),
        };
        // A bid of no tricks is covered by a partner, and left to fail by an opposing team.
        if self.enough[self.taker()] == 0 && self.tricks[self.taker()] == 0 && self.sides.count == 2
        {
            return contract
                .lowest(or_else(if self.is_ally_winning() { winning } else { losing }, moves));
        }
        if self.is_ally_winning() {
            if sure(only(self.best.0)) == 0 {
                let cover = sure(winning & led & !trumps);
                return if cover != 0 { contract.lowest(cover) } else { cheapest() };
            }
            let spare = moves & contract.prizes & !trumps;
            let gifts =
                if is_free { spare } else { spare & !contract.masters(spare & losing, unseen) };
            return if gifts != 0 { contract.highest(gifts) } else { cheapest() };
        }
        if is_free && contract.prizes != 0 && table.rules.scoring.trick == 0 {
            return self.shrewd_bargain(
                table,
                contract,
                [winning, losing],
                sure(winning & led & !trumps),
            );
        }
        if winning == 0 {
            cheapest()
        } else if winning & led == 0 {
            contract.lowest(winning)
        } else if sure(winning) != 0 {
            contract.lowest(sure(winning))
        } else if self.trick_length == 1 && behind > 1 {
            cheapest()
        } else {
            contract.highest(or_else(winning & !contract.prizes, only(contract.lowest(winning))))
        }
    }

    /// Where any card may be played and only points count, a trick is taken if it repays the card
    /// and the lead. `sure` are the plain cards that would hold it.
    fn shrewd_bargain(
        &self,
        table: &Table,
        contract: &Contract,
        [winning, losing]: [Cards; 2],
        sure: Cards,
    ) -> Card {
        let (worth, discard) =
            (|card| contract.points_of(only(card)), contract.lowest(or_else(losing, winning)));
        let at_stake = contract.points_of(self.trick_cards) + worth(discard);
        if sure & contract.prizes != 0 {
            return contract.highest(sure);
        }
        let is_trump = |card| contract.order.trumps & only(card) != 0;
        let usual_worth = contract.all_points / table.seating.size() as i64;
        let taker = contract.lowest(or_else(winning, losing));
        let price = if is_trump(taker) { usual_worth + worth(taker) / 2 } else { 1 };
        if at_stake >= price || (is_trump(discard) && !is_trump(taker)) { taker } else { discard }
    }
}
