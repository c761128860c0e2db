//! Formulas such as `10 + tricks if tricks = bid`, and the figures that they are worked out from.

mod parser;

pub(crate) use parser::{Parser, Place};
use ridotto_syntax::expression::{Arithmetic, Comparison};
use std::ops::{Index, IndexMut};

/// What a formula can ask about. A condition is 1 while it holds, and otherwise 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Points,
    Tricks,
    Melds,
    Honours,
    Bid,
    Worth,
    Hand,
    AllBids,
    HighestBid,
    Players,
    Deal,
    Value,
    Doubling,
    Matadors,
    Dealer,
    Declarer,
    Attacking,
    Defending,
    Alone,
    NoTrumps,
    TookTalon,
    Vulnerable,
    Made,
}

impl Term {
    /// Those that may have `their` before them. They are numbered first.
    pub const OF_SIDES: [Self; 6] =
        [Self::Points, Self::Tricks, Self::Melds, Self::Honours, Self::Bid, Self::Worth];
}

/// Each term's value for one side or seat.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    own: [f64; Term::Made as usize + 1],
    /// The sums over the other sides.
    pub theirs: [f64; Term::OF_SIDES.len()],
}

impl Figures {
    #[inline]
    pub fn set(&mut self, term: Term, holds: bool) {
        self[term] = f64::from(holds);
    }
}

impl Index<Term> for Figures {
    type Output = f64;

    #[inline]
    fn index(&self, term: Term) -> &f64 {
        &self.own[term as usize]
    }
}

impl IndexMut<Term> for Figures {
    #[inline]
    fn index_mut(&mut self, term: Term) -> &mut f64 {
        &mut self.own[term as usize]
    }
}

#[derive(Clone, Debug)]
pub enum Formula {
    Number(f64),
    Own(Term),
    Their(Term),
    Apply(fn(f64) -> f64, Box<Formula>),
    Fold(fn(f64, f64) -> f64, Vec<Formula>),
    Arithmetic(Arithmetic, Box<[Formula; 2]>),
    Compare(Comparison, Box<[Formula; 2]>),
    Both(Box<[Formula; 2]>),
    Either(Box<[Formula; 2]>),
}

impl Formula {
    /// Most parts are one of these leaves, which are worth having inline.
    #[inline(always)]
    pub fn value(&self, figures: &Figures) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Own(term) => figures[*term],
            _ => self.any_form(figures),
        }
    }

    #[inline]
    fn any_form(&self, figures: &Figures) -> f64 {
        let value = |part: &Self| part.value(figures);
        match self {
            Self::Number(_) | Self::Own(_) => value(self),
            Self::Their(term) => figures.theirs[*term as usize],
            Self::Apply(function, inner) => function(value(inner)),
            Self::Fold(function, parts) => parts.iter().map(value).fold(f64::NAN, function),
            Self::Arithmetic(operator, pair) => operator.apply(value(&pair[0]), value(&pair[1])),
            Self::Compare(test, pair) => test.holds(value(&pair[0]), value(&pair[1])).into(),
            Self::Both(pair) => pair.iter().all(|part| part.holds(figures)).into(),
            Self::Either(pair) => pair.iter().any(|part| part.holds(figures)).into(),
        }
    }

    #[inline]
    pub fn holds(&self, figures: &Figures) -> bool {
        self.value(figures) != 0.0
    }
}

/// `FORMULA if CONDITION`, or a formula alone.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    amount: Formula,
    condition: Option<Formula>,
}

impl Line {
    /// What it gives if it applies, rounded down. A division by zero gives 0.
    #[inline]
    pub fn amount(&self, figures: &Figures) -> Option<i64> {
        /// No match's total can then overflow.
        const FURTHEST: f64 = 1e9;
        self.condition.as_ref().is_none_or(|condition| condition.holds(figures)).then(|| {
            let amount = Some(self.amount.value(figures)).filter(|amount| amount.is_finite());
            // The margin is for sums of tenths, which binary fractions leave just short.
            (amount.unwrap_or(0.0).clamp(-FURTHEST, FURTHEST) + 1e-6).floor() as i64
        })
    }

    /// The first of some lines that applies, and what it gives.
    #[inline]
    pub fn first<'a>(lines: &'a [Self], figures: &Figures) -> Option<(&'a Self, i64)> {
        lines.iter().find_map(|line| Some((line, line.amount(figures)?)))
    }
}

/// A formula's text with the signs that print uses.
pub fn typeset(text: &str) -> String {
    let signs = [("*", "×"), ("-", "−"), (">=", "≥"), ("<=", "≤"), ("!=", "≠"), ("==", "=")];
    signs.iter().fold(text.trim().to_owned(), |text, (typed, sign)| text.replace(typed, sign))
}
