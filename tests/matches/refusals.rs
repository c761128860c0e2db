//! Moves out of turn, repeated, simultaneous, malformed or oversized.

use crate::support::{BRISCOLA, Server, Socket, Table};
use serde_json::{Value, json};
use std::sync::Barrier;

/// Messages that seat 0 must be refused at its second turn, and the refusal of each.
fn bad_moves(table: &Table, first: &Value) -> Vec<(String, &'static str)> {
    let (own, other) = (table.look(Some(0)), table.look(Some(1)));
    let (legal, foreign) = (&own["legal"][0], json!({ "play": other["view"]["hand"][0] }));
    let requests = [
        (json!({ "id": "a", "move": legal, "turn": first["turn"] }), "409 past_turn"),
        (json!({ "id": first["id"], "move": legal }), "409 id_reused"),
        (json!({ "id": "b", "move": foreign }), "422 illegal"),
        (json!({ "id": "c", "move": { "trump": "cups" } }), "422 wrong_phase"),
        (json!({ "id": "d", "move": { "dance": 1 } }), "422 malformed"),
        (json!({ "id": "e", "move": null }), "422 malformed"),
        (json!({ "id": "f", "move": legal, "turn": -1 }), "422 malformed"),
        (json!({ "id": "g".repeat(129), "move": legal }), "422 malformed"),
        (json!({ "move": legal }), "422 malformed"),
        (json!(["h", legal, null]), "422 malformed"),
    ];
    let texts =
        [("{\"id\": ".to_owned(), "400 bad_request"), ("[".repeat(9_000), "400 bad_request")];
    requests.into_iter().map(|(json, answer)| (json.to_string(), answer)).chain(texts).collect()
}

#[test]
fn each_bad_move_gets_its_stated_answer_and_changes_nothing() {
    let server = Server::start("");
    let (table, bystander) = (Table::briscola(&server), Table::briscola(&server));
    let (_, first) = table.next_move().unwrap();
    table.send(0, &first).ok();
    assert_eq!(
        table.send(0, &json!({ "id": "x", "move": first["move"] })).refusal(),
        "409 not_your_turn"
    );
    while let Some((1, request)) = table.next_move() {
        table.send(1, &request).ok();
    }

    let (mut socket, moves) = (table.socket(Some(0)), format!("{}/moves", table.path));
    let (before, seat) = (socket.read(), table.client_of(Some(0)));
    for (text, answer) in bad_moves(&table, &first) {
        assert_eq!(seat.send("POST", &moves, text.as_bytes()).unwrap().refusal(), answer, "{text}");
        socket.send(&text);
        let (refusal, sent) = (socket.read(), serde_json::from_str(&text).unwrap_or(Value::Null));
        assert_eq!((&refusal["error"]["code"], &refusal["id"]), (&json!(answer[4..]), &sent["id"]));
    }
    let good = json!({ "id": "good", "move": before["legal"][0] });
    for stranger in [server.clone(), server.holding("guess"), bystander.client_of(Some(0))] {
        assert_eq!(stranger.post(&moves, &good).refusal(), "401 bad_token");
    }
    assert_eq!(seat.send("POST", &moves, b"\"\xff\"").unwrap().status, 422);
    assert_eq!(seat.send("POST", &moves, &vec![b' '; 3 << 20]).unwrap().refusal(), "413 too_large");

    assert_eq!(table.send(0, &first).ok()["version"], before["version"]);
    socket.send(&first);
    assert_eq!(socket.read()["version"], before["version"]);
    socket.send(&" ".repeat(200_000));
    assert_eq!((&socket.read()["error"]["code"], socket.text()), (&json!("too_large"), Err(1009)));

    assert_eq!(table.look(Some(0))["view"], before["view"]);
    table.finish();
    assert_eq!(table.send(0, &good).refusal(), "409 match_over");
    assert_eq!(bystander.finish().len(), 40);
}

#[test]
fn a_socket_needs_a_match_and_a_true_token_and_a_watcher_cannot_move() {
    let server = Server::start("");
    let table = Table::briscola(&server);
    let missing = format!("/api/matches/{}", "0".repeat(32));
    assert_eq!(Socket::open(&server, &missing, &json!({})).err(), Some(404));
    let mut impostor = Socket::open(&server, &table.path, &json!({ "token": "guess" })).unwrap();
    assert_eq!(
        (&impostor.read()["error"]["code"], impostor.text()),
        (&json!("bad_token"), Err(1008))
    );
    let mut watcher = table.socket(None);
    watcher.read();
    watcher.send(&table.next_move().unwrap().1);
    assert_eq!(watcher.read()["error"]["code"], "bad_token");
}

/// The statuses of requests that are sent at the same moment, lowest first.
fn race(table: &Table, requests: &[(usize, Value)]) -> Vec<u16> {
    let start = &Barrier::new(requests.len());
    let mut statuses: Vec<_> = std::thread::scope(|scope| {
        let run = |(seat, request)| {
            scope.spawn(move || {
                start.wait();
                table.send(seat, &request).status
            })
        };
        let racers: Vec<_> = requests.iter().cloned().map(run).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    });
    statuses.sort();
    statuses
}

#[test]
fn of_simultaneous_moves_for_one_turn_exactly_one_is_made() {
    let server = Server::start("--max-mailbox 2");
    let table = Table::briscola(&server);
    let own = table.look(Some(0));
    let rival =
        |id: usize| (0, json!({ "id": id, "move": own["legal"][id % 3], "turn": own["turn"] }));
    assert_eq!(
        race(&table, &(0..12).map(rival).collect::<Vec<_>>()),
        [&[200][..], &[409; 11]].concat()
    );
    assert_eq!(race(&table, &vec![table.next_move().unwrap(); 12]), [200; 12]);
    assert_eq!(table.look(None)["version"], own["version"].as_u64().unwrap() + 2);
}

#[test]
fn seats_that_are_due_together_do_not_clash() {
    let server = Server::start("");
    let table = Table::new(&server, json!({ "game": "hearts" }));
    let passes = |seat| {
        let own = table.look(Some(seat));
        (0..3).map(move |id| {
            (seat, json!({ "id": id, "move": own["legal"][id], "turn": own["turn"] }))
        })
    };
    assert_eq!(race(&table, &(0..4).flat_map(passes).collect::<Vec<_>>()), [200; 12]);
    assert_eq!(table.look(None)["view"]["pass"]["is_done"], true);
}

#[test]
fn a_faulty_request_for_a_match_creates_none_and_no_game_is_a_path() {
    let server = Server::start("");
    let file = server.home.path().join("mine.toml");
    std::fs::write(&file, BRISCOLA).unwrap();
    for request in [
        json!({}),
        json!({ "game": "mine.toml" }),
        json!({ "game": file }),
        json!({ "game": "briscola", "seats": [] }),
        json!({ "game": "briscola", "seats": vec!["human"; 5] }),
        json!({ "game": "briscola", "seats": ["human", "oracle"] }),
        json!({ "game": "briscola", "seats": ["human", "search:100001"] }),
        json!({ "game": "briscola", "options": { "colour": "red" } }),
        json!({ "game": "briscola", "turn_seconds": -1 }),
        json!({ "game": "briscola", "turn_seconds": 1e300 }),
        json!({ "game": "briscola", "seed": 7 }),
    ] {
        assert_eq!(server.post("/api/matches", &request).refusal(), "422 invalid", "{request}");
    }
    assert_eq!(server.metric("matches_created_total"), 0.0);
    assert_eq!(server.metric("refusals_total{code=\"invalid\"}"), 11.0);
    for bot in ["search:100001", "search:1000001", "search:99999999999"] {
        let request = json!({ "game": "briscola", "seats": ["human", bot] });
        let answer = server.post("/api/matches", &request).json().to_string();
        assert!(answer.contains("from 1 to 100,000 iterations"), "{answer}");
    }
    for path in ["/api/nothing", "/api/matches/nothing", "/api/matches/%ff/record"] {
        assert_eq!(server.get(path).refusal(), "404 not_found");
    }
    assert_eq!(server.get("/api/matches?after=x").refusal(), "400 bad_request");
    assert_eq!(server.post("/api/games", &json!({})).refusal(), "405 wrong_method");
}
