//! Reports to hand on: one page that needs nothing else, or a workbook.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod cell;
pub mod chart;
pub mod fan;
pub mod page;
mod scale;
mod table;
pub mod words;
mod workbook;

pub use cell::{Cell, Style};
pub use scale::round_step;
pub use table::Table;
pub use workbook::workbook;

use std::io;

/// The version of Ridotto that reports say they were made by.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The kinds of file that a report can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A page with its styles and pictures inside it, and no script.
    Html,
    /// A workbook with a sheet for each table.
    Xlsx,
}

impl Format {
    /// The format of a file whose name ends in this, after the dot, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "html" | "htm" => Some(Self::Html),
            "xlsx" => Some(Self::Xlsx),
            _ => None,
        }
    }
}

/// A result that can be reported on.
pub trait Reportable {
    /// The report as a page.
    fn page(&self) -> page::Page;

    /// The report as a workbook's sheets.
    fn sheets(&self) -> Vec<Table>;

    /// The bytes of the report's file.
    fn render(&self, format: Format) -> io::Result<Vec<u8>> {
        match format {
            Format::Html => Ok(self.page().render().into_bytes()),
            Format::Xlsx => workbook(&self.sheets()).map_err(io::Error::other),
        }
    }
}
