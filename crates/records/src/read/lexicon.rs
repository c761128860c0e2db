//! The kinds of records, their columns, and the names that those usually go by.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What an export records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RecordKind {
    /// People coming in.
    DoorCounts,
    /// People present.
    HeadCounts,
    /// Play at machines.
    SlotMeters,
    /// Sittings at tables.
    TableRatings,
}

/// What a column means to us. Those from `Arrivals` on hold figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Date,
    Time,
    End,
    Name,
    Game,
    Arrivals,
    Present,
    Games,
    Handle,
    Minutes,
    BuyIn,
    AverageBet,
    Win,
    Theo,
    Hold,
    Paid,
    Jackpots,
    CashOut,
    PlayerWin,
}

use RecordKind::{DoorCounts, HeadCounts, SlotMeters, TableRatings};
use Role::*;

impl RecordKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [DoorCounts, HeadCounts, SlotMeters, TableRatings];

    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            DoorCounts => "door-counts",
            HeadCounts => "head-counts",
            SlotMeters => "slot-meters",
            TableRatings => "table-ratings",
        }
    }

    /// Its columns. A header that could be either of two goes to the earlier.
    pub(crate) fn roles(self) -> &'static [Role] {
        match self {
            DoorCounts => &[Arrivals, Date, Time, Name],
            HeadCounts => &[Present, Date, Time, Name, Game],
            SlotMeters => &[Games, Handle, Theo, Win, Hold, Paid, Jackpots, Date, Time, Name, Game],
            TableRatings => {
                &[Minutes, BuyIn, AverageBet, Win, CashOut, PlayerWin, Date, Time, End, Name, Game]
            }
        }
    }

    /// The figure without which a row says nothing. A rating may lack any one of its own.
    pub(crate) fn essential(self) -> Option<Role> {
        match self {
            DoorCounts => Some(Arrivals),
            HeadCounts => Some(Present),
            SlotMeters => Some(Handle),
            TableRatings => None,
        }
    }

    pub(crate) fn counts_people(self) -> bool {
        matches!(self, DoorCounts | HeadCounts)
    }
}

/// Names that say that people were counted, but not whether coming in or present.
pub(super) const BARE_COUNTS: &str = "count|counts|people|persons|patrons|customers|guests|value|\
    people count|customer count|patron count|guest count|visitors|anzahl";

impl Role {
    pub(crate) const COUNT: usize = PlayerWin as usize + 1;

    pub(crate) fn is_figure(self) -> bool {
        self >= Arrivals
    }

    /// Whether it is counted in whole things, and so is not money.
    pub(super) fn is_tally(self) -> bool {
        matches!(self, Arrivals | Present | Games)
    }

    /// Whether its header may say that it is in cents or thousands.
    pub(super) fn is_scaled(self) -> bool {
        self.is_figure() && !matches!(self, Minutes | Hold)
    }

    /// Its name in flags and JSON.
    pub(crate) fn name(self) -> &'static str {
        self.entry().0
    }

    /// Its usual headers, best first. One that starts with `*` may be just a part of a header.
    pub(super) fn headers(self) -> impl Iterator<Item = &'static str> {
        self.entry().1.split('|')
    }

    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Date => (
                "date",
                "*start|*started|*sat|*time in|*timestamp|*date time|date|*date|*day|*time|*hour|\
                 *period|*interval|date format|when|*datum|*fecha|zeitpunkt|tag",
            ),
            Time => (
                "time",
                "*start time|*time in|start|time|hour|hr|*hour day|*time day|*hour beginning|\
                 *hour starting|*hour ending|hour start|hour end|time slot|interval|period|clock|\
                 *reading time|*count time|local time|uhrzeit|zeit|stunde|heure|hora",
            ),
            End => ("end", "*end|*ended|*time out|*stood|*stop|*finish|*left"),
            Name => (
                "name",
                "door|entrance|gate|machine|asset|table|unit|slot|slot machine|egm|terminal|device|\
                 sensor|counter|bank|pit|zone|area|section|location|site|tür|eingang|tisch|automat",
            ),
            Game => {
                ("game", "game|game type|game title|theme|title|table type|table game|kind|spiel")
            }
            Arrivals => (
                "arrivals",
                "*arrivals|*in count|*count in|*entries|*people in|*footfall|*admissions|\
                 *door count|*entrants|*entered|*visitors|*visits|in|ins|entrances|enters|inbound|\
                 *traffic|attendance|*turnstile|*visitor count|*entry count|besucher|eintritte|\
                 entrées|entradas",
            ),
            Present => (
                "present",
                "*present|*head count|*head counts|heads|*occupancy|*inside|*players|*player count|\
                 *seated|*on floor|*in house|*occupied seats|*seats occupied|anwesend",
            ),
            Games => (
                "games",
                "*games played|games|*spins|*handle pulls|plays|pulls|bets|rounds|game count|spiele",
            ),
            Handle => (
                "handle",
                "*coin in|*handle|*turnover|*wagered|player bet|bet|wager|wagers|*staked|stakes|\
                 credits in|einsatz|umsatz",
            ),
            Minutes => (
                "minutes",
                "*minutes|mins|*duration|*time played|play time|*hours played|hours|*seconds|\
                 length|dauer|minuten",
            ),
            BuyIn => ("buy_in", "*buy in|*buy ins|drop|*cash in|*chips in"),
            AverageBet => (
                "average_bet",
                "*average bet|*avg bet|*ave bet|*mean bet|*bet average|*bet avg|*average wager|\
                 *avg wager|*average stake|*avg stake|*mean stake|stake|bet",
            ),
            Win => (
                "win",
                "win|*actual win|*net win|*house win|*casino win|slot win|table win|machine win|\
                 meter win|metered win|gross win|win loss|*player lost|*player loss|actual|revenue|\
                 *ggr|gaming revenue|ertrag|gewinn",
            ),
            Theo => (
                "theo",
                "*theo win|*theoretical win|*expected win|*theory player lost|theo|theoretical|t win",
            ),
            Hold => (
                "hold",
                "*par|*theo hold|*theoretical hold|*payback|*rtp|*return to player|*house edge",
            ),
            Paid => ("coin_out", "*coin out|paid out|paid|payout|payouts|credits out"),
            Jackpots => ("jackpots", "jackpots|jackpot|hand pays|hand pay"),
            CashOut => ("cash_out", "*cash out|*chips out|*walked with"),
            PlayerWin => ("player_win", "*player win|*player net|*player won|*player result"),
        }
    }
}

/// Words that leave a header's meaning as it is.
const FILLERS: [&str; 22] = [
    "total", "session", "this", "the", "of", "amount", "amt", "dollars", "usd", "eur", "gbp",
    "number", "num", "no", "nr", "id", "name", "code", "exact", "hourly", "sum", "meter",
];
/// Words that give the size of a figure's unit.
const SCALES: [(&[&str], f64); 3] = [
    (&["cents", "pence", "pennies"], 0.01),
    (&["000", "000s", "thousand", "thousands", "tsd"], 1e3),
    (&["million", "millions", "mio", "mn"], 1e6),
];

fn scale_of(word: &str) -> Option<f64> {
    SCALES.iter().find(|(words, _)| words.contains(&word)).map(|&(_, scale)| scale)
}

/// Words that make a figure a rate or a comparison, or the opposite of what it seems.
const QUALIFIERS: [&str; 18] = [
    "per",
    "pct",
    "percent",
    "percentage",
    "rate",
    "ratio",
    "avg",
    "average",
    "mean",
    "max",
    "cumulative",
    "lifetime",
    "prior",
    "previous",
    "ytd",
    "forecast",
    "budget",
    "out",
];

/// A header as lower-case words, whether they were parted by spaces, signs or capitals.
pub(super) struct Header(Vec<String>);

/// How well a header fits a role. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness {
    /// Whether the header says more than the usual name does.
    pub(super) is_part: bool,
    /// The usual name's place in its list.
    pub(super) rank: usize,
}

impl Header {
    pub(super) fn new(text: &str) -> Self {
        let mut spaced = String::new();
        let mut follows_lower_case = false;
        let text: String = text.chars().take(200).collect();
        for letter in text.replace("(in ", "(").replace("0's", "0s").replace('¢', " cents ").chars()
        {
            if letter.is_uppercase() && follows_lower_case {
                spaced.push(' ');
            }
            follows_lower_case = letter.is_lowercase();
            match letter {
                '%' => spaced += " pct ",
                _ if letter.is_alphanumeric() => spaced.extend(letter.to_lowercase()),
                _ => spaced.push(' '),
            }
        }
        // A count for each hour is what an hourly row holds anyway.
        let spaced = spaced.replace("per hour", if spaced.contains("bets") { "per" } else { "" });
        let mut words: Vec<_> = spaced.split_whitespace().map(str::to_owned).collect();
        // A lone letter is a unit only where it is set off as one: `Visitors (M)` may be men.
        let has_currency = text.contains(['$', '€', '£']);
        if let [_, .., last] = words.as_mut_slice() {
            match last.as_str() {
                "k" if has_currency || text.ends_with(')') => "thousands".clone_into(last),
                "m" | "mm" if has_currency => "millions".clone_into(last),
                _ => {}
            }
        }
        Self(words)
    }

    /// What it says that its figures are in, as in `Coin in ($000)` but not `Wins over $1,000`.
    pub(super) fn scale(&self) -> f64 {
        let is_amount = |word: &str| word.parse::<u32>().is_ok_and(|amount| amount > 0);
        let words = self.0.iter().take_while(|word| !is_amount(word));
        words.filter_map(|word| scale_of(word)).product()
    }

    pub(super) fn has_any(&self, words: &[&str]) -> bool {
        self.0.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Its letters and digits alone.
    pub(super) fn joined(&self) -> String {
        self.0.concat()
    }

    /// Whether it is this name, give or take fillers and the spaces between words.
    pub(super) fn is(&self, name: &str) -> bool {
        let name = name.replace(' ', "");
        let joined = self.joined();
        let is_filler = |rest: &str| rest.is_empty() || FILLERS.contains(&rest);
        joined.strip_prefix(&name).is_some_and(is_filler)
            || joined.strip_suffix(&name).is_some_and(is_filler)
            || self.meaningful().concat() == name
    }

    fn meaningful(&self) -> Vec<&str> {
        let words = self.0.iter().map(String::as_str);
        words.filter(|word| !FILLERS.contains(word) && scale_of(word).is_none()).collect()
    }

    fn holds(&self, name: &str) -> bool {
        let (words, name) = (self.meaningful(), name.replace(' ', ""));
        (1..=3).any(|length| words.windows(length).any(|run| run.concat() == name))
    }

    pub(super) fn likeness(&self, role: Role) -> Option<Likeness> {
        let fit = |(rank, usual): (usize, &str)| {
            let name = usual.trim_start_matches('*');
            if self.is(name) {
                return Some(Likeness { is_part: false, rank });
            }
            let changes_it = |word: &&str| !name.contains(word) && self.has_any(&[word]);
            let is_changed = role.is_figure() && role != Hold && QUALIFIERS.iter().any(changes_it);
            let is_theo = role == Win && self.0.iter().any(|word| word.starts_with("theo"));
            let is_level = role == Arrivals && self.has_any(&["present", "inside", "floor"]);
            (usual != name && !is_changed && !is_theo && !is_level && self.holds(name))
                .then_some(Likeness { is_part: true, rank })
        };
        role.headers().enumerate().filter_map(fit).min()
    }
}
