//! The routes, used as they are meant to be.

use crate::support::{BINARY, BRISCOLA, Server, Table, eventually};
use serde_json::{Value, json};
use std::process::Command;

#[test]
fn a_finished_match_gives_a_record_that_replays_to_the_same_result() {
    let server = Server::start("");
    let seats = ["human", "search:200", "greedy", "random"];
    let table = Table::new(&server, json!({ "game": "briscola", "seats": seats }));
    assert_eq!(table.get(None, "/record").refusal(), "409 not_over");
    assert_eq!(table.finish().len(), 10);

    let file = server.home.path().join("record.json");
    std::fs::write(&file, table.get(None, "/record").text).unwrap();
    let output = Command::new(BINARY).args(["replay", "--json"]).arg(file).output().unwrap();
    let replayed: Value = serde_json::from_slice(&output.stdout).unwrap();
    let result = &table.look(None)["result"];
    assert_eq!(replayed["finished"], true);
    assert_eq!(
        (&replayed["scores"], &replayed["winners"]),
        (&result["scores"], &result["winners"])
    );
    assert_eq!(result["scores"][0].as_i64().unwrap() + result["scores"][1].as_i64().unwrap(), 120);
}

#[test]
fn every_shipped_game_and_seating_is_played_out_by_bots_with_nobody_connected() {
    let (server, mut count) = (Server::start(""), 0.0);
    for game in server.get("/api/games").ok()["games"].as_array().unwrap() {
        for seating in game["seatings"].as_array().unwrap() {
            let seats = vec!["greedy"; seating["players"].as_u64().unwrap() as usize];
            let options = seating["name"].as_str().map(|name| json!({ "seating": name }));
            Table::empty(
                &server,
                json!({ "game": game["name"], "seats": seats, "options": options }),
            );
            count += 1.0;
        }
    }
    assert!(count >= 12.0);
    eventually("they all end", || server.metric("matches_finished_total") == count);
}

#[test]
fn sockets_get_every_change_and_the_steps_repeat_what_they_saw() {
    let server = Server::start("");
    let table = Table::briscola(&server);
    let mut sockets = [Some(0), Some(1), None].map(|seat| table.socket(seat));
    let (mut now, mut seen) = (sockets.each_mut().map(|socket| socket.read()), Vec::new());
    while let Some(seat) = now[2]["to_act"][0].as_u64().map(|seat| seat as usize) {
        let (id, version) = (format!("move {}", seen.len()), now[2]["version"].as_u64().unwrap());
        sockets[seat].send(&json!({ "id": id, "move": now[seat]["legal"][0] }));
        now = sockets.each_mut().map(|socket| socket.read());
        assert!(now.iter().all(|snapshot| snapshot["version"] == version + 1));
        assert_eq!((&now[seat]["last_move_id"], &now[2]["legal"]), (&json!(id), &json!([])));
        seen.push((now[1]["view"].clone(), now[1]["events"].clone()));
    }
    let page = table.get(None, "/steps?seat=1&from=2").ok();
    let steps = page["steps"].as_array().unwrap().iter();
    assert_eq!(
        steps.map(|it| (it["view"].clone(), it["events"].clone())).collect::<Vec<_>>(),
        seen
    );
    assert_eq!((seen.len(), &page["total"]), (40, &json!(42)));
    assert_eq!(table.get(None, "/steps?seat=2").refusal(), "422 invalid");
}

#[test]
fn seats_go_lowest_first_to_the_invited_and_asking_twice_is_harmless() {
    let server = Server::start("");
    let table =
        Table::empty(&server, json!({ "game": "briscola", "seats": ["greedy", "human", "human"] }));
    assert_eq!(table.join(json!({ "name": "Stranger" })).refusal(), "403 bad_invite");
    assert_eq!(table.join(json!({ "invite": "guess" })).refusal(), "403 bad_invite");
    assert_eq!(
        table.join(json!({ "invite": table.invite, "token": "short" })).refusal(),
        "422 invalid"
    );

    let own =
        json!({ "name": " North ", "invite": table.invite, "token": "a-long-token-of-my-own" });
    let seated = json!({ "seat": 1, "token": own["token"] });
    assert_eq!(
        [table.join(own.clone()).ok(), table.join(own.clone()).ok()],
        [seated.clone(), seated.clone()]
    );
    let waiting = table.look(None);
    assert_eq!((&waiting["phase"], &waiting["to_act"]), (&json!("waiting"), &json!([])));
    assert_eq!(waiting["seats"][1], json!({ "kind": "human", "name": "North", "joined": true }));
    let early = json!({ "id": 1, "move": { "play": "A of cups" } });
    let early =
        server.holding("a-long-token-of-my-own").post(&format!("{}/moves", table.path), &early);
    assert_eq!(early.refusal(), "409 not_started");

    assert_eq!(table.join(json!({ "invite": table.invite })).ok()["seat"], 2);
    assert_eq!(table.join(json!({ "invite": table.invite })).refusal(), "409 match_full");
    assert_eq!(table.join(own).ok(), seated);
}

#[test]
fn only_listed_matches_are_listed_and_they_need_no_invite() {
    let server = Server::start("");
    let create = |listed| Table::empty(&server, json!({ "game": "briscola", "listed": listed }));
    let tables = [true, false, true, true].map(create);
    tables[0].join(json!({ "name": "South" })).ok();
    let first = server.get("/api/matches?limit=2").ok();
    let rest = server.get(&format!("/api/matches?after={}", first["next"].as_str().unwrap())).ok();
    let listed = [&first, &rest].into_iter().flat_map(|page| page["matches"].as_array().unwrap());
    let paths: Vec<_> =
        listed.map(|it| format!("/api/matches/{}", it["id"].as_str().unwrap())).collect();
    assert_eq!(paths, [3, 2, 0].map(|index| tables[index].path.clone()));
    assert_eq!(
        (&rest["next"], &rest["matches"][0]["seats"][0]["name"]),
        (&Value::Null, &json!("South"))
    );
}

#[test]
fn pasted_rules_are_played_and_their_faults_have_lines() {
    let server = Server::start("");
    let mine =
        format!("\u{feff}{}", BRISCOLA.replace("\"Briscola\"", "\"Mine\"").replace('\n', "\r\n"));
    assert_eq!(
        server.post("/api/rules", &json!({ "rules": mine })).ok()["seatings"][2]["teams"],
        json!([[0, 2], [1, 3]])
    );
    let table = Table::new(&server, json!({ "rules": mine, "seats": ["human", "greedy"] }));
    assert_eq!((table.finish().len(), &table.look(None)["game"]), (20, &json!("Mine")));

    let faulty = BRISCOLA.replace("highest trump", "highest trumpet");
    let line = faulty.lines().position(|line| line.contains("trumpet")).unwrap() + 1;
    for route in ["/api/rules", "/api/matches"] {
        let reply = server.post(route, &json!({ "rules": faulty }));
        assert_eq!(reply.refusal(), "422 invalid");
        assert_eq!(reply.json()["error"]["faults"][0]["line"], line);
    }
}

#[test]
fn hints_are_only_for_a_person_among_bots() {
    let server = Server::start("");
    let alone = Table::new(&server, json!({ "game": "briscola", "seats": ["human", "random"] }));
    let hint = alone.get(Some(0), "/hint").ok();
    alone.send(0, &json!({ "id": 1, "move": hint["move"] })).ok();
    assert_eq!(alone.get(None, "/hint").refusal(), "401 bad_token");
    assert_eq!(Table::briscola(&server).get(Some(0), "/hint").refusal(), "403 no_hints");
}

#[test]
fn both_players_find_the_same_rematch_and_a_watcher_gets_no_invite() {
    let server = Server::start("");
    let table = Table::briscola(&server);
    let ask = |seat| table.post(Some(seat), "/rematch");
    assert_eq!(ask(0).refusal(), "409 not_over");
    table.finish();
    let mut other = table.socket(Some(1));
    other.read();
    let next = ask(0).ok();
    assert_eq!((&other.read()["rematch"], &ask(1).ok()), (&next, &next));
    assert_eq!(table.look(None)["rematch"], json!({ "id": next["id"], "invite": null }));
    let join = format!("/api/matches/{}/join", next["id"].as_str().unwrap());
    assert_eq!(server.post(&join, &json!({ "invite": next["invite"] })).ok()["seat"], 0);
}

#[test]
fn a_hint_covers_a_whole_pass() {
    let server = Server::start("");
    let seats = ["human", "greedy", "greedy", "greedy"];
    let table = Table::new(&server, json!({ "game": "hearts", "seats": seats }));
    let hint = table.get(Some(0), "/hint").ok();
    let moves = hint["moves"].as_array().unwrap();
    assert_eq!((moves.len(), &moves[0]), (3, &hint["move"]));
    for (id, action) in moves.iter().enumerate() {
        table.send(0, &json!({ "id": id, "move": action })).ok();
    }
}

#[test]
fn a_wanted_seat_is_given_only_if_it_is_free() {
    let server = Server::start("");
    let seats = ["greedy", "human", "human", "human", "human", "human"];
    let table =
        Table::empty(&server, json!({ "game": "briscola", "seats": seats, "listed": true }));
    let given = [3, 3, 0, 99].map(|seat| table.join(json!({ "seat": seat })).ok()["seat"].take());
    assert_eq!(given, [3, 1, 2, 4]);
}

#[test]
fn a_player_may_resign_out_of_turn_and_saying_so_twice_is_harmless() {
    let server = Server::start("");
    let table = Table::briscola(&server);
    assert_eq!(table.post(None, "/resign").refusal(), "401 bad_token");
    assert_eq!(table.post(Some(1), "/cancel").refusal(), "409 match_full");
    let [first, again] = [(); 2].map(|()| table.post(Some(1), "/resign").ok());
    assert_eq!(
        (&first["result"]["winners"], &first["result"]["forfeited"]),
        (&json!([0]), &json!(1))
    );
    assert_eq!(first["version"], again["version"]);
    assert_eq!(table.post(Some(0), "/resign").refusal(), "409 match_over");
}

#[test]
fn a_seated_player_cancels_a_waiting_match_and_its_audience_is_told() {
    let server = Server::start("--max-matches 1");
    let table = Table::empty(&server, json!({ "game": "briscola", "listed": true }));
    let token = table.join(json!({})).ok()["token"].take();
    let seated = server.holding(token.as_str().unwrap());
    let ask = |route| seated.post(&format!("{}/{route}", table.path), &json!({}));
    let mut watcher = table.socket(None);
    watcher.read();
    assert_eq!(table.post(None, "/cancel").refusal(), "401 bad_token");
    assert_eq!(ask("resign").refusal(), "409 not_started");
    ask("cancel").ok();
    assert_eq!(watcher.read()["error"]["code"], "not_found");
    assert_eq!(table.join(json!({})).refusal(), "404 not_found");
    assert_eq!(server.get("/api/matches").ok()["matches"], json!([]));
    Table::briscola(&server);
}

#[test]
fn an_unfinished_match_gives_its_steps_only_if_no_person_plays() {
    let server = Server::start("");
    assert_eq!(Table::briscola(&server).get(None, "/steps").refusal(), "409 not_over");
    let bots =
        Table::empty(&server, json!({ "game": "hearts", "seats": vec!["search:100000"; 4] }));
    assert_eq!(bots.get(None, "/steps").ok()["steps"][1]["view"]["deal"], 1);
    assert!(bots.look(None)["result"].is_null());
}

#[test]
fn names_stay_text() {
    let server = Server::start("");
    let table = Table::empty(&server, json!({ "game": "briscola", "listed": true }));
    for name in ["two\nlines", "\u{1b}[31mred", "\u{202e}mirror", "nul\0", &"x".repeat(101)] {
        assert_eq!(table.join(json!({ "name": name })).refusal(), "422 invalid", "{name:?}");
    }
    let name = "<img src=x onerror=alert(1)>\"'); DROP TABLE matches; -- 🂡";
    table.join(json!({ "name": name })).ok();
    let (snapshot, list) = (table.get(None, ""), server.get("/api/matches"));
    assert_eq!(snapshot.json()["seats"][0]["name"], name);
    assert_eq!(list.json()["matches"][0]["seats"][0]["name"], name);
    for head in [snapshot.head, list.head] {
        assert!(head.contains("content-type: application/json") && head.contains("nosniff"));
    }
    assert!(!server.log().contains("onerror") && !server.metrics().contains("onerror"));
}
