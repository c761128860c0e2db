//! What a casino will take if nothing changes, from its past takings alone.

use super::records::one_of;
use crate::{Error, Monitor, Records, Report};
use ridotto_import::read_takings;
use ridotto_outlook::{By, Options};
use serde_json::json;

/// What to forecast.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OutlookOptions {
    /// The length of a period: `day`, `week` or `month`, which is the default.
    pub by: String,
    /// How many periods. The default is 12.
    pub ahead: usize,
    /// Follows and stops the reading.
    pub monitor: Monitor,
}

impl Default for OutlookOptions {
    fn default() -> Self {
        let Options { ahead, by } = Options::default();
        Self { by: by.name().to_owned(), ahead, monitor: Monitor::default() }
    }
}

/// Does what `ridotto outlook` does.
pub fn outlook(records: Records, options: &OutlookOptions) -> Result<Report, Error> {
    let by = one_of("by", &options.by, By::ALL.map(|by| (by.name(), by)))?;
    let exports = records.exports()?;
    let (takings, files) = options.monitor.reading(|control| read_takings(exports, control))?;
    let outlook = ridotto_outlook::outlook(&takings, &Options { ahead: options.ahead, by });
    let report =
        ridotto_outlook::report::Report { outlook: &outlook.map_err(Error::new)?, files: &files };
    Ok(Report::new(json!(report.document()), report))
}
