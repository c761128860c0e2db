//! Forecasts from uploaded records.

use crate::job::{Failure, Job, faults_of};
use crate::uploads::{receive, watched};
use crate::wire::fit::Reading;
use crate::wire::outlook::{FigureView, OutlookRequest, OutlookResult, OutlookView};
use ridotto_import::{Error, Heading, Takings, read_takings};
use ridotto_outlook::report::{Report, charts, tables, words};
use ridotto_outlook::{By, outlook};
use ridotto_report::page::Highlight;

pub(crate) fn work(
    job: &Job<OutlookRequest>,
    OutlookRequest { uploads, options }: OutlookRequest,
) -> Result<(), Failure> {
    let names: Vec<_> = uploads.iter().map(|upload| upload.name.clone()).collect();
    let mut exports = receive(job, uploads)?;
    let headings = exports.iter_mut().map(|(export, hints)| Heading::of(export, hints));
    let readings = headings.map(Reading::unread).collect();
    let mut result = OutlookResult { readings, ..OutlookResult::default() };
    match watched(job, |watch| read_takings(exports, watch)) {
        Ok((takings, files)) => {
            for (reading, file) in result.readings.iter_mut().zip(&files) {
                reading.inspection = Some(file.clone());
                if file.properties.len() > result.properties.len() {
                    result.properties.clone_from(&file.properties);
                }
            }
            result.too_short = too_short(&takings);
            match outlook(&takings, &options) {
                Ok(outlook) => {
                    let report = Report { outlook: &outlook, files: &files };
                    job.finish(OutlookResult { view: Some(view(report)), ..result });
                    return job.report(report);
                }
                Err(fault) => result.faults = faults_of(&fault.into()),
            }
        }
        Err(Error::SeveralProperties { properties, .. }) => result.properties = properties,
        Err(Error::BadInput(report)) => {
            for (fault, diagnostic) in faults_of(&report).into_iter().zip(report.diagnostics()) {
                let file = diagnostic.origin.split(", sheet ").next();
                match names.iter().position(|name| Some(name.as_str()) == file) {
                    Some(place) => result.readings[place].faults.push(fault),
                    None => result.faults.push(fault),
                }
            }
        }
        Err(Error::Stopped) => return Err(Failure::Stopped),
    }
    job.finish(result);
    Ok(())
}

fn too_short(takings: &Takings) -> Vec<By> {
    let longest = takings.series.values().flatten().map(|amount| amount.days).max().unwrap_or(0);
    let too_short = [(By::Day, 1), (By::Week, 7)].into_iter().filter(|&(_, days)| days < longest);
    too_short.map(|(by, _)| by).collect()
}

fn view(report: Report) -> OutlookView {
    let (outlook, by) = (report.outlook, report.outlook.by);
    let figures = outlook.shown().map(|(figure, series)| FigureView {
        figure,
        series: series.clone(),
        older: charts::older(by, series),
        events: charts::events(series).len(),
        highlights: (words::highlights(by, series).into_iter())
            .map(|Highlight(name, figure, remark)| [name, figure, remark])
            .collect(),
        verdict: words::verdict(by, series),
        periods: tables::periods(by, series).map(Into::into),
        budget: tables::budget(series).into(),
        backtest: tables::backtest(by, series).into(),
    });
    OutlookView {
        title: report.title(),
        scope: words::scope(outlook),
        by,
        notes: outlook.notes.clone(),
        figures: figures.collect(),
    }
}
