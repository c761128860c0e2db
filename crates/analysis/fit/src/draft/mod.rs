//! Draws a first scenario from records alone, for the fit to finish.

mod games;
mod layout;

use crate::Start;
use crate::play::history::{History, UNDATED, end_of};
use crate::play::trend::Trend;
use games::Offerings;
use jiff::ToSpan;
use ridotto_file::Draft;
use ridotto_import::{Error, RecordKind, Records};
use ridotto_model::limits;
use ridotto_syntax::{Diagnostic, Document};
use serde_json::json;

/// The hours of a day and the days of a week at a casino whose records do not show its own.
const USUAL_WEEK: &str = "(gaussian(peak = 60, mean = 13:00, sd = 3h) + gaussian(peak = 100, mean = 20:00, sd = 3h) + 6) * weekdays(0.85, 0.85, 0.9, 0.95, 1.2, 1.3, 0.95)";

pub(crate) struct Drafted {
    pub(crate) start: Start,
    /// Rules for the names that would not tie themselves.
    pub(crate) ties: Vec<String>,
    pub(crate) notes: Vec<String>,
}

pub(crate) fn of(name: &str, records: &Records) -> Result<Drafted, Error> {
    records.require_one_property()?;
    let takings = records.takings()?;
    let (machines, tables) = (History::of_machines(records), History::of_tables(records));
    let trend = Trend::of(&takings, records.of(RecordKind::Takings).is_some());
    let rated_until = Some(end_of(tables.iter())).filter(|&until| until > UNDATED + 1);
    let rated_to = rated_until.map(|until| ridotto_import::calendar::Hour((until - 1) * 24).date());
    let Some(last_day) = trend.as_ref().map(|trend| trend.dates[1]).or(rated_to) else {
        let cause = "nothing here says how much is played in a day";
        let remedy = "give slot meters, table ratings or a report of takings, with their dates";
        return Err(Diagnostic::new(
            records.inspections.first().map_or("--from", |it| &it.file),
            cause,
            remedy,
        )
        .into());
    };
    let mut offerings = Offerings::default();
    offerings.add_slots(&machines, trend.as_ref());
    offerings.add_tables(&tables, trend.as_ref());

    let first = last_day.last_of_month().saturating_add(1.day());
    let name: String =
        records.property.as_deref().unwrap_or(name).chars().take(limits::NAME_LENGTH).collect();
    let check = |floor: layout::Floor| {
        let values = json!({
            "format": ridotto_model::FORMAT,
            "name": name,
            "time": { "start": format!("{first} 00:00"), "duration": format!("{}d", first.days_in_month()) },
            "floor": { "size": floor.size },
            "doors": [{ "id": "main", "at": floor.door, "width": floor.door_width, "arrivals": USUAL_WEEK }],

            "games": offerings.games,
            "units": floor.units,
            "profiles": { "regular": { "search_radius": 10_000, "walk_tolerance": floor.walk_tolerance } },
        });
        Draft::new(Document::from_values("the floor drawn from the records", values)).check()
    };
    let placed = layout::as_listed(&offerings.units).map(&check);
    let note = match &placed {
        Some(Ok(_)) => "the machines stand where the asset list has them, but the walls, the door and the tables' places are made up".to_owned(),
        Some(Err(report)) => format!(
            "the asset list's positions leave no room to sit or walk ({}), so the floor is plain banks; they must be in metres, or have `ft` in their headers",
            report.diagnostics().first().map_or("", |fault| &fault.cause)
        ),
        None => "the floor is plain banks, since not every machine has a position; draw the real plan before you ask where things should stand".to_owned(),
    };
    let scenario = placed
        .and_then(Result::ok)
        .map_or_else(|| check(layout::in_banks(&offerings.units)), Ok)?;
    offerings.notes.push(note);
    Ok(Drafted { start: Start::drafted(scenario), ties: offerings.ties, notes: offerings.notes })
}
