//! The edits that make a file say what a changed scenario does.

use super::{Edit, Step};
use serde_json::Value;

/// The least edits that turn one scenario's values into another's.
pub fn edits_between(before: &Value, after: &Value) -> Vec<Edit> {
    let mut edits = Vec::new();
    descend(before, after, &mut Vec::new(), &mut edits);
    edits
}

fn descend(before: &Value, after: &Value, path: &mut Vec<Step>, edits: &mut Vec<Edit>) {
    let inner: Vec<(Step, &Value, &Value)> = match (before, after) {
        _ if before == after => return,
        (Value::Object(old), Value::Object(new)) => {
            let gone = old.keys().filter(|&key| !new.contains_key(key));
            edits.extend(
                gone.map(|key| Edit::Remove { path: [path, &[key.as_str().into()][..]].concat() }),
            );
            new.iter().map(|(key, value)| (key.as_str().into(), &before[key], value)).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..new.len()).map(|place| (place.into(), &old[place], &new[place])).collect()
        }
        _ => return edits.push(Edit::Set { path: path.clone(), value: after.clone() }),
    };
    for (step, before, after) in inner {
        path.push(step);
        descend(before, after, path, edits);
        path.pop();
    }
}
