//! Splits an expression into words, numbers and signs.

use super::{Arithmetic, Comparison, Operator};
use crate::duration::{Scan, decimal};
use crate::wording::quoted;
use crate::{Span, TextFault, parse_duration, parse_time_of_day};
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt};
use winnow::prelude::*;
use winnow::token::{any, one_of, take_while};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    Seconds(f64),
    Name(String),
    Operator(Operator),
    Not,
    Open,
    Close,
    Comma,
    Equals,
    End,
}

/// The tokens of `text`, the last of which is `End`.
pub(super) fn tokens(text: &str) -> Result<Vec<(Token, Span)>, TextFault> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    loop {
        let start = text.len() - rest.len();
        let Ok(word) = word(&mut rest) else {
            let end = text.trim_end().len();
            tokens.push((Token::End, end..end));
            return Ok(tokens);
        };
        let span = start..start + word.len();
        tokens.push((classify(word, span.clone())?, span));
        rest = rest.trim_start();
    }
}

/// The next run of characters that belong together.
fn word<'a>(input: &mut &'a str) -> Scan<&'a str> {
    let is_wordlike = |letter: char| letter.is_alphanumeric() || "_.:".contains(letter);
    let exponent = (one_of(['e', 'E']), one_of(['+', '-']), digit1);
    alt((
        (decimal, opt(exponent), take_while(0.., is_wordlike)).take(),
        take_while(1.., is_wordlike),
        alt(("<=", ">=", "==", "!=")),
        any.take(),
    ))
    .parse_next(input)
}

fn classify(word: &str, span: Span) -> Result<Token, TextFault> {
    let compare = |comparison| Token::Operator(Operator::Compare(comparison));
    let compute = |arithmetic| Token::Operator(Operator::Arithmetic(arithmetic));
    let fault =
        |what: &str, remedy| TextFault::new(span, format!("{} {what}", quoted(word)), remedy);
    Ok(match word.to_lowercase().as_str() {
        "(" => Token::Open,
        ")" => Token::Close,
        "," => Token::Comma,
        "=" => Token::Equals,
        "+" => compute(Arithmetic::Add),
        "-" | "−" => compute(Arithmetic::Subtract),
        "*" | "×" => compute(Arithmetic::Multiply),
        "/" => compute(Arithmetic::Divide),
        "<" => compare(Comparison::Less),
        "<=" | "≤" => compare(Comparison::AtMost),
        "==" => compare(Comparison::Equal),
        "!=" => compare(Comparison::Unequal),
        ">=" | "≥" => compare(Comparison::AtLeast),
        ">" => compare(Comparison::Greater),
        "and" => Token::Operator(Operator::And),
        "or" => Token::Operator(Operator::Or),
        "not" => Token::Not,
        name if name.starts_with(char::is_alphabetic) => Token::Name(name.to_owned()),
        time if time.contains(':') => match parse_time_of_day(time) {
            Some(minutes) => Token::Seconds(f64::from(minutes) * 60.0),
            None => return Err(fault("is not a time of day", "write one from 00:00 to 24:00")),
        },
        digits if digits.starts_with(|first: char| first.is_ascii_digit() || first == '.') => {
            match (digits.parse::<f64>(), parse_duration(digits)) {
                (Ok(number), _) if number.is_finite() => Token::Number(number),
                (_, Ok(seconds)) if seconds.is_finite() => Token::Seconds(seconds),
                _ => {
                    return Err(fault("is not a finite number", "write one like 12, 0.5 or 2h30m"));
                }
            }
        }
        "&" | "|" | "!" => return Err(fault("has no meaning here", "write `and`, `or` or `not`")),
        _ => return Err(fault("has no meaning here", "remove it")),
    })
}
