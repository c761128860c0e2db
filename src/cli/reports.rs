//! The files that `--report` names.

use crate::cli::{Answer, Failure};
use clap::Args;
use ridotto_output::{WholeFile, is_among};
use ridotto_report::{Format, Reportable};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::printable;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub(super) struct ReportFiles {
    /// Also write a report: a page if F ends in .html, or a workbook if in .xlsx (repeatable)
    #[arg(long, value_name = "F")]
    report: Vec<PathBuf>,
}

impl ReportFiles {
    /// Refuses a file that could not be written, before any time is spent on the work.
    pub(super) fn check(&self) -> Result<(), Diagnostic> {
        for path in &self.report {
            Self::format(path)?;
            Self::try_writing(path).map_err(|cause| {
                let cause = format!("the report cannot be written there: {cause}");
                Self::fault(path, cause, "choose another place")
            })?;
        }
        Ok(())
    }

    /// Refuses a report that would replace one of the files that are read.
    pub(super) fn check_against(&self, read: &[PathBuf]) -> Result<(), Diagnostic> {
        match self.report.iter().find(|path| is_among(path, read)) {
            Some(path) => {
                Err(Self::fault(path, "this names a file that is read", "choose another name"))
            }
            None => Ok(()),
        }
    }

    /// Writes each file, and says so in the answer. If one fails, the answer is still given.
    pub(super) fn write(&self, result: impl Reportable, mut answer: Answer) -> Answer {
        for path in &self.report {
            match Self::write_one(&result, path) {
                Ok(()) => {
                    let name = printable(&path.display().to_string());
                    answer.text += &format!("The report is in {name}.\n");
                }
                Err(failure) => {
                    failure.announce();
                    answer.is_complete = false;
                }
            }
        }
        answer
    }

    fn write_one(result: &impl Reportable, path: &Path) -> Result<(), Failure> {
        let written = result.render(Self::format(path)?).and_then(|bytes| {
            let mut file = WholeFile::create(path)?;
            file.write_all(&bytes)?;
            file.replace()
        });
        written.map_err(|cause| Failure::writing(path, cause))
    }

    fn try_writing(path: &Path) -> io::Result<()> {
        WholeFile::create(path)?;
        // A folder that takes new files may still refuse this name, or its present holder.
        match std::fs::OpenOptions::new().write(true).open(path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => Ok(()),
        }
    }

    fn format(path: &Path) -> Result<Format, Diagnostic> {
        let format = path.extension().and_then(|end| Format::from_extension(end.to_str()?));
        let cause = "the name does not say what kind of report to write";
        format.ok_or_else(|| Self::fault(path, cause, "end it in .html or .xlsx"))
    }

    fn fault(path: &Path, cause: impl Into<String>, remedy: &str) -> Diagnostic {
        Diagnostic::new(&format!("--report {}", path.display()), cause, remedy)
    }
}
