//! `ridotto new --plan`

use crate::cli::Answer;
use crate::cli::print::table::{paragraphs, table};
use ridotto_plan::{DrawnFloor, Layer};
use ridotto_syntax::Report;
use ridotto_syntax::wording::{grouped, printable};
use serde_json::json;

/// What was taken for what, once the scenario is in a file of this name.
pub(super) fn answer(
    DrawnFloor { text, size, notes }: &DrawnFloor,
    layers: &[Layer],
    name: &str,
) -> Answer {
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
    let rows =
        layers.iter().map(|it| [printable(&it.layer), it.role.to_owned(), it.count.to_string()]);
    let text = format!("Wrote {shown}, a floor of {width} by {depth} m.\n\n")
        + &table(["Layer", "Taken for", "Lines or blocks"], 2, rows)
        + "Correct any of these with --layer NAME=ROLE.\n\n"
        + &paragraphs(&[&notes[..], &[next]].concat());
    let json = json!({ "file": name, "size": size, "layers": layers, "warnings": notes, "faults": faults });
    Answer { text, json: json.into(), is_complete: true }
}
