//! Starting, guarding and stopping the server.

use crate::support::{BINARY, Client, Server, Table};
use serde_json::Value;

fn code(server: &Server) -> &str {
    server.greeting["link"].as_str().unwrap().rsplit('=').next().unwrap()
}

/// The owner's token, or else a refusal.
fn sign_in(server: &Server, code: &str) -> Value {
    let browser = server.with("Content-Type", "application/json");
    browser.post("/studio/sign-in", &code.into()).ok()
}

fn owner(server: &Server) -> Client {
    server.holding(sign_in(server, code(server)).as_str().unwrap())
}

#[test]
fn the_link_works_once_and_the_token_is_never_printed() {
    let mut server = Server::start("");
    let first = code(&server).to_owned();
    assert_eq!(server.holding(&first).get("/studio/files").status, 401);
    assert_eq!(sign_in(&server, "a guess")["error"]["code"], "code");
    let token = sign_in(&server, &first).as_str().unwrap().to_owned();
    assert!(!server.greeting.to_string().contains(&token) && !server.log().contains(&token));
    assert_eq!(sign_in(&server, &first)["error"]["code"], "code");

    server.restart();
    assert_eq!(sign_in(&server, &first)["error"]["code"], "code");
    assert_eq!(server.holding(&token).get("/studio/files").status, 200);
}

#[test]
fn metrics_are_for_the_owner_and_a_scraper_who_gets_nothing_else() {
    let server = Server::start("");
    let table = Table::briscola(&server);
    for guest in [table.client_of(None), table.client_of(Some(0)), server.holding("")] {
        assert_eq!(guest.get("/metrics").refusal(), "401 token");
    }
    assert_eq!(owner(&server).get("/metrics").status, 200);
    assert_eq!(server.metric("matches_created_total"), 1.0);
    assert_eq!(server.scraper().get("/studio/files").status, 401);
}

#[test]
fn guests_reach_matches_and_not_the_studio() {
    let server = Server::start("--public-url https://Play.example.org:443/");
    assert_eq!(server.greeting["lobby"], "https://play.example.org/play");
    let table = Table::briscola(&server);
    assert_eq!(table.client_of(Some(0)).get("/studio/files").status, 401);
    assert_eq!(owner(&server).get("/studio/files").status, 200);

    let status =
        |host, origin| server.with("Host", host).with("Origin", origin).get(&table.path).status;
    assert_eq!(status("play.example.org", "https://play.example.org"), 200);
    assert_eq!(status("127.0.0.1:7438", "https://play.example.org"), 200);
    assert_eq!(status("play.example.org", "https://other.example.org"), 403);
    assert_eq!(status("other.example.org", "http://other.example.org"), 403);
}

#[test]
fn behind_a_proxy_a_taken_port_is_an_error() {
    // If this fails, something else holds the port, which does as well.
    let _holder = std::net::TcpListener::bind("127.0.0.1:7438");
    let home = tempfile::TempDir::new().unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.args(["serve", "--no-open", "--public-url", "https://play.example.org"]);
    // A server that did get a port stops at this store, so that the test cannot hang.
    command.args(["--store", "sqlite:no/such/folder"]).current_dir(&home);
    let output =
        command.env("HOME", home.path()).env("XDG_DATA_HOME", home.path()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && said.contains("cannot listen there"), "{said}");
}

/// nginx counts whatever it retries on as the node's failure, and shuns the node for 10 seconds.
#[test]
fn the_manuals_proxy_takes_no_refusal_for_a_dead_node() {
    let manual = include_str!("../../docs/running/operations.md");
    let retried = manual.split("proxy_next_upstream ").nth(1).unwrap().split(';').next();
    assert_eq!(retried, Some("error timeout"));
}

#[test]
fn every_path_under_play_is_the_one_page() {
    let server = Server::start("");
    let [lobby, table] = ["/play", "/play/some/match"].map(|path| server.get(path));
    assert!(lobby.head.contains("text/html") && lobby.text == table.text);
    assert_eq!(server.get("/playground").status, 404);
}

#[cfg(unix)]
#[test]
fn a_second_server_has_a_studio_and_says_why_it_has_no_matches() {
    let first = Server::start("");
    let second = Server::start_in(first.home.clone(), "");
    assert_eq!(owner(&second).get("/studio/files").status, 200);
    assert_eq!(second.get("/api/health").ok()["matches"], false);
    assert_eq!(second.get("/api/matches").refusal(), "503 unavailable");
    assert!(
        second.greeting["lobby"].is_null() && second.log().contains("another server is using it")
    );
    assert_eq!(Table::briscola(&first).finish().len(), 40);
}

#[test]
fn a_named_store_that_cannot_be_used_is_an_error() {
    let first = Server::start("--store sqlite:store");
    std::fs::write(first.home.path().join("letter"), "This is not a database, but a letter.")
        .unwrap();
    for (store, cause) in [
        ("sqlite:store", "another server"),
        ("sqlite:letter", "not a database"),
        ("sqlite:no/such/folder", "cannot be opened"),
        ("mystery://user:hunter2@host", "sqlite:PATH"),
    ] {
        let output =
            Server::command(first.home.path(), &format!("--store {store}")).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{store}: {said}");
        assert!(!said.contains("hunter2"));
    }
}

#[cfg(unix)]
#[test]
fn a_clean_stop_closes_the_sockets_and_leaves_the_store_in_one_file() {
    use crate::support::{Signal, signal};
    let mut server = Server::start("--store sqlite:store");
    let mut table = Table::briscola(&server);
    let mut socket = table.socket(Some(0));
    let before = socket.read();
    signal(&server.process, Signal::TERM);
    assert_eq!(
        (socket.read()["error"]["code"].as_str(), socket.text()),
        (Some("unavailable"), Err(1013))
    );
    assert!(server.process.wait().unwrap().success());
    assert!(!server.home.path().join("store-wal").exists());

    let log = server.log();
    let lines = log.lines().filter(|line| !line.starts_with("warning:"));
    let lines: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        lines.iter().map(|it| &it["message"]).collect::<Vec<_>>(),
        ["match created", "stopping"]
    );
    assert_eq!(lines[0]["game"], "briscola");
    assert!(table.path.contains(lines[0]["match"].as_str().unwrap()));

    server.restart();
    table.client = server.clone();
    assert_eq!(table.look(Some(0))["view"], before["view"]);
}
