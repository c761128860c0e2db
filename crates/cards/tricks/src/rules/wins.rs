//! Who wins a match: the formula of `wins`, or a function in its place.

use super::reading::within;
use ridotto_syntax::expression::{Arithmetic, Expression, Node, Operator, parse};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Faults, Path, TextFault};
use ridotto_turns::Seat;
use std::sync::Arc;

/// A team, or a seat that plays alone, with its totals for the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Side<'a> {
    /// Its seats.
    pub seats: &'a [Seat],
    /// The sum of its deal scores.
    pub points: i64,
    /// How many tricks it has taken.
    pub tricks: i64,
}

/// Gives each side its place: lower is better, and equal is a tie.
pub type Ranking = Arc<dyn Fn(&[Side<'_>]) -> Vec<usize> + Send + Sync>;

pub(crate) enum WinRule {
    /// The side with the highest value of the formula wins. `lowest` has been turned into a sign.
    Formula {
        text: String,
        merit: Formula,
    },
    Custom(Ranking),
}

pub(crate) enum Formula {
    Number(f64),
    Points,
    Tricks,
    Negate(Box<Formula>),
    Abs(Box<Formula>),
    Min(Vec<Formula>),
    Max(Vec<Formula>),
    Arithmetic(Arithmetic, Box<[Formula; 2]>),
}

impl WinRule {
    pub(super) fn read(text: &str, faults: &mut Faults) -> Option<Self> {
        let path = Path::of("match").join("wins");
        let merit =
            Self::merit(text).map_err(|fault| faults.add_unfiltered(within(path, fault))).ok()?;
        Some(Self::Formula { text: text.trim().to_owned(), merit })
    }

    fn merit(text: &str) -> Result<Formula, TextFault> {
        let start = text.len() - text.trim_start().len();
        let word =
            text[start..].split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let end = start + word.len();
        let is_lowest = word.eq_ignore_ascii_case("lowest");
        if !is_lowest && !word.eq_ignore_ascii_case("highest") {
            return Err(TextFault::new(
                start..end,
                "`wins` must start with `highest` or `lowest`",
                "write one such as `highest points`",
            ));
        }
        // Blanks in place of the word keep the spans true.
        let formula = Formula::compile(&parse(&(" ".repeat(end) + &text[end..]))?)?;
        Ok(if is_lowest { Formula::Negate(Box::new(formula)) } else { formula })
    }
}

impl Formula {
    pub(crate) fn value(&self, points: f64, tricks: f64) -> f64 {
        let value = |part: &Self| part.value(points, tricks);
        match self {
            Self::Number(number) => *number,
            Self::Points => points,
            Self::Tricks => tricks,
            Self::Negate(inner) => -value(inner),
            Self::Abs(inner) => value(inner).abs(),
            Self::Min(parts) => parts.iter().map(value).fold(f64::NAN, f64::min),
            Self::Max(parts) => parts.iter().map(value).fold(f64::NAN, f64::max),
            Self::Arithmetic(operator, pair) => operator.apply(value(&pair[0]), value(&pair[1])),
        }
    }

    fn compile(expression: &Expression) -> Result<Self, TextFault> {
        let fault = |cause: String, remedy: &str| {
            Err(TextFault::new(expression.span.clone(), cause, remedy))
        };
        match &expression.node {
            Node::Number(number) => Ok(Self::Number(*number)),
            Node::Name(name) if name == "points" => Ok(Self::Points),
            Node::Name(name) if name == "tricks" => Ok(Self::Tricks),
            Node::Name(name) => fault(
                format!("unknown name {}", quoted(name)),
                &suggest(name, ["points", "tricks"]),
            ),
            Node::Negate(inner) => Ok(Self::Negate(Box::new(Self::compile(inner)?))),
            Node::Binary(Operator::Arithmetic(operator), pair) => Ok(Self::Arithmetic(
                *operator,
                Box::new([Self::compile(&pair[0])?, Self::compile(&pair[1])?]),
            )),
            Node::Call(name, arguments) => {
                let parts = arguments.iter().map(|argument| Self::compile(&argument.value));
                let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
                match (name.as_str(), parts.len()) {
                    _ if arguments.iter().any(|argument| argument.name.is_some()) => {
                        fault("arguments have no names here".to_owned(), "give the values alone")
                    }
                    ("abs", 1) => Ok(Self::Abs(Box::new(parts.remove(0)))),
                    ("min", 2..) => Ok(Self::Min(parts)),
                    ("max", 2..) => Ok(Self::Max(parts)),
                    ("abs" | "min" | "max", count) => fault(
                        format!("`{name}` cannot take {count} values"),
                        "give `abs` one, and `min` or `max` two or more",
                    ),
                    _ => fault(
                        format!("unknown function {}", quoted(name)),
                        &suggest(name, ["abs", "min", "max"]),
                    ),
                }
            }
            _ => fault(
                "this has no meaning in `wins`".to_owned(),
                "use `points`, `tricks`, numbers, + - * /, `abs`, `min` and `max`",
            ),
        }
    }
}
