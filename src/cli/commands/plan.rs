//! `ridotto new --plan`

use crate::cli::Answer;
use crate::cli::print::table::{paragraphs, table};
use ridotto_plan::{MOST_BYTES, Plan};
use ridotto_syntax::wording::{grouped, plain, printable};
use ridotto_syntax::{Diagnostic, Report};
use serde_json::json;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(super) fn read(
    drawing: &Path,
    metres: Option<f64>,
    layers: &[String],
) -> Result<Plan, Diagnostic> {
    let (origin, mut bytes) = (drawing.display().to_string(), Vec::new());
    File::open(drawing)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Diagnostic::new(&origin, format!("it cannot be read: {error}"), "check its name")
        })?;
    if bytes.len() as u64 > MOST_BYTES {
        let cause = format!("it is past the limit of {} bytes", plain(MOST_BYTES as f64));
        return Err(Diagnostic::new(&origin, cause, "export only the layers of the gaming floor"));
    }
    ridotto_plan::read(&origin, &bytes, metres, layers)
}

/// What was taken for what, once the scenario is in a file of this name.
pub(super) fn answer(Plan { text, size, layers, notes }: &Plan, name: &str) -> Answer {
    let checked = ridotto_catalog::parse(name, text).and_then(|draft| draft.check());
    let faults = checked.as_ref().err().map_or(&[][..], Report::diagnostics).len();
    let ([width, depth], shown) = (size.map(|side| grouped(side, 1)), printable(name));
    let next = match faults {
        0 => format!(
            "Its games and arrivals are made up. Edit it, then run: ridotto forecast {shown}"
        ),
        _ => format!(
            "It has faults, such as units that overlap in the drawing. See them with: ridotto check {shown}"
        ),
    };
    let rows = layers
        .iter()
        .map(|((layer, role), count)| [printable(layer), (*role).to_owned(), count.to_string()]);
    let text = format!("Wrote {shown}, a floor of {width} by {depth} m.\n\n")
        + &table(["Layer", "Taken for", "Lines or blocks"], 2, rows)
        + "Correct any of these with --layer NAME=ROLE.\n\n"
        + &paragraphs(&[&notes[..], &[next]].concat());
    let layer = |((layer, role), count): (&(String, &str), _)| json!({ "layer": layer, "role": role, "count": count });
    let layers: Vec<_> = layers.iter().map(layer).collect();
    let json = json!({ "file": name, "size": size, "layers": layers, "warnings": notes, "faults": faults });
    Answer { text, json: json.into(), is_complete: true }
}
