//! The bidding: who may say what, and when a round is over.

use super::preparation::{Agenda, News};
use super::{Deal, Step};
use crate::play::{Each, Strain, Table};
use ridotto_rules::cards::{each, only, or_else, set_of};
use ridotto_rules::{
    DOUBLE, Doubling, MayBid, MayEqual, Naming, PASS, REDOUBLE, Round, Rung, Style, Task, Term,
};
use ridotto_turns::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Auction {
    pub(crate) round: u8,
    /// The highest rung so far, and who bid it.
    pub(crate) top: Option<(u8, u8)>,
    /// How often that has been doubled: 0, 1 or 2.
    pub(crate) doubles: u8,
    /// By seat, its rung in a round in which everyone bids.
    pub(crate) bids: Each<Option<u8>>,
    pub(crate) is_thrown_in: bool,
    /// As bits, the seats that have no further say in this round.
    out: u8,
    /// Who last said anything but a pass.
    last_caller: Option<u8>,
    passes: u8,
    /// By seat and as bits, the contracts that it was the first on its side to name.
    named: Each<u16>,
}

impl Auction {
    pub(crate) fn doubled(self) -> Self {
        Self { doubles: 1, ..self }
    }
}

impl Deal {
    pub(crate) fn round<'t>(&self, table: &'t Table) -> &'t Round {
        &table.rules.rounds[usize::from(self.auction.round)]
    }

    /// The highest bid so far.
    pub(crate) fn top_rung<'t>(&self, table: &'t Table) -> Option<&'t Rung> {
        self.auction.top.map(|(rung, _)| &self.round(table).rungs[usize::from(rung)])
    }

    /// A seat's bid, in a round in which everyone bids.
    pub(crate) fn bid_of(&self, table: &Table, seat: Seat) -> Option<i64> {
        self.auction.bids[seat].map(|rung| self.round(table).rungs[usize::from(rung)].number)
    }

    pub(in crate::play) fn open_round(&mut self, table: &Table, round: u8) {
        self.auction = Auction { round, ..Auction::default() };
        (self.step, self.turn, self.is_trump_named) =
            (Step::Bidding, self.opener(table) as u8, false);
    }

    fn opener(&self, table: &Table) -> Seat {
        table.onward(self.opening.dealer.into(), usize::from(!self.round(table).dealer_opens))
    }

    /// What the mover may say.
    pub(in crate::play) fn legal_bids(&self, table: &Table) -> u64 {
        let (round, auction) = (self.round(table), &self.auction);
        let all = set_of(0..round.rungs.len() as u8);
        let is_closed = auction.doubles > 0 && round.doubling == Some(Doubling::EndsTheBidding);
        let least =
            self.top_rung(table).map_or(0, |top| top.level + u16::from(!self.may_equal(table)));
        let is_open = |&rung: &u8| {
            let rung = &round.rungs[usize::from(rung)];
            rung.level >= least && !(rung.is_held_to_hand && rung.number > self.opening.hand.into())
        };
        let open = if is_closed { 0 } else { set_of(each(all).filter(is_open)) };
        let bids = self.allowed(table, open);

        let is_last = usize::from(auction.passes) + 1 == table.players() && auction.top.is_none();
        if round.style == Style::EveryoneBids || (round.is_forced && is_last) {
            return or_else(bids, or_else(open, 1));
        }
        let is_ours = |(_, bidder): (u8, u8)| self.sides.are_together(bidder.into(), self.turn());
        let double = match (round.doubling.and(auction.top).map(is_ours), auction.doubles) {
            (Some(false), 0) => only(DOUBLE),
            (Some(true), 1) => only(REDOUBLE),
            _ => 0,
        };
        bids | only(PASS) | double
    }

    fn may_equal(&self, table: &Table) -> bool {
        let place =
            |seat: u8| (usize::from(seat) + table.players() - self.opener(table)) % table.players();
        self.auction.top.is_some_and(|(_, bidder)| match self.round(table).may_equal {
            Some(MayEqual::Dealer) => self.turn == self.opening.dealer && self.turn != bidder,
            Some(MayEqual::EarlierSeat) => place(self.turn) < place(bidder),
            None => false,
        })
    }

    /// Those of some rungs that nothing forbids.
    fn allowed(&self, table: &Table, rungs: u64) -> u64 {
        let (round, hand) = (self.round(table), self.hands[self.turn()]);
        let suits = match &round.programs[0].naming {
            _ if round.style != Style::FirstToAccept => 0,
            Naming::Fixed(suit) => only(*suit),
            Naming::Choice(set) => {
                table.rules.deck.suits_in(set.cards(&self.scene_under(table, self.strain, hand)))
            }
            _ => 0,
        };
        let callable =
            set_of((0..round.programs.len() as u8).filter(|&terms| self.can_call(table, terms)));
        let mut figures = self.bidder_figures(table);
        let bids_so_far = figures[Term::AllBids];
        let is_allowed = |&rung: &u8| {
            let rung = &round.rungs[usize::from(rung)];
            let terms = &table.rules.terms[usize::from(rung.terms)];
            let is_forbidden = round.forbid.iter().chain(&terms.forbid).any(|forbid| {
                figures[Term::Bid] = rung.number as f64;
                figures[Term::AllBids] = bids_so_far + rung.number as f64;
                figures[Term::Value] = terms.value as f64;
                forbid.holds(&figures)
            });
            !is_forbidden
                && callable & only(rung.terms) != 0
                && rung.suit.is_none_or(|suit| suits & only(suit) != 0)
        };
        set_of(each(rungs).filter(is_allowed))
    }

    /// A contract that starts with a call cannot be bid without a card to call.
    fn can_call(&self, table: &Table, terms: u8) -> bool {
        let program = &self.round(table).programs[usize::from(terms)];
        let Some((Task::Call(set), _)) = program.tasks.first() else { return true };
        let trump = if let Naming::Fixed(suit) = program.naming { suit } else { self.strain.trump };
        let scene = self.scene_under(table, Strain { terms, trump }, self.hands[self.turn()]);
        set.cards(&scene) & table.seating.cards != 0
    }

    pub(in crate::play) fn bid(&mut self, table: &Table, action: u8, news: &mut dyn FnMut(News)) {
        let (round, seat) = (self.round(table), self.turn);
        match action {
            PASS => self.auction.passes += 1,
            DOUBLE | REDOUBLE => self.auction.doubles += 1,
            _ if round.style == Style::EveryoneBids => {
                self.auction.bids[usize::from(seat)] = Some(action)
            }
            _ => {
                (self.auction.top, self.auction.doubles) = (Some((action, seat)), 0);
                let contract = 1 << round.rungs[usize::from(action)].terms;
                let mut side =
                    (0..table.players()).filter(|&it| self.sides.are_together(it, seat.into()));
                if side.all(|ally| self.auction.named[ally] & contract == 0) {
                    self.auction.named[usize::from(seat)] |= contract;
                }
            }
        }
        let auction = &mut self.auction;
        if action != PASS {
            (auction.last_caller, auction.passes) = (Some(seat), 0);
        }
        let is_out = match round.may_bid {
            MayBid::Once => true,
            MayBid::UntilTheyPass => action == PASS,
            MayBid::EvenAfterPassing => false,
        };
        auction.out |= u8::from(is_out) << seat;
        let is_over = (round.style == Style::FirstToAccept && action != PASS)
            || (action == REDOUBLE && round.doubling == Some(Doubling::EndsTheBidding))
            || usize::from(auction.passes) == table.players();
        let mut others = (1..table.players()).map(|places| table.onward(seat.into(), places) as u8);
        match others.find(|&next| auction.out >> next & 1 == 0) {
            Some(next) if !is_over && auction.last_caller != Some(next) => self.turn = next,
            _ => self.close_round(table, news),
        }
    }

    fn close_round(&mut self, table: &Table, news: &mut dyn FnMut(News)) {
        let next = self.auction.round + 1;
        if let Some((rung, bidder)) = self.auction.top {
            self.declare(table, rung, bidder, news);
        } else if self.round(table).style == Style::EveryoneBids {
            self.agenda = Agenda::Lead;
        } else if usize::from(next) < table.rules.rounds.len() {
            return self.open_round(table, next);
        } else {
            (self.step, self.auction.is_thrown_in) = (Step::Done, true);
            return;
        }
        self.proceed(table, news);
    }

    /// Gives the deal to a bid. Its steps are still to be taken.
    pub(in crate::play) fn declare(
        &mut self,
        table: &Table,
        rung: u8,
        bidder: u8,
        news: &mut dyn FnMut(News),
    ) {
        let round = self.round(table);
        let Rung { terms, suit, .. } = round.rungs[usize::from(rung)];
        let has_named = |&seat: &Seat| {
            self.auction.named[seat] >> terms & 1 == 1
                && self.sides.are_together(seat, bidder.into())
        };
        let namer = (0..table.players()).find(has_named).filter(|_| round.first_namer_declares);
        self.auction.top = Some((rung, bidder));
        self.sides.declarer = Some(namer.map_or(bidder, |seat| seat as u8));
        self.adopt(table, terms, news);
        if let Some(suit) = suit {
            self.name_trump(suit, Some(bidder.into()), news);
        }
    }
}
