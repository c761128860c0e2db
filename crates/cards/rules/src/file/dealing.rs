//! The `[deal]` table: what happens before the first card is played.

use super::keys::{DealKeys, PassKeys};
use super::reading::Reader;
use crate::cards::{Card, Cards};
use crate::deck::{Deck, folded};
use crate::set::{Set, Use};
use ridotto_syntax::Path;
use ridotto_syntax::wording::{quoted, suggest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrumpRule {
    None,
    Suit(u8),
    TurnedUp,
    DealersLast,
    Chosen,
}

/// Who leads to a deal's first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    AfterDealer,
    Declarer,
    AfterDeclarer,
    Holder { card: Card, then_in_turn: bool },
}

#[derive(Clone, Debug)]
pub struct Dealing {
    pub draw: bool,
    pub show_draws: bool,
    /// Whether the card that is next to be drawn lies face up.
    pub face_up: bool,
    /// Whether a card of the stock is shown, be it to set trumps or not.
    pub turns_up: bool,
    /// The cards that, when shown, let the dealer name trumps.
    pub dealer_chooses: Cards,
    pub talon: usize,
    pub trump: TrumpRule,
    pub first: First,
    pub pass: Option<PassKeys>,
}

impl Dealing {
    pub(super) const TRUMP_RULES: [(&str, TrumpRule); 4] = [
        ("none", TrumpRule::None),
        ("turned up", TrumpRule::TurnedUp),
        ("dealer's last", TrumpRule::DealersLast),
        ("chosen", TrumpRule::Chosen),
    ];

    pub(super) fn read(keys: &DealKeys, reader: &mut Reader<'_>) -> Self {
        let path = |key: &str| Path::of("deal").join(key);
        let trump =
            keys.trump.as_deref().map_or(Ok(TrumpRule::None), |text| read_trump(text, reader.deck));
        // What stands in for a faulty value is whatever leads to no more faults.
        let trump =
            trump.map_err(|(cause, remedy)| reader.faults.add(path("trump"), cause, remedy));
        let sets_trumps =
            matches!(trump, Err(()) | Ok(TrumpRule::TurnedUp | TrumpRule::DealersLast));
        let is_lost = reader.faults.is_damaged(&Path::of("deal"));
        for (key, is_idle, cause, remedy) in [
            ("face_up", keys.face_up && !keys.draw, "no card is drawn", "add `draw = true`"),
            (
                "talon",
                keys.talon.is_some() && keys.draw,
                "the whole stock is drawn",
                "remove it, or `draw`",
            ),
            (
                "turn_up",
                keys.turn_up && trump == Ok(TrumpRule::DealersLast),
                "the dealer's last card is shown",
                "remove it",
            ),
            (
                "dealer_chooses",
                keys.dealer_chooses.is_some() && !sets_trumps,
                "no card is shown to set trumps",
                "add `trump = \"turned up\"`",
            ),
        ] {
            if is_idle && !is_lost {
                reader.faults.add(
                    path(key),
                    format!("`{key}` cannot be used, since {cause}"),
                    remedy,
                );
            }
        }
        let chooses = keys
            .dealer_chooses
            .as_ref()
            .and_then(|text| reader.set(text, Use::Remove, path("dealer_chooses")));
        Self {
            draw: keys.draw,
            show_draws: keys.show_draws,
            face_up: keys.face_up,
            turns_up: keys.turn_up || trump == Ok(TrumpRule::TurnedUp),
            dealer_chooses: chooses.as_ref().map_or(0, Set::fixed),
            talon: keys.talon.unwrap_or(0).into(),
            trump: trump.unwrap_or(TrumpRule::Chosen),
            first: First::read(keys.first.as_deref(), path("first"), reader)
                .unwrap_or(First::AfterDealer),
            pass: keys.pass.clone(),
        }
    }

    /// How many cards each seat passes, in a deal that has passing.
    #[inline]
    pub fn pass_count(&self) -> u32 {
        self.pass.as_ref().map_or(0, |pass| pass.cards)
    }
}

impl First {
    pub(super) fn read(text: Option<&str>, path: Path, reader: &mut Reader<'_>) -> Option<Self> {
        let first = read_first(text?, reader.deck);
        let first =
            first.map_err(|(cause, remedy)| reader.faults.add(path.clone(), cause, remedy)).ok()?;
        if matches!(first, Self::Declarer | Self::AfterDeclarer) {
            reader.require("declarer", path);
        }
        Some(first)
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
    match plain.as_str() {
        "after dealer" => return Ok(First::AfterDealer),
        "declarer" => return Ok(First::Declarer),
        "after declarer" => return Ok(First::AfterDeclarer),
        _ => {}
    }
    let Some(rest) = plain.strip_prefix("holder of ") else {
        let remedy = "write `after dealer`, `declarer`, `after declarer`, `holder of CARD` or `holder of CARD, then in turn`";
        return Err((format!("`first` cannot be {}", quoted(text)), remedy.to_owned()));
    };
    let once = rest.strip_suffix("then in turn").map(|name| name.trim_end_matches([' ', ',']));
    let name = once.unwrap_or(rest);
    let card = deck.card(name).map_err(|cause| (cause, deck.suggest_card(name)))?;
    Ok(First::Holder { card, then_in_turn: once.is_some() })
}
