//! Arrival curves: people per hour, worked out for the middle of each minute.

use super::Notation;
use crate::time::{MINUTES_A_DAY, MINUTES_A_WEEK};
use ridotto_syntax::expression::{Argument, Expression, Node, Operator, parse};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Span, TextFault};
use std::ops::RangeInclusive;

/// A moment at which an arrival rate is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// The hour on the clock, from 0 up to 24; half past nine in the evening is 21.5.
    pub hour: f64,
    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub weekday: u8,
    /// Hours since the scenario's start; negative in the warm-up.
    pub hours_since_start: f64,
}

/// A value for each minute from Monday 00:00. It repeats, so a constant has just one.
#[derive(Clone, Debug)]
pub struct Curve(Vec<f64>);

impl Curve {
    /// The same rate at all times.
    pub fn constant(value: f64) -> Self {
        Self(vec![value])
    }

    /// Asks `rate` for some minutes from a start, which is itself so many from Monday 00:00.
    /// `None` if an answer is not finite.
    pub fn sample(
        minutes: RangeInclusive<i64>,
        start: i64,
        rate: &dyn Fn(Moment) -> f64,
    ) -> Option<Self> {
        let mut rates = vec![0.0; minutes.clone().count()];
        for minute in minutes {
            let wrapped = (start + minute).rem_euclid(MINUTES_A_WEEK as i64) as usize;
            let place = (start + minute).rem_euclid(rates.len() as i64) as usize;
            rates[place] = rate(Moment {
                hour: clock_hour(wrapped),
                weekday: (wrapped / MINUTES_A_DAY) as u8,
                hours_since_start: (minute as f64 + 0.5) / 60.0,
            });
        }
        rates.iter().all(|rate| rate.is_finite()).then_some(Self(rates))
    }

    /// People per hour in a minute counted from Monday 00:00. A negative rate is 0.
    pub fn rate(&self, minute: i64) -> f64 {
        self.0[minute.rem_euclid(self.0.len() as i64) as usize].max(0.0)
    }

    /// Each of its values once.
    pub fn rates(&self) -> &[f64] {
        &self.0
    }

    /// The highest of them.
    pub fn peak(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }

    fn at(&self, minute: usize) -> f64 {
        self.0[minute % self.0.len()]
    }

    /// A curve made from `parts`, which repeats no sooner than they do, nor than `minutes`.
    fn combine(minutes: usize, parts: &[Self], value: impl Fn(usize) -> f64) -> Self {
        Self(
            (0..parts.iter().map(|part| part.0.len()).fold(minutes, usize::max))
                .map(value)
                .collect(),
        )
    }
}

impl Notation for Curve {
    const FORMAT: &str = "arrival-curve";
    const EXAMPLE: &str = "gaussian(peak = 120, mean = 22:00, sd = 2h)";

    fn parse(text: &str) -> Result<Self, TextFault> {
        evaluate(&parse(text)?)
    }
}

/// The people per hour that an expression gives for each minute of the week, from Monday 00:00.
pub fn weekly_arrivals(expression: &str) -> Result<Vec<f64>, TextFault> {
    let curve = Curve::parse(expression)?;
    Ok((0..MINUTES_A_WEEK as i64).map(|minute| curve.rate(minute)).collect())
}

/// The clock's hour in the middle of a minute.
fn clock_hour(minute: usize) -> f64 {
    ((minute % MINUTES_A_DAY) as f64 + 0.5) / 60.0
}

/// Times of day and durations both count in hours, as `hour` does.
fn evaluate(expression: &Expression) -> Result<Curve, TextFault> {
    let fault = |cause: &str, remedy: &str| TextFault::new(expression.span.clone(), cause, remedy);
    let curve = match &expression.node {
        Node::Number(number) => Curve::constant(*number),
        Node::Seconds(seconds) => Curve::constant(seconds / 3_600.0),
        Node::Name(name) if name == "pi" => Curve::constant(std::f64::consts::PI),
        Node::Name(name) if name == "hour" => Curve::combine(MINUTES_A_DAY, &[], clock_hour),
        Node::Name(name) => {
            return Err(fault(
                &format!("a curve has no {}", quoted(name)),
                &suggest(name, ["hour", "pi"]),
            ));
        }
        Node::Call(name, arguments) => call(name, arguments, &expression.span)?,
        Node::Negate(inner) => Curve(evaluate(inner)?.0.into_iter().map(|value| -value).collect()),
        Node::Binary(Operator::Arithmetic(operation), pair) => {
            let parts = [evaluate(&pair[0])?, evaluate(&pair[1])?];
            Curve::combine(1, &parts, |minute| {
                operation.apply(parts[0].at(minute), parts[1].at(minute))
            })
        }
        Node::Binary(..) | Node::Not(_) => {
            return Err(fault(
                "a curve cannot hold a condition",
                "use `step(…)` for a stretch of hours",
            ));
        }
    };
    if curve.0.iter().all(|value| value.is_finite()) {
        return Ok(curve);
    }
    Err(fault(
        "this part of the curve is not always a finite number",
        "look for a division by zero, a huge number, or a value outside what the function takes",
    ))
}

/// A function of the clock's hour and of its arguments, which are given in order or by name.
struct Function {
    name: &'static str,
    parameters: &'static [&'static str],
    value: fn(f64, &[f64]) -> f64,
}

const FUNCTIONS: [Function; 10] = [
    Function {
        name: "step",
        parameters: &["low", "high", "from", "to"],
        value: |hour, x| step(hour, x[0], x[1], x[2], x[3]),
    },
    Function {
        name: "gaussian",
        parameters: &["peak", "mean", "sd"],
        value: |hour, x| gaussian(hour, x[0], x[1], x[2]),
    },
    Function {
        name: "clamp",
        parameters: &["value", "min", "max"],
        value: |_, x| if x[1] <= x[2] { x[0].clamp(x[1], x[2]) } else { f64::NAN },
    },
    Function { name: "min", parameters: &["a", "b"], value: |_, x| x[0].min(x[1]) },
    Function { name: "max", parameters: &["a", "b"], value: |_, x| x[0].max(x[1]) },
    Function { name: "sin", parameters: &["x"], value: |_, x| libm::sin(x[0]) },
    Function { name: "cos", parameters: &["x"], value: |_, x| libm::cos(x[0]) },
    Function { name: "exp", parameters: &["x"], value: |_, x| libm::exp(x[0]) },
    Function { name: "sqrt", parameters: &["x"], value: |_, x| x[0].sqrt() },
    Function { name: "abs", parameters: &["x"], value: |_, x| x[0].abs() },
];

fn step(hour: f64, low: f64, high: f64, from: f64, to: f64) -> f64 {
    let length = if to - from >= 24.0 { 24.0 } else { (to - from).rem_euclid(24.0) };
    if (hour - from).rem_euclid(24.0) < length { high } else { low }
}

fn gaussian(hour: f64, peak: f64, mean: f64, sd: f64) -> f64 {
    let deviations = ((hour - mean + 12.0).rem_euclid(24.0) - 12.0) / sd;
    peak * libm::exp(-0.5 * deviations * deviations)
}

fn call(name: &str, arguments: &[Argument], span: &Span) -> Result<Curve, TextFault> {
    match name {
        "hourly" => return listed(name, arguments, 60, &[24, 168], span),
        "weekdays" => return listed(name, arguments, MINUTES_A_DAY, &[7], span),
        _ => {}
    }
    let Some(function) = FUNCTIONS.iter().find(|function| function.name == name) else {
        let known = FUNCTIONS.iter().map(|function| function.name).chain(["hourly", "weekdays"]);
        let cause = format!("a curve has no function {}", quoted(name));
        return Err(TextFault::new(span.clone(), cause, suggest(name, known)));
    };
    let parts = bind(function, arguments, span)?;
    Ok(Curve::combine(MINUTES_A_DAY, &parts, |minute| {
        let values: [f64; 4] =
            std::array::from_fn(|at| parts.get(at).map_or(0.0, |part| part.at(minute)));
        (function.value)(clock_hour(minute), &values)
    }))
}

/// A list of values, each of which holds for `minutes_each`.
fn listed(
    name: &str,
    arguments: &[Argument],
    minutes_each: usize,
    counts: &[usize],
    span: &Span,
) -> Result<Curve, TextFault> {
    if !counts.contains(&arguments.len())
        || arguments.iter().any(|argument| argument.name.is_some())
    {
        let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
        let cause = format!(
            "`{name}` takes {} unnamed values, and has {}",
            counts.join(" or "),
            arguments.len()
        );
        return Err(TextFault::new(
            span.clone(),
            cause,
            "list them from midnight, and a week's from Monday",
        ));
    }
    let parts: Vec<Curve> =
        arguments.iter().map(|argument| evaluate(&argument.value)).collect::<Result<_, _>>()?;
    Ok(Curve::combine(parts.len() * minutes_each, &parts, |minute| {
        parts[minute / minutes_each % parts.len()].at(minute)
    }))
}

/// The arguments' values in the order of the function's parameters.
fn bind(function: &Function, arguments: &[Argument], span: &Span) -> Result<Vec<Curve>, TextFault> {
    let Function { name, parameters, .. } = function;
    let usage = format!("write `{name}({})`", parameters.join(", "));
    let mut values = vec![None; parameters.len()];
    for (position, argument) in arguments.iter().enumerate() {
        let place = match &argument.name {
            None => position,
            Some((given, span)) => {
                parameters.iter().position(|known| known == given).ok_or_else(|| {
                    let cause = format!("`{name}` has no argument {}", quoted(given));
                    TextFault::new(span.clone(), cause, suggest(given, parameters.iter().copied()))
                })?
            }
        };
        let Some(value @ None) = values.get_mut(place) else {
            return Err(TextFault::new(
                argument.value.span.clone(),
                format!("`{name}` has an argument too many"),
                usage,
            ));
        };
        let curve = evaluate(&argument.value)?;
        check_argument(parameters[place], &curve, &argument.value.span)?;
        *value = Some(curve);
    }
    let missing = |parameter| {
        TextFault::new(span.clone(), format!("`{name}` is missing `{parameter}`"), &usage)
    };
    values
        .into_iter()
        .zip(*parameters)
        .map(|(value, parameter)| value.ok_or_else(|| missing(parameter)))
        .collect()
}

/// Refuses what would otherwise be misread, such as `2000` for 20:00.
fn check_argument(parameter: &str, curve: &Curve, span: &Span) -> Result<(), TextFault> {
    let (what, remedy) = match parameter {
        "from" | "to" | "mean" if curve.0.iter().any(|hour| !(-24.0..=48.0).contains(hour)) => {
            ("is not a time of day", "write one like 21:30")
        }
        "sd" if curve.0.iter().any(|&sd| sd <= 0.0) => ("is not above zero", "write one like 2h"),
        _ => return Ok(()),
    };
    Err(TextFault::new(span.clone(), format!("`{parameter}` {what}"), remedy))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn people(text: &str, from_hour: i64, to_hour: i64) -> f64 {
        let curve = Curve::parse(text).unwrap();
        (from_hour * 60..to_hour * 60).map(|minute| curve.rate(minute)).sum::<f64>() / 60.0
    }

    #[test]
    fn curves_bring_as_many_people_as_their_integrals() {
        let night = "step(low = 10, high = 80, from = 20:00, to = 02:00)";
        let hours = (0..24).map(|hour| hour.to_string()).collect::<Vec<_>>().join(", ");
        let week = format!("clamp(hourly({hours}) * weekdays(1, 1, 1, 1, 2, 3, 1), 0, 50)");
        let long = format!(
            "hourly({})",
            (0..168).map(|hour| hour.to_string()).collect::<Vec<_>>().join(",")
        );
        for (text, from, to, expected) in [
            (night, 0, 24, 660.0),
            (night, 25, 27, 90.0),
            ("step(0, 5, 00:00, 24:00)", 0, 24, 120.0),
            (
                "gaussian(sd = 2h, peak = 120, mean = 23:30)",
                0,
                24,
                240.0 * std::f64::consts::TAU.sqrt(),
            ),
            ("40 + 30 * sin(hour / 24 * 2 * pi)", 0, 12, 480.0 + 720.0 / std::f64::consts::PI),
            ("hour - 12", 0, 24, 72.0),
            (&week, 4 * 24 + 5, 4 * 24 + 7, 22.0),
            (&week, 5 * 24 + 20, 5 * 24 + 21, 50.0),
            (&long, -1, 2, 168.0),
        ] {
            assert!((people(text, from, to) - expected).abs() < 1e-3, "{text}");
        }
    }

    #[test]
    fn faults_name_their_cause() {
        for (text, cause) in [
            ("gausian(1, 2, 3)", "no function `gausian`"),
            ("gaussian(peak = 1, mean = 2)", "missing `sd`"),
            ("gaussian(1, 2, sigma = 3)", "no argument `sigma`"),
            ("gaussian(1, 2, 0)", "`sd` is not above zero"),
            ("step(0, 9, 2000, 0200)", "`from` is not a time of day"),
            ("sin(1, 2)", "too many"),
            ("hourly(1, 2)", "24 or 168"),
            ("max(1 / 0, 2)", "finite"),
            ("clamp(1, 5, 2)", "finite"),
            ("hour > 5", "condition"),
        ] {
            assert!(Curve::parse(text).unwrap_err().cause.contains(cause), "{text}");
        }
    }
}
