//! Cuts arrival curves into the terms that the page gives a form each.

use crate::wire::document::{CurveArgument, CurveTerm};
use ridotto_syntax::expression::{Arithmetic, Expression, Node, Operator, parse};
use serde_json::Value;
use std::collections::BTreeMap;

/// By formula, the terms of each door's curve that is a sum of numbers and scaled calls.
pub(crate) fn of_doors(scenario: &Value) -> BTreeMap<String, Vec<CurveTerm>> {
    let doors = scenario["doors"].as_array().into_iter().flatten();
    let formulas = doors.filter_map(|door| door["arrivals"].as_str());
    formulas.filter_map(|text| Some((text.to_owned(), terms(&parse(text).ok()?, text)?))).collect()
}

fn terms(expression: &Expression, formula: &str) -> Option<Vec<CurveTerm>> {
    let number = |part: &Expression| match part.node {
        Node::Number(number) => Some(number),
        _ => None,
    };
    let call = |part: &Expression, scale: f64| {
        let Node::Call(function, arguments) = &part.node else { return None };
        let arguments = arguments.iter().map(|argument| CurveArgument {
            name: argument.name.as_ref().map(|(name, _)| name.clone()),
            text: formula[argument.value.span.clone()].to_owned(),
        });
        Some(CurveTerm { scale, function: Some(function.clone()), arguments: arguments.collect() })
    };
    let term = match &expression.node {
        Node::Binary(Operator::Arithmetic(Arithmetic::Add), pair) => {
            let mut sum = terms(&pair[0], formula)?;
            sum.extend(terms(&pair[1], formula)?);
            return Some(sum);
        }
        Node::Binary(Operator::Arithmetic(Arithmetic::Multiply), pair) => match number(&pair[0]) {
            Some(scale) => call(&pair[1], scale)?,
            None => call(&pair[0], number(&pair[1])?)?,
        },
        &Node::Number(scale) => CurveTerm { scale, function: None, arguments: Vec::new() },
        _ => call(expression, 1.0)?,
    };
    Some(vec![term])
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn terms_of(formula: &str) -> Value {
        json!(of_doors(&json!({ "doors": [{ "arrivals": formula }] })).get(formula))
    }

    #[test]
    fn a_sum_is_cut_where_the_engine_would_cut_it() {
        let step = json!([{ "name": null, "text": "1 + 2" }, { "name": "to", "text": "02:00" }]);
        assert_eq!(
            terms_of("1e+1 + Step(1 + 2, to = 02:00) × 3 + 2 * f()"),
            json!([
                { "scale": 10.0, "function": null, "arguments": [] },
                { "scale": 3.0, "function": "step", "arguments": step },
                { "scale": 2.0, "function": "f", "arguments": [] },
            ])
        );
    }

    #[test]
    fn other_formulas_have_no_terms() {
        for formula in ["5 - f(1)", "2 * (f(1) + 1)", "2 * f(1) * 3", "f(1) * g(1)", "hour", "f("] {
            assert_eq!(terms_of(formula), Value::Null, "{formula}");
        }
    }
}
