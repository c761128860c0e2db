//! Takings, in the shapes in which casinos and regulators publish them.

use crate::reading::inspect;
use crate::rooms::{assert_says, room, write};
use serde_json::{Value, json};

fn gist(read: &Value) -> Value {
    json!([read["kind"], read["totals"], read["first"], read["last"]])
}

fn slots(handle: u32, win: u32) -> Value {
    let totals = json!({ "slot_handle": handle, "slot_win": win });
    json!(["takings", totals, "2026-11-01 00:00", "2027-01-01 00:00"])
}

#[test]
fn a_header_of_several_rows_keeps_slots_tables_poker_and_sport_apart() {
    let read = inspect(
        "Lakeside Casino\n(555) 010-0000\n\n\
         ,Slots,,,,,Table Games,,,Poker Tables,Sports Wagering,,\n\
         ,,Promotional,,,,,,,,,,\n\
         ,Credits,Slot Gaming,Credits,Slot,,Table Game,Table Game,,Poker Table,Wagering,Wagering,\n\
         Month,Played,Credits,Won,GGR,,Drop,GGR,,GGR,Handle,GGR,Total GGR\n\
         2026-11-01,1000,10,900,90,,200,40,,3,500,7,140\n\
         2026-12-02,2000,20,1850,130,,300,-15,,4,600,8,127\n\
         2027-01-08,1500,15,1380,105,,250,60,,5,700,9,179\n\
         2027-02-01,,,,,,,,,,,,0\n\
         Total,4500,45,4130,325,,750,85,,12,1800,24,446\n\
         ,,0.01,0.918,0.072\n\n\
         ,Total GGR,After Tax,Tax\n2026-11-01,140,98,42\n2026-12-01,127,89,38\n",
        "",
    );
    let totals =
        json!({ "slot_handle": 4500, "slot_win": 325, "table_drop": 750, "table_win": 85 });
    assert_eq!(gist(&read), json!(["takings", totals, "2026-11-01 00:00", "2027-01-01 00:00"]));
}

const BLOCKS: &str = "\
,,MONTHLY SLOT REVENUES
North Shore
,November 2026,,December 2026,January 2027,February 2027,FYTD,Grand Total
Wagers,\"$1,000.00\",,\"$2,000.00\",\"$1,500.00\",,\"$4,500.00\",\"$90,000.00\"
Payouts,$900.00,,\"$1,850.00\",\"$1,380.00\",,\"$4,130.00\",\"$81,000.00\"
Promotional Plays 1,$10.00,,$20.00,$15.00,,$45.00,$900.00
Gross Terminal Revenue,$90.00,,$130.00,$105.00,,$325.00,\"$8,100.00\"
Revenue % Change 2,,,,,,,

North Fork
,November 2026,,December 2026,January 2027,February 2027,FYTD,Grand Total
Wagers,$300.00,,$400.00,$500.00,,\"$1,200.00\",\"$5,000.00\"
Gross Terminal Revenue,$30.00,,$41.00,$52.00,,$123.00,$500.00

Total
Wagers,\"$1,300.00\",,\"$2,400.00\",\"$2,000.00\",,\"$5,700.00\",\"$95,000.00\"
Gross Terminal Revenue,$120.00,,$171.00,$157.00,,$448.00,\"$8,600.00\"
";

#[test]
fn months_may_run_across_with_a_block_for_each_property() {
    let all = inspect(BLOCKS, "");
    assert_eq!(
        (gist(&all), &all["properties"]),
        (slots(5_700, 448), &json!(["North Fork", "North Shore"]))
    );
    assert_eq!(gist(&inspect(BLOCKS, "--property shore")), slots(4_500, 325));
    let folder = room();
    write(&folder, "report.csv", BLOCKS);
    for wanted in ["north", "South"] {
        let outcome = folder.run(&format!("inspect report.csv --property {wanted}"));
        outcome.assert_fails(2, "`North Fork`, `North Shore`");
    }
}

#[test]
fn every_shape_of_one_history_is_read_alike() {
    let expected = json!(["takings", { "slot_win": 325 }, "2026-11-01 00:00", "2027-01-01 00:00"]);
    for text in [
        "Month,Slot win\n2026-11,90\n2026-12,130\n2027-01,105\n2027-02,\n",
        "Month,Slot win\nJan-27,105\nDec-26,130\nNov-26,90\n",
        "Month,Slot win\n01/11/2026,90\n01/12/2026,130\n01/01/2027,105\n",
        "Month ending,Slot revenue\n11/30/2026,90\n12/31/2026,130\n1/31/2027,105\n",
        "Year,Month,Slot win\n2026,Nov,90\n2026,Dec,130\n2027,Jan,105\n",
        "Year,Month,Slot win\n2026,11,90\n,12,130\n2027,1,105\n",
        "Fiscal year 2026/27\nMonth,Slot win\nNovember,90\nDecember,130\nJanuary,105\nTotal,325\n",
        "Slots\n\n2026\nMonth,Win\nNov,90\nDec,130\n\n2027\nMonth,Win\nJan,105\n",
        "Month,Game,Win\n2026-11,Slots,90\n2026-11,Poker,4\n2026-12,Slots,130\n2027-01,Slots,105\n",
        "Month,Slot win,,\n,Actual,Budget\n2026-11,90,95\n2026-12,130,99\n2027-01,105,98\n",
        "Slot win in thousands\nMonth,Win\n2026-11,0.09\n2026-12,0.13\n2027-01,0.105\n",
        ",2026-11,2026-12,2027-01,Total\nSlot win,90,130,105,325\n",
        "Slot win\nCasino,Nov 2026,Dec 2026,Jan 2027,Total\nA,50,100,70,220\nB,40,30,35,105\nTotal,90,130,105,325\n",
        "Slot win\nYear,Jan,Feb,Nov,Dec,Total\n2026,,,90,130,220\n2027,105,,,,105\n",
    ] {
        assert_eq!(gist(&inspect(text, "")), expected, "{text}");
    }
}

#[test]
fn a_win_that_is_proved_to_be_before_free_play_has_it_taken_off() {
    let read = inspect("Month,Coin in,Coin out,Free play,Win\n2027-01,1000,900,30,100\n", "");
    assert_eq!(read["totals"]["slot_win"], 70);
    assert_says(&read["warnings"], "before free play");
    let read = inspect("Month,Coin in,Free play,Win\n2027-01,1000,30,100\n", "");
    assert_eq!(read["totals"]["slot_win"], 100);
}

#[test]
fn a_fiscal_year_that_is_named_by_one_year_is_not_guessed_at() {
    let folder = room();
    write(&folder, "report.csv", "FY 2027\nMonth,Slot win\nNov,90\nDec,130\nJan,105\n");
    folder.run("inspect report.csv").assert_fails(2, "nothing shows the year of `Jan`");
}

#[test]
fn takings_are_for_the_outlook_and_are_not_fitted() {
    let folder = room();
    write(&folder, "report.csv", "Month,Table drop,Table win\n2027-01,1000,200\n");
    folder.run("fit room.toml report.csv --out new.toml").assert_fails(2, "ridotto outlook");
}

#[test]
fn a_property_may_be_spelt_otherwise_in_each_years_file() {
    let folder = room();
    write(
        &folder,
        "a.csv",
        "Casino,Month,Slot win\nPier Casino,2026-11,90\nPier Casino,2026-12,130\nDock,2026-12,7\n",
    );
    write(
        &folder,
        "b.csv",
        "Casino,Month,Slot win\nPier,2026-12,130\nPier,2027-01,105\nPier West,2027-01,9\n",
    );
    assert_eq!(folder.json("inspect a.csv b.csv --property pier")["totals"]["slot_win"], 325);
}
