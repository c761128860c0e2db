//! Faults as their finders know them, before they are given a line.

use crate::Path;
use std::collections::HashSet;

/// A range of bytes in some text.
pub type Span = std::ops::Range<usize>;

/// A fault in a piece of text, such as an expression or a duration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFault {
    /// Where in the text.
    pub span: Span,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl TextFault {
    /// A fault at `span`.
    pub fn new(span: Span, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), remedy: remedy.into() }
    }
}

/// The part of a `key = value` pair that a fault points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spot {
    /// The key.
    Key,
    /// The whole value.
    Value,
    /// A range of the value's text.
    Within(Span),
}

/// A fault in one value of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) path: Path,
    pub(crate) spot: Spot,
    pub(crate) cause: String,
    pub(crate) remedy: String,
}

impl Fault {
    /// A fault in the value at `path`.
    pub fn new(path: Path, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { path, spot: Spot::Value, cause: cause.into(), remedy: remedy.into() }
    }

    /// The same fault, pointing at another part of its pair.
    #[must_use]
    pub fn at(self, spot: Spot) -> Self {
        Self { spot, ..self }
    }
}

/// Every fault found in a document so far.
#[derive(Debug, Default)]
pub struct Faults {
    pub(crate) found: Vec<Fault>,
    discarded: HashSet<Path>,
    holding_discarded: HashSet<Path>,
}

impl Faults {
    /// Records a fault, unless it may only be an echo of a value that was discarded.
    pub fn add(&mut self, path: Path, cause: impl Into<String>, remedy: impl Into<String>) {
        let is_echo = self.holding_discarded.contains(&path)
            || path.ancestors().any(|ancestor| self.discarded.contains(&ancestor));
        if !is_echo {
            self.found.push(Fault::new(path, cause, remedy));
        }
    }

    /// Records a fault whose value later checks will not see.
    pub(crate) fn discard(&mut self, fault: Fault) {
        self.holding_discarded.extend(fault.path.ancestors());
        self.discarded.insert(fault.path.clone());
        self.found.push(fault);
    }

    /// Whether the value at `path` lost something to a fault, and so may not be what was meant.
    pub fn spoil(&self, path: &Path) -> bool {
        self.holding_discarded.contains(path)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }
}
