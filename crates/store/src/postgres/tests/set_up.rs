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

async fn answer(url: &str, question: &str) -> Result<String, String> {
    let ask = async {
        let connected =
            database::Database::open(&url.parse::<Address>()?, 1, Duration::from_secs(60)).await?;
        connected.row(question, &[]).await.map(|row| row.get(0))
    };
    ask.await.map_err(|error| error.to_string())
}

#[tokio::test]
async fn commits_are_synced_even_where_the_server_would_not_bother() {
    let database = Database::new();
    let url = format!("{}?options=-c%20synchronous_commit%3Doff", database.url);
    assert_eq!(answer(&url, "SHOW synchronous_commit").await.unwrap(), "on");
}

#[tokio::test]
async fn tls_is_used_and_checked_as_the_address_asks() {
    const IS_ENCRYPTED: &str = "SELECT ssl::text FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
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
