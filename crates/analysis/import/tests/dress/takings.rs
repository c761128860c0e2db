//! Thirty months of slots and tables at one casino, published beside a rival's.

use crate::saving::{Cell, Rows, locale, text};
use crate::{File, one_of};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use ridotto_chance::{Key, Stream};
use ridotto_import::{Figure, Hints, Takings};

const MONTHS: i32 = 30;
const CASINOS: [&str; 2] = ["Lakeside", "Hilltop Gaming"];
const HEADERS: [[&str; 6]; 2] = [
    ["Coin in", "Coin out", "Free play", "Slot win", "Table drop", "Table win"],
    ["Slot wagers", "Payouts", "Promotional plays 1", "Slots GGR", "Drop", "Table games GGR"],
];

fn month(place: i32) -> Date {
    date(2024, 7, 1) + place.months()
}

/// In dollars, under each of the headers. The casino was closed for one month.
fn figures(casino: usize, place: i32) -> [f64; 6] {
    let mut chance = Key::new(casino as u64).number(place as u64).stream();
    let mut about = |size: u32| {
        f64::from(u8::from(place != 9)) * 10.0 * f64::from(size + chance.below(size / 3))
    };
    let (handle, win, free_play) = (about(4_000_000), about(300_000), about(40_000));
    [
        handle,
        handle - win - free_play,
        free_play,
        win,
        about(200_000),
        about(40_000) - about(36_000),
    ]
}

pub(crate) fn dress(chance: &mut Stream) -> (Vec<File>, Hints) {
    let (locale, headers) = (locale(chance), one_of(chance, &HEADERS));
    let (pattern, day) = one_of(
        chance,
        &[
            ("%Y-%m", 1),
            ("MONTH %Y", 1),
            ("MONTH-%y", 1),
            ("%m/%Y", 1),
            ("%F", 1),
            ("%F", 31),
            ("%-m/%-d/%Y", 1),
            ("%d/%m/%Y", 1),
            ("%d.%m.%Y", 31),
        ],
    );
    let (unit, scale, decimals) =
        one_of(chance, &[("", 1.0, 2), ("", 1.0, 0), (" ($000)", 1e3, 2), (" (cents)", 0.01, 0)]);
    let (has_totals, has_future, is_across) =
        (chance.chance(0.6), chance.chance(0.5), chance.chance(0.4));
    let (casinos, months_a_sheet) = (1 + chance.below(2) as usize, one_of(chance, &[12, 36]));
    let (has_groups, has_name_column) = (chance.chance(0.4), chance.chance(0.5) && !is_across);
    let money = |value: f64| Cell::Number(value / scale, decimals, unit.is_empty());
    let labels = headers.map(|header| text(format!("{header}{unit}")));

    let block = |casino: usize, places: std::ops::Range<i32>| {
        let row = |place| {
            let dated =
                month(place).with().day(day.min(month(place).days_in_month())).build().unwrap();
            let cells = figures(casino, place)
                .map(|value| if place < MONTHS { money(value) } else { text("") });
            [vec![Cell::Moment(dated.into(), pattern)], cells.into()].concat()
        };
        let mut rows: Rows =
            places.clone().filter(|&place| place < MONTHS || has_future).map(row).collect();
        let sum = |at: usize| {
            money(
                places
                    .clone()
                    .filter(|&place| place < MONTHS)
                    .map(|place| figures(casino, place)[at])
                    .sum(),
            )
        };
        rows.extend(
            has_totals.then(|| [text(locale.total)].into_iter().chain((0..6).map(sum)).collect()),
        );
        rows
    };
    let sheet = |first: i32| {
        let mut rows: Rows = vec![vec![text("Monthly gaming report")], vec![]];
        for (casino, name) in CASINOS.into_iter().enumerate().take(casinos) {
            let mut table = [
                vec![[vec![text("Month")], labels.to_vec()].concat()],
                block(casino, first..first + months_a_sheet),
            ]
            .concat();
            if is_across {
                table = (0..7)
                    .map(|column| table.iter().map(|row| row[column].clone()).collect())
                    .collect();
            } else if has_groups {
                table.insert(0, ["", "Slots", "", "", "", "Tables", ""].map(text).into());
            }
            if has_name_column {
                let header = usize::from(has_groups);
                let cell = |at: usize| {
                    text(if at < header {
                        ""
                    } else if at == header {
                        "Property"
                    } else {
                        name
                    })
                };
                let named =
                    table.into_iter().enumerate().map(|(at, row)| [vec![cell(at)], row].concat());
                rows.extend(named.skip(casino * (header + 1)));
            } else {
                rows.extend([vec![], vec![text(name)]].into_iter().chain(table));
            }
        }
        rows.extend([vec![], vec![text("1 Figures are unaudited.")]]);
        (format!("FY {}-{}", 24 + first / 12, 25 + first / 12), rows)
    };
    let mut sheets: Vec<_> = (0..MONTHS).step_by(months_a_sheet as usize).map(sheet).collect();
    if chance.chance(0.5) {
        sheets.reverse();
    }
    let books = sheets.chunks(one_of(chance, &[1, 3]));
    let files = books.map(|sheets| locale.save(chance, &sheets[0].0, sheets)).collect();
    (files, Hints { property: (casinos > 1).then(|| "lakeside".to_owned()), ..Hints::default() })
}

pub(crate) fn check(read: &Takings) -> Result<(), String> {
    use Figure::*;
    let expected = [(SlotHandle, 0), (SlotWin, 3), (TableDrop, 4), (TableWin, 5)];
    if !read.series.keys().eq(expected.iter().map(|(figure, _)| figure)) {
        return Err(format!("it has {:?}", read.series.keys()));
    }
    for (figure, at) in expected {
        let known = (0..MONTHS).map(|place| {
            (month(place), month(place).days_in_month() as u16, figures(0, place)[at])
        });
        let found = read.series[&figure]
            .iter()
            .map(|amount| (amount.from, amount.days, amount.value.round()));
        if !found.clone().eq(known) {
            return Err(format!("{figure:?} is {:?}", found.collect::<Vec<_>>()));
        }
    }
    Ok(())
}
