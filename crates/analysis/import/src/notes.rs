//! What befell one file's rows that were not read as they stand, told once for each cause.

use ridotto_syntax::wording::{grouped, quoted};

const LINES_LISTED: usize = 5;

pub(crate) const TITLE: &str = "left out as a title above the header";
pub(crate) const HEADER: &str = "left out as a repeat of the header";
pub(crate) const TOTALS: &str = "left out as totals";
pub(crate) const REMARK: &str = "left out as a remark, or for having no figures";
/// Every published report has such rows.
const ROUTINE: [&str; 4] = [TITLE, HEADER, TOTALS, REMARK];

#[derive(Default)]
pub(crate) struct Notes {
    /// Sentences about the whole file.
    general: Vec<String>,
    /// Each cause, with the sheet and line of its rows.
    of_rows: Vec<(String, Vec<(u32, u32)>)>,
}

impl Notes {
    pub(crate) fn say(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.general.contains(&sentence) {
            self.general.push(sentence);
        }
    }

    /// `what` finishes a sentence that starts with the rows, as in "left out as totals".
    pub(crate) fn add(&mut self, sheet: usize, line: usize, what: &str) {
        let place = (sheet as u32, line as u32);
        match self.of_rows.iter_mut().find(|(known, _)| known == what) {
            Some((_, places)) => places.push(place),
            None => self.of_rows.push((what.to_owned(), vec![place])),
        }
    }

    pub(crate) fn forget_routine(&mut self) {
        self.of_rows.retain(|(what, _)| !ROUTINE.contains(&what.as_str()));
    }

    /// `sheets` are the file's, by name.
    pub(crate) fn into_sentences(self, sheets: &[String]) -> Vec<String> {
        let sentence = |(what, mut places): (String, Vec<(u32, u32)>)| {
            places.sort_unstable();
            places.dedup();
            let sheet = places[0].0;
            let listed = places.iter().take(LINES_LISTED).filter(|place| place.0 == sheet);
            let lines: Vec<_> = listed.map(|(_, line)| line.to_string()).collect();
            let of = match sheets {
                [_, _, ..] => format!(" of {}", quoted(&sheets[sheet as usize])),
                _ => String::new(),
            };
            let more = if places.len() > lines.len() { ", …" } else { "" };
            let (rows, plural) = (places.len() as f64, |many| if many > 1 { "s" } else { "" });
            let (row_s, line_s) = (plural(places.len()), plural(lines.len()));
            let lines = lines.join(", ");
            format!("{} row{row_s} (line{line_s} {lines}{of}{more}) {what}", grouped(rows, 0))
        };
        self.general.into_iter().chain(self.of_rows.into_iter().map(sentence)).collect()
    }
}
