//! The conditions on which a switch rule fires, such as `losses >= 3 and minutes > 10`.

use super::Notation;
use ridotto_syntax::TextFault;
use ridotto_syntax::expression::{Comparison, Expression, Node, Operator, parse};
use ridotto_syntax::wording::{quoted, suggest};

/// What a trigger may ask of a seated customer.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "they are named as in a trigger")]
pub struct Readings {
    pub losses: f64,
    pub boredom: f64,
    pub frustration: f64,
    pub bankroll_ratio: f64,
    pub minutes: f64,
}

type Reader = fn(&Readings) -> f64;

const READERS: [(&str, Reader); 5] = [
    ("losses", |readings| readings.losses),
    ("boredom", |readings| readings.boredom),
    ("frustration", |readings| readings.frustration),
    ("bankroll_ratio", |readings| readings.bankroll_ratio),
    ("minutes", |readings| readings.minutes),
];

/// A condition on those readings.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "they are their names")]
pub enum Trigger {
    Always,
    Compare(Operand, Comparison, Operand),
    Not(Box<Trigger>),
    Both(Box<[Trigger; 2]>),
    Either(Box<[Trigger; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Number(f64),
    Reading(Reader),
}

impl Trigger {
    /// Whether it is met.
    pub fn holds(&self, readings: &Readings) -> bool {
        match self {
            Self::Always => true,
            Self::Compare(left, comparison, right) => {
                comparison.holds(left.value(readings), right.value(readings))
            }
            Self::Not(inner) => !inner.holds(readings),
            Self::Both(pair) => pair.iter().all(|part| part.holds(readings)),
            Self::Either(pair) => pair.iter().any(|part| part.holds(readings)),
        }
    }

    fn compile(expression: &Expression) -> Result<Self, TextFault> {
        let both = |[left, right]: &[Expression; 2]| {
            Ok(Box::new([Self::compile(left)?, Self::compile(right)?]))
        };
        match &expression.node {
            Node::Name(name) if name == "always" => Ok(Self::Always),
            Node::Not(inner) => Ok(Self::Not(Box::new(Self::compile(inner)?))),
            Node::Binary(Operator::And, pair) => both(pair).map(Self::Both),
            Node::Binary(Operator::Or, pair) => both(pair).map(Self::Either),
            Node::Binary(Operator::Compare(comparison), pair) => Ok(Self::Compare(
                Operand::compile(&pair[0])?,
                *comparison,
                Operand::compile(&pair[1])?,
            )),
            _ => Err(TextFault::new(
                expression.span.clone(),
                "this is not a condition",
                "write a comparison such as `losses >= 3`, or `always`",
            )),
        }
    }
}

impl Operand {
    fn value(self, readings: &Readings) -> f64 {
        match self {
            Self::Number(number) => number,
            Self::Reading(read) => read(readings),
        }
    }

    fn compile(expression: &Expression) -> Result<Self, TextFault> {
        let fault =
            |cause: String, remedy: String| TextFault::new(expression.span.clone(), cause, remedy);
        match &expression.node {
            Node::Number(number) => Ok(Self::Number(*number)),
            Node::Name(name) => match READERS.iter().find(|(known, _)| known == name) {
                Some(&(_, read)) => Ok(Self::Reading(read)),
                None => Err(fault(
                    format!("a trigger cannot read {}", quoted(name)),
                    suggest(name, READERS.map(|(known, _)| known)),
                )),
            },
            _ => Err(fault(
                "a trigger compares only its readings and plain numbers from 0 up".into(),
                "write one like `minutes >= 30`, and join several with `and` or `or`".into(),
            )),
        }
    }
}

impl Notation for Trigger {
    const FORMAT: &str = "trigger";
    const EXAMPLE: &str = "losses >= 3";

    fn parse(text: &str) -> Result<Self, TextFault> {
        Self::compile(&parse(text)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_reads_its_own_figure_and_logic_combines_them() {
        let readings = Readings {
            losses: 3.0,
            boredom: 10.0,
            frustration: 40.0,
            bankroll_ratio: 0.5,
            minutes: 7.0,
        };
        for (text, truth) in [
            ("always", true),
            ("losses == 3 and boredom == 10 and frustration == 40", true),
            ("bankroll_ratio <= 0.5 and 7 == minutes", true),
            ("losses > 3 or minutes < 7 or boredom != 10", false),
            ("always or always and not always", true),
            ("not (frustration > boredom)", false),
        ] {
            assert_eq!(Trigger::parse(text).unwrap().holds(&readings), truth, "{text}");
        }
    }

    #[test]
    fn faults_say_what_to_write() {
        let remedy = |text| Trigger::parse(text).unwrap_err().remedy;
        assert_eq!(remedy("loses >= 3"), "did you mean `losses`?");
        assert_eq!(remedy("losses = 3"), "write `==` to compare");
        assert!(remedy("losses").contains("losses >= 3"));
        assert!(remedy("minutes > 30m").contains("minutes >= 30"));
    }
}
