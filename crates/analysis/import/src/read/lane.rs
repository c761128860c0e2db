//! Reads one lane of a row, and works out the figures that follow from others.

use super::balance::Figures;
use super::figures::Unreadable;
use super::line::{Line, Loss, is_garbled};
use super::rows::RowReader;
use crate::RecordKind::Takings;
use crate::calendar::SECONDS_A_DAY;
use crate::cell::{clock, date, number};
use crate::layout::{Lane, Role};
use crate::ledger::{Ledger, Mark, Record, SLOTS, UNDATED};
use ridotto_syntax::wording::quoted;

impl RowReader<'_> {
    pub(super) fn figures(
        &mut self,
        line: &Line,
        lane: &Lane,
        record: &Record,
        ledger: &mut Ledger,
    ) -> Result<[f64; SLOTS], Loss> {
        let is_record = matches!(record.mark, Mark::Plain | Mark::Perhaps);
        let style = |column: usize| self.style.figures[column].as_ref();
        let (mut figures, mut blanks, mut uncalculated) =
            (Figures::default(), Vec::new(), Vec::new());
        for (&role, columns) in &lane.figures {
            for &column in columns {
                match style(column).map_or(Ok(None), |style| style.read(line.row, column, role)) {
                    Ok(Some(value)) => {
                        figures.set(role, Some(figures.get(role).unwrap_or(0.0) + value))
                    }
                    // One figure of a report is no worse for words in place of another.
                    Err(Unreadable)
                        if is_record
                            && (line.kind != Takings || is_garbled(line.row.cell(column))) =>
                    {
                        return Err(Loss::Unreadable(role, column));
                    }
                    _ if is_record && line.row.cell(column) == number::UNCALCULATED => {
                        uncalculated.push((role, column));
                    }
                    _ if line.kind.essential() == Some(role) && is_record => {
                        return Err(Loss::Empty(column));
                    }
                    _ => {}
                }
            }
            blanks.extend(
                (figures.get(role).is_none() && role.slot().is_some_and(|slot| slot < 4))
                    .then_some((role, columns[0])),
            );
        }
        // A formula that was never calculated is 0 in a copy that has lost its formulas.
        let win = lane.figures.get(&Role::Win).and_then(|columns| style(columns[0]));
        let worked_out = figures.worked_out_win();
        if worked_out.is_some()
            && (figures.get(Role::Win).is_none() || win.is_some_and(|win| win.is_all_zeros))
        {
            let free_play = figures.get(Role::FreePlay).filter(|_| self.nets_free_play);
            if figures.get(Role::Win).is_some() && is_record {
                line.note(ledger, "with a win of 0 like every other, which was worked out instead");
            }
            figures.set(Role::Win, worked_out.map(|win| win - free_play.unwrap_or(0.0)));
            figures.set(Role::FreePlay, None);
        } else if is_record {
            self.state.balance.add(&figures, win.map_or(1.0, |win| win.scale), line.row.line);
        }
        let by_hold = figures.get(Role::Handle).zip(figures.get(Role::Hold)).map(|(a, b)| a * b);
        figures.set(Role::Theo, figures.get(Role::Theo).or(by_hold));
        if figures.get(Role::Minutes).is_none() && is_record {
            figures.set(Role::Minutes, self.minutes_to_end(line, record)?);
        }
        let is_needed =
            |role: Role| role.slot().is_some_and(|slot| slot < 4) && figures.get(role).is_none();
        if let Some(&(_, column)) = uncalculated.iter().find(|(role, _)| is_needed(*role)) {
            return Err(Loss::Uncalculated(column));
        }
        let mut slots = [f64::NAN; SLOTS];
        for &role in line.kind.figures() {
            role.slot()
                .zip(figures.get(role))
                .into_iter()
                .for_each(|(slot, value)| slots[slot] = value);
        }
        if slots[..4].iter().all(|value| value.is_nan()) {
            return Err(Loss::Empty(blanks.first().map_or(0, |&(_, column)| column)));
        }
        for (_, column) in
            blanks.into_iter().filter(|&(role, _)| is_record && figures.get(role).is_none())
        {
            let header = quoted(&line.table.labels[column].shown);
            line.note(ledger, &format!("with no {header}, which is not taken as zero"));
        }
        Ok(slots)
    }

    fn minutes_to_end(&self, line: &Line, record: &Record) -> Result<Option<f64>, Loss> {
        let text = line.columns.text(line.row, Role::End);
        let Some(column) = line
            .columns
            .key(Role::End)
            .filter(|_| record.second != UNDATED && !number::is_missing(&text))
        else {
            return Ok(None);
        };
        let seconds = match date::parse(&text) {
            Some(stamp) => (self.style.timekeeping.place(&stamp, self.order))
                .map(|(second, offset)| second - i64::from(offset) - record.instant()),
            None => {
                clock::parse(&text).map(|clock| (clock - record.second).rem_euclid(SECONDS_A_DAY))
            }
        };
        let minutes = seconds.filter(|&seconds| seconds >= 0).map(|seconds| seconds as f64 / 60.0);
        minutes.map(Some).ok_or(Loss::Unreadable(Role::End, column))
    }
}
