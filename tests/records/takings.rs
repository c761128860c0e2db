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
        "Ｍｏｎｔｈ,Ｓｌｏｔ ｗｉｎ,Table win\n2026-11,90,#REF!\n2026-12,130,\n2027-01,105,\n",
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
        "Slot win\nMonth,2026,2027\nJan,,105\nNov,90,\nDec,130,\nTotal,220,105\n",
        "Month,Slot win\nNov 2026,90\nDec 2026 (1),130 *\nQ4 2026,220\nJan 2027,105\n",
        "Month,Slot win\n2026-10,Closed due to COVID-19\n2026-11,90\n2026-12,130\n2027-01,105\n",
        "Month,Denomination,Slot win\n2026-11,1c,50\n2026-11,5c,40\n2026-11,All,90\n2026-12,1c,100\n2026-12,5c,30\n2026-12,All,130\n2027-01,1c,60\n2027-01,5c,45\n2027-01,All,105\n",
        ",11/1/2026,12/1/2026,1/1/2027\nSlot win,90,130,105\n",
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

#[test]
fn a_figure_that_is_given_again_for_each_kind_of_table_counts_once() {
    let kinds = "Banked tables\nGross Revenue,70,80,90\nHybrid tables\nGross Revenue,5,7,9\n";
    let report = |rows: &str| format!("Table games\n,Nov 2026,Dec 2026,Jan 2027\n{rows}");
    let whole = "All tables\nGross Revenue,75,87,99\n";
    for rows in [[whole, kinds], [kinds, whole]] {
        assert_eq!(inspect(report(&rows.concat()), "")["totals"], json!({ "table_win": 261 }));
    }
    let folder = room();
    write(&folder, "parts.csv", report(kinds));
    folder.run("inspect parts.csv").assert_fails(2, "could be `win`");
}

#[test]
fn a_table_that_repeats_the_wins_beside_their_taxes_is_left_out() {
    let read = inspect(
        "Month,Coin in,Slot win\n2026-11,1000,90\n2026-12,2000,130\n2027-01,1500,105\n\n\
         Taxes\nMonth,Slot win,Tax\n2026-11,90,27\n2026-12,130,39\n2027-01,105,31\n",
        "--as takings",
    );
    assert_eq!(gist(&read), slots(4_500, 325));
}

#[test]
fn a_tax_on_the_win_is_not_the_win() {
    let read = inspect(
        "Month,Slot GGR,Table GGR\n2027-01,90,40\n\n,Slot GGR,Table GGR\nMonth,Tax,Tax\n2027-01,27,4\n",
        "",
    );
    assert_eq!(read["totals"], json!({ "slot_win": 90, "table_win": 40 }));
}

#[test]
fn a_win_that_is_renamed_in_one_year_is_not_taken_for_a_closure() {
    let year = |header: &str, month: &str| {
        format!("Month,Slot GGR,Table drop,{header},Total GGR\n{month},90,200,40,130\n\n")
    };
    let text = year("Table GGR", "2026-12") + &year("Table take", "2027-01");
    let folder = room();
    write(&folder, "report.csv", &text);
    folder.run("inspect report.csv").assert_fails(2, "--column table_win=HEADER");
    assert_eq!(inspect(&text, "--column table_win=Tabletake")["totals"]["table_win"], 80);
    let footnoted = year("Table GGR", "2026-12") + &year("Table GGR¹", "2027-01");
    assert_eq!(inspect(footnoted, "")["totals"]["table_win"], 80);
}

#[test]
fn two_casinos_reports_are_not_added_up() {
    let folder = room();
    write(&folder, "a.csv", "Pier Casino\nMonth,Slot win\n2026-12,130\n2027-01,105\n");
    write(&folder, "b.csv", "Dock Casino\nMonth,Slot win\n2026-12,128\n2027-01,107\n");
    folder.run("outlook a.csv b.csv").assert_fails(2, "`Dock Casino`, `Pier Casino`");
    assert_eq!(folder.json("inspect a.csv b.csv --property pier")["totals"]["slot_win"], 235);
}

#[test]
fn years_with_fewer_columns_are_part_of_the_history() {
    let folder = room();
    write(&folder, "a.csv", "Month,Coin in,Win\n2026-11,1000,90\n2026-12,2000,130\n");
    write(
        &folder,
        "b.csv",
        "Month,Coin in,Free play,Win\n2026-12,2000,9,130\n2027-01,1500,8,105\n",
    );
    let history = &folder.json("outlook a.csv b.csv")["series"]["slot_win"]["history"];
    assert_eq!([0, 1, 2].map(|month| &history[month]["value"]), [90, 130, 105]);
}

#[test]
fn a_report_never_replaces_the_records() {
    let folder = room();
    write(&folder, "own.xlsx", "Month,Slot win\n2026-11,90\n2026-12,130\n2027-01,105\n");
    folder.run("outlook own.xlsx --report ./own.xlsx").assert_fails(2, "a file that is read");
    assert_eq!(folder.json("inspect own.xlsx")["totals"]["slot_win"], 325);
}
