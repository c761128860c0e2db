//! Several servers on one PostgreSQL database.

use crate::support::faults::Frozen;
use crate::support::postgres::Database;
use crate::support::{Server, Signal, Table, eventually, play_through_kills, signal};
use serde_json::{Value, json};
use std::thread;
use std::time::{Duration, Instant};

const LISTENERS: &str =
    "pg_stat_activity WHERE datname = current_database() AND query LIKE 'SET%LISTEN%'";

/// They start at the same moment, so on an empty database they race to set it up.
fn two_nodes(database: &Database) -> [Server; 2] {
    let start = || Server::start(&format!("--store {}", database.url));
    thread::scope(|scope| [scope.spawn(start), scope.spawn(start)].map(|it| it.join().unwrap()))
}

fn recorded_moves(table: &Table) -> Vec<Value> {
    table.get(None, "/record").ok()["moves"].as_array().unwrap().clone()
}

#[test]
fn players_on_different_nodes_finish_a_match_and_each_hears_of_every_change() {
    let database = Database::new();
    let [first, second] = two_nodes(&database);
    let table = Table::briscola(&first);
    let mut players = [table.socket(Some(0)), table.through(&second).socket(Some(1))];
    let mut watchers = [table.socket(None), table.through(&second).socket(None)];
    let mut sights = players.each_mut().map(|socket| socket.read());
    watchers.iter_mut().for_each(|socket| drop(socket.read()));
    let mut made = Vec::new();
    while let Some(seat) = sights[0]["to_act"][0].as_u64().map(|seat| seat as usize) {
        let action = sights[seat]["legal"][0].take();
        players[seat].send(&json!({ "id": made.len(), "move": action }));
        made.push(json!({ "seat": seat, "move": action }));
        sights = players.each_mut().map(|socket| socket.read());
        let [mut here, mut there] = watchers.each_mut().map(|socket| socket.read());
        (here["now"], there["now"]) = (Value::Null, Value::Null);
        assert!(here == there && here["events"] != json!([]), "{here}\n{there}");
    }
    assert_eq!((made.len(), recorded_moves(&table.through(&second))), (40, made));
}

#[test]
fn of_two_moves_or_rematches_at_once_on_two_nodes_exactly_one_is_made() {
    let database = Database::new();
    let [first, second] = two_nodes(&database);
    let table = Table::new(&first, json!({ "game": "briscola", "listed": true }));
    for round in 0..20 {
        let (seat, request) = table.next_move().unwrap();
        let legal = table.look(Some(seat))["legal"].take();
        let race = |node: &Server, choice: usize| {
            let (id, turn) = (format!("{round}-{choice}"), &request["turn"]);
            table
                .through(node)
                .send(seat, &json!({ "id": id, "move": legal[choice], "turn": turn }))
                .status
        };
        let mut statuses = thread::scope(|scope| {
            [scope.spawn(|| race(&first, 0)), scope.spawn(|| race(&second, 1))]
                .map(|it| it.join().unwrap())
        });
        statuses.sort();
        assert_eq!(statuses, [200, 409]);
    }
    assert_eq!(table.finish().len(), 20);

    let route = format!("{}/rematch", table.path);
    let rematch = |seat, node: &Server| {
        table.through(node).client_of(Some(seat)).post(&route, &json!({})).ok()
    };
    let [here, there] = thread::scope(|scope| {
        [scope.spawn(|| rematch(0, &first)), scope.spawn(|| rematch(1, &second))]
            .map(|it| it.join().unwrap())
    });
    assert_eq!(here, there);
    assert_eq!(first.get("/api/matches").ok()["matches"].as_array().unwrap().len(), 2);
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled_as_each_node_is_killed_in_turn() {
    let database = Database::new();
    play_through_kills(&mut two_nodes(&database), 10);
}

#[test]
fn a_dead_nodes_deadlines_and_bots_carry_on_with_nobody_connected() {
    let database = Database::new();
    let [mut first, second] = two_nodes(&database);
    let request = json!({ "game": "briscola", "seats": ["human", "greedy"], "turn_seconds": 1 });
    let timed = Table::new(&first, request).through(&second);
    let bots =
        json!({ "game": "briscola", "seats": ["search:100000", "greedy"], "turn_seconds": 0 });
    Table::empty(&first, bots);
    first.kill();
    // Only the bots' match could have a move before a timeout, or so many of them.
    eventually("both go on", || {
        second.metric("matches_finished_total") >= 1.0 && second.metric("moves_total") > 4.0
    });
    eventually("the person forfeits", || timed.look(None)["result"]["winners"] == json!([1]));
    assert_eq!(recorded_moves(&timed).iter().filter(|it| it["timeout"].is_array()).count(), 3);
}

#[test]
fn a_node_that_wakes_after_a_takeover_writes_nothing_stale() {
    let database = Database::new();
    let [first, second] = two_nodes(&database);
    let request = json!({ "game": "briscola", "seats": ["human", "greedy"], "turn_seconds": 1 });
    let (untimed, timed) = (Table::briscola(&first), Table::new(&first, request));
    let legal = untimed.look(Some(0))["legal"].take();
    eventually("both listen", || database.sql(&format!("SELECT count(*) FROM {LISTENERS}")) == "2");
    signal(&first.process, Signal::STOP);
    // It must wake with no news of what it has missed, a deadline long past, and a move to make.
    assert_eq!(database.sql(&format!("SELECT pg_terminate_backend(pid) FROM {LISTENERS}")), "t\nt");
    thread::scope(|scope| {
        let stale = scope.spawn(|| untimed.send(0, &json!({ "id": "stale", "move": legal[0] })));
        untimed.through(&second).send(0, &json!({ "id": "fresh", "move": legal[1] })).ok();
        eventually("the other node ends the match", || {
            second.metric("matches_finished_total") == 1.0
        });
        let everything = || database.sql("SELECT * FROM ridotto.entries ORDER BY match, place");
        let before = everything();

        signal(&first.process, Signal::CONT);
        assert_eq!(stale.join().unwrap().refusal(), "409 not_your_turn");
        assert_eq!(timed.look(None)["result"]["winners"], json!([1]));
        assert_eq!(everything(), before);
    });
    assert_eq!(untimed.finish().len(), 39);
}

#[test]
fn a_socket_hears_of_a_change_that_nobody_announced() {
    let database = Database::new();
    let node = Server::start(&format!("--store {}", database.url));
    let mut socket = Table::briscola(&node).socket(None);
    let version = socket.read()["version"].as_u64().unwrap();
    database.sql(
        r#"INSERT INTO ridotto.entries SELECT number, length,
               format('{"at": %s, "type": "restart"}', (extract(epoch FROM now()) * 1000)::bigint)
           FROM ridotto.matches;
           UPDATE ridotto.matches SET length = length + 1"#,
    );
    assert_eq!(socket.read()["version"], version + 1);
}

#[test]
fn while_the_database_is_down_moves_get_503_and_then_everything_recovers() {
    let database = Database::on_own_server();
    let nodes = two_nodes(&database);
    let (table, mut made) = (Table::briscola(&nodes[0]), Vec::new());
    let mut sockets = [table.socket(Some(0)), table.through(&nodes[1]).socket(Some(1))];
    sockets.iter_mut().for_each(|socket| drop(socket.read()));
    let is_healthy = |node: &Server| node.get("/api/health").ok()["matches"] == true;
    for manner in ["fast", "immediate"] {
        let (seat, request) = table.next_move().unwrap();
        database.stop(manner);
        for node in &nodes {
            assert_eq!(table.through(node).send(seat, &request).refusal(), "503 unavailable");
            assert_eq!(table.through(node).get(None, "").refusal(), "503 unavailable");
            assert!(!is_healthy(node));
        }
        sockets[seat].send(&request);
        let refusal = sockets[seat].read();
        assert_eq!(
            (&refusal["error"]["code"], &refusal["id"]),
            (&json!("unavailable"), &request["id"])
        );

        database.start_again();
        eventually("both nodes recover unasked", || nodes.iter().all(is_healthy));
        let version = table.send(seat, &request).ok()["version"].take();
        assert!(sockets.iter_mut().all(|socket| socket.read()["version"] == version));
        made.push(json!({ "seat": seat, "move": request["move"] }));
    }
    made.extend(table.through(&nodes[1]).finish());
    assert_eq!(recorded_moves(&table), made);
    for log in nodes.map(|node| node.log()) {
        assert!(
            log.contains("the store works again") && !log.contains(database.password()),
            "{log}"
        );
    }
}

#[test]
fn a_deadline_that_passed_while_the_database_was_down_costs_no_strike() {
    const TURN: Duration = Duration::from_secs(4);
    let database = Database::on_own_server();
    let node = Server::start(&format!("--store {}", database.url));
    let table = Table::new(&node, json!({ "game": "briscola", "turn_seconds": TURN.as_secs() }));
    let before = table.look(Some(0));
    database.stop("immediate");
    thread::sleep(TURN);
    database.start_again();
    eventually("it answers", || table.get(None, "").status == 200);
    let after = table.look(Some(0));
    assert!(
        after["turn"] == before["turn"] && after["deadline"].as_str() > before["deadline"].as_str()
    );
}

#[test]
fn moves_sent_in_time_through_another_node_cost_no_strike_though_the_database_freezes() {
    const TURN: Duration = Duration::from_secs(10);
    let database = Database::on_own_server();
    let [first, second] = two_nodes(&database);
    let request = json!({ "game": "briscola", "turn_seconds": TURN.as_secs() });
    let tables = [(); 12].map(|()| {
        let table = Table::new(&first, request.clone());
        (table.next_move().unwrap(), table.through(&second), Instant::now())
    });
    let [earliest, latest] = [0, 11].map(|place| tables[place].2 + TURN);
    let sleep_until = |time: Instant| thread::sleep(time.saturating_duration_since(Instant::now()));
    sleep_until(earliest - Duration::from_millis(2_500));
    let frozen = Frozen::new(&database);
    thread::scope(|scope| {
        for ((seat, request), table, _) in &tables {
            scope.spawn(move || {
                let mut status = 503;
                eventually("the move is judged", || {
                    status = table.send(*seat, request).status;
                    status != 503
                });
                assert_eq!(status, 200);
            });
        }
        sleep_until(latest + Duration::from_millis(500));
        drop(frozen);
    });
    assert_eq!([&first, &second].map(|node| node.metric("timeouts_total")), [0.0; 2]);
}

#[test]
fn a_move_sent_in_time_to_a_node_that_has_frozen_costs_no_strike() {
    const TURN: Duration = Duration::from_secs(6);
    let database = Database::new();
    let [first, second] = two_nodes(&database);
    let table = Table::new(&first, json!({ "game": "briscola", "turn_seconds": TURN.as_secs() }));
    let (seat, request) = table.next_move().unwrap();
    thread::sleep(TURN / 2);
    signal(&second.process, Signal::STOP);
    thread::scope(|scope| {
        let held = scope.spawn(|| table.through(&second).send(seat, &request));
        thread::sleep(TURN * 3 / 4);
        signal(&second.process, Signal::CONT);
        held.join().unwrap().ok();
    });
}

#[test]
fn the_log_names_a_standby_that_is_absent() {
    let database = Database::on_own_server();
    let node = Server::start(&format!("--store {}", database.url));
    database.sql("ALTER SYSTEM SET synchronous_standby_names = 'absent'");
    database.sql("SELECT pg_reload_conf()");
    eventually("the log has the cause", || {
        node.post("/api/matches", &json!({ "game": "briscola" }));
        node.log().contains("waiting for a synchronous standby")
    });
}
