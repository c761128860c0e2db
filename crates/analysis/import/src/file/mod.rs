//! An export as sheets of rows, whatever it was saved as.

mod row;
mod text;
mod workbook;

pub(crate) use row::Row;

use crate::{Error, limits};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::plain;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Read, Seek};
use workbook::Workbook;

/// Bytes that can be read more than once: a file, or a `Cursor`.
trait Rereadable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Rereadable for T {}

type Bytes = BufReader<Box<dyn Rereadable>>;

/// Takes a row that is not blank, and says whether it wants more.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&Row) -> Result<bool, Error>;

/// One file of records.
pub struct Export {
    name: String,
    bytes: Bytes,
}

/// An export that is open.
pub(crate) struct Book<'a> {
    /// What messages call it.
    pub(crate) name: &'a str,
    /// Text has one, with no name.
    pub(crate) sheets: Vec<Sheet>,
    /// What parts the cells of text. None for a workbook.
    pub(crate) delimiter: Option<u8>,
    content: Content<'a>,
}

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) is_hidden: bool,
}

enum Content<'a> {
    Text(&'a mut Bytes),
    Workbook(Box<Workbook<'a>>),
}

impl Export {
    /// The export in `source`. Its bytes tell its format, and its name is only for messages.
    pub fn new(name: &str, source: impl Read + Seek + Send + 'static) -> Self {
        Self { name: name.to_owned(), bytes: BufReader::new(Box::new(source)) }
    }

    pub(crate) fn open(&mut self) -> Result<Book<'_>, Diagnostic> {
        let Self { name, bytes } = self;
        let start = bytes.rewind().and_then(|()| bytes.fill_buf().map(<[u8]>::to_vec));
        let cause = match start.map_err(|error| unreadable(name, error))?.as_slice() {
            start @ ([b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) => {
                let (workbook, sheets) = Workbook::open(name, bytes, start[0] == b'P')?;
                let content = Content::Workbook(Box::new(workbook));
                return Ok(Book { name, sheets, delimiter: None, content });
            }
            [0x1f, 0x8b, ..] | [0xfd, b'7', b'z', b'X', b'Z', ..] => "this file is compressed",
            [b'%', b'P', b'D', b'F', ..] => "this is a PDF, which is neither text nor a workbook",
            _ => {
                let (sheets, content) = (vec![Sheet::default()], Content::Text(bytes));
                return Ok(Book { name, sheets, delimiter: Some(b','), content });
            }
        };
        Err(Diagnostic::new(name, cause, "save the records as CSV or .xlsx"))
    }
}

impl Book<'_> {
    /// Shows `visit` a sheet's rows from the first.
    pub(crate) fn walk(&mut self, sheet: usize, visit: Visitor) -> Result<(), Error> {
        match &mut self.content {
            Content::Text(bytes) => {
                text::walk(self.name, bytes, self.delimiter.unwrap_or(b','), visit)
            }
            Content::Workbook(book) => book.walk(self.name, &self.sheets[sheet].name, visit),
        }
    }

    /// Whether its day numbers count from 1904, as old Macintosh workbooks do.
    pub(crate) fn counts_from_1904(&self) -> bool {
        matches!(&self.content, Content::Workbook(book) if book.counts_from_1904())
    }

    /// What messages call one of its sheets.
    pub(crate) fn origin(&self, sheet: usize) -> String {
        match self.sheets.len() {
            1 => self.name.to_owned(),
            _ => format!("{}, sheet {}", self.name, self.sheets[sheet].name),
        }
    }
}

fn unreadable(origin: &str, error: impl Display) -> Diagnostic {
    let cause = format!("the file cannot be read: {error}");
    Diagnostic::new(origin, cause, "give a whole text file or workbook, with no password")
}

fn too_wide(origin: &str, line: usize) -> Error {
    let cause =
        format!("line {line} is past the limit of {} columns", plain(limits::COLUMNS as f64));
    Diagnostic::new(origin, cause, "delete the columns that are not needed").into()
}
