//! The bids of one round, lowest first.

use super::keys::{ContractKeys, RoundKeys};
use super::reading::Reader;
use super::terms::is_reserved;
use crate::deck::folded;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Path, TextFault};

/// A seat's choices are the bits of one word. These three come after the rungs.
pub const PASS: u8 = 61;
pub const DOUBLE: u8 = 62;
pub const REDOUBLE: u8 = 63;
const MOST_RUNGS: usize = PASS as usize;

#[derive(Clone, Debug, Default)]
pub struct Rung {
    /// What players call it.
    pub name: String,
    /// Its `bid` in formulas.
    pub number: i64,
    /// Whether it may be bid only with so many cards in hand.
    pub is_held_to_hand: bool,
    /// The contract that it names, or 0.
    pub terms: u8,
    /// The suit that it accepts as trumps.
    pub suit: Option<u8>,
    /// A bid beats those of lower levels.
    pub level: u16,
}

/// The numbers of `bids`, with their `names`.
pub(super) fn numbered(
    keys: &RoundKeys,
    largest_hand: usize,
    path: &Path,
    reader: &mut Reader<'_>,
) -> Vec<Rung> {
    let numbers = keys.bids.as_deref().map(|text| read_numbers(text, largest_hand as i64));
    let Some(mut rungs) = reader.keep(numbers.unwrap_or(Ok(Vec::new())), path.join("bids")) else {
        return vec![Rung::default()];
    };
    for (number, name) in &keys.names {
        let (name, path) =
            (name.as_str().unwrap_or_default().trim(), path.join("names").join(number));
        let is_taken = rungs.iter().any(|rung| folded(&rung.name) == folded(name));
        match rungs.iter_mut().find(|rung| number.parse() == Ok(rung.number)) {
            Some(_) if is_taken || is_reserved(name) => {
                let cause = format!("a bid cannot be called {}", quoted(name));
                reader.faults.add(path, cause, "choose a word that no other bid has");
            }
            Some(rung) => name.clone_into(&mut rung.name),
            None => {
                let cause = format!("{} is not one of the `bids`", quoted(number));
                reader.faults.add(
                    path,
                    cause,
                    "name a number that can be bid, as in `0 = \"nil\"`",
                );
            }
        }
    }
    rungs
}

/// Numbers and ranges, such as `18, 22 to 24`, `80 to 160 by 10` or `0 to hand`.
fn read_numbers(text: &str, largest_hand: i64) -> Result<Vec<Rung>, TextFault> {
    let (mut rungs, mut start) = (Vec::<Rung>::new(), 0);
    for part in text.split(',') {
        let span = start + part.len() - part.trim_start().len()
            ..start + part.trim_end().len().max(part.len() - part.trim_start().len());
        let fault = |cause: &str, remedy: &str| TextFault::new(span.clone(), cause, remedy);
        let unreadable = || {
            fault(
                "this is not a number or a range",
                "write one such as `2 to 5`, `0 to hand` or `80 to 160 by 10`",
            )
        };
        let number = |word: &str| {
            word.parse().ok().filter(|it| (0..=100_000).contains(it)).ok_or_else(unreadable)
        };
        let plain = folded(part);
        let (least, most, step) = match plain.split(' ').collect::<Vec<_>>()[..] {
            [one] => (one, one, "1"),
            [least, "to", most] => (least, most, "1"),
            [least, "to", most, "by", step] if number(step)? > 0 => (least, most, step),
            _ => return Err(unreadable()),
        };
        let (least, is_held_to_hand): (i64, _) = (number(least)?, most == "hand");
        let most = if is_held_to_hand { largest_hand.max(least) } else { number(most)? };
        if most < least || rungs.last().is_some_and(|last| last.number >= least) {
            return Err(fault("the bids do not rise", "list them from the lowest up"));
        }
        for number in (least..=most).step_by(number(step)? as usize).take(MOST_RUNGS + 1) {
            let level = rungs.len() as u16;
            rungs.push(Rung {
                name: number.to_string(),
                number,
                is_held_to_hand,
                level,
                ..Rung::default()
            });
        }
        if rungs.len() > MOST_RUNGS {
            return Err(fault(&too_many(), "go in larger steps, as in `80 to 160 by 10`"));
        }
        start += part.len() + 1;
    }
    Ok(rungs)
}

fn too_many() -> String {
    format!("the round is past the limit of {MOST_RUNGS} different bids")
}

/// Each number with each contract, or with no numbers the contracts alone.
pub(super) fn with_contracts(
    numbers: &[Rung],
    listed: &[(ContractKeys, Path)],
    reader: &mut Reader<'_>,
) -> Vec<Rung> {
    /// The levels between one number and the next. Odd ones are for `above`.
    const SPAN: u16 = 32;
    let contracts = || (1..).zip(listed);
    let mut rungs = Vec::new();
    for number in numbers.iter().map(Some).chain(numbers.is_empty().then_some(None)) {
        for (terms, (keys, _)) in contracts().filter(|(_, (keys, _))| keys.above.is_none()) {
            let base = number.cloned().unwrap_or_default();
            let name = format!("{} {}", base.name, keys.name.trim()).trim_start().to_owned();
            let level = base.level * SPAN + 2 * keys.level.unwrap_or(terms.into());
            rungs.push(Rung { name, terms, level, ..base });
        }
    }
    for (terms, (keys, path)) in contracts() {
        let Some(name) = &keys.above else { continue };
        match rungs.iter().find(|rung| folded(&rung.name) == folded(name)) {
            Some(below) => {
                let (name, level) = (keys.name.trim().to_owned(), below.level + 1);
                rungs.push(Rung { name, terms, level, ..below.clone() });
            }
            None => {
                let remedy = suggest(name, rungs.iter().map(|rung| rung.name.as_str()));
                reader.faults.add(
                    path.join("above"),
                    format!("there is no bid {}", quoted(name)),
                    remedy,
                );
            }
        }
    }
    rungs.sort_by_key(|rung| rung.level);
    rungs
}

/// One for each suit that may be accepted as trumps.
pub(super) fn of_suits(suits: &[String]) -> Vec<Rung> {
    let rung = |(suit, name): (u8, &String)| Rung {
        name: name.clone(),
        suit: Some(suit),
        ..Rung::default()
    };
    (0..).zip(suits).map(rung).collect()
}

pub(super) fn check(rungs: &[Rung], path: &Path, reader: &mut Reader<'_>) {
    let is_twin = |&(place, rung): &(usize, &Rung)| {
        rungs[..place].iter().any(|it| folded(&it.name) == folded(&rung.name))
    };
    if rungs.len() > MOST_RUNGS {
        reader.faults.add(path.join("style"), too_many(), "use fewer numbers, contracts or suits");
    } else if let Some((_, twin)) = rungs.iter().enumerate().find(is_twin) {
        reader.faults.add(
            path.join("style"),
            format!("two bids are called {}", quoted(&twin.name)),
            "rename one",
        );
    }
}
