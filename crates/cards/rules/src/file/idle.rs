//! Faults the keys that can be read and played, but would do nothing that their author can have meant.

use super::{Naming, Program, Round, Rules, Style, Task, TrumpRule};
use crate::set::Set;
use ridotto_syntax::{Faults, Path};

pub(super) fn check_idleness(rules: &Rules, faults: &mut Faults) {
    let hands = rules.seatings.iter().flat_map(|seating| &seating.hands);
    let Some(&smallest_hand) = hands.min() else { return };
    let programs = || rules.rounds.iter().flat_map(|round| &round.programs);
    let has_discards =
        programs().flat_map(|it| &it.tasks).any(|(task, _)| matches!(task, Task::Discard { .. }));

    for (place, round) in rules.rounds.iter().enumerate() {
        if round.rungs.iter().all(|it| it.is_held_to_hand && it.number > smallest_hand as i64) {
            let cause = format!("nothing can be bid with a hand of {smallest_hand}");
            faults.add(Path::of("bidding").join(place).join("bids"), cause, "start the bids lower");
        }
    }
    // A round's steps are in the programs of its contracts too.
    let mut seen = Vec::new();
    for (task, path) in programs().flat_map(|program| &program.tasks) {
        let (cause, remedy) = match *task {
            _ if seen.contains(&path) => continue,
            Task::Call(Set::Fixed(cards)) | Task::Discard { among: Set::Fixed(cards), .. }
                if rules.seatings.iter().any(|seating| seating.cards & cards == 0) =>
            {
                (
                    "no card in play is in this set",
                    "name cards of the deck, and join them with `or`",
                )
            }
            Task::DealUpTo(size) if usize::from(size) <= smallest_hand && !has_discards => {
                ("every hand has that many cards already", "deal up to more, or remove the step")
            }
            _ => continue,
        };
        seen.push(path);
        faults.add(path.clone(), cause, remedy);
    }
    let path = Path::of("score").join("talon");
    if rules.scoring.counts_talon
        && rules.dealing.talon == 0
        && !has_discards
        && !faults.is_any_within(&path)
    {
        let cause = "there is no talon to count, and nothing is discarded";
        faults.add(path, cause, "remove it, or give the talon's size in `[deal]`");
    }
    if !rules.rounds.is_empty() && rules.rounds.iter().all(sets_its_own_trumps) {
        let remedy = match rules.dealing.trump {
            TrumpRule::Suit(_) | TrumpRule::Chosen => "remove it",
            TrumpRule::TurnedUp if rules.dealing.dealer_chooses == 0 => "use `turn_up = true`",
            _ => return,
        };
        let cause = "these are never trumps, since the bidding always sets its own";
        faults.add(Path::of("deal").join("trump"), cause, remedy);
    }
}

/// Whether the deal's trumps make no difference to what follows a round.
fn sets_its_own_trumps(round: &Round) -> bool {
    let names = |program: &Program| program.naming != Naming::Kept;
    let asks = |program: &Program| {
        let of_tasks = program.tasks.iter().filter_map(|(task, _)| match task {
            Task::Call(set) | Task::Discard { among: set, .. } => Some(set),
            _ => None,
        });
        let of_naming = if let Naming::Choice(set) = &program.naming { Some(set) } else { None };
        of_tasks.chain(of_naming).any(Set::asks_trumps)
    };
    let is_named_first = round.is_contract_chosen() && names(&round.programs[0]);
    round.style != Style::EveryoneBids
        && (is_named_first
            || round.possible_terms().all(|it| names(&round.programs[usize::from(it)])))
        && !round.programs.iter().any(asks)
}
