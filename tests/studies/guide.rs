//! The guide's commands are run, and must print what it says that they print.
//!
//! After a change to the model, `UPDATE_DOCS=1` renews the quotations. Then read the guide's own
//! words again, since they draw conclusions from them.

use crate::support::{Folder, Outcome};
use std::path::Path;

const OPENING: &str = "```console\n$ ridotto ";
const CLOSING: &str = "```";

/// Splits at spaces outside single quotes, as a shell would.
fn arguments(command: &str) -> Vec<&str> {
    let parts = command.split('\'').enumerate();
    let split = parts.flat_map(|(place, part)| match place % 2 {
        0 => part.split_whitespace().filter(|word| *word != "\\").collect(),
        _ => vec![part],
    });
    split.collect()
}

/// The block's command, and the paragraphs of its output that begin as the block's do.
fn renewed(folder: &Folder, block: &str) -> String {
    let end = block.match_indices('\n').find(|&(at, _)| !block[..at].ends_with('\\')).unwrap().0;
    let (typed, quoted) = block.split_at(end + 1);
    let mut command = folder.command("");
    command.args(arguments(typed));
    let Outcome { status, stdout, stderr } = Outcome::of(command);
    assert_eq!((status, stderr.as_str()), (Some(0), ""), "{typed}");

    let find = |paragraph: &str| {
        let opening: Vec<_> = paragraph.split_whitespace().take(3).collect();
        let mut printed = stdout.split("\n\n");
        let found = printed.find(|it| it.split_whitespace().take(3).eq(opening.iter().copied()));
        found.unwrap_or_else(|| panic!("{typed}no longer prints {opening:?}:\n{stdout}")).trim_end()
    };
    let paragraphs = quoted.split("\n\n").filter(|paragraph| !paragraph.is_empty());
    typed.to_owned()
        + &paragraphs.map(|it| format!("{}\n", find(it))).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_guide_quotes_what_its_commands_print() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/casinos/what-if.md");
    let (guide, folder) = (std::fs::read_to_string(&path).unwrap(), Folder::with(""));
    let mut parts = guide.split(OPENING);
    let mut fresh = parts.next().unwrap().to_owned();
    for part in parts {
        let (block, prose) = part.split_once(CLOSING).unwrap();
        fresh += &[OPENING, &renewed(&folder, block), CLOSING, prose].concat();
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, fresh).unwrap();
    }
    assert!(guide.matches(OPENING).count() > 5 && folder.path("pit.html").exists());
    guide.lines().zip(fresh.lines()).for_each(|(said, printed)| assert_eq!(said, printed));
    assert_eq!(guide, fresh);
}
