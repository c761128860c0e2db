use super::*;
use crate::NO_LIMIT;
use crate::contract::{batch, suite};
use std::path::PathBuf;
use tempfile::TempDir;

fn place() -> (PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    (folder.path().join("matches.db"), folder)
}

async fn fresh() -> (Sqlite, TempDir) {
    let (path, folder) = place();
    (Sqlite::open(&path).unwrap(), folder)
}

suite!(fresh);

#[tokio::test]
async fn one_server_has_the_file_at_a_time() {
    let (path, _folder) = place();
    let first = Sqlite::open(&path).unwrap();
    first.create("a", batch(&["kept"], None), NO_LIMIT).await.unwrap();
    assert_eq!(Sqlite::open(&path).err(), Some(Error::InUse));
    first.close().await;
    assert_eq!(Sqlite::open(&path).unwrap().journal("a", 0).await.unwrap(), ["kept"]);
}

#[tokio::test]
async fn every_commit_is_synced_to_a_write_ahead_log() {
    const FULL: u32 = 2;
    let (store, _folder) = fresh().await;
    let check = store.write(|db| {
        let settings = "SELECT * FROM pragma_journal_mode, pragma_synchronous";
        let found: (String, u32) = db.query_row(settings, [], |row| row.try_into())?;
        assert_eq!(found, ("wal".into(), FULL));
        Ok(())
    });
    check.await.unwrap();
}

#[tokio::test]
async fn a_full_file_refuses_a_whole_batch_and_keeps_the_rest() {
    let (path, _folder) = place();
    let store =
        Sqlite::open_with(&path, |db| db.pragma_update(None, "max_page_count", 64)).unwrap();
    store.create("a", batch(&["0"], None), NO_LIMIT).await.unwrap();
    let refused = store.append("a", 1, batch(&["fits", &"x".repeat(100_000)], None)).await;
    assert_eq!(refused, Err(Error::Failed("database or disk is full".into())));
    store.append("a", 1, batch(&["1"], None)).await.unwrap();
    assert_eq!(store.journal("a", 0).await.unwrap(), ["0", "1"]);
}

#[tokio::test]
async fn a_file_that_is_not_ours_to_read_is_left_as_it_was() {
    let refusal = |path: &Path| {
        let before = std::fs::read(path).unwrap();
        let refusal = Sqlite::open(path).err().unwrap().to_string();
        assert_eq!(std::fs::read(path).unwrap(), before);
        refusal
    };
    let (path, folder) = place();
    Sqlite::open(&path).unwrap().close().await;
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert!(refusal(&path).contains("version 99"));

    let other = folder.path().join("other.db");
    Connection::open(&other).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert!(refusal(&other).contains("another program's"));

    std::fs::write(&other, "a letter, and not a database at all").unwrap();
    assert!(refusal(&other).contains("not a database"));
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;
    let (_store, folder) = fresh().await;
    for name in ["matches.db", "matches.db-wal"] {
        let mode = folder.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_manuals_backup_of_a_busy_store_is_whole_and_is_private_once_restored() {
    use std::os::unix::fs::PermissionsExt;
    let (path, folder) = place();
    let (store, copy) = (Sqlite::open(&path).unwrap(), folder.path().join("copy.db"));
    let long = "x".repeat(1 << 20);
    store.create("a", batch(&[&long], None), NO_LIMIT).await.unwrap();
    let manual = include_str!("../../../../../docs/running/operations.md");
    let statement = manual.split("sqlite3 matches.db ").nth(1).unwrap().split('"').nth(1).unwrap();
    let statement = statement.replace("copy.db", copy.to_str().unwrap());
    let backup = thread::spawn(move || Connection::open(path)?.execute_batch(&statement));
    for length in (1..).take_while(|_| !backup.is_finished()) {
        store.append("a", length, batch(&["move"], None)).await.unwrap();
    }
    backup.join().unwrap().unwrap();

    std::fs::set_permissions(&copy, PermissionsExt::from_mode(0o644)).unwrap();
    let restored = Sqlite::open(&copy).unwrap();
    let journal = restored.journal("a", 0).await.unwrap();
    assert!(journal[0] == long && store.journal("a", 0).await.unwrap().starts_with(&journal));
    for name in ["copy.db", "copy.db-wal", "copy.db-shm"] {
        let mode = folder.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }
}
