//! Puts a contract, and the way that a deal was scored, into words.

use super::wire::{Reckoning, SheetLine};
use crate::play::{Deal, Entry, Reason, Table};
use ridotto_rules::cards::each;
use ridotto_rules::typeset;
use ridotto_turns::Seat;

pub(super) fn seats_in(bits: u8) -> Vec<Seat> {
    each(bits.into()).map(Seat::from).collect()
}

/// Such as `4 hearts, doubled`, once there is a declarer.
pub(super) fn title(table: &Table, deal: &Deal) -> Option<String> {
    let (bid, contract) =
        (&deal.sides.declarer.and(deal.top_rung(table))?, &deal.terms(table).name);
    let title = if bid.terms == deal.strain.terms {
        bid.name.clone()
    } else {
        format!("{contract} ({})", bid.name)
    };
    Some(title + ["", ", doubled", ", redoubled"][usize::from(deal.auction.doubles)])
}

pub(super) fn line(Entry { seats, points, reason }: Entry<'_>) -> Option<SheetLine> {
    let (rule, is_score) = match reason {
        Reason::Points => return None,
        Reason::Line(line) => (typeset(&line.text), true),
        Reason::Part(line) => (format!("Towards its worth: {}", typeset(&line.text)), false),
        Reason::Tally(name) => (format!("For {name}"), true),
        Reason::Kept => ("Kept for the next deal's winners".to_owned(), false),
        Reason::HeldOver => ("Kept from an earlier deal".to_owned(), true),
    };
    Some(SheetLine { seats: seats_in(seats), points, is_score, rule })
}

pub(super) fn reckoning(table: &Table, deal: &Deal, mut lines: Vec<SheetLine>) -> Reckoning {
    let ((points, sweeper), seats) = (deal.points(table), 0..table.players());
    let is_played = !deal.auction.is_thrown_in;
    lines.extend(sweeper.filter(|_| is_played).map(|side| SheetLine {
        seats: seats_in(deal.sides.seats(table, side)),
        points: points[side],
        is_score: false,
        rule: "A sweep, whose points go to the others".to_owned(),
    }));
    Reckoning {
        contract: title(table, deal),
        declarer: deal.sides.declarer.map(Seat::from),
        made: deal.is_made(table),
        bids: seats.clone().filter_map(|seat| deal.bid_of(table, seat)).collect(),
        tricks: seats.clone().map(|seat| deal.tricks[seat].into()).collect(),
        points: seats.map(|seat| if is_played { points[deal.sides.of(seat)] } else { 0 }).collect(),
        lines,
    }
}
