//! Tells the kind of records from a table's header.

use super::area::Area;
use super::lexicon::RecordKind::{self, DoorCounts, HeadCounts, SlotMeters, TableRatings, Takings};
use super::lexicon::Role::{self, *};
use super::table::Table;
use crate::Hints;

/// Fails with a cause and a remedy.
pub(super) fn guess(table: &Table, hints: &Hints) -> Result<RecordKind, [&'static str; 2]> {
    let hinted = |ours: &str| {
        let names_it = |hint: &&String| hint.split('=').any(|side| side.trim() == ours);
        let mut chosen = hints.columns.iter().filter(names_it).map(std::slice::from_ref);
        chosen.any(|hint| table.labels.iter().any(|label| label.is_hinted(hint)))
    };
    let ours = || table.labels.iter().filter(|label| label.area != Some(Area::Other));
    let has = |role: Role| {
        let is_wanted = !(hints.for_outlook && matches!(role, Arrivals | Present));
        is_wanted && (hinted(role.name()) || ours().any(|label| label.likeness(role).is_some()))
    };
    let count = |roles: &[Role]| roles.iter().filter(|&&role| has(role)).count();
    let names_a = |words| usize::from(table.labels.iter().any(|label| label.whole.has_any(words)));
    let at_slots = count(&[Handle, Handle, Games, Theo, Paid])
        + names_a(&["machine", "asset", "slot", "coin"]);
    let at_tables = count(&[AverageBet, AverageBet, BuyIn, Minutes, CashOut]) + names_a(&["table"]);

    let is_beyond_slots = |area| matches!(area, Some(Area::Tables | Area::Other));
    let is_report = table.across.is_some()
        || count(&[Property, BuyIn]) > 0
        || has(FreePlay) && count(&[Games, Theo]) == 0
        || table.labels.iter().any(|label| is_beyond_slots(label.area));
    let is_of_sittings = count(&[AverageBet, Minutes, CashOut, PlayerWin]) > 0
        || has(BuyIn) && (has(Name) || names_a(&["player", "patron", "buy"]) > 0);
    let is_takings = (has(Win) && !has(Handle) || has(Handle) && is_report && !has(Name))
        && (!is_of_sittings || has(Handle));
    let is_hinted_takings =
        ["slot_handle", "slot_win", "table_drop", "table_win"].into_iter().any(hinted);

    Ok(match () {
        () if is_hinted_takings => Takings,
        () if hinted(Arrivals.name()) => DoorCounts,
        () if hinted(Present.name()) => HeadCounts,
        () if has(Arrivals) && at_slots.max(at_tables) < 4 => DoorCounts,
        () if has(Present) && !has(Handle) && !has(Minutes) => HeadCounts,
        () if is_takings && count(&[Games, Theo]) < 2 => Takings,
        () if at_tables >= 2 && at_tables > at_slots => TableRatings,
        () if at_slots >= 2 && at_slots > at_tables => SlotMeters,
        () if hints.for_outlook => {
            return Err([
                "no column is recognised as a win, a handle or a drop",
                "name the column, as in `--column slot_win=HEADER` or `--column win=HEADER`",
            ]);
        }
        () if names_a(&["door", "entrance", "gate"]) > 0 => DoorCounts,
        () if table.labels.iter().any(|label| label.is_bare_count()) => {
            return Err([
                "the columns do not say whether these people came in or were present",
                "add `--as door-counts`, or `--as head-counts`",
            ]);
        }
        () => {
            return Err([
                "no column is recognised as `arrivals`, `present`, `handle`, `win` or \
                 `average_bet`, so the kind of records is not known",
                "name the column, as in `--column arrivals=HEADER`; `--as KIND` gives the kind: \
                 door-counts, head-counts, slot-meters, table-ratings, takings or asset-list",
            ]);
        }
    })
}
