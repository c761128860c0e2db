//! The card game that a card room names.

use ridotto_chance::Stream;
use ridotto_games::CardGame;
use ridotto_syntax::{Document, Report};
use std::fmt;

/// A rule file at its first seating, played by the `greedy` bot.
pub struct RuleFile {
    /// As it was read.
    pub text: String,
    /// Its values in a form that comments, order and spacing do not change.
    pub essence: String,
    table: ridotto_tricks::Table,
}

impl RuleFile {
    /// The game in some text, or every fault in it. `origin` is what the faults will call it.
    pub fn parse(origin: &str, text: String) -> Result<Self, Report> {
        let document = Document::parse(origin, &text)?;
        let mut values = document.root.clone();
        values.sort_all_objects();
        let rules = ridotto_rules::Draft::new(document).check()?;
        let table = ridotto_tricks::Table::seated(&rules, None, None)?;
        Ok(Self { text, essence: values.to_string(), table })
    }
}

impl PartialEq for RuleFile {
    fn eq(&self, other: &Self) -> bool {
        self.essence == other.essence
    }
}

impl fmt::Debug for RuleFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.table.rules().name)
    }
}

impl CardGame for RuleFile {
    fn players(&self) -> usize {
        self.table.players()
    }

    fn deal(&self, stream: &mut Stream) -> u32 {
        self.table.greedy_deal(stream).map(|seat| 1 << seat).sum()
    }
}
