//! The `[[contracts]]` tables, and the terms that hold without one.

use super::keys::{ContractKeys, DeckKeys, ScoreKeys, SidesKeys};
use super::reading::Reader;
use super::{Dealing, First, Formulas};
use crate::cards::Card;
use crate::deck::folded;
use crate::formula::{Formula, Place};
use crate::set::{Set, Use};
use ridotto_syntax::Path;
use ridotto_syntax::wording::{printable, quoted, suggest};

/// Every contract is worked out with each suit as trumps, so this bounds the time that a check takes.
const MOST_SUITS: usize = 8;

/// Who is on the declarer's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Partner {
    /// The sides are the seating's.
    Team,
    None,
    Holder(Card),
    HolderOfCalled,
}

#[derive(Clone)]
pub struct Terms {
    /// Empty for the usual terms.
    pub name: String,
    pub value: i64,
    pub forbid: Option<Formula>,
    pub first: First,
    pub partner: Partner,
    pub(crate) top_trumps: Vec<Set>,
    /// The deck's ranks in another order, or else empty.
    pub(crate) ranks: Vec<u8>,
    pub formulas: Formulas,
}

impl Terms {
    pub(super) fn usual(
        (deck, sides, score): (&DeckKeys, &SidesKeys, &ScoreKeys),
        dealing: &Dealing,
        reader: &mut Reader<'_>,
    ) -> Self {
        let partner =
            read_partner(sides.partner.as_deref(), Path::of("sides").join("partner"), reader);
        Self {
            name: String::new(),
            value: 0,
            forbid: None,
            first: dealing.first,
            partner: partner.unwrap_or(Partner::Team),
            top_trumps: reader.sets(
                &deck.top_trumps,
                Use::Score,
                &Path::of("deck").join("top_trumps"),
            ),
            ranks: Vec::new(),
            formulas: Formulas::default().overridden(&score.formulas, &Path::of("score"), reader),
        }
    }

    /// The usual terms, and then each contract's.
    pub(super) fn read_all(
        usual: Self,
        listed: &[(ContractKeys, Path)],
        reader: &mut Reader<'_>,
    ) -> Option<Vec<Self>> {
        if let Some((_, path)) = listed.first() {
            reader.require("[[contracts]]", path.join("name"));
            if reader.deck.suits.len() > MOST_SUITS {
                let cause =
                    format!("a game with contracts is past the limit of {MOST_SUITS} suits");
                reader.faults.add(Path::of("deck").join("suits"), cause, "use fewer");
                return None;
            }
        }
        let mut all = vec![usual];
        for (keys, path) in listed {
            let name = folded(&keys.name);
            let is_taken = all.iter().any(|other| folded(&other.name) == name);
            if is_taken || is_reserved(&keys.name) {
                let cause = format!("a contract cannot be called {}", quoted(&keys.name));
                reader.faults.add(path.join("name"), cause, "choose a word that no other bid has");
            }
            all.push(all[0].overridden(keys, path, reader));
        }
        Some(all)
    }

    fn overridden(&self, keys: &ContractKeys, path: &Path, reader: &mut Reader<'_>) -> Self {
        let top_trumps = keys
            .top_trumps
            .as_ref()
            .map(|texts| reader.sets(texts, Use::Score, &path.join("top_trumps")));
        Self {
            name: keys.name.trim().to_owned(),
            value: keys.value.unwrap_or_default().0,
            forbid: reader.condition(keys.forbid.as_ref(), Place::Forbid, path.join("forbid")),
            first: First::read(keys.first.as_deref(), path.join("first"), reader)
                .unwrap_or(self.first),
            partner: read_partner(keys.partner.as_deref(), path.join("partner"), reader)
                .unwrap_or(self.partner),
            top_trumps: top_trumps.unwrap_or_else(|| self.top_trumps.clone()),
            ranks: read_ranks(&keys.ranks, &path.join("ranks"), reader),
            formulas: self.formulas.overridden(&keys.formulas, path, reader),
        }
    }
}

/// Whether a word cannot be the name of a bid.
pub(super) fn is_reserved(name: &str) -> bool {
    let plain = folded(name);
    ["", "pass", "double", "redouble"].contains(&plain.as_str())
        || plain.parse::<i64>().is_ok()
        || printable(name) != name
}

fn read_partner(text: Option<&str>, path: Path, reader: &mut Reader<'_>) -> Option<Partner> {
    let plain = folded(text?);
    reader.require("partner", path.clone());
    let (cause, remedy) = match (plain.as_str(), plain.strip_prefix("holder of ")) {
        ("none", _) => return Some(Partner::None),
        (_, Some("called card")) => {
            reader.require("called card", path);
            return Some(Partner::HolderOfCalled);
        }
        (_, Some(name)) => match reader.deck.card(name) {
            Ok(card) => return Some(Partner::Holder(card)),
            Err(cause) => (cause, reader.deck.suggest_card(name)),
        },
        _ => (
            format!("`partner` cannot be {}", quoted(text?)),
            "write `none`, `holder of CARD` or `holder of called card`".to_owned(),
        ),
    };
    reader.faults.add(path, cause, remedy);
    None
}

fn read_ranks(names: &[String], path: &Path, reader: &mut Reader<'_>) -> Vec<u8> {
    let (deck, mut ranks) = (reader.deck, Vec::new());
    let suited = &deck.ranks[..deck.suited_ranks()];
    for (place, name) in names.iter().enumerate() {
        let Some(rank) = deck.rank(name).filter(|&rank| usize::from(rank) < suited.len()) else {
            let remedy = suggest(name, suited.iter().map(String::as_str));
            reader.faults.add(
                path.join(place),
                format!("there is no rank {}", quoted(name)),
                remedy,
            );
            return Vec::new();
        };
        ranks.push(rank);
    }
    let is_each_once =
        ranks.len() == suited.len() && (0..ranks.len()).all(|it| ranks.contains(&(it as u8)));
    if !names.is_empty() && !is_each_once {
        reader.faults.add(
            path.clone(),
            "these are not the deck's ranks",
            "list each of them once, weakest first",
        );
    }
    ranks
}
