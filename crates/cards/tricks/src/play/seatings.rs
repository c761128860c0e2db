//! From rules to a table, by the choice of a seating.

use super::{Contract, Table};
use ridotto_rules::{Rules, Seating};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use std::sync::Arc;

impl Table {
    /// The game at each of its seatings.
    pub fn all(rules: &Arc<Rules>) -> impl Iterator<Item = Self> {
        let contracts = Contract::all(rules);
        rules
            .seatings
            .iter()
            .map(move |seating| Self::new(rules.clone(), seating.clone(), contracts.clone()))
    }

    /// The game at the first seating with this many players and this name, where they are given.
    pub fn seated(
        rules: &Arc<Rules>,
        players: Option<usize>,
        name: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        let fault = |cause: String, remedy| Diagnostic::new(&rules.name, cause, remedy);
        let named = || {
            rules
                .seatings
                .iter()
                .filter(|seating| name.is_none() || seating.name.as_deref() == name)
        };
        if let Some(name) = name.filter(|_| named().next().is_none()) {
            let remedy = suggest(name, rules.seatings().filter_map(|(_, name)| name));
            return Err(fault(format!("there is no seating named {}", quoted(name)), remedy));
        }
        let seating =
            named().find(|seating| players.is_none_or(|players| players == seating.players));
        let table =
            |seating: &Seating| Self::new(rules.clone(), seating.clone(), Contract::all(rules));
        seating.map(table).ok_or_else(|| {
            let mut counts: Vec<_> = named().map(|seating| seating.players.to_string()).collect();
            counts.sort();
            counts.dedup();
            let cause = format!("there is no seating for {}", players.unwrap_or_default());
            fault(cause, format!("play with {} seats", counts.join(" or ")))
        })
    }
}
