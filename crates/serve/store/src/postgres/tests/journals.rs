use super::{Database, Postgres, open};
use crate::contract::{batch, suite};
use crate::{Batch, Copied, Due, Error, NO_LIMIT, Shared, Sqlite, Store, copy};
use futures_util::future::join_all;
use std::time::Duration;
use tokio::sync::mpsc;

async fn fresh() -> (Postgres, Database) {
    let database = Database::new();
    (open(&database).await, database)
}

suite!(fresh);

#[tokio::test]
async fn servers_that_race_for_many_matches_in_any_order_each_win_some_and_never_deadlock() {
    let (first, database) = fresh().await;
    let second = open(&database).await;
    let ids: Vec<_> = (0..250).map(|number| format!("{number:032}")).collect();
    join_all(ids.iter().map(|id| first.create(id, batch(&["start"], None), NO_LIMIT))).await;
    for length in 1..=8 {
        let (ours, mut theirs) = tokio::join!(
            join_all(ids.iter().map(|id| first.append(id, length, batch(&["first"], None)))),
            join_all(ids.iter().rev().map(|id| second.append(
                id,
                length,
                batch(&["second"], None)
            ))),
        );
        theirs.reverse();
        for (id, outcomes) in ids.iter().zip(ours.into_iter().zip(theirs)) {
            let winner = match outcomes {
                (Ok(()), Err(Error::Conflict)) => "first",
                (Err(Error::Conflict), Ok(())) => "second",
                other => panic!("{other:?}"),
            };
            assert_eq!(first.journal(id, length).await.unwrap(), [winner]);
        }
    }
}

/// The case in which a check made before the wait would let the stale write in.
#[tokio::test]
async fn a_write_that_waited_behind_a_takeover_is_refused() {
    let (store, database) = fresh().await;
    store.create("a", batch(&["start"], None), NO_LIMIT).await.unwrap();
    let address = super::address(&database);
    let (rival, connection) = address.config.connect(address.tls).await.unwrap();
    tokio::spawn(connection);
    rival.batch_execute("BEGIN; UPDATE ridotto.matches SET length = 2").await.unwrap();
    let commit_once_waited_for = async {
        let waiters = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))";
        while rival.query(waiters, &[]).await.unwrap().is_empty() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        rival.batch_execute("COMMIT").await.unwrap();
    };
    let (stale, ()) =
        tokio::join!(store.append("a", 1, batch(&["stale"], None)), commit_once_waited_for);
    assert_eq!(stale, Err(Error::Conflict));
    assert_eq!(store.journal("a", 0).await.unwrap(), ["start"]);
}

#[tokio::test]
async fn a_silent_servers_due_matches_are_taken_over_in_batches_and_a_living_ones_are_not() {
    let (first, database) = fresh().await;
    let second = open(&database).await;
    for (id, wake_at) in [("a", 1), ("b", 2), ("c", 3), ("later", 99)] {
        first.create(id, batch(&["0"], Some(wake_at)), NO_LIMIT).await.unwrap();
    }
    let due = async |store: &Postgres, most| -> Vec<_> {
        store.due(9, Due::default(), most).await.unwrap().into_iter().map(|it| it.id).collect()
    };
    database.sql("UPDATE ridotto.servers SET seen_at = now() + interval '1 hour'");
    assert!(due(&second, 9).await.is_empty());
    database.sql("UPDATE ridotto.servers SET seen_at = now() - interval '4 s' WHERE process = 1");
    assert_eq!(due(&second, 2).await, ["a", "b"]);
    database.sql("UPDATE ridotto.servers SET seen_at = now() + interval '1 hour'");
    assert_eq!(due(&first, 9).await, ["c"]);
    first.append("a", 1, batch(&["1"], Some(1))).await.unwrap();
    assert_eq!(due(&first, 9).await, ["a", "c"]);
    first.close().await;
    assert_eq!(due(&second, 9).await, ["a", "b", "c"]);
}

#[tokio::test]
async fn a_server_that_lags_holds_back_the_time_that_all_vouch_for_until_it_leaves() {
    let (first, database) = fresh().await;
    let second = open(&database).await;
    let check_in = async |store: &Postgres| store.due(0, Due::default(), 9).await.unwrap();
    first.set_lag(1_200);
    check_in(&first).await;
    let checked_in_by = second.now();
    check_in(&second).await;
    assert!(second.vouched_until() < checked_in_by - 1_000);
    first.close().await;
    check_in(&second).await;
    assert!(second.vouched_until() > checked_in_by - 1_000);
}

#[tokio::test]
async fn a_server_hears_of_the_others_writes_and_not_of_its_own() {
    let (first, database) = fresh().await;
    let second = open(&database).await;
    for id in ["ours", "theirs"] {
        first.create(id, batch(&["0"], None), NO_LIMIT).await.unwrap();
    }
    let (tell, mut heard) = mpsc::unbounded_channel();
    let hear = |id: &str, length| tell.send((id.to_owned(), length)).unwrap();
    let write_until_heard = async {
        for length in 1.. {
            first.append("ours", length, batch(&["n"], None)).await.unwrap();
            second.append("theirs", length, batch(&["n"], None)).await.unwrap();
            if heard.len() >= 3 {
                return length + 1;
            }
        }
        unreachable!()
    };
    let length = tokio::select! {
        error = first.listen(&hear) => panic!("{error}"),
        length = write_until_heard => length,
    };
    let news: Vec<_> = std::iter::from_fn(|| heard.try_recv().ok()).collect();
    assert!(news.iter().zip(news[0].1..).all(|(news, length)| *news == ("theirs".into(), length)));
    let lengths = first.lengths(&["theirs".into(), "nobody's".into()]).await.unwrap();
    assert_eq!(lengths, [("theirs".into(), length)].into());
}

#[tokio::test]
async fn copying_brings_everything_and_again_only_what_is_new() {
    let (to, _database) = fresh().await;
    let folder = tempfile::TempDir::new().unwrap();
    let from = Sqlite::open(&folder.path().join("store")).unwrap();
    for (id, wake_at) in [("z", Some(7)), ("a", None), ("m", Some(5))] {
        let whole = Batch { listing: Some(id.into()), ..batch(&["0", "♠"], wake_at) };
        from.create(id, whole, NO_LIMIT).await.unwrap();
    }
    assert_eq!(copy(&from, &to, || {}).await, Ok(Copied { copied: 3, ..Copied::default() }));
    assert_eq!(to.listings(None, 9).await, from.listings(None, 9).await);
    assert_eq!(to.due(9, Due::default(), 9).await, from.due(9, Due::default(), 9).await);

    for (store, id, text) in [
        (&from as &dyn Store, "z", "on"),
        (&to, "a", "on"),
        (&from, "m", "here"),
        (&to, "m", "there"),
    ] {
        store.append(id, 2, batch(&[text], None)).await.unwrap();
    }
    let again = copy(&from, &to, || {}).await;
    assert_eq!(again, Ok(Copied { copied: 1, present: 1, differing: vec!["m".into()] }));
    for (id, last) in [("z", "on"), ("a", "on"), ("m", "there")] {
        assert_eq!(to.journal(id, 0).await.unwrap(), ["0", "♠", last]);
    }
}
