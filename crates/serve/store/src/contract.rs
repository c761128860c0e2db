//! What every store must do. Each check is given a new, empty store.

use crate::{Batch, Due, Error, Millis, NO_LIMIT, Store};
use std::sync::Arc;
use tokio::task::JoinSet;

/// Makes a test of every check. `$open` is an async function that gives a store, and something to
/// hold for as long as the store is needed.
macro_rules! suite {
    ($open:path) => {
        crate::contract::suite!(
            $open:
            journals_come_back_whole_and_in_order,
            a_write_needs_the_journals_true_length,
            of_racing_writers_exactly_one_wins,
            only_unfinished_matches_count_towards_the_limit,
            due_matches_come_soonest_first_in_pages,
            the_list_is_newest_first_and_holds_the_latest_lines,
            finished_matches_come_oldest_first_with_their_last_entries,
            a_removed_match_leaves_no_trace,
            a_closed_store_refuses_everything
        );
    };
    ($open:path: $($check:ident),*) => {$(
        #[tokio::test]
        async fn $check() {
            let (store, _held) = $open().await;
            crate::contract::$check(std::sync::Arc::new(store)).await;
        }
    )*};
}
pub(crate) use suite;

type Subject = Arc<dyn Store>;

pub(crate) fn batch(entries: &[&str], wake_at: Option<Millis>) -> Batch {
    Batch { entries: entries.iter().map(|&text| text.into()).collect(), wake_at, listing: None }
}

fn listed(line: &str) -> Batch {
    Batch { listing: Some(line.into()), ..batch(&["entry"], Some(1)) }
}

pub(crate) async fn journals_come_back_whole_and_in_order(store: Subject) {
    let odd = "'); DROP TABLE entries; -- ♠\n";
    store.create("a", batch(&["a0"], None), NO_LIMIT).await.unwrap();
    store.create("b", batch(&["b0", "b1"], None), NO_LIMIT).await.unwrap();
    store.append("a", 1, batch(&[odd, "a2"], None)).await.unwrap();
    store.append("b", 2, batch(&["b2"], None)).await.unwrap();
    assert_eq!(store.journal("a", 0).await.unwrap(), ["a0", odd, "a2"]);
    assert_eq!(store.journal("b", 0).await.unwrap(), ["b0", "b1", "b2"]);
    assert_eq!(store.journal("a", 2).await.unwrap(), ["a2"]);
    assert!(store.journal("a", 3).await.unwrap().is_empty());
    assert!(store.journal("c", 0).await.unwrap().is_empty());
}

pub(crate) async fn a_write_needs_the_journals_true_length(store: Subject) {
    store.create("a", batch(&["0", "1"], None), NO_LIMIT).await.unwrap();
    for (id, length) in [("a", 0), ("a", 1), ("a", 3), ("b", 0)] {
        assert_eq!(store.append(id, length, listed("stale")).await, Err(Error::Conflict));
        assert_eq!(store.remove(id, length).await, Err(Error::Conflict));
    }
    assert_eq!(store.create("a", listed("again"), NO_LIMIT).await, Err(Error::Conflict));
    assert_eq!(store.journal("a", 0).await.unwrap(), ["0", "1"]);
    assert_eq!(store.listings(None, 9).await.unwrap(), []);
    assert_eq!(store.due(9, Due::default(), 9).await.unwrap(), []);
}

pub(crate) async fn of_racing_writers_exactly_one_wins(store: Subject) {
    let mut writers = JoinSet::new();
    for id in ["a", "b", "c"] {
        store.create(id, batch(&["start"], None), NO_LIMIT).await.unwrap();
    }
    for (writer, id) in (0..60).zip(["a", "b", "c"].into_iter().cycle()) {
        let (store, text) = (store.clone(), format!("from {writer}"));
        writers.spawn(async move { (store.append(id, 1, batch(&[&text], None)).await, id, text) });
    }
    let (won, lost): (Vec<_>, _) =
        writers.join_all().await.into_iter().partition(|it| it.0.is_ok());
    assert!(lost.iter().all(|(outcome, ..)| *outcome == Err(Error::Conflict)));
    assert_eq!(won.len(), 3);
    for (_, id, text) in won {
        assert_eq!(store.journal(id, 0).await.unwrap(), ["start", &text]);
    }
}

pub(crate) async fn only_unfinished_matches_count_towards_the_limit(store: Subject) {
    store.create("a", batch(&["0"], Some(5)), 1).await.unwrap();
    assert_eq!(store.create("b", batch(&["0"], Some(5)), 1).await, Err(Error::Crowded));
    store.append("a", 1, batch(&["over"], None)).await.unwrap();
    store.create("b", batch(&["0"], Some(5)), 1).await.unwrap();
}

pub(crate) async fn due_matches_come_soonest_first_in_pages(store: Subject) {
    for (id, wake_at) in [("e", 0), ("d", 20), ("c", 20), ("b", 31), ("moved", 1), ("over", 1)] {
        store.create(id, batch(&["0"], Some(wake_at)), NO_LIMIT).await.unwrap();
    }
    store.append("moved", 1, batch(&["1"], Some(30))).await.unwrap();
    store.append("over", 1, batch(&["1"], None)).await.unwrap();
    let due = |wake_at, id: &str| Due {
        wake_at,
        id: id.into(),
        length: if id == "moved" { 2 } else { 1 },
    };
    assert_eq!(store.due(30, Due::default(), 2).await.unwrap(), [due(0, "e"), due(20, "c")]);
    assert_eq!(store.due(30, due(20, "c"), 9).await.unwrap(), [due(20, "d"), due(30, "moved")]);
}

pub(crate) async fn the_list_is_newest_first_and_holds_the_latest_lines(store: Subject) {
    for id in ["z", "a", "m"] {
        store.create(id, listed(id), NO_LIMIT).await.unwrap();
    }
    store.create("unlisted", batch(&["0"], None), NO_LIMIT).await.unwrap();
    store.append("z", 1, listed("z, joined")).await.unwrap();
    store.append("a", 1, batch(&["a move"], None)).await.unwrap();
    let first = store.listings(None, 2).await.unwrap();
    let rest = store.listings(Some(first[1].number), 2).await.unwrap();
    let lines: Vec<_> = first.iter().chain(&rest).map(|listing| &listing.text).collect();
    assert_eq!(lines, ["m", "a", "z, joined"]);
}

pub(crate) async fn finished_matches_come_oldest_first_with_their_last_entries(store: Subject) {
    for id in ["z", "playing", "a"] {
        store.create(id, batch(&["0"], Some(0)), NO_LIMIT).await.unwrap();
    }
    store.append("a", 1, batch(&["1", "a ends"], None)).await.unwrap();
    store.append("z", 1, batch(&["z ends"], None)).await.unwrap();
    let first = store.finished(0, 1).await.unwrap();
    let rest = store.finished(first[0].number, 9).await.unwrap();
    let found = first.iter().chain(&rest).map(|it| (&*it.id, it.length, &*it.last_entry));
    assert_eq!(found.collect::<Vec<_>>(), [("z", 2, "z ends"), ("a", 3, "a ends")]);
}

pub(crate) async fn a_removed_match_leaves_no_trace(store: Subject) {
    store.create("gone", listed("gone"), NO_LIMIT).await.unwrap();
    store.create("kept", batch(&["0"], None), NO_LIMIT).await.unwrap();
    store.append("gone", 1, listed("still here")).await.unwrap();
    store.remove("gone", 2).await.unwrap();
    store.append("kept", 1, batch(&["1"], None)).await.unwrap();
    assert!(store.journal("gone", 0).await.unwrap().is_empty());
    assert_eq!(store.listings(None, 9).await.unwrap(), []);
    assert_eq!(store.due(9, Due::default(), 9).await.unwrap(), []);
    assert_eq!(store.journal("kept", 0).await.unwrap(), ["0", "1"]);
}

pub(crate) async fn a_closed_store_refuses_everything(store: Subject) {
    store.close().await;
    assert!(matches!(store.create("a", listed("a"), NO_LIMIT).await, Err(Error::Failed(_))));
    assert!(matches!(store.journal("a", 0).await, Err(Error::Failed(_))));
}
