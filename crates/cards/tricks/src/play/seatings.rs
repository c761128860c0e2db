//! From rules to a table, by the choice of a seating.

use super::aims::Aims;
use super::appraisal::Appraisals;
use super::{Contract, Table};
use ridotto_rules::{Rules, Seating};
use ridotto_syntax::Diagnostic;
use std::sync::{Arc, OnceLock};

impl Table {
    fn new(rules: Arc<Rules>, seating: Seating, contracts: Arc<[Contract]>) -> Self {
        let (appraisals, aims) =
            (Appraisals::new(&rules, &seating, contracts.len()), Aims::default());
        let mut table =
            Self { rules, seating, contracts, aims, appraisals, usual_margin: OnceLock::new() };
        table.aims = Aims::of(&table);
        table
    }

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
        let seating = rules.seatings[rules.find_seating(players, name)?].clone();
        Ok(Self::new(rules.clone(), seating, Contract::all(rules)))
    }
}
