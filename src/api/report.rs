//! A result in every form in which it can be handed on.

use ridotto_output::WholeFile;
use ridotto_report::page::{Highlight, Page};
use ridotto_report::{Format, Reportable};
use serde_json::Value;
use std::fmt;
use std::io::{self, Write};
use std::path::Path;

/// All that a command would give with `--json` and `--report`. Its `Display` is the answer in brief.
#[derive(Clone)]
pub struct Report {
    json: Value,
    page: Page,
    sheets: Vec<ridotto_report::Table>,
}

impl Reportable for &Report {
    fn page(&self) -> Page {
        self.page.clone()
    }

    fn sheets(&self) -> Vec<ridotto_report::Table> {
        self.sheets.clone()
    }
}

impl Report {
    pub(crate) fn new(json: Value, result: impl Reportable) -> Self {
        Self { json, page: result.page(), sheets: result.sheets() }
    }

    /// Every figure, under the keys of the command's JSON.
    pub fn json(&self) -> &Value {
        &self.json
    }

    /// The page with its charts, as HTML to go inside another page. It fetches and runs nothing.
    pub fn html(&self) -> String {
        self.page.embedded()
    }

    /// Each sheet of the workbook by its name, as a list of objects with a key for each heading.
    pub fn sheets(&self) -> Value {
        Value::Object(self.sheets.iter().map(|it| (it.name.to_owned(), it.records())).collect())
    }

    /// Writes it as a page if the name ends in `.html`, or as a workbook if in `.xlsx`.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let path = path.as_ref();
        let format = path.extension().and_then(|end| Format::from_extension(end.to_str()?));
        let unknown =
            || io::Error::new(io::ErrorKind::InvalidInput, "end its name in .html or .xlsx");
        let bytes = self.render(format.ok_or_else(unknown)?)?;
        let mut file = WholeFile::create(path)?;
        file.write_all(&bytes)?;
        file.replace()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Page { kind, title, scope, highlights, warnings, verdict, .. } = &self.page;
        let figure =
            |Highlight(name, figure, remark): &Highlight| format!("{name}: {figure}  {remark}");
        let lines = [format!("{kind}: {title}"), scope.clone()].into_iter();
        let lines =
            lines.chain(highlights.iter().map(figure)).chain([&warnings[..], verdict].concat());
        let lines = lines.map(|line| ridotto_syntax::wording::printable(line.trim()));
        out.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Report").field("title", &self.page.title).finish_non_exhaustive()
    }
}
