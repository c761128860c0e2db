//! Records and options that cannot be forecast.

use crate::histories::*;
use jiff::civil::date;
use ridotto_import::Figure::{SlotWin, TableDrop, TableWin, Win};
use ridotto_import::{Amount, Takings};
use ridotto_outlook::{By, Options, outlook};

fn refusal(wins: Vec<Amount>, ahead: usize, by: By) -> String {
    let fault = outlook(&takings([(Win, wins)]), &Options { ahead, by }).unwrap_err();
    format!("{}: {}; {}", fault.origin, fault.cause, fault.remedy)
}

#[test]
fn each_refusal_names_its_cause_and_a_remedy() {
    let year = || months(12, |_| 100.0);
    let with = |amount| [year(), vec![amount]].concat();
    let next = Amount { from: month(12), days: 31, value: 1.0, recorded: 1.0 };
    for (wins, ahead, by, expected) in [
        (
            months(2, |_| 1.0),
            1,
            By::Month,
            "2 months of takings; an outlook needs at least 3 months",
        ),
        (days(13, |_| 1.0), 1, By::Day, "13 days of takings; an outlook needs at least 14 days"),
        (months(9, |_| 0.0), 1, By::Month, "there are no takings"),
        (year(), 1, By::Week, "--by week: the records go by the month, so they cannot show a week"),
        (year(), 0, By::Month, "--ahead: an outlook cannot go 0 months ahead; ask for 1 to 60"),
        (year(), usize::MAX, By::Month, "ask for 1 to 60"),
        (with(Amount { days: 90, ..next }), 1, By::Month, "2011-01-01 covers 90 days"),
        (with(Amount { value: f64::NAN, ..next }), 1, By::Month, "is not an amount of money"),
        (
            with(Amount { from: date(9999, 12, 1), ..next }),
            1,
            By::Month,
            "9999-12-01 is not between",
        ),
    ] {
        let refusal = refusal(wins, ahead, by);
        assert!(refusal.contains(expected), "{refusal}");
    }
    assert!(outlook(&Takings::default(), &Options::default()).is_err());
}

#[test]
fn a_figure_that_is_too_short_or_has_stopped_is_left_out_with_a_note() {
    let all = months(36, |_| 100.0);
    let takings =
        takings([(TableDrop, all[34..].into()), (TableWin, all[..20].into()), (SlotWin, all)]);
    let outlook = outlook(&takings, &Options::default()).unwrap();
    assert_eq!(outlook.series.keys().collect::<Vec<_>>(), [&SlotWin, &Win]);
    assert_eq!(outlook.shown().count(), 1);
    assert_eq!(
        outlook.notes,
        [
            "Table drop is left out: it has 2 months of takings, and needs 3.",
            "Table win is left out: its records stop in August 2011.",
        ]
    );
}
