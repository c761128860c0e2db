//! The rule of thumb before the play: bid and choose for the contract that the hand is worth most in.

use super::deal::Agenda;
use super::{Deal, Prospects, Step, Strain, Table};
use ridotto_rules::cards::{Card, Cards, each, only, or_else};
use ridotto_rules::{Naming, PASS};

fn best_of(moves: u64, prospects: &Prospects) -> u8 {
    let better = |best: u8, next: u8| {
        if prospects[usize::from(next)] > prospects[usize::from(best)] { next } else { best }
    };
    each(moves).reduce(better).unwrap_or_default()
}

impl Deal {
    /// The contracts and trumps that the mover could still come to play.
    pub(super) fn strains(&self, table: &Table) -> impl Iterator<Item = Strain> {
        let (round, current) = (self.round(table), self.strain);
        let is_open =
            self.step == Step::Bidding || (current.terms == 0 && round.is_contract_chosen());
        let all = if is_open { round.possible_terms() } else { current.terms..current.terms + 1 };
        all.flat_map(move |terms| {
            let is_settled = self.is_trump_named && terms == current.terms;
            let suits = if is_settled {
                only(current.trump)
            } else {
                self.nameable(table, Strain { terms, ..current })
            };
            each(suits).map(move |trump| Strain { terms, trump })
        })
    }

    /// Those of the mover's moves, at a step whose moves lead to different contracts.
    pub(crate) fn prospects(&self, table: &Table) -> Option<Prospects> {
        let mut prospects = [f32::NEG_INFINITY; 64];
        if self.step == Step::Bidding {
            // Nobody bids against a partner.
            let is_ours = self
                .auction
                .top
                .is_some_and(|(_, by)| self.sides.are_together(by.into(), self.turn()));
            for strain in self.strains(table) {
                let by_rung = table.appraise(self, strain);
                prospects.iter_mut().zip(by_rung).for_each(|(best, own)| *best = best.max(*own));
            }
            prospects[usize::from(PASS)] =
                if is_ours { prospects.into_iter().fold(0.0, f32::max).next_up() } else { 0.0 };
            return Some(prospects);
        }
        let rung = self.auction.top.filter(|_| matches!(self.agenda, Agenda::Task(_)))?.0;
        for strain in self.strains(table) {
            let moves = match self.step {
                Step::NamingTrump => only(strain.trump),
                Step::ChoosingContract => only(strain.terms),
                Step::Calling if self.program(table).naming == Naming::Called => {
                    table.rules.deck.of_suit(strain.trump)
                }
                _ => return None,
            };
            let lead = table.appraise(self, strain)[usize::from(rung)];
            each(moves)
                .for_each(|it| prospects[usize::from(it)] = prospects[usize::from(it)].max(lead));
        }
        Some(prospects)
    }

    /// The move at any step before the play, but for passing.
    #[inline(never)]
    pub(crate) fn usual_choice(&self, table: &Table, moves: u64) -> u8 {
        let strain = match (self.step, self.prospects(table), self.auction.top) {
            (Step::Calling, Some(prospects), _) => Strain {
                trump: table.rules.deck.suit_of[usize::from(best_of(moves, &prospects))],
                ..self.strain
            },
            (_, Some(prospects), _) => return best_of(moves, &prospects),
            (Step::Discarding, _, Some((rung, _))) if self.strains(table).nth(1).is_some() => {
                let lead = |&strain: &Strain| table.appraise(self, strain)[usize::from(rung)];
                self.strains(table)
                    .max_by(|a, b| lead(a).total_cmp(&lead(b)))
                    .unwrap_or(self.strain)
            }
            _ => self.strain,
        };
        self.pursue(table, strain, moves)
    }

    /// The move that suits one who means to play this contract.
    pub(super) fn pursue(&self, table: &Table, strain: Strain, moves: u64) -> u8 {
        let (contract, hand) = (table.contract(strain), self.hands[self.turn()]);
        let (order, deck) = (&contract.order, &table.rules.deck);
        let length = |card: Card| (hand & order.same_suit(card)).count_ones();
        let strength = |card: Card| order.strength[usize::from(card)];
        let choice = match self.step {
            Step::NamingTrump if matches!(self.agenda, Agenda::Task(_)) => {
                each(moves & only(strain.trump)).next()
            }
            Step::NamingTrump => each(moves).max_by_key(|&suit| {
                let held: Cards = hand & deck.of_suit(suit);
                (held.count_ones(), held >> suit)
            }),
            Step::ChoosingContract => Some(strain.terms),
            Step::TakingTalon => Some(1),
            Step::Discarding if table.aims.ducks(strain.terms) => Some(contract.highest(moves)),
            Step::Discarding => {
                let kept = order.trumps | contract.masters(moves, table.seating.cards & !hand);
                each(or_else(moves & !kept, only(contract.lowest(moves))))
                    .min_by_key(|&it| (length(it), strength(it)))
            }
            Step::Calling => {
                let sets_trumps = self.program(table).naming == Naming::Called;
                let fitting = or_else(
                    moves & if sets_trumps { deck.of_suit(strain.trump) } else { 0 },
                    moves,
                );
                each(or_else(fitting & !hand, fitting))
                    .max_by_key(|&it| (strength(it), u32::MAX - length(it)))
            }
            _ => None,
        };
        choice.filter(|&it| moves & only(it) != 0).unwrap_or(moves.trailing_zeros() as u8)
    }
}
