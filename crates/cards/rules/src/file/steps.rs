//! What is done between the bidding and the play: the steps of `then`, and the choice of trumps.

use super::keys::SetText;
use super::reading::Reader;
use crate::deck::folded;
use crate::set::{self, Set, Use};
use ridotto_syntax::wording::{nearest, quoted};
use ridotto_syntax::{Path, TextFault};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Dealer,
    Declarer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    TakeTurned(Who),
    TakeTalon(Who),
    /// If the declarer does not, the discard that follows is skipped.
    MayTakeTalon,
    Discard {
        who: Who,
        count: u8,
        among: Set,
    },
    DealUpTo(u8),
    NameTrump,
    /// The contract's own steps follow.
    ChooseContract,
    Call(Set),
    MayGoAlone,
    SitOut,
    Dummy,
    Show {
        is_after_first_trick: bool,
    },
}

/// How trumps are settled once there is a declarer.
#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    /// They stay as the deal left them.
    Kept,
    Fixed(u8),
    Called,
    /// The declarer names a suit that shows on one of these cards.
    Choice(Set),
}

impl Naming {
    pub(super) fn read(
        text: Option<&SetText>,
        path: Path,
        reader: &mut Reader<'_>,
    ) -> Option<Self> {
        let plain = folded(&text?.0);
        let suit = reader.deck.suit(&plain).or((plain == "none").then_some(reader.deck.no_suit()));
        suit.map(Self::Fixed).or_else(|| match reader.set(text?, Use::Choice, path)? {
            Set::CalledSuit => Some(Self::Called),
            set => Some(Self::Choice(set)),
        })
    }
}

/// Each step that has no number or card set in it, and the word that it needs to mean something.
const PLAIN: [(&str, Task, &str); 12] = [
    ("dealer takes turned card", Task::TakeTurned(Who::Dealer), "takes turned card"),
    ("declarer takes turned card", Task::TakeTurned(Who::Declarer), "takes turned card"),
    ("dealer takes talon", Task::TakeTalon(Who::Dealer), "talon"),
    ("declarer takes talon", Task::TakeTalon(Who::Declarer), "talon"),
    ("declarer may take talon", Task::MayTakeTalon, "talon"),
    ("declarer names trumps", Task::NameTrump, ""),
    ("declarer chooses contract", Task::ChooseContract, "contract"),
    ("declarer may go alone", Task::MayGoAlone, ""),
    ("partner sits out", Task::SitOut, ""),
    ("partner is dummy", Task::Dummy, ""),
    ("declarer shows hand", Task::Show { is_after_first_trick: false }, ""),
    ("declarer shows hand after first trick", Task::Show { is_after_first_trick: true }, ""),
];
const PATTERNS: [&str; 4] = [
    "dealer discards N of SET",
    "declarer discards N of SET",
    "declarer calls SET",
    "deal up to N",
];

/// The steps of a `then`, each with its place.
pub(super) fn read_tasks(
    texts: &[String],
    path: &Path,
    reader: &mut Reader<'_>,
) -> Vec<(Task, Path)> {
    let read = |(index, text): (usize, &String)| {
        let task = read_task(text, reader);
        Some((reader.keep(task, path.join(index))?, path.join(index)))
    };
    texts.iter().enumerate().filter_map(read).collect()
}

fn read_task(text: &str, reader: &Reader<'_>) -> Result<Task, TextFault> {
    let (plain, whole) = (folded(text), 0..text.len());
    if let Some((_, task, needs)) = PLAIN.iter().find(|(known, ..)| *known == plain) {
        return reader.lacks.allow(needs, whole).map(|()| task.clone());
    }
    let count = |word: &str| {
        let count = word.parse().ok().filter(|count| (1..=32).contains(count));
        let cause = format!("{} is not a number of cards", quoted(word));
        count.ok_or_else(|| TextFault::new(whole.clone(), cause, "give one from 1 to 32"))
    };
    // Blanks in place of the words before it keep the set's spans true.
    let set_after = |words: usize| {
        let rest = (0..words).fold(text, |rest, _| {
            rest.trim_start().trim_start_matches(|it: char| !it.is_whitespace())
        });
        set::parse(
            &(" ".repeat(text.len() - rest.len()) + rest),
            reader.deck,
            Use::Choice,
            reader.lacks,
        )
    };
    match plain.split(' ').collect::<Vec<_>>()[..] {
        ["deal", "up", "to", size] => count(size).map(Task::DealUpTo),
        ["declarer", "calls", ..] => set_after(2).map(Task::Call),
        [who @ ("dealer" | "declarer"), "discards", number, ref rest @ ..]
            if rest.first().is_none_or(|it| *it == "of") =>
        {
            let who = if who == "dealer" { Who::Dealer } else { Who::Declarer };
            let among = if rest.is_empty() { Set::Fixed(reader.deck.all) } else { set_after(4)? };
            Ok(Task::Discard { who, count: count(number)?, among })
        }
        _ => {
            let known = || PLAIN.iter().map(|step| step.0).chain(PATTERNS);
            let remedy = match nearest(&plain, known()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("a step is one of `{}`", Vec::from_iter(known()).join("`, `")),
            };
            Err(TextFault::new(whole, format!("there is no step {}", quoted(text)), remedy))
        }
    }
}
