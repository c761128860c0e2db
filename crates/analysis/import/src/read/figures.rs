//! Settles how each column writes its figures, from all of its cells, and then reads them.

use super::{Fault, Witness};
use crate::cell::clock::{self, Length};
use crate::cell::number::{self, Number};
use crate::file::Row;
use crate::layout::{Header, Role};
use crate::{DecimalMark, Hints, limits};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{grouped, quoted};

/// What `--unit` may say of a figure that has a scale.
const SCALES: [(&str, f64); 4] =
    [("cents", 0.01), ("ones", 1.0), ("thousands", 1e3), ("millions", 1e6)];

#[derive(Default)]
pub(super) struct FigureEvidence {
    /// Whether any number needs a decimal point, and whether any needs a comma.
    shows: [bool; 2],
    /// The first number such as `1,234`, with its mark.
    either: Option<(Witness, DecimalMark)>,
    has_more_than_zeros: bool,
    /// Whether any length is other than such as `45:30:00`.
    has_true_lengths: bool,
    /// Of holds with no `%`, or of lengths such as `1:30`: the greatest.
    greatest: Option<(f64, Witness)>,
    /// The least such hold that is too great to be a share of the handle.
    least_large: Option<f64>,
}

/// How to read one column.
#[derive(Clone, Copy)]
pub(super) struct FigureStyle {
    /// None if each number shows its own.
    pub(super) decimal: Option<DecimalMark>,
    /// What its numbers are multiplied by.
    pub(super) scale: f64,
    /// Minutes in the first part of a length such as `1:30`.
    first_part: f64,
    /// Whether minutes and seconds were typed into a spreadsheet, which took them for hours and minutes.
    is_mistyped: bool,
    pub(super) is_all_zeros: bool,
}

/// What is known of a column besides its cells.
pub(super) struct Setting<'a> {
    pub(super) role: Role,
    pub(super) header: (&'a str, &'a Header),
    /// What the titles multiply money by.
    pub(super) titled_scale: Option<f64>,
    /// The one decimal mark that the file's columns show.
    pub(super) file_decimal: Option<DecimalMark>,
    pub(super) is_comma_parted: bool,
    pub(super) hints: &'a Hints,
}

pub(super) fn check_units(origin: &str, hints: &Hints) -> Result<(), Diagnostic> {
    let is_known = |unit: &&String| match unit.split_once('=').unwrap_or_default() {
        ("hold", "percent" | "share") | ("minutes", "h:mm" | "mm:ss") | ("date", "utc") => true,
        ("money", unit) => SCALES.iter().any(|(name, _)| *name == unit),
        _ => false,
    };
    hints.units.iter().find(|unit| !is_known(unit)).map_or(Ok(()), |unit| {
        let remedy = "use money=cents, ones, thousands or millions; hold=percent or share; \
                      minutes=h:mm or mm:ss; or date=utc";
        Err(Diagnostic::new(origin, format!("--unit {} is not known", quoted(unit)), remedy))
    })
}

fn number_in(row: &Row, column: usize) -> Option<Number> {
    match row.numeric.contains(&column) {
        true => row.cell(column).parse().ok().map(Number::Plain),
        false => number::parse(row.cell(column)),
    }
}

fn without_seconds(length: &str) -> &str {
    length.strip_suffix(":00").filter(|rest| rest.contains(':')).unwrap_or(length)
}

/// No hold is in the thousands, so any mark in one is decimal.
fn hold_of(number: Number) -> Option<f64> {
    number.value(if let Number::Either { mark, .. } = number { Some(mark) } else { None })
}

impl FigureEvidence {
    pub(super) fn add(
        &mut self,
        row: &Row,
        column: usize,
        role: Role,
        witness: impl Fn() -> Witness,
    ) {
        let (text, number) = (row.cell(column), number_in(row, column));
        match number {
            Some(Number::Shows(mark, _)) => self.shows[mark as usize] = true,
            Some(Number::Either { mark, .. }) if role != Role::Hold && self.either.is_none() => {
                self.either = Some((witness(), mark));
            }
            _ => {}
        }
        self.has_more_than_zeros |= number.is_some_and(|number| number.value(None) != Some(0.0));
        self.has_true_lengths |=
            role == Role::Minutes && !text.is_empty() && without_seconds(text) == text;
        let bare = match role {
            Role::Hold => number.and_then(hold_of).filter(|_| !text.contains(['%', '％'])),
            Role::Minutes if number.is_none() => match clock::parse_length(text) {
                Some(Length::TwoParts(length)) => Some(length),
                _ => None,
            },
            _ => None,
        };
        let Some(bare) = bare else { return };
        if self.greatest.as_ref().is_none_or(|(greatest, _)| bare > *greatest) {
            self.greatest = Some((bare, witness()));
        }
        if bare > 0.25 {
            self.least_large = Some(self.least_large.map_or(bare, |least| least.min(bare)));
        }
    }

    /// The decimal marks that its numbers need.
    pub(super) fn marks(&self) -> impl Iterator<Item = DecimalMark> {
        [DecimalMark::Point, DecimalMark::Comma]
            .into_iter()
            .filter(|&mark| self.shows[mark as usize])
    }

    /// Adds to `warnings` what it takes from custom or from a header.
    pub(super) fn settle(
        &self,
        setting: &Setting,
        warnings: &mut Vec<String>,
    ) -> Result<FigureStyle, Fault> {
        let Setting { role, header: (shown, header), hints, .. } = *setting;
        let unit_of = |ours: &str| {
            hints.units.iter().rev().find_map(|unit| unit.strip_prefix(ours)?.strip_prefix('='))
        };
        let given =
            SCALES.iter().find(|(name, _)| Some(*name) == unit_of("money") && role.is_money());
        let scale =
            match role {
                Role::Hold => self.hold_scale(header, unit_of("hold"))?,
                Role::Minutes if header.has_any(&["seconds", "secs", "sec", "s"]) => 1.0 / 60.0,
                Role::Minutes if header.has_any(&["hours", "hrs", "h"]) => 60.0,
                Role::Minutes => 1.0,
                _ => given.map(|&(_, scale)| scale).unwrap_or_else(|| {
                    let titled =
                        setting.titled_scale.filter(|_| role.is_money() && header.scale() == 1.0);
                    let (scale, says) =
                        titled.map_or((header.scale(), "its header"), |scale| (scale, "a title"));
                    let by = grouped(scale, if scale < 1.0 { 2 } else { 0 });
                    warnings.extend((scale != 1.0).then(|| {
                        format!("{} was multiplied by {by}, as {says} says", quoted(shown))
                    }));
                    scale
                }),
            };
        Ok(FigureStyle {
            decimal: hints
                .decimal
                .map_or_else(|| self.decimal(setting, warnings), |mark| Ok(Some(mark)))?,
            scale,
            first_part: if role == Role::Minutes {
                self.first_part(header, unit_of("minutes"))?
            } else {
                1.0
            },
            is_mistyped: !self.has_true_lengths
                && (unit_of("minutes") == Some("mm:ss")
                    || header.has_any(&["ss"]) && !header.has_any(&["h", "hh"])),
            is_all_zeros: !self.has_more_than_zeros,
        })
    }

    fn decimal(
        &self,
        setting: &Setting,
        warnings: &mut Vec<String>,
    ) -> Result<Option<DecimalMark>, Fault> {
        let own: Vec<_> = self.marks().collect();
        let Some((witness, mark)) = &self.either else { return Ok(None) };
        let has_dollars = witness.text.contains(['$', '£']);
        let by_custom = match (own.as_slice(), setting.file_decimal, mark) {
            (&[only], ..) => return Ok(Some(only)),
            ([_, _], ..) => None,
            // Nobody counts people or games to three decimal places.
            (_, shown, _)
                if setting.role.is_tally()
                    && (setting.role != Role::Present || shown.is_none()) =>
            {
                Some(mark.other())
            }
            (_, Some(shown), _) => return Ok(Some(shown)),
            (_, _, DecimalMark::Comma) if has_dollars || setting.is_comma_parted => {
                Some(DecimalMark::Point)
            }
            // Money with three decimals in every row is as likely to be in whole thousands.
            (_, _, DecimalMark::Point) if setting.is_comma_parted && !setting.role.is_money() => {
                Some(DecimalMark::Point)
            }
            _ => None,
        };
        let cause =
            format!("nothing shows whether {} has thousands or decimals", quoted(&witness.text));
        let remedy = "add `--decimal point` for 1,234.5, or `--decimal comma` for 1.234,5";
        let mark = by_custom.ok_or_else(|| (witness.clone(), cause.clone(), remedy))?;
        if setting.file_decimal != Some(mark) {
            warnings
                .push(format!("{cause}, so the usual reading was taken; `--decimal` overrules it"));
        }
        Ok(Some(mark))
    }

    /// Slots hold under a quarter of what is bet, and pay back over 70%.
    fn hold_scale(&self, header: &Header, unit: Option<&str>) -> Result<f64, Fault> {
        let is_payback = header.has_any(&["payback", "rtp", "return"]);
        let may_be_percent =
            !is_payback && header.has_any(&["pct", "percent", "percentage", "hold", "edge"]);
        match (unit, &self.greatest, self.least_large) {
            (Some(unit), ..) => Ok(if unit == "percent" { 0.01 } else { 1.0 }),
            _ if header.has_any(&["bp", "bps", "basis"]) => Ok(1e-4),
            (_, Some((greatest, _)), _) if *greatest > 1.05 => Ok(0.01),
            (_, Some((_, witness)), Some(large)) if large < 0.7 || may_be_percent => Err((
                witness.clone(),
                format!(
                    "nothing shows whether {} is a percentage or a share of 1",
                    quoted(&witness.text)
                ),
                "add `--unit hold=percent`, or `--unit hold=share`",
            )),
            _ => Ok(1.0),
        }
    }

    fn first_part(&self, header: &Header, unit: Option<&str>) -> Result<f64, Fault> {
        match (unit, &self.greatest) {
            (Some(unit), _) => Ok(if unit == "h:mm" { 60.0 } else { 1.0 }),
            _ if header.has_any(&["h", "hh", "hours", "hrs"]) => Ok(60.0),
            _ if header.has_any(&["ss", "sec", "secs"]) => Ok(1.0),
            (_, Some((longest, _))) if *longest >= 24.0 => Ok(1.0),
            (_, Some((longest, witness))) if *longest > 12.0 => Err((
                witness.clone(),
                format!(
                    "nothing shows whether {} is hours and minutes, or minutes and seconds",
                    quoted(&witness.text)
                ),
                "add `--unit minutes=h:mm`, or `--unit minutes=mm:ss`",
            )),
            _ => Ok(60.0),
        }
    }
}

/// A cell that does not hold what its column should.
pub(super) struct Unreadable;

impl FigureStyle {
    /// None if the figure is missing. A hold is a share of the handle, and a length is in minutes.
    pub(super) fn read(
        &self,
        row: &Row,
        column: usize,
        role: Role,
    ) -> Result<Option<f64>, Unreadable> {
        let text = row.cell(column);
        let text = if self.is_mistyped { without_seconds(text) } else { text };
        let is_percent = text.contains(['%', '％']);
        let value = match (number_in(row, column), role) {
            (None, _) if role.is_money() && number::is_dash(text) => Some(0.0),
            (None, _) if number::is_missing(text) => return Ok(None),
            (None, Role::Minutes) => clock::parse_length(text).map(|length| match length {
                Length::Sure(minutes) => minutes,
                Length::TwoParts(length) => length * self.first_part,
            }),
            (Some(number), Role::Hold) => {
                let share =
                    hold_of(number).map(|hold| hold * if is_percent { 0.01 } else { self.scale });
                // No machine keeps half of what is bet, so the size says whether this is payback.
                let share = share.filter(|share| (0.0..1.5).contains(share));
                return share
                    .map(|share| Some(if share < 0.5 { share } else { 1.0 - share }))
                    .ok_or(Unreadable);
            }
            (number, _) => number
                .filter(|_| !is_percent)
                .and_then(|n| n.value(self.decimal))
                .map(|n| n * self.scale),
        };
        let least = if role.is_money() || matches!(role, Role::X | Role::Y) {
            -limits::NUMBER
        } else {
            0.0
        };
        // Adding zero turns -0 into 0, so that repeats are alike bit for bit.
        value
            .filter(|value| (least..=limits::NUMBER).contains(value))
            .map(|value| Some(value + 0.0))
            .ok_or(Unreadable)
    }
}
