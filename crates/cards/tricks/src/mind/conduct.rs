//! One other seat's moves in the deal so far, judged against the cards that a layout gives it.
//!
//! All else that it knew at each move is public. So the positions are replayed just once, and a
//! layout costs only the putting of a hand into each.

use super::evidence::{Evidence, Places};
use super::likelihood::Likelihood;
use crate::play::{Deal, Each, Layout, Step};
use ridotto_rules::cards::{Cards, each, only, set_of};
use ridotto_turns::Seat;

/// How well some cards explain a seat's moves.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    /// How many things go against what was seen.
    pub(super) clashes: usize,
    pub(super) likelihood: f64,
}

struct Moment {
    deal: Deal,
    /// `None` for a discard, which was not seen.
    action: Option<u8>,
    /// The places whose cards have reached the seat since its last move.
    arrived: Places,
    /// Its moves, if they were the same whatever it held.
    moves: Option<u64>,
}

pub(super) struct Conduct<'a> {
    evidence: &'a Evidence<'a>,
    seat: Seat,
    listens: bool,
    /// The cards that it cannot have held in the play.
    unwanted: Cards,
    moments: Vec<Moment>,
    /// The places whose cards had reached it when the play started.
    before_play: Places,
    now: Deal,
}

impl<'a> Conduct<'a> {
    pub(super) fn new(
        evidence: &'a Evidence<'a>,
        seat: Seat,
        unwanted: Cards,
        listens: bool,
    ) -> Self {
        let (table, mut moments, mut time, mut had) = (evidence.table, Vec::new(), 0, 0);
        let now = evidence.replay(&evidence.any_layout(), &Each::default(), |deal, _| {
            // A dummy's cards are seen, and not its own choice.
            if deal.turn() == seat && deal.mover() == seat && seat != evidence.seat {
                let places = evidence.places_of(seat, time);
                let is_public = deal.step == Step::Bidding && !deal.round(table).asks_hand();
                moments.push(Moment {
                    deal: *deal,
                    action: evidence.moves[time].1,
                    arrived: places & !std::mem::replace(&mut had, places),
                    moves: is_public.then(|| deal.moves(table)),
                });
            }
            time += 1;
        });
        let before_play = evidence.places_of(seat, evidence.first_lead);
        Self { evidence, seat, listens, unwanted, moments, before_play, now }
    }

    pub(super) fn judge(&mut self, layout: &Layout) -> Verdict {
        let (evidence, table, seat) = (self.evidence, self.evidence.table, self.seat);
        let cards_at = |places| set_of(each(places).map(|place| layout[usize::from(place)]));
        let (mut received, mut discarded) = (0, 0);
        let (mut clashes, mut likelihood) = (0, Likelihood::new());
        for Moment { deal, action, arrived, moves } in &mut self.moments {
            received |= cards_at(*arrived);
            deal.suppose(table, received & !(discarded | deal.played()), discarded);
            let Some(action) = *action else {
                discarded |= only(evidence.likely_discard(deal, self.unwanted));
                continue;
            };
            let moves = moves.unwrap_or_else(|| deal.moves(table));
            if moves & only(action) == 0 {
                clashes += 1;
            } else if self.listens {
                likelihood.note(table, deal, moves, action);
            }
        }
        if !table.rules.scoring.melds.is_empty() && self.now.held[seat] != 0 {
            self.now.held[seat] = cards_at(self.before_play) & !discarded;
            clashes += usize::from(!evidence.are_melds_as_announced(&self.now, seat));
        }
        Verdict { clashes, likelihood: likelihood.total() }
    }
}
