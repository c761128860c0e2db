//! `[staff]`: wages in the profit, and rotas that cannot be made.

use crate::subject;
use crate::support::{Folder, assert_marked_faults, number, room};

const STAFF: &str = "[staff]\nwage = 20\nsupervisors = { wage = 30 }";

#[test]
fn a_forecast_pays_the_rota_whether_it_is_short_whole_or_composed() {
    let folder =
        Folder::with(room(&[("at = [10, 4]", "at = [10, 4]\nopen = ['18:00-02:00']")], STAFF));
    let costs = |more: &str| {
        let forecast =
            folder.json(&format!("forecast room.toml --set doors.main.arrivals=0.2 {more}"));
        number(&forecast["average"]["totals"]["costs"])
    };
    // A dealer, their relief and a supervisor each work eight hours, however few of those are counted.
    let night = 8.0 * (2.0 * 20.0 + 30.0);
    assert_eq!(costs("--runs 1"), night);
    assert_eq!(costs("--runs 1 --set time.duration=14d"), 14.0 * night);
    assert_eq!(costs("--set time.duration=21d"), 21.0 * night);
}

#[test]
fn a_rota_covers_dated_hours_in_any_week() {
    let open = "at = [10, 4]\nopen = ['2027-01-20 12:00-20:00']";
    let scenario = subject(&room(&[("at = [10, 4]", open)], STAFF), &["time.duration=21d"]);
    let shifts = scenario.staffing.as_ref().unwrap().shifts();
    let shifts: Vec<_> =
        shifts.map(|it| (scenario.period.local(it.start, "%a %H"), it.count)).collect();
    assert_eq!(shifts, [("Wed 12".to_owned(), 2), ("Wed 12".to_owned(), 1)]);
}

#[test]
fn an_impossible_rota_names_the_hour_and_the_skill() {
    for (duration, keys) in [
        (
            "1h",
            "skills.spinners.count = 1 #! short of `spinners` on Friday at 18:00, when `wheel` needs 2",
        ),
        ("24h", "skills.spinners.count = 3 #! short of `spinners` on"),
        ("1h", "supervisors.count = 0 #! short of `supervisor` on Friday at 18:00"),
        (
            "1h",
            "skills.idle.games = [] #! on Friday at 18:00, `wheel` needs 2 with relief, and no skill deals it",
        ),
        ("24h", "starts = [18] #! on Saturday at 02:00, `wheel` needs 2 with relief, and no shift"),
        ("1h", "dealers.penny = 1 #! there is no table game named `penny`"),
    ] {
        assert_marked_faults(&room(&[("1h", duration)], &format!("[staff]\nwage = 20\n{keys}")));
    }
}
