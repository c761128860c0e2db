//! Takes in uploaded exports. Their bytes last only as long as the job.

use crate::job::{Failure, Job};
use crate::wire::fit::{MOST_EXPORT_BYTES, MOST_EXPORTS, Upload};
use crate::wire::job::{JobCommand, Progress};
use ridotto_import::{Error, Export, Hints, JobControl};
use ridotto_syntax::Diagnostic;
use serde::de::DeserializeOwned;
use std::io::{self, Write};
use std::time::Duration;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BadInput(report) | Error::SeveralProperties { report, .. } => report.into(),
            Error::Stopped => Self::Stopped,
        }
    }
}

pub(crate) fn watched<Request, T>(
    job: &Job<Request>,
    work: impl FnOnce(JobControl) -> Result<T, Error>,
) -> Result<T, Error> {
    let progress = |progress| match progress {
        ridotto_import::Progress::Reading { rows } => job.progress(Progress::Rows { done: rows }),
        ridotto_import::Progress::Simulating { round } => {
            job.milestone(Progress::Simulations { done: round });
        }
    };
    work(JobControl { stop: job.channel.host.stop(), progress: &progress })
}

/// Hands on each piece of an upload of so many bytes, as it comes.
pub(crate) fn take_pieces<Request: DeserializeOwned>(
    job: &Job<Request>,
    mut left: u64,
    mut keep: impl FnMut(&[u8]) -> Result<(), Diagnostic>,
) -> Result<(), Failure> {
    while left > 0 {
        let Ok(JobCommand::Piece(piece)) = job.channel.receive(Duration::MAX) else {
            return Err(Failure::Stopped);
        };
        left = left.checked_sub(piece.len() as u64).ok_or(Failure::Stopped)?;
        keep(&piece)?;
    }
    Ok(())
}

pub(crate) fn receive<Request: DeserializeOwned>(
    job: &Job<Request>,
    uploads: Vec<Upload>,
) -> Result<Vec<(Export, Hints)>, Failure> {
    let in_all = uploads.iter().map(|upload| upload.bytes).fold(0, u64::saturating_add);
    if uploads.len() > MOST_EXPORTS || in_all > MOST_EXPORT_BYTES {
        let megabytes = MOST_EXPORT_BYTES / 1_000_000;
        let cause = format!("the studio takes {MOST_EXPORTS} files and {megabytes} MB at most");
        return Err(Diagnostic::new("the records", cause, "export less").into());
    }
    let take = |upload: Upload| {
        let Upload { name, bytes, kind, columns, dates, decimal, sheet, .. } = upload;
        let Upload { day_starts, zone, property, units, assumptions, .. } = upload;
        let unkept = |error: io::Error| {
            let cause = format!("the server cannot hold it: {error}");
            Diagnostic::new(&name, cause, "make room in its temporary folder")
        };
        let mut file = job.channel.host.spool(bytes).map_err(unkept)?;
        take_pieces(job, bytes, |piece| file.write_all(piece).map_err(unkept))?;
        let hints = Hints {
            kind,
            columns,
            dates,
            decimal,
            sheet,
            day_starts,
            zone,
            property,
            units,
            assumptions,
            ..Hints::default()
        };
        Ok((Export::new(&name, file), hints))
    };
    uploads.into_iter().map(take).collect()
}
