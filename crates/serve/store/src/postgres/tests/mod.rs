mod journals;
#[expect(dead_code, reason = "the commands' tests use the rest")]
#[path = "../../../../../../tests/support/postgres.rs"]
mod postgres;
mod queue;
mod set_up;

use super::{Address, Postgres};
use postgres::Database;

fn address(database: &Database) -> Address {
    database.url.parse().unwrap()
}

async fn open(database: &Database) -> Postgres {
    Postgres::open(&address(database)).await.unwrap()
}
