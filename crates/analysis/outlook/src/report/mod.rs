//! An outlook as a page and a workbook, and the tables and sentences that the studio shares.

pub mod charts;
mod files;
mod page;
mod sheets;
pub mod tables;
pub mod words;

use crate::Outlook;
use ridotto_import::Inspection;
use ridotto_report::page::Page;
use ridotto_report::{Reportable, Table};
use serde::Serialize;

/// An outlook, and the files that it rests on.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    /// The forecast.
    pub outlook: &'a Outlook,
    /// How each file was read.
    pub files: &'a [Inspection],
}

impl Report<'_> {
    /// The casino's name, or else those of its files.
    pub fn title(&self) -> String {
        self.outlook.property.clone().unwrap_or_else(|| self.file_names())
    }

    /// What the reading of each file warns of.
    pub fn warnings(&self) -> Vec<String> {
        let of_file = |file: &Inspection| -> Vec<String> {
            file.warnings.iter().map(|warning| format!("{}: {warning}", file.file)).collect()
        };
        self.files.iter().flat_map(of_file).collect()
    }

    /// The document that programs read.
    pub fn document(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Document<'a> {
            format: u32,
            #[serde(flatten)]
            outlook: &'a Outlook,
            warnings: Vec<String>,
        }
        Document { format: 1, outlook: self.outlook, warnings: self.warnings() }
    }

    fn file_names(&self) -> String {
        self.files.iter().map(files::name).collect::<Vec<_>>().join(", ")
    }
}

impl Reportable for Report<'_> {
    fn page(&self) -> Page {
        page::page(*self)
    }

    fn sheets(&self) -> Vec<Table> {
        sheets::sheets(*self)
    }
}
