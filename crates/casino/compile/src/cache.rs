//! Costly parts, found again by what they were made from.

use std::sync::{Arc, Mutex, PoisonError, Weak};

/// It holds a part only while some scenario does, so it needs no limit. It changes no result.
pub(crate) struct Cache<Content, Part: ?Sized>(Mutex<Vec<(Content, Weak<Part>)>>);

impl<Content: PartialEq, Part: ?Sized> Cache<Content, Part> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub(crate) fn find(&self, content: &Content) -> Option<Arc<Part>> {
        let entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.iter().filter(|(known, _)| known == content).find_map(|(_, part)| part.upgrade())
    }

    pub(crate) fn keep(&self, content: Content, part: &Arc<Part>) {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.retain(|(_, part)| part.strong_count() > 0);
        entries.push((content, Arc::downgrade(part)));
    }
}
