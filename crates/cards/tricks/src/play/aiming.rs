//! Finds whether tricks are wanted by scoring made-up deals, so that no game has to say.

use super::aims::Aims;
use super::{Deal, Each, Opening, Standing, Step, Table};
use ridotto_rules::Style;
use ridotto_rules::cards::set_of;

impl Aims {
    pub(super) fn of(table: &Table) -> Self {
        let rules = &table.rules;
        let by_points = {
            let merits = Standing::after_taking_all(table).merits(table);
            merits[0] < merits[1]
        };
        let hand = table.seating.largest_hand() as u8;
        let ducks = |&terms: &u8| {
            let lead = |tricks| Deal::made_up(table, terms, None, [tricks, hand]).lead_of(table, 0);
            if rules.terms[usize::from(terms)].formulas.give_the_score() {
                lead(hand) < lead(0)
            } else {
                by_points
            }
        };
        let everyone = rules.rounds.last().filter(|round| round.style == Style::EveryoneBids);
        let rungs = everyone.map_or(&[][..], |round| &round.rungs);
        let is_exact = |&rung: &u8| {
            let bid = rungs[usize::from(rung)].number.min(100) as u8;
            let score = |tricks| {
                let mut standing = Standing::default();
                standing
                    .add(table, &Deal::made_up(table, 0, Some(rung), [tricks, hand.max(tricks)]));
                standing.merits(table)[0]
            };
            score(bid + 1) < score(bid)
        };
        let ducking = set_of((0..rules.terms.len() as u8).filter(ducks));
        // Nobody's bid was counted in that, so it says nothing where everyone bids.
        let ducking =
            ducking & !u64::from(everyone.is_some()) | u64::from(by_points && everyone.is_some());
        Self { ducking, exact: set_of((0..rungs.len() as u8).filter(is_exact)) }
    }

    /// By seat, the count of its tricks after which it wants no more.
    pub(super) fn enough(&self, table: &Table, deal: &Deal) -> Each<u8> {
        let usual = if self.ducks(deal.strain.terms) { 0 } else { u8::MAX };
        deal.auction.bids.map(|rung| match rung.filter(|&rung| self.is_exact(rung)) {
            Some(rung) => deal.round(table).rungs[usize::from(rung)].number.min(100) as u8,
            None => usual,
        })
    }
}

impl Deal {
    /// A finished deal in which seat 0 has the contract or this bid, and takes so many tricks of so
    /// many. An opponent takes the rest. Whoever has more has all the cards.
    fn made_up(table: &Table, terms: u8, bid: Option<u8>, [tricks, all]: [u8; 2]) -> Self {
        let opening =
            Opening { number: 1, hand: table.seating.largest_hand() as u8, ..Opening::default() };
        let mut deal = Self::new(table, &table.unshuffled(), opening);
        let rounds = (0..).zip(&table.rules.rounds);
        let auction = rounds.filter(|(_, round)| round.style != Style::EveryoneBids).last();
        if bid.is_some() {
            (deal.auction.round, deal.auction.bids[0]) = (table.rules.rounds.len() as u8 - 1, bid);
        } else if let Some((number, round)) = auction {
            let rung = round.rungs.iter().position(|rung| rung.terms == terms).unwrap_or(0);
            deal.auction.round = number;
            (deal.auction.top, deal.sides.declarer) = (Some((rung as u8, 0)), Some(0));
        }
        deal.strain.terms = terms;
        deal.take_sides(table);
        let opponent =
            (0..table.players()).find(|&seat| !deal.sides.are_together(0, seat)).unwrap_or(1);
        let taker = if 2 * tricks > all { 0 } else { opponent };
        (deal.tricks[0], deal.tricks[opponent], deal.best) =
            (tricks, all - tricks, (0, taker as u8));
        (deal.taken[taker], deal.gathered, deal.step) =
            (table.seating.cards, table.seating.cards, Step::Done);
        deal
    }
}
