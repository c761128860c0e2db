//! Sorts a table's columns of figures into lanes: one for each door, casino or area side by side.

use super::area::Area;
use super::header::Likeness;
use super::lexicon::{RecordKind, Role};
use super::summary;
use super::table::Table;
use crate::DecimalMark;
use crate::cell::number;
use ridotto_syntax::wording::quoted;
use std::collections::{BTreeMap, HashSet};

/// The columns that give one record for each row.
#[derive(Default)]
pub(crate) struct Lane {
    /// Empty unless the header has the same figure for several names.
    pub(crate) name: String,
    pub(crate) area: Area,
    /// A figure with several columns is their sum.
    pub(crate) figures: BTreeMap<Role, Vec<usize>>,
}

/// A column that may hold a figure.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) column: usize,
    pub(super) role: Role,
    pub(super) area: Option<Area>,
    /// None if the user chose it.
    pub(super) likeness: Option<Likeness>,
}

/// Fails with a cause and a remedy. Adds to `warnings` each choice between unlike columns.
pub(super) fn sort(
    table: &Table,
    kind: RecordKind,
    fits: &[Fit],
    warnings: &mut Vec<String>,
) -> Result<Vec<Lane>, [String; 2]> {
    let mut by_figure: BTreeMap<_, Vec<Fit>> = BTreeMap::new();
    for fit in fits {
        // A total of the house is not the win of whichever area lacks one.
        let is_of_house = fit.role == Role::Win
            && fit.area.is_none()
            && fit.likeness.is_some()
            && summary::is_mentioned(&table.labels[fit.column].shown)
            && fits.iter().any(|other| other.role == Role::Win && other.area.is_some());
        if let Some(area) = area_of(fit, kind, fits).filter(|_| !is_of_house) {
            by_figure.entry((area, fit.role)).or_default().push(*fit);
        }
    }
    let label = |fit: &Fit| &table.labels[fit.column];
    let mut lanes: BTreeMap<(Area, &str), Lane> = BTreeMap::new();
    for ((area, role), mut rivals) in by_figure {
        rivals.sort_by_key(|fit| fit.likeness);
        let is_chosen = rivals[0].likeness.is_none();
        // Cash and chips bought in are two halves of one figure, and so are kinds of free play.
        let is_half = |fit: &Fit| match role {
            Role::BuyIn => label(fit).whole.has_any(&["cash", "chips", "chip", "marker"]),
            Role::FreePlay | Role::Jackpots | Role::Adjustment => {
                !label(fit).whole.has_any(&["total"])
            }
            _ => false,
        };
        let are_halves = !is_chosen && rivals.iter().all(is_half);
        let equals = rivals.partition_point(|fit| are_halves || fit.likeness == rivals[0].likeness);
        let (mut best, others) = rivals.split_at(equals);
        let differ = |name: fn(&super::label::Label) -> &str| {
            let names: HashSet<_> = best.iter().map(|fit| name(label(fit))).collect();
            best.len() > 1 && names.len() == best.len()
        };
        let name: fn(&super::label::Label) -> &str = match () {
            () if is_chosen => |_| "",
            () if !kind.counts_people()
                && whole_of(table, best).is_some_and(|at| label(&best[at]).group.is_empty()) =>
            {
                |_| ""
            }
            () if differ(|label| &label.group) => |label| &label.group,
            () if differ(|label| &label.shown) && kind.counts_people() => |label| &label.shown,
            () => |_| "",
        };
        let ours = role.name_in(area);
        let is_split = best.iter().any(|fit| !name(label(fit)).is_empty());

        if let ([first, second, ..], false) = (best, is_chosen || are_halves || is_split) {
            let Some(whole) = whole_of(table, best) else {
                let [first, second] = [first, second].map(|fit| quoted(&label(fit).shown));
                let remedy = match first == second && table.is_turned() {
                    true => format!("add `--column {ours}=HEADER` to read the first"),
                    false => format!(
                        "pick one with `--column {ours}=HEADER`, or give both to add them up"
                    ),
                };
                return Err([format!("both {first} and {second} could be `{ours}`"), remedy]);
            };
            best = &best[whole..=whole];
        }
        let passed_over = others.first().filter(|_| !is_chosen);
        if let Some(second) = passed_over {
            let [first, second] = [&best[0], second].map(|fit| quoted(&label(fit).shown));
            warnings.push(format!(
                "{first} was read as `{ours}`, and {second} was not; `--column {ours}=HEADER` \
                 picks another, and adds up several"
            ));
        }
        for fit in best {
            let name = name(label(fit));
            if is_split && name.is_empty() && summary::is_mentioned(&label(fit).shown) {
                continue;
            }
            let new = || Lane { name: name.to_owned(), area, ..Lane::default() };
            let lane = lanes.entry((area, name)).or_insert_with(new);
            lane.figures.entry(role).or_default().push(fit.column);
        }
    }
    let is_record = |lane: &Lane| {
        let has = |role: &Role| lane.figures.contains_key(role);
        !summary::is_total(&lane.name)
            && match kind {
                RecordKind::TableRatings => {
                    [Role::AverageBet, Role::Minutes, Role::BuyIn].iter().any(has)
                }
                RecordKind::Takings => [Role::Win, Role::Handle, Role::BuyIn].iter().any(has),
                _ => kind.essential().iter().all(has),
            }
    };
    Ok(lanes.into_values().filter(is_record).collect())
}

/// The place of the column that is the sum of the others, as when a report gives a figure for all
/// its tables and again for each kind.
fn whole_of(table: &Table, rivals: &[Fit]) -> Option<usize> {
    let value = |text| number::parse(text)?.value(Some(DecimalMark::Point));
    let sums: Vec<f64> =
        rivals.iter().map(|fit| table.cells(fit.column).filter_map(value).sum()).collect();
    let half = sums.iter().sum::<f64>() / 2.0;
    let whole = sums.iter().position(|sum| (sum - half).abs() < 0.005 * half);
    // Two columns that are merely alike are no whole and its parts.
    let whole = whole.filter(|&whole| rivals.len() > 2 || sums[whole] == half);
    // Not every part need be listed under a row such as "Total table games".
    let above = &table.labels[rivals[0].column.saturating_sub(1)].shown;
    whole.or((table.is_turned() && summary::is_mentioned(above) && sums[0] > half).then_some(0))
}

/// Whose figure a column holds. None if it is no part of this kind of records.
fn area_of(fit: &Fit, kind: RecordKind, fits: &[Fit]) -> Option<Area> {
    let is_foreign =
        |foreign| fit.likeness.is_some() && [Some(foreign), Some(Area::Other)].contains(&fit.area);
    let has = |role| fits.iter().any(|fit| fit.role == role && fit.area != Some(Area::Other));
    let has_win_of = |area| fits.iter().any(|fit| (fit.role, fit.area) == (Role::Win, Some(area)));
    match (kind, fit.role) {
        (RecordKind::DoorCounts | RecordKind::HeadCounts, _) => Some(Area::House),
        (RecordKind::SlotMeters, _) => (!is_foreign(Area::Tables)).then_some(Area::House),
        (RecordKind::TableRatings, _) => {
            (fit.likeness.is_none() || fit.area != Some(Area::Slots)).then_some(Area::House)
        }
        (_, Role::BuyIn) => (!is_foreign(Area::Slots)).then_some(Area::Tables),
        (_, Role::Win) if fit.area.is_some() => fit.area.filter(|&area| area != Area::Other),
        // A bare win is of the one area that has other figures but no win of its own.
        (_, Role::Win) => match [(Area::Slots, Role::Handle), (Area::Tables, Role::BuyIn)]
            .map(|(area, volume)| (has(volume), has_win_of(area)))
        {
            [(true, false), (false, _) | (_, true)] => Some(Area::Slots),
            [(false, _) | (_, true), (true, false)] => Some(Area::Tables),
            [(_, false), (_, false)] => Some(Area::House),
            _ => fit.likeness.is_none().then_some(Area::House),
        },
        _ => (!is_foreign(Area::Tables)).then_some(Area::Slots),
    }
}

impl Role {
    /// Its name in flags and JSON, as a figure of one area.
    pub(crate) fn name_in(self, area: Area) -> String {
        match (self, area) {
            (Role::BuyIn, Area::Tables) => "table_drop".to_owned(),
            (Role::Handle | Role::Win | Role::Theo, _) => area.prefix().to_owned() + self.name(),
            _ => self.name().to_owned(),
        }
    }
}
