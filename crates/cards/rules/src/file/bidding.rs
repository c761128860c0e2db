//! The `[[bidding]]` tables.

use super::keys::{ContractKeys, Doubling, MayBid, MayEqual, RoundKeys, Style};
use super::reading::Reader;
use super::steps::read_tasks;
use super::{Naming, Rung, Seating, Task, ladder};
use crate::deck::folded;
use crate::formula::{Formula, Place};
use ridotto_syntax::Path;

pub struct Round {
    pub style: Style,
    pub rungs: Vec<Rung>,
    pub forbid: Option<Formula>,
    pub dealer_opens: bool,
    /// Whether the last to speak may not pass if all the others have.
    pub is_forced: bool,
    pub may_bid: MayBid,
    pub may_equal: Option<MayEqual>,
    pub doubling: Option<Doubling>,
    /// Whether the declarer is whoever on the winning side first named the contract.
    pub first_namer_declares: bool,
    /// What follows the round, by the terms that hold.
    pub programs: Vec<Program>,
}

#[derive(Clone)]
pub struct Program {
    pub naming: Naming,
    /// Each with the place where it is written.
    pub tasks: Vec<(Task, Path)>,
}

/// The `trump` and the `then` of a table, where it has them.
type Own = (Option<Naming>, Option<Vec<(Task, Path)>>);

impl Round {
    /// Whether what a seat may bid can depend on its cards.
    #[inline]
    pub fn asks_hand(&self) -> bool {
        self.programs.iter().any(|program| {
            matches!(&program.naming, Naming::Choice(set) if set.asks_hand())
                || matches!(program.tasks.first(), Some((Task::Call(set), _)) if set.asks_hand())
        })
    }

    pub(super) fn read_all(
        rounds: &[(RoundKeys, Path)],
        listed: &[(ContractKeys, Path)],
        seatings: &[Seating],
        reader: &mut Reader<'_>,
    ) -> Vec<Self> {
        let own = |(keys, path): &(ContractKeys, Path)| {
            let by_name = reader.deck.suit(&keys.name).map(Naming::Fixed);
            let naming = Naming::read(keys.trump.as_ref(), path.join("trump"), reader);
            (
                naming.or(by_name),
                keys.then.as_ref().map(|it| read_tasks(it, &path.join("then"), reader)),
            )
        };
        let own: Vec<Own> = listed.iter().map(own).collect();
        let largest_hand = seatings.iter().map(Seating::largest_hand).max().unwrap_or(32);
        let read = |(place, (keys, path)): (usize, &(RoundKeys, Path))| {
            let usual = Program::read(keys, path, reader);
            let are_contracts_bid = !listed.is_empty() && !usual.has(&Task::ChooseContract);
            check_keys(keys, path, (place + 1 == rounds.len(), are_contracts_bid), reader);
            let numbers = ladder::numbered(keys, largest_hand, path, reader);
            Self::read((keys, path), (usual, numbers), (listed, &own), reader)
        };
        rounds.iter().enumerate().map(read).collect()
    }

    fn read(
        (keys, path): (&RoundKeys, &Path),
        (usual, numbers): (Program, Vec<Rung>),
        (listed, own): (&[(ContractKeys, Path)], &[Own]),
        reader: &mut Reader<'_>,
    ) -> Self {
        let is_contract_chosen = usual.has(&Task::ChooseContract);
        let are_contracts_bid =
            !listed.is_empty() && !is_contract_chosen && keys.style != Style::EveryoneBids;
        for (contract, path) in listed.iter().filter(|_| is_contract_chosen) {
            for (key, _) in
                [("above", contract.above.is_some()), ("level", contract.level.is_some())]
                    .iter()
                    .filter(|it| it.1)
            {
                let cause = format!(
                    "`{key}` has no meaning where the contract is chosen after the bidding"
                );
                reader.faults.add(path.join(*key), cause, "remove it");
            }
        }
        let accepts_suit = keys.style == Style::FirstToAccept && !are_contracts_bid;
        let rungs = match (are_contracts_bid, accepts_suit) {
            (true, _) => ladder::with_contracts(&numbers, listed, reader),
            (_, true) => ladder::of_suits(&reader.deck.suits),
            _ => numbers,
        };
        ladder::check(&rungs, path, reader);

        let fallback = if is_contract_chosen {
            Program { naming: Naming::Kept, tasks: Vec::new() }
        } else {
            usual.clone()
        };
        let of_contract = |(naming, tasks): &Own| {
            let naming = naming.as_ref().unwrap_or(&fallback.naming).clone();
            Program { naming, tasks: tasks.as_ref().unwrap_or(&fallback.tasks).clone() }
                .naming_trumps(path)
        };
        let usual = if accepts_suit { usual } else { usual.naming_trumps(path) };
        Self {
            style: keys.style,
            rungs,
            forbid: reader.condition(keys.forbid.as_ref(), Place::Forbid, path.join("forbid")),
            dealer_opens: keys.opens.as_deref() == Some("dealer"),
            is_forced: keys.all_pass.as_deref() == Some("dealer must bid"),
            may_bid: match keys.style {
                Style::HighestBidder => keys.may_bid.unwrap_or(MayBid::UntilTheyPass),
                _ => MayBid::Once,
            },
            may_equal: keys.may_equal,
            doubling: keys.doubling,
            first_namer_declares: keys.declarer.as_deref() == Some("first to name it"),
            programs: [usual].into_iter().chain(own.iter().map(of_contract)).collect(),
        }
    }

    /// Whether the declarer chooses the contract after the bidding.
    #[inline]
    pub fn is_contract_chosen(&self) -> bool {
        self.programs[0].has(&Task::ChooseContract)
    }

    /// The terms that can come to hold when the play starts.
    #[inline]
    pub fn possible_terms(&self) -> std::ops::Range<u8> {
        let has_contracts = self.programs.len() > 1 && self.style != Style::EveryoneBids;
        if has_contracts { 1..self.programs.len() as u8 } else { 0..1 }
    }

    /// No round has more moves than this.
    #[inline]
    pub fn most_moves(&self, players: usize) -> usize {
        let mut bids = self.rungs.chunk_by(|a, b| a.level == b.level).count();
        bids *= if self.may_equal.is_some() { players } else { 1 };
        bids *= if self.doubling == Some(Doubling::Allowed) { 3 } else { 1 };
        match self.may_bid {
            MayBid::Once => players,
            MayBid::UntilTheyPass => bids + 2 + players,
            MayBid::EvenAfterPassing => (bids + 3) * players,
        }
    }
}

impl Program {
    /// A round's own.
    fn read(keys: &RoundKeys, path: &Path, reader: &mut Reader<'_>) -> Self {
        let naming =
            Naming::read(keys.trump.as_ref(), path.join("trump"), reader).unwrap_or(Naming::Kept);
        Self { naming, tasks: read_tasks(&keys.then, &path.join("then"), reader) }
    }

    #[inline]
    pub fn has(&self, task: &Task) -> bool {
        self.tasks.iter().any(|(own, _)| own == task)
    }

    /// If trumps are a choice and no step says when it is made, it is made first.
    fn naming_trumps(mut self, round: &Path) -> Self {
        if matches!(self.naming, Naming::Choice(_)) && !self.has(&Task::NameTrump) {
            self.tasks.insert(0, (Task::NameTrump, round.join("style")));
        }
        self
    }
}

/// Faults the keys that this style of round needs and lacks, or has no use for.
fn check_keys(
    keys: &RoundKeys,
    path: &Path,
    (is_last, are_contracts_bid): (bool, bool),
    reader: &mut Reader<'_>,
) {
    use Style::{EveryoneBids, FirstToAccept, HighestBidder};
    let is_damaged = reader.faults.is_damaged(path);
    let mut add =
        |key: &str, cause: &str, remedy: &str| reader.faults.add(path.join(key), cause, remedy);
    for (key, is_given, styles) in [
        ("bids", keys.bids.is_some(), &[EveryoneBids, HighestBidder][..]),
        ("trump", keys.trump.is_some(), &[FirstToAccept, HighestBidder]),
        ("all_pass", keys.all_pass.is_some(), &[FirstToAccept, HighestBidder]),
        ("then", !keys.then.is_empty(), &[FirstToAccept, HighestBidder]),
        ("may_bid", keys.may_bid.is_some(), &[HighestBidder]),
        ("may_equal", keys.may_equal.is_some(), &[HighestBidder]),
        ("doubling", keys.doubling.is_some(), &[HighestBidder]),
        ("declarer", keys.declarer.is_some(), &[HighestBidder]),
    ] {
        if is_given && !styles.contains(&keys.style) {
            add(
                key,
                &format!("`{key}` has no meaning in this style of round"),
                "remove it, or use `highest bidder`",
            );
        }
    }
    let names_no_suit = keys
        .trump
        .as_ref()
        .is_none_or(|it| ["none", "called suit"].contains(&folded(&it.0).as_str()));
    if keys.opens.as_deref() == Some("dealer")
        && keys.all_pass.as_deref() == Some("dealer must bid")
    {
        add(
            "all_pass",
            "the dealer speaks first, and cannot know that all will pass",
            "remove it, or `opens`",
        );
    }
    match keys.style {
        _ if is_damaged => {}
        EveryoneBids if !is_last => {
            add("style", "no round can follow one in which everyone bids", "make it the last")
        }
        FirstToAccept if names_no_suit && !are_contracts_bid => {
            add(
                "style",
                "there is nothing to accept",
                "give the suits as `trump`, or add `[[contracts]]`",
            );
        }
        EveryoneBids | HighestBidder
            if keys.bids.is_none() && !(are_contracts_bid && keys.style == HighestBidder) =>
        {
            add("style", "the round has no `bids`", "add them, as in `bids = \"0 to 13\"`");
        }
        _ if keys.all_pass.is_some() && !is_last => {
            add(
                "all_pass",
                "if all pass, the next round is held",
                "move `all_pass` to the last round",
            );
        }
        _ => {}
    }
}
