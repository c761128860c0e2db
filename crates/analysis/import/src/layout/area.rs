//! The part of a casino that a figure is of.

use super::header::Header;
use super::lexicon::{SLOT_WORDS, TABLE_WORDS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Area {
    /// All of it, or a part that is not known.
    #[default]
    House,
    Slots,
    Tables,
    /// Business that Ridotto does not forecast, such as poker and sports betting.
    Other,
}

const AWAY_FROM_THE_FLOOR: [&str; 8] =
    ["sport", "sports", "sportsbook", "igaming", "interactive", "internet", "online", "fantasy"];
/// These may be in a casino's name, so a long title that has one tells nothing.
const OTHER_GAMES: [&str; 6] = ["poker", "bingo", "keno", "racing", "hotel", "food"];

impl Area {
    /// The one area that a header names.
    pub(crate) fn of(header: &Header) -> Option<Self> {
        match header.has_any(&OTHER_GAMES) {
            true if header.has_any(&["video"]) => Some(Self::Slots),
            true => Some(Self::Other),
            false => Self::of_title(header),
        }
    }

    pub(super) fn of_title(title: &Header) -> Option<Self> {
        let is_other = title.has_any(&AWAY_FROM_THE_FLOOR) || OTHER_GAMES.contains(&title.joined());
        match (title.has_any(&SLOT_WORDS), title.has_any(&TABLE_WORDS)) {
            _ if is_other => Some(Self::Other),
            (true, false) => Some(Self::Slots),
            (false, true) => Some(Self::Tables),
            _ => None,
        }
    }

    /// What starts the name of one of its figures.
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Slots => "slot_",
            Self::Tables => "table_",
            Self::House | Self::Other => "",
        }
    }
}
