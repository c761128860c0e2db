//! What one guest can take, and what is left for the others.

use crate::support::{BRISCOLA, Server, Socket, Table, eventually};
use serde_json::json;

#[test]
fn matches_sockets_messages_and_rules_stop_at_their_flags() {
    let server = Server::start(
        "--max-matches 1 --max-sockets 2 --max-rules-bytes 300 --max-message-bytes 999",
    );
    let table = Table::briscola(&server);
    assert_eq!(server.post("/api/matches", &json!({ "game": "whist" })).refusal(), "503 busy");
    assert_eq!(server.post("/api/rules", &json!({ "rules": BRISCOLA })).refusal(), "413 too_large");
    assert_eq!(table.join(json!({ "name": " ".repeat(999) })).refusal(), "413 too_large");
    let sockets = [table.socket(None), table.socket(None)];
    assert_eq!(Socket::open(&server, &table.path, &json!({})).err(), Some(503));
    drop(sockets);
    eventually("the sockets are let go", || server.metric("sockets") == 0.0);
    table.finish();
    Table::briscola(&server);
}

#[test]
fn a_connection_past_the_limit_is_told_so() {
    let server = Server::start("--max-sockets 2");
    let idle = [(); 2].map(|()| server.connect().unwrap());
    eventually("they have the places", || server.get("/api/health").status != 200);
    let refused = server.post("/api/matches", &json!({ "game": "briscola" }));
    assert!(refused.refusal() == "503 busy" && refused.head.contains("retry-after"));
    drop(idle);
    eventually("there is room again", || server.get("/api/health").status == 200);
}

#[test]
fn each_remote_client_has_its_own_allowance() {
    let server = Server::start("--public-url https://play.example.org --max-client-requests 3");
    let statuses = |forwarded: [&str; 4]| {
        forwarded.map(|it| server.with("X-Forwarded-For", it).get("/api/health").status)
    };
    let disguises =
        ["192.0.2.1", "10.0.0.1, 192.0.2.1", "::ffff:192.0.2.1", "127.0.0.1, 192.0.2.1"];
    assert_eq!(statuses(disguises), [200, 200, 200, 429]);
    assert_eq!(
        statuses(["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4"]),
        [200, 200, 200, 429]
    );
    for with_ports in [
        ["192.0.2.9:1", "192.0.2.9:2", "[::ffff:192.0.2.9]:3", "192.0.2.9"],
        ["[2001:db8:1::1]:1", "[2001:db8:1::1]", "2001:db8:1::1:50000", "2001:db8:1::1"],
        ["unknown", "", "192.0.2.8, _hidden", "é"],
    ] {
        assert_eq!(statuses(with_ports), [200, 200, 200, 429], "{with_ports:?}");
    }
    assert_eq!(statuses(["192.0.2.2", "192.0.2.3", "192.0.2.4", "192.0.2.5"]), [200; 4]);
    assert_eq!([(); 9].map(|()| server.get("/api/health").status), [200; 9]);
}

#[test]
fn a_match_that_could_grow_too_long_is_refused_and_no_shipped_game_is() {
    let server = Server::start("");
    let long = json!({ "rules": include_str!("long-match.toml"), "seats": vec!["random"; 8] });
    let refused = server.post("/api/matches", &long);
    assert!(refused.refusal() == "422 invalid" && refused.text.contains("fewer `deals`"));
    for game in server.get("/api/games").ok()["games"].as_array().unwrap() {
        for seating in game["seatings"].as_array().unwrap() {
            let seats = vec!["human"; seating["players"].as_u64().unwrap() as usize];
            Table::empty(&server, json!({ "game": game["name"], "seats": seats }));
        }
    }
}

#[test]
fn each_remote_client_may_store_only_so_much_and_pays_for_no_refusal() {
    let server = Server::start(
        "--public-url https://play.example.org --max-client-bytes 40000 --max-matches 1",
    );
    let [guest, other] = ["192.0.2.1", "192.0.2.2"].map(|it| server.with("X-Forwarded-For", it));
    let create = || guest.post("/api/matches", &json!({ "game": "briscola" })).refusal();
    let first = Table::briscola(&guest);
    assert_eq!([create(), create()], ["503 busy"; 2]);
    first.finish();
    Table::briscola(&guest).finish();
    assert_eq!(create(), "429 too_many_requests");
    let rematch = first.client_of(Some(0)).post(&format!("{}/rematch", first.path), &json!({}));
    assert_eq!(rematch.refusal(), "429 too_many_requests");
    Table::briscola(&other);
}

#[cfg(unix)]
#[test]
fn old_finished_matches_are_deleted_only_on_request() {
    let database = crate::support::postgres::Database::new();
    let store = format!("--store {}", database.url);
    let mut server = Server::start(&store);
    let [old, recent] = [(); 2].map(|()| Table::briscola(&server));
    old.finish();
    database.sql(
        r#"UPDATE ridotto.entries SET text = regexp_replace(text, '"at":\d+', '"at":1')
           WHERE match = (SELECT min(number) FROM ridotto.matches)"#,
    );
    server.restart();
    recent.through(&server).finish();
    assert_eq!(old.through(&server).get(None, "/record").status, 200);

    let pruning = Server::start(&format!("{store} --keep-finished-days 1"));
    eventually("it has pruned", || pruning.log().contains("old matches deleted"));
    let status = |table: &Table| table.through(&pruning).get(None, "/record").status;
    assert_eq!([status(&old), status(&recent)], [404, 200]);
}

#[test]
fn idle_and_finished_matches_leave_memory_and_come_back_whole() {
    let server = Server::start("--idle-seconds 1");
    let [idle, finished, watched] = [(); 3].map(|()| Table::briscola(&server));
    let (seat, request) = idle.next_move().unwrap();
    let before = idle.send(seat, &request).ok();
    finished.finish();
    let mut watcher = watched.socket(None);
    watcher.read();
    eventually("two leave", || server.metric("matches_in_memory") == 1.0);

    let again = idle.send(seat, &request).ok();
    assert_eq!((&again["version"], &again["view"]), (&before["version"], &before["view"]));
    assert!(finished.look(Some(1))["result"].is_object());
    watched.send(0, &watched.next_move().unwrap().1).ok();
    assert_eq!(watcher.read()["events"][0]["type"], "play");
    drop(watcher);
    eventually("all leave", || server.metric("matches_in_memory") == 0.0);
}

#[test]
fn a_match_that_nobody_joins_is_removed() {
    let server = Server::start("--lobby-seconds 2");
    let lonely = Table::empty(&server, json!({ "game": "briscola", "listed": true }));
    let mut watcher = lonely.socket(None);
    let begun = Table::new(&server, json!({ "game": "briscola", "seats": ["human", "random"] }));
    assert_eq!(watcher.read()["phase"], "waiting");
    assert_eq!(watcher.read()["error"]["code"], "not_found");
    assert_eq!(lonely.get(None, "").refusal(), "404 not_found");
    assert_eq!(server.get("/api/matches").ok()["matches"], json!([]));
    assert_eq!(begun.finish().len(), 20);
}

#[test]
fn a_watcher_that_stops_reading_holds_nobody_up_and_skips_to_the_end() {
    let server = Server::start("");
    let rules = format!("{BRISCOLA}deals = 25\n");
    let table = Table::empty(&server, json!({ "rules": rules, "seats": ["human", "greedy"] }));
    let mut sleeper = table.socket(None);
    sleeper.read();
    let token = table.join(json!({ "invite": table.invite })).ok()["token"].clone();
    let mut player = Socket::open(&server, &table.path, &json!({ "token": token })).unwrap();
    let end = loop {
        let own = player.read();
        match own["legal"].get(0) {
            Some(action) => player.send(&json!({ "id": own["version"], "move": action })),
            None if own["result"].is_object() => break own,
            None => {}
        }
    };
    let heard = std::iter::repeat_with(|| sleeper.read());
    let heard = heard.take_while(|it| it["version"] != end["version"]).count() as f64;
    // A snapshot for the second seat's joining, and one for each card but the last.
    assert_eq!(heard + server.metric("snapshots_skipped_total"), 25.0 * 40.0);
    assert!(heard < 25.0 * 40.0);
}

#[test]
fn a_crowd_of_searches_and_costly_rules_does_not_stop_other_matches() {
    let server = Server::start("--max-match-bytes 20000000");
    let never = format!("{:?}", ["winning and highest trump and not trump"; 4].join(" or "));
    let costly = format!("follow = [{}]", vec![never; 16].join(", "));
    let rules = BRISCOLA.replace("follow = [\"any\"]", &costly) + "deals = 1000\n";
    for _ in 0..20 {
        Table::empty(&server, json!({ "rules": rules, "seats": vec!["search:100000"; 6] }));
        Table::empty(&server, json!({ "game": "hearts", "seats": vec!["search:100000"; 4] }));
    }
    assert_eq!(Table::briscola(&server).finish().len(), 40);
    let against = |bot| Table::new(&server, json!({ "game": "briscola", "seats": [bot, "human"] }));
    for table in [against("greedy"), against("search")] {
        eventually("the bot leads", || table.look(None)["to_act"] == json!([1]));
    }
    assert_eq!(server.metric("matches_finished_total"), 1.0);
    assert!(server.metric("jobs_waiting") > 20.0, "the crowd was not there");
}
