//! A week of arrivals at two doors.

use crate::saving::{Cell, Rows, locale, text};
use crate::{File, one_of};
use jiff::ToSpan;
use jiff::civil::{DateTime, date};
use ridotto_chance::{Key, Stream};
use ridotto_import::{Hints, Records};
use std::collections::BTreeMap;

const DOORS: [&str; 2] = ["North", "South"];
const HOURS: i64 = 7 * 24;
/// The days are on both sides of the 12th, as most exports' are.
const START: DateTime = date(2027, 3, 9).at(6, 0, 0, 0);

fn arrivals(door: usize, quarter: i64) -> f64 {
    let evening = if (12..18).contains(&(quarter / 4 % 24)) { 400 } else { 12 };
    f64::from(
        Key::new(door as u64).number(quarter as u64).stream().below(evening / (1 + door as u32)),
    )
}

struct Dress {
    /// Quarter-hours in a row.
    span: i64,
    /// Seconds that a stamp may be off.
    jitter: u32,
    pattern: &'static str,
    has_hours_apart: bool,
    is_gaming_day: bool,
    is_counter: bool,
}

impl Dress {
    fn header(&self) -> Vec<Cell> {
        if self.has_hours_apart {
            vec![text("Date"), text("Hour")]
        } else {
            vec![text("Timestamp")]
        }
    }

    fn stamp(&self, chance: &mut Stream, quarter: i64) -> Vec<Cell> {
        let moment = START + (15 * quarter).minutes();
        if self.has_hours_apart {
            let day = (moment - (if self.is_gaming_day { 6 } else { 0 }).hours()).date();
            return vec![
                Cell::Moment(day.into(), self.pattern),
                text(moment.strftime("%H:%M").to_string()),
            ];
        }
        let off = i64::from(chance.below(2 * self.jitter + 1)) - i64::from(self.jitter);
        // Phoenix is seven hours behind UTC all year.
        let ahead = if self.pattern.ends_with('Z') { 7 } else { 0 };
        vec![Cell::Moment(moment + off.seconds() + ahead.hours(), self.pattern)]
    }

    /// A counter starts again at 06:00.
    fn count(&self, door: usize, quarter: i64) -> f64 {
        let first = if self.is_counter { quarter - quarter % 96 } else { quarter };
        (first..quarter + self.span).map(|quarter| arrivals(door, quarter)).sum()
    }
}

pub(crate) fn dress(chance: &mut Stream) -> (Vec<File>, Hints) {
    let (locale, has_hours_apart) = (locale(chance), chance.chance(0.4));
    let patterns: &[_] = match has_hours_apart {
        true => &[
            "%F",
            "%d/%m/%Y",
            "%-m/%-d/%y",
            "%d.%m.%Y",
            "%-d MONTH %Y",
            "%a %d-MONTH-%y",
            "%Y%m%d",
        ],
        false => &["%F %T", "%FT%TZ", "%d/%m/%Y %T", "%-m/%-d/%Y %-I:%M:%S %p", "%-d MONTH %Y %T"],
    };
    let dress = Dress {
        span: one_of(chance, &[1, 2, 4, 4]),
        jitter: one_of(chance, &[0, 0, 3, 50]),
        pattern: one_of(chance, patterns),
        has_hours_apart,
        is_gaming_day: chance.chance(0.4),
        is_counter: chance.chance(0.2),
    };
    let quarters = || (0..4 * HOURS).step_by(dress.span as usize);
    let (header, people) = (one_of(chance, &["In", "Entries", "Arrivals", "Besucher"]), |count| {
        Cell::Number(count, 0, false)
    });
    let (has_total, is_pasted_twice, has_title) =
        (chance.chance(0.4) && !dress.is_counter, chance.chance(0.15), chance.chance(0.4));
    let finish = |mut head: Rows, mut rows: Rows, figures: usize| {
        let width = rows[0].len();
        let sum = |column: usize| {
            rows.iter()
                .map(|row| if let Cell::Number(count, ..) = row[column] { count } else { 0.0 })
                .sum()
        };
        let total = (0..width)
            .map(|at| {
                if at == 0 {
                    text(locale.total)
                } else if at + figures < width {
                    text("")
                } else {
                    people(sum(at))
                }
            })
            .collect();
        rows.extend(if is_pasted_twice { rows.clone() } else { Vec::new() });
        rows.extend(has_total.then_some(total));
        head.splice(
            0..0,
            has_title.then(|| [vec![text("Footfall report")], vec![]]).into_iter().flatten(),
        );
        [head, rows].concat()
    };
    let layout = chance.below(5);
    let mut row = |quarter, rest: Vec<Cell>| [dress.stamp(chance, quarter), rest].concat();
    let head = |rest: &[&str]| {
        [dress.header(), rest.iter().map(|&header| text(header)).collect()].concat()
    };
    let sheets: Vec<_> = match layout {
        0 | 1 => {
            let mut pairs: Vec<_> =
                quarters().flat_map(|quarter| [(quarter, 0), (quarter, 1)]).collect();
            pairs.sort_by_key(|&(_, door)| layout as usize * door);
            let is_merged = |quarter| layout == 1 && quarter > 0 && dress.span == 4;
            let rows = pairs.into_iter().map(|(quarter, door)| {
                row(
                    quarter,
                    vec![
                        text(if is_merged(quarter) { "" } else { DOORS[door] }),
                        people(dress.count(door, quarter)),
                    ],
                )
            });
            vec![("Counts".to_owned(), finish(vec![head(&["Door", header])], rows.collect(), 1))]
        }
        2 => {
            let groups =
                [vec![text(""); dress.header().len()], ["North", "", "South", ""].map(text).into()]
                    .concat();
            let rows = quarters().map(|quarter| {
                row(
                    quarter,
                    [0, 1]
                        .into_iter()
                        .flat_map(|door| [people(dress.count(door, quarter)), people(3.0)])
                        .collect(),
                )
            });
            vec![(
                "Counts".to_owned(),
                finish(vec![groups, head(&[header, "Out", header, "Out"])], rows.collect(), 4),
            )]
        }
        _ => Vec::from([0, 1].map(|door| {
            let rows =
                quarters().map(|quarter| row(quarter, vec![people(dress.count(door, quarter))]));
            (DOORS[door].to_owned(), finish(vec![head(&[header])], rows.collect(), 1))
        })),
    };
    let books = sheets.chunks(if layout == 4 { 1 } else { 2 });
    let files = books.map(|sheets| locale.save(chance, &sheets[0].0, sheets)).collect();
    (
        files,
        Hints {
            zone: chance.chance(0.7).then(|| "America/Phoenix".to_owned()),
            ..Hints::default()
        },
    )
}

pub(crate) fn check(read: &Records) -> Result<(), String> {
    let mut found: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for count in read.ledgers[0].series.values().flat_map(|series| &series.counts) {
        found.entry(count.hour.spell("%F %H")).or_default().push(count.people);
    }
    for hour in 0..HOURS {
        let name = (START + hour.hours()).strftime("%F %H").to_string();
        let mut known = [0, 1]
            .map(|door| (0..4).map(|quarter| arrivals(door, 4 * hour + quarter)).sum::<f64>());
        let mut own = found.remove(&name).unwrap_or_default();
        own.sort_by(f64::total_cmp);
        known.sort_by(f64::total_cmp);
        if own != known {
            return Err(format!(
                "{name} has {own:?}, and not {known:?}: {:#?}",
                read.inspections[0].warnings
            ));
        }
    }
    found.pop_first().map_or(Ok(()), |(hour, _)| Err(format!("{hour} is made up")))
}
