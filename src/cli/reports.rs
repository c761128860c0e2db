//! The files that `--report` names.

use crate::cli::Failure;
use crate::cli::whole_file::WholeFile;
use clap::Args;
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

    /// Writes each file, and gives lines that say so.
    pub(super) fn write(&self, result: impl Reportable) -> Result<String, Failure> {
        let write = |path: &PathBuf| {
            let written = result.render(Self::format(path)?).and_then(|bytes| {
                let mut file = WholeFile::create(path)?;
                file.write_all(&bytes)?;
                file.replace()
            });
            written.map_err(|cause| Failure::writing(path, cause))?;
            Ok(format!("The report is in {}.\n", printable(&path.display().to_string())))
        };
        self.report.iter().map(write).collect()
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
