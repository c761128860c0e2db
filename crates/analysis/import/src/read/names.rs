//! Gives each record its name, from its row, the rows above it and its lane.

use super::line::Line;
use crate::layout::{Area, Header, Lane, Role};
use crate::ledger::{Doubt, Ledger, Mark, UNDATED};
use crate::name::{fold_into, folded};
use crate::{Details, Name, RecordKind, limits};
use ridotto_syntax::wording::grouped;
use std::collections::HashMap;

/// Where records go.
pub(super) struct Target<'a> {
    pub(super) ledger: &'a mut Ledger,
    /// Each name's place in the ledger.
    pub(super) places: &'a mut HashMap<Name, u32>,
}

#[derive(Default)]
pub(super) struct Names {
    /// The last row's time, and its name, game and property as written.
    above: (i64, [String; 3]),
    /// Whether each of those has been written on two rows running, and so is never merged.
    repeats: [bool; 3],
    name: Name,
}

impl Names {
    /// Merged cells write a name once, for the rows under it. Returns the row's mark.
    pub(super) fn carry(&mut self, line: &Line, mark: Mark, second: i64) -> Mark {
        let keys = [Role::Name, Role::Game, Role::Property].map(|role| line.columns.key(role));
        let written = keys.map(|column| column.map_or("", |column| line.row.cell(column)));
        let Self { above: (before, names), repeats, .. } = self;
        let is_nameless = keys.iter().any(Option::is_some) && written == [""; 3];
        // A total of several names has their time, where a merged name's next row has another.
        let is_total =
            is_nameless && mark == Mark::Plain && (second == *before || second == UNDATED);
        *before = second;
        for ((name, text), repeats) in names.iter_mut().zip(written).zip(repeats) {
            *repeats |= !text.is_empty() && name == text && mark == Mark::Plain;
            if !text.is_empty() || *repeats {
                text.clone_into(name);
            }
        }
        if is_total { Mark::Unnamed } else { mark }
    }

    /// Keeps what the last row says of the name that was last placed, unless a later row has spoken.
    pub(super) fn describe(&self, line: &Line, ledger: &mut Ledger) {
        let (second, [own, ..]) = &self.above;
        if ledger.details.get(&self.name.own).is_none_or(|known| known.second < *second) {
            let own = if folded(own) == self.name.own { own } else { &self.name.own };
            ledger
                .details
                .insert(self.name.own.clone(), Details { second: *second, ..line.details(own) });
        }
    }

    /// The place in the ledger of the name that the last row has in a lane.
    pub(super) fn place(
        &mut self,
        line: &Line,
        lane: &Lane,
        titled: Area,
        target: &mut Target,
    ) -> Result<u32, Doubt> {
        let Self { name, above: (_, [own, game, property]), .. } = self;
        let is_takings = line.kind == RecordKind::Takings;
        let property = if is_takings && !lane.name.is_empty() { &lane.name } else { &*property };
        fold_into(&mut name.property, property);
        fold_into(&mut name.game, game);
        match lane.name.as_str() {
            lane if lane.is_empty() || is_takings => fold_into(&mut name.own, own),
            lane => fold_into(&mut name.own, format!("{own} {lane}").trim()),
        }
        name.area = match lane.area {
            Area::House if is_takings => Area::of(&Header::new(game)).unwrap_or(titled),
            area => area,
        };
        if let Some(&place) = target.places.get(name) {
            return Ok(place);
        }
        let most = if line.kind.counts_people() { limits::COUNTED_NAMES } else { limits::NAMES };
        if target.ledger.names.len() == most {
            let cause = format!("the file is past the limit of {} names", grouped(most as f64, 0));
            return Err(line
                .doubt(cause, "export less, or read it without names by adding `--column name=`"));
        }
        target.ledger.spellings.entry(name.property.clone()).or_insert_with(|| property.clone());
        target.places.insert(name.clone(), target.ledger.names.len() as u32);
        target.ledger.names.push(name.clone());
        Ok(target.ledger.names.len() as u32 - 1)
    }
}
