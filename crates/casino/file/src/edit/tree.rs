//! Finding a place in a TOML document, and changing it there.

use super::{Step, comments, values};
use ridotto_syntax::wording::quoted;
use serde_json::{Value, json};
use toml_edit::{DocumentMut, Item, Key, Table};

/// The most keys and positions in a path. A scenario's deepest value takes seven.
const LONGEST_PATH: usize = 16;

pub(super) struct Tree {
    document: DocumentMut,
    /// Gives a text's values with their defaults filled in.
    fill: fn(&str) -> Value,
}

fn missing(path: &[Step]) -> String {
    let spell = |step: &Step| match step {
        Step::Key(key) => key.clone(),
        Step::Position(position) => position.to_string(),
    };
    format!("the file has no {}", quoted(&path.iter().map(spell).collect::<Vec<_>>().join(".")))
}

fn find<'a>(item: &'a mut Item, path: &[Step]) -> Option<&'a mut Item> {
    path.iter().try_fold(item, |item, step| match step {
        Step::Key(key) => item.as_table_like_mut()?.get_mut(key),
        Step::Position(position) => item.get_mut(*position),
    })
}

impl Tree {
    pub(super) fn new(document: DocumentMut, fill: fn(&str) -> Value) -> Self {
        Self { document, fill }
    }

    pub(super) fn text(&self) -> String {
        self.document.to_string()
    }

    /// Whether a top-level table is absent or empty.
    pub(super) fn lacks(&self, key: &str) -> bool {
        self.document.get(key).and_then(Item::as_table_like).is_none_or(|table| table.is_empty())
    }

    pub(super) fn set(&mut self, path: &[Step], value: &Value) -> Result<(), String> {
        let (parent, last) = self.reach_parent(path)?;
        if parent.is_array_of_tables() && !value.is_object() {
            return Err("that list holds only tables".into());
        }
        if let Some(old) = find(parent, std::slice::from_ref(last)) {
            let mut orphans = Vec::new();
            values::merge(old, value, &mut orphans)?;
            orphans.into_iter().for_each(|orphan| orphan.rehome(&mut self.document));
            return Ok(());
        }
        match last {
            Step::Key(key) => values::insert(parent, key, value, path.len()),
            Step::Position(_) => Err(missing(path)),
        }
    }

    pub(super) fn append(&mut self, path: &[Step], value: &Value) -> Result<(), String> {
        values::push(self.reach(path, &json!([]))?, value)
    }

    pub(super) fn insert(
        &mut self,
        list: &[Step],
        position: usize,
        value: &Value,
    ) -> Result<(), String> {
        values::insert_entry(self.reach(list, &json!([]))?, position, value)
    }

    pub(super) fn remove(&mut self, path: &[Step]) -> Result<(), String> {
        let (parent, last) = self.reach_parent(path)?;
        let orphans = match last {
            Step::Position(position) if parent.get(*position).is_none() => {
                return Err(missing(path));
            }
            Step::Position(position) => comments::remove_entry(parent, *position),
            Step::Key(key) => comments::remove_key(parent, key),
        };
        // A profile with no keys left must keep its header, or it would vanish with the last one.
        if let (Item::Table(table), 3) = (parent, path.len())
            && table.is_empty()
        {
            table.set_implicit(false);
            table.set_dotted(false);
        }
        orphans.into_iter().for_each(|orphan| orphan.rehome(&mut self.document));
        Ok(())
    }

    pub(super) fn rename(&mut self, path: &[Step], to: &str) -> Result<(), String> {
        let (parent, last) = self.reach_parent(path)?;
        let (Step::Key(from), Some(table)) = (last, parent.as_table_like_mut()) else {
            return Err(missing(path));
        };
        if !table.contains_key(from) {
            return Err(missing(path));
        }
        if from != to && table.contains_key(to) {
            return Err(format!("the name {} is taken", quoted(to)));
        }
        let keys: Vec<Key> = table.iter().filter_map(|(key, _)| table.key(key).cloned()).collect();
        // A key cannot be changed in its place, so all are taken out and put back in order.
        for key in keys {
            let item = table.remove(&key).unwrap_or_default();
            let renamed = Key::new(to).with_leaf_decor(key.leaf_decor().clone());
            table.entry_format(if key.get() == from { &renamed } else { &key }).or_insert(item);
        }
        Ok(())
    }

    fn reach_parent<'p>(&mut self, path: &'p [Step]) -> Result<(&mut Item, &'p Step), String> {
        let (last, way) = path.split_last().ok_or("an edit needs a key")?;
        Ok((self.reach(way, &holder_of(last))?, last))
    }

    /// The item at `path`. Whatever is missing on the way is made, the last from `empty`.
    fn reach(&mut self, path: &[Step], empty: &Value) -> Result<&mut Item, String> {
        if path.len() > LONGEST_PATH {
            return Err(missing(&path[..LONGEST_PATH]));
        }
        for depth in 1..=path.len() {
            if find(self.document.as_item_mut(), &path[..depth]).is_none() {
                let empty = path.get(depth).map_or_else(|| empty.clone(), holder_of);
                self.make(&path[..depth], &empty)?;
            }
        }
        find(self.document.as_item_mut(), path).ok_or_else(|| missing(path))
    }

    /// The tables of the top two levels take defaults key by key. Deeper values are inherited whole.
    fn make(&mut self, path: &[Step], empty: &Value) -> Result<(), String> {
        if let ([Step::Key(key)], true) = (path, empty.is_object()) {
            let mut table = Table::new();
            table.set_implicit(true);
            self.document.insert(key, Item::Table(table));
            return Ok(());
        }
        let filled = if path.len() > 2 { (self.fill)(&self.text()) } else { Value::Null };
        let inherited = path.iter().fold(&filled, |value, step| match step {
            Step::Key(key) => &value[key],
            Step::Position(position) => &value[position],
        });
        self.set(path, if inherited.is_null() { empty } else { inherited })
    }
}

/// An empty value of the kind that `step` leads into.
fn holder_of(step: &Step) -> Value {
    match step {
        Step::Key(_) => json!({}),
        Step::Position(_) => json!([]),
    }
}
