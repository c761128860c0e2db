//! The address of a value in a document.

/// The keys and list positions that lead from a document's root to one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(Vec<String>);

impl Path {
    /// The path of a top-level key.
    pub fn of(key: &str) -> Self {
        Self::default().join(key)
    }

    /// This path with one more key or list position.
    #[must_use]
    pub fn join(&self, step: impl ToString) -> Self {
        let mut steps = self.0.clone();
        steps.push(step.to_string());
        Self(steps)
    }

    pub(crate) fn steps(&self) -> &[String] {
        &self.0
    }

    /// This path, then each one that holds it, ending with the root.
    pub(crate) fn ancestors(&self) -> impl Iterator<Item = Path> {
        (0..=self.0.len()).rev().map(|length| Self(self.0[..length].to_vec()))
    }

    /// The last key, which is what a message calls the value.
    pub(crate) fn name(&self) -> &str {
        let mut keys = self.0.iter().rev().filter(|step| step.parse::<usize>().is_err());
        keys.next().map_or("the file", String::as_str)
    }
}
