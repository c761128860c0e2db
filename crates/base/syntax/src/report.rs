//! Faults with their places, ready for people to read.

use crate::wording::printable;
use crate::{Faults, Span};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::fmt;

/// One fault: where it is, what is wrong and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The file, or the override, that holds the fault.
    pub origin: String,
    /// The key at fault, such as `games.wheel.zeros`; empty if there is none.
    pub key: String,
    /// The keys and list positions that lead to it, such as `units`, `3`, `at`.
    pub steps: Box<[String]>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

/// The line that holds a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) marked: Span,
}

impl Diagnostic {
    /// A fault that has no line, such as a file that cannot be read.
    pub fn new(origin: &str, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (cause, remedy) = (cause.into(), remedy.into());
        let (key, steps) = Default::default();
        Self { origin: origin.to_owned(), key, steps, cause, remedy, excerpt: None }
    }

    /// The same fault, pointing at the whole of a line that reads `text`.
    #[must_use]
    pub fn on_line(self, line: usize, text: &str) -> Self {
        let text: String = text.chars().take(300).collect();
        Self { excerpt: Some(Box::new(Excerpt { line, marked: 0..text.len(), text })), ..self }
    }

    /// The line, counted from 1, if the fault is on one.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    fn render(&self, renderer: &Renderer) -> String {
        let origin = printable(&self.origin);
        let title = Level::ERROR.primary_title(printable(&self.cause));
        let group = match self.excerpt.as_deref() {
            Some(Excerpt { line, text, marked }) => title.element(
                // The renderer disarms every control but these. `¿` has as many bytes as they do.
                Snippet::source(text.replace(|letter| matches!(letter, '\u{80}'..='\u{9f}'), "¿"))
                    .line_start(*line)
                    .path(origin)
                    .annotation(AnnotationKind::Primary.span(marked.clone())),
            ),
            None => title.element(annotate_snippets::Origin::path(origin)),
        };
        renderer.render(&[group.element(Level::HELP.message(printable(&self.remedy)))])
    }
}

/// Everything that is wrong with one input, in the order of its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report(Vec<Diagnostic>);

impl Report {
    /// A report of these faults.
    pub fn new(mut diagnostics: Vec<Diagnostic>) -> Self {
        diagnostics.sort_by_key(Diagnostic::line);
        Self(diagnostics)
    }

    /// The faults.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    /// The faults with their lines drawn, in colour if asked.
    pub fn render(&self, in_colour: bool) -> String {
        let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
        let mut parts: Vec<String> = self.0.iter().map(|fault| fault.render(&renderer)).collect();
        match self.0.len() {
            0 | 1 => {}
            count @ ..Faults::MOST => parts.push(format!("{count} faults")),
            count => parts.push(format!("{count} faults, at which the check stopped")),
        }
        parts.join("\n\n")
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(false))
    }
}

impl std::error::Error for Report {}
