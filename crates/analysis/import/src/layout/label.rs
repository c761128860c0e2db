//! What stands over one column, in a header of one row or of several.

use super::area::Area;
use super::header::{Header, Likeness};
use super::lexicon::{BARE_COUNTS, RecordKind, Role};
use crate::file::Row;

pub(crate) struct Label {
    /// All that stands over the column, from the top.
    pub(crate) shown: String,
    /// The words of that.
    pub(crate) whole: Header,
    /// Its lower part, which says what the column holds.
    pub(super) header: Header,
    /// The rest: headings such as "North door", which may stand over several columns.
    pub(super) group: String,
    pub(super) area: Option<Area>,
    /// Whether its group, such as "Budget", makes it something else than it seems.
    is_qualified: bool,
}

/// A cell over a column: its own, or a heading that spreads from the left.
#[derive(Clone, Copy)]
struct Cell<'a> {
    text: &'a str,
    is_own: bool,
}

/// Each column's label, from the rows of a header.
pub(super) fn labels(rows: &[Row]) -> Vec<Label> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let under = |level: usize, column| joined(rows[level + 1..].iter().map(|row| row.cell(column)));
    let unders: Vec<Vec<_>> = (0..rows.len())
        .map(|level| (0..width).map(|column| under(level, column)).collect())
        .collect();
    // "Credits" over "Played" is one header on two lines, and "North door" over "In" is a heading.
    let is_heading = |level: usize, column: usize| {
        let under = &unders[level][column];
        let is_repeated = || unders[level].iter().filter(|other| *other == under).count() > 1;
        let names_area = || Area::of(&Header::new(rows[level].cell(column))).is_some();
        // Other columns end at its level, so what is under it is no second line of one header.
        let is_over_doors = || {
            is_count(rows[level].cell(column))
                && (0..column).any(|left| {
                    !rows[level].cell(left).is_empty() && unders[level][left].is_empty()
                })
        };
        !under.is_empty()
            && (is_repeated()
                || is_over_doors()
                || names_area()
                || names_a_figure(&Header::new(under)))
    };
    let mut spreading = vec![""; rows.len()];
    let label = |column| {
        let depth =
            rows.iter().rposition(|row| !row.cell(column).is_empty()).map_or(0, |at| at + 1);
        spreading[depth..].fill("");
        let mut cells = Vec::new();
        for (level, row) in rows[..depth].iter().enumerate() {
            let own = row.cell(column);
            if !own.is_empty() {
                spreading[level..].fill("");
                spreading[level] = if is_heading(level, column) { own } else { "" };
            }
            let text = if own.is_empty() { spreading[level] } else { own };
            cells.extend((!text.is_empty()).then_some(Cell { text, is_own: !own.is_empty() }));
        }
        Label::new(&cells)
    };
    (0..width).map(label).collect()
}

fn joined<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn every_role() -> impl Iterator<Item = Role> {
    RecordKind::ALL.into_iter().flat_map(RecordKind::roles).filter(|role| !role.is_detail())
}

pub(super) fn names_a_figure(header: &Header) -> bool {
    every_role().any(|role| role.is_figure() && header.likeness(role).is_some())
}

fn is_count(text: &str) -> bool {
    let header = Header::new(text);
    [Role::Arrivals, Role::Present]
        .iter()
        .any(|&role| header.likeness(role).is_some_and(|fit| !fit.is_part))
}

impl Label {
    fn new(cells: &[Cell]) -> Self {
        let text = |cells: &[Cell]| joined(cells.iter().map(|cell| cell.text));
        // "In" over "North" and "South" has the heading below.
        if let [top, door] = *cells
            && is_count(top.text)
            && !names_a_figure(&Header::new(door.text))
            && Header::new(&text(cells)).scale() == 1.0
        {
            let upright = Self::new(&[door, top]);
            return Self { shown: text(cells), ..upright };
        }
        let is_usual = |&start: &usize| {
            let header = Header::new(&text(&cells[start..]));
            every_role().any(|role| header.likeness(role).is_some_and(|fit| !fit.is_part))
        };
        let start = match cells.len() {
            0 | 1 => 0,
            depth => ((0..depth).find(is_usual))
                .unwrap_or_else(|| cells.iter().position(|cell| cell.is_own).unwrap_or(0)),
        };
        let (shown, group) = (text(cells), text(&cells[..start]));
        Self {
            whole: Header::new(&shown),
            header: Header::new(&text(&cells[start..])),
            area: Area::of(&Header::new(&text(&cells[start..])))
                .or_else(|| Area::of(&Header::new(&group))),
            is_qualified: Header::new(&group).is_qualifying(),
            shown,
            group,
        }
    }

    pub(super) fn likeness(&self, role: Role) -> Option<Likeness> {
        self.header.likeness(role).filter(|_| !(self.is_qualified && role.is_scaled()))
    }

    /// Whether it says that people were counted, but not whether coming in or present.
    pub(super) fn is_bare_count(&self) -> bool {
        BARE_COUNTS.split('|').any(|name| self.header.is(name))
    }

    /// Whether what the user typed is this, whatever its case and spacing.
    pub(super) fn is_called(&self, typed: &str) -> bool {
        let typed = Header::new(typed);
        !typed.joined().is_empty()
            && [&self.whole, &self.header].iter().any(|own| own.joined() == typed.joined())
    }

    pub(super) fn is_hinted(&self, hints: &[String]) -> bool {
        hints.iter().any(|hint| hint.split('=').any(|side| self.is_called(side)))
    }
}

/// How much of a header is understood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    pub(super) has_figure: bool,
    /// How many columns.
    pub(super) known: usize,
}

impl Merit {
    pub(super) fn of(labels: &[Label], hints: &[String]) -> Self {
        let mut merit = Self::default();
        for label in labels.iter().filter(|label| !label.shown.is_empty()) {
            let mut roles = every_role().filter(|&role| label.header.likeness(role).is_some());
            let is_chosen = label.is_hinted(hints) || label.is_bare_count();
            let is_figure = is_chosen || names_a_figure(&label.header);
            merit.has_figure |= is_figure;
            merit.known += usize::from(is_figure || roles.next().is_some());
        }
        merit
    }
}
