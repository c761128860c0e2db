//! The store in one SQLite file. One thread writes, in groups, and another reads.

mod queries;
mod schema;
#[cfg(test)]
mod tests;
mod writer;

use crate::{Batch, Due, Error, Finished, Listing, Millis, Store, async_trait};
use rusqlite::{Connection, OpenFlags};
use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use writer::Write;

/// Requests that may wait for each thread. Any more wait to be let in.
const QUEUE: usize = 4_096;
/// How long to wait for another program, such as a backup, that has the file locked.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

type Read = Box<dyn FnOnce(&Connection) + Send>;

/// An open SQLite store, which no other server can open meanwhile.
pub struct Sqlite(Mutex<Option<Threads>>);

struct Threads {
    writes: mpsc::Sender<Write>,
    reads: mpsc::Sender<Read>,
    /// Ends when both threads have, and the file is free.
    done: oneshot::Receiver<()>,
}

/// All that is stored of one match.
pub(crate) struct WholeMatch {
    /// Higher for a match that was created later.
    pub(crate) number: i64,
    pub(crate) id: String,
    pub(crate) batch: Batch,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl Sqlite {
    /// Opens the store in a file, which is made if it is missing.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_with(path, |_| Ok(()))
    }

    fn open_with(
        path: &Path,
        adjust: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<Self, Error> {
        if !path.is_file() {
            private_file(path, OpenOptions::new().create_new(true))?;
        }
        // Every name for the file must lead to the same lock.
        let path = path.canonicalize()?;
        let lock = lock(&path)?;
        let mut writing = connect(&path)?;
        schema::prepare(&mut writing)?;
        #[cfg(unix)]
        make_private(&path);
        adjust(&writing)?;
        let reading = connect(&path)?;
        // This opens the log now, while there are file handles to be had.
        queries::journal(&reading, "", 0)?;

        let (writes, write_queue) = mpsc::channel(QUEUE);
        let (reads, mut read_queue) = mpsc::channel::<Read>(QUEUE);
        let (finish, done) = oneshot::channel();
        let reader = thread::Builder::new().name("store-reader".into()).spawn(move || {
            while let Some(read) = read_queue.blocking_recv() {
                read(&reading);
            }
        })?;
        thread::Builder::new().name("store-writer".into()).spawn(move || {
            writer::run(&mut writing, write_queue);
            reader.join().ok();
            // The last connection to close folds the log into the file.
            drop((writing, lock, finish));
        })?;
        Ok(Self(Mutex::new(Some(Threads { writes, reads, done }))))
    }

    /// The first match that was created after the one with this number.
    pub(crate) async fn next_match(&self, after: i64) -> Result<Option<WholeMatch>, Error> {
        self.read(move |db| queries::next_match(db, after)).await
    }

    fn queue<T: Clone>(&self, pick: impl FnOnce(&Threads) -> &T) -> Result<T, Error> {
        let threads = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        threads.as_ref().map(pick).cloned().ok_or_else(Error::closed)
    }

    async fn write(
        &self,
        change: impl Fn(&Connection) -> Result<(), Error> + Send + 'static,
    ) -> Result<(), Error> {
        let (reply, answer) = oneshot::channel();
        let write = Write { change: Box::new(change), reply, runtime: Handle::current() };
        self.queue(|threads| &threads.writes)?.send(write).await.map_err(|_| Error::closed())?;
        answer.await.map_err(|_| Error::closed())?
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let read: Read = Box::new(move |db| drop(reply.send(query(db))));
        self.queue(|threads| &threads.reads)?.send(read).await.map_err(|_| Error::closed())?;
        answer.await.map_err(|_| Error::closed())?
    }
}

/// Journals hold hidden cards, so only their owner may read them. SQLite's side files follow suit.
fn private_file(path: &Path, options: &mut OpenOptions) -> std::io::Result<File> {
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    options.write(true).open(path)
}

/// A store that was restored from a backup has whatever permissions the copy was given.
#[cfg(unix)]
fn make_private(store: &Path) {
    use std::os::unix::fs::PermissionsExt;
    for ending in ["", "-wal", "-shm"] {
        let mut name = store.as_os_str().to_owned();
        name.push(ending);
        // A side file may be missing, and a store that another user owns must still open.
        std::fs::set_permissions(name, PermissionsExt::from_mode(0o600)).ok();
    }
}

/// Keeps other servers out, and backups not. The system lets go of it however the process ends.
fn lock(store: &Path) -> Result<File, Error> {
    let mut name = store.as_os_str().to_owned();
    name.push("-lock");
    let file = private_file(name.as_ref(), OpenOptions::new().create(true))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn connect(path: &Path) -> Result<Connection, Error> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

#[async_trait]
impl Store for Sqlite {
    async fn create(&self, id: &str, batch: Batch, most_unfinished: u64) -> Result<(), Error> {
        let id = id.to_owned();
        self.write(move |db| queries::create(db, &id, &batch, most_unfinished)).await
    }

    async fn append(&self, id: &str, length: u64, batch: Batch) -> Result<(), Error> {
        let id = id.to_owned();
        self.write(move |db| queries::append(db, &id, length, &batch)).await
    }

    async fn remove(&self, id: &str, length: u64) -> Result<(), Error> {
        let id = id.to_owned();
        self.write(move |db| queries::remove(db, &id, length)).await
    }

    async fn journal(&self, id: &str, skipped: u64) -> Result<Vec<String>, Error> {
        let id = id.to_owned();
        self.read(move |db| queries::journal(db, &id, skipped)).await
    }

    async fn due(&self, by: Millis, after: Due, most: u32) -> Result<Vec<Due>, Error> {
        self.read(move |db| queries::due(db, by, &after, most)).await
    }

    async fn finished(&self, after: u64, most: u32) -> Result<Vec<Finished>, Error> {
        self.read(move |db| queries::finished(db, after, most)).await
    }

    async fn listings(&self, before: Option<u64>, most: u32) -> Result<Vec<Listing>, Error> {
        self.read(move |db| queries::listings(db, before.unwrap_or(u64::MAX), most)).await
    }

    async fn close(&self) {
        let threads = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(done) = threads.map(|threads| threads.done) {
            done.await.ok();
        }
    }
}
