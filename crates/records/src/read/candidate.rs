//! Picks the row that is an export's header, and tells the kind of records from it.

use super::header::Header;
use super::lexicon::{BARE_COUNTS, RecordKind, Role};
use super::row::{Form, Row};
use super::{Hints, stamp};
use crate::limits;
use ridotto_syntax::Diagnostic;

/// A row that may be the header, with the rows under it.
pub(super) struct Candidate<'a> {
    origin: &'a str,
    pub(super) form: &'a Form,
    pub(super) row: &'a Row,
    pub(super) headers: Vec<Header>,
    pub(super) below: &'a [Row],
    pub(super) hints: &'a Hints,
}

impl<'a> Candidate<'a> {
    pub(super) fn best(
        origin: &'a str,
        heads: &'a [(Form, Vec<Row>)],
        hints: &'a Hints,
    ) -> Result<Self, Diagnostic> {
        let candidates = heads.iter().flat_map(|(form, rows)| {
            rows.iter().enumerate().take(limits::HEAD_ROWS).map(move |(place, row)| {
                let headers = row.texts().take(limits::COLUMNS).map(Header::new).collect();
                Candidate { origin, form, row, headers, below: &rows[place + 1..], hints }
            })
        });
        let best = candidates.min_by_key(|candidate| std::cmp::Reverse(candidate.merit()));
        let empty = || Diagnostic::new(origin, "the file is empty", "export the records again");
        best.ok_or_else(empty)
    }

    /// How many of its cells name a column, and then how many cells it shares with the next row.
    fn merit(&self) -> (usize, usize) {
        let is_known = |&(column, header): &(usize, &Header)| {
            let text = self.row.cell(column);
            let mut roles = RecordKind::ALL.iter().flat_map(|kind| kind.roles());
            self.hints.columns.iter().any(|hint| hint.split('=').any(|side| names(side, header)))
                || text.contains(char::is_alphabetic)
                    && (is_bare_count(header) || roles.any(|&role| header.likeness(role).is_some()))
        };
        let filled = |row: &Row| row.texts().filter(|text| !text.is_empty()).count();
        let is_data = self.row.texts().any(|text| text.len() > 5 && stamp::parse(text).is_some());
        let known = self.headers.iter().enumerate().filter(is_known);
        let known = if is_data || filled(self.row) < 2 { 0 } else { known.count() };
        (known, self.below.first().map_or(0, filled).min(filled(self.row)))
    }

    fn has(&self, role: Role) -> bool {
        let is_hinted = |hint: &String| hint.split('=').any(|side| side.trim() == role.name());
        self.headers.iter().any(|header| {
            let is_named = |hint: &&String| hint.split('=').any(|side| names(side, header));
            header.likeness(role).is_some()
                || self.hints.columns.iter().filter(is_named).any(is_hinted)
        })
    }

    pub(super) fn guess_kind(&self, warnings: &mut Vec<String>) -> Result<RecordKind, Diagnostic> {
        use Role::*;
        let count = |roles: &[Role]| roles.iter().filter(|&&role| self.has(role)).count();

        let names_a = |words| usize::from(self.headers.iter().any(|header| header.has_any(words)));
        let at_slots = count(&[Handle, Handle, Games, Theo, Paid])
            + names_a(&["machine", "asset", "slot", "coin"]);
        let at_tables =
            count(&[AverageBet, AverageBet, BuyIn, Minutes, CashOut]) + names_a(&["table"]);
        let is_hinted = |role: Role| {
            self.hints.columns.iter().any(|hint| hint.split('=').any(|side| side == role.name()))
        };
        Ok(match (self.has(Arrivals), self.has(Present)) {
            (true, _) if is_hinted(Arrivals) => RecordKind::DoorCounts,
            (_, true) if is_hinted(Present) => RecordKind::HeadCounts,
            (true, is_also_heads) if at_slots.max(at_tables) < 4 => {
                if is_also_heads {
                    let warning =
                        "it also has a count of people present, which --as head-counts reads";
                    warnings.push(warning.to_owned());
                }
                RecordKind::DoorCounts
            }
            (_, true) if !self.has(Handle) && !self.has(Minutes) => RecordKind::HeadCounts,
            _ if at_tables >= 2 && at_tables > at_slots => RecordKind::TableRatings,
            _ if at_slots >= 2 && at_slots > at_tables => RecordKind::SlotMeters,
            _ if names_a(&["door", "entrance", "gate"]) > 0 => RecordKind::DoorCounts,

            _ if self.headers.iter().any(is_bare_count) => {
                let cause = "the columns do not say whether these people came in or were present";
                return Err(self.fault(cause, "add --as door-counts, or --as head-counts"));
            }
            _ => {
                let cause = "no column is recognised as `arrivals`, `present`, `handle` or \
                             `average_bet`, so the kind of records is not known";
                let remedy = "name the column, as in --column arrivals=HEADER; --as KIND gives \
                              the kind: door-counts, head-counts, slot-meters or table-ratings";
                return Err(self.fault(cause, remedy));
            }
        })
    }

    pub(super) fn fault(&self, cause: impl Into<String>, remedy: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.origin, cause, remedy)
    }
}

pub(super) fn is_bare_count(header: &Header) -> bool {
    BARE_COUNTS.split('|').any(|name| header.is(name))
}

/// Whether what the user typed is this header, whatever its case and spacing.
pub(super) fn names(typed: &str, header: &Header) -> bool {
    let typed = Header::new(typed);
    !typed.joined().is_empty() && typed.joined() == header.joined()
}
