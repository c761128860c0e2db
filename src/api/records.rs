//! A casino's own records, and what is known about how to read them.

use crate::Error;
use ridotto_import::{Assumption, DateOrder, DecimalMark, Export, Hints, RecordKind};
use ridotto_syntax::wording::{quoted, suggest};
use std::fmt;
use std::fs::File;
use std::io::Cursor;
use std::path::Path;

/// Exports of meters, ratings, takings, counts or machines: text files or workbooks.
///
/// ```no_run
/// let records = ridotto::Records::default().file("meters.csv")?.hint("dates", "day-first")?;
/// # Ok::<(), ridotto::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Records(Vec<(Export, Hints)>);

impl Records {
    /// Adds a file.
    pub fn file(mut self, path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        let file = File::open(path).map_err(|error| {
            Error::at(&name, format!("the file cannot be read: {error}"), "check the path")
        })?;
        self.0.push((Export::new(&name, file), Hints::default()));
        Ok(self)
    }

    /// Adds what a file would hold. Messages call it `name`.
    pub fn bytes(mut self, name: &str, bytes: Vec<u8>) -> Self {
        self.0.push((Export::new(name, Cursor::new(bytes)), Hints::default()));
        self
    }

    /// Says how to read the export that was added last, as the commands' flag of this name does:
    /// `property`, `as`, `column`, `dates`, `decimal`, `sheet`, `day-starts`, `zone`, `unit` or `assume`.
    pub fn hint(mut self, flag: &str, value: &str) -> Result<Self, Error> {
        let Some((_, hints)) = self.0.last_mut() else {
            return Err(Error::at(flag, "there is no export for it", "add one first"));
        };
        let text = value.to_owned();
        match flag {
            "property" => hints.property = Some(text),
            "as" => {
                hints.kind = Some(one_of(flag, value, RecordKind::ALL.map(|it| (it.name(), it)))?)
            }
            "column" => hints.columns.push(text),
            "dates" => hints.dates = Some(one_of(flag, value, DateOrder::NAMED)?),
            "decimal" => hints.decimal = Some(one_of(flag, value, DecimalMark::NAMED)?),
            "sheet" => hints.sheet = Some(text),
            "day-starts" => {
                let fault = || Error::at(flag, "that is no time of day", "write one such as 06:00");
                hints.day_starts = Some(Hints::parse_day_start(value).ok_or_else(fault)?);
            }
            "zone" => hints.zone = Some(text),
            "unit" => hints.units.push(text),
            "assume" => hints.assumptions.push(one_of(flag, value, Assumption::NAMED)?),
            _ => return Err(Error::at(flag, "there is no such hint", "use a flag of `inspect`")),
        }
        Ok(self)
    }

    pub(crate) fn exports(mut self) -> Result<Vec<(Export, Hints)>, Error> {
        let is_shared = self.0.len() > 1;
        self.0.iter_mut().for_each(|(_, hints)| hints.is_shared = is_shared);
        match self.0.is_empty() {
            true => Err(Error::at("the records", "there are none", "give at least one export")),
            false => Ok(self.0),
        }
    }
}

/// The choice that goes by this word. `option` is what a fault will name.
pub(crate) fn one_of<T: Copy, const N: usize>(
    option: &str,
    word: &str,
    choices: [(&str, T); N],
) -> Result<T, Error> {
    let found = choices.iter().find(|(name, _)| *name == word).map(|&(_, choice)| choice);
    found.ok_or_else(|| {
        let cause = format!("it cannot be {}", quoted(word));
        Error::at(option, cause, suggest(word, choices.map(|(name, _)| name)))
    })
}

impl fmt::Debug for Records {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Records").field("exports", &self.0.len()).finish()
    }
}
