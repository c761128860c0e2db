//! Sets a file's tables against each other, to choose those that are read and say what they are of.

use super::area::Area;
use super::columns::Columns;
use super::lanes::Lane;
use super::lexicon::{RecordKind, Role};
use super::source::Layout;
use super::table::Part;
use super::titles;
use std::collections::{BTreeSet, HashSet};

impl Layout {
    pub(super) fn read_titles(&mut self) {
        for part in 0..self.parts.len() {
            let area = self.titles(part).find_map(titles::area).unwrap_or_default();
            let Part { table, titles, .. } = &self.parts[part];
            let says_whose = self.tables[*table].labels.iter().any(|label| label.area.is_some());
            let is_other = area == Area::Other && !says_whose && !self.kind.counts_people();
            let is_aside = titles.last().is_some_and(|title| titles::is_aside(title));
            let part = &mut self.parts[part];
            part.area = if area == Area::Other { Area::House } else { area };
            part.is_aside = is_aside;
            if is_other {
                self.columns[part.table] = None;
            }
        }
        if self.chosen().next().is_none() {
            self.parts.iter_mut().for_each(|part| part.is_aside = false);
        }
    }

    /// Leaves out the tables that tell again what the main one does: by the month and not by the
    /// machine, say, or for the whole house and not for slots and tables.
    pub(super) fn drop_unlike(&mut self) {
        let shape =
            |columns: &Columns| [Role::Date, Role::Name].map(|role| columns.key(role).is_some());
        let main = self.columns[self.main].as_ref().map(shape);
        let has_areas =
            |columns: &Columns| columns.lanes.iter().any(|lane| lane.area != Area::House);
        let is_split = self.columns[self.main].as_ref().is_some_and(has_areas);
        let mut is_titled = vec![false; self.tables.len()];
        self.parts.iter().for_each(|part| is_titled[part.table] |= part.area != Area::House);
        for (columns, is_titled) in self.columns.iter_mut().zip(is_titled) {
            columns.take_if(|own| {
                main.is_some_and(|main| shape(own) != main)
                    || is_split && !has_areas(own) && !is_titled
            });
        }
    }

    /// A bare "Net win" is of the same area in every sheet, though only some of them show which.
    pub(super) fn lend_areas(&mut self) {
        let header = |table: usize, lane: &Lane| {
            Some(self.tables[table].labels[lane.figures.get(&Role::Win)?[0]].whole.joined())
        };
        let lanes = self.columns[self.main].iter().flat_map(|columns| &columns.lanes);
        let known: Vec<_> =
            lanes.filter_map(|lane| Some((header(self.main, lane)?, lane.area))).collect();
        for (at, columns) in self.columns.iter_mut().enumerate() {
            let lanes = columns.iter_mut().flat_map(|columns| &mut columns.lanes);
            for lane in lanes.filter(|lane| lane.area == Area::House) {
                let same = known.iter().find(|(text, _)| Some(*text) == header(at, lane));
                lane.area = same.map_or(lane.area, |&(_, area)| area);
            }
        }
    }

    /// A table of takings whose win goes by another name than in the other sheets, with a cause and
    /// a remedy. Read without it, its months would pass for a closure.
    pub(super) fn renamed_column(&self) -> Option<(usize, [String; 2])> {
        let has_win = |lane: &Lane| {
            let has = |role| lane.figures.contains_key(&role);
            has(Role::Win) || has(Role::Handle) && has(Role::Paid)
        };
        let lanes = || {
            self.read_tables()
                .flat_map(|(at, _, columns)| columns.lanes.iter().map(move |lane| (at, lane)))
        };
        let areas: BTreeSet<_> =
            lanes().filter(|(_, lane)| has_win(lane)).map(|(_, lane)| lane.area).collect();
        let lacking = lanes().find(|(_, lane)| !has_win(lane) && areas.contains(&lane.area));

        let sheets: HashSet<_> = self.read_tables().map(|(_, table, _)| table.sheet).collect();
        let headers = |at: usize| {
            self.tables[at]
                .labels
                .iter()
                .map(|label| label.whole.joined())
                .filter(|text| !text.is_empty())
        };
        let usual: HashSet<_> = headers(self.main).collect();
        let is_alike = |&at: &usize| {
            let table = &self.tables[at];
            !sheets.contains(&table.sheet)
                && !table.merit.has_figure
                && table.rows > 1
                && 2 * headers(at).filter(|text| usual.contains(text)).count() > usual.len()
        };
        let unread = || (0..self.tables.len()).find(is_alike).zip(areas.first().copied());
        let (at, area) = lacking.map(|(at, lane)| (at, lane.area)).or_else(unread)?;
        let ours = Role::Win.name_in(area);
        let cause =
            format!("no column here is recognised as `{ours}`, which the other tables have");
        let remedy = format!("name it with `--column {ours}=HEADER`");
        (self.kind == RecordKind::Takings).then_some((at, [cause, remedy]))
    }
}
