/** Finds keys by their names, their help, or the name of their entry. */

import type { Step, View } from "../wire";
import { entriesOf, type Listed } from "./entries";
import { entrySchema, propertiesOf, type Schema, variant } from "./schema";
import { hasEntries, RUN, type Section } from "./sections";
import { textOf, valueAt } from "./values";
import { helpOf, labelOf, otherNames } from "./wording";

export interface Finding {
  section: string;
  label: string;
  help: string;
  /** Each entry that has the key, or else the key's one place. */
  places: Pick<Listed, "name" | "path">[];
}

const texts = new WeakMap<Schema, string>();

/** A schema's help, and the names and help of all its parts. */
function textWithin(schema: Schema): string {
  let text = texts.get(schema);
  if (text === undefined) {
    const parts = propertiesOf(schema).map(([key, part]) => `${key} ${textWithin(part)}`);
    const inner = [...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])];
    text = [helpOf(schema), ...(schema.enum ?? []), ...parts, ...inner.map(textWithin)].join(" ");
    texts.set(schema, text);
  }
  return text;
}

/** What matches by name comes before what matches only by its help. */
export function search(query: string, root: Schema, sections: Section[], view: View): Finding[] {
  const words = query.toLowerCase().split(/[\s.]+/);
  const matches = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word));
  const found = new Map<string, Finding & { rank: number }>();

  function note(finding: Omit<Finding, "places">, rank: number, name: string, path: Step[]): void {
    const id = `${finding.section} ${finding.label} ${finding.help}`;
    const noted = found.get(id) ?? { ...finding, rank, places: [] };
    noted.places.push({ name, path });
    found.set(id, noted);
  }

  function look({ key, title }: Section, table: Schema, path: Step[], entry = ""): void {
    const kind = textOf(valueAt(view, [...path, "kind"]));
    // An entry's name or kind narrows the search, as in "wheel zeros", but alone it finds no key.
    const owner = [entry, kind, otherNames(kind)].filter((name) => !matches(name)).join(" ");
    for (const [property, schema] of propertiesOf(table)) {
      if (path.length === 0 && sections.some(({ key }) => key === property)) continue;
      const label = schema.title ?? labelOf(property);
      const named = `${property} ${label} ${otherNames(property)}`;
      if (!matches(`${key} ${owner} ${named} ${textWithin(schema)}`)) continue;
      const finding = { section: title, label, help: helpOf(schema) };
      note(finding, matches(named) ? 1 : 2, entry, [...path, property]);
    }
  }

  for (const section of sections) {
    if (section.key === RUN) look(section, root, []);
    if (!hasEntries(section)) look(section, section.schema, [section.key]);
    for (const { name, path } of hasEntries(section) ? entriesOf(view, section) : []) {
      if (matches(name))
        note({ section: section.title, label: "By name", help: "" }, 0, name, path);
      look(section, variant(entrySchema(section.schema), valueAt(view, path)), path, name);
    }
  }
  return [...found.values()].sort((one, other) => one.rank - other.rank);
}
