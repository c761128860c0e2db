use super::{Address, Database, Postgres, address, open};
use crate::postgres::database;
use futures_util::future::join_all;
use std::time::Duration;

#[tokio::test]
async fn servers_that_start_at_once_on_an_empty_database_all_get_in() {
    let database = Database::new();
    join_all((0..6).map(|_| open(&database))).await;
    assert_eq!(
        database.sql("SELECT number, (SELECT count(*) FROM ridotto.servers) FROM ridotto.version"),
        "1|6"
    );
}

#[tokio::test]
async fn a_later_versions_database_is_refused_and_left_as_it_was() {
    let database = Database::new();
    open(&database).await;
    database.sql("UPDATE ridotto.version SET number = 99");
    let refusal = Postgres::open(&address(&database)).await.err().unwrap().to_string();
    assert_eq!(refusal, "it has version 99, and this Ridotto reads up to 1");
    assert_eq!(database.sql("SELECT number FROM ridotto.version"), "99");
}

const IS_ENCRYPTED: &str = "SELECT ssl::text FROM pg_stat_ssl WHERE pid = pg_backend_pid()";

async fn answer(url: &str, question: &str) -> Result<String, String> {
    answer_in(&[], url, question).await
}

async fn answer_in(
    environment: &[(&str, &str)],
    url: &str,
    question: &str,
) -> Result<String, String> {
    let variable = |name: &str| environment.iter().find(|it| it.0 == name).map(|it| it.1.into());
    let ask = async {
        let address = Address::in_environment(url, variable)?;
        let connected = database::Database::open(&address, 1, Duration::from_secs(60)).await?;
        connected.row(question, &[]).await.map(|row| row.get(0))
    };
    ask.await.map_err(|error| error.to_string())
}

#[tokio::test]
async fn commits_are_synced_even_where_the_server_would_not_bother() {
    let database = Database::new();
    for (usual, ours) in [("off", "on"), ("local", "on"), ("remote_apply", "remote_apply")] {
        let url = format!("{}?options=-c%20synchronous_commit%3D{usual}", database.url);
        assert_eq!(answer(&url, "SHOW synchronous_commit").await.unwrap(), ours);
    }
}

#[tokio::test]
async fn a_reload_of_the_servers_settings_does_not_stop_commits_being_synced() {
    let server = Database::on_own_server();
    let pool =
        database::Database::open(&address(&server), 1, Duration::from_secs(60)).await.unwrap();
    let show =
        async |name| -> String { pool.row(&format!("SHOW {name}"), &[]).await.unwrap().get(0) };
    server.sql("ALTER SYSTEM SET synchronous_commit = off");
    server.sql("ALTER SYSTEM SET work_mem = '7MB'");
    server.sql("SELECT pg_reload_conf()");
    while show("work_mem").await != "7MB" {}
    assert_eq!(show("synchronous_commit").await, "on");
}

#[tokio::test]
async fn tls_is_used_and_checked_as_the_address_asks() {
    let (database, stranger) = (Database::on_own_server(), Database::on_own_server());
    let [root, itself, other] =
        [database.file("root.crt"), database.file("server.crt"), stranger.file("root.crt")]
            .map(|path| format!("sslrootcert={}", path.display()));
    for (host, parameters, expected) in [
        ("127.0.0.1", String::new(), "true"),
        ("127.0.0.1", "sslmode=disable".into(), "false"),
        ("127.0.0.1", "sslmode=require&channel_binding=require".into(), "true"),
        ("127.0.0.1", format!("sslmode=verify-ca&{root}"), "true"),
        ("localhost", format!("sslmode=verify-full&{root}"), "true"),
        ("localhost", format!("sslmode=verify-full&{itself}"), "true"),
        ("127.0.0.1", format!("sslmode=verify-full&{root}"), "not valid for name"),
        ("localhost", format!("sslmode=require&{other}"), "invalid peer certificate"),
        ("localhost", "sslmode=verify-full".into(), "invalid peer certificate"),
        (
            "localhost",
            "sslmode=verify-ca&sslrootcert=missing.crt".into(),
            "missing.crt cannot be read",
        ),
    ] {
        let url = format!("{}?{parameters}", database.url.replace("127.0.0.1", host));
        let said = answer(&url, IS_ENCRYPTED).await.unwrap_or_else(|refusal| refusal);
        assert!(said.contains(expected), "{host} {parameters}: {said}");
    }
}

#[tokio::test]
async fn the_environment_guards_a_connection_unless_the_address_says_otherwise() {
    let database = Database::on_own_server();
    let root = database.file("root.crt").display().to_string();
    let [full, root, plain] =
        [("PGSSLMODE", "verify-full"), ("PGSSLROOTCERT", &root), ("PGSSLMODE", "disable")];
    for (environment, host, parameters, expected) in [
        (&[full, root][..], "localhost", "", "true"),
        (&[full], "localhost", "", "set sslrootcert or PGSSLROOTCERT"),
        (&[full, root], "127.0.0.1", "", "connect by a name"),
        (&[plain], "localhost", "", "false"),
        (&[plain], "localhost", "sslmode=require", "true"),
        (&[plain, ("PGCHANNELBINDING", "require")], "localhost", "", "channel binding"),
        (&[("PGSSLMODE", "always")], "localhost", "", "the environment sets PGSSLMODE"),
    ] {
        let url = format!("{}?{parameters}", database.url.replace("127.0.0.1", host));
        let said = answer_in(environment, &url, IS_ENCRYPTED).await.unwrap_or_else(|it| it);
        assert!(said.contains(expected), "{environment:?} {host} {parameters}: {said}");
    }

    database.sql("ALTER SYSTEM SET ssl = off");
    database.stop("fast");
    database.start_again();
    let refusal = answer_in(&[full], &database.url, IS_ENCRYPTED).await.unwrap_err();
    assert!(refusal.contains("does not support TLS"), "{refusal}");
}

#[tokio::test]
async fn of_several_hosts_the_one_that_takes_writes_is_used() {
    let (standby, primary) = (Database::on_own_server(), Database::on_own_server());
    standby.sql(&format!("ALTER ROLE ridotto PASSWORD '{}'", primary.password()));
    standby.stop("fast");
    std::fs::write(standby.file("data/standby.signal"), "").unwrap();
    standby.start_again();
    let first = standby.url.split(['@', '/']).nth(3).unwrap();
    let url = primary.url.replace('@', &format!("@{first},"));
    assert_eq!(answer(&url, "SELECT pg_is_in_recovery()::text").await.unwrap(), "false");
}

#[tokio::test]
async fn an_absent_standby_takes_no_more_connections_than_the_pool_has() {
    const WRITE: &str = "UPDATE version SET number = number";
    const OTHER_WRITE: &str = "INSERT INTO servers VALUES (nextval('processes'), now())";
    let server = Database::on_own_server();
    let wait_for = |standbys: &str| {
        server.sql(&format!("ALTER SYSTEM SET synchronous_standby_names = '{standbys}'"));
        server.sql("SELECT pg_reload_conf()");
    };
    let pool =
        database::Database::open(&address(&server), 1, Duration::from_secs(4)).await.unwrap();
    wait_for("absent");
    while pool.query(WRITE, &[]).await.is_ok() {}
    for _ in 0..5 {
        let refusal = pool.query(OTHER_WRITE, &[]).await.unwrap_err().to_string();
        assert!(refusal.contains("waiting for a synchronous standby"), "{refusal}");
    }
    let stuck = || server.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
    assert_eq!(stuck(), "1");

    wait_for("");
    while stuck() != "0" {}
    pool.query(WRITE, &[]).await.unwrap();
}
