//! Asset lists.

use crate::rooms::{assert_says, room, write};
use crate::support::Folder;
use serde_json::{Value, json};

const LIST: &str = "Slot floor, March 2027\n\
    Asset no,Manufacturer,Game title,Denom,Par %,Bank,X (m),Y (m),Lease a month\n\
    A1,Acme,Gold,1¢,9.5%,North,3,4,\n\
    A2,Acme,Gold,$0.01,9.5%,North,3.7,4,730.5\n\
    B1,Bolt,\"Lucky, too\",$1,5%,South,3,9,\n---\n";

fn built(list: &str) -> (Value, Vec<Value>) {
    let folder = room();
    let day = |day| format!("2027-02-{day:02},a1,500\n2027-02-{day:02},A2,{}\n", 300 + day);
    write(
        &folder,
        "meters.csv",
        "Date,Machine,Coin in\n".to_owned() + &(1..=7).map(day).collect::<String>(),
    );
    write(&folder, "list.csv", list);
    let fit = folder.json("new mine.toml --from list.csv meters.csv");
    let values = ridotto_catalog::parse("", &folder.read("mine.toml")).unwrap().outline().written;
    (fit, values["units"].as_array().unwrap().clone())
}

#[test]
fn a_list_gives_each_machine_its_maker_title_par_place_and_lease() {
    let (fit, units) = built(LIST);
    let own = |unit: &Value| {
        json!(
            ["id", "maker", "title", "zone", "at", "cost_per_hour", "min_bet"]
                .map(|key| &unit[key])
        )
    };
    let expected = json!([
        ["a1", "Acme", "Gold", "North", [3, 4], null, 0.77],
        ["A2", "Acme", "Gold", "North", [3.7, 4], 1, 0.77],
        ["B1", "Bolt", "Lucky, too", "South", [3, 9], null, 3],
    ]);
    assert_eq!(units.iter().map(own).collect::<Value>(), expected);
    assert_says(&fit["unknowns"], "where the asset list has them");
    assert_eq!(fit["records"][0]["kind"], "asset-list");
}

#[test]
fn positions_that_leave_no_room_give_plain_banks_and_say_so() {
    let (fit, units) = built(&LIST.replace("3.7,4", "3,4"));
    assert_says(&fit["unknowns"], "leave no room");
    assert_eq!(units.len(), 3);
}

#[test]
fn a_list_of_words_alone_is_read_and_a_faulty_one_is_refused_at_its_line() {
    let inspect = |text: &str| {
        let folder = Folder::with("");
        write(&folder, "list.csv", text);
        folder.run("inspect list.csv --json")
    };
    let read = inspect("Machine;Maker;Title\nA;Acme;Gold\nB;Bolt;Gems\nTotal;;\n").json();
    assert_eq!(
        [&read["kind"], &read["rows"], &read["rows_left_out"]],
        [&json!("asset-list"), &json!(2), &json!(1)]
    );
    inspect(&format!("{LIST}A1,Acme,Gems,1¢,9.5%,North,5,4,\n")).assert_fails(2, "listed twice");
    inspect(&LIST.replace("9.5%,North,3.7", "high,North,3.7")).assert_fails(2, "list.csv:4");
    inspect(&LIST.replace("\"Lucky, too\"", "Lucky, too,").replace("3,9,", "3,9,1"))
        .assert_fails(2, "more cells");
}
