//! Keeping comments and spacing in their places while things come and go round them.
//!
//! `toml_edit` hangs a comment on whatever follows it, so it would be lost with that thing.

use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, RawString, Table, Value};

fn raw(text: Option<&RawString>) -> String {
    text.and_then(RawString::as_str).unwrap_or_default().to_owned()
}

fn prepend(decor: &mut Decor, text: &str) {
    decor.set_prefix(text.to_owned() + &raw(decor.prefix()));
}

/// Comments that have lost what followed them, and now belong before the next header.
pub(super) struct Orphan {
    text: String,
    /// The position in the file of the table that they stood in or over.
    after: isize,
}

impl Orphan {
    /// Those over a header, less the ones that touch it, which are about it and go with it.
    fn over(table: &Table) -> Option<Self> {
        let mut text = raw(table.decor().prefix());
        text.truncate(text.rfind("\n\n")? + 1);
        text.contains('#').then_some(Self { text, after: table.position()? })
    }

    pub(super) fn rehome(self, document: &mut DocumentMut) {
        let mut next = None;
        EachHeader(|table: &mut Table| {
            let later = table.position().filter(|&position| position > self.after);
            next = next.into_iter().chain(later).min();
        })
        .visit_document_mut(document);
        if next.is_none() {
            return document.set_trailing(self.text + &raw(Some(document.trailing())));
        }
        EachHeader(|table: &mut Table| {
            if table.position() == next {
                prepend(table.decor_mut(), &self.text);
            }
        })
        .visit_document_mut(document);
    }
}

struct EachHeader<F>(F);

impl<F: FnMut(&mut Table)> VisitMut for EachHeader<F> {
    fn visit_table_mut(&mut self, table: &mut Table) {
        if !table.is_implicit() && !table.is_dotted() {
            self.0(table);
        }
        visit_mut::visit_table_mut(self, table);
    }
}

/// Moves the comment at the end of a key's line to the line above, where it outlasts the key.
pub(super) fn lift_remark(parent: &mut Item, key: &str) {
    if let Some((mut key, Item::Value(value))) =
        parent.as_table_mut().and_then(|it| it.get_key_value_mut(key))
    {
        let remark = raw(value.decor().suffix());
        if remark.contains('#') {
            let above = raw(key.leaf_decor().prefix());
            key.leaf_decor_mut().set_prefix(format!("{above}{}\n", remark.trim()));
        }
    }
}

pub(super) fn remove_key(parent: &mut Item, key: &str) -> Option<Orphan> {
    if let Some(table) = parent.as_inline_table_mut() {
        table.remove(key)?;
        respace(table);
        return None;
    }
    let table = parent.as_table_mut()?;
    let later = table.iter().skip_while(|&(name, _)| name != key).skip(1);
    let next = later.filter(|(_, item)| item.is_value()).map(|(name, _)| name.to_owned()).next();
    let (key, item) = table.remove_entry(key)?;
    if let Item::Table(removed) = item {
        return Orphan::over(&removed);
    }
    let text = Some(raw(key.leaf_decor().prefix())).filter(|text| text.contains('#'))?;
    match next.and_then(|next| table.key_mut(&next)) {
        Some(mut next) => prepend(next.leaf_decor_mut(), &text),
        None => return Some(Orphan { text, after: table.position().unwrap_or(0) }),
    }
    None
}

/// The list must have an entry at `position`.
pub(super) fn remove_entry(list: &mut Item, position: usize) -> Option<Orphan> {
    if let Item::ArrayOfTables(tables) = list {
        let orphan = Orphan::over(tables.get(position)?);
        tables.remove(position);
        return orphan;
    }
    let array = list.as_array_mut()?;
    let removed = array.remove(position);
    let before = raw(removed.decor().prefix());
    // A comment at the end of a line is about the entry on that line, and is held by the next.
    // Of those over the entry, any that a blank line parts from it are about something else.
    let kept = before.rfind("\n\n").map(|blank| blank + 1).or(before.find('\n'));
    let splice = |after: String| match (kept, after.split_once('\n')) {
        (Some(end), Some((_, rest))) => format!("{}\n{rest}", &before[..end]),
        (None, Some(_)) => after,
        _ => before.clone(),
    };
    if let Some(next) = array.get_mut(position) {
        let prefix = splice(raw(next.decor().prefix()));
        next.decor_mut().set_prefix(prefix);
    } else if before.contains('\n') {
        array.set_trailing(splice(raw(removed.decor().suffix()) + &raw(Some(array.trailing()))));
        array.set_trailing_comma(true);
    }
    None
}

/// Adds an entry, on a line of its own if the last one has that.
pub(super) fn push(array: &mut Array, mut value: Value) {
    let trailing = raw(Some(array.trailing()));
    let last = array.iter_mut().last().map(Value::decor_mut);
    let indent = |last: &Decor| Some(raw(last.prefix()).rsplit_once('\n')?.1.to_owned());
    let Some((indent, last)) = last.and_then(|last| Some((indent(last)?, last))) else {
        let is_first_table = array.is_empty() && value.is_inline_table();
        array.push(value);
        if is_first_table && !trailing.contains('#') {
            one_to_a_line(array);
        }
        return;
    };
    let end = raw(last.suffix()) + &trailing;
    last.set_suffix("");
    let (comments, closing) = end.rsplit_once('\n').unwrap_or_default();
    value.decor_mut().set_prefix(format!("{comments}\n{indent}"));
    array.push_formatted(value);
    array.set_trailing(format!("\n{closing}"));
    array.set_trailing_comma(true);
}

pub(super) fn one_to_a_line(array: &mut Array) {
    array.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
    array.set_trailing("\n");
    array.set_trailing_comma(true);
}

/// Spaces a table evenly after a key came or went, unless it is laid out over several lines.
pub(super) fn respace(table: &mut InlineTable) {
    let mut bare = table.clone();
    bare.decor_mut().clear();
    if !bare.to_string().contains('\n') {
        table.fmt();
        table.set_trailing("");
    }
}
