//! Taking a lock, whether or not a thread has panicked while holding it.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No panic can leave what these locks guard half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
