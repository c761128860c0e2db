//! Reads a file's rows into a ledger. A unit or a format is decided by a whole column or file, and
//! never by one cell.

mod assets;
mod balance;
mod date_order;
mod figures;
mod lane;
mod line;
mod names;
mod rows;
mod stamps;
mod style;
mod timekeeping;

pub(crate) use assets::read_assets;
pub(crate) use style::Style;

use crate::layout::{Columns, Layout, Role, Seen, Source, Table, titles};
use crate::ledger::{Doubt, FileFacts, Ledger, Origin, TableFacts};
use crate::{Assumption, DateOrder, Error, JobControl, Name, RecordKind};
use names::Target;
use rows::{RowReader, State};
use std::collections::{BTreeMap, HashMap};

/// A cell that shows something about its column.
#[derive(Clone)]
struct Witness {
    table: usize,
    line: usize,
    text: String,
}

/// A cause and a remedy, with the cell that shows them.
type Fault = (Witness, String, &'static str);

/// Adds a file's records, as they stand, to those of the files before it.
pub(crate) fn read(
    source: &mut Source,
    ledger: &mut Ledger,
    places: &mut HashMap<Name, u32>,
    control: JobControl,
) -> Result<Style, Error> {
    let style = Style::learn(source, control)?;
    let (file, first_record, first_origin) =
        (ledger.files.len(), ledger.records.len(), ledger.origins.len());
    let title = source.layout.property().map(str::to_owned);
    let mut facts = FileFacts { name: source.book.name.to_owned(), title, ..FileFacts::default() };
    let warnings = source.layout.read_tables().flat_map(|(.., columns)| &columns.warnings);
    let all = source.unread_sheets().into_iter().chain(warnings.chain(&style.warnings).cloned());
    all.for_each(|sentence| facts.notes.say(sentence));
    ledger.files.push(facts);
    ledger.assumptions.extend(&source.hints.assumptions);

    let mut readers = BTreeMap::new();
    for (at, table, columns) in source.layout.read_tables() {
        let (id, own) = (ledger.tables.len(), &style.tables[&at]);
        ledger.tables.push(TableFacts {
            file,
            sheet: table.sheet,
            headers: columns
                .all()
                .map(|(at, role, _)| (role, table.labels[at].shown.clone()))
                .collect(),
            has_clocks: own.timekeeping.has_clocks,
            marks_end: own.timekeeping.marks_end && ledger.kind != RecordKind::TableRatings,
            is_balanced: false,
        });
        ledger.is_of_games |= is_of_games(table, columns);
        let mut state = State::default();
        state.stamps.lack_years = own.timekeeping.lacks_years;
        state.roles = vec![None; table.labels.len()];
        let telling = columns.all().filter(|(_, role, _)| !role.is_detail());
        telling.for_each(|(column, role, _)| state.roles[column] = Some(role));
        readers.insert(
            at,
            RowReader {
                id,
                style: own,
                order: style.dates.unwrap_or(DateOrder::DayFirst),
                delimiter: source.book.delimiter.filter(|_| !table.is_turned()),
                nets_free_play: source.hints.for_outlook || ledger.kind == RecordKind::Takings,
                knows_unit: source.hints.units.iter().any(|unit| unit.starts_with("money=")),
                state,
            },
        );
    }
    let parts = source.layout.parts.iter().zip(labels(&source.layout));
    ledger.origins.extend(parts.map(|(part, label)| Origin {
        table: readers.get(&part.table).map_or(0, |reader| reader.id),
        label,
    }));

    let mut doubt = None;
    let walked = source.walk(control, |layout, seen, row| {
        ledger.files[file].rows_seen += 1;
        match seen {
            Seen::Aside { sheet, what } => ledger.files[file].notes.add(sheet, row.line, what),
            Seen::In(part) => {
                let (mut target, origin) =
                    (Target { ledger, places }, (first_origin + part) as u32);
                let reader = readers.get_mut(&layout.parts[part].table);
                doubt =
                    reader.and_then(|own| own.take(layout, (part, origin), row, &mut target).err());
            }
        }
        if doubt.is_some() { Err(Error::Stopped) } else { Ok(()) }
    });
    if walked.is_ok() {
        doubt = settle_wins(ledger, first_record, readers.values()).err();
    }
    match doubt {
        Some(Doubt { table, line, cause, remedy }) => {
            Err(source.fault(ledger.tables[table].sheet, line as usize, cause, &remedy))
        }
        None => walked.map(|()| drop(readers)).map(|()| style),
    }
}

/// Stops if the stated wins do not balance, and takes free play from those that are before it.
fn settle_wins<'a>(
    ledger: &mut Ledger,
    first_record: usize,
    readers: impl Iterator<Item = &'a RowReader<'a>>,
) -> Result<(), Doubt> {
    let mut is_gross = vec![false; ledger.tables.len()];
    for &RowReader { id, nets_free_play, ref state, .. } in readers {
        if let Some((line, cause)) =
            state.balance.fault(state.has_totals, ledger.kind == RecordKind::Takings)
            && !ledger.assumes(Assumption::WinAsStated)
        {
            let remedy =
                "add `--assume win-as-stated`, or `--column win=` to have it worked out".into();
            return Err(Doubt { table: id, line: line as u32, cause, remedy });
        }
        let table = &mut ledger.tables[id];
        let notes = &mut ledger.files[table.file].notes;
        for &(line, _) in &state.balance.misses {
            notes.add(
                table.sheet,
                line,
                "with a win that is not what went in less what came out, kept as stated",
            );
        }
        table.is_balanced = state.balance.holds();
        // Where free play is paid out of another purse, a win that says it is net is so already.
        let says_net =
            table.headers.get(&Role::Win).is_some_and(|text| text.to_lowercase().contains("net"));
        is_gross[id] = nets_free_play && state.balance.is_gross() && !says_net;
        if is_gross[id] {
            notes.say("the win is stated before free play, so that was taken from it");
        }
    }
    let has_free_play = ledger.kind.figures().contains(&Role::FreePlay);
    for record in ledger.records[first_record..].iter_mut().filter(|_| has_free_play) {
        let free_play = std::mem::replace(&mut record.figures[4], f64::NAN);
        if is_gross[ledger.origins[record.origin as usize].table] && !free_play.is_nan() {
            record.figures[3] -= free_play;
        }
    }
    Ok(())
}

fn is_of_games(table: &Table, columns: &Columns) -> bool {
    let mut headers = table.labels.iter().map(|label| label.shown.to_lowercase());
    columns.key(Role::Game).is_some()
        || headers.any(|text| text.contains("table") || text.starts_with("pit"))
}

/// For each part, the name that it would go by if it turned out to be a casino or a door of its own.
fn labels(layout: &Layout) -> Vec<String> {
    let sheet_of = |part: usize| layout.tables[layout.parts[part].table].sheet;
    let mut parts_in = vec![0; layout.sheets.len()];
    layout.chosen().for_each(|part| parts_in[sheet_of(part)] += 1);
    let mut uses: HashMap<&str, usize> = HashMap::new();
    let titles = layout.chosen().flat_map(|part| &layout.parts[part].titles);
    titles.for_each(|title| *uses.entry(title).or_default() += 1);
    let parts = layout.chosen().count();
    let is_name = |title: &&String| {
        titles::may_be_name(title) && (parts == 1 || uses.get(title.as_str()) < Some(&parts))
    };
    let mut labels: Vec<String> = Vec::new();
    for (at, part) in layout.parts.iter().enumerate() {
        let sheet = &layout.sheets[sheet_of(at)];
        let mut names = part.titles.iter().filter(is_name);
        let label = match parts_in[sheet_of(at)] {
            0 | 1 if titles::may_be_name(sheet) && !sheet.starts_with("Sheet") => None,
            0 | 1 => names.next(),
            _ => names.next_back().or(labels.last().filter(|_| sheet_of(at - 1) == sheet_of(at))),
        };
        labels.push(label.unwrap_or(sheet).clone());
    }
    labels
}
