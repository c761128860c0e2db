//! The kinds of records, their columns, and the names that those usually go by.

use serde::{Deserialize, Serialize};

/// What an export records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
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
    /// The money of a whole casino, or of its slots and its tables, period by period.
    Takings,
    /// The machines on the floor, a row for each.
    AssetList,
}

/// What a column means to us. Those from `Arrivals` on hold figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "`Role::entry` gives the usual headers of each")]
pub enum Role {
    Date,
    Time,
    End,
    Name,
    Game,
    Property,
    Title,
    Maker,
    Zone,
    Position,
    X,
    Y,
    Denomination,
    Lease,
    Arrivals,
    Present,
    Games,
    Handle,
    Minutes,
    BuyIn,
    AverageBet,
    Win,
    Theo,
    FreePlay,
    Hold,
    Paid,
    Jackpots,
    Adjustment,
    CashOut,
    Pace,
    PlayerWin,
}

use RecordKind::{AssetList, DoorCounts, HeadCounts, SlotMeters, TableRatings, Takings};
use Role::*;

impl RecordKind {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [DoorCounts, HeadCounts, SlotMeters, TableRatings, Takings, AssetList];

    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            DoorCounts => "door-counts",
            HeadCounts => "head-counts",
            SlotMeters => "slot-meters",
            TableRatings => "table-ratings",
            Takings => "takings",
            AssetList => "asset-list",
        }
    }

    /// Its columns of figures. A header that could be either of two goes to the earlier.
    pub(crate) fn figures(self) -> &'static [Role] {
        match self {
            DoorCounts => &[Arrivals],
            HeadCounts => &[Present],
            SlotMeters => &[Games, FreePlay, Handle, Theo, Win, Hold, Paid, Jackpots, Adjustment],
            TableRatings => &[Minutes, BuyIn, AverageBet, Win, CashOut, Pace, PlayerWin],
            AssetList => &[Hold],
            Takings => &[FreePlay, Handle, BuyIn, Theo, Win, Hold, Paid, Jackpots, Adjustment],
        }
    }

    /// Its other columns, which say when and where.
    pub(crate) fn keys(self) -> &'static [Role] {
        match self {
            DoorCounts => &[Date, Time, Name, Property],
            TableRatings => &[Date, Time, End, Name, Game, Property],
            SlotMeters => &[Date, Time, Name, Game, Property, Title, Maker, Zone],
            AssetList => &[Name, Game, Title, Maker, Zone, X, Y, Position, Denomination, Lease],
            HeadCounts | Takings => &[Date, Time, Name, Game, Property],
        }
    }

    pub(crate) fn roles(self) -> impl Iterator<Item = Role> + Clone {
        self.keys().iter().chain(self.figures()).copied()
    }

    /// The figure without which a row says nothing. Other kinds may lack any one of theirs.
    pub(crate) fn essential(self) -> Option<Role> {
        match self {
            DoorCounts => Some(Arrivals),
            HeadCounts => Some(Present),
            SlotMeters => Some(Handle),
            TableRatings | Takings | AssetList => None,
        }
    }

    /// Whether its figure is a number of people.
    pub fn counts_people(self) -> bool {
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

    /// Whether it only describes a machine or a table, and so tells nothing of a file's shape.
    pub(crate) fn is_detail(self) -> bool {
        (Title..Arrivals).contains(&self) || self == Pace
    }

    /// Whether it is counted in whole things, and so is not money.
    pub(crate) fn is_tally(self) -> bool {
        matches!(self, Arrivals | Present | Games)
    }

    pub(crate) fn is_money(self) -> bool {
        self.is_scaled() && !self.is_tally()
    }

    /// Whether its header may say that it is in cents or thousands.
    pub(crate) fn is_scaled(self) -> bool {
        self.is_figure() && !matches!(self, Minutes | Hold | Pace)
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
                 *period|*interval|date format|when|*datum|*fecha|zeitpunkt|tag|\
                 *week|*month|monat|mois|mes",
            ),
            Time => (
                "time",
                "*start time|*time in|start|time|hour|hr|*hour day|*time day|*hour beginning|\
                 *hour starting|*hour ending|hour start|hour end|time slot|interval|period|clock|\
                 *reading time|*count time|local time|uhrzeit|zeit|stunde|heure|hora|*hour",
            ),
            End => ("end", "*end|*ended|*time out|*stood|*stop|*finish|*left"),
            Name => (
                "name",
                "door|entrance|gate|machine|asset|table|unit|slot|slot machine|egm|terminal|device|\
                 sensor|counter|bank|pit|zone|area|section|location|site|tür|eingang|tisch|automat|\
                 row labels|zeilenbeschriftungen|máquina|mesa|puerta|porte",
            ),
            Game => (
                "game",
                "game|game type|game title|theme|title|table type|table game|kind|spiel|category|department|segment|product",
            ),
            Property => ("property", "property|casino|venue|facility|licensee|operator|spielbank"),
            Title => (
                "title",
                "game title|title|theme|game theme|model|machine model|slot model|cabinet|modell",
            ),
            Maker => (
                "maker",
                "maker|make|manufacturer|mfr|mfg|vendor|supplier|brand|hersteller|fabricante",
            ),
            Zone => ("zone", "bank|zone|bank zone|bank or zone|section|area|pod|bereich|zona"),
            Position => ("position", "position|pos|location|coordinates|stand|floor position"),
            X => (
                "x",
                "x|x m|x ft|x feet|x metres|x meters|pos x|position x|x pos|x position|x coordinate",
            ),
            Y => (
                "y",
                "y|y m|y ft|y feet|y metres|y meters|pos y|position y|y pos|y position|y coordinate",
            ),
            Denomination => ("denomination", "denomination|*denom|base denomination"),
            Lease => ("lease", "*lease|*rent|*rental|daily fee|monthly fee"),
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
                "*coin in|*handle|*turnover|*wagered|player bet|bet|wager|wagers|wagers received|*staked|stakes|\
                 credits in|*credits played|amount played|einsatz|umsatz",
            ),
            Minutes => (
                "minutes",
                "*minutes|mins|*duration|*time played|play time|*hours played|hours|*seconds|\
                 length|dauer|minuten",
            ),
            BuyIn => ("buy_in", "*buy in|*buy ins|drop|*table drop|*cash in|*chips in"),
            AverageBet => (
                "average_bet",
                "*average bet|*avg bet|*ave bet|*mean bet|*bet average|*bet avg|*average wager|\
                 *avg wager|*average stake|*avg stake|*mean stake|stake|bet",
            ),
            Win => (
                "win",
                "win|*actual win|*net win|*house win|*casino win|*slot win|*table win|\
                 meter win|metered win|gross win|win loss|*player lost|*player loss|actual|revenue|\
                 *ggr|*gaming revenue|*gross terminal revenue|gtr|gross revenue|gaming win|agr|\
                 adjusted gross revenue|adjusted gross receipts|net terminal income|takings|\
                 win net free play|ertrag|gewinn|bruttospielertrag",
            ),
            Theo => (
                "theo",
                "*theo win|*theoretical win|*expected win|*theory player lost|theo|theoretical|t win",
            ),
            Hold => (
                "hold",
                "*par|*theo hold|*theoretical hold|*payback|*rtp|*return to player|*house edge|\
                 hold pct|hold percent|hold percentage|hold|theo pct|payout pct",
            ),
            Paid => (
                "coin_out",
                "*coin out|paid out|paid|payout|payouts|credits out|*credits won|amount won|prizes",
            ),
            Jackpots => ("jackpots", "jackpots|jackpot|hand pays|hand pay"),
            FreePlay => ("free_play", "*free play|*promotional|*promo|*free credits"),
            Adjustment => ("adjustments", "*adjustment|*adjustments"),
            Pace => ("pace", "bets per|hands per|decisions per|hands hr|hands hour|pace"),
            CashOut => ("cash_out", "*cash out|*chips out|*walked with"),
            PlayerWin => ("player_win", "*player win|*player net|*player won|*player result"),
        }
    }
}

pub(super) const SLOT_WORDS: [&str; 13] = [
    "slot", "slots", "machine", "machines", "vgm", "vgms", "vlt", "vlts", "egm", "egms", "etg",
    "etgs", "gtr",
];
pub(super) const TABLE_WORDS: [&str; 3] = ["table", "tables", "pit"];

pub(super) fn names_an_area(word: &str) -> bool {
    word != "gtr" && [&SLOT_WORDS[..], &TABLE_WORDS].iter().any(|words| words.contains(&word))
}
