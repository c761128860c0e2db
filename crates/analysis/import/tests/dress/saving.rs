//! Saves sheets of cells as a workbook, or as text in some country's way.

use crate::{File, one_of};
use jiff::civil::DateTime;
use ridotto_chance::Stream;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

#[derive(Clone)]
pub(crate) enum Cell {
    Text(String),
    /// With so many decimals, and whether it is money.
    Number(f64, usize, bool),
    /// With the pattern in which text spells it, where `MONTH` is the month's local name.
    Moment(DateTime, &'static str),
}

pub(crate) type Rows = Vec<Vec<Cell>>;

pub(crate) fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

#[derive(Clone)]
pub(crate) struct Locale {
    marks: [&'static str; 2],
    money: [&'static str; 2],
    months: &'static str,
    pub(crate) total: &'static str,
}

pub(crate) fn locale(chance: &mut Stream) -> Locale {
    let english = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
    let (marks, money, months, total) = one_of(
        chance,
        &[
            ([".", ""], ["", ""], english, "Total"),
            ([".", ","], ["$", ""], english, "Grand Total"),
            (
                [",", "."],
                ["", " €"],
                "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
                "Gesamtergebnis",
            ),
            (
                [",", "\u{a0}"],
                ["", "\u{a0}€"],
                "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
                "Total général",
            ),
            ([",", ""], ["", ""], "gen feb mar apr mag giu lug ago set ott nov dic", "Totale"),
            ([".", "'"], ["CHF ", ""], english, "Samtals"),
        ],
    );
    Locale { marks, money, months, total }
}

impl Locale {
    fn spell(&self, cell: &Cell) -> String {
        match cell {
            Cell::Text(text) => text.clone(),
            &Cell::Number(value, decimals, is_money) => {
                let digits = ridotto_syntax::wording::grouped(value.abs(), decimals);
                let digits = digits
                    .replace(',', "_")
                    .replace('.', self.marks[0])
                    .replace('_', self.marks[1]);
                let [before, after] = if is_money { self.money } else { ["", ""] };
                match (value < 0.0, before) {
                    (true, "$") => format!("({before}{digits})"),
                    (is_negative, _) => {
                        format!("{}{before}{digits}{after}", if is_negative { "-" } else { "" })
                    }
                }
            }
            Cell::Moment(moment, pattern) => {
                let month = self.months.split(' ').nth(moment.month() as usize - 1).unwrap();
                moment.strftime(pattern).to_string().replace("MONTH", month)
            }
        }
    }

    /// As text, the sheets follow one another under their names.
    pub(crate) fn save(&self, chance: &mut Stream, stem: &str, sheets: &[(String, Rows)]) -> File {
        if chance.chance(0.3) {
            return (format!("{stem}.xlsx"), self.workbook(chance, sheets));
        }
        let (delimiter, ending) =
            (one_of(chance, &[",", ";", "\t", "|"]), one_of(chance, &["\n", "\r\n", "\r"]));
        let quotes_all = chance.chance(0.2);
        let field = |cell| match self.spell(cell) {
            text if quotes_all || text.contains(delimiter) => format!("\"{text}\""),
            text => text,
        };
        let mut text = String::new();
        for (name, rows) in sheets {
            text.extend((sheets.len() > 1).then(|| format!("{ending}{name}{ending}")));
            rows.iter().for_each(|row| {
                text += &(row.iter().map(field).collect::<Vec<_>>().join(delimiter) + ending)
            });
        }
        let bytes = match chance.below(4) {
            0 => format!("\u{feff}{text}").into_bytes(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => {
                text.chars().map(|letter| if letter == '€' { 0x80 } else { letter as u8 }).collect()
            }
            _ => text.into_bytes(),
        };
        (format!("{stem}.csv"), bytes)
    }

    fn workbook(&self, chance: &mut Stream, sheets: &[(String, Rows)]) -> Vec<u8> {
        let (mut book, dated) = (Workbook::new(), Format::new().set_num_format("yyyy-mm-dd hh:mm"));
        let (top, left, has_dates) = (chance.below(3), chance.below(2) as u16, chance.chance(0.7));
        for (name, rows) in sheets {
            let sheet = book.add_worksheet().set_name(name).unwrap();
            for (line, row) in (top..).zip(rows) {
                for (column, cell) in (left..).zip(row) {
                    match cell {
                        &Cell::Number(value, ..) => sheet.write(line, column, value),
                        Cell::Moment(moment, pattern) if has_dates && !pattern.ends_with('Z') => {
                            let moment =
                                ExcelDateTime::parse_from_str(&moment.to_string()).unwrap();
                            sheet.write_with_format(line, column, &moment, &dated)
                        }
                        _ => sheet.write(line, column, self.spell(cell)),
                    }
                    .unwrap();
                }
            }
        }
        book.save_to_buffer().unwrap()
    }
}
