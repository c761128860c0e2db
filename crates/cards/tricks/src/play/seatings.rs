//! From rules to a table, by the choice of a seating.

use super::Table;
use crate::rules::Rules;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use std::sync::Arc;

impl Rules {
    /// The game at each of its seatings.
    pub fn tables(self: &Arc<Self>) -> impl Iterator<Item = Table> {
        self.seatings.iter().map(|seating| Table::new(self.clone(), seating.clone()))
    }

    /// The game at the first seating with this many players and this name, where they are given.
    pub fn table(
        self: &Arc<Self>,
        players: Option<usize>,
        name: Option<&str>,
    ) -> Result<Table, Diagnostic> {
        let fault = |cause: String, remedy| Diagnostic::new(&self.name, cause, remedy);
        let named = || {
            self.seatings.iter().filter(|seating| name.is_none() || seating.name.as_deref() == name)
        };
        if let Some(name) = name.filter(|_| named().next().is_none()) {
            let remedy = suggest(name, self.seatings().filter_map(|(_, name)| name));
            return Err(fault(format!("there is no seating named {}", quoted(name)), remedy));
        }
        let seating =
            named().find(|seating| players.is_none_or(|players| players == seating.players));
        seating.map(|seating| Table::new(self.clone(), seating.clone())).ok_or_else(|| {
            let mut counts: Vec<_> = named().map(|seating| seating.players.to_string()).collect();
            counts.sort();
            counts.dedup();
            let cause = format!("there is no seating for {}", players.unwrap_or_default());
            fault(cause, format!("play with {} seats", counts.join(" or ")))
        })
    }
}
