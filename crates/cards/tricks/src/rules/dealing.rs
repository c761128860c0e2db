//! The `[deal]` table: what happens before the first card is played.

use super::keys::{DealKeys, PassKeys};
use crate::cards::Card;
use crate::deck::{Deck, folded};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrumpRule {
    None,
    Suit(u8),
    TurnedUp,
    DealersLast,
    Chosen,
}

/// Who leads to a deal's first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum First {
    AfterDealer,
    Holder { card: Card, then_in_turn: bool },
}

#[derive(Clone, Debug)]
pub(crate) struct Dealing {
    pub(crate) draw: bool,
    pub(crate) show_draws: bool,
    pub(crate) trump: TrumpRule,
    pub(crate) first: First,
    pub(crate) pass: Option<PassKeys>,
}

impl Dealing {
    pub(super) const TRUMP_RULES: [(&str, TrumpRule); 4] = [
        ("none", TrumpRule::None),
        ("turned up", TrumpRule::TurnedUp),
        ("dealer's last", TrumpRule::DealersLast),
        ("chosen", TrumpRule::Chosen),
    ];

    pub(super) fn read(keys: &DealKeys, deck: &Deck, faults: &mut Faults) -> Self {
        let mut fault =
            |key: &str, (cause, remedy)| faults.add(Path::of("deal").join(key), cause, remedy);
        let trump =
            keys.trump.as_deref().map_or(Ok(TrumpRule::None), |text| read_trump(text, deck));
        let first =
            keys.first.as_deref().map_or(Ok(First::AfterDealer), |text| read_first(text, deck));
        Self {
            draw: keys.draw,
            show_draws: keys.show_draws,
            // What stands in for a faulty value is whatever leads to no more faults.
            trump: trump.map_err(|problem| fault("trump", problem)).unwrap_or(TrumpRule::Chosen),
            first: first.map_err(|problem| fault("first", problem)).unwrap_or(First::AfterDealer),
            pass: keys.pass.clone(),
        }
    }

    /// How many cards each seat passes, in a deal that has passing.
    pub(crate) fn pass_count(&self) -> u32 {
        self.pass.as_ref().map_or(0, |pass| pass.cards)
    }
}

/// A cause and its remedy.
type Problem = (String, String);

fn read_trump(text: &str, deck: &Deck) -> Result<TrumpRule, Problem> {
    let name = folded(text).replace('’', "'");
    let rule = Dealing::TRUMP_RULES.iter().find(|(keyword, _)| *keyword == name);
    rule.map(|&(_, rule)| rule).or_else(|| deck.suit(text).map(TrumpRule::Suit)).ok_or_else(|| {
        let keywords = Dealing::TRUMP_RULES.map(|(keyword, _)| keyword);
        let known = keywords.into_iter().chain(deck.suits.iter().map(String::as_str));
        (format!("`trump` cannot be {}", quoted(text)), suggest(text, known))
    })
}

fn read_first(text: &str, deck: &Deck) -> Result<First, Problem> {
    let plain = folded(text);
    if plain == "after dealer" {
        return Ok(First::AfterDealer);
    }
    let Some(rest) = plain.strip_prefix("holder of ") else {
        let remedy = "write `after dealer`, `holder of CARD` or `holder of CARD, then in turn`";
        return Err((format!("`first` cannot be {}", quoted(text)), remedy.to_owned()));
    };
    let once = rest.strip_suffix("then in turn").map(|name| name.trim_end_matches([' ', ',']));
    let name = once.unwrap_or(rest);
    let card = deck.card(name).map_err(|cause| (cause, deck.suggest_card(name)))?;
    Ok(First::Holder { card, then_in_turn: once.is_some() })
}
