//! What befell the rows that were not read as they stand, told once for each cause.

use ridotto_syntax::wording::grouped;

const LINES_LISTED: usize = 5;

#[derive(Default)]
pub(crate) struct Notes(Vec<Note>);

struct Note {
    what: String,
    rows: u64,
    lines: Vec<usize>,
}

impl Notes {
    /// `what` finishes a sentence that starts with the rows, as in "left out as totals".
    pub(crate) fn add(&mut self, line: usize, what: &str) {
        let place = self.0.iter().position(|note| note.what == what).unwrap_or_else(|| {
            self.0.push(Note { what: what.to_owned(), rows: 0, lines: Vec::new() });
            self.0.len() - 1
        });
        let note = &mut self.0[place];
        note.rows += 1;
        if note.lines.len() < LINES_LISTED {
            note.lines.push(line);
        }
    }

    pub(crate) fn sentences(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|Note { what, rows, lines }| {
            let listed = lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            let more = if *rows > lines.len() as u64 { ", …" } else { "" };
            match rows {
                1 => format!("1 row (line {listed}) {what}"),
                _ => format!("{} rows (lines {listed}{more}) {what}", grouped(*rows as f64, 0)),
            }
        })
    }
}
