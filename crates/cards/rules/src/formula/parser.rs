//! Gives the shared grammar's trees their meaning in a rule file.

use super::{Formula, Line, Term};
use crate::lacks::Lacks;
use ridotto_syntax::TextFault;
use ridotto_syntax::expression::{Argument, Expression, Node, Operator, parse_wordy};
use ridotto_syntax::wording::{quoted, suggest};

/// Where a formula is used. They are in the order of being worked out, so each knows more terms.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Place {
    Forbid,
    Vulnerable,
    Worth,
    Made,
    Result,
    /// `wins`, which knows only a match's totals.
    Match,
}

/// Each name, and the first place that knows it.
const TERMS: [(&str, Term, Place); 23] = [
    ("points", Term::Points, Place::Worth),
    ("tricks", Term::Tricks, Place::Worth),
    ("melds", Term::Melds, Place::Worth),
    ("honours", Term::Honours, Place::Worth),
    ("bid", Term::Bid, Place::Forbid),
    ("worth", Term::Worth, Place::Made),
    ("hand", Term::Hand, Place::Forbid),
    ("all bids", Term::AllBids, Place::Forbid),
    ("highest bid", Term::HighestBid, Place::Forbid),
    ("players", Term::Players, Place::Forbid),
    ("deal", Term::Deal, Place::Forbid),
    ("value", Term::Value, Place::Forbid),
    ("doubling", Term::Doubling, Place::Vulnerable),
    ("matadors", Term::Matadors, Place::Worth),
    ("dealer", Term::Dealer, Place::Forbid),
    ("declarer", Term::Declarer, Place::Vulnerable),
    ("attacking", Term::Attacking, Place::Vulnerable),
    ("defending", Term::Defending, Place::Vulnerable),
    ("alone", Term::Alone, Place::Vulnerable),
    ("no trumps", Term::NoTrumps, Place::Vulnerable),
    ("took talon", Term::TookTalon, Place::Forbid),
    ("vulnerable", Term::Vulnerable, Place::Worth),
    ("made", Term::Made, Place::Result),
];

const FUNCTIONS: [&str; 5] = ["abs", "min", "max", "round_down", "round_up"];

type Parsed = Result<Formula, TextFault>;

pub(crate) struct Parser<'a> {
    pub(crate) place: Place,
    pub(crate) lacks: &'a Lacks,
}

/// The text from `start` on. Blanks in place of the rest keep the spans true.
fn tail(text: &str, start: usize) -> String {
    " ".repeat(start) + &text[start..]
}

fn is_condition(formula: &Formula, expression: &Expression) -> bool {
    match formula {
        Formula::Own(term) => *term as usize >= Term::Dealer as usize,
        Formula::Compare(..) | Formula::Both(_) | Formula::Either(_) => true,
        _ => matches!(expression.node, Node::Not(_)),
    }
}

impl Parser<'_> {
    pub(crate) fn line(&self, text: &str) -> Result<Line, TextFault> {
        let is_apart = |letter: Option<char>| !letter.is_some_and(char::is_alphanumeric);
        let lower = text.to_ascii_lowercase();
        let split = lower.match_indices("if").map(|(at, _)| at).find(|&at| {
            is_apart(text[..at].chars().next_back()) && is_apart(text[at + 2..].chars().next())
        });
        Ok(Line {
            text: text.trim().to_owned(),
            amount: self.number_from(&text[..split.unwrap_or(text.len())], 0)?,
            condition: split.map(|at| self.condition(&tail(text, at + 2))).transpose()?,
        })
    }

    pub(crate) fn number_from(&self, text: &str, start: usize) -> Parsed {
        self.number(&parse_wordy(&tail(text, start))?)
    }

    pub(crate) fn condition(&self, text: &str) -> Parsed {
        self.test(&parse_wordy(text)?)
    }

    fn test(&self, expression: &Expression) -> Parsed {
        let formula = self.number(expression)?;
        if is_condition(&formula, expression) {
            return Ok(formula);
        }
        let (cause, remedy) =
            ("this is a number, and not a condition", "compare it, as in `tricks > 0`");
        Err(TextFault::new(expression.span.clone(), cause, remedy))
    }

    fn number(&self, expression: &Expression) -> Parsed {
        let fault =
            |cause: &str, remedy| Err(TextFault::new(expression.span.clone(), cause, remedy));
        let pair = |[left, right]: &[Expression; 2], read: fn(&Self, &Expression) -> Parsed| {
            Ok(Box::new([read(self, left)?, read(self, right)?]))
        };
        let is_comparison =
            |it: &Expression| matches!(it.node, Node::Binary(Operator::Compare(_), _));
        match &expression.node {
            Node::Number(number) => Ok(Formula::Number(*number)),
            Node::Seconds(_) => {
                fault("this is not a number", "put `*` between a number and a name")
            }
            Node::Name(name) => self.term(name, expression),
            Node::Call(name, arguments) => self.call(name, arguments, expression),
            Node::Negate(inner) => Ok(Formula::Apply(|it| -it, Box::new(self.number(inner)?))),
            Node::Not(inner) => Ok(Formula::Apply(|it| 1.0 - it, Box::new(self.test(inner)?))),
            Node::Binary(Operator::Arithmetic(operator), parts) => {
                Ok(Formula::Arithmetic(*operator, pair(parts, Self::number)?))
            }
            Node::Binary(Operator::Compare(_), parts) if parts.iter().any(is_comparison) => {
                fault("comparisons cannot be chained", "join two with `and`")
            }
            Node::Binary(Operator::Compare(test), parts) => {
                Ok(Formula::Compare(*test, pair(parts, Self::number)?))
            }
            Node::Binary(Operator::And, parts) => pair(parts, Self::test).map(Formula::Both),
            Node::Binary(Operator::Or, parts) => pair(parts, Self::test).map(Formula::Either),
        }
    }

    fn term(&self, name: &str, Expression { span, .. }: &Expression) -> Parsed {
        let fault = |cause: String, remedy: &str| Err(TextFault::new(span.clone(), cause, remedy));
        let known = if self.place == Place::Match { &TERMS[..2] } else { &TERMS };
        let theirs = name.strip_prefix("their ").filter(|_| self.place != Place::Match);
        let bare = theirs.unwrap_or(name);
        let Some(&(_, term, least)) = known.iter().find(|(known, ..)| *known == bare) else {
            let remedy = suggest(bare, known.iter().map(|&(name, ..)| name));
            return fault(format!("unknown name {}", quoted(bare)), &remedy);
        };
        if self.place < least {
            let when = if self.place == Place::Forbid {
                "during the bidding"
            } else {
                "when this is worked out"
            };
            return fault(format!("`{bare}` is not yet known {when}"), "take it out");
        }
        self.lacks.allow(bare, span.clone())?;
        match theirs {
            None => Ok(Formula::Own(term)),
            Some(_) if Term::OF_SIDES.contains(&term) => Ok(Formula::Their(term)),
            Some(_) => fault(
                format!("`their` cannot go before `{bare}`"),
                "it goes before `points`, `tricks`, `melds`, `honours`, `bid` or `worth`",
            ),
        }
    }

    fn call(&self, name: &str, arguments: &[Argument], whole: &Expression) -> Parsed {
        let fault =
            |cause: String, remedy: &str| Err(TextFault::new(whole.span.clone(), cause, remedy));
        let parts = arguments.iter().map(|argument| self.number(&argument.value));
        let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
        match (name, parts.len()) {
            ("abs", 1) => Ok(Formula::Apply(f64::abs, Box::new(parts.remove(0)))),
            ("round_down", 1) => Ok(Formula::Apply(f64::floor, Box::new(parts.remove(0)))),
            ("round_up", 1) => Ok(Formula::Apply(f64::ceil, Box::new(parts.remove(0)))),
            ("min", 2..) => Ok(Formula::Fold(f64::min, parts)),
            ("max", 2..) => Ok(Formula::Fold(f64::max, parts)),
            (_, count) if FUNCTIONS.contains(&name) => fault(
                format!("`{name}` cannot take {count} values"),
                "give `min` or `max` two or more, and the others one",
            ),
            _ => fault(format!("unknown function {}", quoted(name)), &suggest(name, FUNCTIONS)),
        }
    }
}
