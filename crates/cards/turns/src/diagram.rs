//! A picture of a game's phases, drawn from the table that its machine obeys.

use crate::{Awaits, Game};

/// The phases as a Mermaid state diagram.
pub fn diagram<G: Game>() -> String {
    let number = |id| G::PHASES.iter().position(|phase| phase.id == id).unwrap_or_default();
    let mut lines = vec!["stateDiagram-v2".to_owned(), "[*] --> p0".to_owned()];
    for (from, phase) in G::PHASES.iter().enumerate() {
        let accepts = match phase.awaits {
            Awaits::Moves { kinds, turns } => {
                format!(" (takes {}, clock × {turns})", kinds.join(" or "))
            }
            Awaits::Deal => " (takes a deal)".to_owned(),
            Awaits::Nothing | Awaits::End => String::new(),
        };
        lines.push(format!("p{from}: {}{accepts}", phase.name));
        lines.extend(
            phase.leads_to.iter().map(|&(to, why)| format!("p{from} --> p{}: {why}", number(to))),
        );
        if phase.awaits == Awaits::End {
            lines.push(format!("p{from} --> [*]"));
        }
    }
    lines.join("\n    ") + "\n"
}
